"""Missiles, cover and actions. Ivan shoots from 0 at Oleg, 10 m away."""

import pytest

from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn, wounds

BOW = "weapon: longbow, school: 8"


def shot(successes=6, order="manoeuvre: shoot", oleg="", **dice):
    return turn(order, oleg, ivan_attack=successes, **{"ivan_zone": 5, "ivan_location": 9, **dice})


def shooting(*turns, ivan=BOW, oleg="", **setting):
    return Fight(*turns, ivan=ivan, oleg=f"position: 10, {oleg}", **setting)


@pytest.mark.parametrize(
    ("ammo", "damage", "type_", "steps"),
    [
        ("broadhead", {"weapon": 6, "winged": 1, "armour": -4}, "piercing", 1),
        ("heavy_broadhead", {"weapon": 7, "winged": 1, "armour": -4}, "piercing", 2),
        ("barbed", {"weapon": 5, "winged": 1, "armour": -4}, "piercing", 1),
        ("swallowtail", {"weapon": 5, "winged": 2, "armour": -4}, "piercing", 1),
        ("bodkin", {"weapon": 5, "armour": -2}, "piercing", 1),
        ("lozenge", {"weapon": 5, "armour": -2}, "piercing", 2),
        ("blunt", {"weapon": 5, "armour": -3}, "blunt", 2),
        ("fire", {"weapon": 4, "armour": -4}, "piercing", 2),
    ],
)
def test_heads_at_45_metres(ammo, damage, type_, steps):
    fight = Fight(shot(), ivan=f"{BOW}, ammo: {ammo}", oleg="position: 45, armour: mail_shirt")
    assert fight.damage() == {"net": 2, "toughness": -4, **damage}
    assert (fight.events("hit")[0]["type"], fight.dice("ivan.attack")) == (type_, [8 - steps])
    assert (fight.tn("ivan"), fight.ivan["shots"]) == (8 if ammo == "fire" else 7, 19)


def test_a_blunt_head_adds_shock_and_a_swallowtail_eases_the_draw():
    assert shooting(shot(4), ivan=f"{BOW}, ammo: blunt").oleg["pool"] == 10 - 2 - 2
    assert shooting(shot(0), ivan=f"{BOW}, strength: 3, ammo: swallowtail").ivan["shots"] == 19


def test_a_critical_picks_the_zone_and_halves_the_armour():
    order = "manoeuvre: shoot, zone: upper_leg, side: left"
    fight = shooting(shot(4, order, ivan_zone=1, ivan_location=5), oleg="armour: gambeson")
    assert (fight.damage()["armour"], fight.dice("ivan.side")) == (-2, [])
    assert figures(fight.events("hit")[0], "location side") == ("thigh", "left")


def test_a_called_shot():
    fight = shooting(shot(4, "manoeuvre: called_shot, zone: lower_leg"))
    assert (fight.dice("ivan.attack"), fight.dice("ivan.zone")) == ([5], [])
    assert (wounds(fight.oleg), fight.ivan["fatigue"]) == ([("knee", "piercing", 2)], 2)


@pytest.mark.parametrize(
    ("oleg", "order", "cost", "av"),
    [
        ("cover: {cost: 1, av: 4}", "shoot", 1, -4),
        ("cover: {cost: 1, av: 4}", "called_shot, zone: head", 4, 0),
        ("cover: {cost: 1, av: 4}, prone: true", "shoot", 6, -4),
        ("cover: {cost: 3, height: full}", "shoot", 3, 0),
        ("cover: {cost: 2}", "shoot", 0, 0),
        ("cover: {cost: 2}", "called_shot, zone: belly", 5, 0),
    ],
)
def test_cover(oleg, order, cost, av):
    fight = shooting(shot(4, f"manoeuvre: {order}"), ivan="weapon: longbow, school: 10", oleg=oleg)
    assert (fight.dice("ivan.attack"), fight.damage().get("cover", 0)) == ([10 - cost], av)


@pytest.mark.parametrize(
    ("sheet", "order", "rules", "defence"),
    [
        ("", "", "missile_defence: 3", 3),
        ("unaware: true", "", "", 2),
        ("", "action: run, to: 30", "", 5),
        ("", "manoeuvre: dodge", "", 6),
    ],
)
def test_missile_defence(sheet, order, rules, defence):
    fight = shooting(shot(0, oleg=order, oleg_defence=2), oleg=sheet, rules=rules)
    assert (fight.events("shot")[0]["defence"], fight.oleg["unaware"]) == (defence, False)


def test_a_dodge_that_meets_no_shot_costs_nothing():
    assert figures(shooting(turn(oleg="manoeuvre: dodge")).oleg, "pool fatigue") == (10, 0)


