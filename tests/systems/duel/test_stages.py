"""A game by post: stages, hints, standing plans, and Drama spent after the roll."""

import pytest

from tests.support import data, events, play, refused, report, result
from tests.systems.duel.fights import SWORD, WAIT, Fight, figures, scenario, turn, wounds
from voevoda.core.turns import Reveal
from voevoda.referee.bots import default_bot
from voevoda.referee.player_report import build_report
from voevoda.referee.verify import verify_game

SIDES = {"ivan": "north", "petr": "north", "oleg": "south"}
SWING, PARRY = "manoeuvre: swing, dice: 4, zone: head", "manoeuvre: parry, dice: 3"
# After this Ivan has the initiative, and 9 dice.
WON = turn("manoeuvre: swing, dice: 1", ivan_attack=1)


def begin(*turns, **setting):
    return play(scenario(*turns, **setting))


def give(game, **orders):
    for id_, order in orders.items():
        game.submit(SIDES[id_], {id_: data(f"{{{order}}}")})
    return game


def owed(game):
    statuses = build_report(game, "gm").coming.orders
    return {s.actor: s.stage.key.removeprefix("duel-stage-") for s in statuses if s.stage}


def public(game, key):
    return result(game, "public")["state"][key]


def declared(game):
    return [figures(move, "fighter manoeuvre dice zone") for move in public(game, "declared")]


def test_a_bout_opens_in_stages():
    game = begin()
    assert owed(game) == {"ivan": "renounce", "oleg": "renounce"}
    assert owed(give(game, ivan="renounce: blue")) == {"oleg": "renounce"}
    assert owed(give(game, oleg="renounce: red")) == {"ivan": "initiative", "oleg": "initiative"}
    assert public(game, "renounced") == {"ivan": "blue", "oleg": "red"}
    assert refused(give, game, oleg="initiative: red") == ["duel-fault-renounced"]
    assert (owed(give(game, ivan="initiative: grey")), public(game, "colours")) == (
        {"oleg": "initiative"},
        {},
    )
    assert owed(give(game, oleg="initiative: blue")) == {"ivan": "declare"}
    assert public(game, "colours") == {"ivan": "grey", "oleg": "blue"}
    assert owed(give(game, ivan=SWING)) == {"oleg": "answer"}
    assert declared(game) == [("ivan", "swing", 4, "head")]
    assert owed(give(game, oleg=PARRY)) == {}
    game.turn()
    assert events(game, "coloured")[0]["colours"] == ["grey", "blue"]


def test_a_whole_order_stays_secret_until_the_colours_are_in():
    game = give(begin(), ivan=f"renounce: blue, initiative: red, {SWING}")
    assert (owed(game), declared(game), public(game, "pairings")) == ({"oleg": "renounce"}, [], [])


@pytest.mark.parametrize(
    ("oleg", "first"),
    [("wit: 2", ["oleg"]), ("wit: 6", ["ivan"]), ("npc: true", ["oleg"]), ("", ["ivan", "oleg"])],
)
def test_who_declares_first_when_both_are_red(oleg, first):
    game = give(begin(oleg=f"{SWORD}, {oleg}"), ivan="initiative: red", oleg="initiative: red")
    assert list(owed(game)) == first
    give(game, ivan=SWING, oleg=SWING)
    assert [move[0] for move in declared(game)] == (first if len(first) == 1 else [])


def test_two_blues_owe_nothing():
    assert owed(give(begin(), ivan="initiative: blue", oleg="initiative: blue")) == {}


def two_greys(ivan, oleg):
    grey = "initiative: grey"
    return begin(turn(grey, grey, ivan_initiative=ivan, oleg_initiative=oleg))


def test_two_greys_test_before_they_declare():
    assert owed(give(begin(), ivan="initiative: grey", oleg="initiative: grey")) == {}
    game = two_greys(1, 2)
    assert (public(game, "exchange"), owed(game)) == (1, {"oleg": "declare"})
    assert owed(give(game, oleg=SWING)) == {"ivan": "answer"}
    assert declared(game) == [("oleg", "swing", 4, "head")]


def test_two_greys_who_tie_lose_the_exchange():
    game = two_greys(1, 1)
    assert (public(game, "exchange"), set(owed(game).values())) == (2, {"renounce"})


