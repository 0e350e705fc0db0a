"""A player's orders and amendments. The GM may give them for him."""

from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.core.choices import Choice
from voevoda.core.faults import Refusal, illegal, refuse_errors
from voevoda.core.messages import Msg
from voevoda.core.turns import ByActor
from voevoda.files.json_schema import form_schema
from voevoda.referee.account import account_of
from voevoda.referee.forms import holding_order, known_names, order_form
from voevoda.referee.game import Game
from voevoda.referee.hand_ins import Trial
from voevoda.reports.document import Writer
from voevoda.reports.phrases import phrases_page
from voevoda.reports.post import last_story
from voevoda.web import jobs
from voevoda.web.routes.access import As, PlayerOrGm, Visit, forbidden
from voevoda.web.routes.blanks import Blanks, Offer, blank_form, offers
from voevoda.web.routes.bodies import Body, Data, Done, Page, Short, Words, done, moved_on, page
from voevoda.web.server.refusals import Denied, Remark, remarks
from voevoda.web.table.table import orders_of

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
    write, seat = Writer(visit.language), asked.who(visit)
    with visit.reading(game) as opened:
        own = {status.actor: status for status in orders_of(opened, seat)}
        if asked.actor not in own:
            raise Refusal(illegal(Msg("web-fault-no-actor")))
        # The GM is offered what the player would be.
        side, seat = own[asked.actor].side, own[asked.actor].holder
        account = account_of(opened, seat)
        made = order_form(account, side, asked.actor, asked.answers)
        fields = [_field(choice, value, write) for choice, value in made.fields]
        if made.order is None:
            return OrderForm(fields, None, "", False, [])
        trial = opened.try_hand_in(seat, ByActor({asked.actor: made.order}))
    faults = remarks(trial.faults, visit.language)
    if (order := trial.handed.get(asked.actor)) is None:
        return OrderForm(fields, made.order, "", False, faults)
    told = write(account.system.describe(order, account.names))
    variants = account.system.variants(account.view, side, asked.actor, order)
    return OrderForm(fields, made.order, told, True, faults, bool(variants))


@router.post("/orders/check")
def check_orders(visit: PlayerOrGm, game: str, given: Orders) -> Reading:
    """How the orders would be read. Nothing is handed in."""
    with visit.reading(game) as opened:
        trial = opened.try_hand_in(given.who(visit), given.typed(), language=visit.language)
    return _reading(trial, visit.language)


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
        if given.turn != opened.desk.turn + 1:
            raise Denied(409, Msg("web-fault-stale", turn=opened.desk.turn + 1))
        if not visit.is_gm and (why := visit.table.closed_to(game, opened, seat)):
            raise Denied(409, why)
        echoes = []
        if given.text is not None:
            trial = opened.try_hand_in(seat, given.text, language=visit.language)
            refuse_errors(trial.faults)
            echoes = _reading(trial, visit.language).echoes
        warnings = opened.hand_in(seat, given.typed(), word=given.word)
        if given.rest_hold:
            warnings += opened.hand_in(seat, _holding(opened, seat))
    return Reading(True, echoes, remarks(warnings, visit.language))


@router.get("/words")
def words(visit: PlayerOrGm, game: str) -> Page:
    """How to write this system's orders in words."""
    with visit.reading(game) as opened:
        system = opened.position.system
    return page(phrases_page(system, visit.language))


@router.get("/amendments")
def amendment_forms(visit: PlayerOrGm, game: str, viewer: As = None) -> Blanks:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with visit.reading(game) as opened:
        account = account_of(opened, visit.viewer(viewer))
        post = account.turns[-1].narration or last_story(opened, visit.language)
    system, write = account.system, Writer(visit.language)
    blanks = list(system.amendment_blanks(account.view, account.viewer, post))
    schema = form_schema(type(system), system.amendment_type, visit.language, system.rules)
    forms = [blank_form(blank, schema, write) for blank in blanks]
    return Blanks(forms, offers(known_names(account)))


@router.post("/amendments")
def amend(visit: PlayerOrGm, game: str, given: Amending) -> Done:
    with visit.changing(game) as opened:
        if given.turn != opened.desk.turn:
            raise moved_on()
        if opened.desk.drafting and not visit.is_gm:
            raise Denied(409, Msg("web-locked-resolving"))
        post = last_story(opened, visit.language)
        warnings = opened.amend(given.who(visit), given.amendment, post, for_gm=visit.is_gm)
    return done(warnings, visit.language)


def _holding(game: Game, seat: str) -> ByActor:
    account = account_of(game, seat)
    missing = (status for status in orders_of(game, seat) if status.status == "missing")
    found = {status.actor: holding_order(account, status.side, status.actor) for status in missing}
    return ByActor({actor: order for actor, order in found.items() if order is not None})


def _reading(trial: Trial, language: str) -> Reading:
    echoes = [Echo(echo.line, echo.read) for echo in trial.echoes]
    return Reading(trial.ok, echoes, remarks(trial.faults, language))


def _field(choice: Choice, value: Any, write: Writer) -> FormField:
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