@pytest.mark.parametrize(
    ("weapon", "before", "dice"),
    [
        ("longbow", "aim", 8),
        ("longbow", "aim aim aim", 10),
        ("light_crossbow", "aim aim", 14),
        ("longbow", "aim pass", 6),
    ],
)
def test_aiming(weapon, before, dice):
    turns = [turn(f"manoeuvre: {name}") for name in before.split()]
    assert shooting(*turns, shot(0), ivan=f"weapon: {weapon}").dice("ivan.attack") == [dice]


@pytest.mark.parametrize(
    ("tool", "span", "kept"),
    [
        ("hand", 10, 0),
        ("lever", 12, 0),
        ("stirrup", 15, 0),
        ("screw", 10, 10),
        ("crank", 13, 13),
        ("windlass", 14, 14),
        ("winch", 16, 16),
    ],
)
def test_spanning_tools(tool, span, kept):
    ivan, reload = f"weapon: arbalest, loaded: false, tool: {tool}", turn("manoeuvre: reload")
    assert [shooting(reload, *rest, ivan=ivan).ivan["span"] for rest in ([], [WAIT])] == [
        span,
        kept,
    ]


def test_a_pistol():
    ivan, allowed = "weapon: pistol, agility: 3, strength: 9, tool: cartridge", "firearms: true"
    assert refusal(ivan=ivan) == "fault-firearms"
    turns = shot(4), turn("manoeuvre: reload")
    fight = shooting(*turns, ivan=ivan, oleg="armour: breastplate, toughness: 9", rules=allowed)
    assert fight.damage() == {"net": 0, "weapon": 7, "armour": -3, "toughness": -9}
    assert fight.ivan["loaded"]
    loose = shooting(*turns, ivan="weapon: pistol, agility: 3", oleg="toughness: 9", rules=allowed)
    assert loose.ivan["span"] == 9


def test_throwing():
    javelin = shooting(shot(4), ivan="weapon: javelin, strength: 6")
    assert (javelin.damage()["strength"], javelin.ivan["shots"]) == (3, 2)
    sword = shooting(shot(6, "manoeuvre: shoot, weapon: arming_sword"), ivan=SWORD)
    assert (wounds(sword.oleg), sword.ivan["weapon"]) == ([("belly", "blunt", 1)], "unarmed")
    assert shooting(shot(0, "manoeuvre: shoot, weapon: rock"), ivan=SWORD).dice("ivan.attack") == [
        6
    ]


def test_all_shots_fly_before_any_wounds():
    dice = {"oleg_attack": 8, "oleg_zone": 5, "oleg_location": 9}
    fight = shooting(shot(8, oleg="manoeuvre: shoot", **dice), oleg=BOW)
    assert (fight.ivan["status"], fight.oleg["status"]) == ("dead", "dead")


@pytest.mark.parametrize(
    ("stray", "rules", "struck"),
    [(6, "stray_always_hits: true", []), (5, "", []), (5, "stray_always_hits: true", ["yuri"])],
)
def test_a_weak_stray_shot(stray, rules, struck):
    melee = "petr: {initiative: blue}, yuri: {initiative: blue}"
    dice = {"ivan_stray": stray, "ivan_victim": 2, "ivan_stray_attack": 1}
    friends = "petr: {position: 10}, yuri: {position: 10}"
    fight = shooting(shot(1, north=melee, **dice), north=friends, rules=rules)
    assert [hit["fighter"] for hit in fight.events("hit")] == struck


def test_an_archer_who_is_attacked_loses_his_shot_and_regains_his_adroitness():
    attacked = turn("manoeuvre: shoot", "manoeuvre: swing, dice: 1", oleg_attack=0)
    fight = Fight(attacked, WAIT, ivan="weapon: longbow")
    assert (fight.dice("ivan.attack"), fight.ivan["pool"]) == ([], 10)


def test_a_run_ends_with_the_round_and_leaves_cover():
    run = turn(oleg="action: run, to: 99")
    assert shooting(run).oleg["position"] == 10
    assert figures(shooting(run, WAIT, oleg="cover: {av: 4}").oleg, "position cover") == (22, None)
    assert shooting(turn(oleg="action: run"), WAIT).oleg["position"] == 1


def test_an_action_is_lost_to_a_wound_and_cannot_begin_late():
    assert shooting(turn(oleg="action: run, to: 99"), shot(5)).oleg["position"] == 10
    assert refusal(WAIT, turn("action: rest")) == "barred-action-late"


def test_a_rest_is_two_breathers():
    tiring = [turn("manoeuvre: step, to: 0")] * 2
    assert shooting(*tiring, turn("action: rest"), WAIT, ivan="baggage: 13").ivan["fatigue"] == 2


def test_making_ready():
    turns = turn("drop: true, action: ready, weapon: longbow"), WAIT
    ivan = shooting(*turns, ivan=f"{BOW}, prone: true").ivan
    assert figures(ivan, "prone weapon dropped") == (False, "longbow", [])


