"""Input beyond a limit is refused within a gigabyte of memory."""

import io
import json
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from tests.formats.rosters.workbooks import as_ods, as_xlsx, patched
from tests.support import example
from voevoda.core.faults import Refusal
from voevoda.formats.files import limits
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.referee.game_setup import load_scenario

ROWS = [["name", "hp"], ["a", 7]]
ODS_CELL = '<table:table-cell office:value-type="float" office:value="7"'
ODS_ROWS = 'table:number-rows-repeated="999999999"'
ENTITY = '<!DOCTYPE a [<!ENTITY b "c">]>'


def yaml(text):
    load_scenario(parse_yaml(decode_text(text.encode(), "a"), "a").data)


def roster(content, sides=1, name="a.csv"):
    names = [name.format(side) for side in range(sides)]
    armies = {f"s{side}": {"units": name} for side, name in enumerate(names)}
    load_scenario({"rules": "skirmish", "sides": armies}, dict.fromkeys(names, content))


def sides(count, units):
    side = {"fighters": {f"u{n}": {} for n in range(units)}}
    load_scenario({"rules": "duel", "sides": {f"s{n}": side for n in range(count)}})


def picture(content):
    load_scenario(example("realm") | {"map": "a.png"}, {"a.png": content})


def png(side):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0), b"IDAT")
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def laughs(leaf, levels):
    lines = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels))
    return f"a0: &a0 {leaf}\n" + "\n".join(lines)


def one_long_string_many_times():
    import xlsxwriter

    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        book.add_worksheet().write_column(0, 0, ["я" * 30_000] * 1_000)
    return file.getvalue()


def with_a_far_cell(address):
    return as_xlsx(ROWS, change=lambda book: book.active.__setitem__(address, "# a remark"))


CASES = {
    "long text": (lambda: yaml("#" * (limits.MAX_TEXT_BYTES + 1)), "fault-file-large"),
    "many values": (lambda: yaml("[" + "1," * 2_000_000 + "]"), "fault-yaml-large"),
    "deep nesting": (lambda: yaml("- " * 5_000 + "1"), "fault-yaml-large"),
    "many aliases": (lambda: yaml(laughs("1", 12)), "fault-yaml-large"),
    "long aliases": (lambda: yaml(laughs("я" * 10_000, 4)), "fault-yaml-large"),
    "many sides": (lambda: sides(limits.MAX_SIDES + 1, 1), "fault-list-too-long"),
    "a large side": (lambda: sides(1, 2_001), "limits-units"),
    "many units": (lambda: sides(3, 1_500), "fault-too-many-units"),
    "large roster": (lambda: roster(b"a" * (limits.MAX_ROSTER_BYTES + 1)), "fault-file-large"),
    "many lines": (lambda: roster(b"a;1\n" * 1_000_000), "rosters-extent"),
    "many rows": (lambda: roster(b"name;hp\n" + b"a;1\n" * 4_001), "fault-list-too-long"),
    "many columns": (lambda: roster(b"name;hp" + b";a" * 2_000_000), "rosters-extent"),
    "far cell": (lambda: roster(with_a_far_cell("XFD1048576")), "rosters-extent"),
    "large area": (lambda: roster(with_a_far_cell("KZ9000")), "rosters-extent"),
    "one roster for many sides": (
        lambda: roster(b"name;hp\n" + b"a;1\n" * 2_000, 100),
        "rosters-extent",
    ),
    "many workbooks": (lambda: roster(with_a_far_cell("KZ3000"), 100, "a{}.csv"), "rosters-extent"),
    "zip bomb": (
        lambda: roster(patched(as_xlsx(ROWS), "<sheetData>", "<sheetData>" + " " * 21_000_000)),
        "rosters-unpacked",
    ),
    "shared string": (lambda: roster(one_long_string_many_times()), "rosters-unpacked"),
    "entities": (
        lambda: roster(patched(as_xlsx(ROWS), "<worksheet", ENTITY + "<worksheet")),
        "rosters-damaged",
    ),
    "repeated cell": (
        lambda: roster(
            patched(as_ods(ROWS), ODS_CELL, f'{ODS_CELL} table:number-columns-repeated="999999999"')
        ),
        "rosters-extent",
    ),
    "repeated space": (
        lambda: roster(patched(as_ods(ROWS), ">a<", '><text:s text:c="2000000000"/><')),
        "rosters-unpacked",
    ),
    "repeated row": (
        lambda: roster(patched(as_ods(ROWS), "<table:table-row>", f"<table:table-row {ODS_ROWS}>")),
        "rosters-extent",
    ),
    "many tags": (
        lambda: roster(patched(as_ods(ROWS), ">a<", ">" + "<a/>" * 4_000_000 + "<")),
        "rosters-extent",
    ),
    "many styles": (
        lambda: roster(patched(as_xlsx(ROWS), "</cellXfs>", "<xf/>" * 900_000 + "</cellXfs>")),
        "rosters-unpacked",
    ),
    "large picture": (
        lambda: picture(png(1) + bytes(limits.MAX_PICTURE_BYTES)),
        "fault-file-large",
    ),
    "many pixels": (lambda: picture(png(7_000)), "fault-picture-large"),
    "endless pixels": (lambda: picture(png(100_000)), "fault-picture-large"),
}


def outcome(action):
    try:
        action()
    except Refusal as refusal:
        return refusal.faults[0].message.key
    return None


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_each_limit_refuses_under_a_cap_on_memory():
    command = [sys.executable, "-m", "tests.formats.files.test_limits"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {name: key for name, (_, key) in CASES.items()}


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    print(json.dumps({name: outcome(action) for name, (action, _) in CASES.items()}))
