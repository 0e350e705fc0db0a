"""What a program may rely on from release to release. docs/api.md describes it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from voevoda.bots.lineup import read_lineup
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Fault, Refusal, unknown
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import parse
from voevoda.files.examples import example_text
from voevoda.files.source import Source
from voevoda.files.yaml import parse_yaml, read_yaml
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.maps.game_map import map_of
from voevoda.odds import api as chances
from voevoda.odds.export import data as odds_data
from voevoda.odds.subjects import snapshot
from voevoda.referee import game as referee
from voevoda.referee.account import account_of
from voevoda.referee.opening import load_scenario
from voevoda.referee.verify import verify_export
from voevoda.registry import system_names
from voevoda.reports.export import export
from voevoda.reports.formats import MARKUPS, render
from voevoda.reports.post import post

__all__ = ["Game", "Refusal", "example", "explain", "odds", "roll", "systems", "verify"]


class Game:
    """A change is made whole, or refused with `Refusal`. It returns its warnings, in words."""

    def __init__(self, game: referee.Game) -> None:
        self._game = game

    @classmethod
    def start(cls, scenario: Path | str | Mapping[str, Any]) -> Self:
        """In memory, from a file's path, from YAML text or from data."""
        source, folder = _read(scenario)
        with source.blamed():
            return cls(referee.Game.start(source.data, None, folder)[0])

    @classmethod
    def open(cls, path: Path | str) -> Self:
        """Every change is then written to the file at once."""
        return cls(referee.Game.open(path))

    def save_as(self, path: Path | str) -> None:
        """Write a copy to a new file, never over an old one."""
        self._game.save_as(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._game.__exit__()

    def order(self, seat: str, orders: Any, *, word: str | None = None) -> list[str]:
        """A side's or a seat's orders: words, YAML text or data."""
        return self._worded(self._game.hand_in(seat, orders, word=word))

    def enter(self, entries: Any) -> list[str]:
        """One of the GM's entries, or a list of them."""
        return self._worded(self._game.enter(entries))

    def turn(
        self, *, bot: str | None = None, dice: Mapping[str, Sequence[int]] | None = None
    ) -> list[str]:
        """`bot` gives the missing orders; `dice` are faces by roll name."""
        game = self._game
        with game.atomically():
            game.supply(parse(SuppliedFaces, dice or {}))
            lineup = read_lineup([bot], game.position) if bot else None
            return self._worded(game.turn(bot=lineup))

    def undo(self, why: str = "") -> list[str]:
        return self._worded(self._game.undo(why)[1])

    def finish(self) -> None:
        """End the game and publish its seeds, as `voevoda close` does."""
        self._game.close()

    def report(self, viewer: str = "public") -> dict[str, Any]:
        """What `voevoda show --format json` prints."""
        return export(account_of(self._game, viewer, whole=True))

    def post(self, format: str, viewer: str = "public", language: str | None = None) -> list[str]:
        """The last turn's post, in the parts that its destination needs."""
        language = self._language(language)
        blocks = post(account_of(self._game, viewer), language)
        return render(blocks, _one_of(MARKUPS, format), language)

    def map(self, viewer: str = "public", language: str | None = None) -> str:
        """SVG."""
        return map_of(account_of(self._game, viewer), self._language(language))

    def _language(self, chosen: str | None) -> str:
        return _one_of(LANGUAGES, chosen or self._game.heading.language or "en")

    def _worded(self, warnings: list[Fault]) -> list[str]:
        return [Translator(self._language(None)).fault(fault) for fault in warnings]


def systems() -> list[str]:
    return system_names()


def example(system: str, name: str | None = None, language: str = "en") -> str:
    """A bundled scenario, as YAML text."""
    return example_text(system, name, _one_of(LANGUAGES, language))


def roll(expression: str, seed: int | None = None) -> int:
    return read_expression(expression).roll(_DICE if seed is None else Sampled(seed))


def odds(
    subject: Game | Path | str | Mapping[str, Any],
    *,
    viewer: str = "gm",
    method: Literal["exact", "sampled"] | None = None,
    runs: int | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    """What `voevoda odds --format json` prints of a game, a scenario or a dice expression."""
    if isinstance(subject, str) and ":" not in subject:
        return odds_data(chances.expression_odds(subject), "en")
    work = chances.EXACT_WORK if method == "exact" else chances.DEFAULT_WORK
    effort = chances.Effort(chances.MAX_WORK if runs else work, method, runs, seed)
    if isinstance(subject, Game):
        return odds_data(chances.battle_odds(snapshot(subject._game, viewer), effort), "en")
    source, folder = _read(subject)
    with source.blamed():
        opening = load_scenario(source.data, folder)
    scenario = chances.ScenarioSubject(opening.data, viewer, opening.pictures)
    return odds_data(chances.battle_odds(scenario, effort), "en")


def verify(
    report: Mapping[str, Any], posted: Sequence[str] = (), language: str = "en"
) -> list[str]:
    """What is wrong with a report's dice, or with hashes kept from posts. Empty if nothing is."""
    word = Translator(_one_of(LANGUAGES, language))
    return [word(failure) for failure in verify_export(report, posted).failures]


def explain(refusal: Refusal, language: str = "en") -> list[str]:
    """A line for each of its faults."""
    return [Translator(_one_of(LANGUAGES, language)).fault(fault) for fault in refusal.faults]


_DICE = Sampled()


def _read(scenario: Path | str | Mapping[str, Any]) -> tuple[Source, Path | None]:
    if isinstance(scenario, Path):
        return read_yaml(str(scenario)), scenario.parent
    return parse_yaml(scenario, "") if isinstance(scenario, str) else Source(dict(scenario)), None


def _one_of(known: Iterable[str], name: str) -> str:
    if name not in known:
        raise Refusal(unknown("fault-unknown-value", name, list(known)))
    return name
