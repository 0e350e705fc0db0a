"""Whole posts and chats pasted for their dice: the right faces are taken, or none."""

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.support import play
from voevoda.formats.dice.lines import rolls_in
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.referee.manual_dice import answer_dice

BATTLE = """
rules: skirmish
language: en
sides:
  north:
    units:
      reds: {name: Reds, attack: 3, defence: 2, hp: 9, mobility: 2, at: [2, 2], facing: s}
  south:
    units:
      blues: {name: Blues, attack: 3, defence: 2, hp: 9, mobility: 2, at: [2, 3], facing: n}
"""


def pasted(text):
    """The faces that the game stored, and what the GM is told."""
    game = play(BATTLE)
    game.submit("north", {"reds": {"attack": "blues"}})
    game.turn(ask=True)
    answered = answer_dice(game, text)
    faults = [*answered.warnings, *(answered.refusal.faults if answered.refusal else ())]
    assert all(Translator(language).fault(fault) for language in LANGUAGES for fault in faults)
    with game.reading() as log:
        stored = [face for faces in log.turn_seed(1).supplied.values() for face in faces]
    assert len(answered.echoes) == len(stored)
    return stored, answered


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("Player A Roll: [6] Result: 6\n1d6 (1) = 1", [6, 1]),
        ('Результат броска 1D6: 6 - "урон 1d6 (2)".', [6]),
        ("**Result**: 1d6 (6) + 2\n**Total**: 8", [6]),
        (
            "1d6: (3) = 3\nPlayer A Request: `[1d6]` Roll: `[3]` Result: `3`\n"
            "Blow: 1d6+2: [3]+2 = 5\nRolling 1d6:\n(3): Total = 3",
            [3, 3, 3, 3],
        ),
        ("Иван, 14:03\nБросаю копьё на 3 шага, в клетку (2, 3).\n||1d6 (4) = 4||", [4]),
    ],
)
def test_each_roll_is_taken_in_its_order(text, faces):
    stored, answered = pasted(text)
    assert (stored, answered.warnings, answered.refusal) == (faces, [], None)


def test_the_echo_names_the_roll_and_its_faces():
    _, answered = pasted("6\n1")
    assert list(map(Translator("en"), answered.echoes)) == [
        "Reds — attack: 1d6 rolled 6.",
        "Blues — defence: 1d6 rolled 1.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        '[quote="Player A"]I strike. [dice=11616-36][/quote]\nI parry. [dice=1936-36]',
        '[QUOTE="[GM] A"]\n[quote]Hi[/quote]\n[dice=11616-36]\n[/QUOTE][dice=1936-36]',
        "[quote=A post_id=7 time=1]1d6 (6) = 6[/quote] 1d6 (1) = 1",
        "> 1d6 (6) = 6\n1d6 (1) = 1",
    ],
)
def test_a_quoted_roll_is_passed_over_and_the_gm_is_told(text):
    stored, answered = pasted(text)
    assert (stored, [fault.message.key for fault in answered.warnings]) == ([1], ["dice-quoted"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("**Result**: 1d6 (6) + 2\n**Total**: 5", "sum"),
        ("Rolling 1d6:\n(3): Total = 4", "sum"),
        ("1d6 (3)\n\nИтого: 4", "sum"),
        ("[quote][dice=11616-36][/quote]\nI parry.", "only-quoted"),
        ("[quote][dice=11616-36]\n[dice=1936-36]", "open-quote"),
        ("[dice=11616-36]\n[/quote]\n[dice=1936-36]", "open-quote"),
        ("Вася написал(а):\n1d6 (6) = 6\n1d6 (1) = 1", "open-quote"),
        (">>> 1d6 (6) = 6\n1d6 (1) = 1", "open-quote"),
        ("Player A rolled a 6\n1d6 (1) = 1", "unreadable"),
        ("Вася 🎲 6\n1d6 (1) = 1", "unreadable"),
        ("У Васи выпало 6\n1d6 (1) = 1", "unreadable"),
        ("Player A: [6]\n1d6 (1) = 1", "unreadable"),
    ],
)
def test_a_doubtful_paste_stores_nothing(text, cause):
    stored, answered = pasted(text)
    assert (stored, answered.refusal.faults[0].message.key) == ([], f"dice-{cause}")


@pytest.mark.parametrize(
    "dice", ["1d6", "3д6 − 2", "1 + 2d6 + d6 + 4", "8d10>=7", "2к6≤3 + 1", "(3d6+1)<=10"]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_what_roll_prints_can_be_pasted(run, dice, language):  # noqa: F811
    line = run(f"roll --seed 3 --lang {language}", dice).out
    shown = [part.partition(")")[0] for part in line.partition(":")[2].split("(")[1:]]
    assert [roll.faces for roll in rolls_in(line)] == [tuple(map(int, " ".join(shown).split()))]
