"""Whether a unit can carry out an order from where it stands, whatever the order costs."""

from collections.abc import Iterator
from itertools import pairwise

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.kit.army.labels import class_name, weapon_name
from voevoda.kit.geometry.grids import Cell, cell_label
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.orders import UNIT_KEYS, Order
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import Pace


def unit_order_faults(board: Board, id_: str, order: Order) -> Iterator[Fault]:
    """Each path starts with a key of the order."""
    return _Judge(board, id_, order).faults()


def can_form(board: Board, unit: Unit, formation: str) -> bool:
    classes = board.rules.formations[formation].classes
    return not classes or unit.class_ in classes


def keeps_pace(board: Board, formation: str, pace: Pace) -> bool:
    return pace == "hold" or pace in board.rules.formations[formation].moves


def facing_fault(board: Board, facing: str, *path: str) -> Iterator[Fault]:
    if facing not in board.grid.facings:
        message = Msg("field-fault-facing", name=facing, names=joined(board.grid.facings))
        yield illegal(message, *path)


class _Judge:
    def __init__(self, board: Board, id_: str, order: Order) -> None:
        self.board, self.id, self.order = board, id_, order
        self.unit, self.pace = board.units[id_], order.pace

    def faults(self) -> Iterator[Fault]:
        if misshapen := list(self._shape()):
            yield from misshapen
        elif not self.order.waits:
            yield from self._formation()
            yield from self._route()
            yield from self._action()

    def _fault(self, message: str, key: str, **args: Text) -> Fault:
        return illegal(Msg(message, unit=self.id, **args), key)

    def _shape(self) -> Iterator[Fault]:
        order, pace = self.order, self.pace
        if order.waits:
            for key in order.given(*UNIT_KEYS):
                if key != "repeat":
                    yield self._fault("field-fault-waits", key)
            return
        way = order.given("path", "to", "towards")
        for keys in (way, order.given("attack", "shoot", "stance")):
            if len(keys) > 1:
                yield self._fault("field-fault-one-of", keys[1], names=joined(keys))
        if way and pace == "hold":
            yield self._fault("field-fault-hold-moves", way[0])
        if not way and pace in ("run", "charge"):
            yield self._fault("field-fault-where", "move")
        if order.towards and pace == "charge":
            yield self._fault("field-fault-charge-line", "towards")
        if order.towards and order.face and pace == "run":
            yield self._fault("field-fault-one-of", "face", names="towards, face")
        if order.repeat and order.given("path", "to", "formation"):
            yield self._fault("field-fault-repeat", "repeat")
        if order.face:
            yield from facing_fault(self.board, order.face, "face")

    def _formation(self) -> Iterator[Fault]:
        board, unit, ordered = self.board, self.unit, self.order.formation
        formation = ordered or unit.formation
        name = Term("field-formation", formation)
        if ordered and self.pace == "charge":
            yield self._fault("field-fault-charge-formation", "formation")
        elif ordered and not can_form(board, unit, ordered):
            kinds = joined(map(class_name, board.rules.formations[ordered].classes))
            yield self._fault("field-fault-formation-class", "formation", name=name, classes=kinds)
        elif not keeps_pace(board, formation, self.pace):
            pace = Msg(f"field-pace-{self.pace}")
            yield self._fault("field-fault-formation-pace", "move", name=name, pace=pace)

    def _route(self) -> Iterator[Fault]:
        board, unit, order, pace = self.board, self.unit, self.order, self.pace
        turns = order.face not in (None, unit.facing)
        if turns and pace == "hold" and not board.rules.hold_turns:
            yield self._fault("field-fault-hold-turns", "face")
        if pace in ("run", "charge") and board.is_pinned(unit):
            yield self._fault("field-fault-engaged", "move")
        elif order.to and (barred := self._barred(order.to, "to")):
            yield barred
        elif order.to or order.path:
            path = routes.ordered_path(board, unit, order)
            if fault := self._path_fault(path, "to" if order.to else "path"):
                yield fault

    def _barred(self, at: Cell, key: str) -> Fault | None:
        if not self.board.map.holds(at):
            return self._fault("field-fault-off-map", key, at=cell_label(at))
        ground = Term("field-terrain", self.board.ground_name(at))
        if self.board.entry_cost(self.unit, at) is None:
            return self._fault("field-fault-impassable", key, at=cell_label(at), ground=ground)
        if self.pace == "charge" and not self.board.can_charge_into(self.unit, at):
            return self._fault("field-fault-charge-ground", key, at=cell_label(at), ground=ground)
        return None

    def _path_fault(self, path: routes.Path | None, key: str) -> Fault | None:
        board, unit, pace, face = self.board, self.unit, self.pace, self.order.face
        speed, named = unit.speed(pace), Msg(f"field-pace-{pace}")
        if pace == "charge":
            ahead = tuple(board.grid.ray(unit.cell, unit.facing, len(path or ())))
            if path != ahead or face not in (None, unit.facing):
                return self._fault("field-fault-charge-line", key)
            if len(ahead) < (least := board.rules.charge_minimum):
                return self._fault("field-fault-charge-short", key, least=least)
        if path is None:
            return self._fault("field-fault-no-way", key, pace=named, speed=speed)
        for at, step in pairwise((unit.cell, *path)):
            if step not in board.grid.neighbours(at):
                return self._fault("field-fault-gap", key, at=cell_label(at), to=cell_label(step))
            if barred := self._barred(step, key):
                return barred
        if (cost := routes.path_cost(board, unit, pace, path, face)) > speed:
            return self._fault("field-fault-too-far", key, pace=named, speed=speed, cost=int(cost))
        return None

    def _action(self) -> Iterator[Fault]:
        unit, order, pace = self.unit, self.order, self.pace
        for key in order.given("attack", "shoot", "stance"):
            if pace == "run":
                yield self._fault("field-fault-after-run", key)
            elif pace == "charge" and key != "attack":
                yield self._fault("field-fault-after-charge", key)
            elif key != "stance" and (unit.ranged if order.shoot else unit.melee) is None:
                yield self._fault("field-fault-unarmed", key)
            elif key == "shoot" and unit.ranged and not self.board.shoots_after(unit, pace):
                weapon = weapon_name(unit.ranged.weapon)
                yield self._fault("field-fault-shoots-standing", key, weapon=weapon)
            elif key == "shoot" and unit.ammo == 0:
                yield self._fault("field-fault-no-ammo", key)
