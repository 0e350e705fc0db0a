"""Every format is well-formed, within its limit and complete, whatever the text."""

import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.render.posts.dialects import LIMITS, length, read
from tests.render.posts.hostile_names import AWKWARD
from tests.support import refused
from voevoda.cli.arguments import POST_FORMATS
from voevoda.render.posts.dialects import MARKUPS, render
from voevoda.render.posts.dialects.html import fragment
from voevoda.render.posts.document import (
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
    map_text,
    one_line,
)

words = st.sampled_from([*AWKWARD, " ", " ", "слово"]) | st.text(max_size=3)
texts = st.lists(words, max_size=4).map("".join)
lines = st.lists(texts, min_size=1, max_size=3).map(tuple)
grids = lines.flatmap(
    lambda columns: st.builds(
        TableBlock,
        texts,
        st.just(columns),
        st.lists(st.tuples(*[texts] * len(columns)), min_size=1, max_size=3).map(tuple),
    )
)
blocks = st.one_of(
    st.builds(Heading, texts, st.integers(1, 3)),
    st.builds(Paragraph, texts, texts, st.booleans()),
    st.builds(Narration, lines),
    st.builds(SmallPrint, texts, lines),
    grids,
)


def numbered(document):
    """The document with a token of its own in the middle of every string, and the tokens."""
    numbers, tokens = count(), []

    def marked(text):
        tokens.append(f"ж{next(numbers)}ж")
        return f"{text}{tokens[-1]}{text}"

    marked_blocks = []
    for block in document:
        if isinstance(block, TableBlock):  # a row's name needs no column's name in a list
            head, block = block.columns[0], map_text(block, marked)
            tokens.remove(re.search(r"ж\d+ж", block.columns[0][len(head) :])[0])
            marked_blocks.append(block)
        else:
            marked_blocks.append(map_text(block, marked))
    return marked_blocks, tokens


def shown(document, format):
    parts = render(document, format, "ru")
    for number, part in enumerate(parts, 1):
        assert length(format, part) <= LIMITS.get(format, len(part) * 2)
        assert len(parts) == 1 or f"Часть {number} из {len(parts)}" in part.split("\n")[0]
    return [read(format, part) for part in parts]


def test_the_command_line_offers_every_format():
    assert set(POST_FORMATS) == set(MARKUPS)
    assert refused(render, [], "word", "en") == ["publish-unknown-format"]


@settings(max_examples=40)
@given(st.lists(blocks, min_size=1, max_size=6), st.sampled_from([1, 1, 12]))
def test_any_document_in_any_format(document, times):
    marked, tokens = numbered(document * times)
    for format in MARKUPS:
        shown(document, format)
        assert set(re.findall(r"ж\d+ж", " ".join(shown(marked, format)))) >= set(tokens)


@pytest.mark.parametrize("format", MARKUPS)
def test_every_awkward_text_reads_as_typed_in_every_place(format):
    """But for the signs that a destination can't hold."""
    look_alikes = str.maketrans("[]`＠∗", "()'@*", "\u200b\u00ad")

    def plain(text):
        return one_line(text).translate(look_alikes)

    for text in AWKWARD:
        for block in (
            Heading(text, 2),
            Paragraph(text),
            Paragraph(text, strong=True),
            Paragraph("a", text),
            Narration(("a", text)),
            TableBlock("", ("a", "b"), (("c", text),)),
            SmallPrint("a", (text,)),
        ):
            assert plain(text) in plain(shown([block], format)[0]), block


def long_document(format):
    """More than a message of each kind of block, and the words in their order."""
    size = LIMITS[format] // (140 if format == "mybb" else 72)  # mybb counts bytes
    said = [[f"{kind}{n}ж" for n in range(size)] for kind in "абвг"]
    padded = [[f"{word} {'я' * 70}" for word in some] for some in said]
    document = [
        Heading("Ход 1", 2),
        *(Paragraph(line, strong=True) for line in padded[0]),
        Narration((" ".join(padded[1]),)),  # a single line that no message holds
        TableBlock("Войска", ("Отряд", "Хиты"), tuple((word + "я" * 40, "1") for word in said[2])),
        SmallPrint("Мелко", tuple(padded[3])),
    ]
    return document, [word for some in said for word in some]


