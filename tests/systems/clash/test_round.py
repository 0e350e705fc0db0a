"""Commitment, checks, the attack, losses and morale."""

import pytest

from tests.support import events, refused, report, result
from tests.systems.clash.armies import HIT, MISS, army, clash, having, state
from voevoda.core.turns import ByActor
from voevoda.referee.submissions import try_orders

NO_MORALE = "{morale: false}"
WALL = army(wall=50)


def attack_of(game, side="north", turn=0):
    return [event for event in events(game, "attacked") if event["side"] == side][turn]


def hitting(hits, dice, **orders):
    """A turn in which north scores that many hits."""
    return {"orders": orders, "dice": {"north.attack": [HIT] * hits + [MISS] * (dice - hits)}}


@pytest.mark.parametrize(
    ("br", "rounding", "dice"),
    [
        (2.75, "down", 2),
        (0.25, "down", 1),
        (2.5, "nearest", 3),
        (2.25, "nearest", 2),
        (2.25, "up", 3),
    ],
)
def test_the_rating_is_rounded_to_dice(br, rounding, dice):
    game = clash(army(red=br), WALL, "{}", rules={"br_rounding": rounding})
    assert len(attack_of(game)["faces"][0]) == dice


@pytest.mark.parametrize(
    ("north", "south", "rules", "need"),
    [
        ("{}", "{}", "{}", 16),
        ("{modifier: 3}", "{}", "{}", 13),
        ("{modifier: 30}", "{}", "{}", 2),
        ("{modifier: -30}", "{}", "{}", 20),
        ("{high_ground: true}", "{high_ground: true}", "{}", 18),
        ("{}", "{high_ground: true, walls: {capacity: 1}}", "{}", 18),
        ("{}", "{walls: {capacity: 1}}", "{attack_modifiers: {enemy_walls: -3}}", 19),
        ("{}", "{aware: false}", "{}", 14),
        ("{}", "{}", "{hit_on: 11}", 11),
    ],
)
def test_the_number_to_hit(north, south, rules, need):
    turn = {"dice": {"north.attack": [need, need - 1]}}
    attack = attack_of(clash(army(north, red=2), army(south, blue=9), turn, rules=rules))
    assert (attack["need"], attack["hits"]) == (need, 1)


def test_surprise_lasts_one_round():
    game = clash(army(red=30), army("{aware: false}", blue=30), "{}", "{}")
    assert [attack_of(game, turn=turn)["need"] for turn in (0, 1)] == [14, 16]
    assert [volley["dice"] for volley in state(game)["sides"]["south"]["volleys"]] == [0, 30]


def test_an_assault_commits_the_strongest_that_there_is_room_for():
    north, south = army(a=1, b=3, c=2, d=2), army("{walls: {capacity: 1, breaches: 1}}", x=5, y=6)
    fronts = [(e["units"], e["reserve"]) for e in events(clash(north, south, "{}"), "committed")]
    assert fronts == [(["b", "c"], ["a", "d"]), (["y"], ["x"])]


@pytest.mark.parametrize(
    ("hits", "orders", "rules", "destroyed", "pending"),
    [
        (2, {}, {}, "ab", 0.5),
        (2, {"losses": ["d", "c"]}, {}, "c", 0),  # d is too strong, and is passed over
        (2, {"commit": ["d", "b"]}, {}, "b", 1),
        (2, {}, {"leftover_hits": "round_up"}, "abc", 0),
        (1, {"losses": ["d"]}, {"leftover_hits": "round_up"}, "d", 0),
        (4, {"commit": ["c"]}, {}, "c", 0),
        (4, {"commit": ["c"]}, {"spare_hits": "carry"}, "c", 2),
        (4, {"commit": ["c"]}, {"hits_reach_reserve": True}, "abc", 0.5),
        (2, {"commit": ["d"]}, {"hits_reach_reserve": True}, "", 2),
        (9, {}, {}, "abcd", 0),
    ],
)
def test_paying_for_hits(hits, orders, rules, destroyed, pending):
    south, turn = army(a=0.5, b=1, c=2, d=3), hitting(hits, 9, south=orders)
    game = clash(army(red=9), south, turn, rules={"morale": False, **rules})
    assert [id_ for id_ in having(game, "destroyed") if id_ != "red"] == list(destroyed)
    assert state(game)["sides"]["south"]["pending"] == pending


