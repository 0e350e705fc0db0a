"""What a pool holds: bonuses, throws, lying down, rough ground and fatigue."""

import pytest

from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn

ROCK = "manoeuvre: shoot, weapon: rock"
FAR = "position: 10"
# 12 of armour and 0.5 of sword, against a Carry of 8.
KNIGHT = f"{SWORD}, armour: [great_helm, mail_coat, mail_sleeves, mail_leggings, gambeson]"


@pytest.mark.parametrize(
    ("sheet", "left"),
    [
        ("pain: 12", ("helpless", 0)),
        ("pain: 12, boons: [natural_killer]", ("active", 1)),
        ("pain: 11, banes: [one_eyed]", ("helpless", 0)),
    ],
)
def test_he_is_helpless_when_his_whole_pool_is_gone(sheet, left):
    assert figures(Fight(ivan=sheet).ivan, "status pool") == left


def test_a_wrestlers_strength_keeps_him_in_the_fight():
    clinch = turn("manoeuvre: clinch, dice: 1", ivan_attack=1)
    # 6 + 4, less 6 of pain and 1 + 2 + 1 of fatigue, is nothing; Combat Strength adds 2.
    ivan = "pain: 8, endurance: 1, fatigue: 1, carry: 0, baggage: 1"
    assert figures(Fight(clinch, WAIT, ivan=ivan, oleg="").ivan, "status pool") == ("active", 2)


@pytest.mark.parametrize(("check", "dice"), [("mobility", 4), ("strength", 4), ("athletics", 4)])
def test_rough_ground_hinders_only_mobility(check, dice):
    fight = Fight(turn(f"check: {check}"), oleg=None, terrain=2)
    assert fight.dice("ivan.check") == [dice]


@pytest.mark.parametrize(
    ("sheet", "order", "dice"),
    [
        ("", ROCK, 6),
        ("pain: 4", ROCK, 4),
        ("fatigue: 4", ROCK, 5),
        ("prone: true", ROCK, 3),
        ("proficiencies: [sword_1h, bow]", ROCK, 3),
        ("proficiencies: [throwing]", ROCK, 4),  # his sword has cost him 6 of the 10
        ("", f"{ROCK}, dice: half", 3),
        ("spare: javelin", "manoeuvre: shoot, instants: draw, weapon: javelin", 5),
    ],
)
def test_a_throw_has_the_schools_dice(sheet, order, dice):
    fight = Fight(turn(order, ivan_attack=0), ivan=f"{SWORD}, {sheet}", oleg=FAR)
    assert fight.dice("ivan.attack") == [dice]


def test_a_throwers_pool_lasts_the_round_and_no_longer():
    first, second = turn(f"{ROCK}, dice: 4", ivan_attack=0), turn(ROCK, ivan_attack=0)
    assert figures(Fight(first, oleg=FAR).ivan, "pool pool_max") == (2, 6)
    fight = Fight(first, second, oleg=FAR)
    assert (fight.dice("ivan.attack"), fight.ivan["pool"]) == ([4, 2], 10)
    assert refusal(turn(f"{ROCK}, dice: 7"), oleg=FAR) == "barred-shot-pool"


def test_dice_spent_before_a_throw_are_gone_from_its_pool():
    dodge = turn("manoeuvre: dodge, dice: 4", ROCK, oleg_attack=0)
    assert Fight(dodge, turn(ROCK, ivan_attack=0), oleg=FAR).dice("ivan.attack") == [2]


@pytest.mark.parametrize(
    ("oleg", "rules", "pools"),
    [
        ("", "", (7, 10)),  # 10 less a cost of 1, 1 of reach and 1 die; Oleg is dragged down
        ("prone: true", "clinch_holds: false", (7, 10)),
        ("", "clinch_holds: false", (2, 10)),  # Oleg still stands
    ],
)
def test_wrestlers_on_the_ground_lose_nothing_by_lying(oleg, rules, pools):
    clinch = turn("manoeuvre: clinch, dice: 1", ivan_attack=1)
    fight = Fight(clinch, ivan="prone: true", oleg=oleg, rules=rules)
    assert (fight.ivan["pool"], fight.oleg["pool"]) == pools


def test_one_who_falls_and_drags_his_foe_down_keeps_his_dice():
    clinch = turn("manoeuvre: clinch, dice: 1", ivan_attack=1)
    trip = turn(oleg="manoeuvre: trip, dice: 1", oleg_attack=1, ivan_stability=0)
    fight = Fight(clinch, WAIT, trip, ivan="", oleg="")
    assert [figures(one, "prone pool") for one in (fight.ivan, fight.oleg)] == [
        (True, 12),
        (True, 11),
    ]


@pytest.mark.parametrize(
    ("sheet", "rules", "fatigue", "pool"),
    [
        ("armour_hours: 3", "", 0, 10),
        ("armour_hours: 4", "", 10, 8),  # 18.5 - 8
        ("armour_hours: 9", "", 20, 5),
        ("armour_hours: 8, slept_in_armour: true", "", 32, 2),  # twice 24.5 - 8
        ("armour_hours: 4", "tiring_hours: 2", 14, 7),  # 4, then 10
        ("armour_hours: 4, fatigue: 12", "", 12, 7),
        ("armour_hours: 8", "tiring_hours: 0", 0, 10),
        ("armour_hours: 8, carry: 20", "", 0, 10),
    ],
)
def test_hours_in_armour_tire(sheet, rules, fatigue, pool):
    ivan = Fight(ivan=f"{KNIGHT}, {sheet}", rules=rules).ivan
    assert figures(ivan, "fatigue pool") == (fatigue, pool)


def test_no_breather_undoes_the_march_and_no_next_fight_counts_it_twice():
    fight = Fight(*[turn("manoeuvre: breather")] * 2, ivan=f"{KNIGHT}, armour_hours: 4")
    position = fight.game.position
    sheet = position.system.survivors(position.state)["sides"]["north"]["fighters"]["ivan"]
    assert fight.ivan["fatigue_floor"] == 10
    assert sheet["fatigue"] == fight.ivan["fatigue"]
    again = Fight(ivan=f"{KNIGHT}, armour_hours: 4, fatigue: {sheet['fatigue']}")
    assert again.ivan["fatigue"] == sheet["fatigue"]


@pytest.mark.parametrize(
    ("sheet", "action", "rules", "fatigue"),
    [
        ("", "run, to: -20", "", 1),
        ("baggage: 10", "run, to: -20", "", 3),
        ("baggage: 10", "ready", "", 2),
        ("baggage: 10", "rest", "", 0),
        ("baggage: 10", "run, to: -20", "actions_tire: false", 0),
        ("", "run, to: -20", "action_fatigue: {run: 3}", 3),
    ],
)
def test_actions_tire(sheet, action, rules, fatigue):
    fight = Fight(turn(f"action: {action}"), WAIT, ivan=sheet, oleg=FAR, rules=rules)
    assert fight.ivan["fatigue"] == fatigue
