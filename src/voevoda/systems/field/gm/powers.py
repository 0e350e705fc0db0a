"""What a GM can do in every system: bring in, take out and modify."""

from dataclasses import replace
from typing import Any

from voevoda.core.faults import Refusal, find, illegal, need_known, refuse_errors
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.core.spelling import canonical
from voevoda.kit.army.morale import break_point
from voevoda.kit.pieces import of_side
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import remove_leader, remove_unit
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import battle_faults
from voevoda.systems.field.setup.roster import raise_leader, raise_unit
from voevoda.systems.field.setup.scenario import NewLeader, Reinforcement
from voevoda.systems.field.state import Battle, Leader, Unit

_UNIT_FIGURES = ("armour", "morale", "attack", "move")
_LEADER_FIGURES = ("leadership", "control", "grit")


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    """A sheet that names its `unit` is a leader's."""
    battle = before.working_copy()
    sheet: NewLeader | Reinforcement
    if isinstance(typed, dict) and "unit" in (canonical(key) for key in typed):
        make_room(of_side(battle.leaders, side))
        sheet = parse(NewLeader, typed, rules=rules)
        find(Board(rules, battle).army(side), sheet.unit, "unit")
        battle.leaders[id_] = raise_leader(id_, side, sheet)
    else:
        make_room(of_side(battle.units, side))
        sheet = parse(Reinforcement, typed, rules=rules)
        _reinforce(battle, id_, raise_unit(rules, id_, side, sheet, battle.scale), sheet.division)
    battle.sheets = {**battle.sheets, id_: dump(type(sheet), sheet, as_typed=True)}
    faults = battle_faults(Board(rules, battle))
    refuse_errors(replace(f, path=f.path[2:] if f.path[0] == "units" else ()) for f in faults)
    return battle


def _reinforce(battle: Battle, id_: str, unit: Unit, division: str | None) -> None:
    army, sides = battle.sides[unit.side], list(battle.sides)
    units = {**battle.units, id_: unit}
    battle.units = dict(sorted(units.items(), key=lambda item: sides.index(item[1].side)))
    army.break_point = break_point(sum(other.side == unit.side for other in units.values()))
    if division is None:
        return
    need_known("fault-unknown-id", division, list(army.divisions), "division")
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
        remove_unit(Board(rules, battle), id_, "withdrawn")
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    owners: dict[str, Unit | Leader] = {**battle.units, **battle.leaders}
    owner = find(owners, id_, "target")
    figures = _UNIT_FIGURES if isinstance(owner, Unit) else _LEADER_FIGURES
    need_known("fault-unknown-figure", figure, figures, "figure")
    if isinstance(owner, Unit) and figure == "move":
        owner.move = owner.move[0] + by, owner.move[1] + by, owner.move[2] + by
    else:
        setattr(owner, figure, getattr(owner, figure) + by)
    return battle
