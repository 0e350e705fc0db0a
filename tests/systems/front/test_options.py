"""Orders from the rear, and the options for what the rulebook leaves open."""

import pytest

from tests.support import play, refused, report, result
from tests.systems.front.battles import ONES, fight, figures, rolled, told, turn, unit
from tests.systems.front.test_views import bot_orders, offered
from voevoda.core.viewers import side_viewer
from voevoda.language.translator import Translator
from voevoda.referee.script import play_to_end

ALONE, NEAR, FAR = {"a": unit(0)}, {"b": unit(1)}, {"b": unit(50)}
GUNS, JETS = unit(-9, type="artillery"), {"a": unit(0, type="aircraft")}
A_FIRST = {"a.initiative": [10], "b.initiative": [1]}
FIVES = [5, 5, 5, 5]


def ivan(**skills):
    return {"ivan": {"unit": "a", **skills}}


def test_from_the_rear_only_the_order_is_tested_on_the_rating():
    order = {"order": "dig_in", "from_rear": True, "seize": True,
             "support": {"from": "guns", "target": "b"}}  # fmt: skip
    north, officers = {"a": unit(0), "guns": GUNS}, ivan(command=90, tactics=90)
    game = fight(north, {"b": unit(2, morale=900)}, turn(a=order), officers=officers)
    tests = zip(*(told(game, "tested", key) for key in ("unit", "purpose", "terms")), strict=True)
    assert {purpose: terms[0] for id_, purpose, terms in tests if id_ == "a"} == {
        "seize": ["officer", 90],
        "dig_in": ["rating", 40],
        "support_command": ["officer", 90],
        "support_tactics": ["officer", 90],
    }
    assert "a: окапывание; приказ из тыла" in report(game, "public", "ru")


def test_a_broken_unit_may_be_refilled_from_the_rear():
    north = {"a": unit(0, strength=0, max_strength=50), "c": unit(0)}
    script = turn({"a.test": [40], "a.effect": [3, 4]}, a={"order": "recover", "from_rear": True})
    game = fight(north, FAR, script, officers=ivan(command=10), reserves=20)
    assert figures(game, "a.strength") == 7


def test_the_rear_is_offered_and_taken_by_the_bot_where_it_matters():
    game = fight(ALONE, NEAR, officers=ivan(tactics=20))
    assert offered(game, "a", {"order": "dig_in"}) == ("from_rear", [True])
    assert offered(game, "a", {"order": "rally"})[0] == "seize"
    assert bot_orders(ALONE, NEAR, officers=ivan(tactics=20))["a"].from_rear
    assert not bot_orders(ALONE, NEAR, officers=ivan(tactics=60))["a"].from_rear


def test_the_rear_is_offered_with_the_rating_and_its_chance():
    position = fight(ALONE, NEAR, officers=ivan(tactics=20)).position
    view = position.view(side_viewer("north"))
    [rear] = position.system.choices(view, "north", "a", {"order": "dig_in"}).options
    assert Translator("ru")(rear.cost) == "Рейтинг +0, шанс 40%"


@pytest.mark.parametrize(("limit", "calls"), [(None, 2), (1, 1), (0, 0)])
def test_the_bot_calls_as_often_as_it_may(limit, calls):
    north = {"a": unit(0, rating=90), "c": unit(-1, rating=90), "guns": GUNS}
    orders = bot_orders(north, {"b": unit(2)}, rules={"support_per_round": limit})
    assert sum(order.support is not None for order in orders.values()) == calls


def test_a_battle_has_no_last_turn_unless_the_scenario_names_one():
    game = fight(ALONE, FAR, *[turn()] * 25)
    assert (result(game)["turn"], result(game)["over"]) == (25, False)
    assert "Turns played: 25." in report(game)


@pytest.mark.parametrize(
    ("skills", "rules", "status"),
    [({}, {}, "routed"), ({"command": 40}, {}, "active"),
     ({}, {"steady_needs_skill": False}, "active")],
)  # fmt: skip
def test_only_an_officer_with_command_steadies_his_unit(skills, rules, status):
    """Half of 40 Morale is lost, so the test needs 40 − 5, or 45 if steadied."""
    dice = {"b.damage.a": [6, 6, 6, 6], "a.damage.b": ONES, "a.morale_loss": [10, 10],
            "a.morale_command": [1], "a.morale_test": [45]}  # fmt: skip
    game = fight({"a": unit(0, morale=40)}, NEAR, turn(dice), officers=ivan(**skills), rules=rules)
    assert figures(game, "a.status") == status


