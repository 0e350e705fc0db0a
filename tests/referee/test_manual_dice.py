"""Dice rolled elsewhere, typed or pasted."""

from pathlib import Path

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.support import play, refused, result
from voevoda.formats.dice.lines import rolls_in
from voevoda.language.translator import Translator
from voevoda.referee.manual_dice import answer_dice, dice_question

BATTLE = """
rules: skirmish
house_rules: {blow_dice: 2d6, retaliation: false}
sides:
  north: {units: {red: {name: Волки, template: infantry, at: [0, 0], facing: s}}}
  south: {units: {blue: {template: infantry, at: [0, 1], facing: n}}}
"""


@pytest.mark.parametrize(
    ("line", "rolls"),
    [
        ("4 2 6", [((4, 2, 6), None)]),
        (" [4, 2,6] ", [((4, 2, 6), None)]),
        ("4+2 + 6 = 12", [((4, 2, 6), None)]),
        (
            'Результат броска 4D10: 6 + 10 + 5 + 3 = 24 - "ТН 7, как 2d6: 5".'
            'Результат броска 1D6: 4 - "шок".Иван падает.',
            [((6, 10, 5, 3), 10), ((4,), 6)],
        ),
        ("Результат броска 2D6+3: 1 + 2 + 3 = 6", [((1, 2), 6)]),
        ("Результат броска 2к6−1: 1 + 2 = 2", [((1, 2), 6)]),
        ("1d20 (10) + 5 = `15`", [((10,), 20)]),
        ("4d6kh3 (4, 4, **6**, ~~3~~) = `14`", [((4, 4, 6, 3), 6)]),
        ("2d20kl1 (17, 4) - 5 = -1", [((17, 4), 20)]),
        ("**Result**: 1d6 (3) + 1d6 (**1**)", [((3, 1), 6)]),
        ("[dice=9680-5808-11616-36]", [((5, 3, 6), 6)]),
        ("Бью! [dice=3872-1:10:0:Атака монстра][dice=1936-36]", [((2,), 10), ((1,), 6)]),
        ("1d6: (3) = 3", [((3,), 6)]),
        ("Blow: 1d6+2: [3]+2 = 5", [((3,), 6)]),
        ("Ivan Request: `[2d6 + 1]` Roll: `[3, 1]` Result: `5` Reason: 1d6 (2)", [((3, 1), 6)]),
        ('Результат броска 1D6: 6 - "«урон» 1d6: 2".', [((6,), 6)]),
        ("[dice=3872-1:6:0:урон 1d6 (5)]", [((2,), 6)]),
        ("1d6 (3) = 3; 1d6 (4) = 4", [((3,), 6), ((4,), 6)]),
    ],
)
def test_a_line_gives_its_faces(line, rolls):
    assert [(roll.faces, roll.sides) for roll in rolls_in(line)] == rolls


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("4 + 2 = 7", "sum"),
        ("Результат броска 2D6: 6 + 1 = 8", "sum"),
        ("1d20 (10) + 5 = `16`", "sum"),
        ("4d6kh3 (4, 4, 6, 3) = 17", "sum"),
        ("Результат броска 3D6: 6 + 1 = 7", "listed"),
        ("2d6 (3) = 3", "listed"),
        ("2D6: 7", "total-only"),
        ("1D6+2: 6", "total-only"),
        ("[dice=9681-36]", "altered"),
        ("[dice=9680-35]", "altered"),
        ("[dice=9680-2:6:0:]", "altered"),
        ("[dice=9680-36] [dice=x]", "altered"),
        ("1d6 (3) * 2 = 6", "unreadable"),
        ("1d6 (3) + 1d8 (7) = 10", "mixed"),
        ("1d6 (3) - 1d6 (1) = 2", "mixed"),
        ("2d6-1d6: (1 2) - (3) = 0", "mixed"),
        ("-d6: - (3) = -3", "mixed"),
        ("1d6+1d6: 5", "total-only"),
        ("1d6>=4: 1", "total-only"),
        ("2d6: (7)", "listed"),
        ("1d6+2: [3]+2 = 6", "sum"),
        ("Roll: [3] Result: 5", "sum"),
        ("Request: [2d6 k1] Roll: [3] Result: 3", "unreadable"),
        ("1d6 (3) + 2 [fire] Total: 9", "unreadable"),
        ("1*2", "unreadable"),
        ("1d6 (3) = 3, а в тот раз 1d6 (2)", "several"),
        ("[dice=1936-36] 1d6 (2)", "several"),
        ('Результат броска 1D6: 6 - "удар "мечом" 1d6: 2".', "several"),
        ("Он сказал: «у меня 1d6 (2)»", "in-quotation-marks"),
        ("четыре", "unreadable"),
        ("4 -2", "unreadable"),
        ("4.5", "unreadable"),
    ],
)
def test_a_doubtful_line_is_refused(line, cause):
    assert refused(rolls_in, line) == [f"dice-{cause}"]


