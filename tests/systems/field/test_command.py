"""Initiative, tactics points, control zones and divisions."""

import pytest

from tests.support import report
from tests.systems.field.battles import FAR, Fight, fault, turn


def led(sheet="", id_="oleg", unit="hq"):
    return f"{{general: {id_}, leaders: {{{id_}: {{unit: {unit}, {sheet}}}}}}}"


def rank(prefix, count, row=0):
    return [f"{prefix}{n}: militia {n},{row} s" for n in range(count)]


HQ = "hq: heavy_infantry 0,0 s"


def host(oleg="", ivan="", row=1):
    """Each leader stands with his division's first unit, and has a zone of 2."""
    return [
        *rank("a", 3),
        *rank("b", 3, row),
        f"{{general: oleg, leaders: {{oleg: {{unit: a0, {oleg}}}, ivan: {{unit: b0, {ivan}}}}}}}",
        "{divisions: {left: [a0, a1, a2], right: {commander: ivan, units: [b0, b1, b2]}}}",
    ]


@pytest.mark.parametrize(
    ("sheet", "dice", "first", "by"),
    [
        ("", "north.initiative: [7, 7, 1, 1]", "north", "check"),
        ("", "north.initiative: [6, 6, 6, 6]", "south", "check"),
        ("intelligence: 5", "north.initiative: [7, 1, 1, 1, 1]", "north", "intelligence"),
        ("", "north.initiative: [7, 1, 1, 1], initiative.coin: [2]", "south", "coin"),
        ("skills: {strategy: 10}", "north.initiative: [1, 1, 1, 1, 1, 1, 1]", "north", "check"),
    ],
)
def test_initiative(sheet, dice, first, by):
    orders = turn(dice=f"south.initiative: [10, 1, 1, 1], {dice}")
    fight = Fight([HQ, led(sheet)], [FAR, led(id_="batu", unit="far")], orders)
    assert [(event["first"], event["by"]) for event in fight.all("initiative")] == [(first, by)]


@pytest.mark.parametrize(
    ("ivan", "faces", "sequence"),
    [
        ("", [7, 7, 1, 1], ["b2", "b1", "a1"]),
        ("", [7, 1, 1, 1], ["a1", "b2", "b1"]),
        ("wit: 5", [7, 1, 1, 1, 1], ["b2", "b1", "a1"]),
    ],
)
def test_leaders_act_by_their_tactics_and_units_as_written(ivan, faces, sequence):
    dice = f"oleg.tactics: [7, 1, 1, 1], ivan.tactics: {faces}"
    fight = Fight(host(ivan=ivan), FAR, turn("[{unit: b2}, {unit: a1}, {unit: b1}]", dice=dice))
    assert fight.all("activated", "unit") == sequence
    assert (fight["oleg"]["spent"], fight["ivan"]["spent"]) == (3, 2)


def test_a_general_pays_only_for_divisions_with_orders():
    fight = Fight(host(), FAR, turn("{b1: hold, a1: wait}"))
    assert fight.all("division_activated", "division") == ["right"]
    assert fight.all("division_activated", viewer="south") == []


@pytest.mark.parametrize(
    ("sheet", "keys", "control", "spent"),
    [
        ("", {}, 2, 2),
        ("control_bonus: 1", {}, 3, 1),
        ("", {"terrain": "{hill: [[0, 0]]}"}, 3, 1),
        ("", {"terrain": "{hill: [[0, 0]]}", "rules": "height_control: 0"}, 2, 2),
        ("", {"rules": "costs: {outside_zone: 3}"}, 2, 4),
    ],
)
def test_the_control_zone(sheet, keys, control, spent):
    fight = Fight([HQ, "a: militia 0,3 s", led(sheet)], FAR, turn("[{unit: a}]"), **keys)
    assert (fight["oleg"]["control"], fight["oleg"]["spent"]) == (control, spent)


@pytest.mark.parametrize(
    ("rule", "oleg", "ivan", "spent"),
    [
        ("payer", "", "", 1),
        ("both", "", "", 2),
        ("payer", "control_bonus: 2", "perception: 2", 2),
        ("either", "control_bonus: 2", "perception: 2", 1),
    ],
)
def test_whose_zone_counts(rule, oleg, ivan, spent):
    army = host(oleg, ivan, row=3)
    # b2 stands 2 from ivan and 4 from oleg.
    fight = Fight(army, FAR, turn("[{unit: b2}]"), rules=f"control_from: {rule}")
    assert fight["ivan"]["spent"] == spent