def test_a_grey_who_has_declared_keeps_the_exchange_to_one_turn():
    game = give(begin(), ivan=f"initiative: grey, {SWING}", oleg="initiative: grey")
    assert owed(game) == {"oleg": "declare"}


@pytest.mark.parametrize(("first", "stopped"), [("oleg", -6), ("ivan", None)])
def test_a_shield_cannot_be_moved_into_a_blow_already_shown(first, stopped):
    orders = {"ivan": SWING, "oleg": "shield_position: high"}
    game = give(begin(WON, oleg="shield: heater"), **{first: orders.pop(first)})
    give(game, **orders).supply_faces({"ivan.attack": (7, 1, 1, 1), "ivan.location": (9,)})
    game.turn()
    assert dict(events(game, "hit")[-1]["terms"]).get("shield") == stopped
    assert oleg_of(game)["shield_position"] == "high"


def test_in_a_script_a_shield_moves_before_the_blow_whoever_is_listed_first():
    blow = turn(SWING, "shield_position: high", ivan_attack=1, ivan_location=9)
    assert Fight(WON, blow, oleg="shield: heater").damage()["shield"] == -6


def test_a_scripts_sides_may_come_in_any_order():
    blow = turn("manoeuvre: thrust, dice: 2", PARRY)
    blow["orders"] = dict(reversed(blow["orders"].items()))
    planned = f"{SWORD}, plan: [{{manoeuvre: swing, dice: 1}}]"
    assert Fight(WON, blow, ivan=planned).dice("oleg.defence") == [3]


def test_grey_is_asked_again_if_his_attack_is_left_unused():
    game = give(begin(), ivan=f"initiative: grey, {SWING}", oleg=f"initiative: red, {SWING}")
    assert owed(game) == {"ivan": "answer"}


def test_replacing_a_shown_declaration_voids_the_answer():
    game = give(begin(WON), ivan=SWING, oleg=f"{PARRY}, drama: soften")
    assert owed(give(game, ivan="drama: boost", oleg="manoeuvre: void")) == {}
    assert owed(give(game, ivan="manoeuvre: thrust")) == {"oleg": "answer"}
    assert declared(game) == [("ivan", "thrust", 9, "chest")]
    assert game.head.orders["south"] == {"oleg": {"drama": ["soften"]}}


def test_changing_a_shown_colour_lets_the_rival_choose_again():
    game = give(
        begin(), ivan="renounce: red, initiative: blue", oleg="renounce: red, initiative: grey"
    )
    assert owed(give(game, ivan="initiative: grey")) == {"oleg": "initiative"}


def test_a_defender_waits_for_a_newcomer_too():
    game = give(begin(WON, north=f"petr: {{{SWORD}}}"), ivan=SWING)
    assert owed(game) == {"petr": "declare"}
    assert owed(give(game, petr=SWING)) == {"oleg": "answer"}
    assert len(declared(game)) == 2


def test_blind_declarations_come_all_at_once():
    game = begin(WON, rules="declare: blind")
    assert list(owed(game)) == ["ivan", "oleg"]
    assert (list(owed(give(game, ivan=SWING))), declared(game)) == (["oleg"], [])


@pytest.mark.parametrize("rules", ["declare: blind", "open_sheets: true"])
def test_bots_finish_a_fight_under_other_rules(rules):
    game = begin(rules=rules, ivan=f"{SWORD}, npc: true", oleg=f"{SWORD}, npc: true")
    while game.position.outcome is None:
        game.turn(bot=default_bot)
    assert events(game, "hit") and game.position.outcome.winners


def offered(game, id_, key, **draft):
    """The question for that key, with all before it skipped unless `draft` answers them."""
    account = build_report(game, SIDES[id_])
    while (choice := account.system.choices(account.view, SIDES[id_], id_, draft)).key != key:
        draft[choice.key] = None
    return choice


def asked(game, id_, **draft):
    account, given = build_report(game, SIDES[id_]), {}
    while choice := account.system.choices(account.view, SIDES[id_], id_, given):
        given[choice.key] = draft.get(choice.key)
    return list(given)


