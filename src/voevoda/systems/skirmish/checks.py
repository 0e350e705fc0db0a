"""Errors and warnings in a side's orders, by what that side can see."""

from collections.abc import Iterator, Mapping
from copy import copy

from voevoda.core.faults import Fault, Key, illegal, unknown, warning
from voevoda.core.messages import Msg
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.pieces import not_own
from voevoda.systems.skirmish.mechanics.attachment import attachment_fault
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.magic import castable_spells, casts_left, is_cast_wasted
from voevoda.systems.skirmish.orders import NEAREST, CommandOrder, Detach, Order
from voevoda.systems.skirmish.setup.invariants import off_map
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command
from voevoda.systems.skirmish.turn.commands import BOOST_PRICE, commands_of, is_command_wasted

_CLASHES = (
    ("attack", "face"),
    ("move", "path"),
    *((key, "join") for key in ("attack", "cast", "face", "hide")),
)


def check_orders(board: Board, side: str, orders: Mapping[str, Order]) -> Iterator[Fault]:
    commands = {id_: order.command for id_, order in orders.items() if order.command}
    for id_, order in orders.items():
        unit = board.units.get(id_)
        if unit is None or unit.side != side:
            yield not_own(id_, side, board.units).under(id_)
        elif unit.status != "active":
            yield warning(Msg("skirmish-fault-not-active", name=id_), id_)
        elif unit.attached_to and not order.model_copy(update={"detach": None}).holds:
            may_leave = board.rules.join_in_battle
            key = "skirmish-fault-detach-first" if may_leave else "skirmish-fault-attached"
            yield illegal(Msg(key, name=id_, unit=unit.attached_to), id_)
        else:
            faults = _Checker(board, id_, order, commands).faults()
            yield from (fault.under(id_) for fault in faults)


