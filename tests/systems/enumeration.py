"""The end of default bots' play, by the enumerated reading alone: what fast paths must equal."""

from collections import Counter

import pytest

from voevoda.core.dice.enumerated import outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.referee.bots import fill_orders


def enumerated(system, start):
    """The chance of each end and of each unit's survival, and the turns, in one table."""
    known = {}

    def future(state):
        key = system.key(state)
        if key not in known:
            known[key] = ended(state) if system.outcome(state) else played_on(state, key)
        return known[key]

    def ended(state):
        units = {id_: lives for army in system.alive(state).values() for id_, lives in army.items()}
        return {system.outcome(state).winners: 1, **units}

    def played_on(state, key):
        orders = fill_orders(system, state, {}, Sampled(0))
        table, leaving = Counter({"turns": 1}), 0
        for after, chance in outcomes(lambda dice: system.resolve(state, orders, dice).state):
            if system.key(after) != key:
                leaving += chance
                table.update({name: value * chance for name, value in future(after).items()})
        return {name: value / leaving for name, value in table.items()}

    return future(start)


def assert_solved_as_enumerated(position):
    forecast = position.system.solve(position.state)
    solved = {**forecast.ends, **forecast.survival, "turns": forecast.turns}
    expected = dict.fromkeys(solved, 0) | enumerated(position.system, position.state)
    assert solved == pytest.approx(expected, abs=1e-9)
