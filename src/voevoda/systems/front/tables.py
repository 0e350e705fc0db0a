"""The figures of the system, before any house rule."""

from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Id, Model
from voevoda.kit.abilities.house_rules import Carrier, Traits

MOST = 1_000_000
MOST_DICE = 50
USUAL_STRENGTH = 100

Count = Annotated[int, Field(ge=0, le=MOST)]
Positive = Annotated[int, Field(ge=1, le=MOST)]
Modifier = Annotated[int, Field(ge=-1000, le=1000)]
Length = Annotated[float, Field(ge=0, le=100_000, allow_inf_nan=False)]
Percent = Annotated[float, Field(ge=0, le=1000)]

Arm = Literal["infantry", "cavalry", "mechanised", "tanks", "artillery", "aircraft"]
BATTERIES: tuple[Arm, ...] = ("artillery", "aircraft")
Weight = Literal["light", "medium", "heavy"]
Skill = Literal["command", "tactics", "charisma", "rating"]
Grade = Literal["light", "medium", "heavy", "complex"]

# The rulebook's own are played by `turn/support.py`. Any may carry the GM's effects.
MISSIONS = dict.fromkeys(("attack", "cover", "morale"), Carrier())


class UnitType(Model):
    arm: Arm  # whose special rules and map symbol it has
    power: Count
    move: tuple[Length, Length, Length]  # by weight, lightest first
    range: tuple[Length, Length, Length] | None = None  # None: only in contact
    lowest_tech: Id | None = None
    traits: Traits = ()


TYPES: dict[str, UnitType] = {
    row.arm: row
    for row in (
        UnitType(arm="infantry", power=4, move=(5, 4, 3)),
        UnitType(arm="cavalry", power=4, move=(12, 10, 8)),
        UnitType(arm="mechanised", power=5, move=(14, 12, 10), lowest_tech="industrial"),
        UnitType(arm="tanks", power=7, move=(10, 8, 6), lowest_tech="industrial"),
        UnitType(
            arm="artillery", power=6, move=(5, 3, 2), range=(5, 20, 40), lowest_tech="industrial"
        ),
        UnitType(
            arm="aircraft",
            power=8,
            move=(300, 200, 150),
            range=(5, 10, 20),
            lowest_tech="technological",
        ),
    )
}

WEIGHTS = {"light": -1, "medium": 0, "heavy": 1}


class Technology(Model):
    level: Modifier
    power: Modifier


TECHNOLOGIES = {
    name: Technology(level=level, power=level - 3)
    for level, name in enumerate(("feral", "feudal", "industrial", "technological", "imperial"), 1)
}


class Quality(Model):
    rating: Count
    morale: Positive


QUALITIES = {
    "conscript": Quality(rating=20, morale=50),
    "volunteer": Quality(rating=30, morale=60),
    "professional": Quality(rating=40, morale=80),
    "veteran": Quality(rating=50, morale=90),
    "elite": Quality(rating=60, morale=100),
}


class Terrain(Model):
    cover: Count = 0
    speed: Percent = 100
    heavy_tanks: Percent = 100  # their share of that speed
    abilities: Traits = ()  # of the ground units that stand there


OPEN = "open"
TERRAIN = {
    OPEN: Terrain(cover=0, speed=100),
    "light_urban": Terrain(cover=1, speed=75),
    "broken": Terrain(cover=2, speed=75),
    "heavy": Terrain(cover=3, speed=50, heavy_tanks=50),
    "heavy_urban": Terrain(cover=5, speed=25, heavy_tanks=50),
}


class SkillTest(Model):
    skill: Skill
    modifier: Modifier


# The tests that no order asks for. The others are declared in `actions/`.
TESTS = {"steady": SkillTest(skill="command", modifier=0)}
# A test that is not named here is our own.
TEST_ORIGINS = {
    **dict.fromkeys(("forced_march", "charge", "flank", "dig_in"), Origin.PARENT),
    **dict.fromkeys(("disengage", "withdraw", "rally"), Origin.PARENT),
    **dict.fromkeys(("seize", "steady", "support_command", "support_tactics"), Origin.RULEBOOK),
    "charge.skill": Origin.DEFAULT,
}

Bonus = Literal[
    "seized", "steadied", "morale_step", "surprise", "flank", "withdrawing", "tired", "shaken",
    "works", "poor_works",
]  # fmt: skip
BONUSES = {
    "seized": 10,
    "steadied": 10,
    "morale_step": 5,
    "surprise": 10,
    "flank": 10,
    "withdrawing": 5,
    "tired": 10,
    "shaken": 10,
    "works": 10,
    "poor_works": 5,
}
BONUS_ORIGINS = {
    "seized": Origin.DEFAULT,
    "steadied": Origin.RULEBOOK,
    "morale_step": Origin.RULEBOOK,
}

SHAKEN_TURNS = 3  # this one and two more

DicePool = Literal[
    "damage", "moving", "tired", "charge", "support", "support_cover", "support_morale",
    "charge_morale", "tank_works", "rally", "failed_rally", "recover",
]  # fmt: skip
POOLS = {
    "damage": 4,
    "moving": 1,
    "tired": 3,
    "charge": 1,
    "support": 2,
    "support_cover": 1,
    "support_morale": 3,
    "charge_morale": 1,
    "tank_works": 1,
    "rally": 2,
    "failed_rally": 1,
    "recover": 2,
}
POOL_ORIGINS = {
    **dict.fromkeys(("support", "support_cover", "support_morale"), Origin.RULEBOOK),
    **dict.fromkeys(("damage", "recover"), Origin.DEFAULT),
}


class HotSpotKind(Model):
    dice: Count | None  # None: any number
    erase: bool
    any_roll: bool
    text: Percent | None  # None: all of it
    stock: Count


HOT_SPOTS = {
    "light": HotSpotKind(dice=1, erase=False, any_roll=False, text=30, stock=2),
    "medium": HotSpotKind(dice=2, erase=True, any_roll=False, text=50, stock=1),
    "heavy": HotSpotKind(dice=None, erase=True, any_roll=True, text=None, stock=0),
    "complex": HotSpotKind(dice=None, erase=True, any_roll=True, text=None, stock=0),
}
HOT_SPOT_ORIGINS = dict.fromkeys(("*.stock", "light.text", "complex"), Origin.DEFAULT)
