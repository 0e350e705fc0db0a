from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from tests.generic.games import SYSTEMS, each_system, scenario_of, unscripted
from tests.support import documents, play
from voevoda.bots.lineup import BOTS, read_lineup
from voevoda.bots.strong import StrongBot
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Kind, illegal
from voevoda.core.house_rules import overlay
from voevoda.core.viewers import side_viewer
from voevoda.kit.extras import Matrix, MatrixGame
from voevoda.referee.bots import with_bots
from voevoda.referee.paired_dice import PairedDice

HASTY = StrongBot(effort=0.04)


class Wagers:
    """Each of two actors names a wager, which pays its own number and a great deal of luck."""

    look_aheads, horizon, has_stages = 100, 1, False

    def __init__(self, ideas):
        self.ideas = lambda *_: ideas
        self.resolved = 0

    def bot(self, view, side, dice):
        return {"a": 0, "b": 0}

    def check(self, view, viewer, orders):
        return [illegal("over the limit")] if sum(orders.values()) > 5 else []

    def imagine(self, view, dice):
        return None

    def shown_orders(self, view):
        return {}

    def awaiting(self, state, orders):
        return []

    def merge_orders(self, state, orders, side, submitted):
        return submitted

    def outcome(self, state):
        return None

    def resolve(self, state, orders, dice):
        self.resolved += 1
        return SimpleNamespace(state=sum(orders.values()) + dice.total("luck", 1, 900))

    def score(self, state, side):
        return state / 1000


class MixedWagers(Wagers, MatrixGame):
    def matrix(self, view, side):
        return Matrix([{"a": 0}, {"a": 1}, {"a": 2}], [[3, -1], [-1, 0.333], [-2, -2]])


def search(system, actors="ab", seed=1):
    return StrongBot()(system, None, "north", list(actors), Sampled(seed))


def test_small_gains_are_found_through_much_luck_and_combined():
    system = Wagers([{"a": -1}, {"a": 1}, {"a": 2}, {"b": -3}, {"b": 1}])
    assert search(system) == {"a": 2, "b": 1}
    assert system.resolved <= system.look_aheads


def test_the_default_plan_stands_if_nothing_gains():
    assert search(Wagers([{"a": -1}, {"b": 0}, {"b": -2}])) == {"a": 0, "b": 0}


def test_changes_are_legal_alone_and_together():
    assert search(Wagers([{"a": 9}, {"a": 4}, {"b": 3}])) == {"a": 4, "b": 0}


def test_only_the_actors_asked_for_are_ordered():
    assert search(Wagers([{"a": 1, "b": 1}, {"b": 4}]), "a") == {"a": 1}


def test_a_matrix_is_played_by_its_mix():
    played = Counter(search(MixedWagers([]), seed=seed)["a"] for seed in range(400))
    assert played.keys() == {0, 1}
    assert played[0] / 400 == pytest.approx(0.25, abs=0.06)


def test_paired_dice_repeat_whatever_else_is_rolled():
    dice = PairedDice(Random(1).random)
    first = dice.total("blow", 1, 10**6), dice.total("blow", 1, 10**6)
    dice.rewind(0)
    dice.faces("march", 5, 6)
    assert dice.faces("blow", 2, 10**6) == tuple(sorted(first))
    dice.rewind(1)
    assert dice.total("blow", 1, 10**6) not in first


@pytest.mark.parametrize("name", SYSTEMS)
def test_its_orders_are_legal_and_repeat_with_the_seed(name):
    position = play(unscripted(name)).position
    system = position.system
    side = system.awaiting(position.state, {})[0].side
    actors = [due.actor for due in system.awaiting(position.state, {}) if due.side == side]
    view = position.view(side_viewer(side))
    orders = HASTY(system, view, side, actors, Sampled(3))
    assert orders and orders == HASTY(system, view, side, actors, Sampled(3))
    assert all(
        fault.kind is Kind.WARNING for fault in system.check(view, side_viewer(side), orders)
    )


def open_secrets(system):
    """Without those that one seat keeps from another: a bot sees what its whole side does."""
    cases = documents(system, "secrets.yaml")
    return {case["case"]: case for case in cases if "players" not in case}


@pytest.mark.parametrize(("system", "name"), each_system(open_secrets))
def test_no_bot_is_moved_by_a_rivals_secret(system, name, monkeypatch):
    monkeypatch.setitem(BOTS, "strong", HASTY)
    case = open_secrets(system)[name]
    games = play(scenario_of(case)), play(overlay(scenario_of(case), case["twin"]))
    sides = [viewer for viewer in case["viewers"] if viewer in games[0].position.sides]
    if not sides or any(game.position.outcome or game.head.wait for game in games):
        pytest.skip("no side that is kept in the dark has orders to give")

    def played(game, side, bot):
        views, bots = [], read_lineup([f"{side}={bot}"], game.position, others=None)

        def watched(system, view, of, *rest):
            views.extend([view] if of == side else [])
            return bots(system, view, of, *rest)

        with game.reading() as log:
            head, seed = log.head(), log.turn_seed(log.head().turn + 1).seed
        return views, with_bots(game.position, head.orders, seed, watched).get(side)

    for bot in BOTS:
        assert played(games[0], sides[0], bot) == played(games[1], sides[0], bot)
