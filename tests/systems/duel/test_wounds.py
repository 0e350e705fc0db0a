"""Armour, wounds and what follows them. A sword's cut is of level net - 1."""

import pytest

from tests.support import result
from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn, wounds


def cut(level, zone, face, side="right", oleg="", **dice):
    order = f"manoeuvre: swing, dice: {level + 1}, zone: {zone}, side: {side}"
    return turn(order, oleg, ivan_attack=level + 1, ivan_location=face, **dice)


@pytest.mark.parametrize(
    ("zone", "face", "location", "harm"),
    [
        ("head", 1, "shoulder", (2, 4, 3)),
        ("head", 4, "lower_head", (4, 6, 3)),
        ("head", 7, "face", (4, 6, 3)),
        ("head", 8, "upper_head", (4, 5, 3)),
        ("neck", 6, "neck", (3, 6, 6)),
        ("belly", 8, "chest", (3, 4, 3)),
        ("torso", 3, "belly", (2, 5, 3)),
        ("groin", 4, "groin", (4, 7, 3)),
        ("upper_leg", 10, "hip", (2, 4, 3)),
        ("lower_arm", 7, "forearm", (2, 4, 1)),
        ("lower_leg", 1, "foot", (2, 2, 1)),
    ],
)
def test_a_level_two_cut(zone, face, location, harm):
    oleg = Fight(cut(2, zone, face, oleg_knockout=4)).oleg
    assert wounds(oleg) == [(location, "cutting", 2)]
    assert (10 - oleg["pool"], oleg["pain"], oleg["bleed"]) == harm


@pytest.mark.parametrize(
    ("weapon", "zone", "face", "level", "status"),
    [
        ("arming_sword", "head", 9, 4, "dead"),
        ("club", "head", 9, 4, "active"),
        ("club", "head", 9, 5, "dead"),
        ("arming_sword", "torso", 1, 5, "dead"),
        ("club", "torso", 1, 5, "active"),
        ("arming_sword", "groin", 5, 5, "active"),
    ],
)
def test_what_kills_at_once(weapon, zone, face, level, status):
    blow = cut(level, zone, face, oleg_knockout=4)
    oleg = Fight(blow, ivan=f"weapon: {weapon}, strength: {6 if weapon == 'club' else 4}").oleg
    assert (oleg["status"], oleg["pain"] == 0) == (status, status == "dead")


@pytest.mark.parametrize(
    ("ivan", "order", "oleg", "rules", "stopped"),
    [
        (SWORD, "swing", "armour: [gambeson, mail_shirt]", "", {"armour": -6}),
        (SWORD, "swing", "armour: [gambeson, mail_shirt]", "layer_bonus: 1", {"armour": -7}),
        ("weapon: rondel", "thrust", "armour: mail_shirt", "", {"armour": -2}),
        ("weapon: rondel", "thrust", "armour: [mail_shirt, gambeson]", "", {"armour": -3}),
        ("weapon: warhammer", "swing", "armour: mail_shirt", "", {"armour": -1}),
        ("weapon: warhammer", "thrust", "armour: mail_shirt", "", {"armour": -3}),
        ("weapon: warhammer", "swing", "shield: heater", "", {"shield": -6}),
        (SWORD, "swing", "shield: heater, shield_position: high", "", {}),
        (SWORD, "swing", "shield: heater", "shield_in_melee: false", {}),
        (SWORD, "swing", "cover: {av: 9, height: full}", "", {}),
        (SWORD, "swing", "armour: {base: gambeson, cutting: 5}", "", {"armour": -5}),
    ],
)
def test_what_guards_the_belly(ivan, order, oleg, rules, stopped):
    blow = turn(f"manoeuvre: {order}, dice: 1", ivan_attack=1, ivan_location=1)
    damage = Fight(blow, ivan=ivan, oleg=oleg, rules=rules).damage()
    assert {k: v for k, v in damage.items() if k in ("armour", "shield", "cover")} == stopped


def test_a_shield_is_moved_before_the_blow_and_covers_only_its_own_arm():
    def stopped(*blow, **more):
        return Fight(cut(1, *blow, **more), oleg="shield: heater").damage().get("shield", 0)

    assert [stopped("head", 9), stopped("head", 9, oleg="shield_position: high")] == [0, -6]
    assert [stopped("lower_arm", 5, side) for side in ("left", "right")] == [-6, 0]


def test_armour_wears_out_only_when_pierced():
    oleg = "armour: [leather_jack, {base: gambeson, durability: 1}]"
    assert Fight(cut(3, "torso", 1), oleg=oleg).oleg["armour"] == {"leather_jack": 6, "gambeson": 1}
    assert Fight(cut(4, "torso", 1), oleg=oleg).oleg["armour"] == {"leather_jack": 5}