@pytest.mark.parametrize("format", LIMITS)
def test_a_long_post_is_cut_into_full_parts_that_lose_and_repeat_nothing(format):
    document, said = long_document(format)
    parts = shown(document, format)
    assert re.findall(r"[абвг]\d+ж", " ".join(parts)) == said
    whole = length(format, "".join(render(document, format, "ru")))
    assert 1 < len(parts) <= 2 * whole / LIMITS[format] + 1
    assert all("Хиты" in part for part in parts if re.search(r"в\d+ж", part))


@pytest.mark.parametrize("format", ["discord", "telegram", "vk"])
def test_any_one_string_may_be_longer_than_a_message(format):
    long = "ы*" * 3000
    for block in (
        Heading(long, 1),
        Paragraph("a", long),
        Paragraph(long, "a"),
        TableBlock(long, ("a",), (("b",),)),
        TableBlock("a", ("b", "c"), (("d", long),)),
        SmallPrint(long, ("a",)),
        SmallPrint("a", (long,)),
    ):
        assert 3000 <= "".join(shown([block], format)).count("ы") < 3050  # its start may be cited


def test_a_part_never_ends_with_a_heading_or_cuts_a_small_table():
    table = TableBlock("Войска", ("Отряд",), tuple((f"отряд {n}",) for n in range(9)))
    for filler in range(1750, 1960, 15):
        parts = shown([Paragraph("я" * filler), Heading("Обстановка", 2), table, table], "discord")
        assert all(part.count("отряд ") % 9 == 0 for part in parts)
        assert not any(part.strip().endswith("Обстановка") for part in parts)


def test_telegram_keeps_under_its_hundred_marks():
    assert len(shown([Paragraph("a", "b", strong=True)] * 100, "telegram")) == 3


@pytest.mark.parametrize(
    ("format", "hidden"),
    [
        ("dm", r"\[spoiler\][^\[]*3 \+ 4"),
        ("mybb", r'\[spoiler="Расчёт[^\[]*3 \+ 4'),
        ("html", r"<details.*3 \+ 4.*</details>"),
        ("discord", r"\|\|3 \+ 4\|\|"),
        ("telegram", r"\|\|3 \+ 4\|\|"),
        ("bbcode", r"Конец.*\[size=85\].*3 \+ 4"),
        ("vk", r"Конец.*Расчёт.*3 \+ 4"),
    ],
)
def test_the_story_comes_first_and_the_arithmetic_is_put_away(format, hidden):
    [text] = render([Paragraph("Удар.", "3 + 4"), Paragraph("Конец.")], format, "ru")
    assert re.search(hidden, text, re.DOTALL) and text.count("3 + 4") == 1


def test_an_address_in_discord_is_left_whole():
    assert render([Narration(("see https://a.example/b_c",))], "discord", "en") == [
        "> see https://a.example/b_c\n"
    ]


def test_a_fragment_has_no_style_or_script_and_takes_its_rank():
    document = [Heading("<b>", 1), Paragraph("a", "b"), TableBlock("t", ("c",), (("d",),))]
    text = fragment(document, top=2)
    assert text.startswith('<h2 class="level-1">&lt;b&gt;</h2>')
    assert read("html", f"<html><body>{text}</body></html>").split() == ["<b>", *"abtcd"]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("dm", "[spoiler][b]a[/spoiler]"),
        ("bbcode", "[table]a[/table]"),
        ("mybb", "(3; 8)"),
        ("discord", "||a\\|||"),
        ("discord", "@everyone"),
        ("telegram", "a __b__"),
        ("vk", "*all"),
        ("markdown", "[a](b)"),
    ],
)
def test_the_readers_notice_bad_markup(format, text):
    with pytest.raises(AssertionError):
        read(format, text)
