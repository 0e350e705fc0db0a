"""From a scenario to a game: starting one, trying it out, and playing its script."""

from collections.abc import Sequence
from dataclasses import dataclass

from voevoda.app.games import OpenGame
from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.normalise import system_named
from voevoda.formats.files.source import Source
from voevoda.referee.game import Game
from voevoda.referee.game_setup import expand_scenario
from voevoda.referee.script import play_script, play_to_end, script_of
from voevoda.referee.turn_seeds import SeedSource
from voevoda.render.posts.post import last_story


@dataclass(frozen=True)
class NewGame:
    """A game in memory; `save_as` gives it a file."""

    game: OpenGame
    title: str
    warnings: list[Fault]


def expanded(source: Source, files: Attachments) -> Source:
    return source if system_named(source.data) is None else expand_scenario(source, files)


def start(source: Source, files: Attachments, zone: str | None = None) -> NewGame:
    """`zone` is the GM's time zone, if he is not at this computer."""
    game, warnings = _begin(source, None, files, zone or local_zone())
    if script_of(game):
        warnings.append(warning(Msg("cli-script-ignored"), "turns"))
    return _new_game(game, source, warnings)


def preview(source: Source, files: Attachments) -> NewGame:
    game, warnings = _begin(source, SeedSource(0), files)
    return _new_game(game, source, warnings)


def play(
    source: Source,
    files: Attachments,
    language: str,
    *,
    seed: int | None = None,
    bots: Sequence[str] = (),
    finish: bool = False,
) -> NewGame:
    """Play the script. Bots play on if named or told to `finish`, or if there is no script."""
    from voevoda.bots.lineup import read_lineup

    game, warnings = _begin(source, SeedSource(seed, proven=False), files)
    try:
        lineup = read_lineup(bots, game.position)
        with source.blamed():
            warnings += play_script(game, lambda game: last_story(game, language), files)
        if finish or bots or not script_of(game):
            warnings += play_to_end(game, lineup)
    except BaseException:
        game.log.journal.close()
        raise
    return _new_game(game, source, warnings)


def local_zone() -> str | None:
    from tzlocal import get_localzone_name

    return get_localzone_name()


def _begin(
    source: Source, seeds: SeedSource | None, files: Attachments, zone: str | None = None
) -> tuple[Game, list[Fault]]:
    with source.blamed():
        return Game.start(source.data, seeds, files, zone)


def _new_game(game: Game, source: Source, warnings: list[Fault]) -> NewGame:
    title = game.info.title or game.info.rules
    return NewGame(OpenGame(game), title, source.locate(warnings))
