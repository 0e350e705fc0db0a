"""The map: regions, colours, tokens, and the GM's own picture."""

import io
from itertools import combinations
from math import dist

import pytest
from PIL import Image

from tests.support import example, play, refused
from tests.systems.realm.worlds import CASTLE, scenario, start, turn
from voevoda.core.house_rules import overlay
from voevoda.core.scene import Circle, Polygon, Stroke
from voevoda.kit.drawing.palette import INK
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.png import to_png
from voevoda.systems.realm.show.heraldry import arms_of
from voevoda.systems.realm.show.regions import build_land


def scene_of(game):
    account = build_report(game, "public")
    return account.system.scene(account.view, account.turns[-1].played.events)


def picked(scene):
    return {s.pick: s for s in scene.all_shapes() if isinstance(s, Polygon | Circle) and s.pick}


def contains(outline, point):
    x, y = point
    sides = zip(outline, (*outline[1:], outline[0]), strict=True)
    crossed = (
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides
    )
    return sum(crossed) % 2 == 1


def legend(scene):
    return {
        getattr(entry.meaning, "key", "").removeprefix("realm-legend-") for entry in scene.legend
    }


@pytest.mark.parametrize("keep_pos", [lambda id_: True, lambda id_: False, lambda id_: id_ < "f"])
def test_each_army_stands_in_its_own_region_and_no_other(keep_pos):
    world = example("realm", "continent")
    for id_, province in world["provinces"].items():
        if not keep_pos(id_):
            del province["pos"]
    game = play(world)
    scene = scene_of(game)
    shapes, tokens = picked(scene), {token.id: token for token in scene.tokens}
    for id_, _, at in game.position.state.in_the_field():
        middle = tokens[id_].at
        assert [p for p in world["provinces"] if contains(shapes[p].points, middle)] == [at]


def test_a_grid_is_laid_out_from_its_borders_with_every_neighbour_touching():
    cells = [(x, y) for x in range(4) for y in range(3)]
    borders = tuple((a, b) for a, b in combinations(range(12), 2) if dist(cells[a], cells[b]) == 1)
    assert build_land((None,) * 12, borders).routes == ()


@pytest.mark.parametrize(
    "given",
    [(None,), ((0, 0),), (None, None, None), ((0, 0), (1e-9, 0), (100_000, 5)), ((3, 3), None)],
)
def test_odd_layouts_stay_within_their_sheet(given):
    land = build_land(given, ())
    corners = [point for outline in land.outlines for point in outline]
    assert all(0 <= x <= land.width < 4000 and 0 <= y <= land.height < 4000 for x, y in corners)


def test_a_closed_border_is_mountains_and_a_far_neighbour_a_crossing():
    places = {"ash": [0, 0], "birch": [1, 0], "cedar": [1, 1], "ford": [0, 1], "marsh": [-3, 1]}
    placed = {"provinces": {id_: {"pos": pos} for id_, pos in places.items()}}
    assert legend(scene_of(start("", placed))) & {"route", "mountains"} == {"route"}
    walled = overlay(placed, {"provinces": {"ash": {"neighbours": ["ford"]}}})
    assert "mountains" in legend(scene_of(start("", walled)))


def test_a_region_takes_its_new_owners_colour_and_the_turn_is_drawn():
    game = turn(start("red1 4, blue1 2"), "red1: {move: birch}")
    scene = scene_of(game)
    fill = {id_: shape.paint.fill for id_, shape in picked(scene).items()}
    assert fill["birch"] == fill["ash"] != fill["cedar"]
    assert sum(isinstance(shape, Stroke) and shape.arrow for shape in scene.all_shapes()) == 2
    assert {"battle", "march", "retreat"} <= legend(scene)
    assert {"castle", "siege"} <= legend(
        scene_of(turn(start("red1 4", CASTLE), "red1: {besiege: birch}"))
    )


