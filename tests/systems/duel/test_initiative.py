"""Colours, the initiative, reach, and the end of the fight."""

import pytest

from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, turn, wounds

SWING, PARRY = "manoeuvre: swing, dice: 2", "manoeuvre: parry, dice: 2"
EITHER = f"{SWING}, otherwise: {{{PARRY}}}"
ORDERS = {"red": SWING, "grey": EITHER, "blue": PARRY}


def attackers(fight):
    return [id_ for id_ in fight.fighters if fight.dice(f"{id_}.attack")]


@pytest.mark.parametrize(
    ("ivan", "oleg", "tests", "attacking"),
    [
        ("red", "grey", (0, 0), ["ivan"]),
        ("blue", "red", (0, 0), ["oleg"]),
        ("blue", "grey", (0, 0), ["oleg"]),
        ("red", "red", (0, 0), ["ivan", "oleg"]),
        ("grey", "grey", (1, 2), ["oleg"]),
        ("grey", "grey", (1, 1), []),
        ("blue", "blue", (0, 0), []),
    ],
)
def test_pairings(ivan, oleg, tests, attacking):
    orders = (f"initiative: {colour}, {ORDERS[colour]}" for colour in (ivan, oleg))
    dice = {"ivan_initiative": tests[0], "oleg_initiative": tests[1]}
    fight = Fight(turn(*orders, ivan_attack=0, oleg_attack=0, **dice))
    assert attackers(fight) == attacking
    assert (fight.ivan["pool"], fight.oleg["pool"]) == ((8, 8) if attacking else (10, 10))
    assert (fight.shown["state"]["bouts"][0]["initiative"] is None) == (len(attacking) != 1)


def test_an_attack_that_the_colours_leave_unused_costs_nothing():
    fight = Fight(turn(f"initiative: red, {SWING}", f"initiative: grey, {SWING}", ivan_attack=0))
    assert (attackers(fight), fight.oleg["pool"]) == (["ivan"], 10)
    assert [event["why"] for event in fight.events("lapsed")] == ["no-initiative"]


@pytest.mark.parametrize(
    ("colour", "rules", "dice"), [("red", "", 2), ("grey", "", 4), ("grey", "grey_reach: true", 2)]
)
def test_the_shorter_weapon_is_slower(colour, rules, dice):
    order = f"initiative: {colour}, {SWING}"
    fight = Fight(turn(order, order), oleg="weapon: spear", rules=rules)
    assert (fight.dice("ivan.initiative"), fight.dice("oleg.initiative")) == ([dice], [4])


def crossing(first, second):
    order = "manoeuvre: swing, dice: 6, zone: neck"
    dice = {"ivan_attack": 6, "oleg_attack": 6, "ivan_location": 5, "oleg_location": 5}
    return Fight(turn(order, order, ivan_initiative=first, oleg_initiative=second, **dice))


def test_the_slower_strikes_only_if_he_still_can():
    assert (crossing(0, 1).shown["winner"], attackers(crossing(0, 1))) == ("south", ["oleg"])


def test_blows_at_once_can_kill_both():
    assert figures(crossing(1, 1).shown, "over winner") == (True, None)


def test_blows_at_once_leave_the_shorter_range():
    both = turn(SWING, SWING, ivan_initiative=0, oleg_initiative=0, ivan_attack=1, oleg_attack=1)
    assert Fight(both, oleg="weapon: spear").ivan["range"] == 4


def test_the_holder_attacks_or_gives_way():
    won = turn(SWING, PARRY, ivan_attack=1, oleg_defence=0)
    assert refusal(won, turn(oleg=SWING)) == "barred-no-initiative"
    assert Fight(won, turn("manoeuvre: breather")).oleg["initiative"]


def test_a_newcomer_has_the_initiative_without_colours():
    won = turn(oleg=SWING, oleg_attack=1)
    joining = turn(oleg=SWING, north=f"petr: {{{SWING}}}", oleg_attack=1, petr_attack=1)
    fight = Fight(won, joining, north=f"petr: {{{SWORD}}}")
    assert (fight.dice("petr.initiative"), len(fight.events("coloured"))) == ([], 1)
    assert figures(fight.fighters["petr"], "target initiative") == ("oleg", True)


@pytest.mark.parametrize(
    ("weapon", "metres"), [("arming_sword", 1), ("longsword", 2), ("halberd", 3), ("pike", 4)]
)
def test_how_far_a_melee_opens(weapon, metres):
    thrust, ivan = turn("manoeuvre: thrust, dice: 1"), f"weapon: {weapon}"
    assert Fight(thrust, ivan=ivan, oleg=f"position: {metres}").ivan["target"] == "oleg"
    assert refusal(thrust, ivan=ivan, oleg=f"position: {metres + 1}") == "barred-too-far"


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (f"renounce: red, initiative: red, {SWING}", "fault-renounced"),
        (f"renounce: red, {SWING}", "fault-renounced-implied"),
        (f"initiative: red, {PARRY}", "fault-red"),
        ("manoeuvre: swing, dice: 0", "fault-dice"),
        ("manoeuvre: swing, target: olge", "fault-unknown-id"),
        ("manoeuvre: swign", "fault-unknown-value"),
    ],
)
def test_refused_orders(order, why):
    assert refusal(turn(order)) == why


def test_dice_without_a_manoeuvre_draw_a_warning():
    (warning,) = Fight().game.submit("north", {"ivan": {"dice": 3}})
    assert warning.message.key == "duel-fault-no-manoeuvre"


def test_terrain_taxes_every_manoeuvre():
    order = turn(
        "manoeuvre: thrust, dice: 1, instants: half_sword",
        "manoeuvre: flee",
        ivan_attack=1,
        oleg_defence=0,
    )
    fight = Fight(order, terrain=2)
    assert (fight.ivan["pool"], fight.dice("oleg.defence"), fight.oleg["pool"]) == (2, [4], 4)


def test_yielding_comes_before_any_blow():
    fight = Fight(turn(SWING, "yield: true"))
    assert (fight.shown["winner"], fight.shown["rolls"], wounds(fight.oleg)) == ("north", [], [])


def test_a_truce_needs_everyone():
    assert not Fight(turn("truce: true")).shown["over"]
    assert figures(Fight(turn("truce: true", "truce: true")).shown, "over winner") == (True, None)


def test_past_the_last_round_only_players_who_still_declare_fight_on():
    late = {"rules": "max_rounds: 1"}
    assert not Fight(WAIT, WAIT, turn("manoeuvre: breather"), **late).shown["over"]
    assert Fight(WAIT, WAIT, WAIT, **late).shown["over"]


def test_a_scene_with_one_side_has_no_last_round():
    assert not Fight(WAIT, WAIT, WAIT, oleg=None, rules="max_rounds: 1").shown["over"]