class _Checker:
    def __init__(
        self, board: Board, id_: str, order: Order, commands: Mapping[str, CommandOrder]
    ) -> None:
        self.board, self.id, self.order = board, id_, order
        self.unit = _as_commanded(board, id_, commands)
        self.unit.modify("magic", order.boost.count("magic"))

    def faults(self) -> Iterator[Fault]:
        order = self.order
        clashes = _CLASHES if self.board.rules.cast_and_attack else (("attack", "cast"), *_CLASHES)
        for first, second in clashes:
            if getattr(order, first) and getattr(order, second):
                yield illegal(Msg("skirmish-fault-either", first=first, second=second), second)
        can_stand = order.move or order.path or order.attack or order.join
        if order.repeat and (order.cast or not can_stand):
            yield warning(Msg("skirmish-fault-repeat"), "repeat")
        yield from self._movement()
        yield from self._attack()
        yield from self._spells()
        yield from self._boosts()
        if order.join is not None:
            yield from (fault.under("join") for fault in self._join(order.join))
        if order.detach:
            yield from (fault.under("detach") for fault in self._detach(order.detach))
        if order.command:
            yield from (fault.under("command") for fault in self._command(order.command))
        hero_class = self.unit.hero_class
        if not (hero_class and self.board.rules.classes[hero_class].stealth):
            asked = (key for key in ("hide", "poison") if getattr(order, key))
            yield from (illegal(Msg("skirmish-fault-no-stealth"), key) for key in asked)

    def _movement(self) -> Iterator[Fault]:
        if self.order.move is not None and (fault := self._barred(self.order.move, self.unit)):
            is_on_map = self.board.battle.map.holds(self.order.move)
            yield warning(fault.message, "move") if is_on_map else fault.under("move")
        last = self.unit.hex
        for index, at in enumerate(self.order.path):
            if at not in hexes.neighbours(last):
                gap = Msg("skirmish-fault-gap", at=cell_label(at), last=cell_label(last))
                yield illegal(gap, "path", index)
            elif fault := self._barred(at, self.unit):
                # A wall may be broken before the unit gets there.
                is_wall = self.board.wall_at(at) is not None
                yield (warning(fault.message) if is_wall else fault).under("path", index)
            last = at

    def _barred(self, at: Hex, unit: Unit) -> Fault | None:
        if not self.board.battle.map.holds(at):
            return off_map(at, self.board.battle.map)
        if self.board.entry_cost(unit.side, at) is None:
            return illegal(Msg("skirmish-fault-impassable", at=cell_label(at)))
        return None

    def _attack(self) -> Iterator[Fault]:
        unit, battle = self.unit, self.board.battle
        unarmed = unit.attack is None and (unit.missile is None or self.order.melee)
        for id_ in self.order.attack:
            if (wall := battle.walls.get(id_)) is not None:
                if battle.allied(unit.side, wall.side):
                    yield illegal(Msg("skirmish-fault-friend", name=id_), "attack")
                elif unit.breach is None:
                    yield illegal(Msg("skirmish-fault-no-breach", name=self.id), "attack")
            elif id_ != NEAREST and (faults := self._target(id_, "attack", hostile=True)):
                yield from faults
            elif unarmed:
                yield illegal(Msg("skirmish-fault-unarmed", name=self.id), "attack")

    def _target(self, id_: str, *path: Key, hostile: bool) -> list[Fault]:
        battle, side = self.board.battle, self.unit.side
        if (target := battle.units.get(id_)) is None:
            things = battle.units | battle.walls if path == ("attack",) else battle.units
            known = {i: t.name for i, t in things.items() if battle.allied(side, t.side) != hostile}
            return [unknown("fault-unknown-id", id_, known, *path)]
        if battle.allied(side, target.side) == hostile:
            key = "skirmish-fault-friend" if hostile else "skirmish-fault-enemy"
            return [illegal(Msg(key, name=id_), *path)]
        if target.at is None:
            return [warning(Msg("skirmish-fault-gone", name=id_), *path)]
        if target.attached_to:
            return [
                illegal(Msg("skirmish-fault-attached", name=id_, unit=target.attached_to), *path)
            ]
        return []

    def _spells(self) -> Iterator[Fault]:
        casts, rules, units = self.order.cast, self.board.rules, self.board.units
        if len(casts) > casts_left(self.unit):
            yield illegal(Msg("skirmish-fault-spells", limit=casts_left(self.unit)), "cast")
            return
        castable = castable_spells(rules, self.unit)
        for index, cast in enumerate(casts):
            if cast.name not in castable:
                yield unknown("skirmish-fault-spell", cast.name, castable, "cast", index, "name")
            elif not rules.repeat_spells and any(cast.name == c.name for c in casts[:index]):
                yield illegal(Msg("skirmish-fault-spell-twice", name=cast.name), "cast", index)
            hostile = rules.spells[cast.name].target == "enemy"
            if faults := self._target(cast.target, "cast", index, "target", hostile=hostile):
                yield from faults
            elif is_cast_wasted(rules, cast.name, units[cast.target], again=cast in casts[:index]):
                again = Msg("skirmish-fault-spell-again", name=units[cast.target].name)
                yield warning(again, "cast", index)

    def _boosts(self) -> Iterator[Fault]:
        boosts, unit = self.order.boost, self.unit
        if boosts and unit.morale is None:
            yield illegal(Msg("skirmish-fault-no-morale", name=self.id), "boost")
        elif boosts and len(boosts) * BOOST_PRICE > (unit.morale or 0):
            yield warning(Msg("skirmish-fault-low-morale", morale=unit.morale or 0), "boost")
        lacking = (stat for stat in boosts if getattr(unit, stat) is None)
        yield from (warning(Msg("skirmish-fault-lacks", name=stat), "boost") for stat in lacking)

    def _join(self, host_id: str) -> Iterator[Fault]:
        board = self.board
        if not board.rules.join_in_battle:
            yield illegal(Msg("skirmish-fault-no-joining"))
        elif not self.unit.is_hero:
            yield illegal(Msg("skirmish-fault-not-hero", name=self.id))
        elif faults := self._target(host_id, hostile=False):
            yield from faults
        elif board.units[host_id].side != self.unit.side:
            yield illegal(Msg("fault-not-your-side", name=host_id))
        elif fault := attachment_fault(board.rules, board.units, self.id, host_id):
            # Its present hero may leave it before this one comes.
            is_full = fault.message.key == "skirmish-fault-two-heroes"
            yield warning(fault.message) if is_full else fault

    def _detach(self, order: Detach) -> Iterator[Fault]:
        if not self.board.rules.join_in_battle:
            yield illegal(Msg("skirmish-fault-no-joining"))
        elif order.hero == self.id and not self.unit.attached_to:
            yield illegal(Msg("skirmish-fault-not-attached", name=self.id))
        elif order.hero not in (self.id, *self.board.leaders.get(self.id, ())):
            yield illegal(Msg("skirmish-fault-not-leader", hero=order.hero, name=self.id))
        else:
            yield from self._leaving(self.board.units[order.hero], order.to)

    def _leaving(self, hero: Unit, to: Hex | None) -> Iterator[Fault]:
        """He leaves as the round opens, before any command or move."""
        host = self.board.units[hero.attached_to or ""]
        if host.morale is not None and 0 <= host.morale < hero.lends.get("morale", 0):
            yield warning(Msg("skirmish-fault-will-flee", name=host.name))
        if to is None:
            return
        if to not in hexes.neighbours(hero.hex):
            yield illegal(Msg("skirmish-fault-detach-to", at=cell_label(hero.hex)), "to")
        elif fault := self._barred(to, hero):
            yield fault.under("to")
        elif other := self.board.seen_at(hero.side, to):
            yield warning(Msg("skirmish-fault-taken", name=other.name), "to")

    def _command(self, order: CommandOrder) -> Iterator[Fault]:
        commands = commands_of(self.board, self.unit)
        if not commands or self.unit.commands == 0:
            yield illegal(Msg("skirmish-fault-no-commands", name=self.id))
        elif (command := commands.get(order.name)) is None:
            yield unknown("skirmish-fault-command", order.name, list(commands), "name")
        elif order.target == self.id and not self.board.rules.self_commands:
            yield illegal(Msg("skirmish-fault-command-self"), "target")
        elif faults := self._target(order.target, "target", hostile=command.hostile):
            yield from faults
        else:
            yield from self._command_on(self.board.units[order.target], command, order)

    def _command_on(self, target: Unit, command: Command, order: CommandOrder) -> Iterator[Fault]:
        if is_command_wasted(self.board, self.unit, order.name, target):
            yield warning(Msg("skirmish-fault-command-again", name=order.target))
        if not command.shift:
            if order.to or order.face:
                yield illegal(Msg("skirmish-fault-shift-only"))
        elif order.to is None or order.to not in hexes.neighbours(target.hex):
            yield illegal(Msg("skirmish-fault-shift", at=cell_label(target.hex)), "to")
        elif fault := self._barred(order.to, target):
            yield fault.under("to")


def _as_commanded(board: Board, id_: str, commands: Mapping[str, CommandOrder]) -> Unit:
    """A copy of the unit, as this round's commands will leave it."""
    unit = copy(board.units[id_])
    for hero_id, order in commands.items():
        if order.target == id_ and hero_id in board.units:
            command = commands_of(board, board.units[hero_id]).get(order.name)
            for stat, by in command.change.items() if command else ():
                unit.modify(stat, by)
            if command and command.shift and order.to:
                unit.at = order.to
    return unit
