"""Damaged input raises nothing but a refusal that can be worded.

Each case is seeded by its number. VOEVODA_FUZZ=N runs N cases of each test.
"""

import io
import os
import zipfile
from copy import deepcopy
from functools import cache
from random import Random

import pytest

from tests.formats.rosters.test_attach import ARMIES, HOUSES, PROVINCES
from tests.formats.rosters.test_tables import LINE, POST, RUSSIAN
from tests.formats.rosters.workbooks import as_csv, as_ods, as_xlsx
from tests.referee.test_manual_dice import BATTLE
from tests.support import example, play
from voevoda.core.faults import Refusal
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.specs import specs_of
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.rosters.convert import read_roster
from voevoda.formats.rosters.places import places_of
from voevoda.language.translator import Translator
from voevoda.referee.game import Game
from voevoda.referee.game_setup import load_scenario
from voevoda.referee.manual_dice import answer_dice
from voevoda.registry import system_class, system_names

SCRAPS = (
    *"\n\t ,;:|#\"'«»“”[]{}()<>=+-−–*&!%?\\/.09²٣дd\0\u00a0\u2028😀",
    *(
        "1e999",
        "nan",
        "9" * 30,
        "9" * 5000,
        "-1",
        "0",
        "1,5",
        "нет",
        "- ",
        ": ",
        "<<: ",
        "*a",
        "&a ",
    ),
    *('"\\ud800"', '"\\UFFFFFFFF"', "%YAML 9.9\n---\n", "!!set ", "? ", "a.csv", "[dice=", "kh9"),
)
VALUES = (
    *(
        None,
        True,
        0,
        -1,
        1,
        10**17,
        0.5,
        "",
        " ",
        "нет",
        "a.csv",
        "а\nб",
        "я" * 300,
        "1;2",
        "north",
    ),
    *([], {}, [None], [[]], [0, 0], [[1, 2], 3], ["a", "b"], {"a": None}, {"a": {"b": {}}}, [{}]),
)
PASTED = (
    'Результат броска 2D6: 6 + 1 = 7 - "ТН 7".',
    "2d6kh1 (**6**, ~~3~~) + 2 = `8`",
    "[dice=9680-5808-36]",
    "[dice=3872-1936-2:6:0:Атака]",
    "4 + 2 = 6",
)
TEXTS = (
    ("skirmish", None, POST),
    ("field", None, f"{LINE} | клетка 2,3"),
    ("skirmish", None, as_csv(RUSSIAN, ";").decode()),
    ("realm", "provinces", as_csv(PROVINCES).decode()),
    ("duel", None, "Иван: школа 6, навыки атлетика 3, оратор 1, броня кольчуга, гамбезон"),
)


def fuzz(case, quick):
    """Runs the cases, and sees that they reach both ends: some are taken and some refused."""
    refusals, count = 0, int(os.environ.get("VOEVODA_FUZZ", quick))
    for seed in range(count):
        try:
            try:
                case(Random(seed))
            except Refusal as refusal:
                refusals += 1
                assert all(map(Translator(("ru", "en")[seed % 2]).fault, refusal.faults))
        except Exception as error:
            error.add_note(f"The seed of the case: {seed}")
            raise
    assert 0 < refusals < count


def garbled(text, dice):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(text) + 1)
        put = dice.choice(SCRAPS) if dice.random() < 0.7 else text[dice.randrange(at + 1) :][:12]
        text = text[:at] + put + text[at + dice.choice((0, 0, 1, 5)) :]
    return text


def slots(value):
    keys = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def test_pasted_dice():
    @cache
    def waiting():
        game = play(BATTLE)
        game.submit("north", {"red": {"attack": "blue"}})
        game.turn(ask=True)
        return game

    def case(dice):
        if waiting().dice_wanted is None:
            waiting.cache_clear()
        if refusal := answer_dice(waiting(), garbled(dice.choice(PASTED), dice)).refusal:
            raise refusal

    fuzz(case, 200)


def test_rosters_in_text():
    def case(dice):
        system, of, text = dice.choice(TEXTS)
        read_roster(system_class(system), garbled(text, dice).encode(), "a.txt", of=of)

    fuzz(case, 150)


def test_cells_under_every_header():
    def case(dice):
        kind = system_class(dice.choice(system_names()))
        place = dice.choice(places_of(kind))
        keys = [*place.row_spec.fields, "id", "side", "x", "y", "melee.range", "tactics"]
        cells = [dice.choice([*SCRAPS, *map(str, VALUES)]) for _ in range(3)]
        read_roster(kind, as_csv([dice.sample(keys, 3), cells], ";"), "a.csv", of=place.key)

    fuzz(case, 300)


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_workbooks(save):
    with zipfile.ZipFile(io.BytesIO(save(RUSSIAN))) as book:
        parts = {
            name: book.read(name).decode() for name in book.namelist() if "docProps" not in name
        }
    words = ("sheet", "content", "workbook", "styles")
    read = [name for name in parts if any(word in name for word in words)]

    def case(dice):
        spoilt = dice.choice(read)
        with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
            for name, text in parts.items():
                book.writestr(
                    zipfile.ZipInfo(name), garbled(text, dice) if name == spoilt else text
                )
        content = bytearray(file.getvalue())
        if dice.random() < 0.3:
            content[-dice.randrange(1, 600)] = dice.randrange(256)  # in the zip's own directory
        read_roster(system_class("skirmish"), bytes(content), "a.xlsx")

    fuzz(case, 100)


def test_a_realm_in_tables():
    tables = {"provinces": PROVINCES, "sides": HOUSES, "borders": [["Брод", "Дубрава"]]}

    def case(dice):
        texts = {key: as_csv(rows, ";").decode() for key, rows in tables.items()}
        key = dice.choice([*texts, "armies"])
        if key == "armies":
            armies = garbled(as_csv(ARMIES).decode(), dice)
            texts["sides"] = {"Туры": {"home": "Турий Рог", "armies": armies}}
        else:
            texts[key] = garbled(texts[key], dice)
        load_scenario({"rules": "realm", **texts})

    fuzz(case, 100)


def test_the_text_of_a_scenario():
    def case(dice):
        text = garbled(example_text(dice.choice(system_names()), None, "ru"), dice)
        source = parse_yaml(decode_text(text.encode(), "a"), "a")
        with source.blamed():
            Game.start(source.data)

    fuzz(case, 35)


def test_the_values_of_a_scenario():
    starter = cache(example)

    def case(dice):
        system = dice.choice(system_names())
        scenario, spec = deepcopy(starter(system)), specs_of(system_class(system)).scenario
        holder, key = dice.choice(list(slots(scenario)))
        if dice.random() < 0.2:
            holder = scenario["house_rules"] = {}
            key = dice.choice(list(spec.fields["house_rules"].fields))
        elif type(holder) is dict and dice.random() < 0.4:
            sheets = [spec, *(place.row_spec for place in places_of(system_class(system)))]
            key = dice.choice([key for sheet in sheets for key in sheet.fields])
        holder[key] = deepcopy(dice.choice(VALUES))
        Game.start(scenario)

    fuzz(case, 200)
