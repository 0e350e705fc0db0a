"""The four moves, the ground, and what stops a unit."""

import pytest

from tests.systems.field.battles import FAR, Fight, fault, turn

FOOT = "a: light_infantry 2,2 s"
HORSE = "a: heavy_cavalry 2,2 s"
SPEARS = "a: heavy_infantry 2,2 s"


def order(text):
    return turn(f"[{{unit: a, {text}}}]")


@pytest.mark.parametrize(
    ("unit", "text", "keys", "at", "facing"),
    [
        (FOOT, "move: march, to: [2, 0]", {}, [2, 0], "n"),
        (FOOT, "move: march, path: [[3, 2], [3, 3]], face: nw", {}, [3, 3], "nw"),
        (FOOT, "move: march, face: ne", {}, [2, 2], "ne"),
        (FOOT, "face: ne", {"rules": "hold_turns: true"}, [2, 2], "ne"),
        (FOOT, "move: march, to: [2, 3]", {"terrain": "{rough: [[2, 3]]}"}, [2, 3], "s"),
        (FOOT, "move: run, to: [2, 5], face: n", {}, [2, 5], "n"),
        (FOOT, "move: run, to: [6, 4]", {}, [6, 4], "se"),
        (FOOT, "move: run, to: [4, 4]", {"grid": "square", "rules": "run_turn: 0"}, [4, 4], None),
        (FOOT, "move: charge, to: [2, 8]", {"terrain": "{hill: [[2, 5]]}"}, [2, 8], "s"),
        (
            f"{FOOT} class: flyer",
            "move: charge, to: [2, 8]",
            {"terrain": "{water: [[2, 3]], woods: [[2, 4]], fort: [[2, 8]]}"},
            [2, 8],
            "s",
        ),
        (f"{SPEARS} formation: square", "move: run, to: [2, 4], formation: line", {}, [2, 4], "s"),
    ],
)
def test_where_a_move_ends(unit, text, keys, at, facing):
    fight = Fight(unit, FAR, order(text), **keys)
    assert fight["a"]["at"] == at
    assert facing in (None, fight["a"]["facing"])
    assert fight["a"]["disordered"] == ("charge" in text)


@pytest.mark.parametrize(
    ("unit", "text", "keys", "why"),
    [
        (FOOT, "to: [2, 3]", {}, "hold-moves"),
        (FOOT, "face: n", {}, "hold-turns"),
        (FOOT, "move: march, face: e", {}, "facing"),
        (FOOT, "move: march, to: [2, 5]", {}, "no-way"),
        (FOOT, "move: march, to: [2, -1]", {}, "off-map"),
        (FOOT, "move: march, path: [[2, 4]]", {}, "gap"),
        (FOOT, "move: march, to: [2, 3], path: [[2, 3]]", {}, "one-of"),
        (FOOT, "move: march, to: [2, 3]", {"terrain": "{water: [[2, 3]]}"}, "impassable"),
        (HORSE, "move: march, to: [2, 3]", {"terrain": "{fort: [[2, 3]]}"}, "impassable"),
        (FOOT, "move: march, path: [[2, 3], [2, 4]]", {"terrain": "{woods: [[2, 3]]}"}, "too-far"),
        (
            FOOT,
            "move: march, to: [3, 3]",
            {"grid": "square", "terrain": "{rough: [[3, 3]]}"},
            "no-way",
        ),
        (FOOT, "move: run", {}, "where"),
        # Three steps round the water and two turns make 5.
        (FOOT, "move: run, to: [2, 4]", {"terrain": "{water: [[2, 3]]}"}, "no-way"),
        (FOOT, "move: run, to: [2, 6], face: n", {}, "too-far"),
        (FOOT, "move: run, to: [6, 4]", {"rules": "run_first_turn: 1"}, "no-way"),
        (FOOT, "move: run, to: [2, 4], attack: any", {}, "after-run"),
        (FOOT, "move: run, to: [2, 4], stance: defend", {}, "after-run"),
        (FOOT, "move: charge, to: [2, 1]", {}, "charge-line"),
        (FOOT, "move: charge, to: [2, 4], face: se", {}, "charge-line"),
        (FOOT, "move: charge, towards: any", {}, "charge-line"),
        (FOOT, "move: charge, to: [2, 9]", {}, "too-far"),
        (FOOT, "move: charge, to: [2, 3]", {"rules": "charge_minimum: 2"}, "charge-short"),
        (FOOT, "move: charge, to: [2, 5]", {"terrain": "{rough: [[2, 4]]}"}, "charge-ground"),
        (FOOT, "move: charge, to: [2, 4], shoot: any", {}, "after-charge"),
        (HORSE, "move: charge, to: [2, 4], formation: wedge", {}, "charge-formation"),
        (FOOT, "formation: testudo", {}, "formation-class"),
        (f"{SPEARS} formation: shield_wall", "move: run, to: [2, 3]", {}, "formation-pace"),
        (SPEARS, "move: march, to: [2, 3], formation: square", {}, "formation-pace"),
        (SPEARS, "shoot: any", {}, "unarmed"),
        (f"{FOOT} ammo: 0", "shoot: any", {}, "no-ammo"),
        ("a: horse_archers 2,2 s", "move: march, shoot: any", {}, "shoots-standing"),
        (FOOT, "attack: any, stance: ready", {}, "one-of"),
        (FOOT, "attack: a", {}, "unknown-enemy"),
        (FOOT, "move: wait, stance: ready", {}, "waits"),
        (FOOT, "move: march, to: [2, 3], repeat: true", {}, "repeat"),
        (FOOT, "check: oratory", {}, "stray-key"),
    ],
)
def test_illegal_orders(unit, text, keys, why):
    assert fault(unit, FAR, order(text), **keys) == why


