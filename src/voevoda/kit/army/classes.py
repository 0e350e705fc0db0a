"""Unit classes: how a unit moves and how well it keeps its ranks."""

from typing import Literal

from voevoda.kit.army.vocabulary import skeleton

UnitClass = Literal[
    "irregular_foot", "formed_foot", "light_foot",
    "irregular_mounted", "formed_mounted", "light_mounted", "flyer",
]  # fmt: skip

_SPELLINGS: dict[UnitClass, tuple[str, ...]] = {
    "irregular_foot": ("ИП", "IF", "иррегулярная пехота"),
    "formed_foot": ("СП", "FF", "строевая пехота"),
    "light_foot": ("ЛП", "LF", "лёгкая пехота"),
    "irregular_mounted": ("ИК", "IM", "иррегулярная конница", "иррегулярная кавалерия"),
    "formed_mounted": ("СК", "FM", "строевая конница", "строевая кавалерия"),
    "light_mounted": ("ЛК", "LM", "лёгкая конница", "лёгкая кавалерия"),
    "flyer": ("ЛТ", "FLY", "летуны"),
}


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, skeleton(text)))


_BY_SPELLING = {_key(word): id_ for id_, words in _SPELLINGS.items() for word in (id_, *words)}


def read_class(text: str) -> UnitClass | None:
    return _BY_SPELLING.get(_key(text))


def is_foot(unit_class: UnitClass) -> bool:
    return unit_class.endswith("_foot")


def is_mounted(unit_class: UnitClass) -> bool:
    """Flyers are neither foot nor mounted."""
    return unit_class.endswith("_mounted")


def is_light(unit_class: UnitClass) -> bool:
    return unit_class.startswith("light_")
