"""Each army has a commander of its own, however it comes to be."""

import pytest

from tests.support import data, events, example, play, refused, report, result
from tests.systems.realm.worlds import armies, keys, scenario, start, state, turn
from voevoda.core.dice.refereed import Refereed
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.position import build_system, load_orders

KING = "sides: {red: {rank: king}}"  # room for three armies, and two combatants
SEATS = "players: {lord: {side: red}, brother: {side: red, commands: [red2]}}"
HEIR = "sides: {red: {characters: {ava: {}}}}"
NO_COMMANDER = ["realm-fault-no-commander"]


def leaders(game):
    return {id_: army["commander"] for id_, army in state(game)["armies"].items() if army["at"]}


def asked(game, actor, **draft):
    position = game.position
    choice = position.system.choices(position.view(side_viewer("red")), "red", actor, draft)
    return choice and (choice.key, [option.value for option in choice.options])


def test_a_scenario_gives_unnamed_armies_the_free_combatants():
    game = start("red1 1, red2 1 ash ann, green1 1")
    assert leaders(game) == {"red1": "art", "red2": "ann", "green1": None}


def test_a_scenario_short_of_commanders_opens_with_a_warning_and_plays():
    game, warnings = Game.start(scenario("red1 1, red2 1, red3 1", KING))
    assert [(w.message.key, w.path[-1]) for w in warnings] == [("realm-warn-captain", "red3")]
    game.edit({"armies.red3.strength": 2}, "test")
    assert armies(turn(game, "red3: {move: ford}"))["red3"] == "2 ford"


@pytest.mark.parametrize("name", ["island", "continent"])
def test_the_examples_and_their_bots_leave_no_army_without_a_commander(name):
    game, warnings = Game.start(example("realm", name))
    while not game.is_over:
        game.turn(bot=default_bot)
    assert warnings == []
    assert all(army["commander"] for army in state(game)["armies"].values())


def test_an_unnamed_muster_leaves_the_named_commander_to_his_own_army():
    game = start()
    game.submit("red", data("new: [{muster: 3}, {muster: 2, commander: ann}]"))
    assert leaders(turn(game)) == {"red1": "art", "red2": "ann"}
    assert "commander: art" in report(game, "public")


@pytest.mark.parametrize("entry", ["dead: ann", "absent: ann", "{duel: [ann, bob], winner: bob}"])
def test_only_a_fit_commander_is_chosen(entry):
    game = turn(start(), "red1: levy", gm=entry)
    assert leaders(game) == {"red1": "art"}


@pytest.mark.parametrize(
    ("troops", "entries", "orders"),
    [
        ("", "", "new: [{muster: 1}, {muster: 1}, {muster: 1}]"),
        ("red1 1, red2 1", "", "red3: levy"),
        ("red1 1 ash ann", "dead: art", "new: [levy]"),
        ("", "[{dead: ann}, {dead: art}]", "red1: {muster: 1}"),  # a non-combatant is left
        ("red1 1 ash ann", "dead: ann", "{red1: {commander: art}, red2: levy}"),
    ],
)
def test_no_army_is_raised_without_a_free_commander(troops, entries, orders):
    game = start(troops, KING)
    if entries:
        game.enter(data(entries))
    assert refused(game.submit, "red", data(orders)) == NO_COMMANDER


def test_disbanding_frees_a_commander_for_that_turns_levy():
    game = start("red1 1 ford ann, red2 1 ford art")
    game.submit("red", data("{red2: disband, red3: levy}"))
    assert leaders(turn(game)) == {"red1": "ann", "red3": "art"}


def test_two_seats_that_count_on_one_commander_learn_it_only_in_the_turn():
    game = start("", SEATS)
    game.enter(data("dead: art"))
    assert game.submit("lord", data("red1: {muster: 1}")) == []
    assert game.submit("brother", data("red2: {muster: 1}")) == []
    assert leaders(turn(game)) == {"red1": "ann"}
    assert [event["why"] for event in events(game, "lapsed", "brother")] == ["no_commander"]
    assert events(game, "lapsed", "lord") == []


def test_captains_lead_whatever_names_no_commander():
    game = turn(start("red1 1, red2 1", KING, captains=True), "red3: levy")
    assert leaders(game) == {"red1": None, "red2": None, "red3": None}


def test_captains_already_in_the_field_play_on():
    game = start("red1 1", captains=True)
    game.enter(data("house_rules: {captains: false}"))
    turn(game, "red1: {move: ford}, red2: levy")
    assert (leaders(game), armies(game)["red1"]) == ({"red1": None, "red2": "ann"}, "1 ford")


def test_a_captain_raised_into_a_stored_live_battle_fights_it_out():
    game = start("red1 1, red2 1, blue1 2", KING, captains=True, battle="live")
    turn(game, "red3: levy, blue1: {move: ash}")
    game.enter(data("{battle: ash, winner: red, losses: {red3: 1}}"))
    system = build_system(type(game.position.system), {"battle": "live"})
    stored = game.position.state.working_copy()
    stored.armies["red1"].commander, stored.armies["red2"].commander = "ann", "art"
    orders = load_orders(system, game.head.orders)
    played = system.resolve(stored, orders, Refereed(b"seed", 1, {}, {}))
    assert (played.waiting, played.state.armies["red3"].strength) == (False, 4)


