"""Both grids against plain geometry on the sheets that they are drawn on."""

from itertools import product
from math import atan2, degrees, dist

import pytest

from voevoda.kit.drawing.grid_layout import SquareLayout
from voevoda.kit.drawing.hex_layout import HexLayout
from voevoda.kit.geometry.grids import GRIDS

SHEETS = {"hex": HexLayout(15, 15), "square": SquareLayout(15, 15)}
CENTRES = [(6, 7), (7, 7)]


@pytest.mark.parametrize(("name", "spread"), [("hex", 60), ("square", 45)])
@pytest.mark.parametrize("at", CENTRES)
def test_a_cone_holds_the_cells_within_its_angle(name, spread, at):
    grid, sheet = GRIDS[name], SHEETS[name]
    for facing, other in product(grid.facings, set(product(range(15), repeat=2)) - {at}):
        (x, y), (other_x, other_y) = sheet.centre(at), sheet.centre(other)
        angle = (degrees(atan2(other_x - x, y - other_y)) - grid.degrees(facing) + 180) % 360 - 180
        assert grid.in_cone(at, facing, other) == (abs(angle) <= spread + 1e-6), (facing, other)


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("at", CENTRES)
def test_an_edge_lies_halfway_to_its_neighbour(name, at):
    sheet = SHEETS[name]
    for direction, neighbour in enumerate(GRIDS[name].neighbours(at)):
        for corner in sheet.edge(at, direction):
            assert dist(corner, sheet.centre(at)) == pytest.approx(
                dist(corner, sheet.centre(neighbour))
            )


@pytest.mark.parametrize(
    ("name", "arcs"),
    [
        ("hex", ["front", "front", "flank", "rear", "flank", "front"]),
        ("square", ["front", "flank", "rear", "flank"]),
    ],
)
def test_arcs_clockwise_from_ahead(name, arcs):
    grid, at = GRIDS[name], (7, 7)
    around = grid.neighbours(at)
    assert [grid.arc(at, "n", cell) for cell in around] == arcs
    assert set(grid.front(at, "n")) == {
        c for c, arc in zip(around, arcs, strict=True) if arc == "front"
    }


def test_a_straight_line_follows_one_facing():
    assert GRIDS["hex"].straight((2, 2), (4, 3)) == ((3, 2), (4, 3))
    assert GRIDS["hex"].straight((2, 2), (4, 2)) is None
    assert GRIDS["square"].straight((2, 2), (4, 2)) == ((3, 2), (4, 2))
    assert GRIDS["square"].straight((2, 2), (3, 3)) is None
