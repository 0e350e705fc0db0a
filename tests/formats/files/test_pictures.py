"""A photo that its EXIF turns is the same in a browser and in the PNG."""

import io
from base64 import b64decode, b64encode

import pytest
from PIL import Image, ImageOps

from tests.generic.games import unscripted
from tests.support import refused
from tests.systems.realm.worlds import scenario
from voevoda.formats.files.pictures import read_picture
from voevoda.referee import game_setup
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.png import to_png

COLOURS = ((255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255))


def photo(orientation, kind="jpeg"):
    """600 by 400 as the camera's sensor saw it, with a colour in each quarter."""
    quarters, exif = Image.new("RGB", (2, 2)), Image.Exif()
    quarters.putdata(COLOURS)
    exif[0x0112] = orientation
    quarters.resize((600, 400), Image.Resampling.NEAREST).save(
        file := io.BytesIO(), kind, exif=exif
    )
    return file.getvalue()


def quarters_of(image):
    """The colours by where they lie: the upper two from the left, then the lower two."""
    small, middles = image.convert("RGB").resize((80, 80), Image.Resampling.NEAREST), {}
    for colour in COLOURS:
        spots = [
            (x, y)
            for x in range(80)
            for y in range(80)
            if all(abs(a - b) < 12 for a, b in zip(small.getpixel((x, y)), colour, strict=True))
        ]
        middles[colour] = [sum(axis) / len(spots) for axis in zip(*spots, strict=True)]
    rows = sorted(COLOURS, key=lambda colour: middles[colour][1])
    return [sorted(row, key=middles.get) for row in (rows[:2], rows[2:])]


def as_viewed(data):
    return quarters_of(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))


def as_png(game):
    return quarters_of(Image.open(io.BytesIO(to_png(map_of(build_report(game, "public"), "en")))))


def started(data, folder, system="realm"):
    (folder / "map.jpg").write_bytes(data)
    if system == "front":
        battle = unscripted("front") | {"terrain": {}}
        return Game.start(battle | {"map": battle["map"] | {"picture": "map.jpg"}}, folder=folder)[
            0
        ]
    ids = ("ash", "birch", "cedar", "ford", "marsh")
    provinces = {id_: {"pos": [60 + 70 * n, 60 + 70 * n]} for n, id_ in enumerate(ids)}
    return Game.start(
        scenario("red1 4", {"map": "map.jpg", "provinces": provinces}), folder=folder
    )[0]


@pytest.fixture
def format_1(monkeypatch):
    """Games are started as format 1 started them: the file is kept and measured as it is."""

    def as_it_is(folder, name):
        return "data:image/jpeg;base64," + b64encode((folder / name).read_bytes()).decode()

    monkeypatch.setattr(game_setup, "read_picture", as_it_is)


@pytest.mark.parametrize(("orientation", "kind"), [*((n, "jpeg") for n in range(1, 9)), (6, "png")])
def test_a_photo_is_drawn_and_measured_as_it_is_viewed(orientation, kind, tmp_path):
    game = started(photo(orientation, kind), tmp_path)
    assert game.position.state.map.size == ((400, 600) if orientation >= 5 else (600, 400))
    assert as_png(game) == as_viewed(photo(orientation, kind))


def test_a_photo_under_a_front_is_turned_too(tmp_path):
    assert as_png(started(photo(8), tmp_path, "front")) == as_viewed(photo(8))


def test_a_stored_photo_is_turned_in_the_box_that_its_places_were_given_in(format_1, tmp_path):
    game = started(photo(6), tmp_path)
    assert game.position.state.map.size == (600, 400)
    assert as_png(game) == as_viewed(photo(6))


def test_a_browser_shows_what_the_png_does(format_1, browser, tmp_path):
    game, page = started(photo(6), tmp_path), browser.new_page()
    page.set_content(map_of(build_report(game, "public"), "en"))
    shown = Image.open(io.BytesIO(page.locator("svg").screenshot()))
    page.close()
    assert quarters_of(shown) == as_png(game)


def test_a_malformed_exif_is_ignored(tmp_path):
    data = photo(6).replace(b"Exif\0\0MM", b"Exif\0\0??")
    assert as_png(started(data, tmp_path)) == as_viewed(photo(1))


def test_a_photo_that_is_cut_short_is_refused(tmp_path):
    assert refused(started, photo(6)[:-2000], tmp_path) == ["fault-not-a-picture"]


def test_a_stored_photo_that_is_cut_short_still_gives_a_map(format_1, tmp_path):
    assert "<image " in map_of(build_report(started(photo(6)[:-2000], tmp_path), "public"), "en")


def test_a_map_does_not_tell_where_its_photo_was_taken():
    exif = Image.Exif()
    exif[0x8825] = {1: "N"}
    Image.new("RGB", (40, 20)).save(photo := io.BytesIO(), "jpeg", exif=exif)
    assert 0x8825 in Image.open(photo).getexif()
    kept = read_picture({"map.jpg": photo.getvalue()}, "map.jpg")
    assert not Image.open(io.BytesIO(b64decode(kept.partition(",")[2]))).getexif()