@pytest.mark.parametrize("lieges", [0, 7])
def test_thirty_houses_differ_in_colour_and_in_monogram(lieges):
    houses = {
        f"house{n}": {"home": "ford", "liege": f"house{n % lieges}" if 0 < lieges <= n else None}
        for n in range(27)
    }
    game = start("", {"sides": houses, "provinces": {"ford": {"owner": "red"}}})
    arms = arms_of(build_report(game, "public").view.sides).values()
    assert len({a.colour for a in arms}) == len({a.monogram for a in arms}) == 30


def pictured(marsh, backdrop="map.png"):
    places = {"ash": [100, 100], "birch": [300, 100], "cedar": [500, 100], "ford": [300, 250]}
    provinces = {id_: {"pos": pos} for id_, pos in (places | {"marsh": marsh}).items()}
    return scenario("red1 4", {"map": backdrop, "provinces": provinces})


def test_tokens_stand_on_the_gms_picture_which_the_game_keeps(tmp_path):
    Image.new("RGB", (600, 400), (255, 0, 255)).save(tmp_path / "map.png")
    Game.start(pictured([500, 300]), folder=tmp_path)[0].save_as(tmp_path / "game")
    (tmp_path / "map.png").unlink()
    with Game.open(tmp_path / "game") as game:
        assert picked(scene_of(game))["marsh"].centre == (750, 450)
        drawn = Image.open(io.BytesIO(to_png(map_of(build_report(game, "public"), "en"))))
    assert drawn.convert("RGB").getpixel((80, 800)) == (255, 0, 255)


@pytest.mark.parametrize(
    ("backdrop", "size"),
    [("map.jpg", (640, 480)), ({"picture": "map.jpg", "size": [600, 400]}, (600, 400))],
)
def test_the_size_is_the_pictures_own_unless_it_is_typed(backdrop, size, tmp_path):
    Image.new("RGB", (640, 480)).save(tmp_path / "map.jpg")
    game, _ = Game.start(pictured([500, 300], backdrop), folder=tmp_path)
    assert game.position.state.map.size == size


def test_a_picture_cut_off_before_its_size_is_refused(tmp_path):
    (tmp_path / "map.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert refused(Game.start, pictured([500, 300]), folder=tmp_path) == ["fault-not-a-picture"]


@pytest.mark.parametrize("pos", [None, [601, 10]])
def test_every_province_must_lie_on_the_picture(pos, tmp_path):
    Image.new("RGB", (600, 400)).save(tmp_path / "map.png")
    assert refused(Game.start, pictured(pos), folder=tmp_path) == ["realm-fault-off-picture"]


def heads_and_tokens(scene):
    """Each arrow's tip and each token's outline, with its place in the order of drawing."""
    shapes = list(enumerate(scene.all_shapes()))
    heads = [(n, s.points[-1]) for n, s in shapes if isinstance(s, Stroke) and s.arrow]
    tokens = [(n, s.points) for n, s in shapes if isinstance(s, Polygon) and s.paint.stroke == INK]
    return heads, [(n, points) for n, points in tokens if dist(points[0], points[2]) < 60]


def test_arrowheads_keep_clear_of_shields_flags_and_castles():
    game = play(example("realm", "continent"))
    for _ in range(3):
        game.turn(bot=default_bot)
        heads, tokens = heads_and_tokens(scene_of(game))
        assert heads
        assert [tip for _, tip in heads for _, outline in tokens if contains(outline, tip)] == []


def test_where_there_is_no_room_an_arrow_lies_over_the_tokens(tmp_path):
    Image.new("RGB", (600, 400)).save(tmp_path / "map.png")
    world = overlay(pictured([300, 270]), {"sides": {"red": {"armies": {"red1": {"at": "ford"}}}}})
    game = turn(Game.start(world, folder=tmp_path)[0], "red1: {move: marsh}")
    ((head, _),), tokens = heads_and_tokens(scene_of(game))
    assert head > max(order for order, _ in tokens)
