"""Each manoeuvre's cost, TN, fatigue and effect. Pools are 10, and Combat Strength is 2."""

from typing import get_args

import pytest

from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn, wounds
from voevoda.systems.duel.mechanics.move import Why
from voevoda.systems.duel.mechanics.needs import NEEDS
from voevoda.systems.duel.tables.manoeuvres import MANOEUVRES, Effect, InstantEffect, Need
from voevoda.systems.duel.turn.effects import EFFECTS
from voevoda.systems.duel.turn.solo import SOLO_EFFECTS

SHIELD = f"{SWORD}, shield: heater"
SWING = "manoeuvre: swing, dice: 3"
# After this Oleg has the initiative, and each has 9 dice and 1 fatigue.
PARRIED = turn("manoeuvre: swing, dice: 1", "manoeuvre: parry, dice: 1", ivan_attack=0)
# After this they grapple, Ivan holding the torso; unarmed, he has 7 dice left.
CLINCHED = turn("manoeuvre: clinch, dice: 1", ivan_attack=1)


def test_every_name_in_the_table_has_its_function():
    assert len(MANOEUVRES) == 44
    assert set(NEEDS) == set(get_args(Need))
    assert {f"need-{need}" for need in NEEDS} <= set(get_args(Why))
    assert {*EFFECTS, *SOLO_EFFECTS, *get_args(InstantEffect), "dodge"} == set(get_args(Effect))


@pytest.mark.parametrize(
    ("order", "sheet", "cost", "tn", "fatigue", "wound"),
    [
        ("manoeuvre: swing", SWORD, 0, 7, 1, ("side", "cutting", 2)),
        ("manoeuvre: thrust", SWORD, 0, 7, 1, ("chest", "piercing", 1)),
        ("manoeuvre: power_swing", SWORD, 2, 7, 2, ("side", "cutting", 4)),
        ("manoeuvre: feint", SWORD, 2, 7, 2, ("side", "cutting", 2)),
        ("manoeuvre: masterstrike", SWORD, 2, 7, 3, ("side", "cutting", 2)),
        ("manoeuvre: shield_bash", SHIELD, 2, 6, 1, ("chest", "blunt", 1)),
        ("manoeuvre: punch", "strength: 8", 2, 6, 1, ("chest", "blunt", 1)),
        ("manoeuvre: kick", "", 1, 7, 1, ("side", "blunt", 1)),
        ("manoeuvre: headbutt, zone: head", "strength: 6", 4, 6, 1, ("face", "blunt", 1)),
        ("manoeuvre: swing, instants: murder_stroke", SWORD, 3, 7, 3, ("side", "blunt", 2)),
        ("manoeuvre: thrust, instants: half_sword", SWORD, 3, 7, 3, ("chest", "piercing", 1)),
        (
            "manoeuvre: joint_thrust, location: knee",
            "weapon: spear",
            4,
            8,
            3,
            ("knee", "piercing", 1),
        ),
        ("manoeuvre: thrust, instants: draw", "spare: spear", 3, 7, 1, ("chest", "piercing", 3)),
        (
            "manoeuvre: swing, instants: change_grip",
            "weapon: longsword_1h",
            1,
            7,
            1,
            ("side", "cutting", 3),
        ),
    ],
)
def test_a_blow_with_a_net_of_three(order, sheet, cost, tn, fatigue, wound):
    fight = Fight(turn(f"{order}, dice: 3", ivan_attack=3, ivan_location=5), ivan=sheet)
    assert figures(fight.ivan, "pool fatigue") == (7 - cost, fatigue)
    assert (fight.tn("ivan"), wounds(fight.oleg)) == (tn, [wound])


