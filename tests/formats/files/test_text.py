"""Bytes into text: short lines, and lines full of signs, in each of our users' encodings."""

import codecs
import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voevoda.core.faults import Refusal
from voevoda.formats.files.text import clean_text, decode_text

# With the library's defaults, most of these are misread or refused.
LINES = [
    "«Урон»",
    "• Уже…",
    "№ 5",
    "5°",
    "я",
    "Ёж",
    "«ЭТО»",
    "Reds — hold",
    "# coding: cp1251 что",
    "1к6: 4\r\n",
    "4",
    "",
]
ORDER = "Белые волки: стоять\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251"])
def test_short_lines(encoding):
    read = [decode_text(line.encode(encoding), "orders.txt") for line in LINES]
    assert read == [clean_text(line) for line in LINES]


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
@pytest.mark.parametrize("line", [ORDER, "Белые волки: атаковать пехоту", "Туман лёг на поле."])
def test_a_code_page_is_told_by_its_letters(line, encoding):
    """cmd.exe's `echo` writes cp866."""
    assert decode_text(line.encode(encoding), "orders.txt") == line


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(text.encode(), "orders.txt") == clean_text(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_one_russian_word_at_the_end_of_a_long_file(encoding):
    text = "Reds: hold\n" * 10_000 + "Ёж"
    assert decode_text(text.encode(encoding), "orders.txt") == text


NOT_TEXT = {
    "a picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "an archive": gzip.compress(ORDER.encode(), mtime=0),
    "rich text": rb"{\rtf1\ansi hold}",
    "UTF-16 with no mark": ORDER.encode("utf-16-le"),
    "UTF-16 cut short": (codecs.BOM_UTF16_LE + "стоять".encode("utf-16-le"))[:-1],
    "UTF-16 BE cut short": (codecs.BOM_UTF16_BE + "стоять".encode("utf-16-be"))[:-1],
    "marked UTF-8 that goes on in cp1251": ORDER.encode("utf-8-sig") + ORDER.encode("cp1251"),
}


@pytest.mark.parametrize("kind", NOT_TEXT)
def test_what_is_not_text_is_refused(kind):
    with pytest.raises(Refusal) as caught:
        decode_text(NOT_TEXT[kind], "orders.txt")
    (fault,) = caught.value.faults
    assert (fault.file, fault.message.key) == ("orders.txt", "fault-not-text")
