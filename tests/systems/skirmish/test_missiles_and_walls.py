import pytest

from tests.support import play, result
from tests.systems.skirmish.battles import BLUE, CALM, FAR, RED, Fight, army, unit

BOW = "missile: 4, range: 4"
STILL = "bows: {{move: {}, attack: blue}}"


def shoots(at, target, *screens, more="{}", rules="{}", bow=BOW):
    """How a shot from the spot goes: its style, or why it failed."""
    north = army(unit("bows", at, extra=bow + ", mobility: 4"), *screens)
    fight = Fight(north, unit("blue", target, "n"), STILL.format(list(at)), more=more, rules=rules)
    return fight.blows[0][1] if fight.blows else fight.failures[0][1]


def wall(kind, at, side="south", extra=""):
    return f"{{walls: {{wall: {{kind: {kind}, at: {list(at)}, side: {side}, {extra}}}}}}}"


@pytest.mark.parametrize(
    ("terrain", "style"),
    [
        ("forest", "out_of_reach"),
        ("hill", "out_of_reach"),
        ("rock", "out_of_reach"),
        ("water", "shot"),
    ],
)
def test_terrain_between(terrain, style):
    assert shoots((2, 0), (2, 3), more=f"{{map: {{terrain: {{{terrain}: [[2, 1]]}}}}}}") == style


def test_the_shooters_and_the_targets_own_hexes_do_not_block():
    assert shoots((2, 0), (2, 3), more="{map: {terrain: {forest: [[2, 0], [2, 3]]}}}") == "shot"


def test_along_an_edge_both_hexes_must_block():
    above, below = unit("above", (3, 1)), unit("below", (3, 2))
    assert shoots((2, 2), (4, 2), above) == "shot"
    assert shoots((2, 2), (4, 2), above, below) == "out_of_reach"
    assert shoots((2, 2), (4, 2), above, below, bow=BOW + ", arcing: 2") == "arcing"


def test_the_invisible_screen_nobody():
    assert shoots((2, 0), (2, 3), "shade: {class: assassin, at: [2, 1], facing: s}") == "shot"


def test_a_high_wall_blocks_and_a_low_one_does_not():
    assert shoots((2, 0), (2, 3), more=wall("log_wall", (2, 1))) == "out_of_reach"
    assert shoots((2, 0), (2, 3), more=wall("barricade", (2, 1))) == "shot"


def test_from_a_high_wall_one_shoots_over_units():
    assert (
        shoots((2, 0), (2, 3), unit("screen", (2, 1)), more=wall("log_wall", (2, 0), "north"))
        == "shot"
    )


@pytest.mark.parametrize(("allowed", "style"), [("false", "melee"), ("true", "shot")])
def test_wall_point_blank(allowed, style):
    more, rules = wall("log_wall", (2, 2), "north"), f"{{wall_point_blank: {allowed}}}"
    assert shoots((2, 2), (2, 3), more=more, rules=rules) == style


@pytest.mark.parametrize(("allowed", "shots"), [("true", 1), ("false", 0)])
def test_engaged_can_shoot(allowed, shots):
    south = army(BLUE, unit("near", (3, 0), "nw"))
    fight = Fight(
        unit("bows", (2, 0), extra=BOW),
        south,
        STILL.format([2, 0]),
        rules=f"{{engaged_can_shoot: {allowed}}}",
    )
    assert len(fight.blows) == shots


@pytest.mark.parametrize(("counts", "morale"), [("false", 3), ("true", 2)])
def test_missile_arcs(counts, morale):
    fight = Fight(
        unit("bows", (2, 0), extra=BOW),
        unit("blue", (2, 3), "se"),
        "bows: {attack: blue}",
        rules=f"{{missile_arcs: {counts}}}",
    )
    assert (fight["blue"]["morale"], len(fight.blows)) == (morale, 1)


def test_a_shooter_seeks_a_hex_to_shoot_from_unless_told_to_close():
    bows = unit("bows", (2, 0), extra="missile: 4, range: 2, mobility: 4")
    assert Fight(bows, BLUE, "bows: {attack: blue}").blows[0][1] == "shot"
    assert Fight(bows, BLUE, "bows: {attack: blue, melee: true}").blows[0][1] == "melee"


