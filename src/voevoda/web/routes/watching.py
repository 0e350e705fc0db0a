"""Looking at a game: for every link, each through its own viewer."""

from collections.abc import AsyncIterator
from pathlib import PurePath
from typing import Any, Literal

import anyio
from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.maps.game_map import map_of
from voevoda.maps.png import to_png
from voevoda.publishing.spreadsheets import spreadsheet
from voevoda.referee.account import Account, account_of
from voevoda.reports.export import export
from voevoda.reports.formats import render
from voevoda.reports.post import post
from voevoda.reports.rulebook import rules_page
from voevoda.web import jobs
from voevoda.web.routes.access import AnyLink, As, Format, Turn, Visit
from voevoda.web.routes.board import Board, Picture, board_of, picture_of
from voevoda.web.routes.bodies import Body, Page, Post, Short, download, page
from voevoda.web.server.limits import STREAMS_PER_LINK, STREAMS_PER_SPECTATOR_LINK
from voevoda.web.server.pulses import BEAT_SECONDS
from voevoda.web.server.refusals import Denied

router = APIRouter(prefix="/games/{game}", tags=["watching"])

_QUIET_BEATS = 40  # then a comment, or a proxy would close the stream
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Posted(Body):
    hashes: list[Short] = Field(default=[], max_length=100)


@router.get("/board")
def board(visit: AnyLink, game: str, viewer: As = None, turn: Turn = None) -> Board:
    with visit.reading(game) as opened:
        return board_of(visit, game, opened, visit.viewer(viewer), turn)


@router.get("/scene")
def scene(visit: AnyLink, game: str, viewer: As = None, turn: Turn = None) -> Picture:
    """The map, with what can be clicked on it."""
    account = _account(visit, game, viewer, turn)
    shapes = account.system.scene(account.view, account.turns[-1].played.events)
    return picture_of(shapes, map_of(account, visit.language))


@router.get("/map", response_class=Response)
def map_file(
    visit: AnyLink,
    game: str,
    viewer: As = None,
    turn: Turn = None,
    kind: Literal["png", "svg"] = "png",
) -> Response:
    account = _account(visit, game, viewer, turn)
    svg = map_of(account, visit.language)
    content, media = (to_png(svg), "image/png") if kind == "png" else (svg, "image/svg+xml")
    return download(content, f"{PurePath(game).stem}-{account.turn}.{kind}", media)


@router.get("/post")
def forum_post(
    visit: AnyLink,
    game: str,
    markup: Format,
    viewer: As = "public",
    turn: Turn = None,
) -> Post:
    """The post for a forum or a chat, in the parts that it must be pasted in."""
    blocks = post(_account(visit, game, viewer, turn), visit.language)
    return Post(render(blocks, markup, visit.language))


@router.get("/export")
def export_file(visit: AnyLink, game: str, viewer: As = "public") -> dict[str, Any]:
    """What `voevoda show --format json` prints, for `voevoda verify`."""
    with visit.reading(game) as opened:
        account = account_of(opened, visit.viewer(viewer), whole=True)
    return export(account)


@router.get("/spreadsheet", response_class=Response)
def spreadsheet_file(
    visit: AnyLink,
    game: str,
    viewer: As = None,
    turn: Turn = None,
    kind: Literal["csv", "xlsx"] = "xlsx",
    losses: bool = False,
) -> Response:
    with visit.reading(game) as opened:
        who = visit.viewer(viewer)
        content = spreadsheet(opened, who, kind, visit.language, turn=turn, losses=losses)
    return download(
        content, f"{PurePath(game).stem}.{kind}", _XLSX if kind == "xlsx" else "text/csv"
    )


@router.get("/chronicle", response_class=Response)
async def chronicle_file(visit: AnyLink, game: str, viewer: As = "public") -> Response:
    html = await _in_worker(visit, game, jobs.chronicle_page, visit.viewer(viewer))
    return download(html, f"{PurePath(game).stem}.html", "text/html")


@router.get("/rules")
def rules(visit: AnyLink, game: str) -> Page:
    """The rules as this game plays them."""
    return page(rules_page(_account(visit, game, None, None).system, visit.language))


@router.post("/check")
async def check_dice(visit: AnyLink, game: str, posted: Posted, viewer: As = None) -> jobs.Checked:
    """Check the dice that the viewer has seen, and hashes that he kept from earlier posts."""
    checked: jobs.Checked = await _in_worker(
        visit, game, jobs.check_dice, visit.viewer(viewer), posted.hashes
    )
    return checked


@router.get("/luck")
async def luck(visit: AnyLink, game: str, viewer: As = None) -> jobs.Figures:
    figures: jobs.Figures = await _in_worker(visit, game, jobs.luck, visit.viewer(viewer))
    return figures


@router.get("/events", response_class=StreamingResponse)
async def events(visit: AnyLink, game: str, request: Request) -> StreamingResponse:
    """Server-sent events: `change`, at once and whenever the link's own board changes."""
    await to_thread.run_sync(visit.path, game)
    is_crowd = visit.link.role == "spectator"
    most = STREAMS_PER_SPECTATOR_LINK if is_crowd else STREAMS_PER_LINK
    if visit.host.streams[visit.link.hash] >= most:
        raise Denied(429, Msg("web-fault-streams"))
    stream = _changes(visit, game, (request.scope.get("server") or ("",))[0])
    headers = {"x-accel-buffering": "no"}
    return StreamingResponse(stream, media_type="text/event-stream", headers=headers)


async def _changes(visit: Visit, game: str, door: str) -> AsyncIterator[str]:
    host, link = visit.host, visit.link
    key: object = None
    shown, quiet = None, 0
    host.streams[link.hash] += 1
    try:
        while not host.stopping and host.listeners.is_open_at(door):
            pulse = await host.pulses.of(game)
            # The pulse may be older than a link that has just been issued.
            if link.hash not in pulse.links and not await _is_live(visit):
                break
            if (fresh := (pulse.keys.get(link.viewer), pulse.deadline)) != key:
                key = fresh
                seen = await to_thread.run_sync(_seen, visit, game, limiter=host.looking)
                if seen != shown:  # else another's secret moved the key, and even that is not told
                    shown, quiet = seen, 0
                    yield "event: change\ndata:\n\n"
            if (quiet := quiet + 1) % _QUIET_BEATS == 0:
                yield ":\n\n"
            await anyio.sleep(BEAT_SECONDS)
    except Refusal:
        return  # the page asks again, and is told why
    finally:
        host.streams[link.hash] -= 1


async def _is_live(visit: Visit) -> bool:
    return await to_thread.run_sync(visit.table.links.find, visit.link.hash) is not None


def _seen(visit: Visit, game: str) -> object:
    with visit.reading(game) as opened:
        viewer = visit.link.viewer
        return board_of(visit, game, opened, viewer, None), account_of(opened, viewer).view


def _account(visit: Visit, game: str, viewer: str | None, turn: int | None) -> Account:
    with visit.reading(game) as opened:
        return account_of(opened, visit.viewer(viewer), turn)


async def _in_worker(visit: Visit, game: str, job: Any, *arguments: Any) -> Any:
    path = await to_thread.run_sync(visit.path, game)
    return await visit.host.workers.players.run(
        visit.visitor, job, path, *arguments, visit.language
    )
