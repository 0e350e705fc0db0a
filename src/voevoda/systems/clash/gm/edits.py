"""What follows from the GM's edit, and what an edit can't do."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn.casualties import count_casualties
from voevoda.systems.clash.turn.context import part_from_unit


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    refuse_errors(_loose_ends(edited))
    battle = edited.working_copy()
    for unit in battle.units.values():
        unit.seen |= unit.is_lost
    for leader in battle.leaders.values():
        if leader.status == "active":
            leader.out_by = None
            if leader.unit is not None and battle.units[leader.unit].is_lost:
                part_from_unit(rules, leader)
    count_casualties(rules, battle)
    return battle


def _loose_ends(battle: Battle) -> Iterator[Fault]:
    """Ids that lead nowhere."""
    sides = list(battle.sides)
    if len(sides) != 2:
        yield illegal(Msg("clash-fault-two-sides", count=len(sides)), "sides")
    if battle.winner is not None and battle.winner not in sides:
        yield unknown("fault-unknown-side", battle.winner, sides, "winner")
    for group in ("units", "leaders"):
        for id_, member in getattr(battle, group).items():
            if member.side not in sides:
                yield unknown("fault-unknown-side", member.side, sides, group, id_, "side")
    for id_, leader in battle.leaders.items():
        own = [key for key, unit in battle.units.items() if unit.side == leader.side]
        if leader.unit is not None and leader.unit not in own:
            yield unknown("army-fault-unknown-unit", leader.unit, own, "leaders", id_, "unit")
    for id_, side in battle.sides.items():
        own = [key for key, leader in battle.leaders.items() if leader.side == id_]
        if side.general is not None and side.general not in own:
            yield unknown("army-fault-unknown-leader", side.general, own, "sides", id_, "general")
