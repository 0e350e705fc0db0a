"""Opening the games and scenarios that the command line names."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from voevoda.app.games import OpenGame, offering_restore
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.normalise import language_named
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import STANDARD_INPUT, decode_text, read_text
from voevoda.formats.files.yaml import parse_yaml, read_yaml

_PASTE_PAUSE = 0.05  # seconds; nobody types the next line this soon


@contextmanager
def open_game(terminal: Terminal, name: str) -> Iterator[OpenGame]:
    with offering_restore(name), OpenGame.open(name) as game:
        terminal.use_language(game.language)
        game.catch_up_backup()
        try:
            yield game
        finally:
            terminal.print_faults(game.backup_warnings)


def open_scenario(terminal: Terminal, name: str) -> Source:
    """A scenario with its rosters and packs. The terminal takes its language first, for faults."""
    from voevoda.app.scenarios import expanded

    source = read_yaml(name)
    terminal.use_language(language_named(source.data))
    source = expanded(source, Path(name).parent)
    terminal.print_faults(source.warnings)
    return source


def typed_or_pasted() -> str:
    """All of a pipe; from a keyboard, one line and whatever was pasted along with it."""
    if not sys.stdin.isatty():
        return read_text(STANDARD_INPUT)
    lines = [sys.stdin.buffer.readline()]
    while lines[-1] and _is_typed_ahead():
        lines.append(sys.stdin.buffer.readline())
    return decode_text(b"".join(lines), STANDARD_INPUT)


def _is_typed_ahead() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    import select

    return bool(select.select([sys.stdin], [], [], _PASTE_PAUSE)[0])


def assignments(words: Sequence[str]) -> dict[str, Any]:
    """`KEY=VALUE` words, each value read as YAML."""
    pairs = [word.partition("=") for word in words]
    if faults := [
        unreadable(Msg("cli-want-assignment", text=key)) for key, is_, _ in pairs if not is_
    ]:
        raise Refusal(*faults)
    return {key.strip(): parse_yaml(value, key).data for key, _, value in pairs}