def test_a_move_stops_before_a_friend_and_the_player_is_warned():
    fight = Fight([FOOT, "b: militia 2,5 s"], FAR)
    warnings = fight.game.submit("north", [{"unit": "a", "move": "run", "to": [2, 6]}])
    assert [warning.message.key for warning in warnings] == ["field-warning-blocked"]
    fight.game.turn()
    assert fight["a"]["at"] == [2, 4]
    assert fight.all("activated", "stopped") == [True]


@pytest.mark.parametrize(("facing", "end"), [("nw", [2, 3]), ("sw", [2, 3]), ("se", [2, 6])])
def test_only_a_house_rule_stops_a_move_in_an_enemys_front(facing, end):
    battle = FOOT, f"e: militia 3,3 {facing}", order("move: run, to: [2, 6]")
    # From 3,3 the cell 2,3 lies north-west and 2,4 south-west.
    assert Fight(*battle, rules="front_stops: true")["a"]["at"] == end
    assert Fight(*battle)["a"]["at"] == [2, 6]


@pytest.mark.parametrize(
    ("text", "end", "blocked"),
    [
        ("move: run, to: [2, 5]", [2, 5], False),
        ("move: march, to: [2, 4]", [2, 2], True),
        ("move: charge, to: [2, 8]", [2, 5], False),
        ("move: run, towards: e", [2, 5], False),
    ],
)
def test_a_house_rule_lets_a_unit_through_friends_but_never_enemies(text, end, blocked):
    units = [FOOT, "b: militia 2,3 s", "c: militia 2,4 s"]
    fight = Fight(units, "e: militia 2,6 n", rules="pass_friends: true")
    assert bool(fight.game.submit("north", order(text)["orders"]["north"])) == blocked
    fight.game.turn()
    assert fight["a"]["at"] == end


def test_of_equal_ways_a_unit_takes_the_clear_one():
    for friend in ("2,3", "3,2"):
        fight = Fight([FOOT, f"b: militia {friend} s"], FAR, order("move: march, to: [3, 3]"))
        assert fight["a"]["at"] == [3, 3]


def test_only_a_house_rule_keeps_a_unit_from_running_out_of_an_enemys_front():
    enemy, run, pins = "e: militia 2,3 n", order("move: run, to: [2, 0]"), "front_pins: true"
    assert Fight(FOOT, enemy, run)["a"]["at"] == [2, 0]
    assert fault(FOOT, enemy, run, rules=pins) == "engaged"
    assert Fight(FOOT, enemy, order("move: march, to: [2, 0]"), rules=pins)["a"]["at"] == [2, 0]


def test_a_charge_lapses_if_the_enemy_has_pinned_the_unit_first():
    orders = turn("[{unit: a, move: march, to: [2, 4]}]", "[{unit: e, move: charge, to: [2, 3]}]")
    fight = Fight(FOOT, "e: militia 2,5 n", orders, rules="front_pins: true")
    assert (fight.lapses, fight["e"]["disordered"]) == ({"e": "engaged"}, False)


