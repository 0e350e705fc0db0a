"""Choosing spells and commands."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from voevoda.systems.skirmish.actions import boost
from voevoda.systems.skirmish.actions.cast import CastOrder
from voevoda.systems.skirmish.actions.command import (
    CommandOrder,
    command_mark,
    command_obstacle,
    commands_of,
)
from voevoda.systems.skirmish.bot.appraisal import threat
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.magic import castable_spells, casts_left
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command
from voevoda.systems.skirmish.tables.spells import Spell
from voevoda.systems.skirmish.turn.spells import caught_by, obstacle, ward_against

_NEAR = 5  # commands and blessings are kept until the enemy is this near
_AGAIN = 0.25  # of its worth, for a command that the unit already has
_SLIGHT = 0.1  # worth doing only when nothing better can be done


class Powers:
    """Chooses one side's spells and commands for one round."""

    def __init__(self, board: Board, side: str, enemies: dict[str, Unit]) -> None:
        self._board, self._side, self._enemies = board, side, enemies
        self._given: set[tuple[str, str]] = set()  # commands so far, as marks and targets
        self._faces_magic = any(foe.magic for foe in enemies.values())

    @cached_property
    def _friends_in_danger(self) -> dict[str, Unit]:
        board = self._board
        front = board.sets.within(board.sets.of(foe.hex for foe in self._enemies.values()), _NEAR)
        units = ((id_, board.units[id_]) for id_ in board.units_in(front))
        return {id_: unit for id_, unit in units if unit.can_act and self._is_friend(unit)}

    def _is_friend(self, unit: Unit) -> bool:
        return self._board.battle.allied(self._side, unit.side)

    def best_casts(self, caster: Unit) -> list[tuple[float, CastOrder]]:
        """The spells to cast from where the caster stands, each with its worth."""
        board, rules = self._board, self._board.rules
        if caster.magic is None:
            return []
        spells = {name: rules.spells[name] for name in castable_spells(rules, caster)}
        reached = {
            (name, id_): caught_by(board, caster, name, id_)
            for name, spell in spells.items()
            for id_ in board.units_near(caster.hex, spell.range)
            if self._is_friend(board.units[id_]) == (spell.target == "friend")
            and obstacle(board, caster, name, board.units[id_]) is None
            and not (board.units[id_].rule_state and ward_against(board, board.units[id_], name))
        }
        amounts = {name: spell.amount(caster.magic) for name, spell in spells.items()}
        best: list[tuple[float, CastOrder]] = []
        planned: Counter[str] = Counter()  # changes to hp, if the spells so far all work
        while reached and len(best) < casts_left(caster):
            worth = {
                (name, id_): self._spell_worth(
                    spells[name], abs(amounts[name]), id_, caught, planned
                )
                for (name, id_), caught in reached.items()
            }
            name, target = chosen = max(worth, key=worth.__getitem__)
            if worth[chosen] <= 0:
                break
            best.append((worth[chosen], CastOrder(name=name, target=target)))
            spell = spells[name]
            if spell.stat == "hp":
                planned.update(dict.fromkeys(reached[chosen], amounts[name]))
            if not rules.repeat_spells or (spell.radius and spell.stat != "hp"):
                reached = {cast: caught for cast, caught in reached.items() if cast[0] != name}
            elif spell.stat != "hp" and not rules.spells_stack:
                del reached[chosen]
        return best

    def _spell_worth(
        self, spell: Spell, amount: int, id_: str, caught: list[str], planned: Counter[str]
    ) -> float:
        if spell.stat is None:  # it has only the GM's own effects, which a look ahead judges
            return 0
        if spell.stat == "invisible":
            return _SLIGHT  # someone may be hiding
        units = self._board.units
        target = units[id_]
        if spell.stat != "hp":
            applies = getattr(target, spell.stat) is not None and target.status == "active"
            is_due = spell.target == "enemy" or id_ in self._friends_in_danger
            return amount * threat(target) / 10 if applies and is_due else 0
        if spell.target == "friend":
            return 2 * min(amount, target.max_hp - target.hp - planned[id_])
        harm = sum(
            -2 * min(amount, units[other].hp)
            if self._is_friend(units[other])
            else min(amount, max(0, units[other].hp + planned[other]))
            for other in caught
        )
        return harm + 1 / (1 + max(1, target.hp))  # of equals, the one nearest to death

    def side_actions(self, unit: Unit, gap: int) -> dict[str, Any]:
        """What the unit does beside its main action, with the nearest enemy `gap` hexes away."""
        rules = self._board.rules
        keys: dict[str, Any] = {}
        can_command = unit.is_hero and not rules.has_power(unit, "cannot:command")
        if can_command and (command := self._best_command(unit)):
            keys["command"] = command
        if rules.has_stealth(unit) and not rules.has_power(unit, "cannot:hide"):
            keys["hide"] = True
        # Keep enough morale that one blow in the flank, or one spell, doesn't rout the unit.
        reserve = 2 if self._faces_magic else 1
        if (unit.morale or 0) >= boost.PRICE + reserve and gap <= unit.mobility + 1:
            is_fighter = (unit.attack or 0) > 2 and unit.missile is None
            keys["boost"] = "attack" if is_fighter else "defence"
        return keys

    def _best_command(self, hero: Unit) -> CommandOrder | None:
        """The choice is remembered, so that no other hero repeats it."""
        board, worth = self._board, {}
        for name, command in commands_of(board, hero).items() if hero.commands != 0 else ():
            mark = command_mark(hero, name)
            targets = self._enemies if command.hostile else self._friends_in_danger
            for id_, unit in targets.items():
                is_new = not command.shift and (mark, id_) not in self._given
                is_allowed = unit is not hero or board.rules.self_commands
                if is_new and is_allowed and not command_obstacle(board, hero, name, unit):
                    share = _AGAIN if mark in unit.marks else 1
                    worth[name, id_] = share * _command_worth(command, unit)
        if not any(worth.values()):
            return None
        name, id_ = max(worth, key=worth.__getitem__)
        self._given.add((command_mark(hero, name), id_))
        return CommandOrder(name=name, target=id_)


def uses_of_morale(units: dict[str, Unit]) -> Iterator[dict[str, dict[str, Any]]]:
    """Ways for all who can to spend their morale, or to keep it: by unit, the keys to change."""
    for stats in (("attack",), ("defence",), ()):
        yield {id_: {"boost": stats} for id_, unit in units.items() if boost.affordable(unit)}


def _command_worth(command: Command, unit: Unit) -> float:
    if command.do is not None and not command.is_lasting:  # a look ahead judges it
        return 0
    idle = ("morale", "saves", *(("attack",) if unit.missile is not None else ()))
    gain = sum(
        (-by if command.hostile else by) * (0.3 if stat in idle else 1)
        for stat, by in command.change.items()
        if getattr(unit, stat) is not None
    )
    return max(0, gain + 3 * command.poison + _SLIGHT) * threat(unit)
