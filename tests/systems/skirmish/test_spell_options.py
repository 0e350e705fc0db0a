import pytest

from tests.support import refused
from tests.systems.skirmish.battles import (
    BLUE,
    CALM,
    FAR,
    RED,
    Fight,
    army,
    hero,
    offered,
    unit,
    warnings,
)

MAGE = hero("mage", "mage", (2, 0))
BOLT = ("fire_bolt", "blue")
SURE = "| mage.cast: 6, blue.save: 1"


def casts(*spells, more=""):
    listed = ", ".join(f"{{name: {name}, target: {target}}}" for name, target in spells)
    return f"mage: {{cast: [{listed}], {more}}}"


def test_one_spell_on_two_targets():
    fight = Fight(army(MAGE, RED), FAR, casts(("bless", "red"), ("bless", "mage")))
    assert (fight["red"]["attack"], fight["mage"]["attack"]) == (5, 4)


def test_without_repeat_spells():
    fight = MAGE, BLUE, casts(BOLT, BOLT)
    assert refused(Fight, *fight, rules="{repeat_spells: false}") == ["skirmish-fault-spell-twice"]


@pytest.mark.parametrize("repeats", [True, False])
def test_the_form_offers_a_spell_again(repeats):
    fight = Fight(MAGE, BLUE, rules=f"{{repeat_spells: {repeats}}}")
    answers = {"cast.0.name": "fire_bolt", "cast.0.target": "blue"}
    assert ("fire_bolt" in offered(fight, "mage", answers)["cast.1.name"]) == repeats


@pytest.mark.parametrize(
    ("spell", "target", "rules", "is_wasted"),
    [
        ("bless", "red", "{}", True),
        ("bless", "red", "{spells_stack: true}", False),
        ("heal", "red", "{}", False),
        ("slow", "blue", "{}", False),
    ],
)
def test_a_second_cast_that_can_do_nothing_is_not_offered(spell, target, rules, is_wasted):
    fight = Fight(army(MAGE, RED), BLUE, rules=rules)
    answers = {"cast.0.name": spell, "cast.0.target": target, "cast.1.name": spell}
    assert (target not in offered(fight, "mage", answers)["cast.1.target"]) == is_wasted
    told = warnings(fight, casts((spell, target), (spell, target)))
    assert told == ["skirmish-fault-spell-again"] * is_wasted


def test_a_spell_that_lasts_from_an_earlier_round_is_warned_of():
    bless = casts(("bless", "red"))
    assert warnings(Fight(army(MAGE, RED), FAR, bless), bless) == ["skirmish-fault-spell-again"]


def test_a_battles_stock_may_go_on_one_spell():
    fight = MAGE, BLUE, casts(BOLT, BOLT), casts(BOLT, BOLT)
    assert len(Fight(*fight, rules="{spells_per: battle}").events("spell_cast")) == 4
    assert refused(Fight, *fight, casts(BOLT), rules="{spells_per: battle}") == [
        "skirmish-fault-spells"
    ]


@pytest.mark.parametrize(("rules", "attack"), [("{}", 5), ("{spells_stack: true}", 7)])
def test_spells_stack(rules, attack):
    turn = casts(("bless", "red"), ("bless", "red"))
    assert Fight(army(MAGE, RED), FAR, turn, rules=rules)["red"]["attack"] == attack


def test_spell_cost():
    turn = casts(BOLT, more="move: [2, 1]") + SURE
    assert Fight(MAGE, BLUE, turn, rules="{spell_cost: 1}")["blue"]["hp"] == 18


@pytest.mark.parametrize(("mobility", "hp"), [(4, 16), (3, 18)])
@pytest.mark.parametrize("traits", ["[]", "[first_strike]"])
def test_cast_and_attack(mobility, hp, traits):
    """The blow takes 2 + 4 - (2 + 2), and the bolt 2 more if 2 points are left for it."""
    mage = hero("mage", "mage", (2, 2), extra=f"mobility: {mobility}, traits: {traits}")
    turn = casts(BOLT, more="attack: blue") + "| mage.attack: 4, blue.defence: 2"
    turn += ", mage.cast: 6, blue.save: 1" * (mobility == 4)
    rules = CALM.replace("}", ", cast_and_attack: true}")
    assert Fight(mage, BLUE, turn, rules=rules)["blue"]["hp"] == hp


def test_magic_need_not_limit_the_level():
    mage, turn = hero("mage", "mage", (2, 0), extra="magic: 2"), casts(("fireball", "blue")) + SURE
    assert Fight(mage, BLUE, turn, rules="{magic_limits_level: false}")["blue"]["hp"] == 19


def test_blasts_can_spare_friends():
    turn = casts(("fireball", "blue"))
    fight = Fight(army(MAGE, RED), BLUE, turn, rules="{blasts_hit_friends: false}")
    assert fight.rolls == ["mage.cast", "blue.save"]


def test_walls_can_stop_spells():
    fight = Fight(
        MAGE,
        army(BLUE, unit("below", (2, 2))),
        casts(BOLT, ("fireball", "blue")),
        more="{walls: {keep: {kind: fortress, at: [2, 3], side: south}}}",
        rules="{spells_ignore_walls: false}",
    )
    assert fight.failures == [("mage", "behind_walls")]
    assert fight.rolls == ["mage.cast", "below.save"]


@pytest.mark.parametrize(("stops", "attack"), [(False, 5), (True, 3)])
def test_immunity_stops_friends(stops, attack):
    north = army(MAGE, RED, hero("gleb", "paladin", (9, 0)))
    turn = "gleb: {command: {name: immunity, target: red}}, " + casts(("bless", "red"))
    fight = Fight(north, FAR, turn, rules=f"{{immunity_stops_friends: {stops}}}")
    assert fight["red"]["attack"] == attack
