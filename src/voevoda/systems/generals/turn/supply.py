"""Upkeep, and the quartermaster's Administration checks."""

from collections.abc import Collection
from fractions import Fraction

from voevoda.core.dice import Dice
from voevoda.kit.decimals import exact
from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.events import approach as ev
from voevoda.systems.generals.mechanics.logistics import limit_in_force, upkeep
from voevoda.systems.generals.mechanics.rolls import FUMBLE_FROM, figure_parts, judge, passes
from voevoda.systems.generals.tables.battle import SupplyResult, ladder, look_up
from voevoda.systems.generals.tables.numbers import LARGEST, Part, itemised, total

_GOOD_MARGIN = 5


def pay_upkeep(world: Theatre, id_: str, disbanding: Collection[str]) -> None:
    rules, side = world.rules, world.state.sides[id_]
    amount = upkeep(rules, world.state, id_, disbanding)
    if rules.upkeep == "limit":
        side.upkeep, limit = float(amount), limit_in_force(rules, side)
        cap = float(limit) if limit is not None and amount > limit else None
        paid = ev.UpkeepPaid(seen_by=(id_,), side=id_, amount=side.upkeep, cap=cap)
    else:
        world.engine.disclose_to_owner(id_, "administration")
        result = world.engine.dice.outcome(_result, f"{id_}.supply", side.administration)
        factor = rules.supply_factors[result]
        side.upkeep = float(amount * exact(factor))
        paid = ev.UpkeepPaid(
            seen_by=(id_,),
            rolls=(f"{id_}.supply",),
            side=id_,
            amount=side.upkeep,
            administration=side.administration,
            factor=factor,
        )
    world.events.append(paid)
    check_supply(world, id_, amount)


def check_supply(world: Theatre, id_: str, amount: Fraction) -> None:
    """A force above its limit goes short of supplies, unless its quartermaster passes a check."""
    rules, side = world.rules, world.state.sides[id_]
    side.shortage = 0
    limit = limit_in_force(rules, side)
    if not rules.supply_check or limit is None or amount <= limit:
        return
    ratio = amount / limit if limit else LARGEST
    if (row := look_up(ladder(rules.shortage), ratio, None)) is None:
        return
    world.engine.disclose_to_owner(id_, "administration", "limit")
    skill, roll = figure_parts(side, "administration"), f"{id_}.supply"
    parts = itemised(*skill, Part("over_limit", row.administration))
    success = world.engine.dice.outcome(passes, roll, total(parts))
    side.shortage = 0 if success else row.strategy
    world.events.append(
        ev.SupplyChecked(
            seen_by=(id_,),
            rolls=(roll,),
            side=id_,
            parts=parts,
            success=success,
            shortage=side.shortage,
        )
    )


def _result(dice: Dice, name: str, skill: int) -> SupplyResult:
    roll = dice.total(name, 3, 6)
    match judge(roll, skill):
        case "critical":
            return "critical"
        case "success":
            return "made_by_5" if skill - roll >= _GOOD_MARGIN else "made"
    return "fumbled" if roll >= FUMBLE_FROM else "failed"
