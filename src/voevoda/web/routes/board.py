"""One viewer's page of a game, as data."""

from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.messages import Msg
from voevoda.core.scene import Circle, Frame, Polygon, Scene
from voevoda.core.system import AnySystem, Names
from voevoda.core.viewers import Viewer
from voevoda.maps.svg import scene_corner
from voevoda.referee.account import Account, account_of
from voevoda.referee.asking import dice_question
from voevoda.referee.forms import holding_order
from voevoda.referee.game import Game
from voevoda.referee.orders import OrderStatus
from voevoda.referee.records import Desk
from voevoda.reports.document import Writer
from voevoda.reports.post import post
from voevoda.web.routes.access import Visit
from voevoda.web.routes.bodies import page
from voevoda.web.table.deadlines import Deadline
from voevoda.web.table.table import orders_of, own_deadline, step_of


@dataclass(frozen=True)
class Who:
    id: str
    name: str
    side: str | None


@dataclass(frozen=True)
class Order:
    side: str
    actor: str
    name: str
    holder: str
    holder_name: str
    status: str  # missing, given, holding or standing
    told: str
    stage: str


@dataclass(frozen=True)
class Due:
    """Seconds since 1970, UTC: the stated time, and the end of the grace."""

    at: float
    closes: float


@dataclass(frozen=True)
class Backstage:
    """What the GM alone is told. An assistant gets `step`, and `waiting` for live results."""

    step: int
    waiting: bool
    dice_wanted: str | None = None  # it may name a hidden unit, and tells its figures
    drafting: bool = False
    stale_draft: bool = False
    narration: str = ""
    deadline: Deadline | None = None
    viewers: tuple[Who, ...] = ()


@dataclass(frozen=True)
class Board:
    title: str
    rules: str
    rules_title: str
    viewer: Who
    turn: int  # the one shown
    last_turn: int  # the last one published
    is_draft: bool
    is_now: bool
    closed: bool
    verdict: str | None
    html: str
    orders: list[Order]
    locked: str | None  # why orders are not taken just now
    word: str | None
    due: Due | None
    can_hold: bool  # doing nothing is an order in this system
    can_amend: bool
    backstage: Backstage | None


def board_of(visit: Visit, name: str, game: Game, viewer: str, turn: int | None) -> Board:
    account, desk, write = account_of(game, viewer, turn), game.desk, Writer(visit.language)
    deadline, is_now = visit.table.deadlines.coming(name, game), turn is None
    told = replace(account, coming=account.coming and replace(account.coming, orders=()))
    locked = visit.table.closed_to(name, game, viewer) if visit.link.role == "player" else None
    if visit.is_gm and desk.wait is not None:
        locked = Msg("fault-orders-locked")
    position, statuses = game.position, orders_of(game, viewer) if is_now else []
    names = position.names
    if not visit.is_gm:  # a side's link may command what a seat holds, but speaks only as itself
        statuses = [replace(status, holder=viewer) for status in statuses]
    return Board(
        write(account.caption),
        account.system.name,
        write(Msg(f"{account.system.name}-title")),
        _who(account.viewer, names, write),
        account.turn,
        desk.turn,
        account.is_draft,
        is_now,
        account.closed,
        write(account.verdict) if account.outcome else None,
        page(post(told, visit.language)[1:]).html,
        [_order(position.system, status, names, write) for status in statuses],
        write(locked) if locked else None,
        desk.words.get(viewer),
        _due(game, deadline),
        _can_hold(account, statuses),
        is_now and _can_amend(account, desk),
        _backstage(visit, game, deadline, write),
    )


def _who(viewer: Viewer, names: Names, write: Writer) -> Who:
    name = names[viewer.id] if viewer.side else Msg(f"web-viewer-{viewer.id}")
    return Who(viewer.id, write(name), viewer.side)


def _order(system: AnySystem, status: OrderStatus, names: Names, write: Writer) -> Order:
    return Order(
        status.side,
        status.actor,
        write(names.get(status.actor, status.actor)),
        status.holder,
        write(names[status.holder]),
        status.status,
        "" if status.order is None else write(system.describe(status.order, names)),
        write(status.stage or ""),
    )


def _due(game: Game, deadline: Deadline | None) -> Due | None:
    if deadline is not None:
        return Due(deadline.at, deadline.closes)
    own = None if game.desk.closed or game.position.outcome else own_deadline(game)
    return Due(own.timestamp(), own.timestamp()) if own else None


def _can_hold(account: Account, statuses: list[OrderStatus]) -> bool:
    first = next((status for status in statuses if status.status == "missing"), None)
    if first is None or account.is_draft:
        return False
    return holding_order(account, first.side, first.actor) is not None


def _can_amend(account: Account, desk: Desk) -> bool:
    if desk.turn == 0 or desk.closed or desk.is_resolving:
        return False
    return any(account.system.amendment_blanks(account.view, account.viewer, ""))


def _backstage(
    visit: Visit, game: Game, deadline: Deadline | None, write: Writer
) -> Backstage | None:
    if visit.link.role not in ("gm", "assistant"):
        return None
    desk, position, question = game.desk, game.position, dice_question(game)
    if not visit.is_gm:
        return Backstage(step_of(game), desk.wait is not None and question is None)
    viewers, names = map(position.viewer, (*position.sides, *position.seats)), position.names
    return Backstage(
        step_of(game),
        waiting=desk.wait is not None,
        dice_wanted=write(question) if question else None,
        drafting=desk.drafting,
        stale_draft=desk.drafting and desk.draft is None,
        narration=desk.draft_narration if desk.drafting else desk.narration,
        deadline=deadline,
        viewers=tuple(_who(viewer, names, write) for viewer in viewers),
    )


@dataclass(frozen=True)
class Spot:
    """Something to click: a polygon, or a circle around its one point."""

    pick: Any
    points: tuple[tuple[float, float], ...]
    radius: float | None = None


@dataclass(frozen=True)
class Picture:
    svg: str
    corner: tuple[float, float]  # of the scene in the picture; spots and the frame count from it
    width: float
    height: float
    spots: list[Spot]
    frame: Frame | None


def picture_of(scene: Scene, svg: str) -> Picture:
    spots = [
        Spot(shape.pick, shape.points)
        if isinstance(shape, Polygon)
        else Spot(shape.pick, (shape.centre,), shape.radius)
        for shape in scene.shapes
        if isinstance(shape, Polygon | Circle) and shape.pick is not None
    ]
    return Picture(svg, scene_corner(scene), scene.width, scene.height, spots, scene.frame)
