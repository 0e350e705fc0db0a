"""What the GM does to a game."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic import Field

from voevoda.core.faults import Fault
from voevoda.core.schema import dump
from voevoda.publishing.packet import packet
from voevoda.referee.account import account_of
from voevoda.reports.cards import cards
from voevoda.storage.copies import copy_of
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
    moved_on,
    page,
)
from voevoda.web.table.deadlines import Deadline, Terms

router = APIRouter(prefix="/games/{game}", tags=["refereeing"])

BotName = Literal["random", "default", "strong"]


class Resolving(Stepped):
    draft: bool = Field(default=True, description="For the GM's eyes, until it is published.")
    ask: bool = Field(default=False, description="The dice are rolled elsewhere.")
    bot: BotName | None = Field(default=None, description="It gives the missing orders.")


class Narration(Stepped):
    text: Words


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

    def without_bots() -> list[Fault]:
        with visit.changing(game) as opened:
            asked.check(opened)
            return opened.turn(ask=asked.ask, draft=asked.draft)

    if asked.bot is None:
        return done(await to_thread.run_sync(without_bots), visit.language)
    path = await to_thread.run_sync(visit.path, game)
    arguments = (path, asked.step, asked.bot, asked.ask, asked.draft)
    warnings = await visit.host.workers.bots.run(visit.visitor, jobs.turn_with_bots, *arguments)
    if warnings is None:
        raise moved_on()
    return done(warnings, visit.language)


@router.post("/publish")
def publish(visit: Gm, game: str, narration: Narration) -> Done:
    with visit.changing(game) as opened:
        narration.check(opened)
        return done(opened.publish(narration.text), visit.language)


@router.post("/narration", status_code=204)
def narrate(visit: Gm, game: str, narration: Narration) -> None:
    """The GM's own text, for the draft or else for the last turn."""
    with visit.changing(game) as opened:
        narration.check(opened)
        opened.narrate(narration.text)


@router.post("/undo")
def undo(visit: Gm, game: str, asked: Undoing) -> Done:
    with visit.changing(game) as opened:
        asked.check(opened)
        return done(opened.undo(asked.why)[1], visit.language)


@router.get("/state")
def state(visit: Gm, game: str) -> Any:
    """Every value that an edit can change."""
    with visit.reading(game) as opened:
        position = opened.position
    return dump(position.system.state_type, position.state)


@router.post("/edit")
def edit(visit: Gm, game: str, asked: Editing) -> Done:
    with visit.changing(game) as opened:
        asked.check(opened)
        return done(opened.edit(asked.values, asked.why), visit.language)


@router.post("/close", status_code=204)
def close(visit: Gm, game: str, asked: Stepped) -> None:
    with visit.changing(game) as opened:
        asked.check(opened)
        opened.close()


@router.put("/deadline", status_code=204)
def set_deadline(visit: Gm, game: str, terms: Terms) -> None:
    with visit.changing(game) as opened:
        for seat in terms.seats:
            opened.position.viewer(seat)
        deadline = Deadline(turn=opened.desk.turn + 1, **dict(terms))
        visit.table.deadlines.put(game, opened.identity, deadline)


@router.delete("/deadline", status_code=204)
def drop_deadline(visit: Gm, game: str) -> None:
    with visit.changing(game) as opened:
        visit.table.deadlines.put(game, opened.identity, None)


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
        account = account_of(opened, visit.viewer(viewer))
    return [page(card) for card in cards(account, visit.language)]


@router.get("/file", response_class=Response)
def game_file(visit: Gm, game: str) -> Response:
    """The game file, with all its secrets."""
    return download(copy_of(visit.table.shelf.path(game)), game, "application/vnd.sqlite3")


@router.get("/packet", response_class=Response)
def packet_file(visit: Gm, game: str, markup: Format, turn: Turn = None) -> Response:
    """The public post and map, and each side's private ones, in a zip."""
    with visit.reading(game) as opened:
        files = packet(opened, markup, visit.language, turn)
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return download(content.getvalue(), f"{PurePath(game).stem}.zip", "application/zip")
