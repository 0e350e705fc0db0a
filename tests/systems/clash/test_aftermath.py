"""Withdrawal, pursuit, casualties, spoils and the next battle."""

import pytest

from tests.support import events, play, result
from tests.systems.clash.armies import MISS, army, clash, having, state

# Neither side can hurt the other in a round or two.
RED, BLUE = {"br": 50}, {"br": 50}
LEAVES = "orders: {south: {withdraw: true}}"
BOTH_LEAVE = (
    "orders: {north: {withdraw: true, pursue: false}, south: {withdraw: true, pursue: false}}"
)


def led(name, strategy):
    return (
        {}
        if strategy is None
        else {"general": name, "leaders": {name: {"skills": {"strategy": strategy}}}}
    )


@pytest.mark.parametrize(
    ("north", "south", "rules", "winner"),
    [
        (1, 2, "{}", "south"),
        (0, None, "{}", "north"),
        (2, 2, "{}", None),
        (None, None, "{}", None),
        (1, 2, "{both_withdraw: draw}", None),
        (0, None, "{pvp: true}", "north"),
    ],
)
def test_who_leaves_first(north, south, rules, winner):
    armies = army(led("oleg", north), red=RED), army(led("batu", south), blue=BLUE)
    game = clash(*armies, BOTH_LEAVE, rules=rules)
    assert (result(game)["winner"], state(game)["outcome"]) == (winner, "withdrawal")
    assert events(game, "strategy") == []


@pytest.mark.parametrize(
    ("seated", "pvp", "turn", "rolled"),
    [
        (["north"], None, BOTH_LEAVE, 0),
        (["north", "south"], None, BOTH_LEAVE, 2),
        (["north", "south"], False, BOTH_LEAVE, 0),
        ([], True, BOTH_LEAVE, 2),
        ([], True, LEAVES, 0),
    ],
)
def test_when_generals_roll_for_it(seated, pvp, turn, rolled):
    armies = army(led("oleg", 1), red=RED), army(led("batu", 2), blue=BLUE)
    players = {f"{side}ern": {"side": side} for side in seated}
    game = clash(*armies, turn, rules={"pvp": pvp}, players=players)
    assert [len(event["faces"][0]) for event in events(game, "strategy")] == [5, 6][:rolled]


def test_leaving_at_once_comes_before_leaving_after_the_round():
    turn = "orders: {north: {withdraw: true, pursue: false}, south: {withdraw: now}}"
    game = clash(army(red=RED), army(led("batu", 9), blue=BLUE), "{}", turn)
    assert (result(game)["winner"], state(game)["rounds"]) == ("north", 1)
    assert len(events(game, "attacked")) == 2


def test_an_episodes_hits_are_not_escaped_by_leaving_at_once():
    turn = (
        "{gm: [{side: south, hits: 50}], orders: {north: {pursue: false}, south: {withdraw: now}}}"
    )
    game = clash(army(red=RED), army(a=50, b=500), "{}", turn, rules="{hit_on: 20}")
    assert (having(game, "destroyed"), state(game)["outcome"]) == (["a"], "withdrawal")


def test_an_encircled_army_may_leave_by_house_rule():
    south = army("{trapped: true}", blue=BLUE)
    game = clash(army(red=RED), south, LEAVES, rules="{trapped_withdraws: true}")
    assert result(game)["winner"] == "north"


def test_an_army_that_is_beaten_loses_though_the_enemy_meant_to_leave():
    turn = "{orders: {south: {withdraw: true}}, dice: {north.attack: [1], south.attack: [20]}}"
    game = clash(army(red=1), army(blue=1), turn)
    assert (result(game)["winner"], state(game)["outcome"]) == ("south", "annihilation")


def test_annihilation_ends_the_battle_with_no_morale_rolls():
    turn = "dice: {north.attack: [20, 1, 1], south.attack: [20]}"
    game = clash(army(a=1, b=2), army(blue=1), turn)
    assert (events(game, "morale"), events(game, "pursued")) == ([], [])


CLASSES = ["ЛТ", "ЛК", "СК", "ИК", "ЛП", "СП", "ИП"]
HUNTERS = army(**{f"u{n}": {"br": 9, "class": kind} for n, kind in enumerate(CLASSES)})
RIDERS = {"br": 50, "class": "ЛК"}


@pytest.mark.parametrize(
    ("south", "rounds", "rules", "needs"),
    [
        (army(blue=BLUE), 1, {}, [7, 7, 10, 10, 10, 14, 14]),
        (
            army(blue=BLUE),
            1,
            {"pursuit_bonus_if_never_mounted": False},
            [11, 11, 14, 14, 14, 18, 18],
        ),
        (army(blue=RIDERS), 1, {}, [11, 11, 14, 14]),
        (army(blue={"br": 50, "class": "flyer"}), 1, {"pursuit": {"flyer": 5}}, [5, 11, 14, 14]),
        (army("{stance: evasive}", blue=RIDERS), 2, {}, [13, 13, 16, 16]),
        (
            army("{stance: evasive}", blue=RIDERS),
            2,
            {"pursuit_modifiers": {"evasive_per_round": -4}},
            [19, 19, 20, 20],
        ),
    ],
)
def test_who_pursues_and_what_each_needs(south, rounds, rules, needs):
    turns = ["orders: {north: {commit: [u0]}}"] * (rounds - 1) + [LEAVES]
    game = clash(HUNTERS, south, *turns, rules={"hit_on": 20, **rules})
    assert [event["needs"] for event in events(game, "pursued")] == [needs]


