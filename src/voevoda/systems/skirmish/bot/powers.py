"""Choosing spells and commands."""

from voevoda.kit import hexes
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.bot.appraisal import NEAR, gap_to_enemy, menace
from voevoda.systems.skirmish.magic import castable_spells, casts_left
from voevoda.systems.skirmish.orders import Cast, CommandOrder
from voevoda.systems.skirmish.play.commands import command_mark, commands_of
from voevoda.systems.skirmish.play.spells import obstacle
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command
from voevoda.systems.skirmish.tables.spells import Spell

_SLIGHT = 0.1  # worth doing only when nothing better can be done


def best_casts(board: Board, caster: Unit) -> list[tuple[float, Cast]]:
    """The spells to cast from where the caster stands, each with its worth."""
    best = []
    for name in castable_spells(board.rules, caster):
        spell = board.rules.spells[name]
        worth = {
            id_: _spell_worth(board, caster, spell, unit)
            for id_, unit in board.units.items()
            if unit.on_field
            and board.battle.allied(caster.side, unit.side) == (spell.target == "friend")
            and obstacle(board, caster, Cast(name=name, target=id_)) is None
        }
        if worth and worth[target := max(worth, key=worth.__getitem__)] > 0:
            best.append((worth[target], Cast(name=name, target=target)))
    return sorted(best, key=lambda pair: -pair[0])[: casts_left(caster)]


def _spell_worth(board: Board, caster: Unit, spell: Spell, target: Unit) -> float:
    if spell.stat == "invisible":
        return _SLIGHT  # someone may be hiding
    amount = abs(spell.amount(caster.magic or 0))
    if spell.stat != "hp":
        applies = getattr(target, spell.stat) is not None and target.status == "active"
        is_due = spell.target == "enemy" or gap_to_enemy(board, target) <= NEAR
        return amount * menace(target) / 10 if applies and is_due else 0
    if spell.target == "friend":
        return 2 * min(amount, target.max_hp - target.hp)
    harm = sum(
        min(amount, unit.hp) * (-2 if board.battle.allied(caster.side, unit.side) else 1)
        for unit in board.units.values()
        if unit.on_field and hexes.distance(unit.hex, target.hex) <= spell.radius
    )
    return harm + 1 / (1 + max(1, target.hp))  # of equals, the one nearest to death


def best_command(board: Board, hero: Unit, given: set[tuple[str, str]]) -> CommandOrder | None:
    """`given` holds this round's commands so far, as marks and targets, and is added to."""
    worth = {}
    for name, command in commands_of(board, hero).items() if hero.commands != 0 else ():
        mark = command_mark(hero, name)
        for id_, unit in board.units.items():
            is_new = mark not in unit.marks and (mark, id_) not in given
            fits = board.battle.allied(hero.side, unit.side) != command.hostile
            if unit.can_act and unit is not hero and fits and is_new and not command.shift:
                worth[name, id_] = _command_worth(board, command, unit)
    if not any(worth.values()):
        return None
    name, id_ = max(worth, key=worth.__getitem__)
    given.add((command_mark(hero, name), id_))
    return CommandOrder(name=name, target=id_)


def _command_worth(board: Board, command: Command, unit: Unit) -> float:
    if not command.hostile and gap_to_enemy(board, unit) > NEAR:
        return 0
    idle = ("morale", "saves", *(("attack",) if unit.missile is not None else ()))
    gain = sum(
        (-by if command.hostile else by) * (0.3 if stat in idle else 1)
        for stat, by in command.change.items()
        if getattr(unit, stat) is not None
    )
    return max(0, gain + 3 * command.poison + _SLIGHT) * menace(unit)