def test_a_wounded_arm_drops_what_it_holds():
    def left(side):
        oleg = Fight(
            cut(3, "lower_arm", 5, side), oleg=f"{SWORD}, shield: {{base: heater, av: 0}}"
        ).oleg
        return figures(oleg, "weapon shield")

    assert [left("right"), left("left")] == [("unarmed", "heater"), ("arming_sword", None)]


def test_a_wounded_leg_makes_one_stability_test_at_the_highest_need():
    fight = Fight(cut(4, "lower_leg", 5, oleg_stability=1), oleg="school: 1")
    assert [(e["test"], e["need"]) for e in fight.events("tested")] == [("stability", 2)]
    assert fight.oleg["prone"]


def test_a_ruined_limb_is_useless():
    leg, arm = cut(5, "lower_leg", 5), cut(5, "lower_arm", 1)
    assert (Fight(leg).oleg["prone"], Fight(leg).dice("oleg.stability")) == (True, [])
    assert refusal(leg, turn(oleg="manoeuvre: stand")) == "barred-need-legs"
    assert (
        refusal(arm, turn(oleg="manoeuvre: draw"), oleg="spare: knife") == "barred-weapon-useless"
    )


def test_pain_beyond_the_pool_leaves_him_helpless_at_the_refresh():
    assert Fight(oleg="pain: 11").oleg["pool"] == 1
    fight = Fight(cut(1, "upper_arm", 5), WAIT, oleg="pain: 10")
    assert (*figures(fight.oleg, "status prone"), fight.shown["winner"]) == (
        "helpless",
        True,
        "north",
    )


def test_a_pool_that_would_refresh_below_nothing_tests_stability():
    fight = Fight(oleg="school: 1, proficiencies: [bow]", terrain=1)
    assert (fight.dice("oleg.stability"), fight.oleg["pool"]) == ([3], 0)


@pytest.mark.parametrize(("rules", "pool"), [("", 8), ("penalties_at_once: true", 6)])
def test_when_pain_tells(rules, pool):
    assert Fight(cut(2, "upper_arm", 5), rules=rules).oleg["pool"] == pool


@pytest.mark.parametrize(("rules", "pool"), [("", 8), ("shock_carries: true", 6)])
def test_shock_beyond_the_pool(rules, pool):
    blow = cut(2, "upper_arm", 5, oleg="manoeuvre: void", oleg_defence=0, oleg_stability=1)
    assert Fight(blow, WAIT, rules=rules).oleg["pool"] == pool


@pytest.mark.parametrize(("rules", "tn"), [("", 8), ("prone_tn: 5", 10)])
def test_lying_down_raises_the_tn(rules, tn):
    assert (
        Fight(turn("manoeuvre: swing"), ivan=f"{SWORD}, prone: true", rules=rules).tn("ivan") == tn
    )


def test_low_health_halves_the_attributes():
    sheet = "health_lost: 3, strength: 7, agility: 1, wit: 6, grit: 5, toughness: 6"
    keys = "health strength agility adroitness combat_strength grit toughness pool"
    assert figures(Fight(ivan=sheet).ivan, keys) == (1, 3, 1, 2, 1, 2, 6, 8)


def test_bleeding_out_of_combat_goes_by_the_minute_to_death():
    minutes = [turn(ivan_bleed=0)] * 4
    states = [Fight(*minutes[:n], ivan="bleed: 10", oleg=None) for n in (1, 2, 3, 4)]
    assert [figures(fight.ivan, "health status") for fight in states] == [
        (2, "active"),
        (0, "unconscious"),
        (-2, "unconscious"),
        (-4, "dead"),
    ]
    assert not states[-1].shown["over"]


@pytest.mark.parametrize(("rules", "tests"), [("", [4]), ("bleed_every: exchange", [4, 4])])
def test_how_often_he_bleeds(rules, tests):
    assert Fight(WAIT, WAIT, ivan="bleed: 5", rules=rules).dice("ivan.bleed") == tests


def test_the_knocked_out_wake_after_their_minutes():
    blow = cut(2, "head", 9, oleg_knockout=0, oleg_minutes=1, oleg_brain=2)

    def after(turns):
        return Fight(blow, *[WAIT] * (turns - 1), south="petr: {position: 50}").oleg

    assert figures(after(23), "status brain_damage") == ("unconscious", False)
    assert figures(after(24), "status prone") == ("active", True)


