"""What worker processes do. Each job takes and returns plain values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from voevoda.bots.drafts import draft_orders, draft_words
from voevoda.bots.lineup import BOTS, Lineup
from voevoda.core.dice import Dice
from voevoda.core.faults import Fault
from voevoda.core.story import Line, Table
from voevoda.core.system import AnySystem
from voevoda.core.turns import ByActor
from voevoda.language.translator import Translator
from voevoda.maps.svg import to_svg
from voevoda.odds import api, charts, telling
from voevoda.odds.export import data as odds_data
from voevoda.publishing.chronicle import chronicle
from voevoda.referee.account import account_of
from voevoda.referee.game import Game
from voevoda.referee.opening import load_scenario
from voevoda.referee.verify import verify_export
from voevoda.reports.document import Writer
from voevoda.reports.export import export
from voevoda.reports.formats.html import fragment
from voevoda.reports.verdict import verdict_lines
from voevoda.web.table.table import step_of


@dataclass(frozen=True)
class Figures:
    html: str
    data: Any  # as `--format json` prints it
    chart: str | None  # SVG


@dataclass(frozen=True)
class Checked:
    passed: bool
    lines: list[str]


def game_odds(path: str, viewer: str, language: str) -> Figures:
    return _figures(api.battle_odds(api.GameSubject(path, viewer)), language)


def scenario_odds(
    data: Any, files: dict[str, bytes], vary: str | None, want: str | None, language: str
) -> Figures:
    opening = load_scenario(data, files)
    subject = api.ScenarioSubject(opening.data, "gm", opening.pictures)
    return _figures(api.sweep(subject, vary, want) if vary else api.battle_odds(subject), language)


def order_odds(path: str, seat: str, order: Any, compare: bool, language: str) -> Figures:
    odds = api.order_odds(api.GameSubject(path, seat), order, compare=compare)
    _, *parts = telling.parts(odds)  # the page has its own heading
    return Figures(_html(parts, language), odds_data(odds, language), None)


def luck(path: str, viewer: str, language: str) -> Figures:
    return _figures(api.luck(api.GameSubject(path, viewer)), language, charted=False)


def check_dice(path: str, viewer: str, posted: Sequence[str], language: str) -> Checked:
    with Game.open(path) as game:
        account = account_of(game, viewer, whole=True)
    verdict = verify_export(export(account), posted)
    return Checked(not verdict.failures, list(map(Translator(language), verdict_lines(verdict))))


def chronicle_page(path: str, viewer: str, language: str) -> str:
    with Game.open(path) as game:
        return chronicle(game, viewer, language)


def bot_orders(path: str, seat: str, actors: Sequence[str], bot: str) -> ByActor:
    """For those actors alone: the seat's other orders stay as they are."""

    def for_those(system: AnySystem, view: Any, side: str, _: Any, dice: Dice) -> dict[str, Any]:
        proposed = BOTS[bot](system, view, side, actors, dice)
        return {actor: order for actor, order in proposed.items() if actor in actors}

    with Game.open(path) as game:
        return draft_orders(game, seat, for_those).typed


def turn_with_bots(path: str, step: int, bot: str, ask: bool, draft: bool) -> list[Fault] | None:
    """The turn's warnings; or None, and no turn, if the game has moved on from `step`."""
    with Game.open(path) as game, game.atomically():
        if step_of(game) != step:
            return None
        return game.turn(bot=Lineup(others=bot), ask=ask, draft=draft)


def bot_words(path: str, seat: str, bot: str, language: str) -> str:
    with Game.open(path) as game:
        return draft_words(game, seat, draft_orders(game, seat, BOTS[bot]), language)


def _html(parts: Iterable[Line | Table], language: str) -> str:
    return fragment(list(Writer(language).blocks(parts)), top=2)


def _figures(result: Any, language: str, *, charted: bool = True) -> Figures:
    svg = None
    if charted:
        figure = charts.chart(result)
        svg = to_svg(figure.scene, figure.title, figure.subtitle, language, {})
    return Figures(_html(telling.parts(result), language), odds_data(result, language), svg)
