"""Fire, Morale, calls for support and victory."""

import pytest

from tests.support import play, refused, result
from tests.systems.front.battles import ONES, fight, figures, rolled, scenario, told, turn, unit
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.turn.support import mishap_chance

ALONE, NEAR = {"a": unit(0)}, {"b": unit(1)}
FIVES = [5, 5, 5, 5]
A_FIRST = {"a.initiative": [10], "b.initiative": [1]}


def test_simultaneous_fire_lets_the_broken_reply():
    north, south = {"a": unit(0, strength=5)}, {"b": unit(1, strength=5)}
    script = turn({**A_FIRST, "a.damage.b": FIVES, "b.damage.a": FIVES})
    assert result(fight(north, south, script))["winner"] == "north"
    game = fight(north, south, script, rules={"simultaneous_fire": True})
    assert (result(game)["over"], result(game)["winner"]) == (True, None)
    assert told(game, "ended", "cause") == ["nobody_left"]


def test_split_fire_divides_the_damage():
    script = turn({"a.damage.b": [5, 5, 5, 6], "a.damage.c": FIVES, "b.damage.a": ONES,
                   "c.damage.a": ONES})  # fmt: skip
    game = fight(ALONE, {"b": unit(1), "c": unit(-1)}, script, rules={"split_fire": True})
    assert figures(game, "b.strength", "c.strength") == [92, 92]


def test_house_rules_change_contact_and_the_dice():
    game = fight(ALONE, {"b": unit(2)}, turn(), rules={"contact": 2, "dice": {"damage": 2}})
    assert rolled(game)["a.damage.b"] == 2


@pytest.mark.parametrize(("turns", "strength"), [(3, 70), (1, 90)])
def test_surprise_wears_off(turns, strength):
    script = turn({"a.damage.b": ONES, "b.damage.a": ONES, "b.morale_loss": [1]})
    south = {"b": unit(1, surprised=True)}
    game = fight(ALONE, south, *[script] * 4, rules={"surprise_turns": turns})
    assert figures(game, "b.strength") == strength


@pytest.mark.parametrize(
    ("shooter", "loss"), [({}, 4), ({"anti_air": True}, 9), ({"type": "aircraft"}, 13)]
)
def test_aircraft_take_half_from_the_ground(shooter, loss):
    script = turn({**A_FIRST, "a.damage.b": [5, 5, 5, 6], "b.damage.a": ONES})
    game = fight({"a": unit(0, **shooter)}, {"b": unit(1, type="aircraft")}, script)
    assert figures(game, "b.strength") == 100 - loss


@pytest.mark.parametrize(
    ("kind", "order", "power"),
    [("artillery", "artillery_strike", 6), ("aircraft", "air_strike", 8)],
)
def test_a_strike_halves_cover_and_ignores_other_far_targets(kind, order, power):
    south = {"b": unit(2, cover=11), "c": unit(-2), "d": unit(0, 1)}
    script = turn({"a.damage.b": FIVES, "d.damage.a": ONES}, a={"order": order, "target": "b"})
    game = fight({"a": unit(0, type=kind)}, south, script)
    assert figures(game, "b.strength") == 100 - (20 + power - 8 - 5)
    assert {name for name in rolled(game) if "a.damage" in name} == {"a.damage.b", "a.damage.d"}


@pytest.mark.parametrize(
    ("rules", "fires"), [({}, False), ({"spotter_range": 3}, True),
                         ({"spotter_range": 3, "auto_barrage": False}, False)],
)  # fmt: skip
def test_a_barrage_needs_a_spotter_and_its_option(rules, fires):
    game = fight({"a": unit(0, type="artillery")}, {"b": unit(3)}, turn(), rules=rules)
    assert ("a.damage.b" in rolled(game)) == fires


def test_a_strike_lapses_when_its_target_drives_out_of_range():
    north = {"a": unit(0, type="artillery", weight="light"), "c": unit(6, 2)}
    script = turn({"a.initiative": [1], "b.initiative": [10]},
                  a={"order": "artillery_strike", "target": "b"},
                  south={"b": {"order": "move", "to": [6, 0]}})  # fmt: skip
    assert told(fight(north, {"b": unit(5)}, script), "lapsed", "why") == ["out_of_range"]


