"""Armour and shields."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from voevoda.core.schema import Model
from voevoda.kit.abilities.house_rules import Traits
from voevoda.systems.duel.tables.body import Location
from voevoda.systems.duel.tables.numbers import Shift, Small, Tn, Weight

# A location on both sides, or on the shield arm alone.
Shielded: TypeAlias = Literal[Location, "left_upper_arm", "left_elbow", "left_forearm", "left_hand"]
ShieldPosition: TypeAlias = Literal["high", "low"]
Durability = Annotated[int, Field(ge=1, le=1000)]


class Armour(Model):
    cutting: Small
    piercing: Small
    blunt: Small
    weight: Weight = 0
    covers: tuple[Location, ...]
    durability: Durability | None = None  # twice the cutting value
    cloth: bool = False
    mail: bool = False
    weak: bool = False
    perception: Shift = 0
    abilities: Traits = ()

    @property
    def lasts(self) -> int:
        return self.durability or max(1, 2 * self.cutting)


def _piece(values: tuple[int, int, int], weight: float, covers: str, **rest: Any) -> Armour:
    cutting, piercing, blunt = values
    row = {"cutting": cutting, "piercing": piercing, "blunt": blunt, "weight": weight}
    return Armour.model_validate({**row, "covers": covers.split(), **rest})


_TORSO = "chest side belly"
_SKIRT = "hip groin thigh"
_SLEEVES = "shoulder upper_arm elbow forearm"
_LEATHER, _CLOTH, _MAIL, _PLATE = (3, 2, 2), (2, 3, 4), (6, 4, 3), (8, 7, 6)

ARMOUR = {
    "leather_jack": _piece(_LEATHER, 0, f"{_TORSO} {_SKIRT} knee"),
    "gambeson": _piece(_CLOTH, 0.5, f"{_TORSO} {_SKIRT} shoulder knee", cloth=True),
    "quilted_sleeves": _piece(_CLOTH, 0, _SLEEVES, cloth=True),
    "mail_shirt": _piece(_MAIL, 1.5, f"{_TORSO} {_SKIRT}", mail=True),
    "mail_coat": _piece(_MAIL, 2.5, f"{_TORSO} {_SKIRT} shoulder knee", mail=True),
    "mail_sleeves": _piece(_MAIL, 1.5, _SLEEVES, mail=True),
    "mail_gloves": _piece(_MAIL, 0.5, "hand", mail=True),
    "mail_leggings": _piece(_MAIL, 2.5, f"{_SKIRT} knee shin", mail=True),
    "mail_coif": _piece(_MAIL, 1, "upper_head lower_head neck", mail=True),
    "leather_gloves": _piece(_LEATHER, 0, "hand"),
    "leather_boots": _piece(_LEATHER, 0, "foot"),
    "brigandine": _piece((5, 6, 4), 2, f"{_TORSO} {_SKIRT}"),
    "lamellar": _piece((5, 5, 5), 2, f"{_TORSO} {_SKIRT}"),
    "breastplate": _piece(_PLATE, 1.5, _TORSO, weak=True),
    "greaves": _piece(_PLATE, 1.5, "shin", weak=True),
    "conical_helm": _piece(_PLATE, 2, "upper_head"),
    "great_helm": _piece(_PLATE, 5, "upper_head face lower_head neck", weak=True, perception=-3),
}


class Shield(Model):
    size: Literal["small", "medium", "large"]
    attack_tn: Tn
    damage: Shift = 0
    block_tn: Tn
    av: Small
    durability: Durability
    weight: Weight = 0
    high: tuple[Shielded, ...]
    low: tuple[Shielded, ...]
    abilities: Traits = ()


def _shield(high: str, low: str, **rest: Any) -> Shield:
    return Shield.model_validate({**rest, "av": 6, "high": high.split(), "low": low.split()})


_ARM = "left_upper_arm left_elbow left_forearm left_hand"
_HEAD = "upper_head face lower_head neck shoulder"

SHIELDS = {
    "buckler": _shield(
        f"{_ARM} {_HEAD}", f"{_ARM} chest belly",
        size="small", attack_tn=7, block_tn=6, durability=10,
    ),
    "heater": _shield(
        f"{_ARM} {_HEAD} chest", f"{_ARM} {_TORSO} {_SKIRT}",
        size="medium", attack_tn=6, block_tn=6, durability=12, weight=1,
    ),
    "pavise": _shield(
        f"upper_arm elbow forearm hand {_HEAD} {_TORSO}", f"{_ARM} neck {_TORSO} {_SKIRT} knee",
        size="large", attack_tn=6, damage=1, block_tn=7, durability=12, weight=2,
    ),
}  # fmt: skip
