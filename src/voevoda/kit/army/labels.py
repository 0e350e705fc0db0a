"""Names for a unit's parts, and its line as `line.read_line` reads it back."""

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.morale import Verdict
from voevoda.kit.army.unit import Profile


def troops_name(troops: str, type_: str | None, unit_class: UnitClass) -> Text:
    """As typed, or else by the unit's type, or else by its class."""
    if troops:
        return troops
    return Term("army-type", type_) if type_ else class_name(unit_class)


def class_name(unit_class: UnitClass) -> Text:
    return Msg(f"army-class-{unit_class}")


def class_mark(unit_class: UnitClass) -> Text:
    return Msg(f"army-mark-{unit_class}")


def weapon_name(weapon: str, count: int = 0) -> Text:
    return Term("army-weapon", weapon or "unnamed", count)


def mood_name(mood: Verdict) -> Text:
    return Msg(f"army-mood-{mood}")


def attack_text(attack: Attack) -> Text:
    text = joined(
        (attack.attacks, weapon_name(attack.weapon, attack.attacks), f"{attack.to_hit}+"), " "
    )
    return text if attack.range is None else Msg("army-with-range", attack=text, range=attack.range)


def hit_dice_text(hit_dice: float) -> Text:
    """0.75 is `1-1`, and 1.5 is `1+2`."""
    dice = max(1, int(hit_dice + 0.25))
    quarters = (hit_dice - dice) * 4
    return f"{dice}{int(quarters):+}" if quarters and quarters.is_integer() else hit_dice


def write_line(unit: Profile) -> Text:
    """The unit's line, less the fields that it has no figures for."""
    parts: list[Text | None] = [
        unit.name or None,
        joined((unit.men, troops_name(unit.troops, unit.type, unit.class_)), " "),
        _field("move", unit.move and joined(unit.move, "/")),
        class_mark(unit.class_),
        _field("armour", unit.armour),
        _field("hd", unit.hd and hit_dice_text(unit.hd)),
        _field("hp", unit.hp),
        _field("morale", f"{unit.morale:+}" if unit.morale else 0),
        _field("melee", attack_text(unit.melee) if unit.melee else None, ": "),
        _field("ranged", attack_text(unit.ranged) if unit.ranged else None, ": "),
        _field("br", unit.br),
    ]
    return joined(part for part in parts if part is not None)


def _field(key: str, value: Text | None, separator: str = " ") -> Text | None:
    return None if value is None else joined((Msg(f"army-field-{key}"), value), separator)
