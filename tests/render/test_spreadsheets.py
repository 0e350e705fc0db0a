import csv
import io

import openpyxl
import pytest

from tests.generic.games import SYSTEMS, bots_game
from tests.render.posts.hostile_names import AWKWARD
from tests.support import play
from voevoda.render.posts.document import one_line
from voevoda.render.sheet_data import Percent, Sheet
from voevoda.render.spreadsheets import spreadsheet, to_csv, to_xlsx

SKIRMISH = """
rules: skirmish
house_rules: {retaliation: false}
sides:
  north: {name: Север, units: {red: {attack: 3, defence: 2, hp: 6, mobility: 4, at: [2, 2], facing: s}}}
  south: {name: Юг, units: {blue: {attack: 1, defence: 2, hp: 9, mobility: 2, at: [2, 3], facing: n}}}
turns: [{orders: {north: {red: {attack: blue}}}, dice: {red.attack: 5, blue.defence: 2}}]
"""  # noqa: E501


def rows(content, delimiter=";"):
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def workbook(content):
    return {s.title: list(s.values) for s in openpyxl.load_workbook(io.BytesIO(content))}


def test_a_roster_is_one_table_of_numbers():
    head, red, blue = workbook(spreadsheet(play(SKIRMISH), "gm", "xlsx", "ru"))["Войска"]
    assert head[:5] == ("Сторона", "Отряд", "Гекс", "Хиты", "Хиты (макс.)")
    assert (red[0], *red[3:6]) == ("Север", 6, 6, 3)
    assert (blue[0], *blue[3:6]) == ("Юг", 5, 9, 1)  # 3 + 5 against 2 + 2


def test_losses_now_and_at_an_earlier_turn():
    game = play(SKIRMISH)
    for turn, left in ((None, ["5", "4"]), (0, ["9", "0"])):
        table = rows(spreadsheet(game, "public", "csv", "ru", turn=turn, losses=True))
        assert table[2] == ["Юг", "blue", "в строю", "9", *left]


def test_a_realm_sums_what_was_lost_in_battle_and_with_the_army():
    game = play("""
    rules: realm
    provinces:
      ash: {population: 7, wealth: 7, neighbours: [birch]}
      birch: {population: 4, wealth: 4}
    sides:
      red: {home: ash, armies: {red1: {strength: 6}}}
      blue: {home: birch, armies: {blue1: {strength: 4}}}
    wars: [[red, blue]]
    turns: [{orders: {red: {red1: {move: birch}}}}]
    """)
    table = rows(spreadsheet(game, "public", "csv", "en", losses=True), ",")
    assert {row[0]: row[2:] for row in table[1:]} == {
        "red": ["active", "6", "0"],
        "blue": ["destroyed", "0", "4"],
    }


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_lists_its_losses_in_words(system):
    game = bots_game(system, None)
    head, *body = workbook(spreadsheet(game, "gm", "xlsx", "ru", losses=True))["Потери"]
    assert {row[0] for row in body} == {game.position.names[side] for side in game.position.sides}
    assert not any((row[2] or "я").isascii() for row in body), "a status has no words"
    assert len(head) > 3 and any(isinstance(cell, int) and cell > 0 for r in body for cell in r[3:])


def test_csv_follows_the_excel_of_its_language():
    sheet = Sheet("", ["a", "b", "c", "d"], [["x, y", 1.5, -2.0, Percent(65)]])
    assert to_csv([sheet], "ru").endswith(b'"x, y";1,5;-2;65%\r\n')
    assert to_csv([sheet], "en").endswith(b'"x, y",1.5,-2,65%\r\n')


@pytest.mark.parametrize(
    "text", ["=1+1", "+7", "-a", "@SUM(1)", "4/6", "5,4", "007", "1e5", "1 мая", "2:30", "ИСТИНА"]
)
def test_csv_keeps_as_text_what_excel_would_convert(text):
    assert rows(to_csv([Sheet("", ["a"], [[text]])], "ru"))[1] == [f"'{text}"]


@pytest.mark.parametrize("text", ["1-й стрелковый", "5,4 СЗ", "Марта", "Дрозды 1", 'a;"b",=c'])
def test_csv_leaves_other_text_alone(text):
    assert rows(to_csv([Sheet("", ["a"], [[text]])], "ru"))[1] == [text]


def test_a_workbook_keeps_any_text_under_any_title():
    texts = list(filter(None, map(one_line, AWKWARD)))
    titles = [*texts, "History", "я" * 40, "Я" * 40, ""]
    book = workbook(to_xlsx([Sheet(title, ["a"], [[title or "-"]]) for title in titles]))
    assert [table[1][0].strip() for table in book.values()][:-1] == titles[:-1]
