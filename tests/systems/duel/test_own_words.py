"""The words that a duel offers to the GM's own rules, beyond those that the recipes use."""

import json

import pytest

from tests.support import data, play, report, result
from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, refusal, scenario, turn, wounds
from voevoda import api
from voevoda.referee.bots import default_bot
from voevoda.referee.effects import lasting_state

CUT = "manoeuvre: swing, zone: upper_leg, dice: 3"
PARRY = "manoeuvre: parry, dice: 3"
HOLDER = f"{SWORD}, traits: [it]"
FAR = f"{SWORD}, position: 10"
BOW = "weapon: short_bow, position: -10"


def cut(successes, oleg="", **dice):
    landing = {"ivan_location": 5} if successes > dice.get("oleg_defence", 0) else {}
    return turn(CUT, oleg, ivan_attack=successes, **landing, **dice)


def shot(successes):
    landing = {"ivan_zone": 3, "ivan_location": 5} if successes >= 4 else {}
    return turn("manoeuvre: shoot, dice: 6", ivan_attack=successes, **landing)


def having(rule, *turns, **setting):
    """Ivan holds it, unless a sheet is given for him."""
    return Fight(*turns, rules=f"abilities: {{it: {{{rule}}}}}", **{"ivan": HOLDER, **setting})


def ruled(ruling, *turns, **setting):
    return Fight(*turns, over={"in_force": [data(f"{{{ruling}}}")]}, **setting)


# Figures


@pytest.mark.parametrize("when", ["", "when: attacks, "])
def test_an_attack_takes_dice_tn_and_damage_by_name(when):
    played = having(f"name: Fury, {when}do: {{attack: +2, attack_tn: -1, blow_damage: +1}}", cut(2))
    assert (played.dice("ivan.attack"), played.tn("ivan")) == ([5], 6)
    assert (played.damage()["weapon"], played.ivan["pool"]) == (2, 7)
    post = report(played.game, "south", "en")
    assert "Fury: attack +2, attack TN −1" in post
    assert "Fury: blow damage +1" in post


@pytest.mark.parametrize("when", ["", "when: attacked, "])
def test_a_target_takes_dice_tn_and_protection(when):
    rule = f"{when}do: {{defence: +2, defence_tn: +1, toughness: +1, natural_armour: +2}}"
    played = having(rule, cut(3, PARRY, oleg_defence=1), ivan=SWORD, oleg=HOLDER)
    assert (played.dice("oleg.defence"), played.tn("oleg")) == ([5], 8)
    assert (played.damage()["toughness"], played.damage()["natural_armour"]) == (-5, -2)


def test_a_factor_at_an_attack_multiplies_its_dice():
    assert having("when: attacks, do: {attack: x2}", cut(0)).dice("ivan.attack") == [6]


def test_armour_piercing_takes_from_worn_armour():
    assert having("do: {ap: +4}", cut(1), oleg="armour: [mail_shirt]").damage()["armour"] == -2


@pytest.mark.parametrize("when", ["", "when: attacked, "])
def test_missile_defence(when):
    miss = turn("manoeuvre: shoot, dice: 5", ivan_attack=4)
    played = having(f"{when}do: {{missile_defence: +1}}", miss, ivan=BOW, oleg=HOLDER)
    assert [(e["defence"], e["hit"]) for e in played.events("shot")] == [(5, False)]


def test_successes_can_be_changed():
    played = having("when: rolls, if: {with: swing}, do: {successes: +2}", cut(1))
    assert played.damage()["net"] == 3


@pytest.mark.parametrize(("by", "pool"), [(2, 4), (-5, 7)])
def test_a_rule_changes_what_a_manoeuvre_costs_but_not_below_nothing(by, pool):
    disarm = turn("manoeuvre: disarm, dice: 3", ivan_attack=0)
    assert having(f"do: {{manoeuvre_cost: {by}}}", disarm).ivan["pool"] == pool


@pytest.mark.parametrize(
    ("effect", "pool"), [("agility: +2", 11), ("pool: x0.5", 5), ("pool: {set: 3}", 3)]
)
def test_the_pool_follows_its_modifiers_at_once_and_in_later_rounds(effect, pool):
    assert [having(f"do: {{{effect}}}", *[WAIT] * n).ivan["pool"] for n in (0, 2)] == [pool] * 2