@pytest.mark.parametrize(
    ("name", "cost", "tn", "fatigue"),
    [
        ("parry", 2, 7, 1),
        ("riposte", 4, 7, 2),
        ("masterstrike", 4, 7, 3),
        ("block", 0, 6, 1),
        ("shield_bind", 1, 6, 2),
        ("void", 0, 8, 1),
        ("arm_parry", 0, 7, 1),
        ("mobile_void", 0, 8, 2),
        ("clinch", 1, 7, 2),
    ],
)
def test_a_defence_wins_a_tie_and_only_a_weapon_pays_for_reach(name, cost, tn, fatigue):
    answer = f"initiative: blue, manoeuvre: {name}, dice: 2"
    fight = Fight(
        turn("manoeuvre: swing, dice: 2", answer, ivan_attack=1, oleg_defence=1),
        ivan="weapon: spear",
        oleg=SHIELD,
    )
    assert figures(fight.oleg, "pool fatigue initiative wounds") == (8 - cost, fatigue, True, [])
    assert (fight.tn("oleg"), fight.ivan["wounds"]) == (tn, [])


def test_a_feint_raises_the_defences_tn():
    fight = Fight(turn("manoeuvre: feint, dice: 1", "manoeuvre: parry, dice: 1", oleg_defence=[7]))
    assert (fight.tn("oleg"), fight.events("contested")[0]["successes"][1]) == (8, 0)


@pytest.mark.parametrize(
    ("order", "armour"),
    [
        ("manoeuvre: thrust", -7),
        ("manoeuvre: thrust, instants: half_sword", -5),
        ("manoeuvre: joint_thrust", -3),
        ("manoeuvre: swing, instants: murder_stroke", -5),
    ],
)
def test_ways_through_plate(order, armour):
    blow = turn(f"{order}, dice: 2", ivan_attack=2, ivan_location=6)
    assert (
        Fight(blow, oleg=f"{SWORD}, armour: [breastplate, gambeson]").damage()["armour"] == armour
    )


def test_a_beat_shocks_and_binds_the_weapon_for_one_exchange():
    beat = turn("manoeuvre: beat, dice: 3", ivan_attack=3)
    assert figures(Fight(beat).oleg, "pool wounds bound") == (7, [], ["weapon"])
    assert refusal(beat, turn(oleg="manoeuvre: parry")) == "barred-weapon-useless"
    assert Fight(beat, WAIT).oleg["bound"] == []


@pytest.mark.parametrize(("grip", "weapon"), [(1, "unarmed"), (2, "arming_sword")])
def test_disarming(grip, weapon):
    fight = Fight(turn("manoeuvre: disarm, dice: 2", ivan_attack=2, oleg_grip=grip))
    assert (fight.ivan["pool"], *figures(fight.oleg, "pool weapon")) == (7, 8, weapon)


@pytest.mark.parametrize(("name", "need", "pools"), [("hook", 2, (6, 4)), ("trip", 4, (5, 5))])
def test_bringing_the_foe_down(name, need, pools):
    def tried(stability):
        order = turn(f"manoeuvre: {name}, dice: 2", ivan_attack=2, oleg_stability=stability)
        return Fight(order, ivan="weapon: hand_axe")

    fight = tried(need - 1)
    assert (fight.oleg["prone"], tried(need).oleg["prone"]) == (True, False)
    assert (fight.ivan["pool"], fight.oleg["pool"]) == pools


@pytest.mark.parametrize(("net", "left"), [(3, ("buckler", 8)), (4, (None, 0))])
def test_hewing_a_shield(net, left):
    hew = turn("manoeuvre: hew, dice: 4", ivan_attack=net)
    fight = Fight(hew, ivan="weapon: dane_axe", oleg="shield: buckler")
    assert figures(fight.oleg, "shield shield_durability pool") == (*left, 10 - net)


def test_a_riposte_turns_the_foes_successes_into_free_dice():
    riposte = turn(SWING, "manoeuvre: riposte, dice: 3", ivan_attack=2, oleg_defence=2)
    fight = Fight(riposte, turn(oleg="manoeuvre: thrust, dice: 5", oleg_attack=0))
    assert (fight.dice("oleg.attack"), fight.oleg["riposte"]) == ([7], {})


def test_a_shield_bind_costs_both_something():
    bind = turn(SWING, "manoeuvre: shield_bind, dice: 3", ivan_attack=0)
    assert refusal(bind, turn("manoeuvre: parry"), oleg=SHIELD) == "barred-weapon-useless"
    assert (
        refusal(bind, turn(oleg="manoeuvre: shield_bash"), oleg=SHIELD) == "barred-shield-useless"
    )


