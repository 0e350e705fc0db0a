"""Battles fought on the ground, the clock, and commanders' own seats."""

from datetime import UTC, datetime

import pytest

from tests.support import data, events, play, refused, report, result
from tests.systems.realm.worlds import armies, keys, scenario, start, state, turn
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import GM
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_game


@pytest.fixture
def game():
    """Waiting for two battles, one of them a head-on meeting of equals."""
    game = start("red1 4 ash ann, blue1 4 birch bob, red2 2 ford, blue2 2 marsh", battle="live")
    orders = "red1: {move: birch}, blue1: {move: ash}, red2: {attack: blue2}"
    return turn(game, orders, dice={"meet.ash.birch": (2,)})


def test_the_turn_waits_with_a_card_for_each_battle(game):
    assert (result(game)["turn"], state(game, "public")["waiting"]) == (0, ["birch", "marsh"])
    assert armies(game)["red1"] == "4 ash"
    told = report(game, "public")
    assert told.count("Battle card") == 2
    assert "art — hits: 4" in told
    assert "red2: strength 2 + attack 2" in told
    assert refused(game.submit, "red", {"red1": "hold"}) == ["fault-orders-locked"]


def test_results_come_one_by_one_and_survive_the_file(game, tmp_path):
    game.enter(data("{battle: birch, winner: red, losses: {red1: 1}, killed: bob, wounded: ann}"))
    assert state(game)["waiting"] == ["marsh"]
    game.turn()
    assert report(game).count("Battle card") == 1
    game.save_as(tmp_path / "game")
    with Game.open(tmp_path / "game") as opened:
        turn(opened, gm="{battle: marsh, auto: true}")
        assert armies(opened) == {
            "red1": "3 birch", "blue1": "2 cedar", "red2": "2 marsh", "blue2": "destroyed"
        }  # fmt: skip
        known = state(opened, "blue")["characters"]
        assert (known["bob"]["status"], known["ann"]["status"]) == ("dead", None)
        assert [roll["name"] for roll in result(opened)["rolls"]] == ["meet.ash.birch"]
        assert verify_game(opened).failures == []
        assert armies(turn(opened))["blue1"] == "disbanded"


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{battle: ford, winner: red}", "not-owed"),
        ("{battle: birch, winner: green}", "not-in-battle"),
        ("{battle: birch, winner: red, losses: {red2: 1}}", "not-in-battle"),
        ("{battle: birch, winner: red, losses: {red1: 9}}", "losses"),
        ("{battle: marsh, winner: red, losses: {red2: 3}}", "losses"),  # 2, and 2 for attacking
        ("{battle: birch, winner: red, losses: {red1: 1, RED1: 2}}", "losses-twice"),
        ("{battle: birch, winner: red, killed: asp}", "not-combatant"),
        ("{battle: birch}", "result-form"),
        ("{battle: birch, cancel: true}", "no-result"),
        ("[{battle: birch, winner: red}, {battle: birch, winner: blue}]", "not-owed"),
        ("{dead: ann}", "paused"),
        ("{check: ann, dice: d6, target: 1, failure: {dead: ann}}", "paused"),
        ("{peace: [red, blue]}", "paused"),
        ("{take_out: blue2}", "paused"),
        ("{bring_in: green1, side: green, unit: {strength: 9}}", "paused"),
        ("{effect: Fever, target: red1, figure: strength, by: -3}", "paused"),
        ("{house_rules: {attack_bonus: 5}}", "paused"),
    ],
)
def test_entries_refused_while_waiting(game, entry, fault):
    assert refused(game.enter, data(entry)) == [f"realm-fault-{fault}"]


def test_while_waiting_the_clock_and_the_seats_may_change_but_no_army():
    game = start("red1 3 ford, blue1 2 ford", "clock: [2027-06-12 21:00]", battle="live")
    turn(game, gm="{effect: Fever, target: red1, figure: strength, by: -2}")
    assert refused(game.enter, {"lift": "Fever"}) == ["realm-fault-paused"]
    assert refused(game.edit, {"armies.blue1.at": "marsh"}, "slip") == ["realm-fault-paused"]
    game.edit({"clock.ends": "2027-06-12 21:30"}, "a long fight")
    turn(game, gm="[{player: heir, side: red}, {battle: ford, auto: true}]")
    assert state(game)["battles"]["ford"]["winners"] == ["blue"]


def test_a_result_can_be_corrected(game):
    game.enter(data("[{battle: birch, winner: red}, {battle: marsh, winner: red}]"))
    turn(game, gm="[{battle: birch, cancel: true}, {battle: birch, winner: blue}]")
    assert state(game)["battles"]["birch"]["winners"] == ["blue"]


