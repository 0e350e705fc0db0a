"""How the page's editor builds a scenario of this system."""

from typing import Any, Literal

from voevoda.core.blueprint import Blueprint, Listing
from voevoda.core.schema import parse
from voevoda.systems.skirmish.setup.scenario import MapSheet


def _grid(typed: Any) -> tuple[Literal["hex"], int, int]:
    return "hex", *parse(MapSheet, typed).size


BLUEPRINT = Blueprint(
    board="grid",
    grid=_grid,
    hex_map=lambda columns, rows: {"size": [columns, rows]},
    listings=(
        Listing(
            "sides.*.units",
            ("template", "attack", "defence", "hp", "mobility", "morale"),
            kinds=("template", "class"),
            look="unit",
            bare={"attack": 2, "defence": 2, "hp": 3, "mobility": 3},
            off_map_with="attached_to",
            facing="facing",
        ),
        Listing("walls", ("kind", "side", "hp", "defence"), kinds=("kind",), look="wall"),
        Listing("objectives", ("rounds", "side"), look="goal", place="hexes"),
    ),
    blank={"map": {"size": [12, 9]}},
    references={"attached_to": ("units",), "team": ("sides",)},
)
