"""What a system tells the page's editor about its scenarios."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Listing:
    """A list of sheets in a scenario, such as a side's units. The editor shows it as a grid."""

    path: str  # with `*` for a side's id
    columns: tuple[str, ...] = ()  # beside the name; `melee.to_hit` is a key within a key
    kinds: tuple[str, ...] = ()  # the keys whose words make the palette, such as `template`
    look: Literal["unit", "wall", "area", "goal", "province"] | None = None  # None: not on the map
    place: str = "at"  # the key of its cell, its cells, its point or its province
    new: Mapping[str, Any] = field(default_factory=dict)  # what every new one starts with
    bare: Mapping[str, Any] = field(default_factory=dict)  # and one of no kind besides
    off_map_with: str | None = None  # a key with which it has no place of its own
    facing: str | None = None  # the key of its direction


@dataclass(frozen=True)
class Blueprint:
    # Cells; a plane in kilometres, with north up; or provinces joined by borders.
    board: Literal["grid", "plane", "provinces"] | None = None
    # For a grid: its kind, columns and rows, from a scenario's `map`. It may refuse.
    grid: Callable[[Any], tuple[Literal["hex", "square"], int, int]] | None = None
    # The keys of a `map` of hexes with so many columns and rows.
    hex_map: Callable[[int, int], dict[str, Any]] | None = None
    listings: tuple[Listing, ...] = ()  # any other list of sheets gets its first keys as columns
    blank: Mapping[str, Any] = field(default_factory=dict)  # a new scenario's keys
    # By a key of a scenario or an entry, the lists whose ids it takes: `units`, `provinces`.
    # `battle.winner` is that key in that entry alone.
    references: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Fills in the places that a scenario may leave out, since the editor must draw everything.
    with_places: Callable[[dict[str, Any]], dict[str, Any]] | None = None
