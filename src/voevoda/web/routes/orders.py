"""A player's orders and amendments. The GM may give them for him."""

from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.app import entry_forms, order_forms, orders, reports
from voevoda.app.errors import forbidden
from voevoda.app.form_templates import Blanks, Offer
from voevoda.core.choices import Choice
from voevoda.core.turns import ByActor
from voevoda.render.posts.document import BlockWriter
from voevoda.web import jobs
from voevoda.web.routes.access import As, PlayerOrGm, Visit
from voevoda.web.routes.bodies import Body, Data, Done, Page, Short, Words, done, page
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(prefix="/games/{game}", tags=["orders"])


class Seated(Body):
    seat: Short | None = Field(default=None, description="Whom the GM speaks for.")

    def who(self, visit: Visit) -> str:
        if (who := visit.viewer(self.seat)) != visit.link.viewer and not visit.is_gm:
            raise forbidden()
        return who


class Asking(Seated):
    actor: Short
    answers: dict[Short, Data] = Field(default={}, description="By the keys of its fields.")


class Orders(Seated):
    text: Words | None = Field(default=None, description="In words or in YAML.")
    orders: dict[Short, Data] = Field(default={}, description="By actor, if there is no `text`.")

    def typed(self) -> Any:
        return ByActor(self.orders) if self.text is None else self.text


class Weighing(Orders):
    compare: bool = Field(default=False, description="Also find the best amounts.")


class HandIn(Orders):
    turn: int = Field(description="The turn that the orders are for.")
    word: Short | None = Field(default=None, description="It is mixed into the turn's dice.")
    rest_hold: bool = Field(default=False, description="Whoever still has no order holds.")


class Amending(Seated):
    turn: int = Field(description="The turn to amend, which must be the last.")
    amendment: Data


@dataclass(frozen=True)
class FormField:
    key: str
    prompt: str
    kind: str
    options: list[Offer]
    bounds: tuple[float, ...]
    optional: bool
    value: Any


@dataclass(frozen=True)
class OrderForm:
    fields: list[FormField]
    order: Any  # null until the form is whole
    told: str
    ok: bool
    faults: list[Remark]
    comparable: bool = False  # its odds can be asked for with `compare`


@dataclass(frozen=True)
class Echo:
    line: int | None
    read: str


@dataclass(frozen=True)
class Reading:
    ok: bool
    echoes: list[Echo]
    faults: list[Remark]


@router.post("/form")
def form(visit: PlayerOrGm, game: str, asked: Asking) -> OrderForm:
    """The legal fields of one actor's order, given the answers so far."""
    write, seat = BlockWriter(visit.language), asked.who(visit)
    with visit.reading(game) as opened:
        made = order_forms.fill(opened, seat, asked.actor, asked.answers)
    return OrderForm(
        [_field(choice, value, write) for choice, value in made.fields],
        made.order,
        write(made.told or ""),
        made.told is not None,
        remarks(made.faults, visit.language),
        made.comparable,
    )


@router.post("/orders/check")
def check_orders(visit: PlayerOrGm, game: str, given: Orders) -> Reading:
    """How the orders would be read. Nothing is handed in."""
    with visit.reading(game) as opened:
        receipt = orders.check(opened, given.who(visit), given.typed(), visit.language)
    return _reading(receipt, visit.language)


@router.post("/orders/odds")
async def order_odds(visit: PlayerOrGm, game: str, given: Weighing) -> jobs.Figures:
    seat, path = given.who(visit), await to_thread.run_sync(visit.path, game)
    arguments = (path, seat, given.typed(), given.compare, visit.language)
    return await visit.host.workers.players.run(visit.visitor, jobs.order_odds, *arguments)


@router.post("/orders")
def hand_in(visit: PlayerOrGm, game: str, given: HandIn) -> Reading:
    """The orders are on the disk before this answers. They replace those of the same actors."""
    seat = given.who(visit)
    with visit.changing(game) as opened:
        receipt = orders.submit(
            opened,
            seat,
            given.typed(),
            by_gm=visit.is_gm,
            turn=given.turn,
            word=given.word,
            rest_hold=given.rest_hold,
            language=visit.language,
        )
    return _reading(receipt, visit.language)


@router.get("/words")
def words(visit: PlayerOrGm, game: str) -> Page:
    """How to write this system's orders in words."""
    with visit.reading(game) as opened:
        return page(reports.report(opened, "public").phrases(visit.language))


@router.get("/amendments")
def amendment_forms(visit: PlayerOrGm, game: str, viewer: As = None) -> Blanks:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with visit.reading(game) as opened:
        return entry_forms.amendment_forms(opened, visit.viewer(viewer), visit.language)


@router.post("/amendments")
def amend(visit: PlayerOrGm, game: str, given: Amending) -> Done:
    seat, language = given.who(visit), visit.language
    with visit.changing(game) as opened:
        receipt = orders.amend(
            opened, seat, given.amendment, language, by_gm=visit.is_gm, turn=given.turn
        )
    return done(receipt.faults, language)


def _reading(receipt: orders.Receipt, language: str) -> Reading:
    echoes = [Echo(echo.line, echo.read) for echo in receipt.echoes]
    return Reading(receipt.ok, echoes, remarks(receipt.faults, language))


def _field(choice: Choice, value: Any, write: BlockWriter) -> FormField:
    options = [Offer(o.value, write(o.label), write(o.cost or "")) for o in choice.options]
    return FormField(
        choice.key,
        write(choice.prompt),
        choice.kind,
        options,
        choice.bounds,
        choice.optional,
        value,
    )