def shaken_by(morale_dice, *, base=40, tests=(), **more):
    """One hit of 10 Strength for each Morale die, on a unit with that base Morale."""
    north = {"a": unit(0, power=10 * len(morale_dice) + 4)}
    dice = {**A_FIRST, "a.damage.b": ONES, "b.morale_loss": morale_dice, "b.morale_test": tests}
    return fight(north, {"b": unit(1, morale=base)}, turn(dice), **more)


def test_no_test_above_half_and_none_at_zero():
    game = shaken_by([10, 9])
    assert (figures(game, "b.status", "b.penalty"), told(game, "tested", "unit")) == (
        ["active", 0],
        [],
    )
    game = shaken_by([10, 10, 10, 10])
    assert (figures(game, "b.status", "b.morale"), told(game, "tested", "unit")) == (
        ["routed", 0],
        [],
    )


@pytest.mark.parametrize(
    ("tests", "status"), [([35, 35], "active"), ([35, 36], "routed"), ([36], "routed")]
)
def test_one_loss_may_bring_both_tests(tests, status):
    game = shaken_by([10, 10, 10], tests=tests)
    assert (figures(game, "b.status"), rolled(game)["b.morale_test"]) == (status, len(tests))


def test_the_morale_test_without_the_penalty():
    game = shaken_by([10, 10], tests=[40], rules={"morale_test_penalty": False})
    assert figures(game, "b.status", "b.penalty") == ["active", 5]


def test_each_threshold_is_tested_once():
    game = shaken_by([10, 10], tests=[1])
    game.supply_faces({"a.damage.b": ONES, "b.morale_loss": (4, 5)})
    game.turn()
    assert (figures(game, "b.morale"), "b.morale_test" in rolled(game)) == (11, False)


def test_an_officer_who_fails_gives_no_bonus():
    officers = {"olga": {"unit": "b", "command": 5}}  # 5 − 5 can't pass
    game = shaken_by([10, 10], tests=[36], officers=officers)
    assert told(game, "tested", "passed") == [False, False]


def support(mission="attack", command=1, tactics=1, dice=None, *, later=(), guns="hold", **rules):
    """`a`, rated 40, needs 30 and 20. `scouts` are nearest the target, and `c` is 1 km from it."""
    north = {"a": unit(0), "scouts": unit(3.5), "guns": unit(-5, type="artillery", power=7)}
    south = {"b": unit(5, cover=6), "c": unit(6)}
    faces = {"a.support_command": [command], "a.support_tactics": [tactics], **(dice or {})}
    faces = {"guns.initiative": [10], "a.initiative": [1], **faces}
    call = {"support": {"from": "guns", "target": "b", "mission": mission}}
    script = turn(faces, a=call, guns=guns)
    return fight(north, south, script, *later, rules={"auto_barrage": False, **rules})


@pytest.mark.parametrize(
    ("mission", "tactics", "faces", "figure", "left"),
    [
        ("attack", 20, [6, 6], "strength", 100 - (12 + 7 + 3 - 8 - 6)),
        ("attack", 21, [6, 6], "strength", 100 - (12 + 7 - 8 - 6)),
        ("cover", 20, [2], "cover", 1),
        ("cover", 21, [9], "cover", 0),
        ("morale", 20, [1, 2, 3], "morale", 71),
    ],
)
def test_missions_with_and_without_exact_coordinates(mission, tactics, faces, figure, left):
    game = support(mission, 30, tactics, {"guns.support": faces})
    assert figures(game, f"b.{figure}") == left
    assert rolled(game)["guns.support"] == len(faces)


def test_a_mission_may_also_attack():
    game = support("cover", 31, 1, {"guns.support": [4, 6, 6]}, support_adds_attack=True)
    assert figures(game, "b.cover", "b.strength") == [2, 100 - (12 + 7 - 8 - 2)]


