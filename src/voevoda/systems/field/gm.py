"""What the GM does between turns: episodes, a change of scale, reinforcements and edits."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    find,
    illegal,
    refuse_errors,
    require_known,
    unknown,
)
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, dump, parse
from voevoda.core.spelling import canonical
from voevoda.core.turns import Change
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.army.figures import Figure
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import profile_of
from voevoda.kit.pieces import of_side
from voevoda.systems.field.abilities.world import open_turn
from voevoda.systems.field.events.armies import Rescaled
from voevoda.systems.field.events.leaders import EpisodeNoted
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import end_if_empty, remove_leader, remove_unit
from voevoda.systems.field.mechanics.powers import has_power
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import battle_faults
from voevoda.systems.field.setup.roster import build_leader, build_unit, sheet_of
from voevoda.systems.field.setup.scenario import NewLeader, Reinforcement
from voevoda.systems.field.state import Battle, Episode, Leader, Unit
from voevoda.systems.field.turn.players_stage import play_episode
from voevoda.systems.field.turn.sight import hide_newcomers

_UNIT_FIGURES = ("armour", "morale", "attack", "move")
_LEADER_FIGURES = ("leadership", "control", "grit")


class _EpisodeEntry(Model):
    why: Name = ""
    now: bool = False  # rather than in the players' stage of the coming turn


class UnitEntry(_EpisodeEntry):
    unit: Id
    damage: Annotated[int, Field(ge=0, le=10_000)] = 0
    morale: Figure = 0


class LeaderEntry(_EpisodeEntry):
    leader: Id
    status: Literal["active", "out"]


class ScaleEntry(Model):
    scale: Scale


ENTRY_TYPES: dict[str, type[Model]] = {
    "unit": UnitEntry,
    "leader": LeaderEntry,
    "scale": ScaleEntry,
}


def apply(
    rules: Rules, before: Battle, entry: UnitEntry | LeaderEntry | ScaleEntry, dice: Dice
) -> Change[Battle]:
    turn = open_turn(rules, before, dice)
    if isinstance(entry, ScaleEntry):
        _rescale(rules, turn.battle, entry.scale)
        return Change(turn.battle, [Rescaled(seen_by=None, scale=entry.scale)])
    episode = _episode(turn.battle, entry)
    if entry.now:
        play_episode(turn, episode)
        return Change(turn.battle, turn.events)
    turn.battle.episodes += (episode,)
    return Change(turn.battle, [EpisodeNoted(seen_by=(), episode=episode)])


def _episode(battle: Battle, entry: UnitEntry | LeaderEntry) -> Episode:
    if isinstance(entry, LeaderEntry):
        find(battle.leaders, entry.leader, "leader")
        _require_on_the_map(battle, battle.leaders[entry.leader].unit, "leader")
        return Episode(target=entry.leader, status=entry.status, why=entry.why)
    find(battle.units, entry.unit, "unit")
    _require_on_the_map(battle, entry.unit, "unit")
    if not entry.damage and not entry.morale:
        raise Refusal(illegal(Msg("field-fault-empty-episode")))
    return Episode(target=entry.unit, damage=entry.damage, morale=entry.morale, why=entry.why)


def _rescale(rules: Rules, battle: Battle, scale: Scale) -> None:
    for id_, unit in battle.units.items():
        sheet = sheet_of(rules, battle, id_)
        before, after = (profile_of(sheet, rules, one).men for one in (battle.scale, scale))
        if before != after:  # or else its men were stated, and the GM may have edited them since
            unit.full_men = after
    battle.scale = scale


def _require_on_the_map(battle: Battle, id_: str, *path: str) -> None:
    if battle.units[id_].at is None:
        raise Refusal(illegal(Msg("field-fault-gone", name=id_), *path))


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    """A sheet that names its `unit` is a leader's."""
    battle = before.working_copy()
    sheet: NewLeader | Reinforcement
    if isinstance(typed, dict) and "unit" in (canonical(key) for key in typed):
        make_room(of_side(battle.leaders, side))
        sheet = parse(NewLeader, typed, rules=rules)
        find(Board(rules, battle).army(side), sheet.unit, "unit")
        battle.leaders[id_] = build_leader(id_, side, sheet)
    else:
        make_room(of_side(battle.units, side))
        sheet = parse(Reinforcement, typed, rules=rules)
        _reinforce(battle, id_, build_unit(rules, id_, side, sheet, battle.scale), sheet.division)
    battle.sheets = {**battle.sheets, id_: dump(type(sheet), sheet, as_typed=True)}
    faults = battle_faults(Board(rules, battle))
    refuse_errors(replace(f, path=f.path[2:] if f.path[0] == "units" else ()) for f in faults)
    turn = open_turn(rules, battle, NO_DICE)
    hide_newcomers(turn)  # before the referee works out who sees it come
    return turn.battle


