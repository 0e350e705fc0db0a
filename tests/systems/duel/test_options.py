"""The rules that the rulebook lacks can be changed or switched off."""

import pytest

from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn
from tests.systems.duel.test_shooting import shooting, shot
from tests.systems.duel.test_wounds import cut


def test_idle_loses_initiative():
    turns = turn("manoeuvre: beat, dice: 1", ivan_attack=1), turn("manoeuvre: breather")
    assert not Fight(*turns).ivan["initiative"]
    assert Fight(*turns, rules="idle_loses_initiative: false").ivan["initiative"]


def test_armour_wear():
    fight = Fight(cut(4, "torso", 1), oleg="armour: leather_jack", rules="armour_wear: 0")
    assert fight.oleg["armour"] == {"leather_jack": 6}


def test_limb_wounds():
    turns = cut(5, "lower_arm", 1), turn("manoeuvre: swing", "manoeuvre: parry", ivan_attack=0)
    fight = Fight(*turns, oleg=f"{SWORD}, school: 20", rules="limb_wounds: false")
    assert (fight.oleg["weapon"], len(fight.dice("oleg.defence"))) == ("arming_sword", 1)


def test_wounds_stop_actions():
    turns = turn(oleg="action: run, to: 99"), shot(5)
    assert shooting(*turns, rules="wounds_stop_actions: false").oleg["position"] == 22


def test_rescue_knocks_out():
    fight = Fight(cut(5, "neck", 5, oleg="drama: rescue"), rules="rescue_knocks_out: false")
    assert figures(fight.oleg, "status drama") == ("active", 1)


@pytest.mark.parametrize(("patient", "left"), [("ivan", 7), ("petr", 1)])
def test_staunched(patient, left):
    order = turn(f"action: bandage, target: {patient}", ivan_check=2)
    rules = "staunched: 4, staunched_on_oneself: 1"
    fight = Fight(order, ivan="bleed: 9", north="petr: {bleed: 9}", oleg=None, rules=rules)
    assert fight.fighters[patient]["bleed"] == left


def test_checks_in_melee():
    turns = turn("manoeuvre: swing, dice: 1", ivan_attack=0), turn("check: intimidation")
    assert refusal(*turns) == "barred-need-unengaged"
    assert Fight(*turns, rules="checks_in_melee: true").dice("ivan.check") == [6]


@pytest.mark.parametrize(
    ("sheet", "order", "rules"),
    [("unaware: true", "", "unwary_penalty: 0"), ("", "action: run, to: 30", "runner_bonus: 0")],
)
def test_missile_defence(sheet, order, rules):
    assert shooting(shot(0, oleg=order), oleg=sheet, rules=rules).events("shot")[0]["defence"] == 4


def test_aiming():
    aims = [turn("manoeuvre: aim")] * 4
    assert shooting(*aims, rules="aim_dice: 1, most_aims: 3").ivan["aim"] == 3


def test_thrown_strength_and_cloth_bonus():
    rules = "thrown_strength: false, cloth_bonus: 0"
    fight = shooting(shot(4), ivan="weapon: javelin", oleg="armour: gambeson", rules=rules)
    assert fight.damage() == {"net": 0, "weapon": 2, "armour": -3, "toughness": -4}


def test_unfamiliarity():
    ivan = f"{SWORD}, proficiencies: [spear]"
    assert Fight(WAIT, ivan=ivan, rules="unfamiliarity: {same_kind: 2}").ivan["pool"] == 8