def test_a_rule_that_is_always_on_does_not_feed_on_itself():
    rule = "if: {pool: {at_most: 10}}, do: {agility: +4}"
    assert [having(rule, *[WAIT] * n).ivan["pool_max"] for n in range(4)] == [12] * 4


def test_a_skill_is_a_figure():
    check = turn("check: stealth", ivan_check=1)
    assert having("do: {stealth: +3}", check, oleg=None).dice("ivan.check") == [7]


def test_stocks_stay_within_their_bounds():
    played = ruled("to: ivan, do: {health: +9, pain: -9, bleed: +3, drama: +1, dice: -40}")
    assert figures(played.ivan, "health pain bleed drama pool") == (4, 0, 3, 5, 0)


def test_health_that_a_rule_takes_and_gives_puts_out_and_wakes():
    friend = "petr: {}"
    out = ruled("to: ivan, do: {health: -4}", north=friend)
    rulings = [data("{to: ivan, do: {health: -4}}"), data("{to: ivan, do: {heal: 2}}")]
    back = Fight(over={"in_force": rulings}, north=friend)
    assert (out.ivan["status"], back.ivan["status"]) == ("unconscious", "active")


# The body


@pytest.mark.parametrize(("kind", "type_"), [("fire", "blunt"), ("cutting", "cutting")])
def test_damage_is_a_wound_past_armour(kind, type_):
    played = ruled(f"to: oleg, do: {{damage: 2, kind: {kind}}}", oleg="armour: [breastplate]")
    assert wounds(played.oleg) == [("chest", type_, 2)]


def test_healing_lightens_the_worst_wound_with_its_pain_and_bleeding():
    rule = "when: round_end, do: {heal: 1}"
    played = having(rule, cut(3), WAIT, ivan=SWORD, oleg=HOLDER)
    assert wounds(played.oleg) == [("thigh", "cutting", 1)]
    assert figures(played.oleg, "pain bleed") == (2, 1)


def test_fire_can_stop_regeneration_and_immunity_only_the_flames():
    rule = "when: round_end, if: {not: {hurt_by: fire}}, do: {heal: 1}"
    setting = {"ivan": f"{BOW}, ammo: fire", "oleg": HOLDER}
    assert wounds(having(rule, shot(6), WAIT, **setting).oleg) == [("chest", "piercing", 1)]
    immune = having("do: {immune: fire}", shot(6), **setting).oleg
    assert (wounds(immune), immune["burning"]) == ([("chest", "piercing", 1)], 0)


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [
        ("fall", "prone", True),
        ("disarm", "weapon", "unarmed"),
        ("{shock: 4}", "pool", 6),
        ("{faint: 2}", "status", "unconscious"),
        ("[{faint: 9}, wake]", "status", "active"),
        ("[fall, stand]", "prone", False),
        ("yield", "status", "yielded"),
        ("flee", "status", "fled"),
        ("leave", "status", "fled"),
        ("die", "status", "dead"),
        ("{burning: +2}", "burning", 2),
    ],
)
def test_an_effect_on_a_fighter(effect, key, value):
    assert ruled(f"to: oleg, do: {effect}", south="gleb: {}").oleg[key] == value


def test_drama_rescues_from_a_rule_that_kills():
    doom = turn("use: {name: it, target: oleg}", "drama: [rescue]")
    played = having("when: ordered, target: enemy, do: die", doom)
    assert figures(played.oleg, "status drama") == ("unconscious", 1)


@pytest.mark.parametrize(("successes", "prone"), [(1, True), (2, False)])
def test_scores_asks_for_more_than_one_success(successes, prone):
    rule = "when: exchange_end, if: {scores: {athletics: {below: 2}}}, do: fall"
    played = having(rule, turn(ivan_save=successes), ivan="traits: [it], skills: {athletics: 2}")
    assert (played.dice("ivan.save"), played.ivan["prone"]) == ([6], prone)


def test_a_poor_attack_is_rolled_again():
    again = turn(CUT, ivan_attack=[1, 1, 1, 10, 10, 1], ivan_location=5)
    assert having("do: {reroll: attack}", again).damage()["net"] == 2


# Moments and tests