def _reinforce(battle: Battle, id_: str, unit: Unit, division: str | None) -> None:
    army, sides = battle.sides[unit.side], list(battle.sides)
    units = {**battle.units, id_: unit}
    battle.units = dict(sorted(units.items(), key=lambda item: sides.index(item[1].side)))
    battle.recount(unit.side)
    if division is None:
        return
    require_known("fault-unknown-id", division, list(army.divisions), "division")
    old = army.divisions[division]
    army.divisions = {**army.divisions, division: replace(old, units=(*old.units, id_))}


def take_out(rules: Rules, before: Battle, id_: str) -> Battle:
    """It is no loss: the army's morale is not shaken."""
    battle = before.working_copy()
    find({**battle.units, **battle.leaders}, id_)
    if (battle.leaders.get(id_) or battle.units[id_]).status != "active":
        raise Refusal(illegal(Msg("field-fault-gone", name=id_)))
    if id_ in battle.leaders:
        remove_leader(battle, id_, is_a_loss=False)
    else:
        remove_unit(board := Board(rules, battle), id_, "withdrawn")
        end_if_empty(board)
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    owners: dict[str, Unit | Leader] = {**battle.units, **battle.leaders}
    owner = find(owners, id_, "target")
    figures = _UNIT_FIGURES if isinstance(owner, Unit) else _LEADER_FIGURES
    require_known("fault-unknown-figure", figure, figures, "figure")
    if isinstance(owner, Unit) and figure == "move":
        owner.move = owner.move[0] + by, owner.move[1] + by, owner.move[2] + by
    else:
        setattr(owner, figure, getattr(owner, figure) + by)
    return battle


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    board = Board(rules, edited.working_copy())
    refuse_errors([*battle_faults(board), *_record_faults(rules, edited)])
    for id_, unit in board.units.items():
        if unit.hp == 0 or unit.status == "destroyed":
            unit.hp, unit.status = 0, "destroyed"
        if unit.at is not None and unit.status != "active":
            remove_unit(board, id_, unit.status)
        if unit.status != "withdrawn":
            unit.unseen &= unit.at is not None and has_power(rules, unit, "unseen")
    present = {id_: leader for id_, leader in board.leaders.items() if leader.is_in}
    refuse_errors(
        illegal(Msg("field-fault-gone", name=leader.unit), "leaders", id_, "unit")
        for id_, leader in present.items()
        if board.units[leader.unit].at is None
    )
    for leader in present.values():
        leader.has_fallen = False
    if board.battle.outcome is None:
        end_if_empty(board)
    return board.battle


def _record_faults(rules: Rules, battle: Battle) -> list[Fault]:
    """Faults in what only the GM sees: the waiting episodes, and the sheets."""
    ids = [*battle.units, *battle.leaders]
    faults = [
        unknown("fault-unknown-id", episode.target, ids, "episodes", index)
        for index, episode in enumerate(battle.episodes)
        if episode.target not in ids
    ]
    for id_ in ids:
        if id_ not in battle.sheets:
            faults.append(illegal(Msg("fault-missing"), "sheets", id_))
        elif id_ in battle.units:
            with collect(faults, "sheets", id_):
                sheet_of(rules, battle, id_)
    return faults
