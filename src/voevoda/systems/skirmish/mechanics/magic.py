"""Which spells a unit can cast."""

from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit

_MOST_CASTS = 1000  # however far rules multiply `spells`


def known_spells(rules: Rules, unit: Unit) -> list[str]:
    if unit.magic is None:
        return []
    if unit.spellbook is not None:
        return [name for name in unit.spellbook if name in rules.spells]
    if not rules.magic_limits_level:
        return list(rules.spells)
    return [name for name, spell in rules.spells.items() if spell.level <= unit.magic]


def castable_spells(rules: Rules, unit: Unit) -> list[str]:
    spent = () if rules.repeat_spells else unit.spells_spent
    return [name for name in known_spells(rules, unit) if name not in spent]


def casts_left(unit: Unit) -> int:
    return max(0, min(unit.spells or 0, _MOST_CASTS) - len(unit.spells_spent))


def spell_mark(name: str) -> str:
    return f"spell:{name}"


def is_spell_wasted(rules: Rules, name: str, target: Unit) -> bool:
    return not rules.spells_stack and spell_mark(name) in target.marks


def is_cast_wasted(rules: Rules, name: str, target: Unit, *, again: bool) -> bool:
    """Whether it is sure to do nothing. `again`: the order already aims it at this target."""
    spell = rules.spells[name]
    if spell.radius or spell.stat in (None, "hp", "invisible") or rules.spells_stack:
        return False
    # An enemy may have saved against the first.
    return is_spell_wasted(rules, name, target) or (again and spell.target == "friend")
