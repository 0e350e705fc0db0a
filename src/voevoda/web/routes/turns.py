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
from voevoda.app.deadline import Terms
from voevoda.app.games import file_content
from voevoda.core.faults import Fault
from voevoda.web import jobs
from voevoda.web.routes.access import As, Format, Gm, Turn
from voevoda.web.routes.bodies import (
    Body,
    Data,
    Done,
    Page,
    Short,
    Stepped,
    Words,
    done,
    download,
    file_name,
    page,
)

router = APIRouter(prefix="/games/{game}", tags=["refereeing"])

BotName = Literal["random", "default", "strong"]


class Resolving(Stepped):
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


class Narration(Stepped):
    text: Words
    was: Words | None = Field(default=None, description="The stored text that it replaces.")


class Undoing(Stepped):
    why: Short = ""


class Editing(Stepped):
    values: dict[str, Data] = Field(min_length=1)
    why: Short


class Drafting(Body):
    seat: Short
    bot: BotName = "default"


@dataclass(frozen=True)
class Draft:
    text: str


@router.post("/turn")
async def resolve(visit: Gm, game: str, asked: Resolving) -> Done:
    """Resolve the coming turn, or go on with one that waits."""

    def with_orders(made: BotOrders | None) -> list[Fault]:
        with visit.changing(game, asked.step) as opened:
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
        path = await to_thread.run_sync(visit.path, game)
        made = await visit.host.workers.bots.run(
            visit.visitor, jobs.missing_orders, path, asked.bot
        )
    return done(await to_thread.run_sync(with_orders, made), visit.language)


@router.post("/publish")
def publish(visit: Gm, game: str, narration: Narration) -> Done:
    with visit.changing(game, narration.step) as opened:
        return done(turns.publish(opened, narration.text, narration.was), visit.language)


@router.post("/narration", status_code=204)
def narrate(visit: Gm, game: str, narration: Narration) -> None:
    """The GM's own text, for the draft or else for the last turn."""
    with visit.changing(game, narration.step) as opened:
        turns.narrate(opened, narration.text, narration.was)


@router.post("/undo")
def undo(visit: Gm, game: str, asked: Undoing) -> Done:
    with visit.changing(game, asked.step) as opened:
        return done(turns.undo(opened, asked.why).warnings, visit.language)


@router.get("/state")
def state(visit: Gm, game: str) -> Any:
    """Every value that an edit can change."""
    with visit.reading(game) as opened:
        return entries.editable(opened)


@router.post("/edit")
def edit(visit: Gm, game: str, asked: Editing) -> Done:
    with visit.changing(game, asked.step) as opened:
        edited = entries.edit(opened, asked.values, asked.why, visit.language)
    return done(edited.warnings, visit.language)


@router.post("/close", status_code=204)
def close(visit: Gm, game: str, asked: Stepped) -> None:
    with visit.changing(game, asked.step) as opened:
        turns.close(opened)


@router.put("/deadline", status_code=204)
def set_deadline(visit: Gm, game: str, terms: Terms) -> None:
    with visit.changing(game) as opened:
        deadline_actions.set_deadline(opened, terms)


@router.delete("/deadline", status_code=204)
def drop_deadline(visit: Gm, game: str) -> None:
    with visit.changing(game) as opened:
        deadline_actions.set_deadline(opened, None)


@router.post("/draft")
async def bot_draft(visit: Gm, game: str, asked: Drafting) -> Draft:
    """A bot's orders for a seat, in words. Nothing is handed in."""
    path = await to_thread.run_sync(visit.path, game)
    arguments = (path, asked.seat, asked.bot, visit.language)
    return Draft(await visit.host.workers.bots.run(visit.visitor, jobs.bot_words, *arguments))


@router.get("/odds")
async def battle_odds(visit: Gm, game: str, viewer: As = None) -> jobs.Figures:
    arguments = (await to_thread.run_sync(visit.path, game), visit.viewer(viewer), visit.language)
    return await visit.long_job(jobs.game_odds, *arguments)


@router.get("/cards")
def battle_cards(visit: Gm, game: str, viewer: As = None) -> list[Page]:
    with visit.reading(game) as opened:
        return list(map(page, reports.report(opened, visit.viewer(viewer)).cards(visit.language)))


@router.get("/file", response_class=Response)
def game_file(visit: Gm, game: str) -> Response:
    """The game file, with all its secrets."""
    return download(file_content(visit.table.shelf.path(game)), game, "application/vnd.sqlite3")


@router.get("/packet", response_class=Response)
def packet_file(visit: Gm, game: str, markup: Format, turn: Turn = None) -> Response:
    """The public post and map, and each side's private ones, in a zip."""
    with visit.reading(game) as opened:
        files = reports.packet(opened, markup, visit.language, turn).files
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return download(
        content.getvalue(), file_name(game, "gm", ".zip", visit.language), "application/zip"
    )
