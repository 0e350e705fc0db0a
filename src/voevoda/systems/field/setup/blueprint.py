"""How the page's editor builds a scenario of this system."""

from typing import Any

from voevoda.core.blueprint import Blueprint, Listing
from voevoda.core.schema import parse
from voevoda.kit.army.blueprint import COMMAND, REFERENCES
from voevoda.kit.geometry.grids import GridName
from voevoda.systems.field.setup.scenario import MapSheet


def _grid(typed: Any) -> tuple[GridName, int, int]:
    sheet = parse(MapSheet, typed)
    return sheet.grid, sheet.width, sheet.height


BLUEPRINT = Blueprint(
    board="grid",
    grid=_grid,
    hex_map=lambda columns, rows: {"grid": "hex", "width": columns, "height": rows},
    listings=(
        Listing(
            "sides.*.units",
            ("type", "men", "hp", "move", "armour", "morale"),
            kinds=("type",),
            look="unit",
            bare={"class": "formed_foot", "hp": 6, "move": [2, 4, 6]},
            facing="facing",
        ),
        *COMMAND,
    ),
    blank={"map": {"width": 12, "height": 9}},
    references=REFERENCES,
)
