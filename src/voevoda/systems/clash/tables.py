"""The rows of the tables, and their default figures."""

from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit import character_sheet
from voevoda.kit.abilities.house_rules import Carrier
from voevoda.kit.army.figures import Count, Figure

Stance = Literal["offensive", "defensive", "evasive"]
Part = Literal["army", "vanguard", "rearguard"]
Plight = Literal["surprised", "enveloped", "trapped"]
Finding = Literal["size", "troops", "men"]
Intel = Literal["nothing", Finding]

AttackModifier = Literal["enemy_surprised", "enemy_high_ground", "enemy_walls"]
ATTACK_MODIFIERS = {"enemy_surprised": 2, "enemy_high_ground": -2, "enemy_walls": -2}

MoraleModifier = Literal[
    "lost_half", "lost_two_thirds", "lost_less", "lost_more",
    "trapped", "enveloped", "wavering", "retreating",
]  # fmt: skip
MORALE_MODIFIERS = {
    "lost_half": -2,
    "lost_two_thirds": -5,
    "lost_less": 2,
    "lost_more": -2,
    "trapped": 2,
    "enveloped": -1,
    "wavering": -2,
    "retreating": -5,
}

PURSUIT = {
    "flyer": 11,
    "light_mounted": 11,
    "formed_mounted": 14,
    "irregular_mounted": 14,
    "light_foot": 14,
    "formed_foot": 18,
    "irregular_foot": 18,
}
PursuitModifier = Literal["no_cavalry", "evasive_per_round"]
PURSUIT_MODIFIERS = {"no_cavalry": 4, "evasive_per_round": -1}


class Deed(Carrier):
    """A leader's check, and what it gives his army for the round."""

    figure: character_sheet.Figure | None = None  # None: the skill's usual one
    successes: Count = 3
    attack: Figure = 0
    morale: Figure = 0


DEEDS = {"oratory": Deed(figure="charisma", morale=1), "tactics": Deed(figure="wit", attack=1)}

# The least total that learns so much. A side that learns nothing is unaware.
RECON = {"size": 6, "troops": 9, "men": 12}


class SizeBand(Model):
    """The larger an army, the easier it is to find."""

    least_men: Annotated[int, Field(ge=0)]
    modifier: Figure


ARMY_SIZES = {
    "tiny": SizeBand(least_men=0, modifier=-2),
    "small": SizeBand(least_men=601, modifier=-1),
    "average": SizeBand(least_men=3001, modifier=0),
    "large": SizeBand(least_men=12_001, modifier=1),
    "huge": SizeBand(least_men=36_001, modifier=2),
    "vast": SizeBand(least_men=72_001, modifier=3),
}


class Situation(Model):
    """An army in `stance` meets an enemy in one of `against`. If one is aware, it is the former."""

    aware: Literal["both", "neither", "one"]
    stance: Stance
    against: tuple[Stance, ...]
    fights: Part = "army"
    enemy_fights: Part = "army"
    enemy_is: tuple[Plight, ...] = ()


SITUATIONS = {
    "pitched": Situation(aware="both", stance="offensive", against=("offensive", "defensive")),
    "rearguard_action": Situation(
        aware="both", stance="offensive", against=("evasive",), enemy_fights="rearguard"
    ),
    "meeting": Situation(
        aware="neither",
        stance="offensive",
        against=("offensive", "defensive"),
        fights="vanguard",
        enemy_fights="vanguard",
    ),
    "skirmish": Situation(
        aware="neither",
        stance="offensive",
        against=("evasive",),
        fights="vanguard",
        enemy_fights="rearguard",
    ),
    "ambush": Situation(
        aware="one", stance="defensive", against=("offensive",), enemy_is=("surprised",)
    ),
    "envelopment": Situation(
        aware="one", stance="offensive", against=("defensive",), enemy_is=("surprised", "enveloped")
    ),
    "deep_envelopment": Situation(
        aware="one", stance="offensive", against=("offensive",), enemy_is=("surprised", "trapped")
    ),
    "rearguard_envelopment": Situation(
        aware="one",
        stance="offensive",
        against=("evasive",),
        enemy_fights="rearguard",
        enemy_is=("surprised",),
    ),
}
SITUATION_ORIGINS = {
    "envelopment.enemy_is": Origin.DEFAULT,
    "deep_envelopment.enemy_is": Origin.DEFAULT,
}
