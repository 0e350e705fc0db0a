"""What one battle hands on always starts the next."""

import pytest

from tests.support import play, result
from tests.systems.field.battles import FAR, Fight, turn

LEVY = "a: militia 2,2 s"
LED = [LEVY, "b: bowmen 3,2 s", "{general: oleg, leaders: {oleg: {unit: a}, ivan: {unit: b}}}"]
NEWCOMER = "{bring_in: c, side: north, unit: {type: militia, at: [2, 2], facing: s, %s}}"


def next_battle(fight):
    position = fight.game.position
    return result(play({"rules": "field", **position.system.survivors(position.state)}))["state"]


def division_sizes(state):
    return [len(group["units"]) for group in state["sides"]["north"]["divisions"].values()]


def row_of(count):
    return [f"u{n}: militia {n},0 s fearless: true" for n in range(count)]


def test_survivors_keep_their_losses_and_the_routed_come_back():
    harm = turn(gm="[{unit: a, damage: 3}, {unit: b, damage: 6}]", dice="a.shock: [1, 1]")
    fight = Fight([*LED, "c: militia 0,0 s fearless: true"], FAR, harm)
    after = next_battle(fight)
    assert {id_: unit["hp"] for id_, unit in after["units"].items()} == {"a": 3, "c": 6, "far": 6}
    assert (list(after["leaders"]), after["sides"]["north"]["general"]) == (["oleg"], "oleg")


def test_a_leader_who_fled_with_his_unit_can_still_fall_in_an_episode():
    harm = turn(gm="[{unit: b, damage: 3}, {leader: ivan, status: out}]", dice="b.shock: [1, 1]")
    assert list(next_battle(Fight(LED, FAR, harm))["leaders"]) == ["oleg"]


def test_edited_figures_are_handed_on_but_not_a_battles_morale():
    fight = Fight(LED, FAR, turn(gm="[{unit: a, morale: 2}]"))
    values = {"max_hp": 20, "hp": 10, "armour": 5, "move": [1, 2, 3], "melee.attacks": 4}
    values |= {"ranged": None, "name": "Veterans"}
    fight.game.edit({f"units.a.{key}": value for key, value in values.items()}, "Rearmed")
    unit = next_battle(fight)["units"]["a"]
    assert {**unit, "melee.attacks": unit["melee"]["attacks"]}.items() >= values.items()
    assert unit["morale"] == -2


def test_hp_worked_out_at_one_scale_holds_at_another():
    fight = Fight(f"{LEVY} men: 120, hd: 1, damage: 3", FAR, turn(gm="[{scale: battalion}]"))
    unit = next_battle(fight)["units"]["a"]
    assert (unit["hp"], unit["max_hp"], unit["men"]) == (5, 8, 75)


def test_a_unit_that_arrived_on_anothers_first_cell_stands_beside_it():
    march = turn("[{unit: a, move: march, to: [2, 4]}]")
    units = next_battle(Fight(LEVY, FAR, march, turn(gm=f"[{NEWCOMER % ''}]")))["units"]
    assert (units["a"]["at"], units["c"]["at"]) == ([2, 2], [1, 1])


def test_divisions_that_have_shrunk_too_far_are_regrouped():
    divisions = "{divisions: {x: [u0, u1, u2], y: [u3, u4, u5, u6, u7, u8, u9, u10]}}"
    fight = Fight([*row_of(11), divisions], FAR, turn(gm="[{unit: u0, damage: 6}]"))
    assert division_sizes(next_battle(fight)) == [5, 5]


@pytest.mark.parametrize(
    ("keys", "division"),
    [("{}", ""), ("{divisions: {x: [u0, u1, u2, u3, u4, u5, u6, u7]}}", "division: x")],
)
def test_an_army_that_has_outgrown_its_divisions_gets_more(keys, division):
    relief = turn(gm=f"[{{take_out: u0}}, {NEWCOMER % division}]")
    assert division_sizes(next_battle(Fight([*row_of(8), keys], FAR, relief))) == [4, 5]
