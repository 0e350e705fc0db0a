"""Maps from Tiled: every way that it stores one gives the same hexes."""

import base64
import gzip
import json
import struct
import zlib
from itertools import combinations
from math import dist, sqrt
from pathlib import Path

import pytest

from tests.support import play, result
from voevoda.app.map_import import import_map
from voevoda.cli.main import main
from voevoda.core.faults import Refusal
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.maps.tiled import read_tiled
from voevoda.kit.geometry.hexes import distance
from voevoda.registry import system_class

SAMPLES = Path(__file__).parents[4] / "shared" / "maps"
TILES = list(range(1, 13))
PACKED = struct.pack("<12I", *TILES)


def as_json(layers=None, **more):
    layers = layers or [{"width": 4, "height": 3, "data": TILES}]
    usual = {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"}
    return json.dumps({**usual, "width": 4, "height": 3, "layers": layers, **more}).encode()


def as_tmx(data, tileset=""):
    head = 'orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="4" height="3"'
    return f'<map {head}>{tileset}<layer width="4" height="3">{data}</layer></map>'.encode()


def in_base64(content, compression=""):
    text = base64.b64encode(content).decode()
    return as_tmx(f'<data encoding="base64" compression="{compression}">\n {text}\n</data>')


@pytest.mark.parametrize(
    "content",
    [
        as_tmx(f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'),
        as_tmx("<data>" + "".join(f'<tile gid="{n}"/>' for n in TILES) + "</data>"),
        in_base64(PACKED),
        in_base64(zlib.compress(PACKED), "zlib"),
        in_base64(gzip.compress(PACKED), "gzip"),
        as_json([{"width": 4, "height": 3, "data": [n | 0xA000_0000 for n in TILES]}]),
        as_json([{"layers": [{"width": 4, "height": 3, "data": TILES}]}]),
        as_json(
            [{"chunks": [{"x": -16, "y": -16, "width": 4, "height": 3, "data": TILES}]}],
            infinite=True,
        ),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "flipped", "grouped", "infinite"],
)
def test_every_layer_format_gives_the_same_hexes(content):
    tiled = read_tiled(content, "map")
    assert tiled.size == (4, 3)
    assert tiled.tiles == {(x, y): 4 * y + x + 1 for x in range(4) for y in range(3)}


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_hexes_keep_their_neighbours_however_the_map_is_staggered(axis, index):
    def centre(tile):
        row, column = divmod(tile - 1, 4)
        along, across = (column, row) if axis == "x" else (row, column)
        return along * sqrt(3) / 2, across + (along % 2 == (index == "odd")) / 2

    tiled = read_tiled(as_json(staggeraxis=axis, staggerindex=index), "map")
    ours = {tile: at for at, tile in tiled.tiles.items() if tile}
    for a, b in combinations(TILES, 2):
        assert (distance(ours[a], ours[b]) == 1) == (dist(centre(a), centre(b)) < 1.01)


def test_an_upper_layer_covers_a_lower_and_a_hidden_one_counts_for_nothing():
    def layer(tile, **more):
        return {"width": 4, "height": 3, "data": [tile] + [0] * 11, **more}

    tiled = read_tiled(as_json([layer(1), layer(2), layer(3, visible=False)]), "map")
    assert tiled.tiles[0, 0] == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"rules: skirmish", "maps-not-tiled"),
        (b"<map", "maps-not-tiled"),
        (b"[1]", "maps-not-tiled"),
        (as_json([{"width": 4, "height": 3, "data": [1]}]), "maps-not-tiled"),
        (in_base64(zlib.compress(bytes(10**7)), "zlib"), "maps-not-tiled"),
        (in_base64(PACKED, "zstd"), "maps-zstd"),
        (as_json(orientation="staggered"), "maps-not-hexagonal"),
        (as_json([{"width": 4, "height": 3, "data": [0] * 12}]), "maps-no-tiles"),
        (as_json(width=10**9), "maps-too-large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal) as refused:
        read_tiled(content, "map")
    assert refused.value.faults[0].message.key == cause


@pytest.mark.parametrize("system", ["skirmish", "field"])
def test_the_legend_is_guessed_or_given_and_the_map_can_be_played_on(system):
    named = '<tile id="0" type="Лес"/><tile id="1"><image source="art/ocean.png"/></tile>'
    csv = '<data encoding="csv">1,2,3,4' + ",0" * 8 + "</data>"
    content = as_tmx(csv, f'<tileset firstgid="1">{named}</tileset>')
    keys = import_map(system_class(system), content, "map", "en", legend={"3": "холм"}).keys
    forest = "forest" if system == "skirmish" else "woods"
    kinds = (forest, "water", "hill", "tile 4")
    assert keys["map"]["terrain"] == {kind: [[x, 0]] for x, kind in enumerate(kinds)}
    unit = {"template": "infantry"} if system == "skirmish" else {"type": "heavy_infantry"}
    sides = {
        side: {"units": {f"{side}1": unit | {"at": at, "facing": "n"}}}
        for side, at in (("a", [3, 0]), ("b", [0, 2]))
    }
    state = result(play({"rules": system, "sides": sides, **keys}))["state"]
    assert state["map"]["terrain"]["tile 4"] == [[3, 0]]


@pytest.mark.skipif(not SAMPLES.exists(), reason="other people's maps are not in the repository")
def test_real_maps_are_imported_by_the_command(capsys):
    (island,) = SAMPLES.glob("tiled-island/**/*.tmx")
    assert main(["import", str(island), "--tile", "0=water", "--tile", "boat=water"]) == 0
    terrain = parse_yaml(capsys.readouterr().out, "").data["map"]["terrain"]
    assert (len(terrain["rock"]), len(terrain["forest"]), terrain["cave"]) == (4, 9, [[8, 11]])
    assert main(["import", str(SAMPLES / "tiled-mini" / "map.json"), "--rules", "field"]) == 0
    terrain = parse_yaml(capsys.readouterr().out, "").data["map"]["terrain"]
    assert sum(map(len, terrain.values())) == 100
