"""One viewer's page of a game, as data."""

from dataclasses import dataclass, replace
from typing import Any

from voevoda.app import deadlines, dice, entries, turns
from voevoda.app.deadline_terms import Deadline
from voevoda.app.deadlines import ClosingTime
from voevoda.app.games import OpenGame
from voevoda.app.hosting.links import Role
from voevoda.app.news import NewsItem, news_of
from voevoda.app.postings import writer
from voevoda.core.messages import Msg
from voevoda.core.system import AnySystem, Names
from voevoda.core.viewers import Viewer
from voevoda.referee.forms import aims_of, holding_order
from voevoda.referee.orders import OrderStatus
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.referee.records import GameHead
from voevoda.referee.replays import is_replay
from voevoda.render.posts.cards import fight_cards
from voevoda.render.posts.dialects.html import fragment
from voevoda.render.posts.document import BlockWriter, without_ids
from voevoda.render.posts.post import post


@dataclass(frozen=True)
class ViewerInfo:
    id: str
    name: str
    side: str | None


@dataclass(frozen=True)
class OrderRow:
    side: str
    actor: str
    name: str
    holder: str
    holder_name: str
    status: str  # missing, given, holding, standing or optional
    told: str
    stage: str
    aims: list[Any]  # the ids, cells and points that its arrows lead to


@dataclass(frozen=True)
class EnteredDice:
    name: str
    what: str
    faces: tuple[int, ...]


@dataclass(frozen=True)
class GmPanel:
    """What only the GM sees. An assistant gets just `step`, and `waiting` for live results."""

    step: int
    waiting: bool
    dice_wanted: str | None = None  # it may name a hidden unit and reveal its figures
    drafting: bool = False
    stale_draft: bool = False
    narration: str = ""
    deadline: Deadline | None = None
    viewers: tuple[ViewerInfo, ...] = ()
    owing: tuple[str, ...] = ()  # the names of those who owe orders, whichever view is shown
    has_no_orders: bool = False
    forum_dice: bool = False
    entered_dice: tuple[EnteredDice, ...] = ()
    is_replay: bool = False  # the coming turn was published, and undone
    keeps_dice: bool = False
    earlier_narration: str = ""  # of an undone version of the turn
    undone_entries: str = ""  # HTML


@dataclass(frozen=True)
class Board:
    title: str
    rules: str
    rules_title: str
    viewer: ViewerInfo
    turn: int  # the one shown
    start_turn: int  # the number of the start: 0, unless the game moved in
    last_turn: int  # the last one published
    is_draft: bool
    is_now: bool
    closed: bool
    verdict: str | None
    html: str
    orders: list[OrderRow]
    optional_orders: list[OrderRow]  # of those who neither owe nor have one
    locked: str | None  # why orders are not taken just now
    word: str | None
    due: ClosingTime | None
    can_hold: bool  # doing nothing is an order in this system
    can_amend: bool
    backstage: GmPanel | None
    news: list[NewsItem]  # for a player
    fights: list[str]  # HTML: the cards of the live fights that the turn waits for


def board_of(opened: OpenGame, role: Role, viewer: str, language: str, turn: int | None) -> Board:
    game, write, is_now = opened.referee, writer(opened.referee, language), turn is None
    report, head = build_report(game, viewer, turn), game.head
    without_orders = replace(report, coming=report.coming and replace(report.coming, orders=()))
    locked = deadlines.closed_to(game, viewer) if role == "player" else None
    if role == "gm" and head.wait is not None:
        locked = Msg("web-locked-waiting")
    position, statuses = game.position, game.statuses(viewer, optional=True) if is_now else []
    names = position.names
    if role != "gm":  # a side's link may order a seat's actors, but only in its own name
        statuses = [replace(status, holder=viewer) for status in statuses]
    orders = [_order_row(position.system, status, names, write) for status in statuses]
    return Board(
        write(report.caption),
        report.system.name,
        write(Msg(f"{report.system.name}-title")),
        _viewer_info(report.viewer, names, write),
        report.turn,
        report.start_turn,
        head.turn,
        report.is_draft,
        is_now,
        report.closed,
        write(report.verdict) if report.outcome else None,
        fragment(without_ids(post(without_orders, write)[1:], report.names), top=2),
        [order for order in orders if order.status != "optional"],
        [order for order in orders if order.status == "optional"],
        write(locked) if locked else None,
        head.words.get(viewer),
        deadlines.due(game),
        _can_hold(report, statuses),
        is_now and _can_amend(report, head),
        _gm_panel(opened, role, write, language),
        news_of(game, report, write) if role == "player" and is_now else [],
        [fragment(card, top=3) for card in fight_cards(report, write)],
    )


def page_contents(game: OpenGame, role: Role, viewer: str, language: str) -> object:
    """All that is on the viewer's page, to tell whether it has changed."""
    return board_of(game, role, viewer, language, None), build_report(game.referee, viewer).view


def _viewer_info(viewer: Viewer, names: Names, write: BlockWriter) -> ViewerInfo:
    name = names[viewer.id] if viewer.side else Msg(f"web-viewer-{viewer.id}")
    return ViewerInfo(viewer.id, write(name), viewer.side)


def _order_row(
    system: AnySystem, status: OrderStatus, names: Names, write: BlockWriter
) -> OrderRow:
    return OrderRow(
        status.side,
        status.actor,
        write(names.get(status.actor, status.actor)),
        status.holder,
        write(names[status.holder]),
        status.status,
        "" if status.order is None else write(system.describe(status.order, names)),
        write(status.stage or ""),
        [] if status.order is None else aims_of(system, status.order),
    )


def _can_hold(report: PlayerReport, statuses: list[OrderStatus]) -> bool:
    first = next((status for status in statuses if status.status == "missing"), None)
    if first is None or report.is_draft:
        return False
    return holding_order(report, first.side, first.actor) is not None


def _can_amend(report: PlayerReport, head: GameHead) -> bool:
    if report.is_start or head.closed or head.is_resolving:
        return False
    return any(report.system.amendment_forms(report.view, report.viewer, ""))


def _gm_panel(opened: OpenGame, role: Role, write: BlockWriter, language: str) -> GmPanel | None:
    if role not in ("gm", "assistant"):
        return None
    game, question = opened.referee, dice.question(opened)
    head, position = game.head, game.position
    if role != "gm":
        return GmPanel(opened.step, head.wait is not None and question is None)
    viewers, names = map(position.viewer, (*position.sides, *position.seats)), position.names
    return GmPanel(
        opened.step,
        waiting=head.wait is not None,
        dice_wanted=write(question) if question else None,
        drafting=head.drafting,
        stale_draft=head.drafting and head.draft is None,
        narration=turns.narration(game),
        deadline=deadlines.coming(game),
        viewers=tuple(_viewer_info(viewer, names, write) for viewer in viewers),
        owing=tuple(write(names[seat]) for seat in game.owing()),
        has_no_orders=game.has_no_orders,
        forum_dice=dice.is_rolled_elsewhere(opened),
        entered_dice=tuple(
            EnteredDice(r.name, write(r.what), r.faces) for r in dice.entered(opened)
        ),
        is_replay=is_replay(game.log, head),
        keeps_dice=head.keeps_dice,
        earlier_narration=turns.offered_narration(opened),
        undone_entries=fragment(list(write.blocks(entries.undone(opened, language))), top=3),
    )
