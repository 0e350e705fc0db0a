"""Schools, talents, boons, banes, weight and checks; and the GM's hand on a fighter."""

import pytest

from tests.support import refused, result
from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, scenario, turn
from voevoda.referee.game import Game


@pytest.mark.parametrize(
    ("sheet", "key", "value"),
    [
        (f"{SWORD}, proficiencies: [sword_1h]", "pool", 10),
        (f"{SWORD}, proficiencies: [sword_2h]", "pool", 9),
        (f"{SWORD}, proficiencies: [spear]", "pool", 7),
        (f"{SWORD}, proficiencies: [bow]", "pool", 4),
        ("weapon: longbow, proficiencies: [crossbow]", "pool", 3),
        ("style: soldier", "grit", 4),
        ("boons: {true_grit: 6}", "grit", 5),
        ("boons: [robust, literate]", "toughness", 5),
        (f"{SWORD}, boons: tall", "reach", 5),
        ("boons: {natural_killer: 12}", "pool", 12),
        ("banes: {lasting_pain: -8}", "pain", 4),
        ("banes: fat, baggage: 7", "encumbrance", 1),
        ("banes: frail", "toughness", 3),
        (f"{SWORD}, banes: short", "reach", 3),
        ("banes: one_eyed", "pool", 9),
        (
            "armour: [great_helm, mail_coat], spare: spear, shield: pavise, tool: winch",
            "encumbrance",
            7,
        ),
        ("armour: [great_helm, mail_coif], armour_hours: 4", "encumbrance", 1),
        (
            "armour: [great_helm, mail_coif], armour_hours: 9, slept_in_armour: true",
            "encumbrance",
            4,
        ),
        ("adroitness: 7", "pool", 13),
        ("npc: true", "drama", 0),
    ],
)
def test_a_sheets_figures(sheet, key, value):
    assert Fight(ivan=sheet).ivan[key] == value


@pytest.mark.parametrize(
    ("sheet", "check", "rules", "dice"),
    [
        ("style: officer", "tactics", "", 5),
        ("style: officer, boons: natural_leader", "oratory", "", 7),
        ("boons: good_eyes", "observation", "", 6),
        ("armour: great_helm", "perception", "", 1),
        ("skills: {oratory: 2}", "{skill: oratory, attribute: charisma}", "", 8),
        ("fatigue: 8", "strength", "", 2),
        ("fatigue: 8", "strength", "fatigue_on_tests: false", 4),
        ("skills: {history: 10}", "history", "master_rolls_all: true", 14),
        ("", "chemistry", "trained_only: []", 4),
    ],
)
def test_the_dice_of_a_check(sheet, check, rules, dice):
    fight = Fight(turn(f"check: {check}"), ivan=sheet, oleg=None, rules=rules)
    assert fight.dice("ivan.check") == [dice]


def test_drama_saves_a_failing_check():
    order = turn(
        "check: {skill: history, need: 3}, drama: boost_on_fail", ivan_check=2, ivan_drama=1
    )
    assert Fight(order, oleg=None).ivan["check"] == {"successes": 3, "passed": True}


def test_an_opposed_check_lapses_without_a_rival():
    fight = Fight(turn("check: {skill: stealth, against: oleg}"))
    assert (fight.ivan["check"], fight.events("lapsed")[0]["why"]) == (None, "no-rival")


@pytest.mark.parametrize(
    ("sheet", "order", "pool"),
    [
        ("style: unorthodox", "feint", 8),
        ("superior: feint", "feint", 8),
        ("style: unorthodox, superior: [feint, swing]", "feint", 9),
        ("superior: swing", "swing", 9),
        ("style: fencer", "riposte", 8),
    ],
)
def test_cheaper_manoeuvres(sheet, order, pool):
    foe = "manoeuvre: beat, dice: 1" if order == "riposte" else ""
    exchange = turn(f"manoeuvre: {order}, dice: 1", foe, oleg_attack=0)
    assert Fight(exchange, ivan=f"{SWORD}, {sheet}").ivan["pool"] == pool


def test_talents_and_boons_that_add_dice():
    cross = turn("manoeuvre: swing, dice: 1", "manoeuvre: swing, dice: 1")
    assert Fight(cross, ivan=f"{SWORD}, talents: quick").dice("ivan.initiative") == [6]
    trip = turn(oleg="manoeuvre: trip", oleg_attack=1)
    assert Fight(trip, ivan="talents: sure_footed").dice("ivan.stability") == [6]
    block = turn("manoeuvre: block, dice: 2", "manoeuvre: beat, dice: 1")
    assert Fight(block, ivan="shield: heater, talents: shield_master").dice("ivan.defence") == [3]
    blow = turn(
        oleg="manoeuvre: swing, zone: head", oleg_attack=3, oleg_location=9, ivan_knockout=1
    )
    hale = Fight(blow, WAIT, ivan="boons: {hale: 4}, bleed: 2")
    assert (hale.dice("ivan.knockout"), hale.dice("ivan.bleed")) == ([6], [6])


@pytest.mark.parametrize(("sheet", "dice"), [("talents: marksman", 5), ("banes: {bad_eyes: 6}", 2)])
def test_eyes_and_range(sheet, dice):
    fight = Fight(turn("manoeuvre: shoot"), ivan=f"weapon: longbow, {sheet}", oleg="position: 51")
    assert fight.dice("ivan.attack") == [dice]


