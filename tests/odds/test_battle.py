import multiprocessing
import pickle
from collections import Counter
from itertools import product

import icepool
import pytest

from tests.generic.games import SYSTEMS, unscripted
from tests.odds.fights import EXACT, clash, odds, runs, skirmish
from tests.support import play, refused
from voevoda.odds import api, sampling
from voevoda.odds.subjects import snapshot


def by_icepool(north, south, losses):
    """Win, loss and draw of the chain, solved to its end."""

    def round_(a, b):
        if not (a and b):
            return a, b
        ours, theirs = losses(a, b)
        return icepool.tupleize((a - ours).clip(0), (b - theirs).clip(0))

    end = icepool.Die([(north, south)]).map(round_, repeat="inf", star=True)
    ways = Counter()
    for (a, b), quantity in end.items():
        ways[bool(a), bool(b)] += quantity / end.denominator()
    return [ways[True, False], ways[False, True], ways[False, False]]


def figures(found):
    return [found.win["north"], found.win["south"], found.draw]


def test_a_skirmish_agrees_with_icepool(each_way):
    die = icepool.Die(range(1, 7))
    blows = [(attack + die - 3 - die).clip(1) for attack in (4, 5)]
    found = odds(skirmish("{hp: 4}", "{hp: 5}"))
    assert figures(found) == pytest.approx(by_icepool(4, 5, lambda *_: blows), abs=1e-12)
    assert found.runs is None


def test_a_clash_agrees_with_icepool(each_way):
    hit = icepool.Die({0: 3, 1: 1})
    wanted = by_icepool(4, 3, lambda a, b: (b @ hit, a @ hit))
    assert figures(odds(clash(4, 3))) == pytest.approx(wanted, abs=1e-12)


def test_a_skirmish_agrees_with_brute_force(each_way):
    """Every face of every die of two rounds, after which nobody with 2 hp is left."""
    blows = [
        (max(1, 1 + a - b), max(1, 2 + c - d)) for a, b, c, d in product(range(1, 7), repeat=4)
    ]
    tally, turns = Counter(), 0
    for (to_red, to_blue), ways in Counter(blows).items():
        is_over = max(to_red, to_blue) >= 2
        tally[(to_red < 2, to_blue < 2) if is_over else (False, False)] += ways / 6**4
        turns += (1 if is_over else 2) * ways / 6**4
    found = odds(skirmish("{hp: 2}", "{hp: 2}"))
    assert figures(found) == pytest.approx(
        [tally[True, False], tally[False, True], tally[False, False]]
    )
    assert found.turns == pytest.approx(turns)
    assert found.survival == pytest.approx({"red": tally[True, False], "blue": tally[False, True]})


def test_rounds_that_change_nothing_are_solved(each_way):
    """Nobody is hit in 9 rounds of 16."""
    found = odds(clash(1, 1))
    assert figures(found) == pytest.approx([3 / 7, 3 / 7, 1 / 7], abs=1e-14)
    assert found.turns == pytest.approx(16 / 7, abs=1e-12)


@pytest.mark.parametrize(
    ("scenario", "win", "draw"),
    [
        (skirmish("{hp: 30}", "{hp: 30}"), 0.791285494286, 0.070399784445),
        (clash(40, 40), 0.499375837576, 0.001248324847),
    ],
)
def test_large_battles_of_the_fast_paths_are_exact_unasked(scenario, win, draw):
    found = odds(scenario, api.Effort())
    assert (found.win["north"], found.draw) == pytest.approx((win, draw), abs=1e-11)


@pytest.mark.parametrize("scenario", [skirmish(rules="{}"), clash(2, 2, "{}")])
def test_sampled_odds_fall_within_their_interval_of_the_exact(scenario):
    exact, sampled = odds(scenario), odds(scenario, runs(400, seed=1))
    assert sampled.runs == 400
    assert 0.03 < sampled.error < 0.055
    assert figures(sampled) == pytest.approx(figures(exact), abs=sampled.error)
    assert sampled.survival == pytest.approx(exact.survival, abs=sampled.survival_error)
    assert sampled.turns == pytest.approx(exact.turns, abs=sampled.turns_error)


