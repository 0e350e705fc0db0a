"""The optimal mixed strategy of a zero-sum matrix game."""

from collections.abc import Sequence
from fractions import Fraction

from voevoda.core.dice import Dice

# Payoffs are counted in whole millionths. In floats, those of a battle that is all but decided
# differ by little more than rounding, and the search may never end.
_SCALE = 10**6
_DRAW_STEPS = 1000  # a mix is drawn to a tenth of a per cent


def equilibrium(payoffs: Sequence[Sequence[float]]) -> tuple[list[float], float]:
    """The chance of each row, and the payoff that this assures against any column.

    With all payoffs raised to 1 or more, the columns' side solves max Σy under Ay ≤ 1. The simplex
    method does that from y = 0, and the prices of its constraints are the rows' mix.
    """
    rows, columns = len(payoffs), len(payoffs[0])
    whole = [[round(cell * _SCALE) for cell in row] for row in payoffs]
    lift = 1 - min(map(min, whole))
    tableau = [
        [*(cell + lift for cell in row), *(int(at == other) for other in range(rows)), 1]
        for at, row in enumerate(whole)
    ]
    tableau.append([-1] * columns + [0] * (rows + 1))
    basis, denominator = list(range(columns, columns + rows)), 1
    # Taking the first column and the first row that will do (Bland's rule) can't go in circles.
    while improving := [at for at, cost in enumerate(tableau[-1]) if cost < 0]:
        entering = improving[0]
        *_, leaving = min(
            (Fraction(row[-1], row[entering]), basis[at], at)
            for at, row in enumerate(tableau[:-1])
            if row[entering] > 0
        )
        denominator = _pivot(tableau, leaving, entering, denominator)
        basis[leaving] = entering
    *prices, total = tableau[-1][columns:]
    return [price / total for price in prices], (denominator / total - lift) / _SCALE


def _pivot(tableau: list[list[int]], leaving: int, entering: int, denominator: int) -> int:
    """Returns the new denominator of all cells. The old one always divides them exactly."""
    pivot, scale = tableau[leaving], tableau[leaving][entering]
    for at, row in enumerate(tableau):
        if at != leaving:
            pairs, times = zip(row, pivot, strict=True), row[entering]
            tableau[at] = [(cell * scale - times * under) // denominator for cell, under in pairs]
    return scale


def draw(mix: Sequence[float], dice: Dice) -> int:
    """Pick a row at random, with the chances that `mix` gives."""
    left = (dice.total("bot.mix", 1, _DRAW_STEPS) - 0.5) / _DRAW_STEPS * sum(mix)
    for row, chance in enumerate(mix[:-1]):
        if (left := left - chance) < 0:
            return row
    return len(mix) - 1
