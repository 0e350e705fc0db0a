"""A roster as people save it gives the clean one's units; a bad cell is named."""

import csv
from datetime import date

import pytest

from tests.formats.rosters.workbooks import as_csv, as_ods, as_xlsx, patched
from tests.support import refused
from voevoda.core.faults import Refusal
from voevoda.formats.rosters.convert import read_roster
from voevoda.language.translator import Translator
from voevoda.registry import system_class

HEADER = ["id", "name", "template", "attack", "charge", "at", "facing", "traits"]
WOLVES = ["wolves", "Белые волки", "white_wolves", 3, 1.5, "2;10", "s", "undead, first_strike"]
GUARD = ["7", "Дружина", "infantry", -1, "", "5;0", "n", ""]
CLEAN = [HEADER, WOLVES, GUARD]
UNITS = {
    "wolves": {
        "name": "Белые волки",
        "template": "white_wolves",
        "attack": 3,
        "charge": 1.5,
        "at": [2, 10],
        "facing": "s",
        "traits": ["undead", "first_strike"],
    },
    "7": {"name": "Дружина", "template": "infantry", "attack": -1, "at": [5, 0], "facing": "n"},
}
RUSSIAN = [
    ["Код", "Отряд", "Шаблон", "АТАКА", "Натиск (множитель)", "Гекс", "Направление", "Черты"],
    ["wolves", "Белые волки", "Белые волки", "+3", "1,5", "2,10", "Ю", "нежить; бьет первым"],
    [7, "Дружина", "пехота", "–1", "—", "(5, 0)", "север", "-"],
]
TITLED = [["Войско Севера"], ["Сторона", "Север"], [], HEADER, [], WOLVES, [""] * 8, GUARD]


def read(content, system="skirmish", name="army.csv", **options):
    return read_roster(system_class(system), content, name, **options).rows


def told(content, system="skirmish", **options):
    with pytest.raises(Refusal) as caught:
        read(content, system, "army", **options)
    return "\n".join(map(Translator("en").fault, caught.value.faults))


def changed(column, value):
    return [
        HEADER,
        WOLVES,
        [value if key == column else cell for key, cell in zip(HEADER, GUARD, strict=True)],
    ]


VARIANTS = {
    "csv": lambda: as_csv(CLEAN),
    "xlsx": lambda: as_xlsx(CLEAN),
    "ods": lambda: as_ods(CLEAN),
    "bom": lambda: as_csv(CLEAN, encoding="utf-8-sig"),
    "cp1251 and semicolons": lambda: as_csv(RUSSIAN, ";", "cp1251"),
    "utf-16 and tabs": lambda: as_csv(RUSSIAN, "\t", "utf-16"),
    "old mac line ends": lambda: as_csv(CLEAN, lineterminator="\r"),
    "all quoted": lambda: as_csv(RUSSIAN, quoting=csv.QUOTE_ALL),
    "named separator": lambda: b"sep=;\r\n" + as_csv(CLEAN, ";"),
    "russian xlsx": lambda: as_xlsx(RUSSIAN),
    "russian ods": lambda: as_ods(RUSSIAN),
    "title rows": lambda: as_csv(TITLED, ";"),
    "title rows in xlsx": lambda: as_xlsx(TITLED),
    "title rows in ods": lambda: as_ods(TITLED),
    "totals and remarks": lambda: as_csv([*CLEAN, ["Итого:", "", "", 2], ["# на 5 мая"]]),
    "subtotals": lambda: as_csv([HEADER, WOLVES, ["Итого по коннице", "", "", 3], GUARD]),
    "the headers of our own posts": lambda: as_csv([[*HEADER[:3], "Атк", *HEADER[4:]], *CLEAN[1:]]),
    "header again": lambda: as_csv([HEADER, WOLVES, HEADER, GUARD]),
    "stray spaces": lambda: as_csv([[f" {c}\u00a0" for c in row] for row in RUSSIAN], ";"),
    "empty columns": lambda: as_xlsx([["", *row[:2], "", *row[2:], ""] for row in CLEAN]),
    "other order": lambda: as_csv([row[::-1] for row in CLEAN]),
    "columns to skip": lambda: as_csv(
        [["№", *HEADER, "Примечание", "#Цена"], [1, *WOLVES, "элита", 9], [2, *GUARD, "", 5]]
    ),
    "x and y": lambda: as_xlsx(
        [[*r[:5], *xy, *r[6:]] for r, xy in zip(CLEAN, ("XY", (2, 10), (5, 0)), strict=True)]
    ),
    "markdown": lambda: "\n".join(
        f"| {' | '.join(map(str, row))} |" for row in (HEADER, ["---"] * 8, WOLVES, GUARD)
    ).encode(),
    "in a chat's code fence": lambda: b"```csv\n" + as_csv(CLEAN) + b"```\n",
    "a second, hidden sheet": lambda: as_xlsx(
        change=lambda book: setattr(book["Цены"], "sheet_state", "hidden"),
        Цены=[["меч", 5]],
        Лист=CLEAN,
        Пустой=[],
    ),
    "a sheet of notes": lambda: as_xlsx(Заметки=[["Атака", "завтра"]], Лист=CLEAN),
    "exponents": lambda: as_csv([HEADER, [*WOLVES[:3], "3E+00", "1,5E+00", *WOLVES[5:]], GUARD]),
    "a sheet named for its rows": lambda: as_xlsx(Цены=[["меч", 5]], Отряды=CLEAN),
}