def test_hits_that_are_pending_fall_on_whoever_is_committed_next():
    turns = hitting(1, 9, south={"commit": ["big"]}), hitting(0, 9)
    game = clash(army(red=9), army(big=2, small=1), *turns, rules=NO_MORALE)
    assert having(game, "destroyed") == ["small"]


@pytest.mark.parametrize(
    ("rules", "hits_on_the_screen", "pending"),
    [({}, 0, 4.5), ({}, 3, 4.5), ({"spare_hits": "carry"}, 3, 7.5)],
)
def test_a_cheap_screen_wipes_out_no_carried_hits(rules, hits_on_the_screen, pending):
    turns = [
        hitting(5, 9, south={"commit": ["knights"]}),
        hitting(hits_on_the_screen, 9, south={"commit": ["levy"]}),
    ]
    armies, rules = (army(red=9), army(knights=6, levy=0.5)), {"morale": False, **rules}
    assert state(clash(*armies, *turns, rules=rules))["sides"]["south"]["pending"] == pending
    assert "knights" in having(clash(*armies, *turns, hitting(2, 9), rules=rules), "destroyed")


def test_carried_hits_die_with_the_unit_that_took_them():
    turns = [hitting(5, 9, south={"commit": ["knights"]})] * 2
    game = clash(army(red=9), army(knights=6, levy=5), *turns, rules={"morale": False})
    assert (having(game, "destroyed"), state(game)["sides"]["south"]["pending"]) == (["knights"], 0)


LEADERS = """
general: oleg
leaders:
  oleg: {wit: 3, willpower: 2, perception: 2, skills: {tactics: 1, oratory: 1}}
  igor: {wit: 2, skills: {tactics: 10}}
"""


@pytest.mark.parametrize(
    ("checks", "dice", "need"),
    [
        ("{oleg: tactics}", "{oleg.check: [7, 8, 9, 6]}", 15),
        ("{oleg: Tactics}", "{oleg.check: [7, 8, 6, 6]}", 16),
        ("{oleg: oratory}", "{oleg.check: [7, 8, 9, 9]}", 16),  # charisma 3 + 1
        ("{igor: tactics}", "{igor.check: [1, 1, 1, 1, 1, 1]}", 15),  # a master's other six succeed
        ("{oleg: tactics, igor: tactics}", "{oleg.check: [7, 8, 9, 6]}", 15),
    ],
)
def test_a_tactics_check_helps_once_and_for_one_round(checks, dice, need):
    turn = f"{{orders: {{north: {{checks: {checks}}}}}, dice: {dice}}}"
    game = clash(army(LEADERS, red=40), army(blue=40), turn, "{}")
    assert [attack_of(game, turn=turn)["need"] for turn in (0, 1)] == [need, 16]


def test_a_commanders_player_hands_in_his_own_check():
    players = {"masha": {"side": "north"}, "petya": {"side": "north", "commands": ["igor"]}}
    game = clash(army(LEADERS, red=9), WALL, players=players)
    game.submit("petya", {"checks": {"igor": "tactics"}})
    assert refused(game.submit, "petya", {"withdraw": True}) == ["fault-not-your-seat"]
    assert refused(game.submit, "masha", {"checks": {"igor": None}}) == ["fault-other-seat"]
    game.submit("masha", {"commit": "red", "checks": {"oleg": "oratory"}})
    game.submit("masha", {"checks": {"oleg": None}})
    game.turn()
    assert [event["leader"] for event in events(game, "checked")] == ["igor"]


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("[[1]]", "clash-fault-orders-shape"),
        ("{commit: [blue]}", "army-fault-unknown-unit"),
        ("{commit: [a, a]}", "clash-fault-listed-twice"),
        ("{commit: [b]}", "clash-fault-unfit"),
        ("{losses: [z]}", "army-fault-unknown-unit"),
        ("{catch: [a]}", "clash-fault-catch-own"),
        ("{checks: {batu: tactics}}", "army-fault-unknown-leader"),
        ("{checks: {oleg: cooking}}", "fault-unknown-value"),
        ("{checks: {igor: tactics}}", "clash-fault-cannot-check"),
        ("{withdraw: later}", "fault-unknown-value"),
    ],
)
def test_a_bad_order(order, fault):
    north = army("{aware: false, leaders: {oleg: {}, igor: {unit: b}}}", a=1, b=1)
    south = army("{aware: false, leaders: {batu: {}}}", blue=1)
    assert refused(clash, north, south, f"orders: {{north: {order}}}") == [fault]


