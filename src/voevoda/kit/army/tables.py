"""Troop types and weapons."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit.army.figures import Count, Figures
from voevoda.kit.army.words import skeleton

_COLUMNS = ("men", "class", "move", "armour", "hd", "hp", "morale", "melee", "ranged", "br", "wage")
_ROWS: dict[str, tuple[Any, ...]] = {
    "militia": (120, "IF", "2/4/6", 0, 0.75, 6, -2, "2 spear 11+", "2 thrown 11+", 0.5, 360),
    "light_infantry": (120, "LF", "2/4/6", 3, 0.75, 6, -1, "2 sword 11+", "2 thrown 11+", 1, 720),
    "heavy_infantry": (120, "FF", "1/2/3", 6, 0.75, 6, 0, "2 spear 11+", None, 2, 1440),
    "slingers": (120, "LF", "2/4/6", 1, 0.75, 6, -1, "1 sword 11+", "2 sling 11+", 1, 720),
    "bowmen": (120, "LF", "2/4/6", 2, 0.75, 6, -1, "1 sword 11+", "2 bow 11+", 1.5, 1080),
    "crossbowmen": (120, "FF", "2/3/4", 5, 0.75, 6, 0, "1 sword 11+", "2 crossbow 11+", 3, 2160),
    "longbowmen": (120, "LF", "2/3/4", 4, 0.75, 6, 0, "1 sword 11+", "2 longbow 11+", 3, 2160),
    "light_cavalry": (60, "LM", "4/8/12", 4, None, 6, 1, "2 sword 11+", "2 thrown 11+", 3, 1800),
    "horse_archers": (60, "LM", "4/8/12", 2, None, 6, 1, "1 sword 11+", "2 bow 11+", 5, 3000),
    "medium_cavalry": (60, "FM", "3/6/9", 6, None, 8, 1, "2 lance 11+", None, 4.5, 2700),
    "heavy_cavalry": (60, "FM", "3/6/9", 7, None, 8, 2, "3 lance 11+", None, 6, 3600),
    "war_elephants": (5, "IM", "2/4/6", 7, None, 5, 2, "4 tusks 8+", None, 5.5, 1800),
}
UNIT_TYPES = {
    id_: Figures.model_validate({k: v for k, v in zip(_COLUMNS, row, strict=True) if v is not None})
    for id_, row in _ROWS.items()
}
UNIT_TYPE_ORIGINS = {
    **{f"*.{column}": Origin.PARENT for column in ("men", "armour", "morale", "br", "wage")},
    "*.hd": Origin.RULEBOOK,
    **{f"militia.{column}": Origin.RULEBOOK for column in _COLUMNS[:-2]},
}
_RUSSIAN_TYPES = {
    "ополчение": "militia",
    "крестьянское ополчение": "militia",
    "лёгкая пехота": "light_infantry",
    "тяжёлая пехота": "heavy_infantry",
    "пращники": "slingers",
    "лучники": "bowmen",
    "арбалетчики": "crossbowmen",
    "стрелки с длинными луками": "longbowmen",
    "лёгкая кавалерия": "light_cavalry",
    "конные лучники": "horse_archers",
    "средняя кавалерия": "medium_cavalry",
    "тяжёлая кавалерия": "heavy_cavalry",
    "боевые слоны": "war_elephants",
}


def type_named(typed: str) -> str | None:
    """The type that has this Russian name."""
    return next(
        (id_ for name, id_ in _RUSSIAN_TYPES.items() if _words(name) == _words(typed)), None
    )


class Weapon(Model):
    range: Annotated[int, Field(ge=1, le=100)] | None = None
    ammo: Count = 10  # volleys
    on_the_move: bool = False  # may shoot after a march
    spear: bool = False  # gives formed foot its impact in a charge
    # The starts of the words that name it, so that any case and number match.
    words: tuple[str, ...] = ()


WEAPONS = {
    "thrown": Weapon(range=2, ammo=3, on_the_move=True, words=("метательн", "дротик", "javelin")),
    "sling": Weapon(range=4, on_the_move=True, words=("пращ",)),
    "bow": Weapon(range=5, words=("лук",)),
    "crossbow": Weapon(range=6, words=("арбалет", "самострел", "cross bow")),
    "longbow": Weapon(range=7, words=("длинн лук", "long bow")),
    "spear": Weapon(ammo=0, spear=True, words=("копь", "копи", "пик", "pike", "lance")),
}
WEAPON_ORIGINS = {"thrown.range": Origin.RULEBOOK}


def find_weapon(typed: str, weapons: Mapping[str, Weapon]) -> Weapon | None:
    """The row that a weapon's name stands for: the fullest match, and of those the first."""
    words = _words(typed)
    best, fullest = None, 0
    for id_, weapon in weapons.items():
        for stems in map(_words, (id_, *weapon.words)):
            matches = all(any(word.startswith(stem) for word in words) for stem in stems)
            if matches and len(stems) > fullest:
                best, fullest = weapon, len(stems)
    return best


def _words(text: str) -> list[str]:
    return "".join(c if c.isalnum() else " " for c in skeleton(text)).split()