def test_undo_opens_the_orders_again(game):
    game.undo()
    assert state(game)["waiting"] == []
    assert armies(turn(game, "red1: hold, blue1: hold, red2: hold"))["red2"] == "2 ford"


def test_a_second_fight_in_one_province_gets_its_own_card():
    troops = "red1 1 ford, blue1 2 ford, green1 2 ford, grey1 2 ford"
    more = "{sides: {grey: {home: marsh}}, wars: [[red, blue], [green, grey]]}"
    game = turn(turn(start(troops, more, battle="live")), gm="{battle: ford, winner: red}")
    assert state(game)["waiting"] == ["ford"]
    assert refused(game.enter, data("{battle: ford, winner: red}")) == ["realm-fault-not-in-battle"]
    turn(game, gm="{battle: ford, winner: grey}")
    assert state(game)["battles"]["ford"]["winners"] == ["grey", "red"]


def test_an_army_levied_into_a_battle_is_on_the_card():
    game = turn(start("red1 2", battle="live"), "red1: {move: birch}, blue1: levy")
    assert "blue1: strength 5" in report(game, "public")
    assert armies(turn(game, gm="{battle: birch, winner: red, losses: {blue1: 1}}")) == {
        "red1": "2 birch", "blue1": "4 cedar"
    }  # fmt: skip


def test_the_form_for_a_result_lists_a_new_army_and_a_commander_from_another_house():
    game = start("green1 2 cedar ann", "wars: [[green, blue]]", battle="live")
    position = turn(game, "green1: {move: birch}, blue1: levy").position
    (form,) = position.system.awaited_entries(position.view(GM))
    assert [option.value for option in form.options["losses"]] == ["blue1", "green1"]
    assert [option.value for option in form.options["killed"]] == ["ann", "bea", "bob"]


def test_an_army_can_lose_its_levy_too_and_no_more():
    game = turn(start("red1 2, blue1 1 birch", battle="live"), "red1: {move: birch}, blue1: levy")
    entry = {"battle": "birch", "winner": "red"}
    assert refused(game.enter, entry | {"losses": {"blue1": 7}}) == ["realm-fault-losses"]
    game.enter(entry | {"losses": {"blue1": 6}})
    assert armies(turn(game))["blue1"] == "destroyed"


def test_an_early_result_takes_no_more_than_the_army_has():
    game = start("red1 4 ford, blue1 1 birch")
    entry = {"battle": "birch", "winner": "red"}
    assert refused(game.enter, entry | {"losses": {"red1": 5}}) == ["realm-fault-losses"]
    assert refused(game.enter, entry | {"losses": {"blue1": 7}}) == ["realm-fault-losses"]
    game.enter(entry | {"losses": {"blue1": 6}})  # a levy may yet join it
    game.submit("red", {"red1": {"move": "birch"}})
    assert refused(game.turn) == ["realm-fault-losses"]


def test_two_fights_together_take_no_more_than_the_army_has():
    troops = "red1 1 ford, blue1 2 ford, green1 2 ford, grey1 2 ford"
    more = "{sides: {grey: {home: marsh}}, wars: [[red, blue], [green, grey]]}"
    game = turn(start(troops, more, battle="live"))
    turn(game, gm="{battle: ford, winner: red, losses: {grey1: 1}}")
    second = data("{battle: ford, winner: grey, losses: {grey1: 2}}")
    assert refused(game.enter, second) == ["realm-fault-losses"]


def test_an_early_result_is_secret_and_must_match_a_battle():
    game = start("red1 2, blue1 2")
    game.enter(data("{battle: ford, winner: red}"))
    assert "ford" not in str(result(game, "blue")["events"])
    assert refused(game.turn) == ["realm-fault-no-battle"]
    assert result(turn(game, gm="{battle: ford, cancel: true}"))["turn"] == 1


def test_odds_read_live_as_strength():
    position = start("red1 3 ford, blue1 2 ford", battle="live").position
    played = position.system.resolve(position.state, {}, Sampled(1))
    assert (played.waiting, played.state.battles["ford"].winners) == (False, ("red",))


def test_a_list_of_times_stops_for_the_night():
    game = start("", "clock: {ends: [2027-06-12 21:00, '13.06.2027 9:30'], close_minutes: 15}")
    assert list(state(game)["clock"].values()) == ["2027-06-12T20:45", "2027-06-12T21:00", None]
    assert state(turn(game))["clock"]["closes"] == "2027-06-13T09:15"
    assert result(turn(game))["over"]