def test_towards_follows_an_enemy_who_has_moved_and_faces_him():
    orders = turn(
        "[{unit: a, move: march, to: [4, 2]}]",
        "[{unit: e, move: march, towards: a, attack: a}]",
        "e.attack: [20, 1]",
    )
    fight = Fight(FOOT, "e: militia 4,5 s", orders)
    assert (fight["e"]["at"], fight["e"]["facing"], fight["a"]["hp"]) == ([4, 3], "n", 5)


def test_towards_with_a_volley_stops_in_range():
    orders = order("move: march, towards: any, shoot: any")
    fight = Fight("a: slingers 2,2 s", "e: militia 2,7 n", orders)
    assert (fight["a"]["at"], fight["a"]["ammo"]) == ([2, 3], 9)


def test_towards_goes_round_a_river():
    river = "{water: [[0, 3], [1, 3], [2, 3], [3, 3]]}"
    orders = order("move: march, towards: any")
    fight = Fight(FOOT, "e: militia 2,4 s", orders, grid="square", terrain=river)
    assert fight["a"]["at"] == [4, 2]


def test_an_order_repeats_until_its_target_is_gone():
    first = turn("[{unit: a, move: march, towards: e, repeat: true}]")
    second = turn(gm="[{unit: e, damage: 6}]")
    fight = Fight(FOOT, ["e: militia 2,10 s", FAR], first, second, turn(), rules="morale: false")
    assert (fight["a"]["at"], fight.lapses) == ([2, 6], {})


def test_an_order_lapses_if_its_goal_falls_first():
    moves = "[{unit: b, attack: e}, {unit: a, move: march, towards: e}]"
    orders = turn(moves, dice="b.attack: [20, 20]")
    fight = Fight([FOOT, "b: militia 2,9 s"], ["e: militia 2,10 s damage: 5", FAR], orders)
    assert (fight["a"]["at"], fight.lapses) == ([2, 2], {"a": "goal_gone"})


@pytest.mark.parametrize(
    "typed",
    [
        "{a: {move: march, to: [2, 3]}}",
        "{unit: a, move: march, to: [2, 3]}",
        "[{Unit: a, Move: March, to: [2, 3]}, {word: raven}]",
    ],
)
def test_the_forms_of_a_hand_in(typed):
    assert Fight(FOOT, FAR, turn(typed))["a"]["at"] == [2, 3]


@pytest.mark.parametrize("typed", ["[{move: march, to: [2, 3]}]", "[[a]]"])
def test_a_hand_in_that_names_nobody(typed):
    assert fault(FOOT, FAR, turn(typed)) == "orders-shape"


def test_a_waiting_unit_keeps_its_stance_and_a_holding_one_loses_it():
    units = [f"{FOOT} stance: defend", "b: militia 4,2 s stance: defend"]
    fight = Fight(units, FAR, turn("{a: wait, b: hold}"))
    assert (fight["a"]["stance"], fight["b"]["stance"]) == ("defend", None)


def test_a_path_may_begin_where_the_unit_stands():
    fight = Fight("a: militia 2,2 s", FAR, turn("[{unit: a, move: march, path: [[2, 2], [2, 3]]}]"))
    assert fight.all("activated", "path") == [[[2, 2], [2, 3]]]


def test_a_volley_repeats_until_the_ammunition_runs_out():
    first = turn("[{unit: a, shoot: Any, repeat: true}]")
    fight = Fight("a: bowmen 2,2 s ammo: 2", "e: heavy_infantry 2,5 n hp: 50", first, {}, {})
    assert (fight.all("attacked", "turn"), fight.lapses) == ([1, 2], {})


@pytest.mark.parametrize("name", ["null", "[a, far]"])
def test_an_order_names_one_unit(name):
    assert fault("a: militia 2,2 s", FAR, turn(f"[{{unit: {name}}}]")) == "orders-shape"


def test_a_weapon_with_no_attacks_is_no_weapon():
    unit = "a: militia 2,2 s melee: {attacks: 0}"
    assert fault(unit, FAR, turn("[{unit: a, attack: any}]")) == "unarmed"
