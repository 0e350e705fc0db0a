"""What one unit is worth, given its quality, its gear and the conditions."""

from fractions import Fraction
from math import prod

from voevoda.kit.abilities.state import share_in
from voevoda.kit.cache import cached_by_rules
from voevoda.kit.decimals import exact
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Conditions, Unit
from voevoda.systems.generals.tables.ground import Campaign, Condition
from voevoda.systems.generals.tables.troops import Gear, TroopClass, Upgrade

# The media whose elements fight in each type of campaign; `sealed` is the feature.
FIGHTERS: dict[Campaign, tuple[str, ...]] = {
    "ground": ("land", "air", "space"),
    "coastal": ("land", "water", "air", "space"),
    "naval": ("water", "air", "space"),
    "underwater": ("water", "sealed"),
    "space": ("space", "sealed"),
}


def classes_of(rules: Rules, unit: Unit) -> tuple[str, ...]:
    added = (name for gear in _gear(rules, unit) for name in gear.classes)
    return tuple(dict.fromkeys((*unit.classes, *added)))


def counters_of(rules: Rules, unit: Unit) -> tuple[str, ...]:
    added = (name for gear in _gear(rules, unit) for name in gear.counters)
    return tuple(dict.fromkeys((*unit.counters, *added)))


@cached_by_rules
def abilities_of(rules: Rules, unit: Unit) -> list[str]:
    """Those of its quality, gear, features and classes. A feature is a mark too."""
    rows: list[Upgrade | TroopClass] = [
        *_upgrades(rules, unit),
        *(rules.classes[name] for name in classes_of(rules, unit)),
    ]
    marks = (name for name in unit.features if name in rules.marks)
    return [*(name for row in rows for name in row.abilities), *marks]


def is_zealous(rules: Rules, unit: Unit) -> bool:
    return any(rules.feature(name).zealous for name in unit.features)


def can_fight(rules: Rules, where: Conditions, unit: Unit) -> bool:
    if not rules.terrain_bars:
        return True
    fighters = FIGHTERS[rules.terrain[where.terrain].campaign]
    is_sealed_in = "sealed" in fighters and "sealed" in unit.features
    return is_sealed_in or rules.speeds[unit.mobility].medium in fighters


@cached_by_rules
def limit_of(rules: Rules, unit: Unit) -> Fraction:
    """The group's standard limit."""
    percentages = [upgrade.limit for upgrade in _upgrades(rules, unit)]
    each = max(Fraction(0), exact(unit.base_limit) + exact(share_in(unit, "upkeep")))
    return unit.count * each * _stacked(rules, percentages)


@cached_by_rules
def strength_of(rules: Rules, where: Conditions, unit: Unit) -> Fraction:
    """The group's strength here and now, bracketed or not."""
    if not can_fight(rules, where, unit):
        return Fraction(0)
    mobility = rules.speeds[unit.mobility]
    medium, features = mobility.medium, unit.features
    holding: dict[Condition, bool] = {
        "at_night": where.night and "night" not in features and medium != "space",
        "grounded": where.bad_weather and "all_weather" not in features and medium == "air",
        "bogged": mobility.weakened and _is_rough(rules, where),
        "at_home": where.terrain in features,
    }
    quality = _stacked(rules, [upgrade.strength for upgrade in _upgrades(rules, unit)])
    return unit.count * exact(max(unit.base_strength, 0)) * quality * _factor(rules, holding)


@cached_by_rules
def speed_of(rules: Rules, where: Conditions, unit: Unit) -> Fraction:
    """Miles a day, under its own power."""
    mobility = rules.speeds[unit.mobility]
    on_road = mobility.on_road if where.road else None
    holding: dict[Condition, bool] = {
        "rough_going": mobility.slowed and _is_rough(rules, where),
        "storm_going": where.bad_weather and mobility.medium != "space",
    }
    return exact(mobility.speed if on_road is None else on_road) * _factor(rules, holding)


def _factor(rules: Rules, holding: dict[Condition, bool]) -> Fraction:
    return Fraction(prod(exact(rules.conditions[name]) for name, holds in holding.items() if holds))


def _is_rough(rules: Rules, where: Conditions) -> bool:
    return rules.terrain[where.terrain].bad and not where.road


def _gear(rules: Rules, unit: Unit) -> list[Gear]:
    return [rules.gear[name] for name in (unit.weapon, unit.armour) if name]


def _upgrades(rules: Rules, unit: Unit) -> list[Upgrade]:
    quality = (rules.quality[unit.equipment], rules.quality[unit.training])
    return [*quality, *_gear(rules, unit), *map(rules.feature, dict.fromkeys(unit.features))]


def _stacked(rules: Rules, percentages: list[int]) -> Fraction:
    if rules.quality_stacking == "add":
        return Fraction(max(0, 100 + sum(percentages)), 100)
    return Fraction(prod(max(0, 100 + share) for share in percentages), 100 ** len(percentages))
