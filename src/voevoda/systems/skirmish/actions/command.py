"""A hero gives one of the commands of his class."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.schema import Id, Model
from voevoda.core.system import Names
from voevoda.kit.abilities.action import with_effects
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.geometry.hexes import FACINGS, Facing, Hex
from voevoda.kit.phrases import CELL, facings
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, name_and_hex
from voevoda.systems.skirmish.events import Commanded, Moved
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command, CommandName
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase


class CommandOrder(Model):
    name: CommandName
    target: Id
    to: Hex | None = None
    face: Facing | None = None


class GiveCommand(UnitAction):
    moment = Moment.FRIENDLY_COMMANDS

    command: CommandOrder | None = None

    @classmethod
    def acts_at(cls, moment: int) -> bool:
        return moment in (Moment.FRIENDLY_COMMANDS, Moment.HOSTILE_COMMANDS)

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board, commands = actor.board, commands_of(actor.board, actor.unit)
        none_left = illegal(Msg("skirmish-fault-no-commands", name=actor.id))
        name = ask.pick(
            "command.name",
            "skirmish-ask-command",
            offers.rows("skirmish-command", commands),
            partial(_name_fault, list(commands)),
            barred=actor.ban("command") if commands and actor.unit.commands != 0 else none_left,
        )
        if name is None:
            return
        target = ask.pick(
            "command.target",
            "skirmish-ask-target",
            offers.pieces(board.units),
            partial(_target_fault, actor, name),
            required=True,
        )
        to = None
        if board.units[target].at is None:  # he has been warned that it is gone
            ask.typed("command", whole=True)
        elif commands[name].shift:
            to = _ask_shift(ask, actor, board.units[target])
        elif ask.typed("command.to") or ask.typed("command.face"):
            ask.require(illegal(Msg("skirmish-fault-shift-only"), "command"))
        if target == actor.id:
            ask.expect(replace(actor, unit=as_commanded(actor.unit, commands[name], to)))

    def describe(self, names: Names) -> Iterator[Text]:
        if order := self.command:
            name = Term("skirmish-command", order.name)
            target = name_and_hex(order.target, order.to, names)
            yield Msg("skirmish-order-command", name=name, target=target)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        classes = words.rules.classes.values()
        known = dict.fromkeys(name for kind in classes for name in kind.commands)
        name = with_effects(terms("command", "skirmish-command", known), words.rules, "commands")
        given = {"name": name, "target": words.anyone}
        en, ru = "command {command} (on|for) {unit}", "команда {command} (на|для) {unit:accs}"
        yield Clause(
            {"command": given | {"to": CELL, "face": facings(FACINGS)}},
            en + " to {cell} facing {facing}",
            ru + " на {cell} лицом на {facing}",
        )
        yield Clause({"command": given | {"to": CELL}}, en + " to {cell}", ru + " на {cell}")
        yield Clause({"command": given}, en, ru)

    def apply(self, phase: Phase, id_: str) -> None:
        board, hero, order = phase.round.board, phase.round.board.units[id_], self.command
        if order is None or hero.is_fleeing:
            return
        command = commands_of(board, hero)[order.name]
        if command.hostile != (phase.moment is Moment.HOSTILE_COMMANDS):
            return
        if phase.round.is_banned(id_, "command"):
            return
        target = board.units[order.target]
        if why := command_obstacle(board, hero, order.name, target):
            phase.round.fail(id_, why)
        elif command.shift and not _can_shift(board, target, order.to):
            phase.round.fail(id_, "skirmish-failed-cannot_shift")
        else:
            _carry_out(phase, id_, command, order)


def commands_of(board: Board, hero: Unit) -> dict[str, Command]:
    return board.rules.classes[hero.hero_class].commands if hero.hero_class else {}


def command_mark(hero: Unit, name: str) -> str:
    return f"{hero.hero_class}:{name}"


def command_obstacle(board: Board, hero: Unit, name: str, target: Unit) -> str | None:
    """The message that says why the command would do nothing to the target."""
    if hero.commands == 0:
        return "skirmish-failed-no_commands"
    command = commands_of(board, hero)[name]
    has_changed_sides = command.hostile == board.battle.allied(hero.side, target.side)
    if not target.can_act or not board.sees(hero.side, target) or has_changed_sides:
        return "skirmish-failed-target_gone"
    stacks = board.rules.commands_stack and (command.change or command.poison or command.edge)
    is_wasted = command_mark(hero, name) in target.marks and not stacks
    return "skirmish-failed-already_affected" if is_wasted else None


def as_commanded(unit: Unit, command: Command, to: Hex | None) -> Unit:
    """A copy of the unit as the command will leave it, for judging the unit's own order."""
    changed = copy(unit)
    for stat, by in command.change.items():
        changed.modify(stat, by)
    if command.shift and to:
        changed.at = to
    return changed


