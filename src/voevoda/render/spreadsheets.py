"""CSV and xlsx files that Excel opens as they are meant, and in which text is never a formula."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from voevoda.core.messages import Msg
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.render.posts.document import BlockWriter
from voevoda.render.sheet_data import Cell, Percent, Sheet, loss_sheet, roster_sheets

_MONTH = "|".join(
    (
        "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек",
        "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec",
    )
)
# What Excel would take for a formula, a number, a time, a date or a truth value.
_NOT_TEXT_TO_EXCEL = re.compile(
    r"[=+\-@＝＋－＠].*|true|false|истина|ложь"
    rf"|(?=.*\d)(?:[\d\s.,:/()%$€₽+e-]|[ap]m|(?:{_MONTH})[a-zа-я]*+)++",
    re.IGNORECASE,
)
_LONGEST_SHEET_NAME = 31
_WIDEST_COLUMN = 70


def spreadsheet(
    game: Game,
    viewer: str,
    kind: Literal["csv", "xlsx"],
    language: str,
    *,
    turn: int | None = None,
    losses: bool = False,
) -> bytes:
    """The forces, or their losses since the start, as the viewer knows them."""
    write = BlockWriter(language)
    with game.reading():
        report = build_report(game, viewer, turn, whole=losses)
        if losses:
            sheets = [loss_sheet(build_report(game, viewer, 0).view, report, write)]
        else:
            sheets = roster_sheets(report, write)
    if report.owner:  # as one more column, which keeps the table where programs expect it
        marks = [write(Msg("story-draft"))] * report.is_draft + [write(report.owner)]
        sheets = [_marked(sheet, ". ".join(marks)) for sheet in sheets]
    return to_xlsx(sheets) if kind == "xlsx" else to_csv(sheets, language)


def _marked(sheet: Sheet, mark: str) -> Sheet:
    return Sheet(sheet.title, [*sheet.columns, mark], [[*row, ""] for row in sheet.rows])


def to_csv(sheets: Sequence[Sheet], language: str) -> bytes:
    """Russian Excel wants semicolons and decimal commas, and any Excel a byte-order mark."""
    delimiter, point = (";", ",") if language == "ru" else (",", ".")

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _NOT_TEXT_TO_EXCEL.fullmatch(cell) else cell
        if isinstance(cell, Percent):
            return f"{cell.points}%"
        return str(cell).removesuffix(".0").replace(".", point)

    def field(cell: Cell) -> str:
        # Under another locale Excel cuts at the other separator, unless the text is quoted.
        text = written(cell)
        is_bare = not isinstance(cell, str) or not re.search('[;,"]', text)
        return text if is_bare else '"{}"'.format(text.replace('"', '""'))

    lines = (delimiter.join(map(field, row)) + "\r\n" for row in _stacked(sheets))
    return "".join(lines).encode("utf-8-sig")


def _stacked(sheets: Sequence[Sheet]) -> Iterator[Sequence[Cell]]:
    """One table under another, each after its title if there are several."""
    for index, sheet in enumerate(sheets):
        yield from [[]] if index else ()
        yield from [[sheet.title]] if len(sheets) > 1 and len(sheet.columns) > 1 else ()
        yield sheet.columns
        yield from sheet.rows


def to_xlsx(sheets: Sequence[Sheet]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for name, sheet in zip(_sheet_names(sheets), sheets, strict=True):
            _fill(book, book.add_worksheet(name), sheet)
    return file.getvalue()


def _fill(book: Any, page: Any, sheet: Sheet) -> None:
    head = book.add_format({"bold": True, "bg_color": "#EFE8D7", "bottom": 1})
    percent = book.add_format({"num_format": "0%"})
    text = book.add_format({"num_format": "@", "text_wrap": True})  # text even once it is edited
    for column, title in enumerate(sheet.columns):
        page.write_string(0, column, title, head)
        cells = [row[column] for row in sheet.rows]
        for row, cell in enumerate(cells, 1):
            if isinstance(cell, Percent):
                page.write_number(row, column, cell.points / 100, percent)
            elif not isinstance(cell, str):
                page.write_number(row, column, cell)
            elif cell:
                page.write_string(row, column, _not_rich_text(cell), text)
        widest = max([len(title) + 2, *(len(cell) for cell in cells if isinstance(cell, str))])
        page.set_column(column, column, min(widest + 3, _WIDEST_COLUMN))
    page.freeze_panes(1, 0)
    page.autofilter(0, 0, len(sheet.rows), len(sheet.columns) - 1)


def _not_rich_text(text: str) -> str:
    """XlsxWriter copies a string between `<r>` and `</r>` into the file as XML."""
    return f"{text} " if text.endswith("</r>") else text


def _sheet_names(sheets: Sequence[Sheet]) -> list[str]:
    """Short, different, and without the signs that Excel forbids there."""
    names: list[str] = []
    for number, sheet in enumerate(sheets, 1):
        words = re.sub(r"[\[\]:*?/\\'\U00010000-\U0010ffff]", " ", sheet.title).split()
        name = " ".join(words)[: _LONGEST_SHEET_NAME - 4].strip()
        while name.lower() in ("", "history", *map(str.lower, names)):
            name = f"{name[: _LONGEST_SHEET_NAME - 8]} {number}".strip()
            number += 1
        names.append(name)
    return names
