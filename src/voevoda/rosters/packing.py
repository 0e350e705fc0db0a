"""Measures a workbook before it is opened: a few kilobytes of zip can ask for gigabytes."""

import io
import re
import zipfile
import zlib
from collections import Counter
from dataclasses import dataclass, field
from xml.parsers import expat

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.files import limits

_MOST_PARTS = 10 * limits.MAX_SHEETS
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})", re.IGNORECASE)
# The reader would pass a formula that failed, or was never worked out, off as an empty cell.
_FAILURES_AS_TEXT = (
    (re.compile(rb'(<(?:\w+:)?c [^<>]{0,200}\bt=)"e"'), rb'\1"str"'),
    (
        re.compile(rb'<c (r="\w+")(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>#FORMULA!</v></c>',
    ),
    (re.compile(rb' office:string-value=""'), b""),
)
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)


@dataclass
class Repacked:
    """The parts that were measured, and nothing else."""

    content: bytes
    size: int  # of its XML, or of the text that this stands for
    # For each sheet of an ods file, its tall merged cells: first row, column, last row.
    merges: list[list[tuple[int, int, int]]] = field(default_factory=list)


def repacked(content: bytes) -> Repacked:
    meter, left, packed = _Meter(), limits.MAX_UNPACKED_BYTES, io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
            parts = {part.filename: part for part in old.infolist() if _is_needed(part)}
            if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > left:
                raise too_large()
            for name, part in parts.items():
                with old.open(part) as file:
                    data = file.read(part.file_size)
                for failure, as_text in _FAILURES_AS_TEXT:
                    data = failure.sub(as_text, data)
                if name != "mimetype":
                    meter.measure(data)
                new.writestr(name, data)
    except (*_BROKEN_ZIP, expat.ExpatError):
        raise damaged() from None
    meter.finish()
    return Repacked(packed.getvalue(), max(packed.tell(), meter.characters), meter.merges)


def damaged() -> Refusal:
    return Refusal(unreadable(Msg("rosters-damaged")))


def too_wide() -> Refusal:
    sizes = {"rows": limits.MAX_ROWS, "columns": limits.MAX_COLUMNS, "cells": limits.MAX_CELLS}
    return Refusal(unreadable(Msg("rosters-extent", sheets=limits.MAX_SHEETS, **sizes)))


def too_large() -> Refusal:
    limit = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
    return Refusal(unreadable(Msg("rosters-unpacked", limit=limit)))


def _is_needed(part: zipfile.ZipInfo) -> bool:
    is_usual = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return is_usual and part.filename.endswith((".xml", ".rels", "mimetype"))


class _Meter:
    """Follows the XML of both formats, and counts what their repeats and references stand for."""

    def __init__(self) -> None:
        self.merges: list[list[tuple[int, int, int]]] = []
        self._area = self.characters = 0
        self._shared: list[int] = []  # the length of each of xlsx's shared strings
        self._uses: Counter[str] = Counter()
        self._start_sheet()

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse
        self._start_sheet()
        parser.Parse(xml, True)

    def finish(self) -> None:
        used = ((int(index), times) for index, times in self._uses.items() if index.isdecimal())
        self._add(sum(self._shared[i] * times for i, times in used if i < len(self._shared)))

    def _start_sheet(self) -> None:
        self._row = self._column = self._height = self._width = 0  # the last of each, from 1
        self._rows = self._columns = 1  # how many times the present row and cell are repeated
        self._holder = ""

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self._start_xlsx_cell(attributes)
        elif tag == "row":
            self._row, self._column = _count(attributes.get("r", self._row + 1)), 0
        elif tag in ("v", "is", "f") or (name == "text:p" and self._holder == "cell"):
            self._fill()
        elif tag == "si":
            self._holder = tag
            self._shared.append(0)
        elif tag == "sst" and _count(attributes.get("uniqueCount", 1), 0) > limits.MAX_CELLS:
            raise too_wide()
        elif name == "text:s":
            self._add(_count(attributes.get("text:c", 1)) * self._rows * self._columns)
        elif name == "table:table":
            self._start_sheet()
            self.merges.append([])
        elif name == "table:table-row":
            self._rows = _count(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = self._row + self._rows, 0
        elif name in ("table:table-cell", "table:covered-table-cell"):
            self._start_ods_cell(attributes)

    def _start_xlsx_cell(self, attributes: dict[str, str]) -> None:
        self._holder = "reference" if attributes.get("t") == "s" else "cell"
        self._column += 1
        if "r" in attributes:
            if (address := _ADDRESS.fullmatch(attributes["r"])) is None:
                raise damaged()
            self._row, self._column = int(address[2]), 0
            for letter in address[1].upper():
                self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _start_ods_cell(self, attributes: dict[str, str]) -> None:
        self._holder = "cell"
        self._columns = _count(attributes.get("table:number-columns-repeated", 1))
        self._column += self._columns
        values = [
            v for key, v in attributes.items() if key.startswith(("office:", "table:formula"))
        ]
        if values:
            self._fill()
            self._text("".join(values))
        if (tall := _count(attributes.get("table:number-rows-spanned", 1))) > 1:
            self.merges[-1].append((self._row - 1, self._column - 1, self._row + tall - 2))

    def _fill(self) -> None:
        self._area -= self._height * self._width
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._area += self._height * self._width
        is_long = self._height > limits.MAX_ROWS or self._width > limits.MAX_COLUMNS
        if is_long or self._area > limits.MAX_CELLS:
            raise too_wide()

    def _text(self, text: str) -> None:
        if self._holder == "si":
            self._shared[-1] += len(text)
        elif self._holder == "reference":
            self._uses[text.strip().lstrip("+")[:20]] += 1
        elif text.strip():
            self._add(len(text) * self._rows * self._columns)

    def _add(self, characters: int) -> None:
        self.characters += characters
        if self.characters > limits.MAX_UNPACKED_BYTES:
            raise too_large()

    def _refuse(self, *_: object) -> None:
        raise damaged()


def _count(typed: str | int, least: int = 1) -> int:
    if (number := int(typed)) < least:
        raise damaged()
    return number
