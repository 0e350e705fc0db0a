"""What a program may rely on from release to release. docs/api.md describes it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from voevoda.app import bots, reports, rulebooks, scenarios, turns, wordings
from voevoda.app import dice as forum_dice
from voevoda.app import entries as gm_entries
from voevoda.app import odds as app_odds
from voevoda.app import orders as app_orders
from voevoda.app.games import OpenGame
from voevoda.app.systems import bundled_text
from voevoda.app.verification import verify_report
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Fault, Refusal, unknown, warning
from voevoda.core.messages import Msg
from voevoda.formats.files.source import Source
from voevoda.formats.files.yaml import parse_yaml, read_yaml
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.odds import api as odds_api
from voevoda.odds.export import data as odds_data
from voevoda.odds.subjects import Subject
from voevoda.registry import system_names
from voevoda.render.posts.dialects import MARKUPS
from voevoda.render.posts.document import BlockWriter

__all__ = ["Game", "Refusal", "example", "explain", "odds", "roll", "rules", "systems", "verify"]


class Game:
    """A change is made whole, or refused with `Refusal`. It returns its warnings, as text."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self.warnings: list[str] = []  # about the scenario that it was started from

    @classmethod
    def start(cls, scenario: Path | str | Mapping[str, Any]) -> Self:
        """In memory, from a file's path, from YAML text or from data."""
        started = scenarios.start(*_read(scenario))
        game = cls(started.game)
        game.warnings = game._translated(started.warnings)
        return game

    @classmethod
    def open(cls, path: Path | str) -> Self:
        """Every change is then written to the file at once."""
        return cls(OpenGame.open(path))

    def save_as(self, path: Path | str) -> list[str]:
        """Write a copy to a new file, never over an old one."""
        self._game.save_as(path)
        return self._translated([])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._game.__exit__()

    def order(self, seat: str, orders: Any, *, word: str | None = None) -> list[str]:
        """A side's or a seat's orders: words, YAML text or data."""
        return self._translated(
            app_orders.submit(self._game, seat, orders, by_gm=True, word=word).faults
        )

    def read(self, seat: str, text: str, language: str | None = None) -> list[dict[str, Any]]:
        """What a player's post may mean, the likeliest first. Nothing is stored.

        Each has `orders` for `order`, their `echo`, the `used` and `skipped` parts of the text, and
        `warnings`.
        """
        from voevoda.app import readings

        write = BlockWriter(self._language(language))

        def part(start: int, end: int) -> dict[str, Any]:
            return {"start": start, "end": end, "text": text[start:end]}

        return [
            {
                "orders": {**one.hand_in, **({"word": one.word} if one.word else {})},
                "echo": "\n".join(
                    write(Msg("story-order", actor=o.name, order=o.told)) for o in one.orders
                ),
                "used": [{"actor": o.actor, **part(*span)} for o in one.orders for span in o.spans],
                "skipped": [part(*span) for span in one.skipped],
                "warnings": [write(fault.message) for fault in one.warnings],
            }
            for one in readings.read(self._game, seat, text).readings
        ]

    def nickname(self, seat: str, word: str, name: str | None) -> list[str]:
        """Let the side's posts call a thing by this word. With no `name`, forget the word."""
        from voevoda.app import readings

        readings.set_nickname(self._game, seat, word, name)
        return self._translated([])

    def enter(self, entries: Any) -> list[str]:
        """One of the GM's entries, or a list of them."""
        return self._translated(
            gm_entries.enter(self._game, entries, self._language(None)).warnings
        )

    def turn(
        self,
        *,
        bot: str | None = None,
        dice: Mapping[str, Sequence[int]] | None = None,
        no_orders: bool = False,
        keep_dice: bool = False,
    ) -> list[str]:
        """`bot` gives the missing orders; `dice` are faces by roll name.

        A turn with no order at all needs `no_orders`. `keep_dice` replays an undone turn on its
        known dice, although the orders differ.
        """
        done = turns.resolve(
            self._game,
            bots=bots.make_orders(self._game, [bot], "default") if bot else None,
            dice=dice and dict(dice),
            without_orders=no_orders,
            keep_dice=keep_dice or None,
        )
        asked = forum_dice.question(self._game)
        waits = [warning(Msg("fault-waits-for-dice", question=asked))] if asked else []
        return self._translated([*done.warnings, *waits])

    def undo(self, why: str = "") -> list[str]:
        return self._translated(turns.undo(self._game, why).warnings)

    def finish(self) -> list[str]:
        """End the game and publish its seeds, as `voevoda close` does."""
        turns.close(self._game)
        return self._translated([])

    def report(self, viewer: str = "public") -> dict[str, Any]:
        """What `voevoda show --format json` prints."""
        return reports.report(self._game, viewer, whole=True).data()

    def post(
        self,
        format: str,
        viewer: str = "public",
        language: str | None = None,
        *,
        details: bool = False,
    ) -> list[str]:
        """The last turn's post, in the parts that its destination needs.

        With `details`, the arithmetic and the forces follow, where no spoiler holds them.
        """
        format, language = _one_of(MARKUPS, format), self._language(language)
        return (
            reports.report(self._game, viewer).posting(language).messages(format, details=details)
        )

    def sentences(self, language: str | None = None) -> dict[str, str | None]:
        """An example of each sentence in the game's posts, and the GM's own wording of it."""
        rows = wordings.sentences(self._game, self._language(language))
        return {row.example: row.own for row in rows}

    def reword(self, example: str, text: str = "", language: str | None = None) -> None:
        """Word one of `sentences` anew for this game. With no `text`, the usual wording returns."""
        wordings.reword(self._game, example, text, self._language(language))

    def map(self, viewer: str = "public", language: str | None = None) -> str:
        """SVG."""
        return reports.report(self._game, viewer).svg(self._language(language))

    def _language(self, chosen: str | None) -> str:
        return _one_of(LANGUAGES, chosen or self._game.language or "en")

    def _translated(self, warnings: list[Fault]) -> list[str]:
        translate = Translator(self._language(None))
        return [translate.fault(fault) for fault in (*warnings, *self._game.backup_warnings)]