def test_episodes_add_up_and_last_one_round():
    entries = "[{side: north, modifier: 2}, {side: north, modifier: 1}, {side: south, hits: 2}]"
    turn = f"{{gm: {entries}, dice: {{north.attack: {[MISS] * 40}}}}}"
    game = clash(army(red=40), army(a=2, b=40), turn, "{}", rules=NO_MORALE)
    assert [attack_of(game, turn=turn)["need"] for turn in (0, 1)] == [13, 16]
    assert attack_of(game, "south")["dice"] == 40
    assert [e["hits"] for e in events(game, "losses") if e["cause"] == "episode"] == [2]


def test_a_leader_felled_in_an_episode_has_made_that_rounds_check():
    turn = "{gm: [{leader: igor, status: out}], orders: {north: {checks: {igor: tactics}}}}"
    game = clash(army(LEADERS, red=40), WALL, turn)
    assert (attack_of(game)["need"], state(game)["leaders"]["igor"]["status"]) == (15, "out")
    assert refused(game.submit, "north", {"checks": {"igor": "tactics"}}) == [
        "clash-fault-cannot-check"
    ]


def rollers(game):
    return [event["unit"] for event in events(game, "morale")]


def morale_terms(game, unit, roll=0):
    return dict([event for event in events(game, "morale") if event["unit"] == unit][roll]["terms"])


@pytest.mark.parametrize(
    ("trigger", "hits", "rounds_rolled"),
    [("both", (1, 0, 1, 0), 1), ("either", (0, 1, 0, 0), 1), ("either", (2, 0, 0, 0), 4)],
)
def test_when_morale_is_due(trigger, hits, rounds_rolled):
    south = army(
        "{morale: 50}", a=1, b=1, c={"br": 3, "fearless": True}, d={"br": 3, "undead": True}, e=3
    )
    turns = [hitting(count, 90) for count in hits]
    game = clash(army(red=90), south, *turns, rules={"morale_trigger": trigger})
    assert rollers(game).count("e") == rounds_rolled
    assert not {"c", "d"} & set(rollers(game))


@pytest.mark.parametrize(
    ("lost", "kept", "terms"),
    [
        (2, 2.25, {}),
        (2, 2, {"lost_half": -2}),
        (2, 1.25, {"lost_half": -2}),
        (2, 1, {"lost_two_thirds": -5}),
    ],
)
def test_heavy_losses_shake_an_army(lost, kept, terms):
    south, turn = army(a=lost, b=kept), hitting(lost, 9, south={"commit": ["a"]})
    assert morale_terms(clash(army(red=9), south, turn), "b") == {**terms, "lost_more": -2}


@pytest.mark.parametrize(("north_loses", "north", "south"), [(1, 2, -2), (2, 0, 0)])
def test_both_armies_modifiers_are_fixed_before_a_roll(north_loses, north, south):
    turn = """
    orders: {north: {commit: [a]}, south: {commit: [x]}}
    gm: [{side: north, hits: 2}, {side: south, hits: 2}]
    dice: {b.morale: [1, 1]}
    """
    game = clash(army(a=north_loses, b={"br": 9, "morale": -5}, c=9), army(x=2, y=9), turn)
    assert state(game)["units"]["b"]["status"] == "routed"
    assert [sum(morale_terms(game, unit).values()) for unit in "cy"] == [north, south]


def test_leaders_circumstances_and_deeds_lift_morale():
    keys = """
    {aware: false, stance: defensive, trapped: true, morale: 3, general: batu,
     leaders: {batu: {unit: b, willpower: 10}, aide: {unit: b, grit: 7, charisma: 3}}}
    """
    turn = """
    orders: {south: {checks: {aide: oratory}}}
    gm: [{side: south, morale: -4}]
    dice: {north.attack: [20], aide.check: [7, 7, 7]}
    """
    game = clash(army(red=1), army(keys, a=1, b={"br": 5, "morale": 1}, c=5), turn)
    shared = {"general": 2, "lost_more": -2, "trapped": 2, "enveloped": -1}
    shared |= {"side": 3, "episode": -4, "oratory": 1}
    assert morale_terms(game, "c") == shared
    assert morale_terms(game, "b") == {**shared, "unit": 1, "leader": 7}
    assert "unit 1 + leader 7 + general 2 − losing 2" in " ".join(report(game, "south").split())
    assert [event["terms"] for event in events(game, "morale", "north")] == [None, None]