def test_a_short_form_asks_only_for_its_stage():
    assert asked(begin(), "ivan", renounce="blue") == ["renounce", "_more"]
    game = give(begin(), ivan="renounce: blue", oleg="renounce: red")
    assert asked(game, "ivan", initiative="red") == ["_more", "initiative"]
    give(game, ivan="initiative: red", oleg="initiative: blue")
    keys = ["_more", "instants.0", "manoeuvre", "zone", "dice", "drama.0", "keep_on"]
    assert asked(game, "ivan", manoeuvre="swing") == keys
    assert "pass" not in [option.value for option in offered(game, "ivan", "manoeuvre").options]


@pytest.mark.parametrize(
    ("order", "warnings"),
    [
        ("manoeuvre: parry, zone: head", ["duel-fault-unused"]),
        ("manoeuvre: swing, weapon: dagger", ["duel-fault-unused"]),
        ("manoeuvre: swing, otherwise: {manoeuvre: breather, dice: 2}", ["duel-fault-unused"]),
        ("shield_position: high", ["duel-barred-need-shield"]),
        ("manoeuvre: swing, zone: head, side: left, dice: half", []),
    ],
)
def test_a_key_that_does_nothing_draws_a_warning(order, warnings):
    faults = begin(WON).submit("north", {"ivan": data(f"{{{order}}}")})
    assert [fault.message.key for fault in faults] == warnings


def test_a_defender_is_offered_what_he_can_do_at_what_cost():
    game = give(begin(WON, ivan=f"{SWORD}, perception: 6", oleg="weapon: dagger"), ivan=SWING)
    assert [option.value for option in offered(game, "oleg", "manoeuvre").options] == [
        *("clinch", "masterstrike", "parry", "riposte", "void", "arm_parry", "mobile_void"),
        *("flee", "breather", "pass"),
    ]
    assert offered(game, "oleg", "dice", manoeuvre="riposte").bounds == (1, 10 - 2 - 2)
    stealing = {"instants.0": "steal", "manoeuvre": "thrust", "zone": "head"}
    assert offered(game, "oleg", "dice", **stealing).bounds == (1, 10 - 6 - 2)
    assert refused(give, game, oleg="manoeuvre: thrust, instants: steal, dice: 3") == [
        "duel-barred-pool"
    ]


PLAN = "plan: [{if: wounded, manoeuvre: flee}, {manoeuvre: parry, dice: half}]"


def test_a_plan_answers_turn_after_turn():
    game = give(begin(), oleg=PLAN, ivan=SWING)
    assert owed(game) == {}
    game.supply_faces(
        {"ivan.attack": (7, 7, 1, 1), "oleg.defence": (1,) * 5, "ivan.location": (1,)}
    )
    game.turn()
    assert [order["status"] for order in result(game, "south")["orders"]] == ["standing"]
    give(game, ivan="manoeuvre: pass").turn()
    assert result(game)["state"]["fighters"]["oleg"]["status"] == "fled"


def test_a_plan_outlives_a_single_order_until_it_is_cancelled():
    void = turn(
        "manoeuvre: swing, dice: 1", "manoeuvre: void, dice: 1", ivan_attack=1, oleg_defence=0
    )
    game = give(begin(void, oleg=f"{SWORD}, {PLAN}"), ivan=SWING)
    assert owed(game) == {}
    assert owed(give(game, oleg="plan: []")) == {"oleg": "answer"}


def test_a_player_with_a_plan_is_not_asked_for_nothing():
    assert owed(give(begin(WON), oleg=PLAN, ivan="manoeuvre: pass")) == {}
    all_in = turn("manoeuvre: swing, dice: 1", "manoeuvre: parry", ivan_attack=1, oleg_defence=0)
    assert owed(give(begin(all_in, oleg=f"{SWORD}, {PLAN}"), ivan=SWING)) == {}


def test_a_plans_colour_stays_when_its_owner_declares():
    game = give(
        begin(oleg=f"{SWORD}, plan: {{initiative: grey}}"), ivan=f"initiative: blue, {PARRY}"
    )
    assert owed(give(game, oleg=SWING)) == {}
    assert public(game, "colours") == {"ivan": "blue", "oleg": "grey"}


def test_a_player_is_asked_when_no_step_fits():
    assert owed(begin(turn(SWING, ivan_attack=0), oleg=f"{SWORD}, {PLAN}")) == {"oleg": "declare"}


