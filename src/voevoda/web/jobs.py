"""What worker processes do. Each job takes and returns plain values, and changes no game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.app import bots, odds, reports
from voevoda.app.games import OpenGame
from voevoda.app.verification import verify_report
from voevoda.core.story import Line, Table
from voevoda.core.turns import ByActor
from voevoda.formats.files.source import Source
from voevoda.language.translator import Translator
from voevoda.odds import api, charts, report
from voevoda.odds.export import data as odds_data
from voevoda.render.maps.svg import to_svg
from voevoda.render.posts.dialects.html import fragment
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class OddsResponse:
    html: str
    data: Any  # as `--format json` prints it
    chart: str | None  # SVG


@dataclass(frozen=True)
class DiceCheckResponse:
    passed: bool
    lines: list[str]
    proven: int  # dice


def game_odds(path: str, viewer: str, language: str) -> OddsResponse:
    return _odds_response(api.battle_odds(api.GameSubject(path, viewer)), language)


def scenario_odds(
    data: Any,
    files: dict[str, bytes],
    vary: str | None,
    title: str,
    want: str | None,
    language: str,
) -> OddsResponse:
    """`title` is shown in place of the path that is varied."""
    subject = odds.of_scenario(Source(data), files)
    found = (
        replace(api.sweep(subject, vary, want), path=title) if vary else api.battle_odds(subject)
    )
    return _odds_response(found, language)


def order_odds(path: str, seat: str, order: Any, compare: bool, language: str) -> OddsResponse:
    found = api.order_odds(api.GameSubject(path, seat), order, compare=compare)
    _, _, *parts = report.parts(found)  # the page has its own heading, and says whose it is
    return OddsResponse(_html(parts, language), odds_data(found, language), None)


def luck(path: str, viewer: str, language: str) -> OddsResponse:
    return _odds_response(api.luck(api.GameSubject(path, viewer)), language, charted=False)


def check_dice(path: str, viewer: str, posted: Sequence[str], language: str) -> DiceCheckResponse:
    with OpenGame.open(path) as game:
        found = verify_report(reports.report(game, viewer, whole=True).data(), posted)
    return DiceCheckResponse(
        not found.failures, list(map(Translator(language), found.lines)), found.proven
    )


def chronicle_page(path: str, viewer: str, language: str) -> str:
    with OpenGame.open(path) as game:
        return reports.chronicle(game, viewer, language)


def bot_orders(path: str, seat: str, actors: Sequence[str], bot: str) -> ByActor:
    with OpenGame.open(path) as game:
        return bots.orders_for(game, seat, actors, bot)


def missing_orders(path: str, bot: str) -> bots.BotOrders | None:
    with OpenGame.open(path) as game:
        return bots.make_orders(game, [bot])


def bot_words(path: str, seat: str, bot: str, language: str) -> str:
    with OpenGame.open(path) as game:
        return bots.draft_text(game, seat, [bot], language)[1]


def _html(parts: Iterable[Line | Table], language: str) -> str:
    return fragment(list(BlockWriter(language).blocks(parts)), top=2)


def _odds_response(result: Any, language: str, *, charted: bool = True) -> OddsResponse:
    svg = None
    if charted:
        figure = charts.chart(result)
        svg = to_svg(figure.scene, figure.title, figure.subtitle, language, {})
    return OddsResponse(_html(report.parts(result), language), odds_data(result, language), svg)