def test_an_army_with_no_general_pays_as_if_outside_the_zone():
    units = [*rank("a", 2), "b: militia 11,0 s officer: true"]
    assert Fight(units, FAR, turn("{a0: hold, b: hold}")).lapses == {}
    assert fault(units, FAR, turn("{a0: hold, a1: hold, b: hold}")) == "points-leaderless"


def test_orders_beyond_a_leaders_points_or_reach_are_refused():
    assert fault(host("charisma: 2"), FAR, turn("{a1: hold, b1: hold}")) == "points"
    assert fault([HQ, "a: militia 0,5 s", led()], FAR, turn("{a: hold}")) == "out-of-reach"


def test_the_cost_is_counted_again_when_the_unit_acts():
    # The volley disorders `a`, so its order costs 3 and leaves too little for `b`.
    orders = turn("[{unit: bows, shoot: a}]", "{a: hold, b: hold}", "bows.attack: [20, 1]")
    fight = Fight("bows: bowmen 2,2 s", ["a: militia 2,6 n", "b: militia 4,6 n"], orders)
    assert (fight.lapses, fight["a"]["disordered"]) == ({"b": "no_points"}, False)


def test_a_unit_that_its_leader_leaves_behind_acts_alone():
    units = ["hq: heavy_infantry 0,1 s", "a: militia 0,5 s officer: true", led()]
    fight = Fight(units, FAR, turn("[{unit: hq, move: march, to: [0, 0]}, {unit: a}]"))
    assert (fight.lapses, fight["a"]["stance"]) == ({"a": "out_of_reach"}, "defend")


@pytest.mark.parametrize(
    ("keys", "enemy", "shots", "stance"),
    [
        ("", "0,6", [False], None),
        ("officer: true", "0,6", [False], None),
        ("", "0,8", [], None),
        ("officer: true", "0,8", [True], None),
        ("officer: true", "0,11", [], "defend"),
    ],
)
def test_what_a_unit_does_beyond_the_reach_of_orders(keys, enemy, shots, stance):
    fight = Fight([HQ, f"a: bowmen 0,5 s {keys}", led()], f"e: militia {enemy} n", turn())
    assert (fight.all("attacked", "shot"), fight["a"]["stance"]) == (shots, stance)
    assert fight["oleg"]["spent"] == 0
    assert [fight.all("activated", "alone", side) for side in ("north", "south")] == [
        [True],
        [False],
    ]


def test_beyond_the_reach_of_orders_a_unit_obeys_the_leader_with_it_for_free():
    # a2 is 8 cells from oleg, whose zone is 2. He pays neither for it nor for its division.
    army = [*host()[:2], "a2: militia 8,0 s", *host()[3:]]
    army[6] = "{general: oleg, leaders: {oleg: {unit: a0}, ivan: {unit: b0}, petr: {unit: a2}}}"
    orders = turn("{a2: {move: march, to: [8, 2], attack: any}}")
    fight = Fight(army, FAR, orders)
    assert (fight["a2"]["at"], fight["oleg"]["spent"]) == ([8, 2], 0)
    assert fight.lapses == {"a2": "no_target"}
    told = report(fight.game, "north", whole=False)
    assert "obeys the leader" in told and "beyond orders" not in told
    assert fault(army, FAR, orders, rules="lone_officers: false") == "out-of-reach"


def test_a_fallen_commanders_orders_lapse_and_then_the_general_pays():
    south = ["e: heavy_cavalry 0,2 n", "{general: batu, leaders: {batu: {unit: e}}}"]
    army = host()
    army[3] += " damage: 5"
    dice = "north.initiative: [1, 1, 1, 1], south.initiative: [7, 1, 1, 1], e.attack: [20, 1, 1]"
    fight = Fight(army, south, turn("{b1: hold}", "[{unit: e, attack: b0}]", dice))
    assert (fight["ivan"]["status"], fight.lapses) == ("out", {"b1": "payer_out"})
    fight.game.submit("north", {"b1": "hold"})
    fight.game.turn()
    assert fight["oleg"]["spent"] == 2
    assert fight.rolls.count("oleg.tactics") == 1


