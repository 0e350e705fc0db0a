"""The opening of a round: friendly commands, boosts, then hostile commands."""

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import FACINGS
from voevoda.systems.skirmish.events import Boosted, Commanded, Failure, Moved
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.orders import CommandOrder
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import Phase, figures_audience

BOOST_PRICE = 3


def open_round(round_: Round) -> None:
    _give_commands(round_, hostile=False)
    _boost(round_)
    _give_commands(round_, hostile=True)


def commands_of(board: Board, hero: Unit) -> dict[str, Command]:
    return board.rules.classes[hero.hero_class].commands if hero.hero_class else {}


def command_mark(hero: Unit, name: str) -> str:
    return f"{hero.hero_class}:{name}"


def is_command_wasted(board: Board, hero: Unit, name: str, target: Unit) -> bool:
    """Whether the target already has the command, and would gain nothing by another."""
    if command_mark(hero, name) not in target.marks:
        return False
    command = commands_of(board, hero)[name]
    return not (board.rules.commands_stack and (command.change or command.poison or command.edge))


def _give_commands(round_: Round, *, hostile: bool) -> None:
    board, phase = round_.board, Phase(round_)
    for id_, order in round_.orders.items():
        hero = board.units[id_]
        if order.command is None or not hero.can_act or hero.is_fleeing:
            continue
        command = commands_of(board, hero)[order.command.name]
        if command.hostile != hostile:
            continue
        if why := _obstacle(board, hero, command, order.command):
            round_.fail(id_, why)
        else:
            _carry_out(phase, id_, command, order.command)
    phase.apply()


def _obstacle(board: Board, hero: Unit, command: Command, order: CommandOrder) -> Failure | None:
    target = board.units[order.target]
    if hero.commands == 0:
        return "no_commands"
    if not target.can_act or not board.sees(hero.side, target):
        return "target_gone"
    if is_command_wasted(board, hero, order.name, target):
        return "already_affected"
    if command.shift and (
        order.to not in hexes.neighbours(target.hex) or not board.has_room(target.side, order.to)
    ):
        return "cannot_shift"
    return None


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
    target.poisoned += command.poison
    if command.condition and command.condition not in target.conditions:
        target.conditions += (command.condition,)
    target.edges += (command.edge,) if command.edge else ()
    if not command.shift:  # a shift leaves nothing on the unit, so it can be given again
        target.mark(command_mark(hero, order.name))
        return
    start = target.hex
    board.place(order.target, order.to, FACINGS.index(order.face or target.facing))
    path, seen_by = (start, target.hex), board.audience(target)
    events.append(Moved(seen_by=seen_by, unit=order.target, path=path, facing=target.facing))


def _boost(round_: Round) -> None:
    phase = Phase(round_)
    for id_, order in round_.orders.items():
        unit = round_.board.units[id_]
        if not order.boost or not unit.can_act:
            continue
        affordable = max(0, unit.morale or 0) // BOOST_PRICE
        for stat in order.boost[:affordable]:
            unit.boosts += 1
            phase.modify(id_, "morale", -BOOST_PRICE, willingly=True)
            phase.modify(id_, stat, 2 if stat == "saves" else 1)
            seen_by = figures_audience(round_.board, unit)
            round_.events.append(Boosted(seen_by=seen_by, unit=id_, stat=stat))
        if len(order.boost) > affordable:
            round_.fail(id_, "low_morale")
    phase.apply()
