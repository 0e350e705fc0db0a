"""Setting a battle up, and handing its survivors on to the next."""

from collections.abc import Iterator
from typing import Any

from voevoda.core.events import Event
from voevoda.core.faults import Fault, Where, collect, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import dump
from voevoda.core.turns import Change
from voevoda.kit.grids import cell_label
from voevoda.kit.hexes import Hex
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.events import Fate
from voevoda.systems.skirmish.fates import settle
from voevoda.systems.skirmish.orders import NEAREST
from voevoda.systems.skirmish.roster import attach, raise_unit
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.scenario import SideSheet, SkirmishScenario, UnitSheet, WallSheet
from voevoda.systems.skirmish.state import Battle, Map, Objective, Side, Unit, Wall


def deploy(rules: Rules, scenario: SkirmishScenario) -> Change[Battle]:
    faults = [*id_faults(_id_places(scenario), [NEAREST]), *_side_faults(scenario)]
    battle = _empty_field(rules, scenario)
    sheets = {
        id_: (side, sheet) for side, s in scenario.sides.items() for id_, sheet in s.units.items()
    }
    for id_, (side, sheet) in sheets.items():
        with collect(faults, "sides", side, "units", id_):
            battle.units[id_] = raise_unit(rules, id_, side, battle.sides[side], sheet)
            battle.sheets[id_] = dump(UnitSheet, sheet, as_typed=True)
    failed = sheets.keys() - battle.units.keys()
    for id_, (side, sheet) in sheets.items():
        if sheet.attached_to and not failed & {id_, sheet.attached_to}:
            with collect(faults, "sides", side, "units", id_):
                attach(rules, battle.units, id_, sheet.attached_to)
    faults += ground_faults(battle)
    if all(wall.side in battle.sides for wall in battle.walls.values()):
        for id_, fault in placement_faults(rules, battle):
            faults.append(fault.under("sides", battle.units[id_].side, "units", id_, "at"))
    refuse_errors(faults)
    return Change(battle, _wear_down(rules, battle, scenario))


def _empty_field(rules: Rules, scenario: SkirmishScenario) -> Battle:
    return Battle(
        map=Map(scenario.map.size, scenario.map.terrain),
        sides={
            id_: Side(side.name or id_, side.team or id_, side.faction, side.image)
            for id_, side in scenario.sides.items()
        },
        units={},
        walls={id_: _build_wall(rules, id_, sheet) for id_, sheet in scenario.walls.items()},
        objectives={
            id_: Objective(goal.name or id_, goal.hexes, goal.rounds, goal.side)
            for id_, goal in scenario.objectives.items()
        },
        sheets={},
    )


def _build_wall(rules: Rules, id_: str, sheet: WallSheet) -> Wall:
    figures = dict(rules.walls[sheet.kind]) | sheet.model_dump(exclude_none=True)
    return Wall(**{"name": id_, "max_hp": figures["hp"], **figures})


def _id_places(scenario: SkirmishScenario) -> Iterator[Where]:
    yield from (("sides", side) for side in scenario.sides)
    for side, sheet in scenario.sides.items():
        yield from (("sides", side, "units", id_) for id_ in sheet.units)
    yield from (("walls", id_) for id_ in scenario.walls)
    yield from (("objectives", id_) for id_ in scenario.objectives)


def _side_faults(scenario: SkirmishScenario) -> Iterator[Fault]:
    if len({side.team or id_ for id_, side in scenario.sides.items()}) < 2:
        yield illegal(Msg("skirmish-fault-one-team"), "sides")


def off_map(at: Hex, map_: Map) -> Fault:
    last = cell_label((map_.size[0] - 1, map_.size[1] - 1))
    return illegal(Msg("skirmish-fault-off-map", at=cell_label(at), last=last))


