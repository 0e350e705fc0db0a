"""A Tiled map as a scenario's `map`, with a legend from its tiles to terrain."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from voevoda.core.faults import Fault, Refusal, illegal, unknown
from voevoda.core.house_rules import HouseRules
from voevoda.core.messages import Msg
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.glossary import folded, glossary_of
from voevoda.formats.files.specs import rows_of
from voevoda.formats.maps.tiled import EMPTY, read_tiled
from voevoda.language.translator import Translator

_PLAIN = "plain"
# What tilesets often call the ground that we have other words for.
_USUAL_NAMES = {
    "plain": ("grass", "grassland", "field", "meadow", "ground", "трава", "поле", "луг"),
    "water": ("ocean", "sea", "lake", "river", "море", "озеро", "река"),
    "rock": ("mountain", "cliff", "гора", "горы"),
    "forest": ("tree", "woods", "jungle"),
    "woods": ("tree", "forest", "jungle"),
    "swamp": ("marsh", "bog"),
}


@dataclass(frozen=True)
class LegendRow:
    tile: int
    name: str
    hexes: int
    terrain: str
    is_new: bool  # no terrain fits, so the tile gets one of its own, which plays as open ground


@dataclass(frozen=True)
class ImportedMap:
    keys: dict[str, Any]  # of a scenario: `map`, and `house_rules` for any new terrain
    legend: list[LegendRow]
    warnings: list[Fault]


def import_map(
    kind: type[AnySystem],
    content: bytes,
    name: str,
    language: str,
    *,
    tilesets: Attachments = None,
    legend: Mapping[str, str] | None = None,
    rules: HouseRules | None = None,
) -> ImportedMap:
    """`legend` gives the terrain of tiles, by their numbers or names. The rest are guessed."""
    if (sized := kind.blueprint.hex_map) is None:
        raise Refusal(illegal(Msg("maps-no-hexes", system=Msg(f"{kind.name}-title"))))
    tiled, translate = read_tiled(content, name, tilesets), Translator(language)
    known = glossary_of(kind.name).index(rows_of("terrain", kind.rules_type, rules), ["terrain"])
    counts = Counter(tiled.tiles.values())
    names = {
        tile: tiled.names.get(tile) or translate(Msg("maps-tile", number=str(tile)))
        for tile in counts
    }
    if EMPTY in names:
        names[EMPTY] = translate(Msg("maps-no-tile"))
    chosen = _chosen(legend or {}, names)
    rows = []
    for tile, count in sorted(counts.items()):
        if tile in chosen:
            terrain = known.get(folded(chosen[tile])) or chosen[tile]
        else:
            terrain = _PLAIN if tile == EMPTY else _guess(names[tile], known) or _own(names[tile])
        rows.append(LegendRow(tile, names[tile], count, terrain, terrain not in known.values()))
    terrain_of, cells = {row.tile: row.terrain for row in rows}, defaultdict(list)
    for at, tile in tiled.tiles.items():
        if terrain_of[tile] != _PLAIN:
            cells[terrain_of[tile]].append(list(at))
    keys: dict[str, Any] = {"map": {**sized(*tiled.size), "terrain": dict(cells)}}
    if new := {row.terrain: dict[str, Any]() for row in rows if row.is_new}:
        keys["house_rules"] = {"terrain": new}
    return ImportedMap(keys, rows, tiled.warnings)


def _chosen(legend: Mapping[str, str], names: Mapping[int, str]) -> dict[int, str]:
    chosen: dict[int, str] = {}
    for typed, terrain in legend.items():
        tiles = [t for t, name in names.items() if folded(typed) in (str(t), folded(name))]
        if not tiles:
            raise Refusal(
                unknown("maps-unknown-tile", typed, {str(t): n for t, n in names.items()})
            )
        chosen |= dict.fromkeys(tiles, _own(terrain))
    return chosen


def _guess(name: str, known: Mapping[str, str]) -> str | None:
    usual = {
        folded(n): k for k, names in _USUAL_NAMES.items() if k in known.values() for n in names
    }
    spellings = {**usual, **known}
    close = get_close_matches(folded(name).rstrip("0123456789"), spellings, 1, 0.85)
    return spellings[close[0]] if close else None


def _own(name: str) -> str:
    return " ".join(name.replace(".", " ").split())[:50].strip() or _PLAIN
