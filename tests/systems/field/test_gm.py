"""Scenarios, the GM's entries and edits, and views."""

import pytest

from tests.support import data, refused, report, result
from tests.systems.field.battles import FAR, Fight, fault, scenario, turn
from voevoda.referee.game import Game
from voevoda.referee.turn_seeds import SeedSource

LEVY = "a: militia 2,2 s"
LED = [LEVY, "b: bowmen 3,2 s", "{general: oleg, leaders: {oleg: {unit: a}, ivan: {unit: b}}}"]


@pytest.mark.parametrize(
    ("north", "keys", "why"),
    [
        ("a: militia 12,0 s", {}, "outside"),
        ("a: militia 11,11 s", {}, "occupied"),
        ("a: militia 2,2 se", {"grid": "square"}, "facing"),
        (LEVY, {"terrain": "{water: [[2, 2]]}"}, "impassable"),
        (LEVY, {"terrain": "{hill: [[0, 12]]}"}, "outside"),
        (LEVY, {"terrain": "{hill: [[0, 0]], woods: [[0, 0]]}"}, "two-terrains"),
        (f"{LEVY} damage: 6", {}, "damage"),
        (f"{LEVY} formation: wedge", {}, "formation-class"),
        (f"{LEVY} ranged: 2 мушкеты 12+", {}, "needs-range"),
        (f"{LEVY} type: null, hp: 6", {}, "needs-move"),
        (f"{LEVY} type: null, move: 1/2/3", {}, "needs-hp"),
        ("any: militia 2,2 s", {}, "fault-id-reserved"),
        ("Any: militia 2,2 s", {}, "fault-id-reserved"),
        ("far: militia 2,2 s", {}, "fault-id-taken"),
    ],
)
def test_a_bad_scenario(north, keys, why):
    assert fault(north, FAR, **keys) == why


@pytest.mark.parametrize(
    ("attack", "reach", "ammo"),
    [("2 Длинные ЛУКИ 11+", 7, 10), ("2 мушкеты 12+ (дальность 5)", 5, 10), ("1 пращи 11+", 4, 10)],
)
def test_a_weapon_gives_its_range_and_ammunition(attack, reach, ammo):
    unit = Fight(f"{LEVY} ranged: {attack}", FAR)["a"]
    assert (unit["ranged"]["range"], unit["ammo"]) == (reach, ammo)


def test_an_army_too_large_for_its_scale_is_warned_of():
    _, warnings = Game.start(scenario(f"{LEVY} men: 3001", FAR), SeedSource(1))
    assert [warning.message.key for warning in warnings] == ["field-warning-scale"]


def test_a_gm_adds_terrain_and_a_formation():
    rules = "terrain: {bog: {cost: 2, armour: -3}}, formations: {mob: {attack: 2}}"
    orders = turn("[{unit: a, formation: mob, attack: e}]", dice="a.attack: [6, 5]")
    fight = Fight(LEVY, "e: militia 2,3 n", orders, rules=rules, terrain="{bog: [[2, 3]]}")
    assert fight["e"]["hp"] == 5


def test_an_episode_waits_in_secret_for_the_players_stage():
    fight = Fight(LEVY, FAR)
    fight.game.enter(data("[{unit: a, damage: 2, morale: 1, why: Ambushed.}]"))
    assert fight["a"]["hp"] == 6
    assert "Ambushed" in report(fight.game)
    assert "Ambushed" not in report(fight.game, "north")
    fight.game.submit("north", {"a": "hold"})
    fight.game.turn()
    assert (fight["a"]["hp"], fight["a"]["morale"], fight["a"]["disordered"]) == (4, -1, True)
    assert "Ambushed" in report(fight.game, "public")


def test_an_episode_can_act_at_once_and_a_leader_can_return():
    fight = Fight(LED, FAR)
    fight.game.enter(
        data("[{unit: a, damage: 1, now: true}, {leader: ivan, status: out, now: true}]")
    )
    assert (fight["a"]["hp"], fight["ivan"]["status"]) == (5, "out")
    fight.game.enter({"leader": "ivan", "status": "active", "now": True})
    assert fight["ivan"]["status"] == "active"


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("{unit: a}", "empty-episode"),
        ("{unit: oleg, damage: 1}", "fault-unknown-id"),
        ("{leader: a, status: out}", "fault-unknown-id"),
        ("{effect: Rain, target: a, figure: grit, by: 1}", "fault-unknown-figure"),
        ("{bring_in: c, side: north, unit: {type: militia, at: [2, 2], facing: s}}", "occupied"),
        ("{bring_in: c, side: north, unit: {unit: far}}", "fault-unknown-id"),
    ],
)
def test_a_bad_entry(entry, why):
    assert fault(LED, FAR, turn(gm=f"[{entry}]")) == why


def test_reinforcements_join_a_division_and_raise_the_break_point():
    army = [LEVY, "b: militia 3,2 s", "c: militia 4,2 s", "{divisions: {van: [a, b, c]}}"]
    fight = Fight(army, FAR)
    unit = {"type": "militia", "at": [0, 0], "facing": "s"}
    entry = {"bring_in": "d", "side": "north", "unit": unit}
    assert refused(fight.game.enter, entry) == ["army-fault-no-division"]
    fight.game.enter(entry | {"unit": unit | {"division": "van"}})
    fight.game.enter({"bring_in": "oleg", "side": "north", "unit": {"unit": "d", "wit": 8}})
    north = fight.state["sides"]["north"]
    assert (north["break_point"], north["divisions"]["van"]["units"]) == (2, ["a", "b", "c", "d"])
    assert fight["oleg"]["leadership"] == 8