def test_standing_orders_never_take_the_points_of_fresh_ones():
    first = turn("{a0: {stance: defend, repeat: true}}")
    fight = Fight(rank("a", 3), FAR, first, turn("{a1: hold, a2: hold}"))
    assert fight.lapses == {"a0": "no_points"}


def test_a_standing_order_lapses_if_its_division_is_not_activated():
    first = turn("{b1: {stance: defend, repeat: true}}")
    fall, rules = turn(gm="[{leader: oleg, status: out}]"), "leaderless_points: 0, morale: false"
    assert Fight(host(), FAR, first, fall, turn(), rules=rules).lapses == {"b1": "division_idle"}


@pytest.mark.parametrize(
    ("army", "why"),
    [
        (rank("a", 9), "needs-divisions"),
        (
            [*rank("a", 9), "{divisions: {all: [a0, a1, a2, a3, a4, a5, a6, a7, a8]}}"],
            "division-size",
        ),
        ([*rank("a", 5), "{divisions: {x: [a0, a1, a2], y: [a3, a4]}}"], "division-size"),
        ([*rank("a", 4), "{divisions: {x: [a0, a1, a2]}}"], "army-fault-no-division"),
        (host("charisma: 1"), "many-divisions"),
        (
            [
                *rank("a", 3),
                "{general: oleg, leaders: {oleg: {unit: a0}, ivan: {unit: a1}}}",
                "{divisions: {x: {commander: ivan, units: [a0, a1, a2]}}}",
            ],
            "generals-own",
        ),
        ([HQ, "{leaders: {oleg: {wit: 5}}}"], "leader-unit"),
        ([HQ, "{general: oleg}"], "army-fault-unknown-leader"),
    ],
)
def test_a_broken_chain_of_command(army, why):
    assert fault(army, FAR) == why


def deed(text, dice="", times=1, rules=""):
    orders = turn(f"[{{leader: oleg, {text}}}]", dice=dice)
    units = [HQ, "a: militia 0,2 s", "b: militia 0,3 s", led()]
    return Fight(units, FAR, *[orders] * times, rules=rules)


def test_a_speech_needs_three_successes_and_lifts_a_unit_once():
    speech = "check: oratory, target: a"
    assert deed(speech, "oleg.check: [7, 7, 6, 6, 6, 6]")["a"]["morale"] == -2
    assert deed(speech, "oleg.check: [7, 7, 7, 6, 6, 6]", times=2)["a"]["morale"] == -1
    assert deed("check: oratory", "oleg.check: [7, 7, 7, 6, 6, 6]")["hq"]["morale"] == 1


@pytest.mark.parametrize("skill", ["athletics", "climbing"])
def test_a_climb_widens_the_zone_once(skill):
    assert deed(f"check: {skill}", "oleg.check: [7, 7, 7, 1]", times=2)["oleg"]["control"] == 3


def test_a_leader_joins_only_a_unit_in_his_zone():
    assert deed("join: a")["oleg"]["unit"] == "a"
    assert deed("join: b").lapses == {"oleg": "outside_zone"}
    assert deed("join: b", rules="deeds_in_zone: false")["oleg"]["unit"] == "b"


def test_a_house_rule_lets_deeds_add_up():
    twice = {"times": 2, "rules": "deeds_once: false"}
    assert deed("check: oratory", "oleg.check: [7, 7, 7, 1, 1, 1]", **twice)["hq"]["morale"] == 2
    assert deed("check: climbing", "oleg.check: [7, 7, 7, 1]", **twice)["oleg"]["control"] == 4


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("join: far", "unknown-friend"),
        ("check: athletics, target: hq", "needless-target"),
        ("check: oratory, join: hq", "one-of"),
        ("check: cooking", "fault-unknown-value"),
        ("attack: far", "stray-key"),
    ],
)
def test_illegal_deeds(text, why):
    assert fault([HQ, led()], FAR, turn(f"[{{leader: oleg, {text}}}]")) == why