@pytest.mark.parametrize(
    ("when", "exchange", "fires"),
    [
        ("when: performs", cut(1), True),
        ("when: performs", cut(0), False),
        ("when: misses", cut(0), True),
        ("when: wounds", cut(1), False),
        ("when: wounds", cut(2), True),
        ("when: attacks, if: {with: leg}", cut(0), True),
        ("when: attacks, if: {with: head}", cut(0), False),
        ("when: hits, if: [{with: thigh}, {with: cutting}, {with: arming_sword}]", cut(2), True),
        ("when: attacks, if: {other: {makes: parry}}", cut(0, PARRY, oleg_defence=0), True),
        ("when: attacks, if: {other: {makes: void}}", cut(0, PARRY, oleg_defence=0), False),
        ("when: exchange_end, if: [engaged, has_initiative, armed]", cut(1), True),
        ("when: exchange_end, if: has_initiative", cut(0), False),
        ("when: exchange_end, if: {exchange: 2}", WAIT, False),
        ("when: exchange_end, if: {wields: arming_sword, not: {wears: greaves}}", WAIT, True),
        ("when: {yields: enemy}", turn("", "yield: true"), True),
        ("when: {falls: enemy}", turn("manoeuvre: trip", ivan_attack=1, oleg_stability=0), True),
        ("when: {flees: enemy}", turn("", "manoeuvre: flee, dice: 1"), True),
        ("when: kills", turn("manoeuvre: swing, zone: neck", ivan_attack=6, ivan_location=5), True),
    ],
)  # fmt: skip
def test_a_moment_comes(when, exchange, fires):
    assert having(f"{when}, do: {{drama: +1}}", exchange).ivan["drama"] == 4 + fires


def test_a_round_opens_before_its_first_declarations():
    rule = "when: {round: 2}, do: {pool: +3}, for: 1"
    pools = [having(rule, *[WAIT] * n).ivan["pool"] for n in (1, 2, 3, 4)]
    assert pools == [10, 13, 13, 10]
    assert having("when: round_start, do: {drama: +1}").ivan["drama"] == 5


def test_the_initiative_that_a_rule_gives_outlasts_the_dice():
    played = having("when: misses, do: take_initiative", cut(0))
    assert played.ivan["initiative"]


def test_one_who_strikes_first_needs_no_test():
    both = turn(CUT, CUT, ivan_attack=0, oleg_attack=0)
    played = having("do: strikes_first", both, ivan=SWORD, oleg=HOLDER)
    assert (played.events("raced")[0]["winner"], played.dice("oleg.initiative")) == ("oleg", [])


# Bans


@pytest.mark.parametrize(
    ("ban", "order"),
    [
        ("attack", CUT),
        ("act", "manoeuvre: breather"),
        ("defend", "manoeuvre: void"),
        ("parry", PARRY),
        ("grapple", "manoeuvre: clinch"),
        ("move", "action: run, to: 5"),
        ("flee", "manoeuvre: flee"),
    ],
)
def test_a_ban_bars_a_declaration(ban, order):
    rules = f"abilities: {{it: {{do: {{cannot: {ban}}}}}}}"
    assert refusal(turn(order), rules=rules, ivan=HOLDER) == "barred-banned"


def test_one_can_be_spared_falling_bleeding_and_tiring():
    rule = "do: {cannot: [fall, bleed, tire]}"
    trip = turn("manoeuvre: trip, dice: 1", ivan_attack=1)
    played = having(rule, cut(3, PARRY, oleg_defence=0), trip, ivan=SWORD, oleg=HOLDER)
    assert figures(played.oleg, "prone bleed fatigue") == (False, 0, 0)


def test_an_ability_can_take_the_place_of_the_attack():
    played = having("when: ordered, do: {cannot: attack}, for: 0", turn(f"use: it, {CUT}"))
    assert played.dice("ivan.attack") == []


def test_a_secret_ban_stops_the_deed_and_is_then_known():
    events = data("{peace: {secret: true, to: ivan, do: {cannot: attack}}}")
    played = Fight(turn(CUT), over={"events": events})
    assert [e["rule"] for e in result(played.game, "south")["events"] if "rule" in e] == ["peace"]
    assert played.dice("ivan.attack") == []


# The line, and newcomers


