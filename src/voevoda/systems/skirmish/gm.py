"""What the GM does between turns: he brings units in, takes them out, modifies and edits."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from voevoda.core.faults import Fault, Refusal, find, illegal, refuse_errors, require_known, unknown
from voevoda.core.limits import MAX_MAP_SIDE, make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import require_free_id
from voevoda.core.schema import dump, parse
from voevoda.kit.abilities.state import split_figure
from voevoda.kit.pieces import of_side
from voevoda.systems.skirmish.mechanics.attachment import attach
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import set_status, update_statuses
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.deployment import siege_loss, weaken
from voevoda.systems.skirmish.setup.invariants import ground_faults, placement_faults
from voevoda.systems.skirmish.setup.roster import build_unit
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Battle, Siege, Unit
from voevoda.systems.skirmish.tables.troops import Stat


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    require_free_id(id_, before.units, reserved=[NEAREST])
    make_room(of_side(before.units, side))
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    siege = battle.sieges.get(side, Siege())
    if siege.siege_turns and sheet.siege_turns is None:
        # It has not sat through its side's siege, and the next battle must know that too.
        sheet = sheet.model_copy(update={"siege_turns": 0})
    unit = battle.units[id_] = build_unit(rules, id_, side, battle.sides[side], sheet)
    battle.sheets = {**battle.sheets, id_: dump(UnitSheet, sheet, as_typed=True)}
    if sheet.attached_to:
        attach(rules, battle.units, id_, sheet.attached_to)
    refuse_errors(fault.under("at") for _, fault in placement_faults(rules, battle))
    weaken(rules, unit, siege_loss(rules, siege, sheet.siege_turns), sheet.wounds)
    order = list(battle.sides)
    battle.units = dict(sorted(battle.units.items(), key=lambda item: order.index(item[1].side)))
    update_statuses(Board(rules, battle), [id_])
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
    require_known("fault-unknown-figure", figure, figures, "figure")
    if figure == "hp" and unit.max_hp + by < 1:
        raise Refusal(illegal(Msg("skirmish-fault-deadly-effect"), "by"))
    # A modifier neither kills nor wakes, and a flight that it causes is told in the next round.
    hp = unit.hp
    unit.modify(figure, by)
    unit.hp = max(1, unit.hp) if hp > 0 else hp
    return battle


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
    update_statuses(board, list(battle.units))
    return battle


def _map_faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
    if not all(1 <= length <= MAX_MAP_SIDE for length in battle.map.size):
        yield illegal(Msg("fault-bad-value", value=str(battle.map.size)), "map", "size")
    for kind in battle.map.terrain.keys() - rules.terrain.keys():
        yield unknown("fault-unknown-value", kind, list(rules.terrain), "map", "terrain")
    for side in set(battle.outcome.winners if battle.outcome else ()) - battle.sides.keys():
        yield unknown("fault-unknown-side", side, list(battle.sides), "outcome")
    yield from ground_faults(battle)


def _own(unit: Unit, figure: str) -> float:
    """Without the shares of rules, which may take it anywhere."""
    own: float = split_figure(unit, figure, getattr(unit, figure))[0][1]
    return own


def _unit_faults(rules: Rules, battle: Battle, unit: Unit) -> Iterator[Fault]:
    if unit.side not in battle.sides:
        yield unknown("fault-unknown-side", unit.side, list(battle.sides), "side")
    if unit.hero_class is not None and unit.hero_class not in rules.classes:
        yield unknown("fault-unknown-value", unit.hero_class, list(rules.classes), "hero_class")
    for key, rows in (("spellbook", rules.spells), ("attack_in", rules.terrain)):
        strange = (name for name in getattr(unit, key) or () if name not in rows)
        yield from (unknown("fault-unknown-value", name, list(rows), key) for name in strange)
    if unit.charge is not None and _own(unit, "charge") <= 1:
        yield illegal(Msg("fault-want-above", limit=1, value=unit.charge), "charge")
    if unit.status == "dead" and unit.hp > 0:
        yield illegal(Msg("skirmish-fault-dead-with-hp"), "hp")
    if unit.hp > unit.max_hp:
        yield illegal(Msg("skirmish-fault-above-max", limit=unit.max_hp), "hp")
    if unit.mobility < 1 or _own(unit, "mobility") > 10_000:
        yield illegal(Msg("fault-bad-value", value=unit.mobility), "mobility")
    if unit.at is None and unit.status in ("active", "unconscious"):
        yield illegal(Msg("skirmish-fault-needs-place"), "at")
    if unit.attached_to is not None and unit.at is not None:
        host = battle.units.get(unit.attached_to)
        leaders = [u for u in battle.units.values() if u.attached_to == unit.attached_to]
        if host is None or host.is_hero or host.at is None or len(leaders) > rules.heroes_per_unit:
            message = Msg("skirmish-fault-attachment", hero=unit.name, name=unit.attached_to)
            yield illegal(message, "attached_to")
