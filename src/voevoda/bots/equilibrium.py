"""The mix of plans that no answer can exploit, where one side's gain is the other's loss."""

from collections.abc import Sequence

from voevoda.core.dice import Dice

_TINY = 1e-9
_TICKETS = 1000  # a mix is drawn to a tenth of a per cent


def equilibrium(payoffs: Sequence[Sequence[float]]) -> tuple[list[float], float]:
    """The chance of each row, and the payoff that this assures against any column.

    With all payoffs raised to 1 or more, the columns' side solves max Σy under Ay ≤ 1. The simplex
    method does that from y = 0, and the prices of its constraints are the rows' mix.
    """
    rows, columns = len(payoffs), len(payoffs[0])
    lift = 1 - min(map(min, payoffs))
    tableau = [
        [*(cell + lift for cell in row), *(float(at == other) for other in range(rows)), 1.0]
        for at, row in enumerate(payoffs)
    ]
    tableau.append([-1.0] * columns + [0.0] * (rows + 1))
    basis = list(range(columns, columns + rows))
    # Taking the first column and the first row that will do (Bland's rule) can't go in circles.
    while improving := [at for at, cost in enumerate(tableau[-1][:-1]) if cost < -_TINY]:
        entering = improving[0]
        bounds = {
            at: tableau[at][-1] / tableau[at][entering]
            for at in range(rows)
            if tableau[at][entering] > _TINY
        }
        tightest = min(bounds.values()) + _TINY**2
        leaving = min((at for at in bounds if bounds[at] <= tightest), key=basis.__getitem__)
        _pivot(tableau, leaving, entering)
        basis[leaving] = entering
    *prices, total = tableau[-1][columns:]
    return [max(0.0, price) / total for price in prices], 1 / total - lift


def _pivot(tableau: list[list[float]], leaving: int, entering: int) -> None:
    scale = tableau[leaving][entering]
    pivot = tableau[leaving] = [cell / scale for cell in tableau[leaving]]
    for at, row in enumerate(tableau):
        if at != leaving and (times := row[entering]):
            tableau[at] = [cell - times * under for cell, under in zip(row, pivot, strict=True)]


def draw(mix: Sequence[float], dice: Dice) -> int:
    """A row, as likely as the mix says."""
    left = (dice.total("bot.mix", 1, _TICKETS) - 0.5) / _TICKETS * sum(mix)
    for row, chance in enumerate(mix[:-1]):
        if (left := left - chance) < 0:
            return row
    return len(mix) - 1
