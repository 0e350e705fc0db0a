"""The games that every system is put through."""

from functools import cache

from tests.support import documents, example, play
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal
from voevoda.referee.bots import default_bot, fill_orders
from voevoda.registry import system_class, system_names

SYSTEMS = system_names()
LONGEST_GAME = 2000


def each_system(listing):
    """(system, item) pairs. A system that can't be listed fails its own tests, not everyone's."""
    pairs = []
    for system in SYSTEMS:
        try:
            pairs += [(system, item) for item in listing(system)] or [(system, None)]
        except (ImportError, AttributeError, SyntaxError, NameError, Refusal):
            pairs.append((system, None))
    return pairs


EXAMPLES = each_system(lambda system: system_class(system).examples)


@cache
def cases(system):
    return {case["case"]: case for case in documents(system, "cases*.yaml")}


def scenario_of(case):
    own = ("case", "expect", "refused", "fault", "twin", "viewers")
    return {key: value for key, value in case.items() if key not in own}


def unscripted(system, name=None, language="en"):
    return {key: value for key, value in example(system, name, language).items() if key != "turns"}


def play_turns(game, turns, bot=default_bot):
    for _ in range(turns):
        if game.position.outcome is None and game.head.wait is None:
            game.turn(bot=bot)
    return game


@cache
def bots_game(system, name):
    """An example played out by default bots. Tests must not change it."""
    return play_turns(play(unscripted(system, name)), LONGEST_GAME)


def orders_by(bot, position, seed):
    return fill_orders(position.system, position.state, position.standing, Sampled(seed), bot)
