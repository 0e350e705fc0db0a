"""A unit goes to a hex, or along an exact path. All go at once: see `turn/movement.py`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.told import each
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.grids import CELL_LABEL, cell_label
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.phrases import CELL, PATH
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, exclude
from voevoda.systems.skirmish.turn.context import Moment

_FARTHEST_OFFERED = 12  # hexes, until a form is asked for more
_PATH_DESCRIBED = Described("skirmish-order-move", way=each(CELL_LABEL, " → "))


class Move(UnitAction):
    moment = Moment.MOVEMENT

    move: Annotated[Hex | None, Described("skirmish-order-move", way=CELL_LABEL)] = None
    path: Annotated[tuple[Hex, ...], Field(max_length=1000), _PATH_DESCRIBED] = ()

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        unit, more = actor.unit, ask.more()

        def goals() -> list[Hex]:
            if more:
                return sorted(actor.board.battle.map.kinds, key=partial(hexes.distance, unit.hex))
            reach = min(unit.mobility, _FARTHEST_OFFERED)
            return [at for at in hexes.within(unit.hex, reach) if at != unit.at]

        ban, check = actor.ban("move"), partial(_goal_fault, actor)
        ask.pick("move", "skirmish-ask-move", offers.cells(goals), check, barred=ban)
        if more:
            exclude(ask, "path", "move")
            ask.pick_list(
                "path",
                lambda at: Msg("skirmish-ask-path", number=at + 1),
                lambda path: offers.cells(hexes.neighbours(path[-1] if path else unit.hex)),
                partial(_step_fault, actor),
                barred=ban,
            )

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"move": CELL},
            "(move|go|advance|march|charge|ride|run) (to|) [hex] {cell}",
            "(идти|двигаться|движение|перейти|переместиться|выдвинуться|скакать|бежать|марш|натиск"
            "|ход|ходить|вперёд) (на|в|) [гекс|клетку] {cell}",
        )
        yield Clause(
            {"move": CELL},
            "(retreat|fall back) (to|) [hex] {cell}",
            "(отойти|отходить|отступить|отступать) (на|в|) [гекс|клетку] {cell}",
            _moves_first,
        )
        yield Clause({"move": CELL}, "(to|→) {cell}", "(на|→) {cell}", _moves_first)
        yield Clause(
            {"path": PATH},
            "(move|go|) via {cells}|path {cells}",
            "(идти|двигаться|) через {cells}|путь {cells}",
        )


def _goal_fault(actor: Actor, at: Hex) -> Fault | None:
    """A unit goes as near as it can to a hex that it can't enter."""
    fault = actor.entry_fault(at)
    return warning(fault.message) if fault and actor.board.battle.map.holds(at) else fault


def _step_fault(actor: Actor, path: Sequence[Hex], at: Hex) -> Fault | None:
    last = path[-1] if path else actor.unit.hex
    if at not in hexes.neighbours(last):
        return illegal(Msg("skirmish-fault-gap", at=cell_label(at), last=cell_label(last)))
    fault = actor.entry_fault(at)
    # A wall may be broken before the unit gets there.
    return warning(fault.message) if fault and actor.board.wall_at(at) else fault


def _moves_first(said: Mapping[str, Any]) -> bool:
    """Nobody can strike and then fall back, and `attack the infantry on 6,7` is no move."""
    keys = list(said)
    return "attack" not in keys or ("move" in keys and keys.index("move") < keys.index("attack"))