@pytest.mark.parametrize("kind", VARIANTS)
def test_variants_of_one_roster(kind):
    assert read(VARIANTS[kind]()) == UNITS


def test_a_row_with_no_name_is_called_by_its_kind_and_never_by_a_yes():
    content = as_csv([["Офицер", "Тип"], ["да", "лучники"]])
    assert list(read(content, "clash")) == ["лучники"]


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
@pytest.mark.parametrize(
    ("column", "value", "place", "cause"),
    [
        ("attack", "много", "D (“attack”)", "Expected a whole number, not “много”"),
        ("attack", "1,200", "D (“attack”)", "thousands or a fraction"),
        ("attack", "1.000", "D (“attack”)", "thousands or a fraction"),
        ("charge", date(2026, 5, 1), "E (“charge”)", "turned this cell into a date"),
        ("charge", "#DIV/0!", "E (“charge”)", "formula has no result"),
        ("at", 2.1, "F (“at”)", "holds one number here"),
        ("at", "1;2;3", "F (“at”)", "Expected 2 values"),
        ("template", "пехтоа", "C (“template”)", "Did you mean “пехота”?"),
        ("id", "wolves", "A (“id”)", "already in use"),
        ("id", "a.b", "A (“id”)", "can't be an id"),
    ],
)
def test_a_bad_cell_is_named(save, column, value, place, cause):
    message = told(save(changed(column, value)))
    assert message.startswith(f"army: sheet “Лист1”, row 3, column {place}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name;atack;hp\na;1;2", "row 1, column B: Unknown column “atack”"),
        ("name;hp;Хиты\na;1;2".encode(), "row 1, column C: “Хиты” repeats"),
        (b"name;hp\na;1;2", "row 2, column C: “2” stands in a column that has no header"),
        (b"name,charge,hp\na,1,5,", "row 2: The row has more cells than the header"),
        (b'name;hp\n"a;1\nb;2\nc;3', "row 2: A quotation mark is not closed"),
        (b"name;hp\n", "no rows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls file"),
        (as_xlsx(CLEAN)[:900], "damaged"),
        (as_xlsx([WOLVES[1:5]]), "No row names the columns"),
        (as_xlsx(changed("attack", "=1+1")), "formula has no result"),
        (as_xlsx(north=CLEAN, south=CLEAN), "Choose from: north, south."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubtful_table_is_refused_with_its_cause(content, message):
    assert message in told(content)


def test_a_sheet_is_chosen_by_name():
    book = as_xlsx(north=CLEAN[:2], south=CLEAN)
    assert list(read(book, sheet="North")) == ["wolves"]
    assert refused(read, book, sheet="east") == ["rosters-unknown-sheet"]


def test_a_merged_cell_speaks_for_each_of_its_rows():
    rows = [["name", "hp"], ["a", 7], ["b"], ["c"]]
    xlsx = as_xlsx(rows, change=lambda book: book.active.merge_cells("B2:B3"))
    ods = patched(
        as_ods(rows), 'office:value="7"', 'office:value="7" table:number-rows-spanned="2"'
    )
    for book in (xlsx, ods):
        assert [unit.get("hp") for unit in read(book).values()] == [7, 7, None]


def test_a_row_without_an_id_is_called_by_its_name():
    rows = "Отряд;Шаблон\nЛучники;\nЛучники;\nСв. Отряд;\n;Рыцари\ngm;\nСтража;\n"
    found = read(rows.encode(), taken=["Стража"])
    assert list(found) == ["Лучники", "Лучники 2", "Св Отряд", "Рыцари", "gm 2", "Стража 2"]


def test_empty_tick_boxes_below_the_roster_are_no_units():
    rows = [["name", "undead"], ["a", True], ["b", False], ["", False]]
    assert {id_: u["undead"] for id_, u in read(as_xlsx(rows), "clash").items()} == {
        "a": True,
        "b": False,
    }


def test_a_line_of_bare_keys_is_no_header():
    units = read("Стража: БР 2\nУпыри, нежить, бесстрашные".encode(), "clash", "-")
    assert units["Упыри"] == {"name": "Упыри", "undead": True, "fearless": True}


def test_an_armys_figures():
    rows = [
        ["Отряд", "Тип", "Бойцов", "Скорость", "AB", "ХД", "Ближний бой", "Дальний бой",
         "Доля убитых", "Нежить"],
        ["Стража", "Лучники", "1 200", "2/4/6", 3, "1-1", "2 копья 11+", "нет", "25%", "+"],
    ]  # fmt: skip
    assert read(as_csv(rows, ";"), "clash")["Стража"] == {
        "name": "Стража",
        "type": "bowmen",
        "men": 1200,
        "move": [2, 4, 6],
        "armour": 3,
        "hd": "1-1",
        "melee": "2 копья 11+",
        "ranged": None,
        "dead_share": 0.25,
        "undead": True,
    }


def test_a_characters_skills_and_kit():
    rows = [
        ["Имя", "Школа", "Тактика", "Навыки", "Броня", "Недостатки", "Укрытие: высота", "Заряжено"],
        ["Иван", 6, 2, "Атлетика 3, Оратор: 1", "кольчуга, гамбезон", "толстый", "в рост", "-"],
    ]
    assert read(as_xlsx(rows), "duel")["Иван"] == {
        "name": "Иван",
        "school": 6,
        "skills": {"tactics": 2, "athletics": 3, "oratory": 1},
        "armour": ["mail_shirt", "gambeson"],
        "banes": {"fat": None},
        "cover": {"height": "full"},
        "loaded": False,
    }


POST = """\
[b]Войско Севера[/b]

1. **Белые волки**: id wolves, белые волки, атака +3, натиск 1,5, гекс 2, 10, юг, \
нежить, бьёт первым.
Резерв:
• Дружина — код 7; пехота; атака: −1; место (5, 0); направление С
"""
LINE = "Ополчение, 120 крестьяне, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, Мораль -2, Ближний бой: 2 копья 11+"  # noqa: E501


def test_lines_from_a_post():
    assert read(POST.encode(), name="-") == UNITS
    assert read("Рыцари\nПехота: хиты 5".encode(), name="-") == {
        "Рыцари": {"name": "Рыцари", "template": "knights"},
        "Пехота": {"name": "Пехота", "hp": 5},
    }


def test_an_armys_own_line_with_its_place_after_a_bar():
    text = f"- {LINE} | клетка 2,3, север\n- {LINE}"
    troops = read_roster(system_class("field"), text.encode(), "-")
    assert troops.rows == {
        "Ополчение": {"line": LINE, "at": [2, 3], "facing": "n"},
        "Ополчение 2": {"line": LINE},
    }
    assert [Translator("en").fault(fault) for fault in troops.warnings] == [
        f"-: warning: row 2, {key}: This key is required." for key in ("at", "facing")
    ]


@pytest.mark.parametrize(
    ("system", "text", "message"),
    [
        ("skirmish", "Волки: хиты 5\nСтража: атакка 3", "row 2: Can't read “атакка 3”"),
        ("skirmish", "Волки: хиты 5, ХП 6", "row 1: The key “hp” is given twice"),
        ("clash", f"\n{LINE.replace('АВ 0', 'АВ ноль')}", "row 2: "),
    ],
)
def test_a_bad_line_is_named(system, text, message):
    assert told(text.encode(), system).startswith(f"army: {message}")


@pytest.mark.parametrize(
    ("system", "line", "expected"),
    [
        (
            "skirmish",
            "чардж 1,5, мобилити 4, арчеры",
            {"charge": 1.5, "mobility": 4, "template": "archers"},
        ),
        ("skirmish", "магсила 2, спеллов в ход 3", {"magic": 2, "spells": 3}),
        ("skirmish", "A: 4 D: 3 M: 2 HP: 5", {"attack": 4, "defence": 3, "mobility": 2, "hp": 5}),
        (
            "skirmish",
            "AM 4, R 5, MP 2, S 3, s",
            {"missile": 4, "range": 5, "magic": 2, "spells": 3, "facing": "s"},
        ),
        ("front", "Сила Подразделения 90, уровень Мощи 4", {"strength": 90, "power": 4}),
        ("generals", "СО 5, транспортировочный рейтинг 2", {"strength": 5, "weight": 2}),
        ("generals", "СО 5, качество отряда элитные", {"strength": 5, "training": "elite"}),
        (
            "duel",
            "уровень школы 5, рефлексы 4, очки драмы 2",
            {"school": 5, "adroitness": 4, "drama": 2},
        ),
        ("clash", "БР 2, боеприпасы 3", {"br": 2, "ammo": 3}),
        ("realm", "сила 3, командующий отрядом Олег", {"strength": 3, "commander": "Олег"}),
    ],
)
def test_the_rulebooks_own_words(system, line, expected):
    assert read(f"Рать: {line}".encode(), system, "-") == {"Рать": {"name": "Рать", **expected}}


def test_a_side_is_one_however_it_is_spelt_and_a_slip_makes_no_new_one():
    content = "Сторона;Отряд\nСевер;Копья\nСЕВЕР;Луки\nСевре;Рать".encode()
    assert "row 4, column A (“Сторона”): Unknown side" in told(content, sides={"north": "Север"})
    sides = read_roster(system_class("skirmish"), content.rpartition(b"\n")[0], "a.csv").sides
    assert {id_: list(rows) for id_, rows in sides.items()} == {"Север": ["Копья", "Луки"]}