def ground_faults(battle: Battle) -> Iterator[Fault]:
    """What is wrong with the map, the walls and the objectives."""
    kinds: dict[Hex, str] = {}
    for kind, hexes in battle.map.terrain.items():
        for index, at in enumerate(hexes):
            if not battle.map.holds(at):
                yield off_map(at, battle.map).under("map", "terrain", kind, index)
            elif kinds.setdefault(at, kind) != kind:
                yield illegal(
                    Msg("skirmish-fault-taken", name=kinds[at]), "map", "terrain", kind, index
                )
    walled: dict[Hex, str] = {}
    for id_, wall in battle.walls.items():
        if wall.side not in battle.sides:
            yield unknown("fault-unknown-side", wall.side, list(battle.sides), "walls", id_, "side")
        if not battle.map.holds(wall.at):
            yield off_map(wall.at, battle.map).under("walls", id_, "at")
        elif walled.setdefault(wall.at, id_) != id_:
            yield illegal(Msg("skirmish-fault-taken", name=walled[wall.at]), "walls", id_, "at")
    for id_, goal in battle.objectives.items():
        for side in {goal.side, goal.holder} - {None, *battle.sides}:
            yield unknown(
                "fault-unknown-side", str(side), list(battle.sides), "objectives", id_, "side"
            )
        outside = (at for at in goal.hexes if not battle.map.holds(at))
        yield from (off_map(at, battle.map).under("objectives", id_, "hexes") for at in outside)


def placement_faults(rules: Rules, battle: Battle) -> Iterator[tuple[str, Fault]]:
    """The units that stand where they can't."""
    board = Board(rules, battle)
    taken: dict[Hex, str] = {}
    for id_, unit in battle.units.items():
        if not unit.on_field:
            continue
        if not battle.map.holds(unit.hex):
            yield id_, off_map(unit.hex, battle.map)
        elif taken.setdefault(unit.hex, id_) != id_:
            yield id_, illegal(Msg("skirmish-fault-taken", name=taken[unit.hex]))
        elif board.entry_cost(unit.side, unit.hex) is None:
            yield id_, illegal(Msg("skirmish-fault-impassable", at=cell_label(unit.hex)))


def _wear_down(rules: Rules, battle: Battle, scenario: SkirmishScenario) -> list[Event]:
    """Siege, then the wounds of an earlier battle."""
    board = Board(rules, battle)
    events: list[Event] = []
    for id_, unit in battle.units.items():
        side = scenario.sides[unit.side]
        if loss := hunger(rules, side, side.units[id_].siege_turns):
            for stat in ("attack", "missile", "defence", "hp"):
                unit.modify(stat, -loss)
        if unit.hp <= 0:
            events.append(Fate(seen_by=board.audience(unit), unit=id_, fate="starved", at=unit.hex))
            unit.status = "dead"
        elif not scenario.rested:
            unit.hp -= side.units[id_].wounds
    return [*events, *settle(board, list(battle.units))]


def hunger(rules: Rules, side: SideSheet, own_turns: int | None) -> int:
    eased = rules.storehouse_turns if "storehouse" in side.technologies else 0
    turns = max(0, (side.siege_turns if own_turns is None else own_turns) - eased)
    return turns // 2 if "supply" in side.technologies else turns


def survivors(battle: Battle) -> dict[str, Any]:
    """The living, with their wounds, where they first stood: the keys of the next scenario."""
    sides: dict[str, Any] = {}
    for side_id, side in battle.sides.items():
        living = {
            id_: _next_sheet(battle, id_, unit)
            for id_, unit in battle.units.items()
            if unit.side == side_id and unit.status != "dead"
        }
        if living:
            sides[side_id] = {**dump(Side, side), "units": living}
    return {"map": dump(Map, battle.map), "sides": sides}


def _next_sheet(battle: Battle, id_: str, unit: Unit) -> dict[str, Any]:
    sheet = {**battle.sheets[id_], "wounds": unit.max_hp - unit.hp}
    host = sheet.get("attached_to")
    if host is not None and battle.units[host].status == "dead":
        del sheet["attached_to"]
        sheet |= {key: battle.sheets[host][key] for key in ("at", "facing")}
    return sheet
