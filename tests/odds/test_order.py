import pickle
from collections import Counter
from itertools import product

import pytest

from tests.generic.games import SYSTEMS, unscripted
from tests.odds.fights import runs, skirmish
from tests.support import data, play, refused
from voevoda.core.dice.sampled import Sampled
from voevoda.core.dice.stratified import Strata
from voevoda.core.turns import ByActor
from voevoda.odds import api, order
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import snapshot
from voevoda.referee.position import dump_orders

NORTH = api.ScenarioSubject(skirmish(blue="{hp: 4}"), "north")
HITS_HARD = sum(2 + a - b > 1 for a, b in product(range(1, 7), repeat=2)) / 36
KILLS = sum(2 + a - b >= 4 for a, b in product(range(1, 7), repeat=2)) / 36
DUEL = """
rules: duel
sides:
  north: {fighters: {ivan: {school: 7, drama: 0, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 7, drama: 0, weapon: arming_sword}}}
"""


def chances(found, actor):
    return [chance for _, chance in found.actors[actor].marks]


@pytest.mark.parametrize("typed", [{"red": {"attack": "blue"}}, "red: {attack: blue}"])
def test_the_chance_to_hit_and_to_kill_is_exact(typed):
    found = api.order_odds(NORTH, typed)
    assert found.runs is None
    assert chances(found, "red") == pytest.approx([1, HITS_HARD, KILLS])


def test_a_sampled_order_falls_within_its_interval():
    found = api.order_odds(NORTH, {"red": {"attack": "blue"}}, runs(200))
    assert found.runs == 200
    assert chances(found, "red") == pytest.approx([1, HITS_HARD, KILLS], abs=found.error)


def test_an_order_is_refused_as_a_submission_would_be():
    bad = {"red": {"attack": "nobody"}}
    assert refused(api.order_odds, NORTH, bad) == refused(play(NORTH.data).submit, "north", bad)
    assert refused(api.order_odds, NORTH, {}) == ["odds-fault-no-order"]
    assert refused(api.order_odds, api.ScenarioSubject(NORTH.data), bad) == [
        "odds-fault-whose-order"
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_judges_its_bots_orders_and_stores_nothing(system):
    game = play(unscripted(system))
    whole = StartPosition(snapshot(game, "gm"))
    side = whole.sides[0]
    orders = dump_orders(whole.system, whole.all_orders(whole.example, {}, Sampled(1)))[side]
    found = api.order_odds(snapshot(game, side), ByActor(orders), runs(4))
    assert set(found.actors) == set(orders)
    assert pickle.loads(pickle.dumps(found)) == found
    assert game.head.orders == {}


def test_a_duel_has_a_best_split_of_the_pool(monkeypatch):
    monkeypatch.setattr(order, "COMPARING_WORK", 900)
    game = play(data(DUEL))
    game.submit("south", {"oleg": {"initiative": "blue"}})
    typed = {"ivan": {"initiative": "red", "manoeuvre": "swing", "zone": "neck", "dice": 1}}
    found = api.order_odds(snapshot(game, "north"), typed, runs(5), compare=True)
    variants = found.actors["ivan"].variants
    (given,) = (variant for variant in variants if variant.is_given)
    assert len(variants) > 3
    assert variants[0].is_near_best
    assert variants[0].standing == max(variant.standing for variant in variants) > given.standing


def test_strata_spread_each_roll_evenly_and_rolls_stay_independent():
    strata = Strata(360, 1)
    throws = [
        (dice.total("a", 2, 6), dice.total("b", 1, 2), dice.total("b", 1, 2))
        for dice in map(strata.run, range(360))
    ]
    assert Counter(throw[0] for throw in throws) == {
        total: 10 * (6 - abs(total - 7)) for total in range(2, 13)
    }
    assert sum(first == second for _, first, second in throws) == pytest.approx(180, abs=30)
    assert strata.run(5).total("a", 2, 6) == throws[5][0]
