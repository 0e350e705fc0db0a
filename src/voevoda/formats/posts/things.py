"""What a player can name: the pieces and the ground of his own view.

They are found by the usual names of a view's fields, so that a system needs no code for it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from voevoda.core.scene import Point
from voevoda.kit.geometry.grids import GRIDS, Grid

_KIND_FIELDS = (
    *("type", "template", "troops", "kind", "hero_class"),
    *("class_", "classes", "arm", "weight", "traits"),
)
_WINGS = {"left": "left wing", "right": "right wing"}
_GROUP_KINDS = {"objectives": "objective", "leaders": "leader", "officers": "leader"}
# A field that holds another thing's id: how surely its owner stands for that thing, and how surely
# that thing stands for its owner.
_LINKS = {
    "commander": (0.6, 0.95),
    "unit": (0.9, 0),
    "leads": (0.6, 0),
    "attached_to": (0.9, 0),
    "at": (0.75, 0.7),
    "side": (0.7, 0.6),
    "home": (0.6, 0),
}


@dataclass(frozen=True)
class Thing:
    name: str
    side: str | None = None
    kinds: tuple[str, ...] = ()  # ids of its type, its class and the like
    spots: tuple[Point, ...] = ()  # where it is on a map of cells or points
    facing: Any = None
    is_ground: bool = False  # one can stand on it
    is_gone: bool = False
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Surroundings:
    side: str
    things: Mapping[str, Thing]
    links: Mapping[str, Mapping[str, float]]  # whom else each one stands for, and how surely
    grid: Grid | None
    nicknames: Mapping[str, Sequence[str]]

    def spot(self, id_: str) -> Any:
        thing = self.things.get(id_)
        return thing.spots[0] if thing and thing.spots else None

    def is_own(self, id_: str) -> bool:
        return self.side in (id_, self.things[id_].side)


def surroundings(
    view: Any, side: str, names: Mapping[str, str], nicknames: Mapping[str, Sequence[str]]
) -> Surroundings:
    """`names` are those of the phrasebook, which may have more than the view's own groups."""
    pieces = dict(_pieces(view))
    things = {id_: Thing(name) for id_, name in names.items()}
    things |= {id_: _thing(id_, group, piece) for id_, (group, piece) in pieces.items()}
    own = pieces.get(side, ("", None))[1]
    for role in ("home", "liege"):
        if (id_ := getattr(own, role, None) or "") in things:
            things[id_] = replace(things[id_], kinds=(role,))
    for id_, wing in (getattr(own, "divisions", None) or {}).items():
        if id_ in things:
            things[id_] = replace(things[id_], kinds=(*things[id_].kinds, _WINGS.get(wing, wing)))
    terrain = getattr(board := getattr(view, "map", None), "terrain", {})
    for kind, cells in terrain.items():
        things[f"terrain:{kind}"] = Thing("", None, (kind,), tuple(cells), is_ground=True)
    links: dict[str, dict[str, float]] = defaultdict(dict)
    for id_, (_, piece) in pieces.items():
        for field, (onward, back) in _LINKS.items():
            if isinstance(other := getattr(piece, field, None), str) and other in things:
                links[id_][other], links[other][id_] = onward, back
    for id_, (_, piece) in pieces.items():
        chief, at = (getattr(piece, field, None) for field in ("commander", "at"))
        if chief in things and at in things:
            links[chief][at] = links[id_][at]
    has_cells = any(thing.facing for thing in things.values())
    shape: Any = getattr(board, "grid", "hex")
    grid = GRIDS[shape] if has_cells else None
    return Surroundings(side, things, dict(links), grid, nicknames)


def _pieces(view: Any) -> Iterator[tuple[str, tuple[str, Any]]]:
    for field in fields(view) if is_dataclass(view) else ():
        group = getattr(view, field.name)
        for id_, piece in group.items() if isinstance(group, Mapping) else ():
            if hasattr(piece, "name"):
                yield id_, (field.name, piece)


def _thing(id_: str, group: str, piece: Any) -> Thing:
    kinds = [_GROUP_KINDS.get(group), "hero" if getattr(piece, "hero_class", None) else None]
    for field in _KIND_FIELDS:
        value = getattr(piece, field, None)
        kinds += value if isinstance(value, tuple | list) else [value]
    at = getattr(piece, "at", None)
    return Thing(
        piece.name or id_,
        getattr(piece, "side", None),
        tuple(dict.fromkeys(kind for kind in kinds if isinstance(kind, str))),
        (at,) if isinstance(at, tuple) else tuple(getattr(piece, "hexes", ())),
        getattr(piece, "facing", None),
        is_ground=group in ("objectives", "terrain"),
        is_gone=getattr(piece, "status", None) not in (None, "active"),
        other_names=tuple(filter(None, [getattr(piece, "commander_name", None)])),
    )
