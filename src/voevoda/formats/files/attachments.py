"""The files that a scenario names: beside it on the disk, or uploaded along with it."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import TypeAlias
from unicodedata import normalize

from voevoda.core.faults import Refusal, suggest, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.text import read_bytes, within_limit

# A folder, or the files themselves by name. The disk is read only for a folder.
Attachments: TypeAlias = Mapping[str, bytes] | Path | None


def read_attachment(files: Attachments, name: str, limit: int) -> bytes:
    relative = name.replace("\\", "/")
    if isinstance(files, Path):
        return read_bytes(str(_inside(files, relative)), limit)
    uploaded = files or {}
    # A browser sends a file's name without its folder.
    alike = [other for other in uploaded if _bare_name(other) == _bare_name(relative)]
    if name not in uploaded and len(alike) != 1:
        missing = unreadable(Msg("fault-not-attached", name=name))
        raise Refusal(missing.hinting(suggest(name, list(uploaded))))
    return within_limit(uploaded[name if name in uploaded else alike[0]], name, limit)


def _inside(folder: Path, name: str) -> Path:
    try:
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            return folder / name if name != "-" else (folder / name).resolve()
    except (OSError, ValueError, RuntimeError):  # no name that a file can have, or a loop of links
        pass
    raise Refusal(unreadable(Msg("fault-file-elsewhere", name=name)))


def _bare_name(name: str) -> str:
    return normalize("NFC", PurePosixPath(name.replace("\\", "/")).name).casefold()
