"""The sheets of a workbook of either format."""

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.rosters.grids import Grid, damaged
from voevoda.formats.rosters.workbooks.sheets import Budget
from voevoda.formats.rosters.workbooks.zip_limits import unpacked

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OR_LOCKED))


def read_workbook(content: bytes) -> tuple[list[Grid], int]:
    """The sheets, and the size of their XML or of the text that it stands for."""
    if content.startswith(_OLD_OR_LOCKED):
        raise Refusal(unreadable(Msg("rosters-old-format")))
    try:
        parts, budget = unpacked(content), Budget()
        # Each library is slow to import, and few commands need either.
        if "content.xml" in parts:
            from voevoda.formats.rosters.workbooks.ods import read_sheets
        else:
            from voevoda.formats.rosters.workbooks.xlsx import read_sheets
        sheets = list(read_sheets(parts, budget))
    except (Refusal, ImportError):
        raise
    except Exception as error:  # on a damaged file, the libraries raise errors of every class
        raise damaged() from error
    return sheets, max(sum(map(len, parts.values())), budget.characters)