def test_a_trap_stops_a_runner_where_it_lies():
    rules = "abilities: {pit: {when: enters, uses: 1, secret: true, do: fall}}"
    over = {"in_force": [data("{do: {zone: pit, at: 4}}")], "house_rules": data(f"{{{rules}}}")}
    before = Fight(oleg=FAR, over=over)
    played = Fight(turn("action: run, to: 8"), WAIT, oleg=FAR, over=over)
    assert "pit" not in json.dumps(result(before.game, "north")["state"])
    assert figures(played.ivan, "position prone") == (4, True)


def test_one_who_is_pushed_into_a_zone_enters_it_once():
    rules = data("{abilities: {fire: {when: enters, do: {pain: +1}}}}")
    rulings = [data("{do: {zone: fire, at: 3}}"), data("{to: oleg, do: {push: 3, from: -1}}")]
    played = Fight(over={"house_rules": rules, "in_force": rulings})
    assert figures(played.oleg, "position pain") == (3, 1)


def test_a_push_out_of_reach_ends_the_bout_and_the_attack():
    rule = "when: attacked, to: other, do: {push: 3}"
    played = having(rule, turn(CUT), ivan=SWORD, oleg=HOLDER)
    assert (played.ivan["position"], played.shown["state"]["bouts"]) == (-3, [])
    assert played.dice("ivan.attack") == []


def test_a_pull_stops_at_the_holder_and_a_leap_goes_to_the_mark():
    pull = "when: ordered, target: enemy, do: {push: 30, direction: towards}"
    assert having(pull, turn("use: {name: it, target: oleg}"), oleg=FAR).oleg["position"] == 0
    leap = "when: ordered, target: place, range: 8, do: {teleport: target}"
    assert having(leap, turn("use: {name: it, at: 7}"), oleg=FAR).ivan["position"] == 7


def test_one_who_is_summoned_by_a_death_keeps_the_fight_going():
    rule = "when: dies, do: {summon: {name: Ghost, school: 3}}"
    killing = turn("manoeuvre: swing, zone: neck", ivan_attack=6, ivan_location=5)
    played = having(rule, killing, ivan=SWORD, oleg="traits: [it], position: 1")
    assert figures(played.fighters["it_1"], "side position pool") == ("south", 1, 7)
    assert played.game.position.outcome is None


def test_a_turncoat_strikes_no_blow_that_he_had_declared():
    charm = turn("use: {name: it, target: oleg}", CUT)
    rule = "when: ordered, target: enemy, do: convert"
    played = having(rule, charm, south="gleb: {position: 30}")
    assert (played.oleg["side"], played.dice("oleg.attack")) == ("north", [])
    assert played.shown["state"]["bouts"] == []


# Ordered abilities, and the GM's manoeuvres


def test_the_dice_that_an_ability_costs_are_set_aside_first():
    rule = "when: ordered, cost: {dice: 3}, do: {drama: +1}"
    played = having(rule, turn("use: it, manoeuvre: swing", ivan_attack=0))
    assert (played.dice("ivan.attack"), *figures(played.ivan, "pool drama")) == ([7], 0, 5)
    too_many, rules = turn("use: it, manoeuvre: swing, dice: 8"), f"abilities: {{it: {{{rule}}}}}"
    assert refusal(too_many, rules=rules, ivan=HOLDER) == "barred-pool"


@pytest.mark.parametrize(
    ("row", "exchange", "pain"),
    [
        ("kind: instant", turn("instants: [trick]"), 2),
        ("kind: solo", turn("manoeuvre: trick"), 2),
        ("kind: solo, tn: 7", turn("manoeuvre: trick", ivan_defence=1), 2),
        ("kind: solo, tn: 7", turn("manoeuvre: trick", ivan_defence=0), 0),
        ("kind: defence, tn: 7", turn("manoeuvre: trick", CUT, oleg_attack=1, ivan_defence=1), 2),
    ],
)
def test_a_manoeuvre_of_any_kind_carries_effects(row, exchange, pain):
    rules = f"manoeuvres: {{trick: {{{row}, do: {{pain: +2}}}}}}"
    assert Fight(exchange, rules=rules).oleg["pain"] == pain


