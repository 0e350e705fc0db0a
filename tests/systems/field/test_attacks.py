"""What a die needs, what a hit does, and units that stand ready."""

import pytest

from tests.support import report
from tests.systems.field.battles import FAR, Fight, turn

SWORDS = "a: light_infantry 2,2 s"
BOWS = "a: bowmen 2,2 s"
MELEE, SHOT = "attack: e", "shoot: e"


@pytest.mark.parametrize(
    ("attacker", "target", "action", "keys", "needed"),
    [
        (SWORDS, "militia 2,3 n", MELEE, {}, 11),
        (SWORDS, "militia 2,3 ne", MELEE, {}, 11),
        (SWORDS, "militia 2,3 se", MELEE, {}, 9),
        (SWORDS, "militia 2,3 s", MELEE, {}, 7),
        (SWORDS, "militia 2,3 e", MELEE, {"grid": "square"}, 9),
        (SWORDS, "militia 2,3 s", MELEE, {"rules": "attack_modifiers: {rear: 6}"}, 5),
        (SWORDS, "militia 2,3 n disordered: true", MELEE, {}, 9),
        (SWORDS, "militia 2,3 n stance: defend", MELEE, {}, 13),
        (SWORDS, "militia 2,3 se stance: defend", MELEE, {}, 9),
        (SWORDS, "militia 2,3 n", MELEE, {"terrain": "{hill: [[2, 2]]}"}, 10),
        (SWORDS, "militia 2,3 n", MELEE, {"terrain": "{hill: [[2, 2], [2, 3]]}"}, 11),
        (SWORDS, "militia 2,3 n", MELEE, {"terrain": "{fort: [[2, 3]]}"}, 15),
        (SWORDS, "militia 2,3 n", MELEE, {"terrain": "{woods: [[2, 3]]}"}, 11),
        (SWORDS, "heavy_infantry 2,3 n formation: shield_wall", MELEE, {}, 19),
        (SWORDS, "heavy_infantry 2,3 s formation: shield_wall", MELEE, {}, 13),
        (SWORDS, "heavy_infantry 2,3 s formation: square", MELEE, {}, 17),
        (SWORDS, "heavy_infantry 2,3 n formation: testudo", MELEE, {}, 17),
        (SWORDS, "heavy_cavalry 2,3 n formation: wedge", MELEE, {}, 17),
        (f"{SWORDS} formation: open", "militia 2,3 n", MELEE, {}, 13),
        ("a: heavy_infantry 2,2 s formation: testudo", "militia 2,3 n", MELEE, {}, 13),
        (SWORDS, "militia 2,3 n armour: 15", MELEE, {}, 20),
        (SWORDS, "militia 2,3 n armour: -15", MELEE, {}, 2),
        (BOWS, "militia 2,6 s", SHOT, {}, 11),
        (BOWS, "militia 2,3 n", SHOT, {}, 11),
        (BOWS, "militia 2,6 ne stance: defend", SHOT, {}, 13),
        (BOWS, "militia 2,6 se stance: defend", SHOT, {}, 11),
        (BOWS, "slingers 2,6 n formation: open", SHOT, {}, 14),
        (BOWS, "heavy_infantry 2,6 s formation: testudo, armour: 2", SHOT, {}, 17),
        (f"{BOWS} formation: open", "militia 2,6 n", SHOT, {}, 11),
        (BOWS, "militia 4,4 n", SHOT, {"grid": "square"}, 11),
        ("a: horse_archers 2,0 s", "militia 2,7 n", f"move: march, to: [2, 2], {SHOT}",
         {"rules": "mounted_archers_move: true"}, 11),
    ],
)  # fmt: skip
def test_the_least_face_that_hits(attacker, target, action, keys, needed):
    orders = turn(f"[{{unit: a, {action}}}]", dice=f"a.attack: [{needed}, {needed - 1}]")
    assert Fight(attacker, f"e: {target}", orders, **keys).all("attacked", "hits") == [1]


@pytest.mark.parametrize(
    ("attacker", "target", "action", "keys"),
    [
        (SWORDS, "2,1", MELEE, {}),
        (SWORDS, "3,1", MELEE, {}),
        (SWORDS, "2,4", MELEE, {}),
        (SWORDS, "3,2", MELEE, {"grid": "square"}),
        (SWORDS, "2,5", SHOT, {}),
        (BOWS, "2,8", SHOT, {}),
        (BOWS, "4,2", SHOT, {}),
        (BOWS, "4,3", SHOT, {"grid": "square"}),
        (BOWS, "2,3", SHOT, {"rules": "shoot_engaged: false"}),
    ],
)
def test_an_attack_with_no_legal_target_is_lost(attacker, target, action, keys):
    fight = Fight(attacker, f"e: militia {target} n", turn(f"[{{unit: a, {action}}}]"), **keys)
    assert fight.lapses == {"a": "no_target"}
    assert fight["a"]["ammo"] == (10 if attacker == BOWS else 3)


