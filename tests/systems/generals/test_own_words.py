"""The words that `generals` gives the GM's own rules, beyond those of the recipes."""

import json

import pytest

from tests.support import data, events, refused, report, result
from tests.systems.generals.battles import both, faces, fought, game, seen, turn
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot
from voevoda.referee.effects import lasting_state

EVEN = fought("attack", "attack")  # a tie: 10% each
WON = fought("attack", "attack", 9)  # by a: 10% and 15%, and 1 position
TWO = "units: {b1: {strength: 5}, b2: {strength: 5}}"


def ruled(rule, a="traits: [x]", b="{}", *, more="", rules=None, **keys):
    """A game with the ability `x`, which by default the side a holds."""
    abilities = data(f"{{x: {{{rule}}}, {more}}}")
    return game(f"{{{a}}}", b, rules={"abilities": abilities, **(rules or {})}, **keys)


def sides(played, figure):
    return both(seen(played, "gm"), figure)


def targets(played, side="a"):
    return [event["target"] for event in events(played, "strategy_roll") if event["side"] == side]


def view_of(played, side):
    position = played.position
    return position.system, position.system.view(position.state, side_viewer(side), {})


HOLDERS = [
    "traits: [x]",
    "commander: {traits: [x]}",
    "units: {a1: {strength: 10, traits: [x]}}",
    "heroes: {h: {traits: [x]}}",
]


@pytest.mark.parametrize("holder", HOLDERS)
def test_whoever_holds_it_an_effect_reaches_those_who_have_the_figure(holder):
    played = ruled("name: Drill, do: {strategy: +1, strength: x2}", holder)
    assert (sides(played, "strategy"), sides(played, "strength")) == ((11, 10), (20, 10))
    assert "Strategy 10 + Drill 1 + relative strength 4" in report(played, "a")


@pytest.mark.parametrize("holder", HOLDERS)
def test_what_a_side_does_its_pieces_do(holder):
    played = ruled("when: wins, to: enemies, do: {damage: 5}", holder, TWO, turns=[WON])
    assert sides(played, "casualties")[1] == events(played, "casualties")[1]["taken"] + 5


@pytest.mark.parametrize("watched", ["enemy", "enemy_side", "b", "b1"])
def test_a_side_is_watched_through_any_of_its_pieces(watched):
    played = ruled(f"when: {{loses: {watched}}}, do: {{position: +2}}", turns=[WON])
    assert sides(played, "position") == (3, 0)


@pytest.mark.parametrize(
    ("moment", "expected"), [("attacks", [12, 11]), ("attacked", [10, 13]), ("plays", [12, 13])]
)
def test_a_modifier_before_the_roll_is_for_that_round(moment, expected):
    turns = [fought("attack", "defence", 12), fought("defence", "attack")]
    played = ruled(f"when: {moment}, do: {{modifier: +2}}", turns=turns, rules=NO_LOSS)
    assert targets(played) == expected


NO_LOSS = {"results": {margin: {"loser": 0, "winner": 0, "shift": 0} for margin in "0147"}}


@pytest.mark.parametrize(
    ("test", "holds", "fails"),
    [
        ("bad_weather", {"bad_weather": True}, {}),
        ("road", {"road": True}, {}),
        ("encounter", {"battle": "encounter"}, {}),
        ("{in: [hills, swamp]}", {"terrain": "hills"}, {}),
        ("initiative", {"initiative": "a"}, {"initiative": "b"}),
        ("[surprised, confused]", {"initiative": "b", "surprise": "surprise"}, {}),
        ("{posture: camp}", {"sides": {"a": {"posture": "camp"}}}, {}),
        ("at_base", {"sides": {"a": {"at_base": True}}}, {}),
        ("wounded", {"sides": {"a": {"commander": {"status": "wounded"}}}}, {}),
        ("{superiority: air}", {"sides": {"a": {"units": {"jet": "interceptor"}}}}, {}),
        ("{some: {friend: true, type: air}}", {"sides": {"a": {"units": {"j": "bomber"}}}}, {}),
        ("{force: {above: 10}}", {"sides": {"a": {"units": {"more": "militia"}}}}, {}),
        ("{casualties: {at_least: 50%}}", {"sides": {"a": {"casualties": 50}}}, {}),
        ("{distance: {below: 20}}", {"distance": 10}, {"distance": 30}),
        ("{day: 2}", {"distance": 10, "turns": [{}]}, {"distance": 10}),
        ("{played: attack}", {"turns": [EVEN]}, {"turns": [fought("raid", "attack")]}),
    ],
)
def test_questions(test, holds, fails):
    rule = f"if: {test}, do: {{leadership: +1}}"
    assert [sides(ruled(rule, **keys), "leadership")[0] for keys in (holds, fails)] == [11, 10]