def test_a_manoeuvre_can_be_for_the_holders_of_a_mark():
    rules = "abilities: {it: {}}, manoeuvres: {bite: {kind: attack, tn: 6, only_with: it}}"
    assert refusal(turn("manoeuvre: bite"), rules=rules) == "barred-not-his"
    bite = turn("manoeuvre: bite, dice: 2", ivan_attack=0)
    assert Fight(bite, rules=rules, ivan=HOLDER).dice("ivan.attack") == [2]


def test_the_default_bot_uses_an_ability_that_pays():
    rules = "abilities: {it: {when: ordered, target: enemy, do: {damage: 3}}}"
    game = play(scenario(rules=rules, ivan=HOLDER, oleg=f"{FAR}, npc: true"))
    game.turn(bot=default_bot)
    assert wounds(result(game)["state"]["fighters"]["oleg"]) == [("chest", "blunt", 3)]


def test_odds_obey_rules():
    plain = scenario(ivan=HOLDER, rules="abilities: {it: {}}")
    safe = scenario(ivan=HOLDER, rules="abilities: {it: {do: {immune: melee, cannot: tire}}}")
    wins = [api.odds(one, runs=30)["win"]["south"] for one in (plain, safe)]
    assert wins[0] > wins[1] == 0


# Sheets and gear


def test_a_boon_is_a_record_that_counts_for_each_grade():
    rules = "abilities: {natural_killer: {do: {pool: +2}}}"
    assert Fight(rules=rules, ivan="boons: {natural_killer: 12}").ivan["pool"] == 14


def test_gives_takes_the_place_of_the_records_bonus():
    rules = "boons: {natural_killer: {gives: {pool: 3}}}"
    assert Fight(rules=rules, ivan="boons: [natural_killer]").ivan["pool"] == 13


def test_a_boon_that_is_also_asked_for_counts_once():
    events = data("{edge: {to: {has: natural_killer}, do: {drama: +1}, when: battle_start}}")
    played = Fight(ivan="boons: [natural_killer]", over={"events": events})
    assert figures(played.ivan, "pool drama") == (11, 5)


@pytest.mark.parametrize(
    ("row", "sheet"),
    [
        ("talents: {own: {abilities: [it]}}", "talents: [own]"),
        ("banes: {own: {costs: [1], abilities: [it]}}", "banes: [own]"),
        ("armour: {greaves: {abilities: [it]}}", "armour: [greaves]"),
        ("shields: {heater: {abilities: [it]}}", "shield: heater"),
        ("heads: {bodkin: {abilities: [it]}}", "weapon: longbow, ammo: bodkin"),
    ],
)
def test_a_row_gives_its_abilities(row, sheet):
    rules = f"{row}, abilities: {{it: {{when: battle_start, do: {{drama: +1}}}}}}"
    played = Fight(rules=rules, ivan=sheet)
    assert (played.ivan["drama"], played.oleg["drama"]) == (5, 4)


def test_an_unknown_ability_of_an_item_is_refused():
    assert refusal(ivan="weapon: {base: knife, abilities: [venom]}") == "ability-fault-unknown"


@pytest.mark.parametrize(
    ("rule", "sheet"),
    [
        ("secret: true, when: wounds, do: fall", "weapon: {base: knife, abilities: [venom]}"),
        ("secret: true, do: {reach: +1, pool: +2}", "weapon: knife, traits: [venom]"),
        ("do: {pool: x2, cannot: fall}", "weapon: knife, talents: [own]"),
    ],
)
def test_a_rival_sees_no_secret_and_nothing_of_a_hidden_sheet(rule, sheet):
    rules = f"talents: {{own: {{abilities: [venom]}}}}, abilities: {{venom: {{{rule}}}}}"
    games = [Fight(rules=rules, ivan=own).game for own in (sheet, "weapon: knife")]
    seen, plain = (result(game, "south")["state"] for game in games)
    assert seen == plain
    assert "venom" in json.dumps(result(games[0], "north")["state"])


def test_only_traits_go_on_to_the_next_fight():
    position = having("when: battle_start, do: {strength: +2, status: quick}").game.position
    sheet = position.system.survivors(lasting_state(position))["sides"]["north"]["fighters"]["ivan"]
    assert (sheet["traits"], "strength" in sheet) == (["it"], False)
