"""Reading and writing files, and decoding text from Notepad, Word or a console."""

import errno
import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from itertools import chain
from math import inf
from pathlib import Path
from unicodedata import normalize

from voevoda.core.faults import Fault, Kind, Refusal
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_TEXT_BYTES, MEGABYTE

STANDARD_INPUT = "-"

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1251", "cp866", "koi8_r"]
_RICH_TEXT = "{\\rtf"
_BOMS = (BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)  # no file in a code page starts with one
_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f", " ")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a", "")
)
_CAUSES = {
    errno.ENOENT: "fault-file-missing",
    errno.EISDIR: "fault-file-folder",
    errno.EACCES: "fault-file-denied",
    errno.EEXIST: "fault-file-exists",
    errno.ENOSPC: "fault-disk-full",
}


def file_refusal(name: str, message: Msg, line: int | None = None) -> Refusal:
    return Refusal(Fault(Kind.UNREADABLE, message, file=name, line=line))


def os_refusal(name: str, error: OSError) -> Refusal:
    key = _CAUSES.get(error.errno or 0, "fault-file-other")
    return file_refusal(name, Msg(key, cause=error.strerror or ""))


def read_bytes(name: str, limit: int) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        if name == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise os_refusal(name, error) from None
    return within_limit(data, name, limit)


def within_limit(data: bytes, name: str, limit: int) -> bytes:
    if len(data) > limit:
        raise file_refusal(name, Msg("fault-file-large", limit=limit // MEGABYTE))
    return data


def read_text(name: str, limit: int = MAX_TEXT_BYTES) -> str:
    return decode_text(read_bytes(name, limit), name, limit)


def decode_text(data: bytes, name: str, limit: int = MAX_TEXT_BYTES) -> str:
    from charset_normalizer import from_bytes

    within_limit(data, name, limit)
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Valid UTF-8 outranks letter statistics, which take a short «Урон» in it for cp1251.
    unicode = (m for m in found if m.bom or "utf_8" in m.could_be_from_charset)
    code_pages = (m for m in found if "utf" not in m.encoding and not data.startswith(_BOMS))
    match = next(chain(unicode, code_pages), None)
    if match is None or "\0" in (text := str(match)) or text.startswith(_RICH_TEXT):
        raise file_refusal(name, Msg("fault-not-text"))
    return clean_text(text)


def clean_text(text: str) -> str:
    """With one kind of line break and of space, composed letters and no invisible marks."""
    return normalize("NFC", text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN))


def write_file(name: str, data: bytes) -> None:
    try:
        Path(name).write_bytes(data)
    except OSError as error:
        raise os_refusal(name, error) from None