@pytest.mark.parametrize(
    ("level", "drama", "left"),
    [
        (3, "soften", ([1], "active", 3)),
        (2, "soften", ([], "active", 3)),
        (4, "soften", ([3], "active", 2)),
        (5, "rescue", ([3], "unconscious", 1)),
        (3, "rescue", ([3], "active", 4)),
        (5, "[soften, rescue]", ([4], "dead", 2)),
    ],
)
def test_drama_against_a_cut_to_the_neck(level, drama, left):
    oleg = Fight(cut(level, "neck", 5, oleg=f"drama: {drama}")).oleg
    assert ([level for _, _, level in wounds(oleg)], oleg["status"], oleg["drama"]) == left


def test_rescue_from_bleeding_to_death():
    fight = Fight(turn("drama: rescue", ivan_bleed=0), ivan="bleed: 40", oleg=None)
    assert figures(fight.ivan, "health bleed status drama") == (0, 0, "unconscious", 1)


@pytest.mark.parametrize(
    ("spend", "attack", "rolled"),
    [("boost", 2, [4]), ("boost_on_fail", 2, []), ("boost_on_fail", 1, [4])],
)
def test_a_boost(spend, attack, rolled):
    order = f"manoeuvre: beat, dice: 2, drama: {spend}"
    fight = Fight(turn(order, "manoeuvre: parry, dice: 1", ivan_attack=attack, oleg_defence=1))
    assert (fight.dice("ivan.drama"), fight.ivan["drama"]) == (rolled, 4 - len(rolled))


@pytest.mark.parametrize(
    ("sheet", "target", "drama"), [("", "petr", 3), ("vendetta: oleg", "oleg", 4)]
)
def test_diverting_an_enemy(sheet, target, drama):
    fight = Fight(turn("manoeuvre: punch, dice: 1", "drama: divert"), ivan=sheet, south="petr: {}")
    assert (fight.ivan["target"], fight.oleg["drama"]) == (target, drama)


def test_drama_that_he_lacks_is_refused():
    assert refusal(turn("drama: boost"), ivan="npc: true") == "fault-drama"


def knocked_out(face, oleg="", rules=""):
    blow = cut(2, "head", 9, oleg_knockout=0, oleg_minutes=1, oleg_brain=1, oleg_brain_injury=face)
    return Fight(blow, oleg=oleg, rules=rules)


@pytest.mark.parametrize(
    ("face", "injury", "wit"),
    [(4, "dazed", 4), (5, "concussion", 3), (9, "contusion", 2), (10, "lasting_injury", 2)],
)
def test_brain_damage_has_a_grade_that_outlasts_the_fight(face, injury, wit):
    fight = knocked_out(face)
    assert figures(fight.oleg, "brain_damage brain_injury wit") == (True, injury, wit)
    position = fight.game.position
    sheet = position.system.survivors(position.state)["sides"]["south"]["fighters"]["oleg"]
    assert (sheet["brain_injury"], "wit" in sheet) == (injury, False)


def test_the_graver_brain_injury_stays_and_the_gm_can_add_his_own():
    assert knocked_out(1, "brain_injury: contusion").oleg["brain_injury"] == "contusion"
    rules = "brain_injuries: {stammer: {from_face: 3, gives: {charisma: -2}}}"
    assert figures(knocked_out(4, rules=rules).oleg, "brain_injury charisma") == ("stammer", 4)


@pytest.mark.parametrize(
    ("sheet", "pool"),
    [("brain_damage: true", 9), ("brain_injury: concussion", 8), ("brain_injury: contusion", 6)],
)
def test_brain_damage_brought_into_a_fight(sheet, pool):
    assert figures(Fight(ivan=sheet).ivan, "brain_damage pool") == (True, pool)


def test_only_his_side_knows_how_grave_the_brain_injury_is():
    game = knocked_out(10).game
    assert "lasting_injury" in str(result(game, "south"))
    for secret in ("lasting_injury", "oleg.brain_injury"):
        assert secret not in str(result(game, "north"))


def test_a_fallen_enemy_can_be_struck_but_not_by_a_plan():
    setting = {"oleg": "health_lost: 4, weapon: pike", "south": "petr: {position: 50}"}
    order = "manoeuvre: swing, dice: 5, zone: neck, target: oleg"
    blow = turn(order, ivan_attack=5, ivan_location=5)
    fight = Fight(blow, **setting)
    assert (fight.oleg["status"], fight.ivan["pool"]) == ("dead", 5)
    assert fight.shown["state"]["bouts"] == []
    assert Fight(WAIT, ivan=f"{SWORD}, plan: [{{{order}}}]", **setting).oleg["wounds"] == []
    assert refusal(blow, rules="strike_the_fallen: false", **setting) == "barred-target-out"
    assert refusal(turn("manoeuvre: clinch, target: oleg"), **setting) == "barred-target-out"
