"""The GM's own colours and pictures on the posted map, and labels that cover nothing."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from tests.generic.games import unscripted
from tests.support import example, play, played_out
from voevoda.core.faults import Refusal
from voevoda.core.scene import Label
from voevoda.language.translator import Translator
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.registry import system_class, system_names
from voevoda.render.maps.game_map import map_of, scene_of
from voevoda.render.maps.lettering import box_of, lettered, overlap
from voevoda.render.maps.png import to_png

EXAMPLES = [(system, name) for system in system_names() for name in system_class(system).examples]
PINK, LIME, CYAN = (255, 0, 170), (120, 255, 0), (0, 255, 240)


def picture(colour, size=(300, 400)):
    Image.new("RGB", size, colour).save(file := BytesIO(), "png")
    return file.getvalue()


def pixels_of(colour, game, viewer="gm"):
    image = Image.open(BytesIO(to_png(map_of(build_report(game, viewer), "ru")))).convert("RGB")
    colours = image.getcolors(10**7)
    return sum(
        n for n, other in colours if max(abs(a - b) for a, b in zip(colour, other, strict=True)) < 9
    )


def first_sheet(scenario):
    side = next(iter(scenario["sides"].values()))
    group = side[system_class(scenario["rules"]).newcomers[0]]
    id_ = next(iter(group))
    group[id_] = {"type": group[id_]} if isinstance(group[id_], str) else group[id_]
    return side, group[id_]


@pytest.mark.parametrize("system", system_names())
def test_a_colour_a_token_and_a_portrait_are_in_the_png(system):
    scenario = unscripted(system)
    if system == "realm":
        next(iter(scenario["sides"].values()))["armies"] = {"guard": {"strength": 2}}
    side, sheet = first_sheet(scenario)
    assert [pixels_of(colour, play(scenario)) for colour in (PINK, LIME, CYAN)] == [0, 0, 0]
    side["colour"] = "#FF00AA"
    sheet |= {"token": "a.png", "portrait": "b.png"}
    game, _ = Game.start(scenario, None, {"a.png": picture(LIME), "b.png": picture(CYAN)})
    assert pixels_of(PINK, game) > 100
    assert pixels_of(CYAN, game) > 5000
    assert pixels_of(LIME, game) > 500 or system == "generals"  # whose units stand on no map


@pytest.mark.parametrize("system", ["skirmish", "field"])
def test_a_picture_shows_through_the_cells(system):
    scenario = unscripted(system)
    scenario["map"]["picture"] = "map.png"
    game, _ = Game.start(scenario, None, {"map.png": picture((0, 0, 0))})
    assert pixels_of((44, 43, 37), game) > 100_000


def test_the_pictures_of_an_unseen_unit_are_not_in_the_public_map():
    scenario = unscripted("skirmish")
    first_sheet(scenario)[1].update(token="a.png", portrait="a.png", traits=["cloak"])
    del scenario["sides"]["south"]["units"]["olga"]  # who sees the invisible
    scenario["house_rules"] = {"abilities": {"cloak": {"do": "invisible"}}}
    game, _ = Game.start(scenario, None, {"a.png": picture(LIME)})
    assert "<image" in map_of(build_report(game, "north"), "en")
    assert "<image" not in map_of(build_report(game, "public"), "en")


def test_a_missing_or_broken_picture_is_named():
    scenario = unscripted("duel")
    first_sheet(scenario)[1]["portrait"] = "a.png"
    for files, cause in (
        ({}, "fault-not-attached"),
        ({"a.png": picture(LIME)[:90]}, "fault-not-a-picture"),
    ):
        with pytest.raises(Refusal) as refused:
            Game.start(scenario, None, files)
        assert refused.value.faults[0].message.key == cause


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_no_label_covers_another_and_no_piece_loses_its_name(system, name):
    game, translate = played_out(example(system, name, "ru")), Translator("ru")
    for turn in {0, 1, 2, game.head.turn // 2, game.head.turn} & set(range(game.head.turn + 1)):
        scene = scene_of(build_report(game, "gm", turn))
        drawn = lettered(scene, translate)
        boxes = [box_of(shape) for shape in drawn.all_shapes() if isinstance(shape, Label)]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        for before, after in zip(scene.tokens, drawn.tokens, strict=True):
            assert len((*after.body, *after.notes)) >= len((*before.body, *before.notes)), before.id


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_a_bundled_map_can_be_attached_to_a_stock_forum(system, name):
    svg = map_of(build_report(play(example(system, name, "ru")), "public"), "ru")
    assert len(to_png(svg)) <= 256 * 1024