@pytest.mark.parametrize(
    ("enemy", "goal", "rules", "x"),
    [
        (2, 9, {}, 1),
        (2, 9, {"stop_at_contact": False}, 4),
        (2, 9, {"pinning": False}, 1),
        (1, -9, {}, 0),
        (1, -9, {"stop_at_contact": False}, 0),
        (1, -9, {"pinning": False}, -4),
    ],
)
def test_stopping_and_pinning(enemy, goal, rules, x):
    script = turn(A_FIRST, a={"order": "move", "to": [goal, 0]})
    assert figures(fight(ALONE, {"b": unit(enemy)}, script, rules=rules), "a.at") == [x, 0]


def test_the_share_of_cover_against_a_strike():
    script = turn({"a.damage.b": FIVES}, a={"order": "artillery_strike", "target": "b"})
    north, south = {"a": unit(0, type="artillery")}, {"b": unit(2, cover=10)}
    game = fight(north, south, script, rules={"strike_cover": 100})
    assert figures(game, "b.strength") == 100 - (20 + 6 - 8 - 10)


def test_a_damage_roll_may_lose_every_die():
    rules = {"fewest_dice": 0, "dice": {"moving": 4}}
    script = turn(A_FIRST, a={"order": "move", "to": [9, 0]})
    game = fight({"a": unit(0, power=11)}, {"b": unit(3)}, script, rules=rules)
    assert figures(game, "b.strength") == 100 - (11 - 8)
    assert "Power 11 − armour 8 = 3" in report(game)


def test_aircraft_may_take_whole_damage():
    script = turn({"b.damage.a": FIVES, "a.damage.b": ONES})
    game = fight(JETS, NEAR, script, rules={"aircraft_half_damage": False})
    assert figures(game, "a.strength") == 100 - (20 + 4 - 16)


def test_aircraft_may_take_cover():
    north, script = {"a": unit(0, type="aircraft", cover=3)}, turn({"a.test": [1]}, a="dig_in")
    game = fight(north, FAR, script, rules={"aircraft_take_cover": True})
    assert figures(game, "a.cover") == 10


def test_aircraft_may_hold_objectives():
    more = {"objectives": {"x": {"at": [0, 0]}}, "rules": {"aircraft_hold_objectives": True}}
    assert result(fight(JETS, FAR, *[turn()] * 3, **more))["winner"] == "north"


def test_aircraft_may_be_kept_from_answering_calls():
    north, orders = {**JETS, "c": unit(0)}, {"c": {"support": {"from": "a", "target": "b"}}}
    assert fight(north, NEAR).submit("north", orders) == []
    game = fight(north, NEAR, rules={"air_support": False})
    assert refused(game.submit, "north", orders) == ["front-fault-no-artillery"]


def test_a_lone_unit_may_flank():
    dice = {**A_FIRST, "a.test": [1], "a.damage.b": ONES}
    script = turn(dice, a={"order": "flank", "target": "b"})
    game = fight(ALONE, NEAR, script, rules={"flank_needs_partner": False})
    assert figures(game, "b.strength") == 90


def test_a_unit_may_recover_in_contact():
    script = turn({"a.test": [1], "a.effect": [3, 4], "b.damage.a": ONES}, a="recover")
    north = {"a": unit(0, strength=50, max_strength=100)}
    game = fight(north, NEAR, script, reserves=20, rules={"recover_in_contact": True})
    assert (figures(game, "a.strength"), rolled(game)["a.effect"]) == (57, 2)


def test_bots_give_up_a_stalemate_with_a_warning(monkeypatch):
    monkeypatch.setattr("voevoda.referee.script.MAX_BOT_TURNS", 30)
    tank = {"type": "infantry", "strength": 10, "armour": 60}
    sides = {s: {"units": {f"{s}_tank": tank | {"at": [x, 0]}}} for x, s in enumerate("ab")}
    game = play({"rules": "front", "sides": sides})
    assert [fault.message.key for fault in play_to_end(game)] == ["fault-endless"]
    assert (game.head.turn, game.position.outcome) == (30, None)
