"""Terrain, formations, deeds, signals and the modifiers of costs, attacks and morale."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit import character_sheet
from voevoda.kit.abilities.house_rules import Carrier, Traits
from voevoda.kit.army import tables as army_tables
from voevoda.kit.army.figures import Count, Figure, TypedClass

Pace: TypeAlias = Literal["hold", "march", "run", "charge"]
PACES: tuple[Pace, ...] = get_args(Pace)
PLAIN, LINE = "plain", "line"

Positive = Annotated[int, Field(ge=1, le=1000)]


class Terrain(Model):
    cost: Positive | None = 1  # none: impassable
    charge: bool = True
    foot_only: bool = False
    armour: Figure = 0
    shot_armour: Figure = 0
    height: bool = False
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    abilities: Traits = ()  # of whoever stands there


TERRAIN = {
    PLAIN: Terrain(cost=1),
    "hill": Terrain(height=True),
    "rough": Terrain(cost=2, charge=False),
    "woods": Terrain(cost=2, charge=False, shot_armour=2),
    "fort": Terrain(cost=2, charge=False, foot_only=True, armour=4),
    "water": Terrain(cost=None, charge=False),
}


class Formation(Model):
    classes: tuple[TypedClass, ...] = ()  # none: any
    moves: tuple[Pace, ...] = PACES
    armour: Figure = 0
    front_armour: Figure = 0
    shot_armour: Figure = 0
    attack: Figure = 0
    melee: Figure = 0
    charge_dice: Count = 0
    all_round: bool = False  # it has no flank or rear
    abilities: Traits = ()


_SLOW: tuple[Pace, ...] = ("hold", "march")
FORMATIONS = {
    LINE: Formation(moves=PACES),
    "shield_wall": Formation(classes=("formed_foot",), moves=_SLOW, front_armour=2),
    "testudo": Formation(classes=("formed_foot",), moves=_SLOW, shot_armour=4, attack=-2),
    "square": Formation(classes=("formed_foot",), moves=("hold",), all_round=True),
    "wedge": Formation(classes=("formed_mounted",), charge_dice=1, armour=-1),
    "open": Formation(classes=("light_foot", "light_mounted"), shot_armour=2, melee=-2),
}
FORMATION_ORIGINS = dict.fromkeys(
    ("shield_wall.classes", "testudo.classes", "square.classes"), Origin.PARENT
)


class Weapon(army_tables.Weapon):
    abilities: Traits = ()  # of whoever carries it


WEAPONS = {
    id_: Weapon(**row.model_dump(exclude_unset=True)) for id_, row in army_tables.WEAPONS.items()
}


class Deed(Carrier):
    """A leader's skill check. Its bonuses last for the battle, and nobody gets them twice.

    The effects that it carries come with every success.
    """

    figure: character_sheet.Figure | None = None  # none: the skill's usual one
    successes: Count = 3
    morale: Figure = 0
    rallies: bool = False
    control: Figure = 0
    target: Literal["friend", "enemy"] = "friend"

    @property
    def has_target(self) -> bool:
        return self.rallies or self.morale != 0 or self.do is not None


DEEDS = {
    "oratory": Deed(figure="charisma", morale=1, rallies=True),
    "athletics": Deed(figure="agility", control=1),
    "climbing": Deed(figure="endurance", control=1),
}

SIGNALS = {"musicians": 1, "signallers": 2, "radio": 4}

CostName = Literal[
    "activation", "least", "outside_zone", "disordered", "formation", "officer", "division"
]  # fmt: skip
COSTS = {
    "activation": 1,
    "least": 1,
    "outside_zone": 1,
    "disordered": 1,
    "formation": 1,
    "officer": -1,
    "division": 1,
}

AttackModifier = Literal["charge", "flank", "rear", "height", "wavering", "inspired"]
ATTACK_MODIFIERS = {"charge": 2, "flank": 2, "rear": 4, "height": 1, "wavering": -2, "inspired": 2}

ArmourModifier = Literal["disordered", "defend"]
ARMOUR_MODIFIERS = {"disordered": -2, "defend": 2}

MoraleModifier = Literal["half_hp", "disordered", "outflanked"]
MORALE_MODIFIERS = {"half_hp": -2, "disordered": -1, "outflanked": -2}