@pytest.mark.parametrize(("patient", "left"), [("ivan", 5), ("petr", 3)])
def test_a_bandage(patient, left):
    order = turn(f"action: bandage, target: {patient}", ivan_check=2)
    fight = Fight(order, ivan="bleed: 9, skills: {surgery: 2}", north="petr: {bleed: 9}", oleg=None)
    assert (fight.dice("ivan.check"), fight.fighters[patient]["bleed"]) == ([6], left)


@pytest.mark.parametrize(("face", "struck"), [(1, "petr"), (2, "yuri")])
def test_a_stray_shot_may_find_the_targets_own_ally(face, struck):
    """Oleg and Yuri both fight Petr."""
    order = turn(
        "manoeuvre: shoot, target: oleg",
        north="petr: {initiative: blue, target: oleg}",
        south="yuri: {initiative: blue, target: petr}",
        ivan_attack=3,
        ivan_stray=5,
        ivan_victim=face,
        ivan_stray_attack=1,
    )
    others = {"north": "petr: {position: 10}", "south": "yuri: {position: 10}, far: {position: 11}"}
    fight = shooting(order, **others)
    assert [hit["fighter"] for hit in fight.events("hit")] == [struck]
    assert [roll["sides"] for roll in fight.shown["rolls"] if roll["name"] == "ivan.victim"] == [2]


def scatter(successes, rules="", **others):
    order = turn(
        "manoeuvre: shoot, target: oleg",
        ivan_attack=successes,
        ivan_zone=[5] * 3,
        ivan_location=[9] * 3,
    )
    ivan, oleg = "weapon: pistol, ammo: scatter", "position: 5, armour: leather_jack"
    return Fight(order, ivan=ivan, oleg=oleg, rules=f"firearms: true, {rules}", **others)


def test_scatter_shot_hits_the_two_nearest_to_its_target_friend_or_foe():
    south = "yuri: {position: 7}, gleb: {position: 5.5, unaware: true}"
    fight = scatter(4, north="petr: {position: 3.4}", south=south)
    # 6 of damage, with no piercing, less Toughness 4: Oleg's jack takes 2, and Gleb's net is 2.
    hits = [(hit["fighter"], hit["level"]) for hit in fight.events("hit")]
    assert (hits, fight.ivan["shots"]) == ([("oleg", 0), ("gleb", 4), ("petr", 2)], 19)


@pytest.mark.parametrize(("rules", "struck"), [("", []), ("scatter_metres: 3", ["yuri"])])
def test_scatter_that_misses_its_target_may_hit_another_near_enough(rules, struck):
    fight = scatter(3, rules, south="yuri: {position: 8, unaware: true}")
    assert [hit["fighter"] for hit in fight.events("hit")] == struck


def test_scatter_spares_those_beside_and_behind_the_shooter():
    fight = scatter(4, "scatter_metres: 9", north="petr: {}, yuri: {position: -1}")
    assert [hit["fighter"] for hit in fight.events("hit")] == ["oleg"]


def test_a_bow_takes_no_scatter():
    fight = shooting(shot(4), ivan=f"{BOW}, ammo: scatter", south="yuri: {position: 10}")
    assert (fight.damage()["weapon"], len(fight.events("shot"))) == (6, 1)


def burning(*later, oleg="", rules=""):
    """The arrow's 0 + 4 - 4 makes no wound."""
    return shooting(shot(4), *later, ivan=f"{BOW}, ammo: fire", oleg=oleg, rules=rules).oleg


@pytest.mark.parametrize(("turns", "left"), [(0, (3, 0)), (1, (2, 2)), (5, (0, 6)), (7, (0, 6))])
def test_a_fire_arrow_burns_for_three_rounds(turns, left):
    assert figures(burning(*[WAIT] * turns), "burning pain") == left


def test_flames_are_doused_by_an_order_or_a_plan():
    assert figures(burning(turn(oleg="manoeuvre: douse")), "burning pain fatigue") == (0, 0, 1)
    assert burning(WAIT, oleg="plan: [{if: burning, manoeuvre: douse}]")["burning"] == 0
    assert refusal(turn("manoeuvre: douse")) == "barred-need-burning"


@pytest.mark.parametrize(
    ("oleg", "rules"),
    [("shield: heater", ""), ("cover: {av: 4}", ""), ("", "heads: {fire: {burns: 0}}")],
)
def test_what_keeps_the_fire_off(oleg, rules):
    assert burning(oleg=oleg, rules=rules)["burning"] == 0


@pytest.mark.parametrize(("shield", "av"), [("heater", 0), ("pavise", -6)])
def test_a_bow_leaves_no_hand_for_a_shield(shield, av):
    archer = f"weapon: longbow, shield: {shield}"
    assert shooting(shot(4), oleg=archer).damage().get("shield", 0) == av
    assert refusal(turn("manoeuvre: swing", "manoeuvre: block"), oleg=archer) == "barred-two-hands"
