"""What an element is made of: its type, classes, quality, features and gear."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from voevoda.core.faults import unknown
from voevoda.core.house_rules import Origin, row_of
from voevoda.core.schema import Model, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import Traits
from voevoda.systems.generals.tables.numbers import Amount, Modifier

HOME_TERRAIN = "home_terrain"  # the row of `features` for a feature that is a terrain's name
OutfitKey = Literal["equipment", "training", "weapon", "armour"]
# The table that each of them names a row of.
OUTFIT: dict[OutfitKey, Literal["quality", "gear"]] = {
    "equipment": "quality",
    "training": "quality",
    "weapon": "gear",
    "armour": "gear",
}


def _one_of(listing: Callable[[Any], list[str]]) -> AfterValidator:
    """Like `row_of`, for a name that only some rows of the tables fit."""

    def find(typed: str, info: ValidationInfo) -> str:
        if info.context is None:
            return typed
        known = listing(info.context)
        spelling = typed if typed in known else canonical(typed)
        if spelling not in known:
            reject(unknown("fault-unknown-value", typed, known))
        return spelling

    return AfterValidator(find)


ClassName = Annotated[str, row_of("classes")]
Equipment = Annotated[str, _one_of(lambda rules: rules.names_for("equipment"))]
Training = Annotated[str, _one_of(lambda rules: rules.names_for("training"))]
Weapon = Annotated[str, _one_of(lambda rules: rules.names_for("weapon"))]
Armour = Annotated[str, _one_of(lambda rules: rules.names_for("armour"))]
Unlockable = Annotated[str, _one_of(lambda rules: [*rules.quality, *rules.gear])]
FeatureName = Annotated[str, _one_of(lambda rules: rules.names_for("features"))]
Weight = Annotated[Amount | None, BeforeValidator(lambda typed: None if typed == "-" else typed)]


class TroopClass(Model):
    """Where superiority in the class counts."""

    strategy: bool = True
    recon: bool = False
    pursuit: bool = False
    needs_planning: bool = False  # loses 1 in an encounter even under `encounter_classes: some`
    abilities: Traits = ()


class Upgrade(Model):
    """Percentages added to an element's strength and limit."""

    strength: Modifier = 0
    limit: Modifier = 0
    abilities: Traits = ()


class Quality(Upgrade):
    kind: Literal["equipment", "training"]
    locked: bool = False


class Feature(Upgrade):
    zealous: bool = False


class Gear(Upgrade):
    kind: Literal["weapon", "armour"]
    locked: bool = False
    classes: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()


class ElementFigures(Model):
    strength: Amount = 0
    support: bool = False
    classes: tuple[ClassName, ...] = ()
    counters: tuple[ClassName, ...] = ()
    features: tuple[FeatureName, ...] = ()
    mobility: Annotated[str, row_of("speeds")] = "foot"
    weight: Weight = 1
    capacity: Amount = 0
    limit: Amount = 1
    cost: Amount | None = None


class Template(ElementFigures):
    traits: Traits = ()


CLASSES = {
    "infantry": TroopClass(strategy=False, recon=True),
    "fire": TroopClass(),
    "artillery": TroopClass(needs_planning=True),
    "cavalry": TroopClass(pursuit=True),
    "air": TroopClass(recon=True, pursuit=True, needs_planning=True),
    "space": TroopClass(recon=True),
    "armour": TroopClass(),
    "naval": TroopClass(),
    "command": TroopClass(needs_planning=True),
    "engineer": TroopClass(),
}
CLASS_ORIGINS = dict.fromkeys(
    ("armour", "naval", "command", "engineer", "*.needs_planning"), Origin.PARENT
)

QUALITY = {
    "superb": Quality(kind="equipment", strength=150, limit=200, locked=True),
    "excellent": Quality(kind="equipment", strength=100, limit=100, locked=True),
    "good": Quality(kind="equipment", strength=50, limit=50, locked=True),
    "basic": Quality(kind="equipment"),
    "poor": Quality(kind="equipment", strength=-25, limit=-25),
    "elite": Quality(kind="training", strength=100, limit=200),
    "professional": Quality(kind="training", strength=50, limit=100),
    "trained": Quality(kind="training"),
    "recruit": Quality(kind="training", strength=-50, limit=-50),
}

FEATURES = {
    "fanatic": Feature(zealous=True),
    "impetuous": Feature(zealous=True),
    **dict.fromkeys(("night", "all_weather", "sealed", HOME_TERRAIN), Feature(limit=20)),
}
FEATURE_ORIGINS = dict.fromkeys(("fanatic", "impetuous"), Origin.RULEBOOK)

GEAR = {
    "rifles": Gear(kind="weapon", strength=25, limit=25),
    "long_guns": Gear(kind="weapon", limit=25, classes=("fire",)),
    "launchers": Gear(kind="weapon", limit=25, counters=("armour",)),
    "missiles": Gear(kind="weapon", limit=25, counters=("air",)),
    "light": Gear(kind="armour", strength=25, limit=25),
    "heavy": Gear(kind="armour", strength=50, limit=75),
}


def _type(
    strength: int, classes: str, mobility: str, weight: int | None, limit: int, **more: Any
) -> Template:
    figures = {"strength": strength, "classes": classes.split(), "mobility": mobility}
    return Template.model_validate({**figures, "weight": weight, "limit": limit, **more})


TEMPLATES = {
    "militia": _type(2, "infantry", "foot", 1, 1),
    "riflemen": _type(4, "infantry", "foot", 1, 2),
    "heavy_infantry": _type(6, "infantry fire", "foot", 1, 3),
    "engineers": _type(3, "engineer", "foot", 1, 2),
    "scout_car": _type(5, "cavalry", "wheeled", 2, 3),
    "apc": _type(6, "cavalry", "tracked", 4, 4, capacity=2),
    "tank": _type(20, "armour fire", "tracked", 8, 10),
    "howitzer": _type(12, "artillery", "wheeled", 4, 5, support=True),
    "flak": _type(4, "fire", "wheeled", 2, 3, counters=["air"]),
    "turret": _type(8, "fire", "none", 2, 2, counters=["armour"]),
    "command_post": _type(5, "command", "wheeled", 2, 4, support=True),
    "patrol_boat": _type(8, "naval", "water", 8, 3),
    "warship": _type(60, "naval artillery", "water", None, 25, capacity=4),
    "gunship": _type(15, "air fire", "slow_air", 4, 8, capacity=1),
    "interceptor": _type(20, "air", "fast_air", 4, 10),
    "bomber": _type(30, "air artillery", "fast_air", 8, 12, support=True),
    "fighter": _type(25, "space cavalry", "fast_space", 4, 10),
    "frigate": _type(100, "space cavalry", "fast_space", None, 35, capacity=4),
    "cruiser": _type(300, "space fire", "slow_space", None, 100, capacity=8),
    "dreadnought": _type(1000, "space armour artillery", "slow_space", None, 320, capacity=20),
    "troopship": _type(10, "space", "slow_space", None, 20, capacity=100, support=True),
    "flagship": _type(500, "space command fire", "slow_space", None, 200, capacity=12),
}
