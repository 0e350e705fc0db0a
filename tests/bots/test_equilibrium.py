from collections import Counter
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voevoda.bots.equilibrium import draw, equilibrium
from voevoda.core.dice.enumerated import outcomes

# Few distinct payoffs make ties and near ties, on which a simplex method is apt to go in circles.
CELLS = st.sampled_from([-1, -0.5, 0, 0, 0.25, 1 - 2e-6, 1 - 3e-9, 1 - 1e-15, 1])
MATRICES = st.integers(1, 7).flatmap(
    lambda width: st.lists(st.lists(CELLS, min_size=width, max_size=width), min_size=1, max_size=7)
)


def test_stone_scissors_paper_with_a_double_prize():
    mix, value = equilibrium([[0, 2, -1], [-2, 0, 1], [1, -1, 0]])
    assert mix == pytest.approx([0.25, 0.25, 0.5])
    assert value == pytest.approx(0)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(MATRICES)
def test_neither_side_can_do_better(payoffs):
    turned = [[-cell for cell in column] for column in zip(*payoffs, strict=True)]
    values = []
    for matrix in (payoffs, turned):
        mix, value = equilibrium(matrix)
        assert sum(mix) == pytest.approx(1)
        assured = min(
            sum(chance * cell for chance, cell in zip(mix, column, strict=True))
            for column in zip(*matrix, strict=True)
        )
        assert assured == pytest.approx(value, abs=1e-6)
        values.append(assured)
    assert sum(values) == pytest.approx(0, abs=2e-6)


def test_rows_are_drawn_as_the_mix_says():
    drawn = Counter()
    for row, chance in outcomes(partial(draw, [0, 0.25, 0.75, 0])):
        drawn[row] += chance
    assert drawn == pytest.approx({1: 0.25, 2: 0.75})
