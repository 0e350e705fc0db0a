"""A unit's pace, formation, way and facing. `turn/activation.py` carries them out."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal, get_args

from pydantic import Field

from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import Cell, Compass, cell_label, facing_name
from voevoda.kit.phrases import CELL, HOLD_EN, HOLD_RU, PATH, face, facings
from voevoda.systems.field.actions.base import TARGET, Moment, Target, UnitAction, UnitActor, Words
from voevoda.systems.field.actions.route import ask_route
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.setup.invariants import formation_fault
from voevoda.systems.field.setup.scenario import FormationId
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import PACES, Pace

_PACE_WORDS = {
    "march": ("march|move|go|advance", "марш|идти|двигаться|перейти|переместиться|выдвинуться"),
    "run": ("run", "бег|бежать|бегом"),
    "charge": ("charge", "натиск"),
}
_PacesAndWait = Literal[Pace, "wait"]


class Move(UnitAction):
    moment = Moment.MOVE
    always = True

    # A unit that waits is not activated: it costs nothing, and keeps its stance.
    move: _PacesAndWait = "hold"
    formation: FormationId | None = None
    to: Cell | None = None
    path: Annotated[tuple[Cell, ...], Field(max_length=300)] = ()
    towards: Target | None = None  # a unit, wherever it stands by then
    face: Compass | None = None

    @property
    def waits(self) -> bool:
        return self.move == "wait"

    @property
    def pace(self) -> Pace:
        return "hold" if self.move == "wait" else self.move

    def way(self, board: Board, unit: Unit) -> routes.Path:
        """The cells that `to` or `path` send the unit through."""
        return routes.ordered_path(board, unit, self.pace, self.to, self.path, self.face) or ()

    @staticmethod
    def declare(ask: Ask, actor: UnitActor) -> None:
        def price(pace: _PacesAndWait) -> Text | None:
            if pace == "wait":
                return None
            return _price(actor, formation=not actor.board.keeps_pace(actor.unit.formation, pace))

        paces: offers.Offer[_PacesAndWait] = offers.rows("field-pace", (*PACES, "wait"), price)
        check = partial(_pace_fault, actor)
        pace = ask.pick("move", "field-ask-move", paces, check, required=True, default="hold")
        if pace == "wait":
            for key in ("formation", "to", "path", "towards", "face"):
                ask.require(actor.fault("field-fault-waits").under(key) if ask.typed(key) else None)
        else:
            _ask_formation(ask, actor, pace)
            ask_route(ask, actor, pace)

    def describe(self, names: Names) -> Iterator[Text]:
        way = map(cell_label, [self.to] if self.to else self.path)
        if self.move != "hold" or not getattr(self, "use", ()):  # it may be a leader's order
            yield joined((Msg(f"field-pace-{self.move}"), *way), " → ")
        if self.formation:
            yield Msg("field-forms", name=Term("field-formation", self.formation))
        if self.face:
            yield Msg("field-facing", towards=facing_name(self.face))
        if self.towards:
            yield Msg("field-order-towards", name=TARGET.text(self.towards, names))

    def is_passive(self) -> bool:
        return self.waits

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        pace = terms("pace", "field-pace", _PACE_WORDS, **_PACE_WORDS)
        yield Clause(
            {"move": pace, "to": CELL},
            "{pace} (to|) [hex|cell] {cell}",
            "{pace} (на|в|) [гекс|клетку] {cell}",
        )
        yield Clause({"move": pace, "path": PATH}, "{pace} via {cells}", "{pace} через {cells}")
        yield Clause(
            {"move": pace, "towards": words.anyone},
            "{pace} (towards|toward) {unit}",
            "{pace} (к|ко) {unit:datv}",
        )
        yield Clause(
            {"move": "march", "towards": words.enemy, "attack": words.enemy},
            "(advance on|close with) {enemy}",
            "идти в атаку на {enemy:accs}",
        )
        yield Clause({"move": pace}, "{pace}", "{pace}")
        yield Clause({"move": "hold"}, HOLD_EN, HOLD_RU)
        yield Clause({"move": "wait"}, "wait", "ждать [без активации]")
        yield face(facings(get_args(Compass)))
        yield Clause(
            {"formation": terms("formation", "field-formation", words.rules.formations)},
            "(form|form a|formation|in|) {formation}",
            "строй: {formation}|[построиться|перестроиться|встать] [в] {formation}",
        )


def _price(actor: UnitActor, *, formation: bool) -> Text | None:
    if actor.chain is None:
        return None
    return Msg("field-points", count=actor.chain.price(actor.id, formation=formation)[0])


def _pace_fault(actor: UnitActor, pace: _PacesAndWait) -> Fault | None:
    if pace not in ("wait", "hold") and (ban := actor.ban("move", pace)):
        return ban
    if pace == "wait" or not actor.chain or not (why := actor.chain.obstacle(actor.id, pace)):
        return None
    return actor.fault("field-fault-engaged" if why == "engaged" else "field-fault-out-of-reach")


def _ask_formation(ask: Ask, actor: UnitActor, pace: Pace) -> None:
    board, unit, more = actor.board, actor.unit, ask.more()
    names = (name for name in board.rules.formations if more or name != unit.formation)
    barred = actor.fault("field-fault-charge-formation") if pace == "charge" else None
    ordered = ask.pick(
        "formation",
        "field-ask-formation",
        offers.rows("field-formation", names, lambda _: _price(actor, formation=True)),
        partial(formation_fault, board, actor.id, unit),
        barred=barred or actor.ban("change_formation"),
    )
    if not board.keeps_pace(formation := ordered or unit.formation, pace):
        name, told = Term("field-formation", formation), Msg(f"field-pace-{pace}")
        ask.require(actor.fault("field-fault-formation-pace", name=name, pace=told).under("move"))
    for _, fault in actor.chain.shortfalls({actor.id: ordered is not None}) if actor.chain else ():
        ask.require(fault)
