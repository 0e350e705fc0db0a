"""What a battle hands on to the next."""

from typing import Any

from voevoda.core.schema import dump
from voevoda.systems.skirmish.state import Battle, Map, Side, Unit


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
