"""No echo, refusal or list of candidates tells of what its reader may not know."""

from dataclasses import replace

import pytest

from tests.formats.words.games import orders
from tests.formats.words.test_submissions import Bare
from tests.generic.games import each_system, scenario_of
from tests.generic.test_secrets import secrets
from tests.support import data, play
from voevoda.core.house_rules import overlay
from voevoda.formats.words.meanings import slots_of
from voevoda.language.translator import Translator
from voevoda.referee.submissions import codec_of, try_orders

AMBUSH = data("""
    rules: skirmish
    sides:
      north: {units: {wolves: {name: Волки, template: infantry, at: [2, 2], facing: s}}}
      south: {units: {foot: {name: Ночная стража, template: infantry, at: [2, 5], facing: n}}}
""")
SHADE = data("{shade: {name: Ночная тень, class: assassin, at: [8, 8], facing: n}}")


def answer(position, who, text):
    trial = try_orders(position, {}, position.viewer(who), text)
    return trial.echoes, list(map(Translator("en").fault, trial.faults))


@pytest.mark.parametrize("has_phrasebook", [True, False])
def test_a_hidden_unit_is_as_one_that_is_not_there(has_phrasebook):
    games = play(AMBUSH), play(overlay(AMBUSH, {"sides": {"south": {"units": SHADE}}}))
    alone, stalked = (
        game.position
        if has_phrasebook
        else replace(game.position, system=Bare(game.position.system.rules))
        for game in games
    )
    for name in (
        "ночную",
        "тень",
        "ночную тенб",
        "shade",
        "«shade»",
        "«Ночная тень»",
        "кого-то",
        "",
    ):
        for text in (f"Волки attack {name}", f"{name}: hold"):
            assert answer(alone, "north", text) == answer(stalked, "north", text)
    assert orders(games[1], "north", "волки бьют ночную") == {"wolves": {"attack": ["foot"]}}
    assert orders(games[1], "south", "тень стоять") == {"shade": {}}


@pytest.mark.parametrize(("system", "name"), each_system(secrets))
def test_a_planted_secret_changes_no_name_that_can_be_said(system, name):
    def sayable(scenario):
        position = play(scenario).position
        viewers = (position.viewer(who) for who in case["viewers"])
        books = [codec_of(position, viewer).book for viewer in viewers if viewer.side]
        slots = [s for book in books for s in (*slots_of(book), *(a.who for a in book.addressees))]
        return [(slot.names, slot.unlisted) for slot in slots if hasattr(slot, "names")]

    case = secrets(system)[name]
    assert sayable(scenario_of(case)) == sayable(overlay(scenario_of(case), case["twin"]))
