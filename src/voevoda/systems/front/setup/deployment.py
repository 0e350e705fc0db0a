"""From a scenario to a battle."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, Where, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.turns import Change
from voevoda.kit.pieces import names_in
from voevoda.systems.front.events import UNSEEN
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.roster import add_units, make_officer, unit_faults
from voevoda.systems.front.setup.scenario import FrontScenario, MapSheet
from voevoda.systems.front.state import Area, Battle, MapFrame, Objective, Side

RESERVED = (UNSEEN, "hot_spots")


def deploy(rules: Rules, scenario: FrontScenario, dice: Dice) -> Change[Battle]:
    refuse_errors(_scenario_faults(rules, scenario))
    battle = Battle(
        turn=0,
        max_turns=scenario.max_turns,
        map=_frame(scenario.map) if scenario.map else None,
        terrain={id_: Area(a.name, a.kind, a.at, a.radius) for id_, a in scenario.terrain.items()},
        objectives={
            id_: Objective(o.name or id_, o.at, o.radius, o.side, traits=o.traits)
            for id_, o in scenario.objectives.items()
        },
        sides={
            id_: Side(side.name or id_, side.reserves, side.traits)
            for id_, side in scenario.sides.items()
        },
        units={},
        officers={},
        rosters={},
    )
    for side_id, side in scenario.sides.items():
        add_units(rules, battle, side_id, side.units)
        for id_, officer in side.officers.items():
            battle.officers[id_] = make_officer(rules, side_id, id_, officer)
    for id_, holder in victory.holders(rules, battle).items():
        battle.objectives[id_] = replace(battle.objectives[id_], holder=holder)
    return Change(battle)


def skip_turns(battle: Battle, count: int) -> Battle:
    units = {
        id_: replace(unit, surprised=max(0, unit.surprised - count))
        for id_, unit in battle.units.items()
    }
    return replace(battle, turn=count, units=units)


def _frame(typed: MapSheet) -> MapFrame:
    (west, east), (south, north) = map(sorted, zip(*typed.corners, strict=True))
    return MapFrame(((west, south), (east, north)), typed.picture)


def _scenario_faults(rules: Rules, scenario: FrontScenario) -> Iterator[Fault]:
    places: list[Where] = [("sides", id_) for id_ in scenario.sides]
    places += [("objectives", id_) for id_ in scenario.objectives]
    for side_id, side in scenario.sides.items():
        for id_, unit in side.units.items():
            places.append(path := ("sides", side_id, "units", id_))
            yield from (fault.under(*path) for fault in unit_faults(rules, unit))
        for id_, officer in side.officers.items():
            places.append(path := ("sides", side_id, "officers", id_))
            if officer.unit not in side.units:
                own = names_in(side.units)
                yield unknown("front-fault-no-such-own", officer.unit, own, *path, "unit")
    yield from id_faults(places, RESERVED)
    for id_, objective in scenario.objectives.items():
        if objective.side is not None and objective.side not in scenario.sides:
            sides = list(scenario.sides)
            yield unknown("fault-unknown-side", objective.side, sides, "objectives", id_, "side")
    if scenario.map and any(a == b for a, b in zip(*scenario.map.corners, strict=True)):
        yield illegal(Msg("front-fault-flat-map"), "map", "corners")