def test_a_seed_gives_one_answer_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(sampling, "_WORTH_A_PROCESS", 0)
    one, two, three = (odds(clash(3, 3, "{}"), runs(50, seed=7, jobs=n)) for n in (1, 2, 3))
    assert one == two == three != odds(clash(3, 3, "{}"), runs(50, seed=8))


def test_an_interruption_leaves_no_worker_behind():
    def interrupt(share):
        if multiprocessing.active_children():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        api.battle_odds(
            api.ScenarioSubject(clash(3, 3)), runs(1_000_000, jobs=2), progress=interrupt
        )
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_odds_that_cross_between_processes(system):
    found = odds(unscripted(system), runs(2))
    assert sum(found.win.values()) + found.draw >= 1
    assert found.turns >= 1
    assert set(found.units.values()) <= set(found.win)
    assert any(found.survival.values())
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_game_goes_on_from_its_state_and_the_orders_that_are_in(tmp_path):
    game = play(skirmish("{hp: 1}", "{hp: 1}"))
    game.save_as(tmp_path / "game")
    assert api.battle_odds(api.GameSubject(tmp_path / "game")).draw == pytest.approx(1)
    game.submit("south", {"blue": "hold"})
    known = {v: api.battle_odds(snapshot(game, v)) for v in ("gm", "south", "north", "public")}
    assert [found.win["north"] for found in known.values()] == pytest.approx([1, 1, 0, 0])


def test_a_finished_game_has_its_result():
    game = play(skirmish("{hp: 1}", "{hp: 1}"))
    game.submit("north", {"red": {"attack": "blue"}})
    game.turn()
    for viewer in ("gm", "south"):
        found = api.battle_odds(snapshot(game, viewer))
        assert (figures(found), found.turns, found.survival) == ([1, 0, 0], 0, {"red": 1})


def test_the_scenarios_own_starting_rolls_are_kept():
    scenario = clash(1, 1)
    scenario["sides"]["south"]["aware"] = "roll"
    blind, warned, either = (
        odds(scenario | {"dice": dice}).win["north"]
        for dice in ({"south.recon": [1, 1]}, {"south.recon": [6, 6]}, {})
    )
    assert blind > either > warned


def test_bots_can_be_named():
    scenario = skirmish("{attack: 4}")
    even, helped = (odds(scenario, runs(30, bots=bots)) for bots in ((), ("south=random",)))
    assert helped.win["north"] > even.win["north"]
    assert refused(odds, scenario, api.Effort(method="exact", bots=("strong",))) == [
        "odds-fault-not-exact"
    ]


def test_a_battle_that_does_not_end_is_a_draw_and_says_so(monkeypatch):
    monkeypatch.setattr(sampling, "MAX_BOT_TURNS", 3)
    found = odds(skirmish("{hp: 99}", "{hp: 99}"), runs(2))
    assert (found.draw, found.endless, found.turns) == (1, 1, 3)


def test_work_past_the_limits_is_refused():
    spent = []
    subject = api.ScenarioSubject(unscripted("field"))
    assert refused(api.battle_odds, subject, EXACT, progress=spent.append) == [
        "odds-fault-not-exact"
    ]
    assert max(spent) < 0.05
    assert refused(api.battle_odds, subject, api.Effort(work=10)) == ["odds-fault-too-large"]
    assert refused(api.battle_odds, subject, api.Effort(runs=10**6)) == ["odds-fault-too-many-runs"]
    assert refused(api.Effort, runs=10**6 + 1) == ["odds-fault-runs"]


def test_less_work_means_fewer_runs():
    few, more = (odds(clash(9, 9, "{}"), api.Effort(work, "sampled")).runs for work in (100, 200))
    assert 10 <= few == more // 2


def test_a_modifier_runs_out_for_the_gm_and_for_its_owner():
    def won(turns, viewer):
        game = play(skirmish("{hp: 3}", "{hp: 3}"))
        game.enter(
            {"effect": "Rain", "target": "red", "figure": "attack", "by": -4, "turns": turns}
        )
        return api.battle_odds(snapshot(game, viewer), EXACT).win["north"]

    assert won(1, "north") == pytest.approx(won(1, "gm"))
    assert won(1, "gm") > won(3, "gm")
