"""What is struck or hidden is left out, a failed formula is refused, and no row just vanishes."""

from datetime import date
from pathlib import Path

import pytest
from odf import style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.formula import ArrayFormula

from tests.formats.rosters.test_attach import NORTH, REALM, SOUTH, battle, world
from tests.formats.rosters.test_attach import told as refusal_of
from tests.formats.rosters.test_tables import CLEAN, UNITS, read, told
from tests.formats.rosters.workbooks import as_csv, as_ods, as_xlsx, patched, rewritten
from tests.support import data
from voevoda.formats.rosters.convert import read_roster
from voevoda.language.translator import Translator
from voevoda.referee.game_setup import load_scenario
from voevoda.registry import system_class, system_names

SAVED = Path(__file__).parent / "saved"  # by LibreOffice, or typed
ROWS = [["name", "hp", "attack"], ["Spears", 5, 1], ["Guard", 6, 2], ["Bows", 3, 4]]
WHOLE = {name: {"name": name, "hp": hp, "attack": attack} for name, hp, attack in ROWS[1:]}
NO_GUARD = {name: unit for name, unit in WHOLE.items() if name != "Guard"}
NO_ATTACK = {name: {"name": name, "hp": unit["hp"]} for name, unit in WHOLE.items()}


def heard(content, system="skirmish", **options):
    """The rows, and the warnings but for those of keys still to be filled in."""
    content = content.encode() if isinstance(content, str) else content
    troops = read_roster(system_class(system), content, "army", **options)
    said = map(Translator("en").fault, troops.warnings)
    return troops.rows, [s.removeprefix("army: warning: ") for s in said if "required" not in s]


def saved(name):
    return (SAVED / name).read_bytes()


@pytest.mark.parametrize("name", ["plain.ods", "empty-part.ods"])
def test_an_ods_from_libreoffice(name):
    units, said = heard(saved(name))
    assert [(id_, unit["hp"], unit["at"]) for id_, unit in units.items()] == [
        ("Белые волки", 5, [2, 1]),
        ("Guard", 6, [2, 10]),
        ("Bows", 3, [4, 1]),
    ]
    assert said == []


def test_xlsx_as_other_programs_write_it():
    strict = rewritten(
        saved("struck-digit.xlsx"),
        lambda part: part.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"
        ).replace(
            b"schemas.openxmlformats.org/officeDocument/2006/",
            b"purl.oclc.org/ooxml/officeDocument/",
        ),
    )
    of_1c = rewritten(
        saved("struck-digit.xlsx"), names={"xl/sharedStrings.xml": "xl/SharedStrings.xml"}
    )
    assert read(strict) == read(of_1c) == read(saved("struck-digit.xlsx"))
    assert read(patched(as_xlsx(CLEAN), "<fill>", "<fill/><fill>")) == UNITS
    assert read(patched(as_xlsx(CLEAN), "<sheetView ", '<sheetView odd="1" ')) == UNITS
    assert read(patched(as_xlsx(CLEAN), "undead, ", "undead_x000D_")) == UNITS


def with_cell(address, value):
    return as_xlsx(ROWS, change=lambda book: book.active.__setitem__(address, value))


def with_ods_cell(cell):
    six = '<table:table-cell office:value-type="float" office:value="6"><text:p>6</text:p>'
    return patched(as_ods(ROWS), six, cell)


FAILED = {
    "array": lambda: with_cell("B3", ArrayFormula("B3", "=SUM(C2:C4*2)")),
    "shared": lambda: patched(with_cell("B3", "=C3"), "<f>C3</f>", '<f t="shared" si="0"/>'),
    "error": lambda: with_cell("B3", "#REF!"),
    "new error": lambda: patched(with_cell("B3", "#REF!"), "#REF!", "#GETTING_DATA"),
    "ods, never worked out": lambda: with_ods_cell('<table:table-cell table:formula="of:=1+1">'),
    "ods, error over a zero": lambda: with_ods_cell(
        '<table:table-cell table:formula="of:=1/0" office:value-type="float" office:value="0">'
        "<text:p>#ДЕЛ/0!</text:p>"
    ),
}


