"""Cells that are labelled as on a printed map."""

import re

import pytest

from tests.generic.games import unscripted
from tests.support import data, example, play, played_out, report, result
from voevoda.core.faults import Refusal
from voevoda.kit.geometry.cell_labels import CellLabels
from voevoda.language.translator import Translator
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import post

LABELS = {"letters": "B3", "digits": "0203"}


def labelled(system, style, name=None):
    scenario = example(system, name) if name else unscripted(system)
    return scenario | {"house_rules": scenario.get("house_rules", {}) | {"cell_labels": style}}


@pytest.mark.parametrize("style", LABELS)
def test_every_cell_has_a_label_of_its_own_that_reads_back(style):
    labels = CellLabels(style)
    assert labels.text((1, 2)) == LABELS[style]
    assert all(labels.read(labels.text((x, y))) == (x, y) for x in range(200) for y in range(200))


@pytest.mark.parametrize(
    ("style", "order"),
    [
        ("letters", "White Wolves: move to B3"),
        ("letters", "wolves: идти на в3"),
        ("letters", "wolves: {move: b3}"),
        ("letters", "wolves: {move: [1, 2]}"),
        ("digits", "White Wolves: move to 0203"),
        ("digits", "wolves: {move: 0203}"),
    ],
)
def test_an_order_is_read_and_told_in_labels(style, order):
    game = play(labelled("skirmish", style))
    game.submit("north", order)
    game.turn()
    assert result(game)["state"]["units"]["wolves"]["at"] == [1, 2]
    assert LABELS[style] in report(game, "public")


def test_a_pair_in_words_is_not_taken_for_another_cell():
    with pytest.raises(Refusal):
        play(labelled("skirmish", "digits")).submit("north", "White Wolves: move to 2,3")


def test_a_refusal_names_the_label():
    with pytest.raises(Refusal) as refused:
        play(labelled("skirmish", "letters")).submit("north", "White Wolves: move to Z40")
    assert "Z40" in Translator("en").fault(refused.value.faults[0])


def test_a_scenario_places_its_units_by_label():
    scenario = """
        rules: skirmish
        домашние правила: {подписи клеток: буквы}
        map: {terrain: {forest: [C4, D4]}}
        sides:
          a: {units: {x: {template: infantry, at: B3, facing: s}}}
          b: {units: {y: {template: infantry, at: [5, 5], facing: n}}}
    """
    state = result(play(data(scenario)))["state"]
    assert (state["units"]["x"]["at"], state["map"]["terrain"]) == (
        [1, 2],
        {"forest": [[2, 3], [3, 3]]},
    )


@pytest.mark.parametrize(
    ("system", "name"), [("skirmish", "siege"), ("skirmish", "cinders"), ("field", "host")]
)
def test_no_post_or_map_of_a_whole_battle_has_a_pair(system, name):
    game = played_out(labelled(system, "letters", name))
    for turn in range(game.head.turn + 1):
        made = build_report(game, "gm", turn)
        drawn = re.findall(r">([^<]+)</text>", map_of(made, "en"))
        told = str(post(made, BlockWriter("en")))
        assert re.findall(r".{0,30}\d,\d\d?\b.{0,9}", "\n".join([*drawn, told])) == []
