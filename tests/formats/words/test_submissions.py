"""Words wherever orders are taken, beside data, and the dry run."""

from dataclasses import replace

import pytest

from tests.formats.words.games import errors, orders, refusal, skirmish, starter
from tests.generic.games import unscripted
from tests.support import play, refused, result
from voevoda.core.turns import ByActor
from voevoda.referee.submissions import Echo, try_orders
from voevoda.systems.skirmish import Skirmish

BOTH = {"wolves": {"attack": ["infantry"]}, "guard": {"move": [5, 4]}}


@pytest.mark.parametrize(
    "typed",
    [
        "Белые волки: атаковать пехоту\nдружина идёт на 5,4",
        "wolves: {attack: infantry}\nguard: {move: [5, 4]}",
        "wolves: {attack: infantry}\nДружина: идти на 5,4",
        "волки атакуют пехоту\nguard: {move: [5, 4]}",
        "- волки атакуют пехоту\n- Дружина: идти на 5,4",
        '- "волки атакуют пехоту"\n- "Дружина: идти на 5,4"',
        '{"wolves": "attack infantry", "guard": "move to 5,4"}',
        ["волки атакуют пехоту", {"Дружина": "идти на 5,4"}],
        {"Белые волки": "атаковать пехоту", "guard": ["идти на 5,4"]},
        {"wolves": "атаковать пехоту", "guard": {"move": [5, 4]}},
        ByActor(BOTH),
    ],
)
def test_words_and_data_give_the_same_orders_in_the_same_sequence(typed):
    found = orders(starter("skirmish"), "north", typed)
    assert list(found.items()) == list(BOTH.items())


def test_a_script_may_be_written_in_words():
    def after(north):
        return result(
            play(unscripted("skirmish", None, "ru") | {"turns": [{"orders": {"north": north}}]})
        )

    assert after("волки атакуют пехоту\nдружина идёт на 5,4")["state"] == after(BOTH)["state"]
    assert after(BOTH)["state"] != after({})["state"]


def test_a_dry_run_echoes_each_line_and_stores_nothing():
    game = play(unscripted("skirmish", None, "ru"))
    before = game.head
    trial = game.try_submit("north", "# ход 1\nволки бьют пехоту\nслово: заря", language="ru")
    assert trial.echoes == (
        Echo(2, "волки бьют пехоту", "wolves", "Белые волки: атаковать Пехоту"),
    )
    assert (trial.ok, trial.word, game.head) == (True, "заря", before)
    game.submit("north", "волки бьют пехоту\nслово: заря")
    assert (game.head.words, list(game.head.orders["north"])) == ({"north": "заря"}, ["wolves"])


def test_one_bad_line_refuses_all_and_the_good_ones_are_still_echoed():
    game, text = play(unscripted("skirmish", None, "ru")), "волки бьют пехоту\n\nдружина пляшет"
    trial = game.try_submit("north", text)
    assert ([e.line for e in trial.echoes], [f.line for f in trial.faults]) == ([1], [3])
    assert refused(game.submit, "north", text) == ["words-fault-unread-from"]
    assert game.head.orders == {}


@pytest.mark.parametrize(
    ("text", "line", "key"),
    [
        ("волки бьют пехоту\nохотники стоять\nволки идут на 99,99", 3, "skirmish-fault-off-map"),
        ("guard: hold\nwolves: {atack: infantry}", 2, "fault-unknown-key"),
        ("guard: hold\nwolves: {attack: infantry", 2, "fault-yaml-brace"),
        ("guard: {move: [5, 4]}\nwolves: пляшут", 2, "words-fault-unread-from"),
    ],
)
def test_a_fault_names_its_line(text, line, key):
    (fault,) = errors(starter("skirmish"), "north", text)
    assert (fault.line, fault.message.key, fault.file) == (line, key, None)


def test_a_mistake_in_a_sides_yaml_is_told_as_one():
    assert refusal(starter("generals"), "rebels", "strategy: atack")[0] == "fault-unknown-value"
    assert refusal(starter("field"), "north", "[{move: march}]")[0] == "field-fault-orders-shape"


def test_a_seat_orders_only_its_own():
    players = {"masha": {"side": "north", "commands": ["a"]}}
    game = skirmish({"a": "Волки", "b": "Лисы"}, {"c": "Пехота"}, players=players)
    assert orders(game, "masha", "волки стоять") == {"a": {}}
    assert refusal(game, "masha", "лисы стоять")[0] == "fault-not-your-seat"
    assert refused(game.try_submit, "gm", "волки стоять") == ["fault-not-a-player"]


class Bare(Skirmish):
    """A system with no phrasebook, and no phrases of its own."""

    def phrasebook(self, view, side):
        return None


def test_a_system_without_a_phrasebook_takes_its_keys_as_words():
    position = starter("skirmish").position
    position = replace(position, system=Bare(position.system.rules))
    viewer = position.viewer("north")
    trial = try_orders(position, {}, viewer, "волки move 2,3, attack пехоту, melee\nдружина стоять")
    assert [echo.read for echo in trial.echoes] == [
        "Белые волки: attack Пехота, melee, move 2,3",
        "Дружина: hold",
    ]
    assert trial.submitted["wolves"].attack == ("infantry",)
    assert not try_orders(position, {}, viewer, "волки атакуют пехоту").ok