@pytest.mark.parametrize(
    ("mishap", "command", "tactics", "aim", "victim"),
    [
        ("either", 69, 59, "rough", "b"),
        ("either", 70, 1, "friendly", "scouts"),
        ("either", 1, 60, "friendly", "scouts"),
        ("either", 95, 95, "friendly", "scouts"),
        ("either", 1, 96, "strayed", "c"),
        ("both", 70, 59, "rough", "b"),
        ("both", 70, 60, "friendly", "scouts"),
        ("tactics", 70, 59, "rough", "b"),
        ("tactics", 1, 60, "friendly", "scouts"),
    ],
)
def test_where_the_salvo_falls(mishap, command, tactics, aim, victim):
    game = support("attack", command, tactics, support_mishap=mishap)
    assert (told(game, "called", "aim"), told(game, "hit", "target")) == ([aim], [victim])


@pytest.mark.parametrize(
    ("mishap", "chance"), [("either", 1 - 0.69 * 0.59), ("both", 0.31 * 0.41), ("tactics", 0.41)]
)
def test_the_risk_that_choices_show(mishap, chance):
    position = fight(ALONE, NEAR, rules={"support_mishap": mishap}).position
    assert mishap_chance(Board(position.system.rules, position.state), "a") == pytest.approx(chance)


def test_a_battery_on_the_move_gives_one_die():
    game = support(guns={"order": "move", "to": [-4, 0]})
    assert rolled(game)["guns.support"] == 1


def test_a_house_rule_limits_a_batterys_calls_in_a_round():
    again = {"a": {"support": {"from": "guns", "target": "b"}}}
    assert support().submit("north", again) == []
    spent = support(support_per_round=1)
    assert refused(spent.submit, "north", again) == ["front-fault-battery-spent"]
    assert support(later=[turn(), turn()], support_per_round=1).submit("north", again) == []
    assert support(support_per_round=2).submit("north", again) == []


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ({"spotter_range": 1}, "no_spotter"),
        ({"guns": {"order": "forced_march", "to": [-99, 0]}, "dice": {"guns.test": [1]},
          "types": {"artillery": {"range": [5, 10, 40]}}}, "out_of_range"),
        ({"guns": "withdraw", "dice": {"guns.test": [1]}}, "battery_out"),
    ],
)  # fmt: skip
def test_a_call_lapses_unrolled_and_uncounted(more, why):
    game = support(**more)
    assert (told(game, "lapsed", "why"), figures(game, "guns.calls_answered")) == ([why], 0)
    assert "a.support_command" not in rolled(game)


def test_a_round_is_three_turns_and_time_runs_out():
    game = fight(ALONE, {"b": unit(9)}, *[turn()] * 4, max_turns=4)
    assert told(game, "began", "round") == [1, 1, 1, 2]
    assert (result(game)["over"], result(game)["winner"]) == (True, None)


def goal(x, **more):
    return {"at": [x, 0], **more}


@pytest.mark.parametrize(
    ("north", "objectives", "over", "winner"),
    [
        (unit(0), {"x": goal(1)}, True, "north"),
        (unit(0), {"x": goal(0), "y": goal(50)}, False, None),
        (unit(0), {"x": goal(0, side="south")}, False, None),
        (unit(0), {"x": goal(0, radius=9)}, False, None),
        (unit(0, type="aircraft"), {"x": goal(0)}, False, None),
        (unit(0), {"x": goal(0, side="north"), "y": goal(9, side="south")}, True, None),
    ],
)
def test_objectives_as_the_round_ends(north, objectives, over, winner):
    more = {"objectives": objectives, "rules": {"turns_per_round": 2}}
    assert result(fight({"a": north}, {"b": unit(9)}, turn(), **more))["over"] is False
    played = result(fight({"a": north}, {"b": unit(9)}, turn(), turn(), **more))
    assert (played["over"], played["winner"]) == (over, winner)


def test_every_other_side_is_an_enemy():
    typed = scenario(ALONE, NEAR, turn())
    typed["sides"]["west"] = {"units": {"c": unit(0.5)}}
    assert len(told(play(typed), "hit", "target")) == 6
