from itertools import product
from math import dist, sqrt

import pytest

from voevoda.kit.geometry import hexes

CELLS = list(product(range(6), range(6)))


def centre(at):
    return 1.5 * at[0], sqrt(3) * (at[1] + at[0] % 2 / 2)


def test_odd_columns_are_half_a_hex_lower():
    assert hexes.neighbours((2, 2)) == ((2, 1), (3, 1), (3, 2), (2, 3), (1, 2), (1, 1))
    assert hexes.neighbours((3, 2)) == ((3, 1), (4, 2), (4, 3), (3, 3), (2, 3), (2, 2))


def test_distance_counts_steps():
    ring = {(3, 3)}
    for steps in range(1, 5):
        ring |= {near for at in ring for near in hexes.neighbours(at)}
        assert ring == set(hexes.within((3, 3), steps))
        assert max(hexes.distance((3, 3), at) for at in ring) == steps


@pytest.mark.parametrize(("facing", "direction"), [(0, 1), (3, 2)])
def test_a_bearing_between_two_directions_takes_the_smaller_turn(facing, direction):
    assert hexes.bearing((2, 2), (4, 2), facing) == direction


@pytest.mark.parametrize("start", [(0, 0), (3, 2)])
def test_the_hexes_cut_by_a_line_are_those_that_its_points_lie_in(start):
    for end in (cell for cell in CELLS if cell != start):
        (x0, y0), (x1, y1) = centre(start), centre(end)
        near = [(centre(at), at) for at in product(range(-1, 7), repeat=2)]
        inside = set()
        for step in range(151):
            point = x0 + (x1 - x0) * step / 150, y0 + (y1 - y0) * step / 150
            first, second = sorted((dist(point, middle), at) for middle, at in near)[:2]
            inside |= {first[1]} if second[0] - first[0] > 1e-9 else set()
        cut = {screen[0] for screen in hexes.between(start, end) if len(screen) == 1}
        assert cut == inside - {start, end}
