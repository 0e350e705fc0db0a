"""Melee weapons, missile weapons, arrowheads and spanning tools."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from voevoda.core.schema import Model
from voevoda.kit.abilities.house_rules import Traits
from voevoda.systems.duel.tables.body import DamageType
from voevoda.systems.duel.tables.numbers import Count, Reach, Shift, Small, Tn, Weight

MeleeProficiency: TypeAlias = Literal[
    "sword_1h", "sword_2h", "blunt_1h", "blunt_2h", "spear", "polearm",
    "dagger", "pugilism", "wrestling",
]  # fmt: skip
MissileProficiency: TypeAlias = Literal["bow", "crossbow", "firearm", "throwing"]
Proficiency: TypeAlias = Literal[MeleeProficiency, MissileProficiency]

UNARMED = "unarmed"
IMPROVISED = "rock"  # the row of anything that was not made to be thrown
ONE_HANDED = "_1h"  # ends the id of a weapon's other grip
PLAIN_HEAD = "broadhead"
SHORTEST_RANGE = 5

PARTNERS = (
    {"sword_1h", "sword_2h"},
    {"blunt_1h", "blunt_2h"},
    {"spear", "polearm"},
    {"pugilism", "wrestling"},
    {"crossbow", "firearm"},
)


class Weapon(Model):
    proficiency: MeleeProficiency
    reach: Reach
    hands: Annotated[int, Field(ge=1, le=2)] = 1
    swing_tn: Tn | None = None
    swing_damage: Shift = 0
    swing_type: DamageType = "cutting"
    thrust_tn: Tn | None = None
    thrust_damage: Shift = 0
    thrust_type: DamageType = "piercing"
    defence_tn: Tn | None = None
    weight: Weight = 0
    ap: Small = 0
    shock: Small = 0
    thin: bool = False
    hook: bool = False
    abilities: Traits = ()


_TYPES = {"c": "cutting", "p": "piercing", "b": "blunt"}


def _weapon(
    proficiency: str, reach: int, swing: str, thrust: str, defence: int, **rest: Any
) -> Weapon:
    """A swing or a thrust is written as `7 +1c`: the TN, the damage and its type."""
    row = {"proficiency": proficiency, "reach": reach}
    for use, blow in (("swing", swing), ("thrust", thrust)):
        if blow:
            tn, damage = blow[:-1].split()
            row |= {f"{use}_tn": tn, f"{use}_damage": damage, f"{use}_type": _TYPES[blow[-1]]}
    return Weapon.model_validate({**row, "defence_tn": defence, **rest})


WEAPONS = {
    UNARMED: Weapon(proficiency="pugilism", reach=2),
    "dagger": _weapon("dagger", 2, "7 -1c", "6 +1p", 7),
    "knife": _weapon("dagger", 3, "6 -1c", "6 +0p", 9),
    "rondel": _weapon("dagger", 3, "7 -1c", "6 +1p", 7, thin=True),
    "short_sword": _weapon("sword_1h", 3, "7 +1c", "7 +1p", 7),
    "arming_sword": _weapon("sword_1h", 4, "7 +1c", "7 +0p", 7, weight=0.5),
    "falchion": _weapon("sword_1h", 4, "7 +2c", "8 -1p", 8, weight=1),
    "longsword_1h": _weapon("sword_1h", 5, "8 +1c", "8 +1p", 8, weight=1),
    "longsword": _weapon("sword_2h", 5, "7 +2c", "7 +2p", 7, hands=2, weight=1),
    "greatsword": _weapon("sword_2h", 6, "7 +3c", "8 +1p", 7, hands=2, weight=3),
    "club": _weapon("blunt_1h", 3, "7 +0b", "7 -2b", 8),
    "mace": _weapon("blunt_1h", 3, "7 +1b", "7 -2b", 7, ap=1, shock=1),
    "hand_axe": _weapon("blunt_1h", 3, "7 +2c", "", 8, weight=0.5, hook=True),
    "warhammer": _weapon("blunt_1h", 3, "7 +1p", "8 -1b", 8, weight=1, ap=3, hook=True),
    "dane_axe": _weapon("blunt_2h", 5, "7 +4c", "8 -1b", 8, hands=2, weight=2, hook=True),
    "maul": _weapon("blunt_2h", 4, "8 +4b", "8 +0b", 9, hands=2, weight=4, shock=2),
    "spear": _weapon("spear", 6, "7 +0c", "7 +2p", 7, hands=2, weight=4),
    "spear_1h": _weapon("spear", 6, "9 -1c", "7 +1p", 9, weight=4),
    "pike": _weapon("spear", 8, "", "8 +2p", 9, hands=2, weight=5),
    "staff": _weapon("polearm", 5, "6 +0b", "7 +0b", 6, hands=2, weight=1),
    "awl_pike": _weapon("polearm", 6, "8 +0b", "7 +2p", 8, hands=2, weight=3, thin=True),
    "halberd": _weapon("polearm", 7, "7 +3c", "7 +2p", 8, hands=2, weight=4, hook=True),
}
PARENT_WEAPONS = (
    "dagger", "knife", "rondel", "short_sword", "arming_sword", "mace", "spear", "spear_1h",
)  # fmt: skip


class Missile(Model):
    proficiency: MissileProficiency
    range: Annotated[int, Field(ge=1, le=10_000)]
    tn: Tn = 7
    damage: Shift
    type: DamageType = "piercing"
    ap: Small = 0
    weight: Weight = 0
    strength: Small = 0
    span: Count = 0
    abilities: Traits = ()

    @property
    def hands(self) -> int:
        return 2 if self.proficiency in ("bow", "crossbow") else 1


MISSILES = {
    "short_bow": Missile(proficiency="bow", range=20, tn=7, damage=4, strength=3),
    "longbow": Missile(proficiency="bow", range=25, tn=7, damage=5, strength=4, weight=0.5),
    "warbow": Missile(proficiency="bow", range=30, tn=7, damage=6, strength=6, weight=0.5),
    "great_bow": Missile(proficiency="bow", range=30, tn=7, damage=7, strength=7, weight=3),
    "light_crossbow": Missile(proficiency="crossbow", range=10, tn=6, damage=6, span=4, weight=1),
    "hunting_crossbow": Missile(proficiency="crossbow", range=10, tn=6, damage=8, span=6, weight=1),
    "heavy_crossbow": Missile(proficiency="crossbow", range=15, tn=6, damage=10, span=10, weight=2),
    "arbalest": Missile(proficiency="crossbow", range=20, tn=6, damage=12, span=25, weight=3),
    "javelin": Missile(proficiency="throwing", range=15, tn=7, damage=2),
    "throwing_axe": Missile(proficiency="throwing", range=10, tn=8, damage=3, type="cutting"),
    IMPROVISED: Missile(proficiency="throwing", range=15, tn=7, damage=1, type="blunt"),
    "pistol": Missile(proficiency="firearm", range=5, tn=7, damage=7, ap=4, span=12),
}


class Head(Model):
    """What an arrow's or a bolt's head, or a firearm's load, changes in the shot."""

    damage: Shift = 0
    type: DamageType | None = None
    range: Shift = 0
    tn: Shift = 0
    strength: Shift = 0
    winged: Small = 0
    ap: Shift = 0
    shock: Small = 0
    thin: bool = False
    burns: Small = 0  # rounds
    scatters: Small = 0  # how many more it may hit
    firearm: bool = False
    abilities: Traits = ()


HEADS = {
    "broadhead": Head(damage=1, winged=2),
    "heavy_broadhead": Head(damage=2, winged=2, range=-5),
    "barbed": Head(winged=2),
    "swallowtail": Head(winged=1, strength=-1),
    "bodkin": Head(range=10, thin=True),
    "lozenge": Head(ap=2, range=-5),
    "blunt": Head(type="blunt", shock=2, range=-5),
    "fire": Head(damage=-1, tn=1, range=-5, burns=3),
    "scatter": Head(damage=-1, ap=-4, scatters=2, firearm=True),
}


class Tool(Model):
    bonus: Small = 0
    keeps: bool = False  # an interrupted spanning is not lost
    weight: Weight = 0


TOOLS = {
    "hand": Tool(),
    "lever": Tool(bonus=2),
    "stirrup": Tool(bonus=5, weight=1),
    "screw": Tool(keeps=True),
    "crank": Tool(bonus=3, keeps=True),
    "windlass": Tool(bonus=4, keeps=True, weight=1),
    "winch": Tool(bonus=6, keeps=True, weight=2),
    "loose": Tool(),
    "cartridge": Tool(bonus=3),
}
