"""All that a system has to say or draw, in both languages."""

from xml.etree import ElementTree

import pytest

from tests.generic.games import (
    EXAMPLES,
    SYSTEMS,
    bots_game,
    cases,
    orders_by,
    scenario_of,
    unscripted,
)
from tests.support import play, report, result
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.referee.bots import random_answer, random_bot
from voevoda.referee.player_report import build_report
from voevoda.referee.position import build_system
from voevoda.registry import system_class
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import post
from voevoda.render.posts.rulebook import Rulebook


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_kind_of_event_is_told_and_drawn(system):
    games = [bots_game(system, name) for name in system_class(system).examples]
    games += [play(scenario_of(case)) for case in cases(system).values() if "expect" in case]
    happened = set()
    for game in games:
        happened |= {event["kind"] for event in result(game)["events"]}
        for viewer in ("gm", "public", *game.position.sides[:2]):
            account = build_report(game, viewer, whole=True)
            english, russian = (
                render(post(account, BlockWriter(lang)), "dm", lang) for lang in ("en", "ru")
            )
            assert english != russian
            if viewer in ("gm", "public"):
                assert ElementTree.fromstring(map_of(account, "ru")).tag.endswith("svg")
    unseen = {event.kind for event in system_class(system).event_types} - happened
    assert not unseen, f"add a case in which it happens to tests/systems/{system}/cases.yaml"


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_an_english_post_has_no_russian(system, name):
    assert not [letter for letter in report(bots_game(system, name)) if "а" <= letter <= "я"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_orders_and_choices_are_worded(system, name, language):
    position, word = play(unscripted(system, name)).position, Translator(language)
    system_ = position.system
    for seed in range(5):
        for orders in orders_by(random_bot, position, seed).values():
            assert all(word(system_.describe(order, position.names)) for order in orders.values())
    for due in system_.awaiting(position.state, {}):
        view, draft, dice = position.view(side_viewer(due.side)), {}, Sampled(due.actor)
        while choice := system_.choices(view, due.side, due.actor, draft):
            assert word(choice.prompt)
            assert all(word(o.label) and word(o.cost or "-") for o in choice.options)
            draft[choice.key] = random_answer(choice, dice)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_option_and_table_is_listed(system, language):
    kind = system_class(system)
    [page] = render(Rulebook(build_system(kind, {})).blocks(language), "dm", language)
    assert all(name in page for name in kind.rules_type.model_fields)