@pytest.mark.parametrize(
    ("attack", "suffered"), [("swing", [("forearm", "cutting", 1)]), ("kick", [])]
)
def test_an_arm_takes_a_parried_weapon(attack, suffered):
    order = turn(f"manoeuvre: {attack}, dice: 3", "manoeuvre: arm_parry", ivan_attack=0)
    fight = Fight(order, ivan=f"{SWORD}, strength: 8")
    assert wounds(fight.oleg) == suffered
    assert all(wound["side"] == "left" for wound in fight.oleg["wounds"])


@pytest.mark.parametrize(("net", "grade"), [(1, 5), (4, 4)])
def test_a_mobile_void_moves_the_range_towards_his_own(net, grade):
    order = turn(SWING, "manoeuvre: mobile_void", ivan_attack=0, oleg_defence=net)
    assert Fight(order, ivan="weapon: spear").oleg["range"] == grade


def test_a_masterstrike_parries_and_cuts():
    answer = "initiative: blue, manoeuvre: masterstrike, zone: upper_arm"
    fight = Fight(turn(SWING, answer, ivan_attack=1, oleg_defence=4, oleg_location=5))
    assert wounds(fight.ivan) == [("upper_arm", "cutting", 2)]


def test_a_masterstrike_is_first_unless_both_use_it():
    master = "manoeuvre: masterstrike, dice: 1"
    fight = Fight(turn(SWING, master))
    assert (fight.dice("oleg.initiative"), fight.events("raced")[0]["winner"]) == ([], "oleg")
    assert Fight(turn(master, master)).dice("oleg.initiative") == [4]


@pytest.mark.parametrize(("attack", "status"), [(1, "fled"), (2, "active")])
def test_flight(attack, status):
    fight = Fight(turn(SWING, "manoeuvre: flee", ivan_attack=attack, oleg_defence=1))
    assert (fight.dice("oleg.defence"), fight.tn("oleg")) == ([6], 5)
    assert figures(fight.oleg, "status fatigue") == (status, 3)


def test_flight_from_nobody_needs_no_roll():
    fight = Fight(turn(oleg="manoeuvre: flee"))
    assert (fight.shown["winner"], fight.shown["rolls"]) == ("north", [])


def test_stealing_costs_the_foes_perception_less_his_helm():
    steal = turn(
        "manoeuvre: thrust, dice: 3, instants: steal",
        "manoeuvre: swing, dice: 1",
        ivan_initiative=2,
        oleg_initiative=0,
        ivan_attack=1,
        oleg_attack=0,
    )
    oleg = f"{SWORD}, perception: 7, armour: great_helm"
    fight = Fight(WAIT, WAIT, PARRIED, steal, oleg=oleg)
    assert fight.events("performed")[2]["costs"] == [["steal", 4]]
    assert figures(fight.ivan, "initiative fatigue") == (True, 4)


def test_a_quick_defence_meets_a_second_attacker():
    both = "manoeuvre: parry, dice: 2, extra: [{manoeuvre: void, dice: 3, target: petr}]"
    attacks = turn(SWING, both, north=f"petr: {{{SWING}}}", ivan_attack=0, petr_attack=0)
    fight = Fight(attacks, north=f"petr: {{{SWORD}}}")
    assert (fight.dice("oleg.defence"), *figures(fight.oleg, "pool fatigue")) == ([2, 3], 3, 2)
    alone = Fight(turn(SWING, both, ivan_attack=0), north=f"petr: {{{SWORD}}}")
    assert alone.oleg["pool"] == 8


def test_drawing_drops_the_old_weapon():
    fight = Fight(turn("manoeuvre: draw, weapon: knife"), ivan=f"{SWORD}, spare: [dagger, knife]")
    assert figures(fight.ivan, "weapon spare dropped pool") == (
        "knife",
        ["dagger"],
        ["arming_sword"],
        9,
    )


