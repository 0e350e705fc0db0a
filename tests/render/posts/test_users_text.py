"""Whatever things are called in a game, and whatever is said in it, it all stays text."""

import csv
import io
import re
from itertools import cycle
from xml.etree import ElementTree

import openpyxl
import pytest
from PIL import Image, ImageChops

from tests.generic.games import SYSTEMS, play_turns, unscripted
from tests.render.posts.dialects import LIMITS, length, read
from tests.render.posts.hostile_names import AWKWARD
from tests.support import play, report
from voevoda.app.postings import posting
from voevoda.core.messages import Msg, joined
from voevoda.language.translator import Translator
from voevoda.referee.player_report import build_report
from voevoda.render.chronicle import chronicle
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.png import to_png
from voevoda.render.posts.dialects import MARKUPS
from voevoda.render.posts.document import BlockWriter, one_line
from voevoda.render.spreadsheets import spreadsheet


def renamed(value, names):
    if not isinstance(value, dict):
        return value
    return {
        key: next(names) if key in ("name", "title") else renamed(item, names)
        for key, item in value.items()
    }


def awkward_game(system):
    """The starter with awkward names, narration, reason and words. Each system gets other names."""
    shift = 8 * SYSTEMS.index(system)
    names = cycle(AWKWARD[shift:] + AWKWARD[:shift])
    game = play(renamed(unscripted(system, language="ru"), names))
    game.submit(game.position.sides[0], None, word=" ".join(AWKWARD[:12]))
    play_turns(game, 1).undo(" ".join(AWKWARD))
    play_turns(game, 2).narrate("\n".join(AWKWARD))
    return game


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_game_of_awkward_names(system):
    game = awkward_game(system)
    seen = build_report(game, "gm", whole=True)
    sent = posting(game, seen, BlockWriter("ru"))
    for format in MARKUPS:
        parts = sent.messages(format) + sent.companion(format)
        assert all(length(format, part) <= LIMITS.get(format, 10**9) for part in parts)
        assert "Ёж №1" in "".join(read(format, part) for part in parts)

    terminal = report(game)
    assert terminal.replace("\n", "").isprintable()
    assert all(one_line(text) in terminal for text in AWKWARD)

    svg = ElementTree.fromstring(map_of(seen, "ru"))
    assert svg[0].text == one_line(seen.title)
    page = ElementTree.fromstring(
        re.sub(r"(?s)<script>\"use.*</script>", "", chronicle(game, "gm", BlockWriter("ru")))
    )
    assert page.find("head/title").text == one_line(seen.title)
    assert [len(page.findall(f".//{tag}")) for tag in ("script", "style")] == [0, 1]

    for losses in (False, True):
        book = spreadsheet(game, "gm", "xlsx", "ru", losses=losses)
        sheets = openpyxl.load_workbook(io.BytesIO(book))
        assert {cell.data_type for sheet in sheets for row in sheet for cell in row} <= {"s", "n"}
        text = spreadsheet(game, "gm", "csv", "ru", losses=losses).decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
        assert [cell for cell in cells if re.match(r"[=+@]|-(?![\d,]+$)", cell)] == []


def test_our_own_signs_keep_to_the_code_page_of_mybb():
    for system in SYSTEMS:
        game = play_turns(play(unscripted(system, language="ru")), 2)
        seen = build_report(game, "gm", whole=True)
        [text] = posting(game, seen, BlockWriter("ru")).messages("mybb")
        assert text.encode("cp1251").decode("cp1251") == text


def test_a_png_draws_cyrillic_letters():
    """A missing font draws no text at all, and a missing letter the same box as any other."""

    def picture(title):
        game = play({**unscripted("duel"), "title": title})
        return Image.open(io.BytesIO(to_png(map_of(build_report(game, "public"), "ru")))).convert(
            "L"
        )

    assert ImageChops.difference(picture("Жук"), picture("Щит")).getbbox() is not None


def test_a_very_long_list_is_worded():
    assert len(Translator("ru")(Msg("cli-no-orders", actors=joined(["Копейщики"] * 1000)))) > 10_000


@pytest.mark.parametrize("number", [10**30, -(10**400)])
def test_a_very_long_number_is_worded(number):
    assert str(abs(number)) in Translator("ru")(Msg("publish-turns", count=number))