@pytest.mark.parametrize(
    "test", ["plays: all_out_attack", "plays_kind: attack", "risk: {at_least: 2}"]
)
def test_questions_about_this_rounds_orders(test):
    turns = [fought({"strategy": "all_out_attack", "risk": 2}, "attack"), fought("raid", "attack")]
    rule = f"if: {{{test}}}, do: {{modifier: +1}}"
    assert targets(ruled(rule, HOLDERS[1], turns=turns, rules=NO_LOSS)) == [13, 10]


def test_a_rout_by_a_wide_margin():
    rule = "when: wins, if: {margin: {at_least: 5}}, do: {confuse: true, to: other}"
    turns = ([fought("attack", "attack", roll)] for roll in (5, 6))
    assert [sides(ruled(rule, turns=one), "confused")[1] for one in turns] == [True, False]


def test_casualties_are_changed_by_name():
    played = ruled("name: Shields, when: hurt, do: {harm: x0.5}", HOLDERS[2], turns=[EVEN])
    assert sides(played, "casualties") == (5, 10)
    assert "−5 for “Shields”" in report(played)


def test_kinds_of_damage_and_immunity():
    b = "units: {b1: {strength: 10, traits: [y]}}"
    played = ruled("do: {deals: fire}", HOLDERS[2], b, more="y: {do: {immune: fire}}", turns=[EVEN])
    assert sides(played, "casualties") == (10, 0)


def test_the_defence_bonus_can_be_breached():
    rule, b = "to: enemy_side, do: {defence_bonus: x0.5}", "defence_bonus: 4"
    played = ruled(rule, b=b, turns=[fought("attack", "defence")])
    assert targets(played, "b") == [10 + 1 + 2]


def test_the_approach():
    march = turn("advance", "advance")
    played = ruled("do: {speed: x2, upkeep: +1}", distance=100, turns=[march])
    assert (seen(played, "gm")["distance"], sides(played, "upkeep")) == (70, (2, 1))
    played = ruled("when: moves, do: {damage: 1}", distance=100, turns=[march, turn("camp"), march])
    assert sides(played, "casualties") == (2, 0)
    played = ruled("when: day_start, do: {cannot: move}", distance=100, turns=[march])
    assert seen(played, "gm")["distance"] == 90
    assert refused(played.submit, "a", "advance") == ["generals-fault-cannot-move"]


def test_a_limit_and_a_ban_on_hiring():
    hire = [turn({"hire": {"more": "militia"}})]
    assert (
        "more"
        in seen(ruled("do: {limit: +1}", "traits: [x], limit: 1", distance=9, turns=hire), "a")[
            "units"
        ]
    )
    assert refused(ruled, "do: {cannot: hire}", distance=9, turns=hire) == [
        "generals-fault-cannot-hire"
    ]


def test_a_player_cannot_give_his_hire_a_trait():
    hire = [turn({"hire": {"more": {"type": "militia", "traits": ["x"]}}})]
    assert refused(ruled, "do: {modifier: +1}", distance=9, turns=hire) == ["fault-unknown-key"]


def test_rules_answer_the_contact_and_the_fearless_are_not_confused():
    ambush = {"initiative": "b", "surprise": "ambush"}
    assert sides(ruled("do: fearless", **ambush), "confused") == (False, False)
    played = ruled("when: contact, if: surprised, do: {damage: 10}", **ambush)
    assert sides(played, "casualties") == (10, 0)


