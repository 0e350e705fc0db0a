"""The manual's recipes play as it says."""

from tests.recipes import recipes
from tests.support import events, refused, report
from tests.systems.clash.armies import army, attacks, clash, dice, having, hitting, state

RECIPES = recipes("clash")
STEADY = [6, 5]


def under(recipe, north, south, *turns, **options):
    return clash(north, south, *turns, rules=RECIPES[recipe]["house_rules"] | options)


def test_berserkers_grow_stronger_once_their_army_has_lost_a_unit():
    north = army(wolves={"br": 4, "traits": ["fury"]}, levy=1)
    turns = dice((0, 5), (1, 3)), dice((0, 6), (0, 3))
    game = under("berserkers", north, army(foe=3), *turns, morale=False)
    assert [attack["dice"] for attack in attacks(game)] == [5, 6]
    assert "BR 6, including Fury +2" in report(game)


def test_berserkers_hold_where_others_run():
    north = army(wolves={"br": 4, "traits": ["fury"]}, twins=4, levy=1)
    turn = dice((0, 9), (1, 3), wolves_morale=[1, 1], twins_morale=[1, 1])
    units = state(under("berserkers", north, army(foe=3), turn))["units"]
    assert (units["wolves"]["status"], units["wolves"]["mood"]) == ("active", "wavering")
    assert units["twins"]["status"] == "routed"


def test_those_whom_slingers_destroy_make_no_reply():
    north, south = army(boys={"type": "slingers", "br": 2}), army(levy=2, guard=3)
    turns = dice((0, 2), (0, 3), boys_attack=hitting(2, 2)), dice((0, 2), (0, 3))
    game = under("slingers", north, south, *turns, morale=False)
    assert having(game, "destroyed") == ["levy"]
    assert [attack["unit"] for attack in attacks(game)] == ["boys", None, None]
    assert [attack["dice"] for attack in attacks(game, "south")] == [3, 3]


def test_a_dragon_frightens_the_enemy_only_while_it_is_committed():
    north = army(wyrm={"br": 2, "traits": ["terror"]}, foot=2)

    def modifiers(committed):
        turn = dice((1, 2), (0, 6), guard_morale=STEADY) | {"orders": {"north": committed}}
        game = under("dragon", north, army(levy=1, guard=5), turn)
        return dict(events(game, "morale")[0]["terms"])

    assert modifiers({"commit": ["wyrm"]}) == {"lost_more": -2, "Terror": -1}
    assert modifiers({"commit": ["foot"]}) == {"lost_more": -2}


def test_each_battery_helps_one_unit_of_infantry():
    gun = {"type": "siege_catapult", "br": 1, "traits": ["support"]}
    north = army(gun=gun, mortar=gun, big=3, middle=2, small=1, horse="light_cavalry")
    first = {"dice": {"north.attack.big": [15] * 5, "north.attack": [15] * 6}}
    first["dice"]["south.attack"] = hitting(0, 9)
    second = {"orders": {"north": {"commit": ["gun", "middle", "small"]}}}
    game = under("battery", north, army(wall=9), first, second)
    pools = [[(p["units"], p["need"]) for p in attack["pools"]] for attack in attacks(game)]
    assert pools[0] == [(["big", "middle"], 15), (["gun", "horse", "mortar", "small"], 16)]
    assert attacks(game)[0]["hits"] == 5
    assert pools[1] == [(["middle"], 15), (["gun", "small"], 16)]


def test_the_necromancer_raises_three_of_the_living_at_most():
    north = army({"leaders": {"lich": {"traits": ["harvest", "raising"]}}}, host=9)
    south = army(a=1, b=1, ghouls={"br": 1, "undead": True}, c=2, d=2, guard=9)
    turns = dice((3, 9), (0, 16)), dice((4, 11), (0, 13)), dice((0, 12), (0, 9))
    game = under("necromancer", north, south, *turns, morale=False)
    assert having(game, "destroyed") == ["a", "b", "ghouls", "c", "d"]
    assert [attack["dice"] for attack in attacks(game)] == [9, 11, 12]
    risen = [unit for unit in state(game)["units"].values() if unit["name"].startswith("Zombies")]
    assert [(unit["side"], unit["br"], unit["undead"]) for unit in risen] == [
        ("north", 1, True)
    ] * 3


def test_a_fire_ship_burns_in_the_round_when_it_is_committed():
    north, south = army(ship={"br": 1, "traits": ["blaze"]}, fleet=4), army(cog=3, galley=5)
    held = dice((0, 4), (0, 8)) | {"orders": {"north": {"commit": ["fleet"]}}}
    assert having(under("fire_ship", north, south, held), "destroyed") == []
    sent = dice((0, 4), (0, 5))
    game = under("fire_ship", north, south, held, sent, morale=False)
    assert having(game, "destroyed") == ["ship", "cog"]
    again = {"orders": {"north": {"commit": ["ship"]}}}
    assert refused(under, "fire_ship", north, south, held, sent, again, morale=False) == [
        "clash-fault-unfit"
    ]
