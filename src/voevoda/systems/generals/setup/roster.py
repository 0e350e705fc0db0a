"""Units and heroes, from what the GM typed, and what must hold between them."""

from collections.abc import Iterator
from typing import Any

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.generals.mechanics.formations import structure_faults
from voevoda.systems.generals.mechanics.logistics import transport_faults
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.scenario import HeroSheet, UnitSheet
from voevoda.systems.generals.state import Battle, Hero, Unit

# A sheet's key, where the state has another name for it.
UNIT_FIELDS = {"strength": "base_strength", "limit": "base_limit"}
GROUPS = ("units", "heroes", "formations")


def raise_unit(rules: Rules, id_: str, side: str, sheet: UnitSheet) -> Unit:
    figures = dict(rules.templates[sheet.type]) if sheet.type else {}
    figures |= {key: getattr(sheet, key) for key in sheet.model_fields_set}
    figures = {UNIT_FIELDS.get(key, key): value for key, value in figures.items()}
    return Unit(**named(id_, figures), side=side)


def raise_hero(id_: str, side: str, sheet: HeroSheet) -> Hero:
    return Hero(**named(id_, dict(sheet)), side=side)


def roster_faults(battle: Battle) -> Iterator[tuple[str, Fault]]:
    """What can't be, by side. Paths start at `units`, `heroes`, `formations` or `position`."""
    for side in battle.sides:
        for id_, fault in transport_faults(battle.active(side)):
            yield side, fault.under("units", id_, "carried_by")
    for id_, hero in battle.heroes.items():
        own = names_in(of_side(battle.units, hero.side))
        if hero.leads is not None and hero.leads not in own:
            yield hero.side, unknown("fault-unknown-id", hero.leads, own, "heroes", id_, "leads")
    for id_, fault in structure_faults(battle):
        yield battle.formations[id_].side, fault.under("formations", id_)
    if all(side.position for side in battle.sides.values()):
        yield list(battle.sides)[-1], illegal(Msg("generals-fault-two-positions"), "position")


def named(id_: str, figures: dict[str, Any]) -> dict[str, Any]:
    return {**figures, "name": figures.get("name") or id_}