def test_a_strategy_that_is_barred_after_the_order_gives_way():
    played = ruled(
        "when: round_start, do: {cannot_play: [raid], for: 0}", turns=[fought("raid", "attack")]
    )
    assert sides(played, "last_strategy") == ("defence", "attack")


def test_a_side_always_has_some_strategy():
    played = ruled("do: {cannot: [attack, defend, retreat, raid, skirmish, parley]}")
    assert sides(played, "strategies")[0] == ["defence"]


def test_a_poor_roll_is_made_again_and_each_is_told_with_its_own_dice():
    first = fought("attack", "attack")
    first["dice"]["a.strategy"] = faces(15) + faces(9)
    played = ruled(
        "do: {reroll: strategy}, uses: 1", HOLDERS[1], turns=[first, fought("attack", "attack", 15)]
    )
    [rerolled] = events(played, "rule_rerolled")
    own = [sum(e["faces"][0]) for e in events(played, "strategy_roll") if e["side"] == "a"]
    assert (sum(rerolled["faces"][0]), own) == (15, [9, 15])


def test_leaders():
    hero, spared = "heroes: {h: {traits: [x]}}", {"h_misfortune": 18}
    deed = fought("attack", "attack", h_heroism=7, **spared)
    assert targets(ruled("do: {heroism: +2}", hero, turns=[deed])) == [11]
    deed = fought("attack", "attack", h_heroism=5, **spared)
    assert targets(ruled("when: deed, do: {modifier: +3, for: 0}", hero, turns=[deed])) == [14]
    hit = fought("attack", "attack", a_misfortune=5)
    assert sides(ruled("do: {misfortune: -1}", turns=[hit]), "commander")[0] == "ok"
    played = ruled("when: wounded, do: confuse", HOLDERS[1], turns=[hit])
    assert (sides(played, "commander")[0], sides(played, "confused")[0]) == ("wounded", True)


def test_an_assassin_and_the_commanders_last_word():
    b = "commander: {id: khan, name: Khan, traits: [y]}"
    rule = "when: ordered, target: {every: leader, enemy: true}, do: die"
    played = ruled(rule, b=b, more="y: {when: dies, do: {modifier: +5}}")
    played.submit("a", "attack; use x on Khan")
    played.submit("b", "attack")
    played.turn()
    assert (sides(played, "commander")[1], targets(played, "b")) == ("dead", [10 - 2 + 5])


@pytest.mark.parametrize(
    ("effect", "status", "strengths"),
    [
        ("die", "destroyed", (10, 5)),
        ("{elements: -1}", "destroyed", (10, 5)),
        ("{elements: +2}", "active", (10, 20)),
        ("flee", "detached", (10, 5)),
        ("leave", "detached", (10, 5)),
        ("convert", "active", (15, 5)),
    ],
)
def test_what_becomes_of_a_unit(effect, status, strengths):
    played = ruled(f"when: contact, to: b2, do: {effect}", b=TWO)
    assert (seen(played, "gm")["units"]["b2"]["status"], sides(played, "strength")) == (
        status,
        strengths,
    )


@pytest.mark.parametrize(
    ("effect", "casualties"), [("die", 100), ("{damage: 100}", 100), ("flee", 0), ("convert", 100)]
)
@pytest.mark.parametrize("whom", ["enemies", "enemy_side"])
def test_a_rule_can_end_the_battle(effect, casualties, whom):
    let_go = turn({"strategy": "attack", "pursuit": "none"}, "attack")
    played = ruled(f"when: round_start, to: {whom}, do: {effect}", b=TWO, turns=[let_go])
    assert (played.position.outcome.winners, sides(played, "casualties")) == (
        ("a",),
        (0, casualties),
    )


def test_so_can_a_ruling():
    played = game()
    played.enter([{"do": {"damage": 100}, "to": "a"}])
    assert played.position.outcome.winners == ("b",)


def test_the_pursuit():
    turns = [turn("defence", "full_retreat", a_pursuit=[1])]
    assert sides(ruled("do: {pursuit: +10}", turns=turns), "casualties") == (0, 15)
    assert (
        events(ruled("do: {cannot: pursue}", turns=[turn("defence", "full_retreat")]), "pursuit")
        == []
    )


