"""Playing scenarios in tests."""

import io
from pathlib import Path

import pytest

from voevoda.bots.lineup import read_lineup
from voevoda.core.faults import Refusal
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.script import play_script, play_to_end
from voevoda.referee.turn_seeds import SeedSource
from voevoda.render.posts.dialects.terminal import draw
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.export import export
from voevoda.render.posts.post import last_story, post

SYSTEMS_FOLDER = Path(__file__).parent / "systems"


def data(text):
    """YAML text as data; data is returned as it is."""
    return parse_yaml(text, "test.yaml").data if isinstance(text, str) else text


def documents(system, pattern):
    """The YAML documents of a system's test files."""
    files = sorted((SYSTEMS_FOLDER / system).glob(pattern))
    return [data(text) for file in files for text in file.read_text("utf-8").split("\n---\n")]


def example(system, name=None, language="en"):
    return data(example_text(system, name, language))


def play(scenario, seed=1):
    """The game after the scenario's script."""
    game, _ = Game.start(data(scenario), SeedSource(seed))
    play_script(game, lambda game: last_story(game, "en"))
    return game


def played_out(scenario):
    """The game after its script, and then bots' play to the end."""
    game = play(scenario)
    play_to_end(game, read_lineup((), game.position))
    return game


def result(game, viewer="gm"):
    """What `show --format json` prints."""
    return export(build_report(game, viewer, whole=True))


def events(game, kind, viewer="gm"):
    return [event for event in result(game, viewer)["events"] if event["kind"] == kind]


def report(game, viewer="gm", language="en", *, whole=True):
    draw(
        post(build_report(game, viewer, whole=whole), BlockWriter(language)), page := io.StringIO()
    )
    return page.getvalue()


def refused(action, *arguments, **keywords):
    """The keys of the refusal that the call must raise, which must word in both languages."""
    with pytest.raises(Refusal) as caught:
        action(*arguments, **keywords)
    for language in LANGUAGES:
        assert all(map(Translator(language).fault, caught.value.faults))
    return [fault.message.key for fault in caught.value.faults]


def lookup(value, path):
    for key in path.split("."):
        value = value[int(key)] if isinstance(value, list) else value[key]
    return value
