"""Web addresses work in every format, and nothing else gets through inside one."""

import re
from html import unescape
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from tests.render.posts.dialects import read
from tests.render.posts.hostile_names import AWKWARD
from voevoda.render.posts.dialects import MARKUPS, render
from voevoda.render.posts.document import Heading, Narration, Paragraph, SmallPrint, TableBlock

each_format = pytest.mark.parametrize("format", MARKUPS)


def links(format, text):
    """Where a click leads. A chat takes all up to a space, less the closing punctuation."""
    if format in ("markdown", "html"):
        page = MarkdownIt().render(text) if format == "markdown" else text
        return list(map(unescape, re.findall(r'<a href="([^"]*)"', page)))
    if format in ("bbcode", "mybb", "dm"):
        return re.findall(r'\[(?:url\]|link=")([^\["]*)', text)
    found = re.findall(r"<(https?://[^\s>]*)>|(https?://\S*)", text)
    return [marked or unmarked.rstrip(".,!»") for marked, unmarked in found]


@each_format
@pytest.mark.parametrize(
    ("line", "url"),
    [
        ("Map: {}", "https://example.org/maps/turn_1_map.png"),
        ("Rules: {}", "https://example.org/viewtopic.php?id=4&p=2#p17"),
        ("Article: {}", "https://example.org/@club-rules"),
        ("See {}, then answer.", "https://example.org/wiki/Battle_(1242)"),
        ("Карта: «{}».", "http://карты.рф/Ледовое_побоище–1242"),
        ("**{}**", "https://example.org/~gm/a__b--c_"),
        ("{}!", "http://192.168.1.5:8000/#/games/a?ids[]=1|2"),
        ("{}", "https://example.org/maps/@55.7,37.6,12z/é"),
    ],
)
def test_a_url_leads_where_it_did(format, line, url):
    [text] = render([Narration((line.format(url),))], format, "ru")
    read(format, text)
    [link] = links(format, text)
    assert unquote(link).replace("карты.рф".encode("idna").decode(), "карты.рф") == url


@each_format
def test_an_ordinary_address_is_left_as_typed(format):
    url = "https://example.org/a_b/viewtopic.php?id=4&p=2#p17"
    [text] = render([Narration((f"{url} or vk.com/@club_1.",))], format, "en")
    assert links(format, text) == [url, "https://vk.com/%40club_1"]


@each_format
def test_a_url_in_a_table_has_no_unseen_character(format):
    [text] = render([TableBlock("", ("Where",), (("https://a.example/@b",),))], format, "en")
    assert "https://a.example/%40b" in text


@each_format
def test_a_login_or_another_scheme_makes_no_link(format):
    [text] = render(
        [Narration(("https://bank.example@evil.example", "javascript://a.example"))], format, "en"
    )
    assert not re.search(r"<a |<http|\[url|\[link", text)


@each_format
@pytest.mark.parametrize(
    "form",
    [
        "https://a.example/{}",
        "https://a.example/x.{}y",
        "https://a.example{}",
        "https://{}.example/",
        "{0}https://a.example/x{0}",
        "{0}www.a.example?{0} {0}",
    ],
)
def test_no_markup_or_mention_hides_in_an_address(format, form):
    blocks = []
    for text in (form.format(awkward) for awkward in (*AWKWARD, '"onclick="x', "&&#64;all")):
        blocks += [Heading(text, 2), Paragraph(text, text, strong=True), Narration((text,))]
        blocks += [TableBlock(text, (text,), ((text,),)), SmallPrint(text, (text,))]
    for part in render(blocks, format, "en"):
        assert read(format, part)