def test_standing_leaves_the_pool_halved_until_the_refresh():
    stand = turn("manoeuvre: swing, dice: 1, instants: stand", ivan_attack=0)
    fight = Fight(stand, ivan=f"{SWORD}, prone: true")
    assert (*figures(fight.ivan, "prone pool fatigue"), fight.tn("ivan")) == (False, 1, 2, 7)


@pytest.mark.parametrize(("order", "at"), [("to: -20", -3), ("to: 2", 2), ("target: oleg", 3)])
def test_a_step_is_half_of_mobility(order, at):
    assert Fight(turn(f"manoeuvre: step, {order}"), oleg="position: 9").ivan["position"] == at


def test_a_breather_removes_only_this_fights_fatigue():
    tire = turn("manoeuvre: masterstrike, dice: 1", ivan_attack=0)
    fight = Fight(tire, turn("manoeuvre: breather"), ivan=f"{SWORD}, fatigue: 2")
    assert fight.ivan["fatigue"] == 2


def grapple(*turns, **setting):
    return Fight(CLINCHED, *turns, **{"ivan": "", "oleg": "", **setting})


def grab(part):
    return turn(f"manoeuvre: grab, part: {part}, dice: 1", ivan_attack=1)


def test_a_held_arm_cannot_use_its_weapon():
    stab = turn(oleg="manoeuvre: thrust")
    assert (
        refusal(CLINCHED, grab("right_arm"), stab, oleg="weapon: dagger") == "barred-weapon-useless"
    )


def test_holds_break_oldest_first_and_a_round_without_one_ends_the_grapple():
    free = turn(oleg="manoeuvre: break_hold, dice: 1", oleg_attack=1)
    assert grapple(grab("head"), free).ivan["holds"] == ["head"]
    assert figures(grapple(free).ivan, "grappling range pool") == (False, 1, 10)


def test_a_throw():
    fight = grapple(WAIT, turn("manoeuvre: throw, dice: 3", ivan_attack=3, ivan_location=5))
    assert (wounds(fight.oleg), fight.oleg["prone"]) == ([("side", "blunt", 1)], True)
    assert figures(fight.ivan, "holds prone pool") == ([], False, 8)


def test_a_wrench_ignores_armour():
    wrench = turn("manoeuvre: wrench, dice: 3", ivan_attack=3)
    fight = grapple(grab("left_arm"), wrench, oleg="armour: mail_sleeves, shield: heater")
    assert (wounds(fight.oleg), fight.ivan["pool"]) == ([("elbow", "blunt", 2)], 7)


@pytest.mark.parametrize(("resisted", "status"), [(1, "unconscious"), (2, "active")])
def test_a_choke(resisted, status):
    choke = turn("manoeuvre: choke, dice: 2", ivan_attack=2, oleg_knockout=resisted)
    assert grapple(grab("head"), choke).oleg["status"] == status


def test_a_fallen_holder_drags_his_foe_down_and_the_ground_has_its_own_rules():
    both = turn(
        "manoeuvre: punch, dice: 1", "manoeuvre: punch, dice: 1", ivan_attack=0, oleg_attack=0
    )
    fight = grapple(
        turn("manoeuvre: grab, part: head, dice: 1", ivan_attack=1), both, ivan="prone: true"
    )
    assert figures(fight.oleg, "prone pool_max") == (True, 12)
    assert (fight.tn("ivan"), fight.tn("oleg")) == (6, 7)


def test_a_tie_in_a_grapple_returns_the_initiative_to_him_who_had_it_before():
    seized = turn(
        "manoeuvre: punch, dice: 1", "initiative: blue, manoeuvre: clinch, dice: 1", ivan_attack=0
    )
    tie = turn("manoeuvre: break_hold", "manoeuvre: grab, part: head", ivan_attack=1, oleg_attack=1)
    assert Fight(seized, ivan="", oleg="").oleg["initiative"]
    assert figures(Fight(seized, tie, ivan="", oleg="").oleg, "initiative holds") == (
        False,
        ["torso"],
    )


