"""Text as Notepad, Word or a console leaves it."""

import codecs
import errno
import sys
from pathlib import Path

from voevoda.core.faults import Fault, Kind, Refusal
from voevoda.core.messages import Msg

MAX_BYTES = 5_000_000
STANDARD_INPUT = "-"

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = str.maketrans("\u00a0\u2007\u2009\u202f", "    ", "\ufeff\u200b\u00ad\x1a")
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
    if len(data) > limit:
        raise file_refusal(name, Msg("fault-file-large", limit=limit // 1_000_000))
    return data


def read_text(name: str, limit: int = MAX_BYTES) -> str:
    text = _decode(read_bytes(name, limit))
    if text is None or "\0" in text:
        raise file_refusal(name, Msg("fault-not-text"))
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)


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
