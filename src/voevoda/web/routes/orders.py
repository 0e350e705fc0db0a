"""A player's orders and amendments. The GM may give them for him."""

from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.app import entry_forms, order_forms, orders, reports
from voevoda.app.entry_forms import SchemaForms
from voevoda.app.errors import forbidden
from voevoda.app.schema_forms import FormOption, form_option
from voevoda.app.taps import Reach
from voevoda.app.target_chances import MOST_TARGETS, TargetChance, target_chances
from voevoda.core.turns import ByActor
from voevoda.language.translator import Translator
from voevoda.render.maps.page import MapData, PageWriter
from voevoda.render.posts.document import BlockWriter
from voevoda.web import jobs
from voevoda.web.routes.access import Caller, PlayerOrGm, ViewerQuery
from voevoda.web.routes.bodies import (
    HtmlResponse,
    LongText,
    RequestBody,
    ShortText,
    WarningsResponse,
    YamlData,
    html_response,
    warnings_response,
)
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/games/{game}", tags=["orders"])


class SeatRequest(RequestBody):
    seat: ShortText | None = Field(default=None, description="Whom the GM speaks for.")

    def who(self, caller: Caller) -> str:
        if (who := caller.viewer(self.seat)) != caller.link.viewer and not caller.is_gm:
            raise forbidden()
        return who


class FormRequest(SeatRequest):
    actor: ShortText
    answers: dict[ShortText, YamlData] | None = Field(
        default=None, description="By the keys of its fields. Left out: as the actor is ordered."
    )
    tap: YamlData = Field(default=None, description="A cell, a point or an id, to add to them.")
    focus: ShortText | None = Field(default=None, description="The field that a tap prefers.")


class ChancesRequest(SeatRequest):
    actor: ShortText
    answers: dict[ShortText, YamlData]
    targets: list[ShortText] = Field(max_length=MOST_TARGETS)


class OrdersRequest(SeatRequest):
    text: LongText | None = Field(default=None, description="In words or in YAML.")
    orders: dict[ShortText, YamlData] = Field(
        default={}, description="By actor, if there is no `text`."
    )

    def typed(self) -> Any:
        return ByActor(self.orders) if self.text is None else self.text


class OrderOddsRequest(OrdersRequest):
    compare: bool = Field(default=False, description="Also find the best amounts.")


class SubmitRequest(OrdersRequest):
    turn: int = Field(description="The turn that the orders are for.")
    word: ShortText | None = Field(default=None, description="It is mixed into the turn's dice.")
    rest_hold: bool = Field(default=False, description="Whoever still has no order holds.")


class AmendRequest(SeatRequest):
    turn: int = Field(description="The turn to amend, which must be the last.")
    amendment: YamlData


@dataclass(frozen=True)
class FormField:
    key: str
    prompt: str
    kind: str
    options: list[FormOption]
    bounds: tuple[float, ...]
    optional: bool
    value: Any
    diagram: MapData | None  # its spots are the options


@dataclass(frozen=True)
class OrderForm:
    fields: list[FormField]
    order: Any  # null until the form is whole
    told: str
    ok: bool
    faults: list[FaultMessage]
    comparable: bool  # its odds can be asked for with `compare`
    answers: dict[str, Any]
    reach: Reach
    aims: list[Any]
    situation: list[str]
    is_unlike_the_order: bool


@dataclass(frozen=True)
class Echo:
    line: int | None
    read: str


@dataclass(frozen=True)
class ReceiptResponse:
    ok: bool
    echoes: list[Echo]
    faults: list[FaultMessage]


@router.post("/form")
def form(caller: PlayerOrGm, game: str, asked: FormRequest) -> OrderForm:
    """The legal fields of one actor's order, given the answers so far."""
    write, seat = BlockWriter(caller.language), asked.who(caller)
    with caller.reading(game) as opened:
        own, answers = order_forms.ActorForm(opened, seat, asked.actor), asked.answers
        tapped = None if asked.tap is None else own.taps.tap(answers or {}, asked.tap, asked.focus)
        made = own.fill(answers if tapped is None else tapped)
    return OrderForm(
        [_field(field, write) for field in made.fields],
        made.order,
        write(made.description or ""),
        made.description is not None,
        fault_messages(made.faults, caller.language),
        made.comparable,
        made.answers,
        made.reach,
        list(made.aims),
        list(map(write, made.situation)),
        made.is_unlike_the_order,
    )


@router.post("/form/chances")
async def chances(caller: PlayerOrGm, game: str, asked: ChancesRequest) -> list[TargetChance]:
    seat, path = asked.who(caller), await to_thread.run_sync(caller.path, game)
    arguments = (path, seat, asked.actor, asked.answers, asked.targets, caller.language)
    return await caller.server.workers.players.run(caller.visitor, target_chances, *arguments)


@router.post("/orders/check")
def check_orders(caller: PlayerOrGm, game: str, given: OrdersRequest) -> ReceiptResponse:
    """How the orders would be read. Nothing is stored."""
    with caller.reading(game) as opened:
        receipt = orders.check(opened, given.who(caller), given.typed(), caller.language)
    return _receipt_response(receipt, caller.language)


@router.post("/orders/odds")
async def order_odds(caller: PlayerOrGm, game: str, given: OrderOddsRequest) -> jobs.OddsResponse:
    seat, path = given.who(caller), await to_thread.run_sync(caller.path, game)
    arguments = (path, seat, given.typed(), given.compare, caller.language)
    return await caller.server.workers.players.run(caller.visitor, jobs.order_odds, *arguments)


@router.post("/orders")
def submit_orders(caller: PlayerOrGm, game: str, given: SubmitRequest) -> ReceiptResponse:
    """The orders are on the disk before this answers. They replace those of the same actors."""
    seat = given.who(caller)
    with caller.changing(game) as opened:
        receipt = orders.submit(
            opened,
            seat,
            given.typed(),
            by_gm=caller.is_gm,
            turn=given.turn,
            word=given.word,
            rest_hold=given.rest_hold,
            language=caller.language,
        )
    return _receipt_response(receipt, caller.language)


@router.get("/words")
def words(caller: PlayerOrGm, game: str) -> HtmlResponse:
    """How to write this system's orders in words."""
    with caller.reading(game) as opened:
        return html_response(reports.report(opened, "public").phrases(caller.language))


@router.get("/amendments")
def amendment_forms(caller: PlayerOrGm, game: str, viewer: ViewerQuery = None) -> SchemaForms:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with caller.reading(game) as opened:
        return entry_forms.amendment_forms(opened, caller.viewer(viewer), caller.language)


@router.post("/amendments")
def amend(caller: PlayerOrGm, game: str, given: AmendRequest) -> WarningsResponse:
    seat, language = given.who(caller), caller.language
    with caller.changing(game) as opened:
        receipt = orders.amend(
            opened, seat, given.amendment, language, by_gm=caller.is_gm, turn=given.turn
        )
    return warnings_response(receipt.faults, language)


def _receipt_response(receipt: orders.Receipt, language: str) -> ReceiptResponse:
    echoes = [Echo(echo.line, echo.read) for echo in receipt.echoes]
    return ReceiptResponse(receipt.ok, echoes, fault_messages(receipt.faults, language))


def _field(field: order_forms.FormField, write: BlockWriter) -> FormField:
    choice, diagram = field.choice, field.diagram
    return FormField(
        choice.key,
        write(choice.prompt),
        choice.kind,
        [form_option(option, write) for option in choice.options],
        choice.bounds,
        choice.optional,
        field.answer,
        PageWriter(Translator(write.language)).map(diagram) if diagram else None,
    )
