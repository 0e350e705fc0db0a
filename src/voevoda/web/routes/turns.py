"""What the GM does to a game."""

import io
import zipfile
from dataclasses import dataclass
from typing import Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic import Field

from voevoda.app import deadline_actions, entries, reports, turns
from voevoda.app.bots import BotOrders
from voevoda.app.deadline_terms import DeadlineTerms
from voevoda.app.edit_forms import EditForm, game_edit_form
from voevoda.app.games import file_content
from voevoda.core.faults import Fault
from voevoda.web import jobs
from voevoda.web.routes.access import FormatQuery, Gm, TurnQuery, ViewerQuery
from voevoda.web.routes.bodies import (
    HtmlResponse,
    LongText,
    RequestBody,
    ShortText,
    StepRequest,
    WarningsResponse,
    YamlData,
    download,
    file_name,
    html_response,
    warnings_response,
)

router = APIRouter(prefix="/games/{game}", tags=["refereeing"])

BotName = Literal["random", "default", "strong"]


class ResolveRequest(StepRequest):
    draft: bool = Field(default=True, description="For the GM's eyes, until it is published.")
    ask: bool | None = Field(
        default=None, description="The dice are rolled elsewhere. Left out: as the game is set."
    )
    no_orders: bool = Field(default=False, description="Resolve although no order at all is in.")
    keep_dice: bool | None = Field(
        default=None,
        description="Replay an undone turn on its known dice, which are then unproven.",
    )
    bot: BotName | None = Field(default=None, description="It gives the missing orders.")


class NarrationRequest(StepRequest):
    text: LongText
    was: LongText | None = Field(default=None, description="The stored text that it replaces.")


class UndoRequest(StepRequest):
    why: ShortText = ""


class EditRequest(StepRequest):
    values: dict[str, YamlData] = Field(min_length=1)
    why: ShortText


class BotDraftRequest(RequestBody):
    seat: ShortText
    bot: BotName = "default"


@dataclass(frozen=True)
class BotDraftResponse:
    text: str


@router.post("/turn")
async def resolve(caller: Gm, game: str, asked: ResolveRequest) -> WarningsResponse:
    """Resolve the coming turn, or go on with one that waits."""

    def with_orders(made: BotOrders | None) -> list[Fault]:
        with caller.changing(game, asked.step) as opened:
            return turns.resolve(
                opened,
                bots=made,
                draft=asked.draft,
                ask=asked.ask,
                keep_dice=asked.keep_dice,
                without_orders=asked.no_orders,
            ).warnings

    made = None
    if asked.bot is not None:
        path = await to_thread.run_sync(caller.path, game)
        made = await caller.server.workers.bots.run(
            caller.visitor, jobs.missing_orders, path, asked.bot
        )
    return warnings_response(await to_thread.run_sync(with_orders, made), caller.language)


@router.post("/publish")
def publish(caller: Gm, game: str, narration: NarrationRequest) -> WarningsResponse:
    with caller.changing(game, narration.step) as opened:
        return warnings_response(
            turns.publish(opened, narration.text, narration.was), caller.language
        )


@router.post("/narration", status_code=204)
def narrate(caller: Gm, game: str, narration: NarrationRequest) -> None:
    """The GM's own text, for the draft or else for the last turn."""
    with caller.changing(game, narration.step) as opened:
        turns.narrate(opened, narration.text, narration.was)


@router.post("/undo")
def undo(caller: Gm, game: str, asked: UndoRequest) -> WarningsResponse:
    with caller.changing(game, asked.step) as opened:
        return warnings_response(turns.undo(opened, asked.why).warnings, caller.language)


@router.get("/state")
def state(caller: Gm, game: str) -> Any:
    """Every value that an edit can change."""
    with caller.reading(game) as opened:
        return entries.editable(opened)


@router.get("/edit")
def edit_form(caller: Gm, game: str) -> EditForm:
    with caller.reading(game) as opened:
        return game_edit_form(opened, caller.language)


@router.post("/edit")
def edit(caller: Gm, game: str, asked: EditRequest) -> WarningsResponse:
    with caller.changing(game, asked.step) as opened:
        edited = entries.edit(opened, asked.values, asked.why, caller.language)
    return warnings_response(edited.warnings, caller.language)


@router.post("/close", status_code=204)
def close(caller: Gm, game: str, asked: StepRequest) -> None:
    with caller.changing(game, asked.step) as opened:
        turns.close(opened)


@router.put("/deadline", status_code=204)
def set_deadline(caller: Gm, game: str, terms: DeadlineTerms) -> None:
    with caller.changing(game) as opened:
        deadline_actions.set_deadline(opened, terms)


@router.delete("/deadline", status_code=204)
def drop_deadline(caller: Gm, game: str) -> None:
    with caller.changing(game) as opened:
        deadline_actions.set_deadline(opened, None)


@router.post("/draft")
async def bot_draft(caller: Gm, game: str, asked: BotDraftRequest) -> BotDraftResponse:
    """A bot's orders for a seat, in words. Nothing is submitted."""
    path = await to_thread.run_sync(caller.path, game)
    arguments = (path, asked.seat, asked.bot, caller.language)
    return BotDraftResponse(
        await caller.server.workers.bots.run(caller.visitor, jobs.bot_words, *arguments)
    )


@router.get("/odds")
async def battle_odds(caller: Gm, game: str, viewer: ViewerQuery = None) -> jobs.OddsResponse:
    arguments = (
        await to_thread.run_sync(caller.path, game),
        caller.viewer(viewer),
        caller.language,
    )
    return await caller.long_job(jobs.game_odds, *arguments)


@router.get("/cards")
def battle_cards(caller: Gm, game: str, viewer: ViewerQuery = None) -> list[HtmlResponse]:
    with caller.reading(game) as opened:
        return list(
            map(html_response, reports.report(opened, caller.viewer(viewer)).cards(caller.language))
        )


@router.get("/file", response_class=Response)
def game_file(caller: Gm, game: str) -> Response:
    """The game file, with all its secrets."""
    return download(
        file_content(caller.games.folder.existing_path(game)), game, "application/vnd.sqlite3"
    )


@router.get("/packet", response_class=Response)
def packet_file(caller: Gm, game: str, markup: FormatQuery, turn: TurnQuery = None) -> Response:
    """The public post and map, and each side's private ones, in a zip."""
    with caller.reading(game) as opened:
        files = reports.packet(opened, markup, caller.language, turn).files
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return download(
        content.getvalue(), file_name(game, "gm", ".zip", caller.language), "application/zip"
    )
