"""Spreadsheets as other programs write them."""

import csv
import io
import zipfile
from datetime import date

import openpyxl
from odf import table, text
from odf.opendocument import OpenDocumentSpreadsheet


def as_csv(rows, delimiter=",", encoding="utf-8", **dialect):
    csv.writer(page := io.StringIO(), delimiter=delimiter, **dialect).writerows(rows)
    return page.getvalue().encode(encoding)


def as_xlsx(rows=None, change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in (sheets or {"Лист1": rows}).items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_ods(rows, change=None):
    book, sheet = OpenDocumentSpreadsheet(), table.Table(name="Лист1")
    for _ in range(max(map(len, rows))):
        sheet.addElement(table.TableColumn())
    for cells in rows:
        sheet.addElement(row := table.TableRow())
        for value in cells:
            row.addElement(_ods_cell(value))
        # LibreOffice pads each row, and the sheet, to their greatest size.
        row.addElement(table.TableCell(numbercolumnsrepeated=16_000))
    sheet.addElement(padding := table.TableRow(numberrowsrepeated=1_000_000))
    padding.addElement(table.TableCell(numbercolumnsrepeated=16_384))
    book.spreadsheet.addElement(sheet)
    if change:
        change(book)
    book.write(file := io.BytesIO())
    return file.getvalue()


def _ods_cell(value):
    if value in (None, ""):
        return table.TableCell()
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    kind = {"valuetype": "string"} if type(value) is str else {"valuetype": "float", "value": value}
    (cell := table.TableCell(**kind)).addElement(text.P(text=str(value)))
    return cell


def patched(book, old, new):
    """The workbook with a piece of its XML replaced."""
    changed = rewritten(book, lambda part: part.replace(old.encode(), new.encode(), 1))
    assert changed != rewritten(book)
    return changed


def rewritten(book, change=bytes, names=None):
    with (
        zipfile.ZipFile(io.BytesIO(book)) as before,
        zipfile.ZipFile(file := io.BytesIO(), "w") as after,
    ):
        for name in before.namelist():
            part = zipfile.ZipInfo((names or {}).get(name, name))
            after.writestr(part, change(before.read(name)), zipfile.ZIP_DEFLATED)
    return file.getvalue()
