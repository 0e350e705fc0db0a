"""Looking at a game: for every link, each through its own viewer."""

from collections.abc import AsyncIterator
from typing import Any, Literal

import anyio
from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from voevoda.app import reports
from voevoda.app.board import Board, board_of, seen_by
from voevoda.app.picture import Picture, picture_of
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.render.maps.png import to_png
from voevoda.render.posts.dialects import render
from voevoda.web import jobs
from voevoda.web.routes.access import AnyLink, As, Format, Turn, Visit
from voevoda.web.routes.bodies import Body, Page, Post, Words, download, file_name, page
from voevoda.web.server.change_watcher import BEAT_SECONDS
from voevoda.web.server.limits import STREAMS_PER_LINK, STREAMS_PER_SPECTATOR_LINK
from voevoda.web.server.refusals import Denied

router = APIRouter(prefix="/games/{game}", tags=["watching"])

_QUIET_BEATS = 40  # then a comment, or a proxy would close the stream
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Posted(Body):
    hashes: list[Words] = Field(
        default=[], max_length=2000, description="Hashes, or the lines of posts that hold them."
    )


@router.get("/board")
def board(visit: AnyLink, game: str, viewer: As = None, turn: Turn = None) -> Board:
    with visit.reading(game) as opened:
        if visit.is_gm:
            opened.check()
        return board_of(opened, visit.link.role, visit.viewer(viewer), visit.language, turn)


@router.get("/scene")
def scene(visit: AnyLink, game: str, viewer: As = None, turn: Turn = None) -> Picture:
    """The map, with what can be clicked on it."""
    with visit.reading(game) as opened:
        return picture_of(opened, visit.viewer(viewer), visit.language, turn)


@router.get("/map", response_class=Response)
def map_file(
    visit: AnyLink,
    game: str,
    viewer: As = None,
    turn: Turn = None,
    kind: Literal["png", "svg"] = "png",
) -> Response:
    who = visit.viewer(viewer, "file")
    svg = (made := _report(visit, game, who, turn)).svg(visit.language)
    content, media = (to_png(svg), "image/png") if kind == "png" else (svg, "image/svg+xml")
    return download(content, file_name(game, who, f"-{made.turn}.{kind}", visit.language), media)


@router.get("/post")
def forum_post(
    visit: AnyLink,
    game: str,
    markup: Format,
    viewer: As = None,
    turn: Turn = None,
) -> Post:
    """The post for a forum or a chat, in the parts that it must be pasted in."""
    blocks = _report(visit, game, visit.viewer(viewer, "post"), turn).blocks(visit.language)
    return Post(render(blocks, markup, visit.language))


@router.get("/export")
def export_file(visit: AnyLink, game: str, viewer: As = None) -> dict[str, Any]:
    """What `voevoda show --format json` prints, for `voevoda verify`."""
    with visit.reading(game) as opened:
        return reports.report(opened, visit.viewer(viewer, "file"), whole=True).data()


@router.get("/spreadsheet", response_class=Response)
def spreadsheet_file(
    visit: AnyLink,
    game: str,
    viewer: As = None,
    turn: Turn = None,
    kind: Literal["csv", "xlsx"] = "xlsx",
    losses: bool = False,
) -> Response:
    who, language = visit.viewer(viewer, "file"), visit.language
    with visit.reading(game) as opened:
        content = reports.spreadsheet(opened, who, kind, language, turn=turn, losses=losses)
    name = file_name(game, who, f".{kind}", language)
    return download(content, name, _XLSX if kind == "xlsx" else "text/csv")


@router.get("/chronicle", response_class=Response)
async def chronicle_file(visit: AnyLink, game: str, viewer: As = None) -> Response:
    html = await _in_worker(visit, game, jobs.chronicle_page, who := visit.viewer(viewer, "file"))
    return download(html, file_name(game, who, ".html", visit.language), "text/html")


@router.get("/rules")
def rules(visit: AnyLink, game: str) -> Page:
    """The rules as this game plays them."""
    return page(_report(visit, game, "public", None).rules(visit.language))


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
    key: object = ()
    shown, quiet = None, 0
    host.streams[link.hash] += 1
    try:
        while not host.stopping and host.listeners.is_open_at(door):
            pulse = await host.pulses.of(game)
            # The pulse may be older than a link that has just been issued.
            if link.hash not in pulse.links and not await _is_live(visit):
                break
            if (fresh := pulse.keys.get(link.viewer)) != key:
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
        return seen_by(opened, visit.link.role, visit.link.viewer, visit.language)


def _report(visit: Visit, game: str, viewer: str, turn: int | None) -> reports.Report:
    with visit.reading(game) as opened:
        return reports.report(opened, viewer, turn)


async def _in_worker(visit: Visit, game: str, job: Any, *arguments: Any) -> Any:
    path = await to_thread.run_sync(visit.path, game)
    return await visit.host.workers.players.run(
        visit.visitor, job, path, *arguments, visit.language
    )
