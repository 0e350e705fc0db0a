"""Troop types and weapons."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit.army.figures import Count, Figures
from voevoda.kit.army.vocabulary import skeleton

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
# The rulebook names such units and gives them no figures. Their ids are long, since a GM's own row
# of the same id would be laid over ours.
_OWN_ROWS: dict[str, tuple[Any, ...]] = {
    "war_ogres": (20, "IF", "2/4/6", 4, 4.25, 6, 1, "3 club 10+", None, 3, 2160),
    "war_giant": (1, "IF", "3/6/9", 6, None, 8, 2, "4 club 8+", "1 thrown 8+", 6, 4320),
    "war_dragon": (1, "FLY", "4/8/12", 8, None, 8, 3, "4 claws 8+", "3 breath 8+", 10, 7200),
    "siege_ballista": (1, "IF", "1/2/0", 2, None, 4, 0, "1 sword 15+", "2 ballista 9+", 2, 1440),
    "siege_catapult": (1, "IF", "1/2/0", 2, None, 4, 0, "1 sword 15+", "3 catapult 12+", 2, 1440),
    "siege_ram": (1, "IF", "1/2/3", 6, None, 6, 0, "2 battering_ram 11+", None, 1.5, 1080),
    "army_musicians": (20, "LF", "2/4/6", 1, 0.75, 1, 0, "1 sword 15+", None, 0.25, 180),
    "army_signallers": (20, "LF", "2/4/6", 1, 0.75, 1, 0, "1 sword 15+", None, 0.25, 180),
}
_OTHER_KEYS: dict[str, dict[str, Any]] = {
    # A wrecked engine is not among the wounded.
    **{id_: {"dead_share": 1} for id_ in _OWN_ROWS if id_.startswith("siege_")},
    "army_musicians": {"signals": ["musicians"]},
    "army_signallers": {"signals": ["signallers"]},
}
UNIT_TYPES = {
    id_: Figures.model_validate(
        {k: v for k, v in zip(_COLUMNS, row, strict=True) if v is not None}
        | _OTHER_KEYS.get(id_, {})
    )
    for id_, row in (_ROWS | _OWN_ROWS).items()
}
UNIT_TYPE_ORIGINS = {
    **{f"*.{column}": Origin.PARENT for column in ("armour", "morale", "br", "wage")},
    **dict.fromkeys(("*.men", "*.hd"), Origin.RULEBOOK),
    **{f"militia.{column}": Origin.RULEBOOK for column in _COLUMNS[:-2]},
    **{f"{id_}.{column}": Origin.DEFAULT for id_ in _OWN_ROWS for column in _COLUMNS[1:]},
    **dict.fromkeys(("army_musicians.men", "army_signallers.men"), Origin.DEFAULT),
}
_TYPE_NAMES = {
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
    **dict.fromkeys(("огры", "ogres"), "war_ogres"),
    **dict.fromkeys(("великан", "giant"), "war_giant"),
    **dict.fromkeys(("дракон", "dragon"), "war_dragon"),
    **dict.fromkeys(("баллиста", "ballista"), "siege_ballista"),
    **dict.fromkeys(("катапульта", "catapult"), "siege_catapult"),
    **dict.fromkeys(("таран", "ram", "battering ram"), "siege_ram"),
    **dict.fromkeys(("музыканты", "musicians"), "army_musicians"),
    **dict.fromkeys(("сигнальщики", "signallers"), "army_signallers"),
}


def type_named(typed: str) -> str | None:
    """The type that has this Russian or short name."""
    return next((id_ for name, id_ in _TYPE_NAMES.items() if _words(name) == _words(typed)), None)


class Weapon(Model):
    range: Annotated[int, Field(ge=1, le=100)] | None = None
    ammo: Count = 10  # volleys
    on_the_move: bool = True  # may shoot after a march
    spear: bool = False  # gives formed foot its impact in a charge
    siege: bool = False  # walls are no cover from it
    # The starts of the words that name it, so that any case and number match.
    words: tuple[str, ...] = ()


WEAPONS = {
    "thrown": Weapon(range=2, ammo=3, words=("метательн", "дротик", "javelin")),
    "sling": Weapon(range=4, words=("пращ",)),
    "bow": Weapon(range=5, on_the_move=False, words=("лук", "стрелы", "shortbow", "arrow")),
    "crossbow": Weapon(range=6, on_the_move=False, words=("арбалет", "самострел", "cross bow")),
    "longbow": Weapon(range=7, on_the_move=False, words=("длинн лук", "long bow")),
    "spear": Weapon(ammo=0, spear=True, words=("копь", "копи", "пик", "pike", "lance")),
    "ballista": Weapon(range=7, on_the_move=False, siege=True, words=("баллист",)),
    "catapult": Weapon(
        range=7, on_the_move=False, siege=True, words=("катапульт", "требуше", "trebuchet")
    ),
    "battering_ram": Weapon(ammo=0, siege=True, words=("таран",)),
    "breath": Weapon(range=2, ammo=3, words=("дыхани",)),
}
WEAPON_ORIGINS = dict.fromkeys(
    ("thrown.range", "bow.on_the_move", "crossbow.on_the_move", "longbow.on_the_move"),
    Origin.RULEBOOK,
)


def find_weapon(typed: str, weapons: Mapping[str, Weapon]) -> Weapon | None:
    """The row that a weapon's name stands for: the fullest match, the GM's own rows first."""
    words = _words(typed)
    best, fullest = None, 0
    for id_, weapon in sorted(weapons.items(), key=lambda row: row[0] in WEAPONS):
        for stems in map(_words, (id_, *weapon.words)):
            matches = all(any(word.startswith(stem) for word in words) for stem in stems)
            if matches and len(stems) > fullest:
                best, fullest = weapon, len(stems)
    return best


def _words(text: str) -> list[str]:
    return "".join(c if c.isalnum() else " " for c in skeleton(text)).split()
