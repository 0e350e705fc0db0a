"""What a post, or a whole thread, may mean. `POST /orders` stores the reading that is chosen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from voevoda.app import readings
from voevoda.app.readings import Proposal, SeatReadings
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import Gm, PlayerOrGm
from voevoda.web.routes.bodies import LongText, RequestBody, ShortText, WarningsResponse
from voevoda.web.routes.orders import SeatRequest
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/games/{game}", tags=["orders"])


class ThreadRequest(RequestBody):
    text: LongText


class PostRequest(SeatRequest, ThreadRequest):
    pass


class NicknameRequest(SeatRequest):
    word: ShortText
    piece: ShortText | None = Field(description="What it stands for; null to forget it.")


@dataclass(frozen=True)
class TextPart:
    text: str
    order: int | None  # the number of the order that was read in it


@dataclass(frozen=True)
class OrderRead:
    name: str
    told: str


@dataclass(frozen=True)
class PostReading:
    orders: dict[str, Any]  # by actor
    word: str | None
    lines: list[OrderRead]
    parts: list[TextPart]
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class PostReadings:
    seat: str
    name: str
    readings: list[PostReading]
    refused: list[str]
    odd_words: list[str]
    names: dict[str, str]
    nicknames: dict[str, str]


@router.post("/orders/read")
def read_post(caller: PlayerOrGm, game: str, given: PostRequest) -> PostReadings:
    """The legal orders that a post may mean, the likeliest first. Nothing is stored."""
    seat = given.who(caller)
    with caller.reading(game) as opened:
        return _response(readings.read(opened, seat, given.text), caller.language)


@router.post("/orders/thread")
def read_thread(caller: Gm, game: str, given: ThreadRequest) -> list[PostReadings]:
    """The same for each player who has a post in a pasted thread."""
    with caller.reading(game) as opened:
        return [_response(one, caller.language) for one in readings.read_thread(opened, given.text)]


@router.post("/nicknames")
def set_nickname(caller: PlayerOrGm, game: str, given: NicknameRequest) -> WarningsResponse:
    seat = given.who(caller)
    with caller.changing(game) as opened:
        readings.set_nickname(opened, seat, given.word, given.piece)
    return WarningsResponse([])


def _response(found: SeatReadings, language: str) -> PostReadings:
    write = BlockWriter(language)
    shown = [
        PostReading(
            {one.actor: one.order for one in reading.orders},
            reading.word,
            [OrderRead(one.name, write(one.told)) for one in reading.orders],
            list(_parts(found.text, reading)),
            fault_messages(reading.warnings, language),
        )
        for reading in found.readings
    ]
    refused, words = list(map(write, found.refused)), list(found.odd_words)
    return PostReadings(
        found.seat, found.name, shown, refused, words, dict(found.names), dict(found.nicknames)
    )


def _parts(text: str, reading: Proposal) -> Iterator[TextPart]:
    """Words that several orders share are marked as the first one's."""
    marks: list[int | None] = [None] * len(text)
    for number, order in reversed(list(enumerate(reading.orders))):
        for start, end in order.spans:
            marks[start:end] = [number] * (end - start)
    for mark, run in groupby(zip(marks, text, strict=True), lambda pair: pair[0]):
        yield TextPart("".join(letter for _, letter in run), mark)
