"""Upkeep, and the quartermaster's Administration checks."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.decimals import exact
from voevoda.systems.generals.events import approach as ev
from voevoda.systems.generals.mechanics.logistics import limit_in_force, upkeep
from voevoda.systems.generals.mechanics.rolls import FUMBLE_FROM, judge, passes
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.battle import SupplyResult, ladder, look_up
from voevoda.systems.generals.tables.numbers import LARGEST, Part, itemised, total

_GOOD_MARGIN = 5


def pay_upkeep(
    rules: Rules, battle: Battle, id_: str, disbanding: Collection[str], dice: Dice
) -> Iterator[Event]:
    side, amount = battle.sides[id_], upkeep(rules, battle, id_, disbanding)
    if rules.upkeep == "limit":
        side.upkeep = float(amount)
        cap = side.limit if side.limit is not None and amount > exact(side.limit) else None
        yield ev.UpkeepPaid(seen_by=(id_,), side=id_, amount=side.upkeep, cap=cap)
    else:
        factor = rules.supply_factors[dice.outcome(_result, f"{id_}.supply", side.administration)]
        side.upkeep = float(amount * exact(factor))
        yield ev.UpkeepPaid(
            seen_by=(id_,),
            rolls=(f"{id_}.supply",),
            side=id_,
            amount=side.upkeep,
            administration=side.administration,
            factor=factor,
        )
    yield from check_supply(rules, battle, id_, amount, dice)


def check_supply(
    rules: Rules, battle: Battle, id_: str, amount: Fraction, dice: Dice
) -> Iterator[Event]:
    """A force above its limit goes short of supplies, unless its quartermaster passes a check."""
    side = battle.sides[id_]
    side.shortage = 0
    limit = limit_in_force(rules, side)
    if not rules.supply_check or limit is None or amount <= limit:
        return
    ratio = amount / limit if limit else LARGEST
    if (row := look_up(ladder(rules.shortage), ratio, None)) is None:
        return
    skill, roll = Part("administration", side.administration), f"{id_}.supply"
    parts = itemised(skill, Part("over_limit", row.administration))
    success = dice.outcome(passes, roll, total(parts))
    side.shortage = 0 if success else row.strategy
    yield ev.SupplyChecked(
        seen_by=(id_,),
        rolls=(roll,),
        side=id_,
        parts=parts,
        success=success,
        shortage=side.shortage,
    )


def _result(dice: Dice, name: str, skill: int) -> SupplyResult:
    roll = dice.total(name, 3, 6)
    match judge(roll, skill):
        case "critical":
            return "critical"
        case "success":
            return "made_by_5" if skill - roll >= _GOOD_MARGIN else "made"
    return "fumbled" if roll >= FUMBLE_FROM else "failed"
