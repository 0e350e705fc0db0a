"""What each viewer gets, the GM's hand, the bot and the next battle."""

import pytest

from tests.support import data, events, play, refused, report, result
from tests.systems.generals.battles import both, fought, game, scenario, turn
from voevoda.core.dice.sampled import Sampled
from voevoda.core.messages import Msg
from voevoda.core.scene import Label, Stroke
from voevoda.core.viewers import PUBLIC, side_viewer
from voevoda.kit.drawing.palette import livery
from voevoda.referee.bots import default_bot

TANKS = (
    "units: {u: {name: Steel, type: tank, count: 7, training: elite}, v: {strength: 1, count: 100}}"
)


def seen(played, viewer):
    return result(played, viewer)["state"]


def test_knowledge_of_the_enemy_grows():
    assert list(seen(game(TANKS, distance=5), "b")["units"]) == ["b1"]
    rough = seen(game(TANKS, battle="encounter"), "b")
    assert rough["sides"]["a"]["elements"] == {"fire": "5-9", "armour": "5-9", "": "100+"}
    pitched = seen(game(TANKS), "b")
    listed = {
        "name": "Steel",
        "side": "a",
        "type": "tank",
        "count": 7,
        "classes": ["armour", "fire"],
    }
    assert (pitched["units"]["u"], pitched["sides"]["a"]["strength"]) == (listed, None)
    later = seen(game(TANKS, battle="encounter", turns=[fought("attack", "attack")]), "public")
    assert (later["units"]["u"], both(later, "strength")) == (listed, (380, 10))


def test_only_parleys_and_retreats_are_public_unless_the_gm_reveals_all():
    rounds = [fought("attack", "fighting_retreat", 3, 10)]
    assert both(seen(game(turns=rounds), "public"), "last_strategy") == (None, "fighting_retreat")
    played = game(turns=rounds, rules={"reveal_strategies": True})
    assert both(seen(played, "public"), "last_strategy") == ("attack", "fighting_retreat")
    assert (result(played, "public")["rolls"], seen(played, "a")["margin"]) == ([], None)


def test_everything_is_public_once_the_game_is_over():
    played = game(TANKS, turns=[fought("attack", "attack"), fought("attack", "full_retreat")])
    public, gm = result(played, "public"), result(played)
    assert (public["state"], public["rolls"]) == (gm["state"], gm["rolls"])
    assert len(public["events"]) == len(gm["events"])


def test_a_declared_result_settles_the_losses_and_opens_the_rolls():
    played = game(turns=[fought("attack", "attack")])
    played.enter([{"result": "a", "why": "terms"}])
    assert both(seen(played, "public"), "final_casualties") == (5, 10)
    assert len(result(played, "public")["rolls"]) == 4


def test_a_side_reads_its_own_sum_and_not_the_enemys():
    played = game(
        "{position: 2}", "commander: {strategy: 17}", turns=[fought("skirmish", "attack")]
    )
    post = report(played, "a", "ru")
    assert "Стратегия 10 + позиция 2 + «перестрелка» 2 = 14; кубики 3+3+4 = 10; 14 − 10 = 4" in post
    assert "Стратегия 17" not in post
    assert "Стратегия 17" in report(played, "gm", "ru")


def test_the_chart_follows_the_casualties():
    played = game(turns=[fought("attack", "attack"), fought("attack", "attack", 3, 13)])
    shapes = played.position.system.scene(played.position.view(PUBLIC), []).shapes
    [line] = [s for s in shapes if isinstance(s, Stroke) and s.paint.stroke == livery(1).colour]
    start, first, second = (y for _, y in line.points)
    assert (start - second) / (start - first) == pytest.approx(40 / 10)
    assert [s.text for s in shapes if isinstance(s, Label)].count("?") == 4


def test_the_gms_modifier_lasts_its_turns():
    effect = {"effect": "Orbital fire", "target": "a", "figure": "modifier", "by": 3, "turns": 1}
    rounds = [{**fought("skirmish", "skirmish"), "gm": [effect]}, fought("skirmish", "skirmish")]
    assert [e["target"] for e in events(game(turns=rounds), "strategy_roll", "a")] == [15, 11]


def test_reinforcements_and_detachments_change_the_balance():
    played = game("heroes: {h: {}}")
    played.enter([{"bring_in": "late", "side": "a", "unit": {"type": "tank"}}])
    assert both(seen(played, "gm"), "strength_bonus") == (6, 0)
    weaker = {"effect": "Jam", "target": "late", "figure": "strength", "by": -15}
    played.enter([{"take_out": "a1"}, {"take_out": "h"}, weaker])
    found = seen(played, "gm")
    assert (both(found, "strength_bonus"), found["heroes"]["h"]["detached"]) == ((0, 4), True)
    assert refused(played.enter, [{"take_out": "a1"}]) == ["generals-fault-gone"]
    assert refused(played.enter, [{**weaker, "figure": "skill"}]) == ["fault-unknown-figure"]


def test_an_edit_can_change_the_weather_or_end_the_battle():
    played = game()
    played.edit({"night": True}, "dusk")
    assert both(seen(played, "gm"), "strength") == (5, 5)
    played.edit({"sides.b.casualties": 100}, "a bomb")
    assert result(played)["winner"] == "a"


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("terrain", "moon", "fault-unknown-value"),
        ("units.a1.equipment", "elite", "fault-unknown-value"),
        ("units.a1.carried_by", "b1", "fault-unknown-id"),
        ("sides.a.casualties", 101, "fault-want-at-most"),
        ("surprise", "ambush", "generals-fault-whose-surprise"),
    ],
)
def test_an_edit_that_cannot_be(path, value, fault):
    assert refused(game().edit, {path: value}, "a slip") == [fault]


