"""Bytes into text: however short or full of signs, a line is read exactly or refused."""

import codecs
import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voevoda.core.faults import Refusal
from voevoda.files.text import clean_text, decode_text

# Letter statistics misread or refuse most of these.
LINES = [
    "«Урон»",
    "• Уже…",
    "№ 5",
    "5°",
    "я",
    "Ёж",
    "«ЭТО»",
    "ОТРЯД_xВолкиZ",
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
    "a byte of no encoding": b"hold \x98",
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
