"""The sheets of an xlsx workbook, through openpyxl.

Its parser is called directly. `load_workbook` shows a formula or its result but never both, and
either hides which rows are hidden or makes an object of each cell in a merged range, however large.
"""

import io
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.reader.strings import read_rich_text
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import COL_TAG, FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from voevoda.formats.files.limits import MAX_COLUMNS
from voevoda.formats.rosters.grids import (
    NO_RESULT,
    Cell,
    FormulaError,
    Grid,
    text_of,
    too_many_bytes,
)
from voevoda.formats.rosters.struck_text import struck
from voevoda.formats.rosters.workbooks.sheets import Budget, Sheet
from voevoda.formats.rosters.workbooks.zip_limits import packed

# They are for programmers; what matters in them ends as a refusal that names its cell.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

# Excel's "Strict Open XML" is the same format in other namespaces, which openpyxl does not know.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_MERGE_TAG = f"{{{SHEET_MAIN_NS}}}mergeCell"
_RUN_CHARACTERS = 20  # what a run of rich text counts for, even an empty one
_MAX_STYLES = 100_000  # Excel stops at 65,490


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and element.find(FORMULA_TAG) is not None:
            is_empty_text = cell["data_type"] == "str" and element.find(VALUE_TAG) is not None
            if not is_empty_text:
                cell |= {"value": NO_RESULT, "data_type": "e"}
        return cell


def read_sheets(parts: dict[str, bytes], budget: Budget) -> Iterator[Grid]:
    for strict, usual in _STRICT.items():
        parts = {name: data.replace(strict, usual) for name, data in parts.items()}
    reader = ExcelReader(packed(parts), keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = {name.casefold(): data for name, data in parts.items()}  # 1C writes SharedStrings.xml
    strings: Any = read_rich_text(io.BytesIO(parts.get("xl/sharedstrings.xml", b"<sst/>")))
    styles = _styles(parts.get("xl/styles.xml", b"<styleSheet/>"))
    fonts = {at for at, font in enumerate(styles.fonts) if font.strike}
    struck_styles = {at for at, style in enumerate(styles.cell_styles) if style.fontId in fonts}
    for about, link in reader.parser.find_sheets():
        if link.Type.endswith("/worksheet"):
            xml = io.BytesIO(parts.pop(link.target.casefold()))  # no part is read twice
            parser = _Parser(
                xml, strings, data_only=True, date_formats=styles.date_formats, rich_text=True
            )
            yield _read(parser, Sheet(about.name, about.state != "visible", budget), struck_styles)


def _styles(xml: bytes) -> Any:
    """Only those that bear on a value: openpyxl refuses many a program's colours and fills."""
    root: Any = fromstring(xml)
    _keep(root, "numFmts", "fonts", "cellXfs")
    for font in root.iterfind("{*}fonts/{*}font"):
        _keep(font, "strike")
    for style in root.iterfind("{*}cellXfs/{*}xf"):
        _keep(style)
    if sum(1 for _ in root.iter()) > _MAX_STYLES:
        raise too_many_bytes()
    return Stylesheet.from_tree(root)


def _keep(element: Element, *tags: str) -> None:
    element[:] = [child for tag in tags for child in element.iterfind(f"{{*}}{tag}")]


def _read(parser: Any, sheet: Sheet, struck_styles: set[int]) -> Grid:
    """Print settings, validations and the like are passed over, so their faults don't matter."""
    for _, element in iterparse(parser.source):
        if element.tag == ROW_TAG:
            number, cells = parser.parse_row(element)
            sheet.hidden_rows.update([number] if _is_hidden(element.attrib) else ())
            for cell in cells:
                if cell["value"] not in (None, ""):
                    value = _value(cell, cell["style_id"] in struck_styles, sheet.budget)
                    sheet.put(cell["row"], cell["column"] - 1, value)
            element.clear()
        elif element.tag == COL_TAG and _is_hidden(element.attrib):
            last = min(int(element.attrib["max"]), MAX_COLUMNS)
            sheet.hidden_columns.update(range(max(int(element.attrib["min"]) - 1, 0), last))
        elif element.tag == _MERGE_TAG:
            merge = CellRange(element.attrib["ref"])
            rows = range(merge.min_row, merge.max_row + 1)
            sheet.merges.append((rows, range(merge.min_col - 1, merge.max_col)))
    return sheet.grid()


def _is_hidden(line: dict[str, str]) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get("ht", line.get("width", 1))) == 0


def _value(cell: dict[str, Any], is_struck: bool, budget: Budget) -> Cell:
    value: Cell | CellRichText = cell["value"]
    if isinstance(value, CellRichText):
        budget.spend(characters=_RUN_CHARACTERS * len(value))
        # A run with no font of its own has the cell's.
        runs = ((r, is_struck) if isinstance(r, str) else (r.text, r.font.strike) for r in value)
        return "".join(struck(_text(text)) if strike else _text(text) for text, strike in runs)
    if isinstance(value, str):
        value = FormulaError(value) if cell["data_type"] == "e" else _text(value)
    return struck(text_of(value)) if is_struck else value


def _text(stored: str) -> str:
    """Without Excel's escapes, such as `_x000D_` for a line break."""
    return unescape(stored).encode(errors="replace").decode() if "_x" in stored else stored