@pytest.mark.parametrize(("cap", "shooters"), [(1, ["a", "engine"]), (2, ["a", "b", "engine"])])
def test_shooters_per_hex_leaves_machines_out(cap, shooters):
    north = army(
        unit("a", (2, 0), extra=BOW),
        unit("b", (4, 2), "sw", BOW),
        unit("c", (0, 2), "se", BOW),
        unit("engine", (2, 6), "n", BOW + ", traits: [machine]"),
    )
    turn = ", ".join(f"{id_}: {{attack: blue}}" for id_ in ("a", "b", "c", "engine"))
    fight = Fight(
        north, unit("blue", (2, 3), "n", "hp: 99"), turn, rules=f"{{shooters_per_hex: {cap}}}"
    )
    assert [blow[0] for blow in fight.blows] == shooters
    assert ("c", "too_many_shooters") in fight.failures


def test_the_cap_counts_units_and_not_their_shots():
    quick = BOW + ", mobility: 4"
    north = army(unit("a", (2, 0), extra=quick), unit("b", (4, 2), "sw", quick))
    turn, rules = "a: {attack: blue}, b: {attack: blue}", "{attacks_per_round: 2}"
    fight = Fight(north, unit("blue", (2, 3), "n", "hp: 99"), turn, rules=rules)
    assert [blow[0] for blow in fight.blows] == ["a", "a", "b", "b"]


@pytest.mark.parametrize(("first", "shooters"), [(False, ["a", "blue"]), (True, ["a"])])
def test_first_strike_shots(first, shooters):
    a = unit("a", (2, 0), extra=BOW + ", traits: [first_strike]")
    blue, turn = unit("blue", (2, 3), "n", BOW + ", hp: 1"), "a: {attack: blue}, blue: {attack: a}"
    fight = Fight(a, blue, turn, rules=f"{{first_strike_shots: {first}}}")
    assert [blow[:2] for blow in fight.blows] == [(id_, "shot") for id_ in shooters]


def test_walls_need_not_let_shots_over_units():
    more, rules = wall("log_wall", (2, 0), "north"), "{walls_shoot_over_units: false}"
    assert shoots((2, 0), (2, 3), unit("screen", (2, 1)), more=more, rules=rules) == "out_of_reach"


def test_loopholes_can_stop_machines_too():
    keys = {"more": wall("stone_wall", (2, 3)), "rules": "{machines_pierce_loopholes: false}"}
    assert shoots((2, 0), (2, 3), bow=BOW + ", traits: [machine]", **keys) == "behind_walls"


def test_climb_cost():
    turn, more = "red: {path: [[2, 3], [2, 4]]}", wall("barricade", (2, 3))
    assert Fight(RED, FAR, turn, more=more, rules="{climb_cost: 1}")["red"]["at"] == [2, 4]


@pytest.mark.parametrize(("rules", "damage"), [("{}", 6), ("{walls_stop_charges: true}", 3)])
def test_a_charge_at_a_barricade(rules, damage):
    """3 + 6 against 2 + 2 + 2 is 3, and the charge doubles it."""
    rider = unit("red", (2, 0), extra="mobility: 4, charge: 2")
    turn = "red: {attack: blue} | red.attack: 6, blue.defence: 2"
    turn += ", red.charge: 6, blue.brace: 1" * (rules == "{}")
    fight = Fight(rider, BLUE, turn, more=wall("barricade", (2, 3)), rules=rules)
    assert fight.blows[0] == ("red", "melee", damage)


def test_only_a_machine_shoots_through_loopholes():
    more = wall("stone_wall", (2, 3))
    assert shoots((2, 0), (2, 3), more=more) == "behind_walls"
    assert shoots((2, 0), (2, 3), more=more, bow=BOW + ", traits: [machine]") == "shot"
    assert (
        shoots((2, 0), (2, 3), more=wall("stone_wall", (2, 3), extra="loopholes: false")) == "shot"
    )


def test_melee_passes_down_from_a_high_wall_and_no_blow_comes_back():
    turn = "red: {attack: blue} | red.attack: 4, blue.defence: 2"
    fight = Fight(RED, BLUE, turn, more=wall("gate", (2, 2), "north"))
    assert fight.blows == [("red", "melee", 3)]


