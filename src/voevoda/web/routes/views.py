"""Looking at a game: for every link, each through its own viewer."""

from collections.abc import AsyncIterator
from typing import Any, Literal

import anyio
from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from voevoda.app import live_map, reports, rulebooks
from voevoda.app.board import Board, board_of, page_contents
from voevoda.app.replay import Replay, replay
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.render.maps.page import MapData
from voevoda.render.maps.png import to_png
from voevoda.web import jobs
from voevoda.web.routes.access import AnyLink, Caller, FormatQuery, TurnQuery, ViewerQuery
from voevoda.web.routes.bodies import (
    HtmlResponse,
    LongText,
    PostResponse,
    RequestBody,
    download,
    file_name,
    html_response,
)
from voevoda.web.server.change_watcher import POLL_SECONDS
from voevoda.web.server.limits import STREAMS_PER_LINK, STREAMS_PER_SPECTATOR_LINK
from voevoda.web.server.refusals import HttpRefusal

router = APIRouter(prefix="/games/{game}", tags=["watching"])

_QUIET_POLLS = 40  # then a comment, or a proxy would close the stream
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class DiceCheckRequest(RequestBody):
    hashes: list[LongText] = Field(
        default=[], max_length=2000, description="Hashes, or the lines of posts that hold them."
    )


@router.get("/board")
def board(caller: AnyLink, game: str, viewer: ViewerQuery = None, turn: TurnQuery = None) -> Board:
    with caller.reading(game) as opened:
        if caller.is_gm:
            opened.check()
        return board_of(opened, caller.link.role, caller.viewer(viewer), caller.language, turn)


@router.get("/scene")
def scene(
    caller: AnyLink, game: str, viewer: ViewerQuery = None, turn: TurnQuery = None
) -> MapData:
    """The map as layers of shapes, with what can be tapped on it."""
    with caller.reading(game) as opened:
        return live_map.live_map(opened, caller.viewer(viewer), caller.language, turn)


@router.get("/replay")
def turn_replay(
    caller: AnyLink, game: str, viewer: ViewerQuery = None, turn: TurnQuery = None
) -> Replay:
    with caller.reading(game) as opened:
        return replay(opened, caller.viewer(viewer), caller.language, turn)


@router.get("/card")
def piece_card(
    caller: AnyLink, game: str, piece: str, viewer: ViewerQuery = None, turn: TurnQuery = None
) -> live_map.PieceCard:
    with caller.reading(game) as opened:
        return live_map.piece_card(opened, caller.viewer(viewer), piece, caller.language, turn)


@router.get("/picture", response_class=Response)
def picture(caller: AnyLink, game: str, key: str) -> Response:
    with caller.reading(game) as opened:
        content, media = live_map.picture(opened, key)
    return Response(content, media_type=media)


@router.get("/map", response_class=Response)
def map_file(
    caller: AnyLink,
    game: str,
    viewer: ViewerQuery = None,
    turn: TurnQuery = None,
    kind: Literal["png", "svg"] = "png",
) -> Response:
    who = caller.viewer(viewer, "file")
    svg = (made := _report(caller, game, who, turn)).svg(caller.language)
    content, media = (to_png(svg), "image/png") if kind == "png" else (svg, "image/svg+xml")
    return download(content, file_name(game, who, f"-{made.turn}.{kind}", caller.language), media)


@router.get("/post")
def forum_post(
    caller: AnyLink,
    game: str,
    markup: FormatQuery,
    viewer: ViewerQuery = None,
    turn: TurnQuery = None,
) -> PostResponse:
    """The post for a forum or a chat, in the parts that it must be pasted in."""
    with caller.reading(game) as opened:
        made = reports.report(opened, caller.viewer(viewer, "post"), turn).posting(caller.language)
    return PostResponse(made.messages(markup), made.companion(markup))


@router.get("/export")
def export_file(caller: AnyLink, game: str, viewer: ViewerQuery = None) -> dict[str, Any]:
    """What `voevoda show --format json` prints, for `voevoda verify`."""
    with caller.reading(game) as opened:
        return reports.report(opened, caller.viewer(viewer, "file"), whole=True).data()


