"""`front` in a campaign: a man is a point of Strength, and a character is an officer."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import Any, get_args

from voevoda.core.faults import refuse_errors
from voevoda.core.quartermaster import (
    Aftermath,
    Armies,
    Enlisted,
    Fate,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import parse
from voevoda.systems.front.campaign.muster import muster, read_unit
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.roster import unit_faults
from voevoda.systems.front.setup.scenario import (
    KEYS_OF_ONE_BATTLE,
    SIZE_KEYS,
    OfficerSheet,
    UnitSheet,
)
from voevoda.systems.front.state import Battle, Officer
from voevoda.systems.front.tables import Skill

_NOT_KEPT = ("at", "max_strength", *KEYS_OF_ONE_BATTLE)


class FrontQuartermaster(Quartermaster[Rules, Battle]):
    keeps = ("unit", "character")

    def keys(self, kind: TroopKind) -> Collection[str]:
        fields = UnitSheet.model_fields if kind == "unit" else OfficerSheet.model_fields
        return [key for key in fields if key not in _NOT_KEPT]

    def terrains(self) -> Collection[str]:
        return list(self.rules.terrain)

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        if kind == "character":
            # He needs no unit until a battle, so any id will do for the check.
            return Enlisted(parse(OfficerSheet, {"unit": id_, **sheet}).name or id_, 1)
        unit = read_unit(self.rules, sheet)
        refuse_errors(unit_faults(self.rules, unit))
        return Enlisted(unit.name or id_, unit.size)

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        """A turn of `recover` is an hour, so a quiet day fills a unit's ranks."""
        if troop.kind == "character" or not days or situation.besieged:
            return Fate()
        return Fate(recruits=max(0, min(troop.full - troop.men, situation.reserves)))

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
        return muster(self.rules, scenario, armies)

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        return Aftermath(
            {
                id_: self._losses(state, troop) if troop.kind == "unit" else Fate()
                for id_, troop in troops.items()
            }
        )

    def _losses(self, state: Battle, troop: Troop) -> Fate:
        """Replacements may fall too, so the dead may outnumber those who marched out."""
        unit, began = state.units[troop.id], read_unit(self.rules, state.rosters[troop.id]).size
        fielded, in_proportion = troop.men + unit.drawn, troop.men * unit.strength / max(1, began)
        left = min(troop.full, fielded, ceil(in_proportion))
        return Fate(dead=fielded - left, recruits=unit.drawn)


def survivors(rules: Rules, battle: Battle) -> dict[str, Any]:
    """Units keep their losses, and start where they first stood, with Morale restored.

    A broken unit is not a destroyed one, so it comes too, with its officers.
    """
    return {"sides": {id_: _side(rules, battle, id_) for id_ in battle.sides}}


def _side(rules: Rules, battle: Battle, id_: str) -> dict[str, Any]:
    side = battle.sides[id_]
    units = {
        unit: _survivor(rules, battle, unit) for unit, u in battle.units.items() if u.side == id_
    }
    officers = {key: _officer(o) for key, o in battle.officers.items() if o.unit in units}
    sheet = {"name": side.name, "reserves": side.reserves, **_traits(side.traits), "units": units}
    return {**sheet, "officers": officers} if officers else sheet


def _survivor(rules: Rules, battle: Battle, id_: str) -> dict[str, Any]:
    unit, dropped = battle.units[id_], (*SIZE_KEYS, *KEYS_OF_ONE_BATTLE, "traits")
    kept = {key: value for key, value in battle.rosters[id_].items() if key not in dropped}
    of_type = rules.types[unit.type].traits if unit.type in rules.types else ()
    kept |= _traits([trait for trait in unit.traits if trait not in of_type])
    return {**kept, "strength": unit.strength, "max_strength": unit.max_strength}


def _officer(officer: Officer) -> dict[str, Any]:
    figures = {key: getattr(officer, key) for key in ("name", "unit", *get_args(Skill))}
    return {key: value for key, value in figures.items() if value is not None} | _traits(
        officer.traits
    )


def _traits(traits: Sequence[str]) -> dict[str, Any]:
    return {"traits": list(traits)} if traits else {}
