import pytest

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hex_sets import hex_sets

SIZES = [(1, 1), (1, 4), (5, 1), (2, 2), (7, 3), (6, 5)]


def every_hex(size):
    return {(column, row) for column in range(size[0]) for row in range(size[1])}


@pytest.mark.parametrize("size", SIZES)
def test_rings_hold_the_hexes_at_each_distance(size):
    sets, whole = hex_sets(size), every_hex(size)
    for centre in whole:
        rings = enumerate(sets.rings(sets.one(centre)))
        gaps = {at: gap for gap, ring in rings for at in sets.listed(ring)}
        assert gaps == {at: hexes.distance(centre, at) for at in whole}


@pytest.mark.parametrize("size", SIZES)
def test_a_step_leads_to_the_neighbour_and_never_round_the_map(size):
    sets = hex_sets(size)
    on_map = sets.facing_any_way(sets.whole)
    for at in every_hex(size):
        for facing, near in enumerate(hexes.neighbours(at)):
            assert sets.stepped(sets.pose(at, facing)) & on_map == sets.pose(near, facing)
            back = (facing + 3) % 6
            assert sets.stepped(sets.pose(at, back), -1) & on_map == sets.pose(near, back)


@pytest.mark.parametrize("size", SIZES)
def test_the_edge(size):
    sets, (columns, rows) = hex_sets(size), size
    edge = {(c, r) for c, r in every_hex(size) if c in (0, columns - 1) or r in (0, rows - 1)}
    assert set(sets.listed(sets.edge)) == edge


def test_a_flood_stops_at_a_barrier():
    sets = hex_sets((5, 3))
    passable = sets.whole & ~sets.of((2, row) for row in range(3))
    assert set(sets.listed(sets.flooded(sets.one((0, 0)), passable))) == every_hex((2, 3))
