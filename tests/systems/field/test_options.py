"""Each rule that the rulebook lacks can be switched off."""

import pytest

from tests.support import report
from tests.systems.field.battles import FAR, Fight, turn

BOWS = "a: bowmen 2,2 s"
# Two more hits leave it at 3 of 6 hp; its shock is then 2d6 + its morale - 2.
SHAKY = "e: heavy_infantry 2,5 n armour: 0, damage: 1, move: 2/4/6"
RETREAT = "a.attack: [20, 20], e.shock: [3, 4]"


def volley(dice, south="[]"):
    return turn("[{unit: a, shoot: e}]", south, dice)


def both_ways(rule, *battle, **keys):
    """The target of the volley by default, and under the house rule."""
    return [Fight(*battle, rules=rules, **keys)["e"] for rules in ("", rule)]


@pytest.mark.parametrize(("armour", "face", "left"), [(10, 20, [5, 6]), (-10, 1, [6, 5])])
def test_natural_rolls(armour, face, left):
    # The bow needs 11 + 10 = 21, or 11 - 10 = 1.
    enemy = f"e: militia 2,5 n armour: {armour}"
    battle = "a: bowmen 2,2 s ranged: 1 bow 11+", enemy, volley(f"a.attack: [{face}]")
    assert [unit["hp"] for unit in both_ways("natural_rolls: false", *battle)] == left
    assert "always" in report(Fight(*battle).game)
    assert "always" not in report(Fight(*battle, rules="natural_rolls: false").game)


def test_damage_disorders():
    units = both_ways("damage_disorders: false", BOWS, SHAKY, volley("a.attack: [20, 1]"))
    assert [unit["disordered"] for unit in units] == [True, False]


@pytest.mark.parametrize(
    ("share", "faces", "rolls"), [(0.5, [20, 1], 0), (0.7, [20, 1], 1), (0, [20, 20], 0)]
)
def test_shock_share(share, faces, rolls):
    fight = Fight(BOWS, SHAKY, volley(f"a.attack: {faces}"), rules=f"shock_share: {share}")
    assert fight.rolls.count("e.shock") == rolls


def test_general_shakes():
    battle = BOWS, [FAR, "{general: g, leaders: {g: {unit: far}}}"]
    fall = turn(gm="[{leader: g, status: out}]")
    assert "far.morale" in Fight(*battle, fall).rolls
    assert "far.morale" not in Fight(*battle, fall, rules="general_shakes: false").rolls


@pytest.mark.parametrize(("rule", "disordered"), [("true", True), ("false", False)])
def test_retreat_disorders(rule, disordered):
    rules = f"damage_disorders: false, retreat_disorders: {rule}"
    assert Fight(BOWS, SHAKY, volley(RETREAT), rules=rules)["e"]["disordered"] == disordered


def test_retreat_breaks_ranks():
    enemy = f"{SHAKY}, formation: shield_wall, stance: defend"
    units = both_ways("retreat_breaks_ranks: false", BOWS, enemy, volley(RETREAT))
    ranks = [(unit["formation"], unit["stance"]) for unit in units]
    assert ranks == [("line", None), ("shield_wall", "defend")]


def test_retreat_halts():
    orders = volley(RETREAT, "[{unit: e, shoot: a}]")
    units = both_ways("retreat_halts: false", BOWS, f"{SHAKY}, ranged: 2 bow 11+", orders)
    assert [(unit["at"], unit["ammo"]) for unit in units] == [([2, 7], 10), ([2, 7], 9)]


def test_edge_routs():
    units = both_ways("edge_routs: false", BOWS, SHAKY, volley(RETREAT), height=7)
    assert [(unit["status"], unit["at"]) for unit in units] == [
        ("routed", None),
        ("active", [2, 6]),
    ]


def test_inspiration_reforms():
    orders = volley("a.attack: [20, 20], e.shock: [6, 6]")
    units = both_ways("inspiration_reforms: false", BOWS, f"{SHAKY}, morale: 2", orders)
    assert [(u["mood"], u["disordered"]) for u in units] == [
        ("inspired", False),
        ("inspired", True),
    ]


def test_brace_damage():
    orders = turn(south="[{unit: e, move: charge, to: [2, 3]}]", dice="a.attack: [20, 1]")
    battle = "a: heavy_infantry 2,2 s stance: ready", "e: heavy_cavalry 2,8 n", orders
    assert [unit["hp"] for unit in both_ways("brace_damage: false", *battle)] == [6, 7]