def test_a_general_falls_with_his_unit_and_takes_his_bonus_along():
    south = army("{general: batu, leaders: {batu: {unit: a, willpower: 10}}}", a=1, b=5)
    game = clash(army(red=9), south, hitting(1, 9))
    assert state(game)["leaders"]["batu"]["status"] == "out"
    assert "general" not in morale_terms(game, "b")


def test_a_shaken_unit_rolls_worse_and_a_rout_alone_calls_for_no_roll():
    south = army(a=1, b=1, c=1, waverer=9, laggard=9, runner=9)
    first, second = hitting(2, 90), hitting(1, 90)
    first["dice"] |= {"c.morale": [6, 5], "waverer.morale": [4, 4], "laggard.morale": [3, 3]}
    first["dice"] |= {"runner.morale": [6, 5]}
    second["dice"] |= {"waverer.morale": [6, 6], "laggard.morale": [6, 6], "runner.morale": [1, 1]}
    game = clash(army(red=90), south, first, second, hitting(0, 90))
    assert morale_terms(game, "waverer", 1)["wavering"] == -2
    assert morale_terms(game, "laggard", 1)["retreating"] == -5
    assert [attack_of(game, "south", turn)["br"] for turn in (1, 2)] == [14.5, 4.5]
    assert len(events(game, "morale_due")) == 2


def test_a_gm_moves_the_morale_table_and_the_worth_of_a_mood():
    turn = hitting(1, 90)
    turn["dice"]["b.morale"] = [6, 6]
    rules = "{morale_table: {inspired: 10}, mood_ratings: {inspired: 2}}"
    game = clash(army(red=90), army(a=1, b=4), turn, hitting(0, 90), rules=rules)
    assert attack_of(game, "south", 1)["dice"] == 8


def test_a_unit_is_seen_once_it_is_committed_or_rolls():
    south = army(a=1, b=2, ghost={"br": 2, "undead": True})
    turn = hitting(1, 9, south={"commit": ["a"]})
    turn["dice"]["b.morale"] = [6, 5]
    game = clash(army(red=9), south, turn)
    assert list(state(game, "public")["units"]) == ["red", "a", "b"]
    assert state(game, "north")["units"]["b"]["br"] is None
    names = [roll["name"] for roll in result(game, "public")["rolls"]]
    assert names == ["north.attack", "south.attack", "b.morale"]


def test_open_rosters_show_everything():
    game = clash(army(red=9), army(a=1, b=2), hitting(1, 9), rules="{open_rosters: true}")
    assert state(game, "public") == state(game)
    assert events(game, "morale", "public")[0]["terms"] == [["lost_more", -2]]


@pytest.mark.parametrize(("shares", "now"), [(True, ("out", "a")), (False, ("active", None))])
def test_a_leader_may_outlive_his_unit_by_house_rule(shares, now):
    south, rules = army("{leaders: {oleg: {unit: a}}}", a=1, b=9), {"leaders_share_fate": shares}
    game = clash(army(red=9), south, hitting(1, 9), rules=rules | {"morale": False})
    oleg = state(game)["leaders"]["oleg"]
    assert (oleg["status"], oleg["unit"]) == now


@pytest.mark.parametrize(
    ("order", "warning"),
    [
        ({"losses": ["a"]}, "clash-warning-gone"),
        ({"catch": ["blue"], "pursue": False}, "clash-warning-no-pursuit"),
        ({"commit": ["b"], "withdraw": "now"}, "clash-warning-no-fight"),
    ],
)
def test_a_part_of_an_order_that_can_do_nothing_draws_a_warning(order, warning):
    turn = "dice: {north.attack: [1, 1, 1, 1], south.attack: [20, 1, 1]}"
    position = clash(army(a=1, b=3), army(blue=3), turn, rules=NO_MORALE).position
    checked = try_orders(position, {}, position.viewer("north"), order)
    assert (checked.ok, [fault.message.key for fault in checked.faults]) == (True, [warning])


@pytest.mark.parametrize("order", [{"checks": {"igor": "tactics"}}, {"withdraw": True}])
def test_a_leader_orders_nothing_but_his_own_check(order):
    position = clash(army("{leaders: {oleg: {}, igor: {}}}", a=1), army(blue=1)).position
    checked = try_orders(position, {}, position.viewer("north"), ByActor({"oleg": order}))
    assert [fault.message.key for fault in checked.faults] == ["fault-key-not-taken"]