@pytest.mark.parametrize("kind", FAILED)
def test_a_formula_with_no_result_is_refused(kind):
    assert "row 3, column B (“hp”): The formula has no result" in told(FAILED[kind]())


def test_a_failed_formula_from_libreoffice_is_refused():
    assert "row 2, column B (“Attack”): The formula has no result (#DIV/0!)" in told(
        saved("failed-formula.ods")
    )


def test_a_failed_header_is_no_remark():
    assert "row 1, column C: The formula has no result" in told(with_cell("C1", "#REF!"))


@pytest.mark.parametrize("name", ["edited.xlsx", "edited.ods"])
def test_a_sheet_edited_in_libreoffice(name):
    units, said = heard(saved(name))
    assert units == {
        "Копья": {"name": "Копья", "hp": 3, "attack": 4, "at": [2, 1]},
        "Луки": {"name": "Луки", "at": [4, 1]},
    }
    assert said == [
        "sheet “Войско”, row 1, column D (“Защита”): The column is hidden, and was left out.",
        "sheet “Войско”, row 2, column B (“Хиты”): “5” is struck out, and was left out.",
        "sheet “Войско”, row 3: “Рыцари” is struck out, so the whole row was left out.",
        "sheet “Войско”, row 4: “Стража” was left out: the row is hidden or filtered out.",
        "sheet “Войско”, row 5, column B (“Хиты”): “7” is struck out, and was left out.",
        "The sheet “Старое” is hidden, and was left out.",
    ]


def test_the_saved_struck_digit_and_hidden_row():
    units, said = heard(saved("struck-digit.xlsx"))
    assert units["Белые волки"]["hp"] == 3
    assert said == [
        "sheet “Sheet”, row 2, column D (“Hit points”): “5” is struck out, and was left out."
    ]
    units, said = heard(saved("hidden-row.xlsx"))
    assert list(units) == ["Белые волки", "Bows"]
    assert said == [
        "sheet “Sheet”, row 3: “Guard” was left out: the row is hidden or filtered out."
    ]


def striking(*addresses):
    def change(book):
        for address in addresses:
            book.active[address].font = Font(strike=True)

    return change


def setting(axis, key, **values):
    def change(book):
        for name, value in values.items():
            setattr(getattr(book.active, axis)[key], name, value)

    return change


def in_ods(kind, at, **attributes):
    """The styles `struck` and `heir` strike text through."""

    def change(book):
        book.styles.addElement(struck := style.Style(name="struck", family="table-cell"))
        struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
        heir = style.Style(name="heir", family="table-cell", parentstylename="struck")
        book.automaticstyles.addElement(heir)
        for name, value in attributes.items():
            book.spreadsheet.getElementsByType(kind)[at].setAttribute(name, value)

    return as_ods(ROWS, change)


def stroked(plain):
    return "".join(f"{letter}\u0336" for letter in plain)


def csv_with(line):
    return f"name,hp,attack\nSpears,5,1\n{line}\nBows,3,4"


LEFT_OUT = {
    "struck name": (lambda: as_xlsx(ROWS, striking("A3")), NO_GUARD),
    "struck row": (lambda: as_xlsx(ROWS, striking("A3", "B3", "C3")), NO_GUARD),
    "struck header": (lambda: as_xlsx(ROWS, striking("C1")), NO_ATTACK),
    "flat row": (lambda: patched(as_xlsx(ROWS), '<row r="3"', '<row r="3" ht="0"'), NO_GUARD),
    "column": (lambda: as_xlsx(ROWS, setting("column_dimensions", "C", hidden=True)), NO_ATTACK),
    "ods filter": (lambda: in_ods(table.TableRow, 2, visibility="filter"), NO_GUARD),
    "ods row's style": (lambda: in_ods(table.TableRow, 2, defaultcellstylename="heir"), NO_GUARD),
    "ods column's style": (
        lambda: in_ods(table.TableColumn, 2, defaultcellstylename="struck"),
        NO_ATTACK,
    ),
    "ods paragraph": (lambda: in_ods(text.P, 6, stylename="struck"), NO_GUARD),
    "csv row": (lambda: csv_with('[s]"Guard",6,2[/s]'), NO_GUARD),
    "csv strokes": (lambda: csv_with(stroked("Guard,6,2")), NO_GUARD),
    "csv digit": (lambda: csv_with("Guard,~~9~~6,2"), WHOLE),
    "markup in a workbook": (lambda: with_cell("B3", "[s]9[/s]6"), WHOLE),
    "a run": (
        lambda: with_cell("A3", CellRichText(TextBlock(InlineFont(strike=True), "Old"), " Guard")),
        WHOLE,
    ),
}


