"""A game of any system can move in at a later turn."""

import re

import pytest

from tests.generic.games import EXAMPLES, SYSTEMS, play_turns, unscripted
from tests.support import events, lookup, play, refused, report, result
from voevoda.core.scenario import Scenario
from voevoda.core.schema import parse
from voevoda.odds.luck import luck_in
from voevoda.referee.first_turn import turns_skipped
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.verify import verify_export, verify_game
from voevoda.render.chronicle import chronicle
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.document import BlockWriter


def moved_in(system, name=None, turn=5, **more):
    return play(unscripted(system, name) | {"turn": turn} | more)


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_everything_counts_from_the_given_turn(system, name):
    game = moved_in(system, name)
    assert "Перед ходом 5" in report(game, "public", "ru")
    assert "Before turn 5" in map_of(build_report(game, "gm"), "en")
    assert refused(game.undo) == ["fault-nothing-to-undo"]
    play_turns(game, 1)
    game.undo()
    last = play_turns(game, 2).head.turn
    assert last > 4
    game.close()
    exported = result(game, "public")
    assert [turn["turn"] for turn in exported["turns"]] == list(range(4, last + 1))
    for checked in (verify_game(game), verify_export(exported)):
        assert (checked.failures, checked.start_turn, min(checked.commitments)) == ([], 4, 5)
    page = chronicle(game, "public", BlockWriter("en"))
    assert re.findall(r'id="turn-(\d+)"', page) == [str(n) for n in range(4, last + 1)]
    assert set(luck_in(game, "gm").sides) == set(game.position.sides)
    assert build_report(game, "gm", 0).turn == 4
    assert refused(build_report, game, "gm", 3) == ["fault-turn-before-start"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_first_turn_is_the_default(system):
    assert result(moved_in(system, turn=1))["state"] == result(play(unscripted(system)))["state"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_russian_key_and_its_near_miss(system):
    scenario = unscripted(system)
    assert play(scenario | {"ход": 3}).head.turn == 2
    assert refused(Game.start, scenario | {"ходы": 3}) == ["fault-turns-is-a-number"]
    assert refused(Game.start, scenario | {"ход": [{}]}) == ["fault-turn-is-a-list"]
    assert refused(Game.start, scenario | {"turn": 5001}) == ["fault-turn-past-last"]


@pytest.mark.parametrize(
    ("system", "more", "counters"),
    [
        ("skirmish", {}, {"round": 5}),
        ("field", {}, {"turn": 5}),
        ("clash", {}, {"rounds": 5}),
        ("duel", {}, {"round": 3, "exchange": 2}),
        ("front", {}, {"turn": 5}),
        ("generals", {"distance": 0}, {"round": 5}),
        ("generals", {"distance": 500}, {"round": 0, "days": [None] * 5}),
        (
            "realm",
            {"clock": {"start": "2030-05-01 10:00", "turn_minutes": 60}},
            {"turn": 5, "clock.ends": "2030-05-01T16:00"},
        ),
    ],
)
def test_the_systems_counters_agree(system, more, counters):
    state = result(moved_in(system, turn=6, **more))["state"]
    assert {path: lookup(state, path) for path in counters} == counters


@pytest.mark.parametrize(
    ("system", "limit"),
    [
        ("skirmish", {"house_rules": {"max_rounds": 6}}),
        ("field", {"house_rules": {"max_turns": 6}}),
        ("front", {"max_turns": 6}),
        ("generals", {"distance": 0, "house_rules": {"max_rounds": 6}}),
        ("generals", {"distance": 5000, "house_rules": {"max_days": 6}}),
        ("realm", {"last_turn": 6}),
    ],
)
def test_the_last_turn_can_be_played_and_no_later_one(system, limit):
    assert play_turns(moved_in(system, turn=6, **limit), 1).is_over
    assert refused(moved_in, system, turn=7, **limit) == ["fault-turn-past-last"]


def test_surprise_is_over():
    sides = list(unscripted("generals")["sides"])
    ambush = {"distance": 0, "battle": "pitched", "initiative": sides[0], "surprise": "ambush"}
    for turn, is_on in ((1, True), (2, False)):
        battle = moved_in("generals", turn=turn, **ambush).position.state
        assert (battle.springs_ambush(sides[0]), battle.sides[sides[1]].confused) == (is_on, is_on)
    scenario = unscripted("front")
    id_, unit = next(iter(next(iter(scenario["sides"].values()))["units"].items()))
    unit["surprised"] = True
    left = [play(scenario | {"turn": n}).position.state.units[id_].surprised for n in (1, 3, 5)]
    assert left == [3, 1, 0]


def test_a_round_goes_on_with_its_number():
    game = play_turns(moved_in("generals", distance=0), 1)
    assert [event["round"] for event in events(game, "round")] == [5]


def test_an_export_can_not_drop_its_first_turns_unnoticed():
    exported = result(play_turns(moved_in("skirmish"), 2), "public")
    del exported["turns"][0]
    assert [failure.key for failure in verify_export(exported).failures] == ["verify-turns-missing"]


def test_a_system_keeps_its_own_key_of_that_name():
    class Carousel(Scenario):
        turn: str = "left"

    assert turns_skipped(parse(Carousel, {"rules": "carousel", "turn": "right"})) == 0
