"""Text as Notepad, Word or a console leaves it."""

import codecs
import errno
import sys
from pathlib import Path
from unicodedata import normalize

from voevoda.core.faults import Fault, Kind, Refusal
from voevoda.core.messages import Msg
from voevoda.files.limits import MAX_TEXT_BYTES, MEGABYTE

STANDARD_INPUT = "-"

_MARKED = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def system_refusal(name: str, error: OSError) -> Refusal:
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
        raise system_refusal(name, error) from None
    return within_limit(data, name, limit)


def within_limit(data: bytes, name: str, limit: int) -> bytes:
    if len(data) > limit:
        raise file_refusal(name, Msg("fault-file-large", limit=limit // MEGABYTE))
    return data


def read_text(name: str, limit: int = MAX_TEXT_BYTES) -> str:
    return decode_text(read_bytes(name, limit), name, limit)


def decode_text(data: bytes, name: str, limit: int = MAX_TEXT_BYTES) -> str:
    text = _decode(within_limit(data, name, limit))
    if text is None or "\0" in text or text.startswith("{\\rtf"):
        raise file_refusal(name, Msg("fault-not-text"))
    return clean_text(text)


def clean_text(text: str) -> str:
    """With one kind of line break and of space, whole letters and no invisible marks."""
    return normalize("NFC", text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN))


def write_file(name: str, data: bytes) -> None:
    try:
        Path(name).write_bytes(data)
    except OSError as error:
        raise system_refusal(name, error) from None


def _decode(data: bytes) -> str | None:
    marked = [encoding for mark, encoding in _MARKED if data.startswith(mark)]
    # Russian in cp1251 is next to never valid UTF-8, so trying UTF-8 first tells them apart.
    for encoding in marked[:1] or ("utf-8", "cp1251"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