def test_survivors_make_the_next_scenario():
    b = """
    commander: {name: Reyes, strategy: 12, status: wounded}
    casualties: 50
    units:
      men: {type: riflemen, count: 8, weapon: rifles, carried_by: cars}
      cars: {type: apc, count: 4}
      ace: {strength: 9, classes: [air]}
    heroes: {pilot: {leads: ace, skill: 16}, ghost: {status: dead}}
    formations: {flight: {kind: vessel, members: [ace]}, first: {kind: platoon, members: [cars]}}
    """
    played = game("{}", b, turns=[turn({"strategy": "defence", "pursuit": "none"}, "full_retreat")])
    left = played.position.system.survivors(played.position.state)
    assert left["sides"]["b"] == data("""
    name: b
    commander: {name: Reyes, strategy: 12, leadership: 10, status: wounded}
    units:
      men: {type: riflemen, count: 4, weapon: rifles, carried_by: cars}
      cars: {type: apc, count: 2}
    heroes: {pilot: {name: pilot, skill: 16}}
    formations: {first: {name: first, kind: platoon, members: [cars]}}
    """)
    assert both(seen(play({"rules": "generals", **left}), "gm"), "strength") == (10, 32)


def bots_order(side, *sides, **keys):
    position = game(*sides, **keys).position
    view = position.view(side_viewer(side))
    return default_bot(position.system, view, side, [side], Sampled(1))[side]


@pytest.mark.parametrize(("ranks", "kept"), [("warn", ["p", "q", "c"]), ("refuse", ["q"])])
def test_survivors_load_though_formations_have_thinned(ranks, kept):
    b = """
    casualties: 50
    units: {few: {type: militia, count: 2}, many: {type: militia, count: 8}}
    formations:
      p: {kind: platoon, members: [few]}
      q: {kind: platoon, members: [many]}
      c: {kind: company, members: [p, q]}
    """
    played = game("{}", b, rules={"ranks": ranks})
    played.enter([{"result": "a"}])
    left = played.position.system.survivors(played.position.state)
    again = play({"rules": "generals", "house_rules": {"ranks": ranks}, **left})
    assert list(seen(again, "gm")["formations"]) == kept


def test_survivors_load_whatever_the_gm_did_to_skills():
    played = game("heroes: {h: {}, gone: {}}")
    played.edit({"sides.a.strategy": -5, "sides.a.intelligence": 150, "heroes.h.skill": -1}, "fate")
    played.enter([{"take_out": "gone"}, {"result": "a"}])
    left = played.position.system.survivors(played.position.state)
    found = seen(play({"rules": "generals", **left}), "gm")
    assert (both(found, "strategy"), both(found, "intelligence")) == ((0, 10), (100, 10))
    assert {id_: hero["skill"] for id_, hero in found["heroes"].items()} == {"h": 0}


def test_a_character_joins_and_leaves_unhurt():
    played = game()
    agent = {"bring_in": "h", "side": "a", "unit": {"name": "Vega", "skill": 16, "leads": "a1"}}
    assert refused(played.enter, [{**agent, "unit": {"leads": "b1"}}]) == ["fault-unknown-id"]
    played.enter([agent])
    played.turn()
    played.enter([{"take_out": "h"}])
    played.turn()
    [deed] = events(played, "heroism")
    assert (deed["hero"], sum(part["value"] for part in deed["parts"])) == ("h", 7)
    assert (seen(played, "a")["heroes"]["h"]["status"], seen(played, "b")["heroes"]) == ("ok", {})


def test_a_player_reads_the_ids_that_his_orders_need():
    a = "{units: {u: {name: Steel, type: tank}}, heroes: {h: {name: Vega}}}"
    assert "Steel (u)" in report(game(a, distance=50), "a")
    assert "Vega (h)" in report(game(a), "a")
    assert "Vega (h)" not in report(game(a), "b")


def test_the_last_chart_gives_the_final_losses():
    played = game("{casualties: 40}")
    played.enter([{"result": "a"}])
    shapes = played.position.system.scene(played.position.view(PUBLIC), []).shapes
    card = Msg("generals-chart-settled", strength=10, left=8, final=20)
    assert card in [shape.text for shape in shapes if isinstance(shape, Label)]


def test_the_bot_uses_its_fortress_and_leaves_a_lost_battle():
    fortress = bots_order("a", "{posture: dug_in, works: 6}", terrain="mountain")
    assert fortress.strategy in ("defence", "deliberate_defence", "mobile_defence")
    later = [fought("skirmish", "skirmish")]
    assert bots_order("b", TANKS, "casualties: 50", turns=later).strategy == "full_retreat"
    assert bots_order("a", "casualties: 60", "casualties: 80").strategy != "full_retreat"


def test_a_guess_matches_the_strength_that_is_known():
    position = play(scenario(TANKS, turns=[fought("attack", "attack")])).position
    system = position.system
    guess = system.imagine(position.view(side_viewer("b")), Sampled(1))
    assert system.view(guess, side_viewer("a"), {}).sides["a"].strength == pytest.approx(380)
    assert system.score(guess, "b") == -system.score(guess, "a") < 0
