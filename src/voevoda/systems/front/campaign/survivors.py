"""What is left of a battle, as the next one's scenario."""

from typing import Any, get_args

from voevoda.systems.front.setup.scenario import KEYS_OF_ONE_BATTLE, SIZE_KEYS
from voevoda.systems.front.state import Battle, Officer
from voevoda.systems.front.tables import Skill


def survivors(battle: Battle) -> dict[str, Any]:
    """Units keep their losses, and start where they first stood, with Morale restored.

    A broken unit is not a destroyed one, so it comes too, with its officers.
    """
    return {"sides": {id_: _side(battle, id_) for id_ in battle.sides}}


def _side(battle: Battle, id_: str) -> dict[str, Any]:
    side = battle.sides[id_]
    units = {unit: _veteran(battle, unit) for unit, u in battle.units.items() if u.side == id_}
    officers = {key: _officer(o) for key, o in battle.officers.items() if o.unit in units}
    sheet = {"name": side.name, "reserves": side.reserves, "units": units}
    return {**sheet, "officers": officers} if officers else sheet


def _veteran(battle: Battle, id_: str) -> dict[str, Any]:
    unit, dropped = battle.units[id_], (*SIZE_KEYS, *KEYS_OF_ONE_BATTLE)
    kept = {key: value for key, value in battle.rosters[id_].items() if key not in dropped}
    return {**kept, "strength": unit.strength, "max_strength": unit.max_strength}


def _officer(officer: Officer) -> dict[str, Any]:
    figures = {key: getattr(officer, key) for key in ("name", "unit", *get_args(Skill))}
    return {key: value for key, value in figures.items() if value is not None}