def test_reinforcements_and_weather():
    rule = "when: {round: 1}, do: [{summon: tank, count: 2}, {conditions: night}, {terrain: hills}]"
    state = seen(ruled(rule, turns=[EVEN]), "gm")
    assert (state["night"], state["terrain"], both(state, "strength")) == (True, "hills", (25, 5))


def test_terrain_gear_and_marks_by_feature():
    rules = {"terrain": {"swamp": {"abilities": ["x"]}}}
    played = ruled(
        "when: round_end, do: {damage: 3}", "", TWO, rules=rules, terrain="swamp", turns=[EVEN]
    )
    assert sides(played, "casualties") == (13, 13)
    a = "units: {a1: {strength: 8, weapon: rifles, features: [fanatic]}}"
    rules = {"gear": {"rifles": {"abilities": ["x"]}}}
    played = ruled("if: {has: fanatic}, do: {leadership: +2}", a, rules=rules)
    assert sides(played, "leadership") == (12, 10)


def test_a_rule_does_not_tell_the_enemy_a_strategy():
    rule = "name: Telltale, when: plays, if: {plays: raid}, do: {modifier: +1, for: 2}, uses: 1"
    played = ruled(rule, turns=[fought("raid", "attack")])
    assert len(events(played, "rule_fired", "a")) == 1
    for viewer in ("b", "public"):
        told = result(played, viewer)
        assert told["state"]["sides"]["a"]["rule_state"] is None
        assert "Telltale" not in json.dumps(told["events"])


def test_a_secret_is_told_when_it_enters_the_enemys_sum_and_not_its_own():
    own = ruled("name: Spy, secret: true, do: {modifier: +1}", turns=[EVEN])
    assert ("Spy" in report(own, "a"), "Spy" in report(own, "b")) == (True, False)
    rule = "name: Spy, secret: true, to: enemy_side, do: {modifier: -1}"
    assert ["Spy" in report(ruled(rule, turns=turns), "b") for turns in ([], [EVEN])] == [
        False,
        True,
    ]


def test_an_ability_used_on_the_approach_is_not_told_to_the_enemy():
    rule = "name: Spur, when: ordered, do: {speed: x2, for: 2}"
    played = ruled(rule, distance=100, turns=[turn({"move": "advance", "use": ["x"]})])
    assert seen(played, "gm")["distance"] == 80
    assert events(played, "rule_fired", "b") == []
    assert seen(played, "b")["sides"]["a"]["rule_state"] is None


def test_traits_go_on_to_the_next_battle_and_modifiers_do_not():
    a = "traits: [x], commander: {traits: [x]}, heroes: {h: {traits: [x]}}, " + HOLDERS[2]
    position = ruled("do: {strategy: +2, strength: x3, skill: +1}", a).position
    left = position.system.survivors(lasting_state(position))["sides"]["a"]
    sheets = left, left["commander"], left["heroes"]["h"], left["units"]["a1"]
    assert [sheet["traits"] for sheet in sheets] == [["x"]] * 4
    assert (sheets[1]["strategy"], sheets[2]["skill"], sheets[3]["strength"]) == (10, 10, 10)


def test_bots_obey_rules():
    system, view = view_of(ruled("if: {plays: raid}, do: {modifier: +20}"), "a")
    assert system.matrix(view, "a") is None
    assert default_bot(system, view, "a", ["a"], Sampled(1))["a"].strategy == "raid"
    system, view = view_of(ruled("when: ordered, to: enemy_side, do: {damage: 20}, uses: 1"), "a")
    assert [use.name for use in default_bot(system, view, "a", ["a"], Sampled(1))["a"].use] == ["x"]


def test_a_player_imagines_the_enemy_with_his_open_traits():
    played = ruled("do: {modifier: +3, strength: x2}", HOLDERS[2], turns=[EVEN])
    system, view = view_of(played, "b")
    state = system.refresh(system.imagine(view, Sampled(0)), Sampled(0)).state
    assert state.units["a1"].base_strength == 20
    assert [bonus.by for bonus in state.sides["a"].rule_state.bonuses] == [3]
