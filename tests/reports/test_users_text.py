"""Whatever a unit is called, the name stays text."""

import io
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image, ImageChops

from tests.support import data, play, report
from voevoda.core.messages import Msg, joined
from voevoda.language.translator import Translator
from voevoda.maps.game_map import map_of
from voevoda.maps.png import to_png
from voevoda.referee.account import account_of
from voevoda.reports.formats import MARKUPS
from voevoda.reports.post import post

NAMES = [
    "[/code][b]x", "<script>&amp;", "[bold red]x[/]", "*a* _b_ `c` |d|", "# 1. x", "123. x",
    "a\nb\x1b[31m", "{ $x }", "![a](b)", "---", "a\\",
]  # fmt: skip


def game_with(name):
    scenario = data("""
    rules: skirmish
    sides:
      north: {units: {red: {template: giant, at: [0, 0], facing: s}}}
      south: {units: {blue: {template: giant, at: [0, 1], facing: n}}}
    map: {size: [2, 2]}
    turns:
      - orders: {north: {red: {attack: blue}}}
        dice: {red.attack: 1, blue.defence: 1, blue.attack: 1, red.defence: 1}
    """)
    north, turn = scenario["sides"]["north"], scenario["turns"][0]
    scenario["title"] = north["name"] = north["units"]["red"]["name"] = name
    turn["narration"] = turn["orders"]["north"]["word"] = name
    return play(scenario)


def posted(name, markup):
    return MARKUPS[markup](post(account_of(game_with(name), "public"), "en"))


@pytest.mark.parametrize("name", NAMES)
def test_bbcode_has_only_our_own_tags(name):
    def tags(text):
        return re.findall(r"\[.*?\]", text)

    assert tags(posted(name, "bbcode")) == tags(posted("plain", "bbcode"))


@pytest.mark.parametrize("name", [name for name in NAMES if "\n" not in name])
def test_markdown_has_only_our_own_markup(name):
    def page(name):
        return ElementTree.fromstring(
            f"<a>{MarkdownIt().enable('table').render(posted(name, 'markdown'))}</a>"
        )

    assert [element.tag for element in page(name).iter()] == [e.tag for e in page("plain").iter()]
    assert page(name).find("h1").text == name


def test_markdown_calls_nobody():
    assert "@everyone" not in posted("@everyone", "markdown")


@pytest.mark.parametrize("name", NAMES)
def test_the_terminal_and_the_map_show_the_name_as_typed(name):
    game, flat = game_with(name), re.sub("[\n\x1b]", " ", name)
    assert report(game).splitlines()[0] == flat
    assert ElementTree.fromstring(map_of(account_of(game, "public"), "en"))[0].text == flat


def test_a_png_draws_cyrillic_letters():
    """A missing font draws no text at all, and a missing letter the same box as any other."""
    first, second = (
        Image.open(io.BytesIO(to_png(map_of(account_of(game_with(name), "public"), "ru")))).convert(
            "L"
        )
        for name in ("Жук", "Щит")
    )
    assert ImageChops.difference(first, second).getbbox() is not None


def test_a_very_long_list_is_worded():
    assert len(Translator("ru")(Msg("cli-no-orders", actors=joined(["Копейщики"] * 1000)))) > 10_000