def test_without_melee_from_walls():
    more, rules = wall("gate", (2, 2), "north"), "{melee_from_walls: false}"
    fight = Fight(RED, unit("blue", (2, 3), "se"), "red: {attack: blue}", more=more, rules=rules)
    assert (fight.rolls, fight["blue"]["morale"], fight.failures) == (
        [],
        3,
        [("red", "behind_walls")],
    )


@pytest.mark.parametrize(
    ("kind", "side", "row"),
    [("gate", "north", 4), ("barricade", "south", 3), ("gate", "south", 2)],
)
def test_entering_a_wall(kind, side, row):
    fight = Fight(RED, FAR, "red: {path: [[2, 3], [2, 4]]}", more=wall(kind, (2, 3), side))
    assert fight["red"]["at"] == [2, row]


def test_an_enemys_wall_gives_nothing():
    fight = Fight(RED, BLUE, "red: {attack: blue}", more=wall("barricade", (2, 3), "north"))
    assert fight.events("blow")[0]["defence"] == [["defence", 2]]


@pytest.mark.parametrize(("at", "broken"), [(-1, False), (0, True)])
def test_walls_break_at(at, broken):
    ram, turn = (
        unit("ram", (2, 2), extra="breach: 5"),
        "ram: {attack: wall} | ram.attack: 5, wall.defence: 2",
    )
    fight = Fight(ram, BLUE, turn, more=wall("gate", (2, 3)), rules=f"{{walls_break_at: {at}}}")
    assert fight.figures("wall", "hp broken") == [0, broken]
    assert (fight["blue"]["hp"], len(fight.blows)) == (20, 1)


def test_a_catapult_batters_from_afar():
    catapult = "engine: {template: catapult, at: [2, 0], facing: s}"
    turn = "engine: {attack: wall} | engine.attack: 6, wall.defence: 1"
    assert Fight(catapult, FAR, turn, more=wall("fortress", (2, 5)), rules=CALM)["wall"]["hp"] == 16


@pytest.mark.parametrize(
    ("side", "rules", "loss"),
    [
        ("siege_turns: 5", "{}", 5),
        ("siege_turns: 5, technologies: [storehouse]", "{}", 3),
        ("siege_turns: 5, technologies: [storehouse]", "{storehouse_turns: 9}", 0),
        ("siege_turns: 5, technologies: [supply]", "{}", 2),
        ("siege_turns: 7, technologies: [supply]", "{supply_divisor: 3}", 2),
        ("siege_turns: 5, technologies: [storehouse, supply]", "{}", 1),
    ],
)
def test_siege(side, rules, loss):
    blue = unit("blue", (2, 3), extra="missile: 6, range: 3, arcing: 5")
    fight = Fight(RED, blue, rules=rules, more=f"{{sides: {{south: {{{side}}}}}}}")
    assert fight.figures("blue", "attack defence hp max_hp") == [f - loss for f in (3, 2, 20, 20)]
    assert fight.figures("blue", "missile arcing") == [6, 5]


def test_siege_weakens_missile():
    blue = unit("blue", (2, 3), extra="missile: 6, range: 3, arcing: 5, siege_turns: 2")
    fight = Fight(RED, blue, rules="{siege_weakens_missile: true}")
    assert fight.figures("blue", "missile arcing") == [4, 3]


def test_a_unit_brought_in_suffers_only_its_own_turns_of_siege():
    fight = Fight(RED, BLUE, more="{sides: {south: {siege_turns: 5, technologies: [supply]}}}")
    for id_, keys in (("relief", {"at": [5, 5]}), ("sally", {"at": [6, 6], "siege_turns": 2})):
        sheet = {"template": "knights", "facing": "n", **keys}
        fight.game.enter({"bring_in": id_, "side": "south", "unit": sheet})
    assert [fight.figures(id_, "attack hp") for id_ in ("relief", "sally")] == [[4, 4], [3, 3]]
    position = fight.game.position
    second = play({"rules": "skirmish", **position.system.survivors(position.state)})
    units = result(second)["state"]["units"]
    assert [units[id_]["hp"] for id_ in ("relief", "sally", "blue")] == [4, 3, 18]


def test_a_siege_kills_a_hero_at_zero():
    south = army(BLUE, "sage: {class: scholar, at: [5, 5], facing: n}")
    assert Fight(RED, south, more="{sides: {south: {siege_turns: 4}}}")["sage"]["status"] == "dead"
