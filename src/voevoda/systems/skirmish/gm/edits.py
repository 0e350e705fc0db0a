"""What follows from the GM's edit, and what an edit can't do."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.faults import Fault, illegal, refuse_errors, unknown
from voevoda.core.limits import MAX_MAP_SIDE
from voevoda.core.messages import Msg
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import settle
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.invariants import ground_faults, placement_faults
from voevoda.systems.skirmish.state import Battle, Unit


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    battle = edited.working_copy()
    refuse_errors(_map_faults(rules, battle))
    refuse_errors(
        fault.under("units", id_)
        for id_, unit in battle.units.items()
        for fault in _unit_faults(rules, battle, unit)
    )
    refuse_errors(f.under("units", id_, "at") for id_, f in placement_faults(rules, battle))
    for id_, wall in battle.walls.items():
        battle.walls[id_] = replace(wall, broken=wall.hp <= rules.walls_break_at)
    board = Board(rules, battle)
    for host in board.leaders:
        board.place(host, battle.units[host].at)
    settle(board, list(battle.units))
    return battle


def _map_faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
    if not all(1 <= length <= MAX_MAP_SIDE for length in battle.map.size):
        yield illegal(Msg("fault-bad-value", value=str(battle.map.size)), "map", "size")
    for kind in battle.map.terrain.keys() - rules.terrain.keys():
        yield unknown("fault-unknown-value", kind, list(rules.terrain), "map", "terrain")
    for side in set(battle.outcome.winners if battle.outcome else ()) - battle.sides.keys():
        yield unknown("fault-unknown-side", side, list(battle.sides), "outcome")
    yield from ground_faults(battle)


def _unit_faults(rules: Rules, battle: Battle, unit: Unit) -> Iterator[Fault]:
    if unit.side not in battle.sides:
        yield unknown("fault-unknown-side", unit.side, list(battle.sides), "side")
    if unit.hero_class is not None and unit.hero_class not in rules.classes:
        yield unknown("fault-unknown-value", unit.hero_class, list(rules.classes), "hero_class")
    for key, rows in (("spellbook", rules.spells), ("attack_in", rules.terrain)):
        strange = (name for name in getattr(unit, key) or () if name not in rows)
        yield from (unknown("fault-unknown-value", name, list(rows), key) for name in strange)
    if unit.charge is not None and unit.charge <= 1:
        yield illegal(Msg("fault-want-above", limit=1, value=unit.charge), "charge")
    if unit.status == "dead" and unit.hp > 0:
        yield illegal(Msg("skirmish-fault-dead-with-hp"), "hp")
    if unit.hp > unit.max_hp:
        yield illegal(Msg("skirmish-fault-above-max", limit=unit.max_hp), "hp")
    if not 1 <= unit.mobility <= 10_000:
        yield illegal(Msg("fault-bad-value", value=unit.mobility), "mobility")
    if unit.at is None and unit.status in ("active", "unconscious"):
        yield illegal(Msg("skirmish-fault-needs-place"), "at")
    if unit.attached_to is not None and unit.at is not None:
        host = battle.units.get(unit.attached_to)
        leaders = [u for u in battle.units.values() if u.attached_to == unit.attached_to]
        if host is None or host.is_hero or host.at is None or len(leaders) > rules.heroes_per_unit:
            message = Msg("skirmish-fault-attachment", hero=unit.name, name=unit.attached_to)
            yield illegal(message, "attached_to")