def _name_fault(known: list[str], name: str) -> Fault | None:
    return None if name in known else unknown("skirmish-fault-command", name, known)


def _target_fault(hero: Actor, name: str, id_: str) -> Fault | None:
    board = hero.board
    if id_ == hero.id and not board.rules.self_commands:
        return illegal(Msg("skirmish-fault-command-self"))
    if fault := hero.target_fault(id_, hostile=commands_of(board, hero.unit)[name].hostile):
        return fault
    if not board.units[id_].can_act:
        return warning(Msg("skirmish-fault-unconscious", name=board.units[id_].name))
    if command_obstacle(board, hero.unit, name, board.units[id_]):
        return warning(Msg("skirmish-fault-command-again", name=id_))
    return None


def _ask_shift(ask: Ask, hero: Actor, target: Unit) -> Hex:
    around = hexes.neighbours(target.hex)
    too_far = illegal(Msg("skirmish-fault-shift", at=cell_label(target.hex)))
    to = ask.pick(
        "command.to",
        "skirmish-ask-move",
        offers.cells(around),
        lambda at: hero.entry_fault(at, target) if at in around else too_far,
        required=True,
        missing=too_far,
    )
    ask.pick("command.face", "skirmish-ask-face", offers.facings(FACINGS))
    return to


def _can_shift(board: Board, target: Unit, to: Hex | None) -> bool:
    can_move = not board.rules.has_power(target, "cannot:move")
    return can_move and to in hexes.neighbours(target.hex) and board.has_room(target, to)


def _carry_out(phase: Phase, id_: str, command: Command, order: CommandOrder) -> None:
    board, events = phase.round.board, phase.round.events
    hero, target = board.units[id_], board.units[order.target]
    if hero.commands is not None:
        hero.commands -= 1
    events.append(
        Commanded(
            seen_by=board.audience(target),
            hero=id_,
            hero_seen_by=board.audience(hero),
            hero_class=hero.hero_class,
            command=order.name,
            target=order.target,
        )
    )
    for stat, by in command.change.items():
        phase.modify(order.target, stat, by)
    if command.poison and not phase.round.shows_power(order.target, "immune:poison"):
        target.poisoned += command.poison
    if command.condition and command.condition not in target.conditions:
        target.conditions += (command.condition,)
    target.edges += (command.edge,) if command.edge else ()
    abilities = phase.round.abilities
    abilities.carry(f"classes:{hero.hero_class}:commands:{order.name}", id_, order.target)
    abilities.note("gives_command", id_, order.target)
    if not command.shift:  # a shift leaves nothing on the unit, so it can be given again
        if command.do is None or command.is_lasting:
            target.mark(command_mark(hero, order.name))
        return
    start = target.hex
    board.place(order.target, order.to, FACINGS.index(order.face or target.facing))
    path, seen_by = (start, target.hex), board.audience(target)
    events.append(Moved(seen_by=seen_by, unit=order.target, path=path, facing=target.facing))
    abilities.note("enters", order.target)
    abilities.note("moves", order.target)