def test_cavalry_that_is_retreating_covers_nobody_and_can_be_caught():
    turn = """
    orders: {south: {withdraw: true}}
    dice: {north.attack: [20], south.attack: [1, 1, 1, 1, 1, 1], horse.morale: [3, 3],
      foot.morale: [6, 5], red.pursuit: [14]}
    """
    south = army(a=1, horse={"br": 3, "class": "СК"}, foot=2)
    game = clash(army(red=1), south, turn, rules="{pursuit_bonus_if_never_mounted: false}")
    assert having(game, "destroyed") == ["a", "horse"]


def test_a_withdrawal_may_go_unpursued_by_house_rule():
    game = clash(HUNTERS, army(blue=BLUE), LEAVES, rules="{pursue_withdrawal: false}")
    assert events(game, "pursued") + events(game, "no_pursuit") == []


def test_absent_units_are_no_part_of_the_aftermath():
    turn = LEAVES + "\ndice: {north.attack: [1], south.attack: [1], a.pursuit: [20]}"
    north, south = army("{aware: false}", a=1, b=1), army("{aware: false}", x=1, y=RIDERS)
    game = clash(north, south, turn)
    assert events(game, "pursued")[0]["pursuers"] == ["a"]
    assert (having(game, "destroyed"), state(game)["sides"]["north"]["spoils"]) == (["x"], 720)


def fate_of(unit, status, *, wins, side="{}", rules="{}"):
    """The battle in which north's `unit` is lost, and that unit's casualties."""
    game = clash(army(side, u={"br": 1, **unit}, red=RED), army(blue=BLUE), rules=rules)
    game.edit({"units.u.status": status}, "test")
    game.submit("south" if wins else "north", {"withdraw": True})
    game.submit("north" if wins else "south", {"pursue": False})
    game.turn()
    figures = state(game)["units"]["u"]
    return game, tuple(figures[k] for k in ("dead", "returning", "captured", "deserted", "men"))


@pytest.mark.parametrize(
    ("unit", "status", "wins", "keys", "fate"),
    [
        ({}, "routed", False, {}, (30, 0, 15, 15, 60)),
        ({"men": 50}, "routed", True, {}, (13, 6, 0, 7, 24)),
        ({"men": 1}, "routed", False, {}, (1, 0, 0, 0, 0)),
        ({}, "routed", False, {"rules": "{routed_losses: destroyed}"}, (60, 0, 60, 0, 0)),
        ({"undead": True}, "destroyed", True, {}, (120, 0, 0, 0, 0)),
        ({"undead": True}, "routed", False, {}, (60, 0, 0, 0, 60)),
        ({}, "destroyed", True, {"rules": "{dead_share: 0.75}"}, (90, 30, 0, 0, 0)),
        ({}, "routed", True, {"side": "{dead_share: 0.25}"}, (15, 22, 0, 23, 60)),
        (
            {"men": 100, "dead_share": 0.07},
            "destroyed",
            False,
            {"side": "{dead_share: 1}"},
            (7, 0, 93, 0, 0),
        ),
    ],
)
def test_the_dead_and_the_wounded(unit, status, wins, keys, fate):
    assert fate_of(unit, status, wins=wins, **keys)[1] == fate


def test_ransom_and_wages_follow_the_house_rules():
    game, _ = fate_of({}, "destroyed", wins=False, rules="{ransom: 3, wage_per_br: 100}")
    (spoils,) = events(game, "spoils", "public")
    assert (spoils["spoils"], spoils["prisoners"], spoils["ransom"]) == (100, 60, 180)


def test_the_survivors_fight_the_next_battle():
    keys = """
    {general: oleg, leaders: {oleg: {unit: big, skills: {tactics: 2}}, igor: {unit: foot}},
     divisions: {one: {commander: igor, units: [foot, bones]}, two: [big]}}
    """
    north = army(keys, foot="heavy_infantry", bones={"br": 1, "undead": True}, big=RED)
    game = clash(north, army(blue=1), "{gm: [{side: north, hits: 3}, {side: south, hits: 1}]}")
    left = game.position.system.survivors(game.position.state)
    assert list(left["sides"]) == ["north"]
    left["sides"]["south"] = army(fresh=1)
    after = state(play({"rules": "clash", **left}))
    figures = {id_: (u["men"], u["br"], u["wage"]) for id_, u in after["units"].items()}
    assert figures == {"foot": (60, 1, 720), "big": (120, 50, 36000), "fresh": (120, 1, 720)}
    assert after["units"]["foot"]["record"]["hp"] == 3
    assert list(after["leaders"]) == ["oleg"]
    assert after["leaders"]["oleg"]["sheet"]["skills"] == {"tactics": 2}


@pytest.mark.parametrize(
    ("north", "rules", "pursuers"),
    [
        ({"foot": 1}, {}, [["engine", "foot"]]),
        ({"foot": 1}, {"engines_pursue": False}, [["foot"]]),
        ({}, {"engines_pursue": False}, []),
    ],
)
def test_the_whole_army_pursues_unless_a_house_rule_keeps_its_engines_back(north, rules, pursuers):
    turn = {"orders": {"south": {"withdraw": True}}, "dice": {"south.attack": [MISS] * 9}}
    game = clash(army(engine="siege_catapult", **north), army(blue=9), turn, rules=rules)
    assert state(game)["winner"] == "north"
    assert [event["pursuers"] for event in events(game, "pursued")] == pursuers
