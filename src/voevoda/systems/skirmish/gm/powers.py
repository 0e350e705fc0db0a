"""What a GM can do in every system: bring in, take out and modify."""

from typing import Any, get_args

from voevoda.core.faults import Refusal, find, illegal, need_known, refuse_errors
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import need_free_id
from voevoda.core.schema import dump, parse
from voevoda.kit.pieces import of_side
from voevoda.systems.skirmish.mechanics.attachment import attach
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import set_status, settle
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.deployment import hunger, wear
from voevoda.systems.skirmish.setup.invariants import placement_faults
from voevoda.systems.skirmish.setup.roster import raise_unit
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Battle, Siege
from voevoda.systems.skirmish.tables.troops import Stat


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    need_free_id(id_, before.units, reserved=[NEAREST])
    make_room(of_side(before.units, side))
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    siege = battle.sieges.get(side, Siege())
    if siege.siege_turns and sheet.siege_turns is None:
        # It has not sat through its side's siege, and the next battle must know that too.
        sheet = sheet.model_copy(update={"siege_turns": 0})
    unit = battle.units[id_] = raise_unit(rules, id_, side, battle.sides[side], sheet)
    battle.sheets = {**battle.sheets, id_: dump(UnitSheet, sheet, as_typed=True)}
    if sheet.attached_to:
        attach(rules, battle.units, id_, sheet.attached_to)
    refuse_errors(fault.under("at") for _, fault in placement_faults(rules, battle))
    wear(rules, unit, hunger(rules, siege, sheet.siege_turns), sheet.wounds)
    order = list(battle.sides)
    battle.units = dict(sorted(battle.units.items(), key=lambda item: order.index(item[1].side)))
    settle(Board(rules, battle), [id_])
    return battle


def take_out(rules: Rules, before: Battle, id_: str) -> Battle:
    """The unit leaves the field alive, as if it had fled."""
    battle = before.working_copy()
    if find(battle.units, id_).at is None:
        raise Refusal(illegal(Msg("skirmish-fault-gone", name=id_)))
    list(set_status(Board(rules, battle), id_, "fled"))
    return battle


def adjust(before: Battle, id_: str, figure: Any, by: int) -> Battle:
    battle = before.working_copy()
    unit = find(battle.units, id_, "target")
    figures = [stat for stat in get_args(Stat) if getattr(unit, stat) is not None]
    need_known("fault-unknown-figure", figure, figures, "figure")
    if figure == "hp" and unit.max_hp + by < 1:
        raise Refusal(illegal(Msg("skirmish-fault-deadly-effect"), "by"))
    # A modifier neither kills nor wakes, and a flight that it causes is told in the next round.
    hp = unit.hp
    unit.modify(figure, by)
    unit.hp = max(1, unit.hp) if hp > 0 else hp
    return battle
