"""The manual's recipes play as it says."""

import pytest

from tests.recipes import recipes
from tests.support import report
from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn, wounds

RECIPES = recipes("duel")

CUT = "manoeuvre: swing, zone: upper_leg, dice: 3"
THRUST = "manoeuvre: thrust, zone: upper_leg, dice: 3"
VENOM = "weapon: {base: dagger, abilities: [venom]}"


def fight(recipe, *turns, **setting):
    return Fight(*turns, over=RECIPES[recipe], **setting)


def stab(successes, **dice):
    return turn(THRUST, ivan_attack=successes, ivan_location=5, **dice)


def cut(successes):
    return turn(CUT, ivan_attack=successes, ivan_location=5)


@pytest.mark.parametrize(("rounds", "pain"), [(1, 0), (2, 1), (6, 5), (8, 5)])
def test_poison_adds_pain_for_five_whole_rounds(rounds, pain):
    played = fight("poisoned_blade", stab(2, oleg_save=0), *[WAIT] * (2 * rounds - 1), ivan=VENOM)
    assert wounds(played.oleg) == [("thigh", "piercing", 1)]
    assert played.oleg["pain"] == 2 + pain


def test_a_health_check_resists_the_poison_which_is_then_gone():
    played = fight("poisoned_blade", stab(2, oleg_save=1), stab(2), WAIT, WAIT, ivan=VENOM)
    assert played.dice("oleg.save") == [4]
    assert played.oleg["pain"] == 2 + 2


def test_the_poison_waits_for_a_wound_by_the_blade():
    kick = turn("manoeuvre: kick, zone: upper_leg, dice: 3", ivan_attack=3, ivan_location=5)
    played = fight("poisoned_blade", stab(1), kick, stab(2, oleg_save=0), ivan=VENOM)
    assert [hit["level"] for hit in played.events("hit")] == [0, 1, 1]
    assert [roll["name"] for roll in played.shown["rolls"]][-1] == "oleg.save"
    assert played.dice("oleg.save") == [4]


@pytest.mark.parametrize(
    ("weapon", "level"),
    [("{base: longsword}", 1), ("{base: longsword, abilities: [silvered]}", 3)],
)
def test_only_silver_wounds_a_werewolf_fully(weapon, level):
    played = fight("werewolf", cut(3), ivan=f"weapon: {weapon}", oleg="traits: [werewolf]")
    assert wounds(played.oleg) == [("thigh", "cutting", level)]
    assert ("Werewolf: wound level −2" in report(played.game, "public", "en")) == (level == 1)


def test_a_kick_is_not_silver_for_the_sword_in_his_hand():
    kick = turn("manoeuvre: kick, zone: upper_leg, dice: 4", ivan_attack=4, ivan_location=5)
    silver = "weapon: {base: arming_sword, abilities: [silvered]}"
    played = fight("werewolf", kick, ivan=silver, oleg="traits: [werewolf]")
    assert (sum(played.damage().values()), wounds(played.oleg)) == (2, [])


@pytest.mark.parametrize(("helm", "pool"), [("conical_helm", 7), ("great_helm", 10)])
def test_sand_takes_three_dice_from_one_with_no_visor(helm, pool):
    sand = turn("manoeuvre: sand, dice: 2", ivan_attack=1)
    played = fight("sand_in_the_eyes", sand, oleg=f"{SWORD}, armour: [{helm}]")
    assert played.oleg["pool"] == pool


def test_sand_is_thrown_once_a_fight_even_if_it_misses():
    sand = turn("manoeuvre: sand, dice: 2", ivan_attack=0)
    assert fight("sand_in_the_eyes", sand).oleg["pool"] == 10
    again = turn("manoeuvre: sand, dice: 2")
    assert refusal(sand, WAIT, again, over=RECIPES["sand_in_the_eyes"]) == "barred-spent"


@pytest.mark.parametrize(
    ("weapon", "victim", "level"),
    [
        ("knife", "unaware: true", 2),
        ("knife", "prone: true", 2),
        ("knife", "", 1),
        ("dagger", "prone: true", 2),  # its own point more, and no rule's
    ],
)
def test_a_knife_goes_deeper_into_the_unaware_and_the_prone(weapon, victim, level):
    played = fight("backstab", stab(3), ivan=f"weapon: {weapon}", oleg=victim)
    assert wounds(played.oleg) == [("thigh", "piercing", level)]


@pytest.mark.parametrize(("turns", "pool"), [(1, 12), (7, 12), (8, 10)])
def test_quicksilver_gives_two_dice_for_four_rounds(turns, pool):
    drink = turn("use: quicksilver")
    played = fight(
        "quicksilver_draught", drink, *[WAIT] * (turns - 1), ivan="traits: [quicksilver]"
    )
    assert figures(played.ivan, "pool pool_max health") == (pool, pool, 3)


def test_there_is_one_draught():
    drink, setting = turn("use: quicksilver"), {"ivan": "traits: [quicksilver]"}
    key = refusal(drink, drink, over=RECIPES["quicksilver_draught"], **setting)
    assert key == "ability-fault-spent"


@pytest.mark.parametrize(
    ("attack", "guard", "defence", "prone"),
    [
        (0, "parry", 0, (True, False)),
        (1, "void", 0, (False, True)),
        (1, "void", 1, (False, False)),
    ],
)
def test_on_ice_no_successes_in_an_attack_or_a_void_mean_a_fall(attack, guard, defence, prone):
    exchange = turn(CUT, f"manoeuvre: {guard}, dice: 3", ivan_attack=attack, oleg_defence=defence)
    played = fight("ice", exchange)
    assert (played.ivan["prone"], played.oleg["prone"]) == prone
