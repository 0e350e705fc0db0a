"""The sheets of an ods workbook, through odfdo.

Rows and cells are walked as they are stored, since a repeat may stand for a billion of them.
"""

from collections.abc import Iterator
from typing import cast

from odfdo import Cell as OdsCell
from odfdo import Document, Element, LineBreak, Paragraph, Spacer, Tab

from voevoda.formats.files.limits import MAX_COLUMNS, MAX_ROWS
from voevoda.formats.rosters.grids import (
    NO_RESULT,
    Cell,
    FormulaError,
    Grid,
    damaged,
    is_formula_error,
    text_of,
)
from voevoda.formats.rosters.struck_text import struck
from voevoda.formats.rosters.workbooks.sheets import Budget, Sheet
from voevoda.formats.rosters.workbooks.zip_limits import packed

# LibreOffice may write either without the other.
_LINE_THROUGH = ("style:text-line-through-style", "style:text-line-through-type")
_BREAKS: dict[type, str] = {Tab: "\t", LineBreak: "\n"}
_MAX_PARENTS = 20  # of a style
_TAG_CHARACTERS = 20  # what a paragraph or a span counts for, even an empty one


def read_sheets(parts: dict[str, bytes], budget: Budget) -> Iterator[Grid]:
    document = Document(packed(parts))
    roots = [document.content.root, *([document.styles.root] if "styles.xml" in parts else [])]
    reader = _Reader([s for root in roots for s in root.get_elements("*/style:style")], budget)
    for table in document.body.get_elements("table:table"):
        yield reader.grid(table)


class _Reader:
    def __init__(self, styles: list[Element], budget: Budget) -> None:
        self._budget = budget
        self._parents: dict[str | None, str | None] = {}
        self._strikes: dict[str | None, bool] = {}
        self._hidden: set[str | None] = set()
        for style in styles:
            name = style.get_attribute_string("style:name") or ""
            self._parents[name] = style.get_attribute_string("style:parent-style-name")
            for properties in style.children:
                if line := set(map(properties.get_attribute_string, _LINE_THROUGH)) - {None}:
                    self._strikes[name] = "none" not in line
                if properties.get_attribute_string("table:display") == "false":
                    self._hidden.add(name)

    def grid(self, table: Element) -> Grid:
        is_hidden = table.get_attribute_string("table:style-name") in self._hidden
        sheet = Sheet(table.get_attribute_string("table:name") or "", is_hidden, self._budget)
        styles: dict[int, str | None] = {}
        for column, columns in _spread(table, ".//table:table-column", "columns", 0):
            if columns.start < MAX_COLUMNS:
                styles |= dict.fromkeys(columns[:MAX_COLUMNS], _default_style(column))
                sheet.hidden_columns.update(columns[:MAX_COLUMNS] if _is_hidden(column) else ())
        for row, rows in _spread(table, ".//table:table-row", "rows", 1):
            if rows.start <= MAX_ROWS and _is_hidden(row):
                sheet.hidden_rows.update(rows[:MAX_ROWS])
            self._read_row(sheet, row, rows, styles)
        return sheet.grid()

    def _read_row(
        self, sheet: Sheet, row: Element, rows: range, styles: dict[int, str | None]
    ) -> None:
        row_style = _default_style(row)
        for cell, columns in _spread(
            row, "table:table-cell|table:covered-table-cell", "columns", 0
        ):
            tall = _count(cell, "table:number-rows-spanned")
            wide = _count(cell, "table:number-columns-spanned")
            if tall * wide > 1:
                top, left = rows.start, columns.start
                sheet.merges.append((range(top, top + tall), range(left, left + wide)))
            if not isinstance(cell, OdsCell):
                continue
            style = cell.get_attribute_string("table:style-name") or row_style
            for column in columns:
                value = self._value(cell, self._is_struck(style or styles.get(column), False))
                if value == "":
                    break
                for number in rows:
                    sheet.put(number, column, value)

    def _value(self, cell: OdsCell, is_struck: bool) -> Cell:
        kind = cell.get_attribute_string("office:value-type")
        lines = [
            self._text(line, is_struck) for line in cell.children if isinstance(line, Paragraph)
        ]
        text = "\n".join(lines)
        if cell.formula and not is_struck:
            if kind is None and not lines:
                return NO_RESULT
            if cell.get_attribute_string("calcext:value-type") == "error" or is_formula_error(text):
                return FormulaError(text or NO_RESULT)
        value: Cell
        if kind in ("float", "percentage", "currency"):
            value = float(cell.get_attribute_string("office:value") or "")
        elif kind in ("boolean", "date", "time"):
            value = cast(Cell, cell.value)
        elif text:
            return text
        else:
            value = cell.get_attribute_string("office:string-value") or ""
        return struck(text_of(value)) if is_struck else value

    def _text(self, element: Element, is_struck: bool) -> str:
        if isinstance(element, Spacer):
            self._budget.spend(characters=(spaces := _count(element, "text:c")))
            return " " * spaces
        self._budget.spend(characters=_TAG_CHARACTERS)
        is_struck = self._is_struck(element.get_attribute_string("text:style-name"), is_struck)
        mark = struck if is_struck else str
        inner = (self._text(e, is_struck) + mark(e.tail or "") for e in element.children)
        return _BREAKS.get(type(element)) or mark(element.text) + "".join(inner)

    def _is_struck(self, style: str | None, otherwise: bool) -> bool:
        for _ in range(_MAX_PARENTS):
            if style is None or style in self._strikes:
                break
            style = self._parents.get(style)
        return self._strikes.get(style, otherwise)


def _spread(holder: Element, path: str, axis: str, first: int) -> Iterator[tuple[Element, range]]:
    """Each row or column with the numbers that it stands for."""
    for element in holder.get_elements(path):
        count = _count(element, f"table:number-{axis}-repeated")
        yield element, range(first, first := first + count)


def _count(element: Element, attribute: str) -> int:
    if (count := int(element.get_attribute_string(attribute) or 1)) < 1:
        raise damaged()
    return count


def _default_style(line: Element) -> str | None:
    return line.get_attribute_string("table:default-cell-style-name")


def _is_hidden(line: Element) -> bool:
    return line.get_attribute_string("table:visibility") in ("collapse", "filter")
