"""Shock, moods, the morale stage and the end of a battle."""

import pytest

from tests.support import result
from tests.systems.field.battles import FAR, Fight, turn

BOWS = "a: bowmen 2,2 s"
# Two more hits leave it at 3 of 6 hp; its shock is then 2d6 + 0 - 2.
SHAKY = "e: heavy_infantry 2,5 n armour: 0, damage: 1, move: 2/4/6"


def volley(shock, south="[]"):
    return turn("[{unit: a, shoot: e}]", south, f"a.attack: [20, 20], e.shock: {shock}")


@pytest.mark.parametrize(
    ("total", "verdict"),
    [(2, "routed"), (3, "retreating"), (5, "retreating"), (6, "wavering"), (8, "wavering"),
     (9, "steady"), (11, "steady"), (12, "inspired")],
)  # fmt: skip
def test_the_bands_of_a_shock_roll(total, verdict):
    fight = Fight(BOWS, [f"{SHAKY}, morale: {total - 5}", FAR], volley([3, 4]))
    assert fight.all("morale_rolled", "verdict")[0] == verdict
    assert fight["e"]["disordered"] == (verdict != "inspired")


def test_every_modifier_of_a_shock_roll():
    leaders = (
        "{general: g, leaders: {g: {unit: far, grit: 5}, x: {unit: e}, y: {unit: e, grit: 3}}}"
    )
    enemy = "e: militia 2,3 s damage: 2, disordered: true"
    orders = turn("[{unit: a, attack: e}]", dice="a.attack: [20, 1], e.shock: [6, 6]")
    near = "far: militia 4,4 n"
    (shock,) = Fight("a: militia 2,2 s", [enemy, near, leaders], orders).all("morale_rolled")
    assert dict(shock["spirit"]) == {"morale": -2, "leader": 3, "general": 2}
    assert dict(shock["terms"]) == {"half_hp": -2, "disordered": -1, "outflanked": -2}
    assert shock["verdict"] == "steady"


@pytest.mark.parametrize(
    ("keys", "rules"), [("fearless: true", ""), ("undead: true", ""), ("", "morale: false")]
)
def test_who_never_rolls(keys, rules):
    orders = turn(gm="[{unit: e, damage: 3}, {unit: far, damage: 6}]")
    fight = Fight(BOWS, [f"{SHAKY}, {keys}", FAR], orders, rules=rules)
    assert (fight.rolls, fight["e"]["hp"]) == (["initiative.coin"], 2)


@pytest.mark.parametrize(
    ("others", "keys", "at"),
    [
        ([], {}, [2, 7]),
        (["f: militia 2,7 n"], {}, [2, 6]),
        ([], {"terrain": "{water: [[2, 6]]}"}, [2, 5]),
        ([], {"terrain": "{woods: [[2, 6]]}"}, [2, 7]),
        ([], {"height": 7}, None),
    ],
)
def test_a_retreat_from_a_volley_goes_straight_back(others, keys, at):
    unit = f"{SHAKY}, formation: shield_wall, stance: defend"
    fight = Fight(BOWS, [unit, "g: militia 9,0 n fearless: true", *others], volley([3, 4]), **keys)
    assert (fight["e"]["at"], fight["e"]["status"]) == (at, "active" if at else "routed")
    assert (fight["e"]["formation"], fight["e"]["stance"]) == ("line", None)


@pytest.mark.parametrize(("shock", "needed"), [([4, 4], 15), ([6, 5], 13), ([6, 6], 11)])
def test_a_mood_changes_the_next_attack_and_then_passes(shock, needed):
    # With morale +2 at 6 and 6 it is inspired; the bowmen's armour is 2.
    enemy = f"e: heavy_infantry 2,3 n damage: 1, morale: {2 * (shock == [6, 6])}"
    orders = volley(shock, "[{unit: e, attack: a}]")
    orders["dice"]["e.attack"] = [needed, needed - 1]
    fight = Fight(BOWS, enemy, orders)
    assert (fight["a"]["hp"], fight["e"]["mood"]) == (5, "steady")


def test_a_retreating_unit_must_be_activated_once_before_it_shoots_again():
    reply = turn(south="[{unit: e, shoot: a}]")
    fight = Fight(BOWS, f"{SHAKY}, ranged: 2 bow 11+", volley([3, 4]), turn(), reply, reply)
    assert fight.all("lapsed", "why") == ["retreating"]
    assert fight.all("attacked", "unit") == ["a", "e"]


def test_a_speech_steadies_a_retreating_unit():
    orders = volley([2, 3], "[{leader: x, check: oratory}]")
    orders["dice"]["x.check"] = [7, 7, 7, 1, 1, 1]
    fight = Fight(BOWS, [SHAKY, "{leaders: {x: {unit: e}}}"], orders)
    assert (fight["e"]["at"], fight["e"]["mood"]) == ([2, 7], "steady")


def test_an_army_rolls_only_in_turns_when_it_loses_a_unit_at_its_break_point():
    army = [f"e{n}: heavy_cavalry {n},9 n morale: 10" for n in range(4)]
    losses = [turn(gm=f"[{{unit: e{n}, damage: 8}}]") for n in range(2)]
    fight = Fight(BOWS, army, *losses, turn())
    rolled = [(r["turn"], r["name"]) for r in result(fight.game)["rolls"] if "morale" in r["name"]]
    assert rolled == [(2, "e2.morale"), (2, "e3.morale")]


def test_the_generals_bonus_holds_for_the_stage_in_which_he_routs():
    army = ["e: militia 0,9 n morale: -20", "f: militia 1,9 n", "g: militia 2,9 n"]
    general = "{general: x, leaders: {x: {unit: e, grit: 6}}}"
    orders = turn(gm="[{unit: g, damage: 6}]", dice="f.morale: [4, 4]")
    fight = Fight(BOWS, [*army, general], orders, turn())
    assert (fight["x"]["status"], fight["f"]["mood"]) == ("out", "steady")
    assert fight.rolls.count("f.morale") == 1


@pytest.mark.parametrize(
    ("north", "south", "rules", "over", "winner"),
    [
        ("[]", "[]", "", False, None),
        ("{withdraw: true}", "[]", "", True, "south"),
        ("[{withdraw: true}]", "[{withdraw: true}]", "", True, None),
        ("[]", "[]", "max_turns: 1", True, None),
    ],
)
def test_endings(north, south, rules, over, winner):
    played = result(Fight(BOWS, FAR, turn(north, south), rules=rules).game)
    assert (played["over"], played["winner"]) == (over, winner)


def test_an_army_that_routs_the_last_enemy_wins_though_it_meant_to_withdraw():
    orders = volley([1, 1])
    orders["orders"]["north"].append({"withdraw": True})
    assert result(Fight(BOWS, SHAKY, orders).game)["winner"] == "north"
