"""The legal fields of an order, one after another."""

from collections.abc import Iterable, Iterator
from typing import get_args

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Term
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.grids import cell_label, facing_label
from voevoda.kit.geometry.hexes import FACINGS, Hex
from voevoda.kit.pieces import options_of
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.magic import castable_spells, casts_left, is_cast_wasted
from voevoda.systems.skirmish.orders import NEAREST, Boost, Poison
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.turn.commands import BOOST_PRICE, commands_of, is_command_wasted
from voevoda.systems.skirmish.turn.joining import can_join

_FACINGS = tuple(Option(facing, facing_label(facing)) for facing in FACINGS)


def next_choice(board: Board, id_: str, draft: Draft) -> Choice | None:
    choices = _choices(board, id_, draft)
    return first_unanswered(choices, draft)


def _choices(board: Board, id_: str, draft: Draft) -> Iterator[Choice]:
    unit = board.units[id_]
    if unit.attached_to:
        yield from _detach(board, unit, [id_], draft)
        return
    yield Choice("attack", Msg("skirmish-ask-attack"), "unit", _targets(board, unit), optional=True)
    near = (at for at in hexes.within(unit.hex, min(unit.mobility, 12)) if at != unit.at)
    yield Choice("move", Msg("skirmish-ask-move"), "cell", _cells(board, unit, near), optional=True)
    if board.rules.join_in_battle and unit.is_hero and not draft.get("attack"):
        hosts = {
            i: u for i, u in _units(board, unit, hostile=False).items() if can_join(board, id_, i)
        }
        yield Choice("join", Msg("skirmish-ask-join"), "unit", options_of(hosts), optional=True)
    joins = draft.get("join")
    if not joins and (board.rules.cast_and_attack or not draft.get("attack")):
        yield from _spells(board, unit, draft)
    if not joins and not draft.get("attack"):
        yield Choice("face", Msg("skirmish-ask-face"), "option", _FACINGS, optional=True)
    yield from _detach(board, unit, board.leaders.get(id_, []), draft)
    yield from _command(board, unit, draft)
    if (unit.morale or 0) >= BOOST_PRICE:
        price = Msg("skirmish-boost-price", price=BOOST_PRICE)
        stats = (stat for stat in get_args(Boost) if getattr(unit, stat) is not None)
        boosts = tuple(Option(stat, Term("skirmish-stat", stat), price) for stat in stats)
        yield Choice("boost", Msg("skirmish-ask-boost"), "option", boosts, optional=True)
    if not joins and unit.hero_class and board.rules.classes[unit.hero_class].stealth:
        yield Choice("hide", Msg("skirmish-ask-hide"), "option", YES, optional=True)
        if draft.get("attack"):
            poisons = tuple(Option(stat, Term("skirmish-stat", stat)) for stat in get_args(Poison))
            yield Choice("poison", Msg("skirmish-ask-poison"), "option", poisons, optional=True)
    if draft.get("attack") or draft.get("move") or joins:
        yield Choice("repeat", Msg("skirmish-ask-repeat"), "option", YES, optional=True)


def _units(board: Board, unit: Unit, *, hostile: bool) -> dict[str, Unit]:
    return {
        id_: other
        for id_, other in board.units.items()
        if other.on_field and board.battle.allied(unit.side, other.side) != hostile
    }


def _cells(board: Board, unit: Unit, cells: Iterable[Hex]) -> tuple[Option, ...]:
    open_ = (at for at in cells if board.entry_cost(unit.side, at) is not None)
    return tuple(Option(list(at), cell_label(at)) for at in open_)


def _targets(board: Board, unit: Unit) -> tuple[Option, ...]:
    options: list[Option] = []
    if unit.attack is not None or unit.missile is not None:
        options += options_of(_units(board, unit, hostile=True))
        options.append(Option(NEAREST, Msg("skirmish-nearest")))
    if unit.breach is not None:
        walls = board.battle.walls.items()
        foreign = ((i, w) for i, w in walls if not board.battle.allied(unit.side, w.side))
        options += (Option(id_, wall.name) for id_, wall in foreign if not wall.broken)
    return tuple(options)


def _spells(board: Board, unit: Unit, draft: Draft) -> Iterator[Choice]:
    rules = board.rules
    chosen: list[tuple[str, str]] = []
    for index in range(casts_left(unit)):
        targets = {
            name: _spell_targets(board, unit, name, chosen)
            for name in castable_spells(rules, unit)
            if rules.repeat_spells or name not in dict(chosen)
        }
        names = tuple(Option(n, Term("skirmish-spell", n)) for n in targets if targets[n])
        yield Choice(
            f"cast.{index}.name", Msg("skirmish-ask-spell"), "option", names, optional=True
        )
        if not (name := draft.get(f"cast.{index}.name")):
            return
        key = f"cast.{index}.target"
        yield Choice(key, Msg("skirmish-ask-target"), "unit", options_of(targets[name]))
        chosen.append((name, draft[key]))


def _spell_targets(
    board: Board, caster: Unit, name: str, chosen: list[tuple[str, str]]
) -> dict[str, Unit]:
    units = _units(board, caster, hostile=board.rules.spells[name].target == "enemy")
    return {
        id_: unit
        for id_, unit in units.items()
        if not is_cast_wasted(board.rules, name, unit, again=(name, id_) in chosen)
    }


def _detach(board: Board, unit: Unit, leaders: list[str], draft: Draft) -> Iterator[Choice]:
    if not board.rules.join_in_battle:
        return
    heroes = options_of({i: board.units[i] for i in leaders if board.units[i].status == "active"})
    yield Choice("detach.hero", Msg("skirmish-ask-detach"), "unit", heroes, optional=True)
    if draft.get("detach.hero"):
        free = (at for at in hexes.neighbours(unit.hex) if at not in board.occupants)
        cells = _cells(board, unit, free)
        yield Choice("detach.to", Msg("skirmish-ask-detach-to"), "cell", cells, optional=True)


def _command(board: Board, hero: Unit, draft: Draft) -> Iterator[Choice]:
    commands = commands_of(board, hero) if hero.commands != 0 else {}
    targets = {
        name: {
            id_: unit
            for id_, unit in _units(board, hero, hostile=command.hostile).items()
            if (unit is not hero or board.rules.self_commands)
            and unit.can_act
            and not is_command_wasted(board, hero, name, unit)
            and (not command.shift or _cells(board, unit, hexes.neighbours(unit.hex)))
        }
        for name, command in commands.items()
    }
    names = tuple(Option(n, Term("skirmish-command", n)) for n in commands if targets[n])
    yield Choice("command.name", Msg("skirmish-ask-command"), "option", names, optional=True)
    if not (name := draft.get("command.name")):
        return
    yield Choice("command.target", Msg("skirmish-ask-target"), "unit", options_of(targets[name]))
    if commands[name].shift:
        target = targets[name][draft["command.target"]]
        cells = _cells(board, target, hexes.neighbours(target.hex))
        yield Choice("command.to", Msg("skirmish-ask-move"), "cell", cells)
        yield Choice("command.face", Msg("skirmish-ask-face"), "option", _FACINGS, optional=True)
