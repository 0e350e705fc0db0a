"""The post that is sent: its story, its companion, and the GM's own wordings."""

import time

import pytest

from tests.generic.games import SYSTEMS
from tests.support import example, play, played_out
from voevoda import api
from voevoda.app import deadlines
from voevoda.app.deadline_terms import DeadlineTerms
from voevoda.app.games import OpenGame
from voevoda.app.postings import posting
from voevoda.formats.words.declension import agreeing, declined
from voevoda.referee.player_report import build_report
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter, Paragraph
from voevoda.render.posts.post import PostParts, post

DUEL_OF_TWO = """
rules: skirmish
language: ru
map: {size: [6, 6]}
sides:
  north:
    name: Север
    units:
      knights: {name: Рыцари, attack: 5, defence: 3, hp: 9, mobility: 4, at: [2, 2], facing: s}
  south:
    name: Юг
    units:
      foot: {name: Кнехты, attack: 1, defence: 1, hp: 9, mobility: 2, at: [2, 3], facing: n}
"""


def after_a_blow():
    game = api.Game(OpenGame(play(DUEL_OF_TWO)))
    game.order("north", "Рыцари: атаковать кнехтов")
    game.turn(dice={"knights.attack": [3], "foot.defence": [3]})
    return game


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_short_post_keeps_every_line_of_the_story_and_its_companion_every_sum(system):
    game, write = played_out(example(system, language="ru") | {"turns": []}), BlockWriter("ru")
    short = full = 0
    for turn in range(1, game.head.turn + 1):
        report = build_report(game, "public", turn)
        sent = posting(game, report, write)
        [text], companion = sent.messages("vk"), "".join(sent.companion("vk"))
        for line in (b for b in PostParts(report, write).story() if isinstance(b, Paragraph)):
            assert line.text in text
            assert line.detail in companion
        short, full = (
            short + len(text),
            full + len("".join(render(post(report, write), "vk", "ru"))),
        )
    assert short < full * (0.7 if system == "duel" else 0.5)


def test_a_blow_and_its_result_are_one_sentence_and_then_come_the_changes():
    [text] = after_a_blow().post("vk")
    story, _, rest = text.partition("Что изменилось")
    assert "Рыцари бьют Кнехтов: снято 4 хита, осталось 5." in story
    assert "Юг. Хиты: Кнехты — 5/9." in rest
    assert "Ждём приказов на ход 2: Север, Юг." in rest
    assert "атака 5" not in text
    assert sum("Печать журнала" in line and "Хеш зерна" in line for line in text.splitlines()) == 1


@pytest.mark.parametrize(
    ("format", "mark"), [("dm", "[spoiler]"), ("mybb", "[spoiler="), ("html", "<details")]
)
def test_a_site_with_spoilers_gets_it_all_in_one_post(format, mark):
    [text] = after_a_blow().post(format, details=True)
    shown, _, folded = text.partition(mark)
    assert ("атака 5" in shown, "атака 5" in folded, "Гекс" in folded) == (False, True, True)


def test_the_companion_comes_on_request():
    story, companion = after_a_blow().post("telegram", "north", details=True)
    assert ("атака 5" in story, "атака 5" in companion) == (False, True)
    assert "Лично: Север" in companion


def test_who_is_awaited_and_by_when():
    game = after_a_blow()
    game.order("north", "Рыцари: стоять")
    at = time.mktime((2101, 3, 8, 21, 0, 0, 0, 0, -1))
    deadlines.put(game._game.referee, DeadlineTerms(at=at))
    [line] = [line for line in game.post("vk")[0].splitlines() if line.startswith("Ждём")]
    assert line.startswith("Ждём приказов на ход 2 до 8 марта, 21:00")
    assert line.endswith(": Юг.")


def test_an_edit_is_told_in_words():
    game = after_a_blow()
    game._game.referee.edit({"units.foot.status": "fled"}, "ошибка")
    [text] = game.post("vk")
    assert "Кнехты, состояние: было «в строю», стало «бегство»." in text


def test_a_state_agrees_with_its_name():
    game = play(example("clash", language="ru") | {"turns": []})
    game.edit(
        {f"units.{id_}.status": "destroyed" for id_ in ("retinue", "hunters", "spears")}, "так"
    )
    text = "".join(api.Game(OpenGame(game)).post("vk", "north", details=True))
    for name, state in (
        ("Дружина", "уничтожена"),
        ("Охотники", "уничтожены"),
        ("Городовой полк", "уничтожен"),
    ):
        [row] = [line for line in text.splitlines() if line.startswith(f"• {name} ")]
        assert row.endswith(f"Состояние: {state}")


@pytest.mark.parametrize(
    ("name", "struck"),
    [
        ("Чёрные кнехты", "Чёрных кнехтов"),
        ("Гридни", "Гридней"),
        ("Берсерки", "Берсерков"),
        ("Гравилёты", "Гравилёты"),
    ],
)
def test_troops_that_the_dictionary_lacks(name, struck):
    assert declined(name, "accs") == struck


def test_a_participle_agrees_as_a_participle():
    assert [agreeing("воодушевлён", form) for form in ("femn", "plur")] == [
        "воодушевлена",
        "воодушевлены",
    ]


def test_the_gm_words_a_sentence_his_own_way_and_takes_it_back(tmp_path):
    game, usual = after_a_blow(), "{Рыцари} бьют {Кнехтов}: {снято 4 хита, осталось 5}."
    assert game.sentences()[usual] is None
    game.reword(usual, "{Кнехтам} достаётся от {Рыцарей} [b]@all[/b] — {снято 4 хита, осталось 5}!")
    game.order("south", "Кнехты: атаковать рыцарей")
    game.turn()
    game.save_as(tmp_path / "game")
    with api.Game.open(tmp_path / "game") as game:
        [text] = game.post("bbcode")
        assert "Рыцарям достаётся от Кнехтов (b)@\u200ball(/b) — " in text
        assert "Рыцари отвечают Кнехтам ударом" in text  # another variant of the same message
        game.reword(usual)
        assert "Кнехты бьют Рыцарей: " in game.post("bbcode")[0]


@pytest.mark.parametrize("text", ["{Эльфы} бьют", "{Рыцари бьют", "ы" * 501])
def test_a_bad_wording_is_refused(text):
    game = after_a_blow()
    with pytest.raises(api.Refusal):
        game.reword("{Рыцари} бьют {Кнехтов}: {снято 4 хита, осталось 5}.", text)
    assert set(game.sentences().values()) == {None}