@pytest.mark.parametrize(
    ("step", "dice"),
    [
        ("if: attacked >= 4, dice: match", 4),
        ("if: attacked>4, dice: match", 1),
        ("if: [exchange = 2, pool = 10, engaged, armed, health = 4], dice: all", 10),
        ("unless: [initiative, prone, grappling, held, tired, bleeding, pain, aimed], dice: 2", 2),
        ("unless: loaded, dice: 2", 1),
        ("if: distance, dice: 2", 1),
        ("dice: 30", 10),
    ],
)
def test_conditions_and_shares(step, dice):
    plan = f"plan: [{{{step}, manoeuvre: parry}}, {{manoeuvre: void, dice: 1}}]"
    assert Fight(WON, turn(SWING, plan)).dice("oleg.defence")[0] == dice


def test_a_plan_can_attack_spend_drama_and_yield():
    plan = "plan: {initiative: red, drama: boost, steps: [{if: exchange = 2, yield: true}, beat]}"
    fight = Fight(WAIT, WAIT, oleg=f"{SWORD}, {plan}")
    assert (fight.dice("oleg.attack"), *figures(fight.oleg, "drama status")) == ([10], 3, "yielded")


def killing():
    return begin(turn("manoeuvre: swing, dice: 6, zone: neck", ivan_attack=5, ivan_location=5))


def oleg_of(game):
    return result(game)["state"]["fighters"]["oleg"]


def test_drama_after_the_roll_undoes_a_death():
    game = killing()
    game.amend("south", {"fighter": "oleg", "spend": "soften"})
    assert (wounds(oleg_of(game)), *figures(oleg_of(game), "status drama")) == (
        [("neck", "cutting", 3)],
        "active",
        2,
    )
    assert (result(game)["over"], verify_game(game).failures) == (False, [])
    assert "oleg dies" in report(game, "public").split("Before the replay")[1]
    game.undo()
    assert oleg_of(game)["status"] == "dead"


def test_a_boost_after_the_roll_keeps_the_dice_already_seen():
    game = begin(turn(SWING, PARRY))
    seen = result(game)["rolls"][:2]
    game.amend("north", {"fighter": "ivan", "spend": "boost"})
    assert result(game)["rolls"][:2] == seen
    assert figures(result(game)["rolls"][2], "name sides") == ("ivan.drama", 10)
    assert refused(game.amend, "north", {"fighter": "ivan", "spend": "boost"}) == [
        "duel-fault-amend-twice"
    ]


@pytest.mark.parametrize(
    ("who", "fighter", "spend", "why"),
    [
        ("north", "oleg", "rescue", "whose"),
        ("south", "oleg", "boost", "boost"),
        ("north", "ivan", "soften", "soften"),
        ("gm", "ivan", "rescue", "rescue"),
    ],
)
def test_drama_that_has_nothing_to_change(who, fighter, spend, why):
    assert refused(killing().amend, who, {"fighter": fighter, "spend": spend}) == [
        f"duel-fault-amend-{why}"
    ]


def test_drama_after_the_roll_must_be_affordable_and_allowed():
    game = killing()
    game.edit({"fighters.oleg.drama": 1}, "spent on a twist")
    assert refused(game.amend, "south", {"fighter": "oleg", "spend": "soften"}) == [
        "duel-fault-drama"
    ]
    strict = begin(turn(SWING), rules="drama_after_roll: false")
    assert refused(strict.amend, "north", {"fighter": "ivan", "spend": "boost"}) == [
        "duel-fault-amend-off"
    ]


@pytest.mark.parametrize(
    ("rules", "reveal"),
    [
        ("", Reveal.AT_CLOSE),
        ("open_sheets: true", Reveal.NEXT_TURN),
        ("open_sheets: true, drama_after_roll: false", Reveal.AT_ONCE),
    ],
)
def test_when_seeds_are_revealed(rules, reveal):
    assert begin(rules=rules).position.system.reveal() is reveal


@pytest.mark.parametrize(("rules", "is_seen"), [("", False), ("open_sheets: true", True)])
def test_sheets_and_bleeding_tests(rules, is_seen):
    seen = result(begin(WAIT, WAIT, oleg="bleed: 5", rules=rules), "north")
    assert ("pool" in seen["state"]["fighters"]["oleg"], bool(seen["rolls"])) == (is_seen, is_seen)
