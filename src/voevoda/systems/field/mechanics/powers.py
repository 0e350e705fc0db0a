"""What the abilities of a unit let it do, or keep it from."""

from fractions import Fraction

from voevoda.kit.decimals import exact
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import Pace


def keyed_abilities(unit: Unit) -> tuple[str, ...]:
    """Those that it holds by the keys of the same names."""
    return ("fearless",) * unit.fearless + ("undead",) * unit.undead


def has_power(rules: Rules, unit: Unit, power: str) -> bool:
    if unit.fearless and power in rules.book.fixed.get("fearless", ()):
        return True
    if unit.undead and power in rules.book.fixed.get("undead", ()):
        return True
    return (unit.rule_state is not None or unit.traits != ()) and rules.has_power(unit, power)


def is_banned(rules: Rules, unit: Unit, *deeds: str) -> bool:
    """Whether it is kept from any of them."""
    return unit.has_abilities and any(has_power(rules, unit, f"cannot:{deed}") for deed in deeds)


def bans_pace(rules: Rules, unit: Unit, pace: Pace) -> bool:
    return pace != "hold" and is_banned(rules, unit, "move", pace)


def bans_blow(rules: Rules, unit: Unit, *, shot: bool) -> bool:
    return is_banned(rules, unit, "attack", "shoot" if shot else "melee")


def has_impact(rules: Rules, unit: Unit) -> bool:
    return unit.impact or has_power(rules, unit, "impact")


def share_of_dead(rules: Rules, unit: Unit) -> Fraction:
    share = rules.dead_share if unit.dead_share is None else unit.dead_share
    return exact(1 if has_power(rules, unit, "no_wounded") else share)


def killed(rules: Rules, unit: Unit) -> int:
    part = share_of_dead(rules, unit)
    return -(-unit.men_lost * part.numerator // part.denominator)