@router.get("/spreadsheet", response_class=Response)
def spreadsheet_file(
    caller: AnyLink,
    game: str,
    viewer: ViewerQuery = None,
    turn: TurnQuery = None,
    kind: Literal["csv", "xlsx"] = "xlsx",
    losses: bool = False,
) -> Response:
    who, language = caller.viewer(viewer, "file"), caller.language
    with caller.reading(game) as opened:
        content = reports.spreadsheet(opened, who, kind, language, turn=turn, losses=losses)
    name = file_name(game, who, f".{kind}", language)
    return download(content, name, _XLSX if kind == "xlsx" else "text/csv")


@router.get("/chronicle", response_class=Response)
async def chronicle_file(caller: AnyLink, game: str, viewer: ViewerQuery = None) -> Response:
    html = await _in_worker(caller, game, jobs.chronicle_page, who := caller.viewer(viewer, "file"))
    return download(html, file_name(game, who, ".html", caller.language), "text/html")


@router.get("/rules")
def rules(caller: AnyLink, game: str, viewer: ViewerQuery = None) -> HtmlResponse:
    """The rules as this game plays them."""
    with caller.reading(game) as opened:
        rulebook = rulebooks.of_game(opened, caller.viewer(viewer))
    return html_response(rulebook.blocks(caller.language))


@router.post("/check")
async def check_dice(
    caller: AnyLink, game: str, posted: DiceCheckRequest, viewer: ViewerQuery = None
) -> jobs.DiceCheckResponse:
    """Check the dice that the viewer has seen, and hashes that he kept from earlier posts."""
    checked: jobs.DiceCheckResponse = await _in_worker(
        caller, game, jobs.check_dice, caller.viewer(viewer), posted.hashes
    )
    return checked


@router.get("/luck")
async def luck(caller: AnyLink, game: str, viewer: ViewerQuery = None) -> jobs.OddsResponse:
    response: jobs.OddsResponse = await _in_worker(caller, game, jobs.luck, caller.viewer(viewer))
    return response


@router.get("/events", response_class=StreamingResponse)
async def events(caller: AnyLink, game: str, request: Request) -> StreamingResponse:
    """Server-sent events: `change`, at once and whenever the link's own board changes."""
    await to_thread.run_sync(caller.path, game)
    is_spectator = caller.link.role == "spectator"
    most = STREAMS_PER_SPECTATOR_LINK if is_spectator else STREAMS_PER_LINK
    if caller.server.streams[caller.link.hash] >= most:
        raise HttpRefusal(429, Msg("web-fault-streams"))
    stream = _changes(caller, game, (request.scope.get("server") or ("",))[0])
    headers = {"x-accel-buffering": "no"}
    return StreamingResponse(stream, media_type="text/event-stream", headers=headers)


async def _changes(caller: Caller, game: str, address: str) -> AsyncIterator[str]:
    server, link = caller.server, caller.link
    key: object = ()
    shown, quiet = None, 0
    server.streams[link.hash] += 1
    try:
        while not server.stopping and server.listeners.is_open_at(address):
            marks = await server.changes.of(game)
            # The marks may be older than a link that has just been issued.
            if link.hash not in marks.links and not await _is_live(caller):
                break
            if (fresh := marks.by_viewer.get(link.viewer)) != key:
                key = fresh
                seen = await to_thread.run_sync(_seen, caller, game, limiter=server.page_builders)
                # If not, only another's secret changed, and an event would reveal that.
                if seen != shown:
                    shown, quiet = seen, 0
                    yield "event: change\ndata:\n\n"
            if (quiet := quiet + 1) % _QUIET_POLLS == 0:
                yield ":\n\n"
            await anyio.sleep(POLL_SECONDS)
    except Refusal:
        return  # the page asks again, and is told why
    finally:
        server.streams[link.hash] -= 1


async def _is_live(caller: Caller) -> bool:
    return await to_thread.run_sync(caller.games.links.find, caller.link.hash) is not None


def _seen(caller: Caller, game: str) -> object:
    with caller.reading(game) as opened:
        return page_contents(opened, caller.link.role, caller.link.viewer, caller.language)


def _report(caller: Caller, game: str, viewer: str, turn: int | None) -> reports.Report:
    with caller.reading(game) as opened:
        return reports.report(opened, viewer, turn)


async def _in_worker(caller: Caller, game: str, job: Any, *arguments: Any) -> Any:
    path = await to_thread.run_sync(caller.path, game)
    return await caller.server.workers.players.run(
        caller.visitor, job, path, *arguments, caller.language
    )
