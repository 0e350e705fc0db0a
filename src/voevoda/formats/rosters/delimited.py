"""The cells of delimited text."""

import csv
import re
from typing import Any

from voevoda.formats.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from voevoda.formats.rosters.grids import Grid, too_many_cells
from voevoda.formats.rosters.struck_text import STROKE

DELIMITERS = "\t;,|"

_RULE = re.compile(r"[-|:+= ]*")  # under the header of a Markdown table


def split_text(text: str, delimiter: str) -> tuple[Grid, bool]:
    """The rows that can be read, and whether that is all: a stray quotation mark ends them."""
    for mark in (delimiter, '"'):  # a struck delimiter still separates cells
        text = text.replace(mark + STROKE, mark)
    lines = text.split("\n", MAX_ROWS)
    if len(lines) > MAX_ROWS and lines.pop().strip(f"\n {DELIMITERS}"):
        raise too_many_cells()
    if delimiter == "|":
        lines = ["" if _RULE.fullmatch(line) else line for line in lines]
    quoting: Any = csv.QUOTE_NONE if delimiter == "|" else csv.QUOTE_MINIMAL
    # A space after a closing quote is harmless, and would count as a stray quote.
    padding = re.compile(rf'" {{1,100}}(?=[{delimiter}]|$)')
    reader = csv.reader(
        (padding.sub('"', line) + "\n" for line in lines),
        delimiter=delimiter,
        quoting=quoting,
        skipinitialspace=True,
        strict=True,
    )
    rows: list[list[str]] = []
    area = 0
    try:
        for row in reader:
            rows.append(row[:MAX_COLUMNS])
            if any(row[MAX_COLUMNS:]) or (area := area + len(rows[-1])) > MAX_CELLS:
                raise too_many_cells()
    except csv.Error:
        return Grid(rows).unstruck(), False
    return Grid(rows).unstruck(), True