@pytest.mark.parametrize("kind", LEFT_OUT)
def test_what_is_struck_or_hidden_in_a_table(kind):
    make, expected = LEFT_OUT[kind]
    units, said = heard(make())
    assert units == expected
    assert ["left out" in line for line in said] == [True]


def test_nothing_is_refused_in_what_is_left_out():
    rows = [*ROWS[:2], ["Guard", date(2026, 1, 1), "#REF!"], ROWS[3]]
    assert heard(as_xlsx(rows, setting("row_dimensions", 3, hidden=True)))[0] == NO_GUARD


def test_a_filter_that_hides_many_rows_is_told_briefly():
    def change(book):
        book.active.row_dimensions.group(3, 101, hidden=True)
        striking("A102")(book)

    units, said = heard(as_xlsx([ROWS[0], *([f"u{n}", 1, 1] for n in range(101))], change))
    assert (list(units), len(said)) == (["u0"], 22)
    assert "“u100” is struck out" in said[-2]
    assert said[-1] == "More were left out in the same way: 79."


SIDED = [["side", "name"], ["north", "a"], ["south", "b"], ["", "c"]]


@pytest.mark.parametrize(
    "change", [striking("A3", "B3"), setting("row_dimensions", 3, hidden=True)]
)
def test_a_row_that_is_left_out_still_names_the_side_of_those_below(change):
    troops = read_roster(system_class("skirmish"), as_xlsx(SIDED, change), "a")
    assert {side: list(rows) for side, rows in troops.sides.items()} == {
        "north": ["a"],
        "south": ["c"],
    }


def test_a_struck_side_does_not_hand_the_unit_to_the_side_above():
    assert "row 3, column A (“side”): The row does not say" in told(as_xlsx(SIDED, striking("A3")))


def hiding(name):
    return lambda book: setattr(book[name], "sheet_state", "hidden")


def test_a_hidden_sheet_is_read_only_when_it_is_named():
    files = {"a.xlsx": as_xlsx(change=hiding("Север"), South=SOUTH, Север=NORTH)}
    assert "“Север” is hidden" in refusal_of(battle("a.xlsx", "a.xlsx"), files)
    opening = load_scenario(battle("a.xlsx#Север", "a.xlsx"), files)
    assert opening.scenario.sides["north"].units["Лучники"].at == (2, 1)
    assert opening.source.warnings == ()


def test_a_scenario_tells_once_what_its_rosters_left_out():
    both = [["side", *NORTH[0]], ["north", *NORTH[1]], ["south", *SOUTH[1]], ["", "~~Стража~~"]]
    scenario = battle("a.csv", "a.csv")
    scenario["sides"]["east"] = {"units": "Рать: пехота, хиты [s]5[/s]3, гекс 4,4, юг\n"}
    warnings = load_scenario(scenario, {"a.csv": as_csv(both)}).source.warnings
    assert list(map(Translator("en").fault, warnings)) == [
        "a.csv: warning: row 4: “Стража” is struck out, so the whole row was left out.",
        "warning: sides.east.units: row 1: “5” is struck out, and was left out.",
    ]


def test_a_struck_border_is_no_border():
    borders = [["Брод", "Турий Рог", "~~Дубрава~~"], ["~~Брод~~", "Дубрава", "Турий Рог"]]
    opening = load_scenario(data(REALM), world(borders))
    assert [p.neighbours for p in opening.scenario.provinces.values()] == [(), ("Турий Рог",), ()]
    assert len(opening.source.warnings) == 2


STRIKES = {
    "bbcode": "[s]{}[/s]".format,
    "long bbcode": "[STRIKE]{}[/STRIKE]".format,
    "markdown": "~~{}~~".format,
    "html": "<del>{}</del>".format,
    "strokes": stroked,
    "strokes on letters alone": lambda plain: " ".join(map(stroked, plain.split(" "))),
}