def test_any_is_the_nearest_and_then_the_first_listed():
    enemies = ["e: militia 2,7 n", "f: militia 3,4 n", "g: militia 2,5 n"]
    fight = Fight(BOWS, enemies, turn("[{unit: a, shoot: any}]"))
    assert fight.all("attacked", "target") == ["f"]


@pytest.mark.parametrize(
    ("attacker", "faces", "rules", "damage"),
    [
        ("medium_cavalry", [9, 9], "", 3),
        ("medium_cavalry", [8, 8], "", 0),
        ("medium_cavalry", [9, 9], "charge_damage: per_hit", 4),
        ("medium_cavalry formation: wedge", [9, 9, 9], "", 4),
        ("medium_cavalry impact: false", [9, 9], "", 2),
        ("heavy_infantry", [9, 9], "", 3),
        ("heavy_infantry melee: 2 мечи 11+", [9, 9], "", 2),
        ("militia", [9, 9], "", 2),
        # Stopped after 2 cells of 3: no +2 and no impact.
        ("medium_cavalry", [11, 10], "charge_minimum: 3", 1),
    ],
)
def test_the_damage_of_a_charge(attacker, faces, rules, damage):
    type_, _, keys = attacker.partition(" ")
    orders = turn("[{unit: a, move: charge, to: [2, 5], attack: e}]", dice=f"a.attack: {faces}")
    fight = Fight(f"a: {type_} 2,2 s {keys}", "e: militia 2,5 n hp: 12", orders, rules=rules)
    assert (fight["e"]["hp"], fight["a"]["disordered"]) == (12 - damage, True)


def test_readied_archers_shoot_once_at_whoever_ends_a_move_in_range():
    moves = "[{unit: e, move: march, to: [2, 8]}, {unit: f, move: march, to: [3, 6]}, {unit: e2}]"
    enemies = ["e: militia 2,9 n", "f: militia 3,8 n", "e2: militia 1,4 n"]
    orders = turn("[{unit: a, stance: ready}]", moves)
    fight = Fight(BOWS, enemies, orders, rules="leaderless_points: 6")
    assert [(e["target"], e["shot"], e["ready"]) for e in fight.all("attacked")] == [
        ("f", True, True)
    ]
    assert (fight["a"]["stance"], fight["a"]["ammo"]) == (None, 9)


def test_archers_readied_after_a_march_only_strike_in_melee():
    orders = turn("[{unit: a, move: march, stance: ready}]", "[{unit: e, move: march, to: [2, 3]}]")
    assert Fight(BOWS, "e: militia 2,5 n", orders).all("attacked", "shot") == [False]


def test_ready_units_strike_in_listing_order_even_at_one_who_holds():
    units = ["b: heavy_infantry 3,2 s stance: ready", "a: heavy_infantry 2,2 s stance: ready"]
    orders = turn(south="[{unit: e, attack: a}]", dice="a.attack: [11, 1], b.attack: [11, 1]")
    fight = Fight(units, "e: militia 2,3 n", orders)
    assert fight.all("attacked", "unit") == ["b", "a", "e"]
    assert fight["e"]["hp"] == 4


def test_a_charge_thrown_back_by_ready_spears_does_not_attack():
    # 2 hits + 1 leave 3 of 6. Shock is at +1 - 2 - 1 for its own disorder: 8 wavers, 7 retreats.
    def charge(shock):
        orders = turn(
            south="[{unit: e, move: charge, to: [2, 3], attack: a}]",
            dice=f"a.attack: [13, 13], e.shock: {shock}, e.attack: [17, 16]",
        )
        return Fight("a: heavy_infantry 2,2 s stance: ready", "e: light_cavalry 2,9 n", orders)

    thrown_back, wavering = charge([3, 4]), charge([4, 4])
    assert (thrown_back["e"]["at"], thrown_back["e"]["mood"]) == ([2, 7], "retreating")
    assert thrown_back["a"]["hp"] == 6
    # Wavering cancels the charge's +2, and outlasts the activation in which it began.
    assert (wavering["a"]["hp"], wavering["e"]["mood"]) == (4, "wavering")


@pytest.mark.parametrize(
    ("keys", "dead"), [("", 10), ("dead_share: 0.33", 7), ("undead: true", 20)]
)
def test_the_dead_and_the_wounded(keys, dead):
    levy = Fight(f"a: militia 2,2 s damage: 1, {keys}", FAR)["a"]
    assert (levy["men"], levy["dead"], levy["wounded"]) == (100, dead, 20 - dead)


def test_the_post_shows_each_viewer_his_own_part_of_the_sum():
    orders = turn("[{unit: a, attack: e}]", dice="a.attack: [12, 11]")
    arguments = SWORDS, "e: light_infantry 2,3 se", orders
    hidden, shown = Fight(*arguments).game, Fight(*arguments, rules="open_figures: true").game
    assert "d20: 12 11; needed: 11 + armour 3 − flank 2 = 12; one hit" in report(hidden)
    assert "needed: 11 + armour ? − flank 2; one hit" in report(hidden, "north")
    assert "needed: ? + armour 3 − flank 2; one hit" in report(hidden, "south")
    assert "needed: 11 + armour 3 − flank 2 = 12" in report(shown, "public")