def test_turns_beyond_the_list_keep_their_usual_length():
    game = turn(start("", "{clock: [2027-06-12 21:00], last_turn: 3}"))
    assert state(game)["clock"]["ends"] == "2027-06-13T00:00"


def test_the_gm_can_put_off_the_end_of_a_turn():
    game = start("", "clock: {start: 2027-06-12 12:00}")
    game.edit({"clock.ends": "2027-06-12 15:30"}, "rain")
    assert state(game)["clock"]["closes"] == "2027-06-12T15:20"
    assert state(turn(game))["clock"]["ends"] == "2027-06-12T18:30"


@pytest.mark.parametrize("zone", ["Europe/Moscow", "UTC+3", "+3", "мск", "'+03:00'"])
def test_the_clock_keeps_the_time_of_its_zone(zone):
    position = start("", f"clock: {{ends: [2027-06-12 21:00], time_zone: {zone}}}").position
    assert position.system.deadline(position.state) == datetime(2027, 6, 12, 17, 50, tzinfo=UTC)


@pytest.mark.parametrize(
    ("clock", "fault"),
    [
        ("{start: noon}", "time"),
        ("{start: 2027-06-12 12:00, time_zone: ../Mordor}", "zone"),
        ("{start: 2027-06-12}", "time"),
        ("{turn_minutes: 60}", "clock-form"),
        ("{start: 2027-06-12 12:00, turn_minutes: 10}", "close-early"),
        ("[2027-06-12 15:00, 2027-06-12 12:00]", "time-order"),
    ],
)
def test_a_bad_clock(clock, fault):
    assert refused(play, scenario("", f"clock: {clock}")) == [f"realm-fault-{fault}"]


SEATS = "players: {lord: {side: red}, brother: {side: red, commands: [red2]}}"


def test_a_brother_defies_his_lord_in_secret():
    game = start("red1 2, red2 2", SEATS)
    assert refused(game.submit, "lord", {"red2": "defend"}) == ["fault-other-seat"]
    game.submit("brother", data("red2: {move: ford}"))
    assert [order["actor"] for order in result(game, "lord")["orders"]] == ["red1"]
    game.turn()
    spent = {who: state(game, who)["sides"]["red"]["spent"] for who in ("lord", "brother", "blue")}
    assert spent == {"lord": 0, "brother": 1, "blue": None}
    assert (events(game, "ordered", "lord"), armies(game)["red2"]) == ([], "2 ford")


def test_no_refusal_or_warning_betrays_another_seat():
    game = start("red1 2, red2 2", SEATS, "provinces: {ash: {wealth: 2}}", one_levy=True)
    assert keys(game.submit("lord", {"red1": "levy"})) == []
    assert keys(game.submit("brother", data("red2: {levy: true, retreat: ford}"))) == []
    assert armies(turn(game)) == {"red1": "7 ash", "red2": "2 ash"}


def test_a_new_army_can_be_given_a_seat():
    game = turn(start(), "red1: {muster: 2}", gm="{player: lord, side: red}")
    game.enter(data("{player: brother, side: red, commands: [red1]}"))
    assert refused(game.submit, "lord", {"red1": "defend"}) == ["fault-other-seat"]


def test_a_declared_result_ends_the_wait(game):
    game.enter({"result": "green"})
    assert (state(game)["over"], state(game)["waiting"], state(game)["battles"]) == (True, [], {})


def test_no_turn_is_announced_after_a_declared_result():
    game = start("", "clock: {start: 2027-06-12 12:00}")
    assert "14:50" in report(game)
    game.enter({"result": "draw"})
    assert "14:50" not in report(game)


@pytest.mark.parametrize(
    ("seat", "orders"),
    [("brother", "red2: {muster: 2}"), ("lord", "new: [{muster: 1}, {muster: 2}]")],
)
def test_a_seat_may_name_an_army_that_is_not_raised_yet(seat, orders):
    game = start("", SEATS)
    assert refused(game.submit, "lord", data("red2: {muster: 2}")) == ["fault-other-seat"]
    game.submit(seat, data(orders))
    game.turn()
    game.submit("brother", data("red2: {move: ford}"))
    assert armies(turn(game))["red2"] == "2 ford"


@pytest.mark.parametrize(
    ("seats", "fault"),
    [
        ("{brother: {side: red, commands: [blue2]}}", "fault-not-your-side"),
        ("{brother: {side: red, commands: [reed2]}}", "fault-unknown-id"),
        ("{red2: {side: red}}", "fault-id-taken"),
    ],
)
def test_a_seat_keeps_to_the_future_armies_of_its_own_house(seats, fault):
    assert refused(start, "", f"players: {seats}") == [fault]