@pytest.mark.parametrize("kind", STRIKES)
@pytest.mark.parametrize(
    ("before", "gone", "after", "expected"),
    [
        ("", "Guard: hp 6, attack 2", "", NO_GUARD),
        ("2. ", "Guard", ": hp 6, attack 2", NO_GUARD),
        ("- ", "Guard:", " hp 6, attack 2", NO_GUARD),
        ("", "Guard", " — hp 6, attack 2", NO_GUARD),
        ("", "Old guard", " Guard: hp 6, attack 2", WHOLE),
        ("Guard: hp ", "5", "6, attack 2", WHOLE),
        ("Guard: hp 6, ", "undead, hex 2,1,", " attack 2", WHOLE),
    ],
)
def test_what_is_struck_in_a_post(kind, before, gone, after, expected):
    line = before + STRIKES[kind](gone) + after
    units, said = heard(f"Spears: hp 5, attack 1\n{line}\nBows: hp 3, attack 4")
    assert units == expected
    assert [line.startswith("row 2: ") and "is struck out" in line for line in said] == [True]


def test_a_stroke_over_several_lines():
    units, said = heard("[s]Spears: hp 5\nGuard: hp 6[/s]\nBows: hp 3")
    assert (list(units), len(said)) == (["Bows"], 2)


def test_the_saved_struck_post():
    units, said = heard(saved("struck.txt"))
    assert (list(units), units["Bows"]["hp"], len(said)) == (["Spears", "Bows"], 3, 2)


@pytest.mark.parametrize("system", system_names())
def test_every_system_leaves_out_a_struck_row(system):
    units, said = heard("id;name\na;Стража\nb;~~Рать~~", system, of="sides")
    assert (list(units), len(said)) == (["a"], 1)


def test_a_unit_whose_name_starts_like_a_total_is_kept():
    assert list(heard(saved("total-name.csv"))[0]) == ["Spears", "Всего Двое"]


@pytest.mark.parametrize(
    ("content", "label"),
    [
        ("name;hp\nBows;3\nВсего Двое;5", "Всего Двое"),
        ("name;hp\nBows;3\nSum;5", "Sum"),
        ("side;name;hp\nnorth;Bows;3\nnorth;Итого;3", "Итого"),
        ("Guard;infantry;6\nname;template;hp\nBows;;3", "Guard, infantry, 6"),
        ("Гридни 5/3/6/4\nBows: hp 3", "Гридни 5/3/6/4"),
        ("Гридни\nBows: hp 3", "Гридни"),
        ("Bows: hp 3\nГридни: атака 3, хиты:", "Гридни: атака 3, хиты:"),
        ("Bows: hp 3\n#2 Гридни: атака 3", "#2 Гридни: атака 3"),
        ("Bows: hp 3\nИтого: хиты 3", "Итого"),
    ],
)
def test_a_row_that_is_skipped_is_named(content, label):
    units, said = heard(content)
    assert list(units) == ["Bows"]
    assert [f"“{label}”" in line and "skipped" in line for line in said] == [True]


@pytest.mark.parametrize("system", system_names())
@pytest.mark.parametrize(
    "line", ["Гридни 5/3/6/4", "Гридни (5 3 6 4)", "Гридни 5/3/6/4: id b", "Гридни 5/3, id b"]
)
def test_a_later_line_that_cannot_be_read_is_refused(system, line):
    assert told(f"Стража: id a\n{line}".encode(), system).startswith("army: row 2: ")


@pytest.mark.parametrize("line", ["Гридни атака 3", "Гридни атака 3, хиты 5", "Всем удачи в бою"])
def test_figures_and_talk_are_no_names(line):
    assert f"row 2: Can't read “{line}”" in told(f"Стража: хиты 5\n{line}".encode())


def test_a_name_may_hold_a_number():
    names = ["Лучники 2", "412-й полк", "1/7 батальон", "Атака 300"]
    assert list(heard("\n".join(f"{name}: хиты 5" for name in names))[0]) == names
    assert list(heard("Лучники 2, хиты 5")[0]) == ["Лучники 2"]
