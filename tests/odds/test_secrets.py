"""A viewer's odds and luck must not change when only a secret does."""

import json

import pytest

from tests.generic.games import SYSTEMS, each_system, scenario_of
from tests.odds.fights import odds, runs, skirmish
from tests.planted import planted
from tests.support import documents, play
from voevoda.core.dice.sampled import Sampled
from voevoda.core.house_rules import overlay
from voevoda.core.turns import ByActor
from voevoda.odds import api, export
from voevoda.odds.luck import luck_in
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import snapshot
from voevoda.referee.position import dump_orders, dump_position


def secrets(system):
    return {case["case"]: case for case in documents(system, "secrets.yaml")}


def all_that_is_played(game, viewer):
    start = StartPosition(snapshot(game, viewer))
    drawn = dump_position(start.draw(Sampled(1)))
    orders = dump_orders(start.system, start.orders)
    return json.dumps([drawn, orders, start.units, start.turn_work]), start.caption


@pytest.mark.parametrize(("system", "name"), each_system(secrets))
def test_twins_are_played_from_the_same_start_position(system, name):
    case = secrets(system)[name]
    game, twin = play(scenario_of(case)), play(overlay(scenario_of(case), case["twin"]))
    for viewer in case["viewers"]:
        assert all_that_is_played(game, viewer) == all_that_is_played(twin, viewer)
        assert luck_in(game, viewer) == luck_in(twin, viewer)


@pytest.mark.parametrize("system", SYSTEMS)
def test_twins_have_the_same_odds(system):
    first, twin = planted(system), planted(system, twin_for="south")
    subjects = [snapshot(one.game, "south") for one in (first, twin)]
    answers = [[api.battle_odds(subject, runs(1))] for subject in subjects]
    start = StartPosition(subjects[0])
    if order := dump_orders(start.system, start.orders).get("south"):
        for subject, found in zip(subjects, answers, strict=True):
            found.append(api.order_odds(subject, ByActor(order), runs(3)))
    assert answers[0] == answers[1]
    shown = json.dumps([export.data(answer, "en") for answer in answers[0]], ensure_ascii=False)
    assert "quokka" not in shown
    assert all_that_is_played(first.game, "gm") != all_that_is_played(twin.game, "gm")


def test_hidden_figures_move_only_the_odds_of_those_who_know_them():
    rules = "{hidden_stats: true, retaliation: false}"
    weak, strong = (skirmish(f"{{hp: {hp}}}", rules=rules) for hp in (3, 30))
    for viewer, is_known in {"gm": True, "north": True, "south": False, "public": False}.items():
        assert (odds(weak, viewer=viewer) != odds(strong, viewer=viewer)) == is_known