def test_a_clinch_may_give_no_hold():
    assert grapple(rules="clinch_holds: false").ivan["holds"] == []


@pytest.mark.parametrize(
    ("order", "sheet", "why"),
    [
        ("manoeuvre: swing", "weapon: pike", "cannot-swing"),
        ("manoeuvre: thrust", "weapon: hand_axe", "cannot-thrust"),
        ("manoeuvre: parry", "weapon: longbow", "cannot-guard"),
        ("manoeuvre: block", SWORD, "need-shield"),
        ("manoeuvre: hook", SWORD, "need-hook"),
        ("manoeuvre: hew", SWORD, "need-shielded_foe"),
        ("manoeuvre: joint_thrust", "weapon: mace", "need-piercing"),
        ("manoeuvre: thrust, instants: half_sword", "weapon: spear", "need-sword"),
        ("manoeuvre: swing, instants: half_sword", SWORD, "need-thrusting"),
        ("manoeuvre: thrust, instants: murder_stroke", SWORD, "need-swinging"),
        ("manoeuvre: change_grip", SWORD, "need-other_grip"),
        ("manoeuvre: change_grip", "weapon: spear_1h, shield: heater", "two-hands"),
        ("manoeuvre: draw", SWORD, "need-spare"),
        ("manoeuvre: stand", SWORD, "need-prone"),
        ("manoeuvre: steal", SWORD, "steal-alone"),
        ("manoeuvre: swing, instants: parry", SWORD, "not-instant"),
        ("manoeuvre: headbutt, zone: groin", SWORD, "zone"),
        ("manoeuvre: grab", SWORD, "need-grapple"),
        ("manoeuvre: swing", f"{SWORD}, position: 2", "too-far"),
        ("manoeuvre: swing, target: ivan", SWORD, "own-side"),
        ("manoeuvre: flee, dice: 7", SWORD, "flee-dice"),
        ("manoeuvre: swing, drop: true", SWORD, "cannot-swing"),
        ("manoeuvre: parry, extra: [{manoeuvre: swing, target: oleg}]", SWORD, "not-defence"),
        ("manoeuvre: parry, extra: [{manoeuvre: void, target: oleg}]", SWORD, "defended-twice"),
        ("manoeuvre: swing, action: rest", SWORD, "one-thing"),
        ("manoeuvre: shoot", SWORD, "need-missile"),
        ("manoeuvre: shoot", "weapon: warbow", "too-weak"),
        ("manoeuvre: shoot", "weapon: arbalest, loaded: false", "not-loaded"),
        ("manoeuvre: shoot", "weapon: longbow, shots: 0", "no-shots"),
        ("manoeuvre: shoot, dice: 7", "weapon: longbow", "pool"),
        ("manoeuvre: reload", "weapon: longbow", "need-unloaded"),
        ("check: chemistry", "", "untrained"),
        ("check: {need: 2}", "", "check-what"),
    ],
)
def test_what_a_manoeuvre_needs(order, sheet, why):
    assert refusal(turn(order), ivan=sheet) == f"barred-{why}"


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("manoeuvre: wrench", "need-held_limb"),
        ("manoeuvre: choke", "need-held_head"),
        ("manoeuvre: break_hold", "need-held"),
        ("manoeuvre: clinch", "need-no_grapple"),
        ("manoeuvre: step, to: 3", "need-unengaged"),
        ("check: history", "need-unengaged"),
    ],
)
def test_what_a_grapple_bars(order, why):
    assert refusal(CLINCHED, turn(order)) == f"barred-{why}"


def test_a_gm_can_add_a_manoeuvre():
    row = (
        "kind: attack, uses: body, cost: 1, tn: 5, reach: 4, damage: 1, effects: [hit, bind_weapon]"
    )
    fight = Fight(
        turn("manoeuvre: навершием, dice: 2", ivan_attack=[5, 5], ivan_location=5),
        rules=f"manoeuvres: {{навершием: {{{row}}}}}",
    )
    assert (wounds(fight.oleg), fight.oleg["bound"]) == ([("chest", "blunt", 1)], ["weapon"])
