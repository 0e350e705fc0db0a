"""A short move after an attack, for a unit that a rule allows one."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from voevoda.core.faults import Fault
from voevoda.core.phrasebook import Clause
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import CELL_LABEL, Cell, cell_label
from voevoda.kit.phrases import CELL
from voevoda.systems.field.actions.base import UnitAction, UnitActor, Words
from voevoda.systems.field.events.units import Stepped
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.turn.attacks import strike_if_ready
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.shifts import displace


class Step(UnitAction):
    then_to: Annotated[Cell | None, Described("field-order-then_to", at=CELL_LABEL)] = None

    @staticmethod
    def declare(ask: Ask, actor: UnitActor) -> None:
        if actor.chain is None:  # `apply` tests it, so that the attack doesn't lapse with it
            ask.typed("then_to", whole=True)
            return
        shot = bool(ask.given("shoot"))
        speed = routes.step_speed(actor.board, actor.unit, shot=shot)
        barred = actor.one_of(ask, "then_to", "towards")
        if not (speed and ask.given("attack", "shoot")):
            barred = actor.fault("field-fault-no-step")
        ends = {} if barred else routes.step_ways(actor.board, actor.unit, _end(ask, actor), speed)

        def check(at: Cell) -> Fault | None:
            fault = actor.fault("field-fault-step-far", at=cell_label(at), speed=speed)
            return None if at in ends else fault

        ask.pick("then_to", "field-ask-then_to", offers.cells(sorted(ends)), check, barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"then_to": CELL},
            "[then] (fall back|pull back|step) to {cell}",
            "[затем|потом] (отойти|отъехать|отскочить) (на|в) {cell}",
        )

    def apply(self, turn: Turn, id_: str) -> None:
        unit, shot = turn.units[id_], getattr(self, "shoot", None) is not None
        if id_ not in turn.struck or self.then_to is None:
            return
        speed = routes.step_speed(turn, unit, shot=shot)
        way = routes.step_ways(turn, unit, unit.cell, speed).get(self.then_to, ())
        if not (path := routes.walked(turn, unit, way)):
            turn.lapse(unit.side, id_, "no_step")
            return
        figure = "move_after_shot" if shot else "move_after_melee"
        turn.abilities.disclose_figures(id_, figure, openly=True)
        displace(turn, id_, path[-1], partial(Stepped, unit=id_, path=(unit.cell, *path)))
        turn.settle()
        strike_if_ready(turn, id_)


def _end(ask: Ask, actor: UnitActor) -> Cell:
    """Where its move is to end."""
    cells = [at for key, at in ask.answers.items() if at and key.split(".")[0] in ("to", "path")]
    column, row = cells[-1] if cells else actor.unit.cell
    return column, row
