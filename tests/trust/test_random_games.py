"""Random legal games raise nothing. They start from every example and every case of a system.

Here each is cut short. With VOEVODA_FUZZ_GAMES=N, which scripts/fuzz.py sets, N are played out.
"""

import os
from functools import cache

import pytest

from tests.generic.games import SYSTEMS, cases, orders_by, play_turns, scenario_of, unscripted
from tests.generic.test_play import checking
from tests.support import play, result
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import GM
from voevoda.referee import playing
from voevoda.referee.bots import random_bot
from voevoda.referee.player_report import build_report
from voevoda.referee.verify import verify_export, verify_game
from voevoda.registry import system_class
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import post

ASKED_FOR = os.environ.get("VOEVODA_FUZZ_GAMES")
GAMES, LONGEST = (int(ASKED_FOR), 100) if ASKED_FOR else (50, 5)


@cache
def scenarios(system):
    legal = (case for case in cases(system).values() if "expect" in case)
    return [
        *(unscripted(system, name) for name in system_class(system).examples),
        *({**scenario_of(case), "turns": []} for case in legal),
    ]


@cache
def opening(system, index):
    return play(scenarios(system)[index]).position


def play_by_the_rules(position, seed):
    dice, system = Sampled(seed), position.system
    for turn in range(LONGEST):
        if position.outcome is not None:
            return turn
        orders = orders_by(checking(random_bot), position, f"{seed}/{turn}")
        position, _, waiting = playing.play(position, orders, dice)
        assert not waiting
        assert all(-1 <= system.score(position.state, side) <= 1 for side in position.sides)
    position.view(GM)
    return LONGEST


def play_stored(scenario, seed):
    game = play_turns(play(scenario, seed), LONGEST, random_bot)
    post(build_report(game, game.position.sides[0], whole=True), BlockWriter("ru"))
    assert verify_game(game).failures == verify_export(result(game, "public")).failures == []
    return game.head.turn


@pytest.mark.parametrize("system", SYSTEMS)
def test_random_legal_games(system):
    played = 0
    for seed in range(GAMES):
        index = seed % len(scenarios(system))
        try:
            if seed % 17 == 16:
                played += play_stored(scenarios(system)[index], seed)
            else:
                played += play_by_the_rules(opening(system, index), seed)
        except Exception as error:
            error.add_note(f"Game {seed}, from the scenario: {scenarios(system)[index]}")
            raise
    assert played >= GAMES // 2