def systems() -> list[str]:
    return system_names()


def example(system: str, name: str | None = None, language: str = "en") -> str:
    """A bundled scenario or pack, as YAML text."""
    return bundled_text(system, name, _one_of(LANGUAGES, language))


def rules(
    subject: Game | Path | str | Mapping[str, Any], viewer: str = "public", language: str = "en"
) -> dict[str, Any]:
    """What `voevoda rules --format json` prints of a system, a scenario or a game."""
    if isinstance(subject, Game):
        rulebook = rulebooks.of_game(subject._game, viewer)
    elif isinstance(subject, str) and ":" not in subject:
        rulebook = rulebooks.of_system(subject)
    else:
        rulebook = rulebooks.of_scenario(*_read(subject), viewer)
    return rulebook.data(_one_of(LANGUAGES, language))


def roll(expression: str, seed: int | None = None) -> Any:
    """A whole number; for a roll that is repeated, as `6#4d6kh3` is, a list of them."""
    read, dice = (
        read_expression(expression, may_repeat=True),
        _DICE if seed is None else Sampled(seed),
    )
    return read.roll(dice) if read.repeats == 1 else [read.roll(dice) for _ in range(read.repeats)]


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
        return odds_data(odds_api.expression_odds(subject), "en")
    if isinstance(subject, Game):
        battle: Subject = app_odds.of_game(subject._game, viewer)
    else:
        battle = app_odds.of_scenario(*_read(subject), viewer)
    effort = app_odds.effort(battle, method=method, runs=runs, seed=seed)
    return odds_data(odds_api.battle_odds(battle, effort), "en")


def verify(
    report: Mapping[str, Any], posted: Sequence[str] = (), language: str = "en"
) -> list[str]:
    """What is wrong with a report's dice, or with hashes kept from posts. Empty if nothing is."""
    translate = Translator(_one_of(LANGUAGES, language))
    return [translate(failure) for failure in verify_report(report, posted).failures]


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
