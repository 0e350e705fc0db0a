"""The dead, the wounded, the prisoners and the spoils."""

from math import ceil

from voevoda.kit.army.toll import toll_of
from voevoda.kit.army.unit import exact
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.play.context import Reckoning
from voevoda.systems.clash.state import Unit


def count_casualties(round_: Reckoning) -> None:
    """In a draw both armies count as winners, and neither takes spoils."""
    battle, rules = round_.battle, round_.rules
    for id_, side in battle.sides.items():
        side.spoils = side.prisoners = side.ransom = 0  # the GM may overrule a result
        for unit in battle.army(id_).values():
            if not unit.is_lost:
                continue
            shares = (unit.dead_share, side.dead_share, rules.dead_share)
            _count(
                unit,
                next(share for share in shares if share is not None),
                routed=unit.status == "routed" and rules.routed_losses == "routed",
                defeated=battle.winner not in (None, id_),
            )
        round_.events.append(ev.Counted(side=id_, **battle.casualties(id_)))
    if battle.winner is not None:
        _plunder(round_, battle.winner)


def _count(unit: Unit, dead_share: float, *, routed: bool, defeated: bool) -> None:
    men, share = unit.full_men, exact(dead_share)
    dead = ceil(men * share / 2 if routed else men * share)
    wounded = min(men - dead, ceil(men * (1 - share) / 2)) if routed else men - dead
    unit.dead, unit.wounded = (dead + wounded, 0) if unit.undead else (dead, wounded)
    unit.men = men - dead - wounded
    toll = toll_of(unit.dead, unit.wounded, routed=routed, defeated=defeated)
    unit.returning, unit.captured, unit.deserted = toll.returning, toll.captured, toll.deserted


def _plunder(round_: Reckoning, winner: str) -> None:
    side = round_.battle.sides[winner]
    enemies = round_.battle.army(round_.battle.enemy_of(winner)).values()
    side.spoils = sum(unit.wage for unit in enemies if unit.is_lost)
    side.prisoners = sum(unit.captured for unit in enemies)
    side.ransom = side.prisoners * round_.rules.ransom
    round_.events.append(
        ev.Plundered(side=winner, spoils=side.spoils, prisoners=side.prisoners, ransom=side.ransom)
    )