def test_an_army_that_the_gm_brings_in_needs_a_commander():
    game = start("red1 1")
    game.enter(data("{bring_in: guard, side: red, unit: {strength: 2}}"))
    assert leaders(game) == {"guard": "art", "red1": "ann"}
    more = data("{bring_in: mob, side: red, unit: {strength: 2}}")
    assert refused(game.enter, more) == NO_COMMANDER


def test_an_edit_leaves_no_army_without_a_commander():
    game, fault = start("red1 1, green1 1"), ["realm-fault-needs-commander"]
    assert refused(game.edit, {"armies.red1.commander": None}, "test") == fault
    assert refused(game.edit, {"armies.green1.side": "blue"}, "test") == fault


def test_appointing_an_armys_own_commander_changes_nothing():
    assert leaders(turn(start("red1 1"), gm="{appoint: ann, army: red1}")) == {"red1": "ann"}


def test_only_the_gm_gives_a_command_to_another_houses_character():
    game = start("red1 1")
    order = data("red2: {levy: true, commander: bob}")
    assert refused(game.submit, "red", order) == ["realm-fault-commander-through-gm"]
    game.enter(data("{appoint: bea, army: red1}"))
    assert leaders(turn(game, "blue1: levy")) == {"blue1": "bob", "red1": "bea"}


def test_commanders_can_be_kept_to_their_own_house():
    fault = ["realm-fault-commander-foreign"]
    assert refused(play, scenario("red1 1 ash bob", own_commanders=True)) == fault
    game = start("red1 1", own_commanders=True)
    assert refused(game.enter, data("{appoint: bob, army: red1}")) == fault
    assert refused(game.edit, {"armies.red1.commander": "bob"}, "test") == fault


def test_choices_offer_no_more_armies_than_there_are_commanders():
    game = start("", KING)
    draft = {"_new0": "muster", "new.0.muster": 1, "new.0.commander": None, "_more": None}
    assert asked(game, "red", **draft) == ("_new1", ["muster", "levy"])
    draft |= {"_new1": "muster", "new.1.muster": 1, "new.1.commander": None}
    assert asked(game, "red", **draft) is None


def test_a_bot_raises_no_army_that_nobody_can_lead():
    game = start()
    game.enter(data("[{dead: ann}, {dead: art}]"))
    game.turn(bot=default_bot)
    assert leaders(game) == {"blue1": "bea", "green1": None}


def orphaned(troops="red1 3 ash ann", *changes):
    game = start(troops, *changes)
    game.enter(data("dead: ann"))
    return game


@pytest.mark.parametrize(
    ("order", "after", "spent"),
    [
        ("red1: {commander: art}", "3 ash", 0),
        ("red1: {commander: art, move: ford}", "3 ford", 1),
        ("red1: преемник art, идти в ford", "3 ford", 1),
        ("red1 successor art", "3 ash", 0),
    ],
)
def test_a_successor_named_in_an_order_takes_over_at_once(order, after, spent):
    game = orphaned()
    assert game.submit("red", order) == []
    assert result(game)["orders"][0]["status"] == "given"
    turn(game)
    assert (leaders(game), armies(game)) == ({"red1": "art"}, {"red1": after})
    assert state(game)["sides"]["red"]["spent"] == spent


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ("red1: {commander: art}", "commander-busy"),
        ("red1: {commander: asp}", "not-combatant"),
        ("red1: {commander: bob}", "commander-through-gm"),
        ("red2: {commander: ava}", "has-commander"),
        ("{red1: {commander: ava}, red3: {levy: true, commander: ava}}", "commander-busy"),
    ],
)
def test_who_cannot_succeed(orders, fault):
    game = orphaned("red1 3 ash ann, red2 1 ash art", HEIR, KING)
    assert refused(game.submit, "red", data(orders)) == [f"realm-fault-{fault}"]


def test_one_heir_succeeds_to_one_army():
    troops = "red1 3 ash ann, red2 1 ash art"
    game = orphaned(troops, HEIR)
    game.enter(data("dead: art"))
    both = data("{red1: {commander: ava}, red2: {commander: ava}}")
    assert refused(game.submit, "red", both) == ["realm-fault-commander-busy"]
    game = orphaned(troops, HEIR, SEATS)
    game.enter(data("dead: art"))
    assert keys(game.submit("lord", data("red1: {commander: ava}"))) == []
    assert keys(game.submit("brother", data("red2: {commander: ava}"))) == []
    assert armies(turn(game)) == {"red1": "3 ash", "red2": "disbanded"}
    assert [event["why"] for event in events(game, "lapsed", "brother")] == ["impossible"]


def test_choices_ask_for_a_successor_only_after_a_death():
    assert asked(orphaned(), "red1", _order="hold") == ("commander", ["art"])
    assert asked(start("red1 3"), "red1", _order="hold")[0] == "retreat"


def test_a_bot_names_as_many_successors_as_it_has():
    game = orphaned("red1 3 ash ann, red2 1 ash art", HEIR, "wars: []")
    game.enter(data("dead: art"))
    game.turn(bot=default_bot)
    assert (leaders(game)["red1"], armies(game)["red2"]) == ("ava", "disbanded")
