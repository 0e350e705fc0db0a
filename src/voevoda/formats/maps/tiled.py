"""A hex map from the Tiled editor, as TMX or JSON: which tile lies on each of our hexes."""

import json
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from voevoda.core.faults import Fault, Refusal, warning
from voevoda.core.limits import MAX_MAP_SIDE
from voevoda.core.messages import Msg, joined
from voevoda.formats.files.attachments import Attachments, read_attachment
from voevoda.formats.files.limits import MAX_TEXT_BYTES
from voevoda.formats.files.text import decode_text, file_refusal
from voevoda.kit.geometry.grids import Cell

EMPTY = 0
_NO_FLIPS = 0x0FFF_FFFF
_ZLIB_OR_GZIP = 47
_MOST_NAMED = 8
_MALFORMED = (
    ParseError,
    RecursionError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
)


@dataclass(frozen=True)
class TiledMap:
    """Our hexes are flat-topped, with the odd columns shifted down."""

    size: tuple[int, int]
    tiles: dict[Cell, int]  # every hex's, by Tiled's own numbers
    names: dict[int, str]  # of the tiles that their tileset names
    warnings: list[Fault]


def read_tiled(content: bytes, name: str, tilesets: Attachments = None) -> TiledMap:
    """`tilesets` may hold the files that the map names. Without them its tiles have no names."""
    try:
        return _read(_document(content, name), name, tilesets)
    except (zlib.error, struct.error, *_MALFORMED):
        raise file_refusal(name, Msg("maps-not-tiled")) from None


def _read(map_: dict[str, Any], name: str, tilesets: Attachments) -> TiledMap:
    if (orientation := map_["orientation"]) != "hexagonal":
        raise file_refusal(name, Msg("maps-not-hexagonal", orientation=str(orientation)[:30]))
    layers = list(_visible(map_["layers"]))
    tiles = {at: tile for layer in layers for at, tile in _tiles(layer, name) if tile != EMPTY}
    if not tiles:
        raise file_refusal(name, Msg("maps-no-tiles"))
    corners = [(0, 0), (int(map_["width"]) - 1, int(map_["height"]) - 1)]
    if map_.get("infinite") in (True, "1"):
        corners = list(tiles)
    warnings = []
    if map_.get("staggeraxis", "y") == "y":
        tiles, corners = {(y, x): t for (x, y), t in tiles.items()}, [(y, x) for x, y in corners]
        warnings.append(warning(Msg("maps-turned")))
    columns, rows = zip(*corners, strict=True)
    # The first column must be one that is not shifted.
    left = min(columns) - (min(columns) + (map_.get("staggerindex") == "even")) % 2
    width, height = max(columns) - left + 1, max(rows) - min(rows) + 1
    _require_size(width, height, name)
    if objects := [str(o["name"]) for la in layers for o in la.get("objects", ()) if o.get("name")]:
        warnings.append(warning(Msg("maps-objects", names=joined(objects[:_MOST_NAMED]))))
    top = min(rows)
    placed = {
        (x, y): tiles.get((x + left, y + top), EMPTY) for x in range(width) for y in range(height)
    }
    return TiledMap((width, height), placed, dict(_names(map_, tilesets)), warnings)


def _require_size(width: int, height: int, name: str) -> None:
    if max(width, height) > MAX_MAP_SIDE:
        message = Msg("maps-too-large", width=width, height=height, limit=MAX_MAP_SIDE)
        raise file_refusal(name, message)


def _visible(layers: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """From the bottom, with groups opened."""
    for layer in layers:
        if layer.get("visible") not in (False, "0"):
            yield layer
            yield from _visible(layer.get("layers", []))


def _tiles(layer: dict[str, Any], name: str) -> Iterator[tuple[Cell, int]]:
    for part in layer.get("chunks") or ([layer] if "data" in layer else []):
        width, height = int(part["width"]), int(part["height"])
        _require_size(width, height, name)
        numbers = _numbers(part["data"], layer, width * height, name)
        if len(numbers) != width * height:
            raise ValueError
        left, top = int(part.get("x", 0)), int(part.get("y", 0))
        for index, number in enumerate(numbers):
            yield (left + index % width, top + index // width), number & _NO_FLIPS


def _numbers(data: Any, layer: dict[str, Any], count: int, name: str) -> list[int]:
    if isinstance(data, list):
        return list(map(int, data))
    if layer.get("encoding") == "csv":
        return list(map(int, data.split(",")))
    if layer.get("compression") == "zstd":
        raise file_refusal(name, Msg("maps-zstd"))
    packed = b64decode(data)
    if layer.get("compression"):
        packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, 4 * count + 1)
    return list(struct.unpack(f"<{count}I", packed))


def _names(map_: dict[str, Any], files: Attachments) -> Iterator[tuple[int, str]]:
    for tileset in map_.get("tilesets", ()):
        first = int(tileset["firstgid"])
        if source := tileset.get("source"):
            try:
                tileset = _document(read_attachment(files, source, MAX_TEXT_BYTES), source)
            except (Refusal, *_MALFORMED):
                continue
        for tile in tileset.get("tiles", ()):
            typed = (p["value"] for p in tile.get("properties", ()) if p["name"] == "terrain")
            picture = PurePosixPath(tile.get("image", "").replace("\\", "/")).stem
            if called := next(typed, None) or tile.get("type") or tile.get("class") or picture:
                yield first + int(tile["id"]), str(called)


def tileset_files(content: bytes, name: str) -> list[str]:
    """The paths of a map's tilesets, from its own folder."""
    try:
        return [str(t["source"]) for t in _document(content, name)["tilesets"] if "source" in t]
    except _MALFORMED:
        return []


def _document(content: bytes, name: str) -> dict[str, Any]:
    """A map or a tileset, in the shape that its JSON has."""
    text = decode_text(content, name).lstrip()
    return _from_xml(fromstring(text)) if text.startswith("<") else dict(json.loads(text))


def _from_xml(element: Element) -> dict[str, Any]:
    found: dict[str, Any] = dict(element.attrib)
    for child in element:
        if child.tag == "data":
            chunks = [chunk.attrib | {"data": _data(chunk)} for chunk in child.findall("chunk")]
            found |= child.attrib | ({"chunks": chunks} if chunks else {"data": _data(child)})
        elif child.tag == "image":
            found["image"] = child.get("source", "")
        elif child.tag == "properties":
            found["properties"] = [{"value": "", **item.attrib} for item in child]
        else:
            is_layer = child.tag in ("layer", "group", "objectgroup")
            found.setdefault("layers" if is_layer else f"{child.tag}s", []).append(_from_xml(child))
    return found


def _data(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or (
        element.text or ""
    ).strip()