def test_a_unit_taken_out_is_no_loss():
    fight = Fight(LED, FAR, turn(gm="[{take_out: a}]"))
    assert (fight["a"]["status"], fight["oleg"]["status"]) == ("withdrawn", "out")
    assert (fight.state["sides"]["north"]["lost"], fight.all("morale_rolled")) == (0, [])


def test_a_modifier_is_lifted_whole():
    mud = turn(gm="[{effect: Mud, target: a, figure: move, by: -3, turns: 2}]")
    assert fault(LEVY, FAR, mud, turn("[{unit: a, move: march, to: [2, 3]}]")) == "no-way"
    assert Fight(LEVY, FAR, mud, turn())["a"]["move"] == [2, 4, 6]


def test_a_change_of_post_is_an_edit():
    fight = Fight(LED, FAR)
    fight.game.edit({"sides.north.general": "ivan"}, "Oleg is ill")
    fight.game.submit("north", {"a": "hold"})
    fight.game.turn()
    assert (fight["oleg"]["spent"], fight["ivan"]["spent"]) == (0, 1)


def test_an_edit_to_no_hp_destroys_the_unit_and_its_leader():
    fight = Fight(LED, FAR)
    fight.game.edit({"units.b.hp": 0}, "Drowned")
    assert (fight["b"]["status"], fight["b"]["at"], fight["ivan"]["status"]) == (
        "destroyed",
        None,
        "out",
    )


@pytest.mark.parametrize(
    ("path", "value", "key"),
    [
        ("units.a.hp", 7, "fault-want-at-most"),
        ("units.a.max_hp", 0, "fault-want-at-least"),
        ("units.a.at", None, "field-fault-needs-place"),
        ("units.a.formation", "mob", "fault-unknown-value"),
        ("units.a.side", "west", "fault-unknown-side"),
        ("leaders.oleg.unit", "far", "army-fault-unknown-unit"),
        ("leaders.oleg.figures", {}, "fault-missing"),
        ("sides.north.general", "batu", "army-fault-unknown-leader"),
        ("sheets", {}, "fault-missing"),
        ("units.a.melee.attacks", 0, "fault-want-at-least"),
        ("map.width", 5, "field-fault-outside"),
    ],
)
def test_an_impossible_edit(path, value, key):
    assert key in refused(Fight(LED, FAR).game.edit, {path: value}, "Why not")


def test_what_the_enemy_sees_of_a_unit_and_a_leader():
    fight = Fight([f"{LEVY} damage: 1, stance: ready", *LED[1:]], FAR)
    seen = result(fight.game, "south")["state"]
    assert seen["leaders"]["oleg"] == {
        "name": "oleg",
        "side": "north",
        "unit": "a",
        "status": "active",
    }
    assert seen["units"]["a"] == data(
        "{name: a, side: north, type: militia, troops: '', class: irregular_foot, status: active,"
        " at: [2, 2], facing: s, formation: line, stance: null, disordered: false, mood: steady,"
        " full_men: 120, men: 100, melee_weapon: spear, ranged_weapon: thrown}"
    )
    assert result(fight.game, "north")["state"]["units"]["a"]["stance"] == "ready"


@pytest.mark.parametrize("values", [{"status": "destroyed"}, {"status": "routed", "hp": 0}])
def test_a_unit_is_destroyed_exactly_when_it_has_no_hp(values):
    fight = Fight(LED, FAR)
    fight.game.edit({f"units.b.{key}": value for key, value in values.items()}, "Drowned")
    assert [fight["b"][key] for key in ("status", "hp", "dead")] == ["destroyed", 0, 60]


@pytest.mark.parametrize("values", [{"side": "north"}, {"status": "routed", "at": None}])
def test_an_edit_that_leaves_an_army_no_units_ends_the_battle(values):
    fight = Fight(LED, FAR)
    fight.game.edit({f"units.far.{key}": value for key, value in values.items()}, "Bribed")
    assert result(fight.game)["winner"] == "north"


def test_a_declared_result_is_the_battles_own():
    fight = Fight(LED, FAR)
    fight.game.enter({"result": "south"})
    assert fight.game.position.state.outcome.winners == ("south",)


def test_a_change_of_scale_keeps_stated_men_as_edited():
    fight = Fight([f"{LEVY} men: 50", "b: bowmen 3,2 s"], FAR)
    fight.game.edit({"units.a.full_men": 70}, "Stragglers")
    fight.game.enter({"scale": "platoon"})
    assert (fight["a"]["men"], fight["b"]["men"]) == (70, 30)


def test_a_fallen_leader_cannot_be_taken_out_unharmed():
    fight = Fight(LED, FAR, turn(gm="[{leader: ivan, status: out}]"))
    assert refused(fight.game.enter, {"take_out": "ivan"}) == ["field-fault-gone"]


def test_only_the_gm_is_told_of_an_episode_that_came_too_late():
    fight = Fight(LED, FAR, turn(gm="[{unit: b, damage: 6}, {unit: b, morale: 1}]"))
    assert fight.lapses == {"b": "episode"}
    assert fight.all("lapsed", viewer="north") == []


def test_a_slowed_units_line_has_no_speed_below_zero():
    fight = Fight(LEVY, FAR, turn(gm="[{effect: Mud, target: a, figure: move, by: -3}]"))
    assert "Move 0/1/3" in report(fight.game)
