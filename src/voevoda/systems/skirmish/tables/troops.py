"""A unit's figures, and the templates that fill them in."""

from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit.abilities.house_rules import Traits

# The figures that something can modify.
Stat = Literal[
    "attack", "defence", "hp", "mobility", "morale", "saves",
    "missile", "range", "magic", "spells", "breach",
]  # fmt: skip
Figure = Annotated[int, Field(ge=-1000, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Count = Annotated[int, Field(ge=0, le=1000)]


class Figures(Model):
    """A unit with no `attack` never strikes in melee, and one with no `morale` never flees."""

    attack: Figure | None = None
    defence: Figure | None = None
    hp: Positive | None = None
    mobility: Positive | None = None
    morale: Figure | None = 3
    saves: Figure = 0
    charge: Annotated[float, Field(gt=1, le=10)] | None = None
    missile: Figure | None = None
    range: Positive | None = None
    arcing: Figure | None = None
    magic: Figure | None = None
    spells: Count | None = None
    breach: Figure | None = None
    attack_in: dict[str, Figure] = Field(default_factory=dict)
    spellbook: tuple[str, ...] | None = None
    traits: Traits = ()


class Template(Figures):
    attack: Figure | None
    defence: Figure
    hp: Positive
    mobility: Positive


TEMPLATES = {
    "infantry": Template(attack=2, defence=2, hp=3, mobility=2),
    "pikemen": Template(attack=3, defence=3, hp=3, mobility=2, traits=("first_strike",)),
    "white_wolves": Template(
        attack=2, defence=1, hp=3, mobility=4, morale=2, attack_in={"forest": 3}
    ),
    "horsemen": Template(attack=3, defence=2, hp=3, mobility=5, charge=1.5),
    "knights": Template(attack=4, defence=4, hp=4, mobility=4, morale=4, saves=1, charge=2),
    "bowmen": Template(attack=1, defence=1, hp=2, mobility=2, morale=2, missile=3, range=3),
    "archers": Template(attack=1, defence=2, hp=3, mobility=2, missile=4, range=4, arcing=3),
    "acolytes": Template(
        attack=1, defence=1, hp=2, mobility=2, saves=2, magic=2, spells=2, traits=("cleric",)
    ),
    "skeletons": Template(attack=2, defence=2, hp=3, mobility=2, morale=None, traits=("undead",)),
    "giant": Template(attack=6, defence=3, hp=8, mobility=3, morale=4, saves=1, breach=4),
    "ram": Template(attack=None, defence=2, hp=4, mobility=1, breach=5, traits=("machine",)),
    "catapult": Template(
        attack=None, defence=1, hp=3, mobility=1, morale=2,
        missile=4, range=6, arcing=4, breach=4, traits=("machine",),
    ),
}  # fmt: skip

TEMPLATE_ORIGINS = dict.fromkeys(
    (
        "infantry.defence", "infantry.hp", "white_wolves.attack_in",
        "bowmen.attack", "bowmen.missile", "bowmen.range", "bowmen.arcing",
        "archers.range", "archers.arcing", "ram.breach",
    ),
    Origin.RULEBOOK,
)  # fmt: skip