@pytest.fixture
def game():
    game = play(BATTLE)
    game.submit("north", {"red": {"attack": "blue"}})
    game.turn(ask=True)
    return game


def faces(game):
    return {roll["name"]: roll["faces"] for roll in result(game)["rolls"]}


def test_a_bare_number_in_a_post_is_not_taken_for_a_roll(game):
    answered = answer_dice(game, "Иван\n1, 2\nРезультат броска 2D6: 6 + 1 = 7")
    assert [(f.message.key, f.line) for f in answered.refusal.faults] == [("dice-bare", 2)]
    assert faces(game) == {}


def test_a_whole_post_is_read_and_its_story_passed_over(game):
    assert Translator("ru")(dice_question(game)) == "Волки — атака (red.attack), 2d6:"
    post = "Иван, 14:03\r\nРезультат броска 2D6: 6 + 1 = 7\r\n\r\nТри шага.\r\n2d6 (2, 3) = 5"
    answered = answer_dice(game, post)
    assert (answered.warnings, answered.refusal) == ([], None)
    assert Translator("ru")(answered.echoes[0]) == "Волки — атака: на 2d6 выпало 6, 1."
    assert faces(game) == {"red.attack": [6, 1], "blue.defence": [2, 3]}
    assert dice_question(game) is None
    assert answer_dice(game, "1 1").refusal.faults[0].message.key == "fault-no-roll-wanted"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3", "count"),
        ("3 3 3", "count"),
        ("3 7", "range"),
        ("0 1", "range"),
        ("2d8 (1, 2)", "other"),
        ("бросаю 2d6", "unreadable"),
    ],
)
def test_a_bad_line_stops_the_rest_and_keeps_those_before_it(game, line, cause):
    answered = answer_dice(game, f"2d6: 6 + 1 = 7\n{line}\n4 4")
    (fault,) = answered.refusal.faults
    assert (fault.message.key, fault.line, len(answered.echoes)) == (f"dice-{cause}", 2, 1)
    assert line in Translator("ru").fault(fault)
    answer_dice(game, "2 3")
    assert faces(game) == {"red.attack": [6, 1], "blue.defence": [2, 3]}


def test_spare_rolls_are_a_warning(game):
    (warning,) = answer_dice(game, "6 1\n2 3\n4 4").warnings
    assert (warning.message.key, warning.line, game.head.turn) == ("dice-spare", 3, 1)


def test_the_gm_stops_and_returns_tomorrow(run):  # noqa: F811
    Path("battle.yaml").write_text(BATTLE, "utf-8")
    run("new game battle.yaml")
    run("order game north -", stdin="red: {attack: blue}")
    assert "does not add up" in run("turn game --ask", stdin="6 1\n2 + 3 = 6", status=2).err
    assert "red.attack" not in run("turn game --ask", stdin="[dice=3872-5808-36]").err
    assert '"turn": 1' in run("show game --format json").out


def test_a_bot_named_for_one_side_plays_that_side_alone(run):  # noqa: F811
    Path("battle.yaml").write_text(BATTLE, "utf-8")
    run("new game battle.yaml")
    played = run("turn game --bot south=default --format json")
    assert "Волки" in played.err and "blue" not in played.err
    assert "blue.attack" in played.out and "red.attack" not in played.out
