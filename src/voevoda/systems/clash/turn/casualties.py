"""The dead, the wounded, the prisoners and the spoils."""

from dataclasses import replace
from functools import lru_cache
from math import ceil

from voevoda.core.events import Event
from voevoda.kit.army.casualties import casualties_of
from voevoda.kit.decimals import exact
from voevoda.systems.clash.events.aftermath import CasualtiesCounted, Plundered
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Unit, share_of


def count_casualties(rules: Rules, battle: Battle) -> list[Event]:
    """Count them afresh, as the GM may have edited the battle. There are none until it ends.

    In a draw both armies count as winners, and neither takes spoils.
    """
    for unit in battle.units.values():
        _uncount(unit)
    for side in battle.sides.values():
        side.spoils = side.prisoners = side.ransom = 0
    if battle.outcome is None:
        return []
    for unit in (unit for unit in battle.units.values() if unit.is_lost):
        _count(
            unit,
            min(1, max(0, dead_share_of(rules, battle, unit))),
            all_die=rules.can(unit, "no_wounded"),
            routed=unit.status == "routed" and rules.routed_losses == "routed",
            defeated=battle.winner not in (None, unit.side),
        )
    counted = [
        CasualtiesCounted(side=id_, healing_days=side.healing_days, **battle.casualties(id_))
        for id_, side in battle.sides.items()
    ]
    return [*counted, *([_plunder(rules, battle, battle.winner)] if battle.winner else [])]


def dead_share_of(rules: Rules, battle: Battle, unit: Unit) -> float:
    shares = (unit.dead_share, battle.sides[unit.side].dead_share, rules.dead_share)
    usual = next(share for share in shares if share is not None)
    return round(usual + by, 6) if (by := share_of(unit, "dead_share")) else usual


def _uncount(unit: Unit) -> None:
    """The record keeps the men who fought, so that no edit of the casualties can change them."""
    if unit.dead or unit.wounded:
        unit.men = unit.record.men
    elif unit.men != unit.record.men:
        unit.record = replace(unit.record, men=unit.men)
    unit.dead = unit.wounded = unit.returning = unit.captured = unit.deserted = 0


def _count(unit: Unit, dead_share: float, *, all_die: bool, routed: bool, defeated: bool) -> None:
    men = unit.men
    dead, wounded = _dead_and_wounded(men, dead_share, routed)
    unit.dead, unit.wounded = (dead + wounded, 0) if all_die else (dead, wounded)
    unit.men = men - dead - wounded
    toll = casualties_of(unit.dead, unit.wounded, routed=routed, defeated=defeated)
    unit.returning, unit.captured, unit.deserted = toll.returning, toll.captured, toll.deserted


@lru_cache(maxsize=4096)  # exact fractions are slow, and odds ask the same many times
def _dead_and_wounded(men: int, dead_share: float, routed: bool) -> tuple[int, int]:
    share = exact(dead_share)
    dead = ceil(men * share / 2 if routed else men * share)
    return dead, min(men - dead, ceil(men * (1 - share) / 2)) if routed else men - dead


def _plunder(rules: Rules, battle: Battle, winner: str) -> Event:
    side, enemies = battle.sides[winner], battle.army(battle.enemy_of(winner)).values()
    side.spoils = sum(unit.wage for unit in enemies if unit.is_lost)
    side.prisoners = sum(unit.captured for unit in enemies)
    side.ransom = side.prisoners * rules.ransom
    return Plundered(side=winner, spoils=side.spoils, prisoners=side.prisoners, ransom=side.ransom)
