"""Measures a workbook before it is opened: a few kilobytes of zip can ask for gigabytes."""

import io
import zipfile
from xml.parsers import expat

from voevoda.formats.files import limits
from voevoda.formats.rosters.grids import damaged, too_many_bytes, too_many_cells

_MAX_PARTS = 10 * limits.MAX_SHEETS
_MAX_TAGS = limits.MAX_CELLS  # a reader keeps an object for each


def unpacked(content: bytes) -> dict[str, bytes]:
    """The XML parts by name. A reader is given these alone, since only these were measured."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        needed = {part.filename: part for part in archive.infolist() if _is_needed(part)}
        size = sum(part.file_size for part in needed.values())
        if len(needed) > _MAX_PARTS or size > limits.MAX_UNPACKED_BYTES:
            raise too_many_bytes()
        parts = {}
        for name, part in needed.items():
            with archive.open(part) as file:
                parts[name] = file.read(part.file_size)  # the stated size may be a lie
    if sum(data.count(b"<") - data.count(b"</") for data in parts.values()) > _MAX_TAGS:
        raise too_many_cells()
    return {name: data if name == "mimetype" else _checked(data) for name, data in parts.items()}


def packed(parts: dict[str, bytes]) -> io.BytesIO:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file


def _is_needed(part: zipfile.ZipInfo) -> bool:
    is_usual = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return is_usual and part.filename.endswith((".xml", ".rels", "mimetype"))


def _checked(xml: bytes) -> bytes:
    """Entities can expand without end. A broken part is emptied, and fails only if it is read."""
    parser = expat.ParserCreate()
    parser.EntityDeclHandler = _refuse
    try:
        parser.Parse(xml, True)
    except expat.ExpatError:
        return b""
    return xml


def _refuse(*_: object) -> None:
    raise damaged()
