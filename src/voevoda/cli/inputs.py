"""Opening the games and scenarios that the command line names."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.files.yaml import Source, parse_yaml, read_yaml
from voevoda.language.choice import LANGUAGES
from voevoda.referee.game import Game


@contextmanager
def open_game(terminal: Terminal, name: str) -> Iterator[Game]:
    with Game.open(name) as game:
        terminal.follow(game.heading.language)
        yield game


def open_scenario(terminal: Terminal, name: str) -> Source:
    """Its language is followed at once, so that its own faults are told in it."""
    source = read_yaml(name)
    for key, value in source.data.items() if isinstance(source.data, dict) else ():
        if canonical(key) == "language" and canonical(str(value)) in LANGUAGES:
            terminal.follow(canonical(str(value)))
    return source


def assignments(words: Sequence[str]) -> dict[str, Any]:
    """`KEY=VALUE` words, each value read as YAML."""
    pairs = [word.partition("=") for word in words]
    if faults := [
        unreadable(Msg("cli-want-assignment", text=key)) for key, is_, _ in pairs if not is_
    ]:
        raise Refusal(*faults)
    return {key.strip(): parse_yaml(value, key).data for key, _, value in pairs}