def test_traits_that_change_a_wound():
    punch = turn("manoeuvre: punch, zone: head", ivan_attack=5, ivan_location=3, oleg_knockout=4)
    fight = Fight(
        punch, ivan="style: scrapper, talents: head_hunter", oleg="banes: [old_wound, hemophilia]"
    )
    assert figures(fight.events("hit")[0], "location level") == ("face", 2)
    assert figures(fight.oleg, "pool bleed") == (10 - 3 - 2 - 1, 2)


@pytest.mark.parametrize(
    ("sheet", "warned"),
    [
        ("school: 5, talents: [quick, marksman]", []),
        ("school: 4, talents: [quick, marksman]", ["talents"]),
        ("school: 3, superior: [feint, hook]", ["superior"]),
        ("school: 3, superior: [feint, hook], style: noble", []),
        ("style: noble, proficiencies: [bow, spear, dagger, polearm]", ["proficiencies"]),
        ("boon_points: -2, banes: fat, boons: good_eyes", []),
        ("boon_points: -3, banes: fat, boons: good_eyes", ["boon_points"]),
        ("boons: {Богач: 3}", ["Богач"]),
    ],
)
def test_limits_draw_warnings(sheet, warned):
    assert [fault.path[-1] for fault in Game.start(scenario(ivan=sheet))[1]] == warned


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("weapon: spear, shield: heater", "fault-two-hands"),
        ("weapon: swrod", "fault-unknown-value"),
        ("weapon: {reach: 3}", "fault-missing"),
        ("weapon: {base: spear, reach: 9}", "fault-want-at-most"),
        ("weapon: {base: spear, raech: 5}", "fault-unknown-key"),
        ("weapon: knife, spare: {base: knife, reach: 2}", "fault-item-twice"),
        ("boons: {true_grit: 3}", "fault-grade"),
        ("boons: [rich]", "fault-trait-cost"),
        ("vendetta: nobody", "fault-unknown-id"),
        ("plan: [{if: wonded, manoeuvre: flee}]", "fault-unknown-value"),
        ("plan: [{if: pain is big, manoeuvre: flee}]", "fault-condition"),
    ],
)
def test_a_bad_sheet(sheet, why):
    assert refusal(ivan=sheet) == why


def fighter(game, id_):
    return result(game)["state"]["fighters"][id_]


def test_a_fighter_joins_a_fight_under_way():
    game = Fight(turn("manoeuvre: swing, dice: 1", ivan_attack=1)).game
    game.enter({"bring_in": "petr", "side": "south", "unit": {"school": 5, "weapon": "club"}})
    game.submit("south", {"petr": {"manoeuvre": "swing", "dice": 2}})
    game.supply_faces({"petr.attack": (7, 1)})
    game.turn()
    assert figures(fighter(game, "petr"), "target initiative range") == ("ivan", True, 3)
    game.enter({"take_out": "petr"})
    assert len(result(game)["state"]["bouts"]) == 1


def test_a_modifier_comes_and_goes():
    game = Fight().game
    game.enter({"effect": "Wine", "target": "ivan", "figure": "wit", "by": -2, "turns": 1})
    assert figures(fighter(game, "ivan"), "wit adroitness pool") == (2, 3, 9)
    game.turn()
    assert figures(fighter(game, "ivan"), "wit pool") == (4, 10)


def test_edits():
    game = Fight(south="petr: {}").game
    game.edit({"fighters.ivan.drama": 7, "fighters.oleg.health": 0}, "luck")
    assert (fighter(game, "ivan")["drama"], fighter(game, "oleg")["status"]) == (7, "unconscious")
    game.edit({"fighters.oleg.health": 2}, "a healer")
    assert fighter(game, "oleg")["status"] == "active"
    assert refused(game.edit, {"fighters.ivan.weapon": "laser"}, "no") == ["fault-unknown-value"]


def test_the_gm_heals_a_brain_injury_and_gives_a_rest():
    game = Fight(ivan="brain_injury: concussion, fatigue: 8").game
    healed = {"fighters.ivan.brain_damage": False}
    assert refused(game.edit, healed, "a healer") == ["duel-fault-brain-injury"]
    game.edit(healed | {"fighters.ivan.brain_injury": None, "fighters.ivan.fatigue": 1}, "a month")
    assert figures(fighter(game, "ivan"), "wit fatigue_floor") == (4, 1)


def test_survivors_carry_their_hurts_to_the_next_fight():
    blow = turn(oleg="manoeuvre: swing, zone: upper_arm", oleg_attack=3, oleg_location=5)
    position = Fight(blow, ivan="banes: lasting_pain").game.position
    game, _ = Game.start({"rules": "duel", **position.system.survivors(position.state)})
    assert figures(fighter(game, "ivan"), "pain bleed pool") == (6, 3, 6)
    assert len(fighter(game, "ivan")["wounds"]) == 1


def test_survivors_keep_the_gms_edits():
    game = Fight(ivan="strength: 5").game
    edits = {"strength": 4, "school": 9, "talents": ["quick"]}
    game.edit({f"fighters.ivan.{key}": value for key, value in edits.items()}, "a new sheet")
    sides = game.position.system.survivors(game.position.state)["sides"]
    assert sides["north"]["fighters"]["ivan"] == edits | {"drama": 4}
