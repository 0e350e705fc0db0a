"""Where blows land, and what wounds do there."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from voevoda.core.schema import Model
from voevoda.systems.duel.tables.numbers import Level, Shift, Small

DamageType: TypeAlias = Literal["cutting", "piercing", "blunt"]
Flank: TypeAlias = Literal["left", "right"]
Zone: TypeAlias = Literal[
    "head", "neck", "torso", "chest", "belly", "groin",
    "upper_arm", "lower_arm", "upper_leg", "lower_leg",
]  # fmt: skip
Location: TypeAlias = Literal[
    "upper_head", "face", "lower_head", "neck", "chest", "side", "belly", "groin",
    "shoulder", "upper_arm", "elbow", "forearm", "hand", "hip", "thigh", "knee", "shin", "foot",
]  # fmt: skip
# What a wrestler can hold.
Part: TypeAlias = Literal["head", "torso", "left_arm", "right_arm", "left_leg", "right_leg"]
# The location for each face of a d10.
Spread = Annotated[tuple[Location, ...], Field(min_length=10, max_length=10)]

WORST_LEVEL = 5
ARM: tuple[Location, ...] = ("shoulder", "upper_arm", "elbow", "forearm", "hand")
LEG: tuple[Location, ...] = ("hip", "thigh", "knee", "shin", "foot")
# The locations and the zones of each.
REGIONS: dict[str, tuple[Location | Zone, ...]] = {
    "head": ("upper_head", "face", "lower_head"),
    "torso": ("chest", "side", "belly", "groin"),
    "arm": (*ARM, "lower_arm"),
    "leg": (*LEG, "upper_leg", "lower_leg"),
}
PAIRED: tuple[Location, ...] = (*ARM, *LEG, "side")
LIMB_ZONES: tuple[Zone, ...] = ("upper_arm", "lower_arm", "upper_leg", "lower_leg")
BELOW_WAIST: tuple[Location, ...] = ("belly", "side", "groin", *LEG)
ZONES_BELOW_WAIST: tuple[Zone, ...] = ("belly", "groin", "upper_leg", "lower_leg")


def places_of(spot: Location | Zone) -> list[str]:
    """It, and the region that it is in."""
    return [spot, *(name for name, spots in REGIONS.items() if spot in spots)]


def _spread(*runs: tuple[int, Location]) -> tuple[Location, ...]:
    return tuple(location for faces, location in runs for _ in range(faces))


def _three(low: Location, middle: Location, high: Location) -> tuple[Location, ...]:
    return _spread((3, low), (4, middle), (3, high))


_SHARED_ZONES: dict[Zone, tuple[Location, ...]] = {
    "groin": _three("thigh", "groin", "belly"),
    "upper_arm": _three("elbow", "upper_arm", "shoulder"),
    "lower_arm": _three("hand", "forearm", "elbow"),
    "upper_leg": _three("knee", "thigh", "hip"),
    "lower_leg": _three("foot", "shin", "knee"),
}
_SWUNG_TORSO = _three("belly", "side", "chest")
_THRUST_CHEST = _spread((3, "belly"), (4, "chest"), (2, "shoulder"), (1, "neck"))

SWING_ZONES = {
    "head": _spread((3, "shoulder"), (2, "lower_head"), (2, "face"), (3, "upper_head")),
    "neck": _spread((3, "shoulder"), (3, "neck"), (2, "lower_head"), (2, "face")),
    "torso": _SWUNG_TORSO,
    "chest": _SWUNG_TORSO,
    "belly": _SWUNG_TORSO,
} | {str(zone): spread for zone, spread in _SHARED_ZONES.items()}
THRUST_ZONES = {
    "head": _three("neck", "face", "upper_head"),
    "neck": _three("chest", "neck", "face"),
    "torso": _THRUST_CHEST,
    "chest": _THRUST_CHEST,
    "belly": _spread((1, "groin"), (1, "hip"), (5, "side"), (3, "belly")),
} | {str(zone): spread for zone, spread in _SHARED_ZONES.items()}
MISSILE_ZONES = ("critical", "head", "chest", "chest", "belly", "groin", *LIMB_ZONES)

ByLevel = Annotated[tuple[Small, ...], Field(min_length=WORST_LEVEL, max_length=WORST_LEVEL)]
Share = Annotated[float, Field(ge=0, le=10)]


class WoundEffect(Model):
    shock: ByLevel
    pain: ByLevel
    bleed: ByLevel


WOUNDS = {
    "cutting": WoundEffect(shock=(1, 2, 4, 6, 8), pain=(2, 4, 6, 9, 12), bleed=(1, 3, 6, 10, 15)),
    "piercing": WoundEffect(shock=(1, 2, 3, 5, 7), pain=(2, 4, 6, 8, 11), bleed=(0, 2, 5, 10, 15)),
    "blunt": WoundEffect(shock=(2, 3, 5, 7, 10), pain=(1, 3, 5, 8, 11), bleed=(0, 0, 1, 3, 6)),
}


class LocationEffect(Model):
    """How a location changes a wound. A knockout test needs the level plus `knockout`."""

    shock: Shift = 0
    pain: Shift = 0
    pain_times: Share = 1
    bleed_times: Share = 1
    knockout: Shift | None = None
    blunt_knockout: Shift | None = None
    kills: Level | None = None
    blunt_kills: Level | None = None

    def lethal_level(self, type_: DamageType) -> int:
        return (self.blunt_kills if type_ == "blunt" else self.kills) or WORST_LEVEL + 1


_JAW = LocationEffect(shock=2, pain=2, knockout=-2, blunt_knockout=-1, kills=5, blunt_kills=5)
LOCATIONS = {
    "upper_head": LocationEffect(
        shock=2, pain=1, knockout=-1, blunt_knockout=0, kills=4, blunt_kills=5
    ),
    "face": _JAW,
    "lower_head": _JAW,
    "neck": LocationEffect(
        shock=1, pain=2, bleed_times=2, knockout=-3, blunt_knockout=-3, kills=4, blunt_kills=5
    ),
    "chest": LocationEffect(shock=1, knockout=-3, blunt_knockout=-3, kills=5, blunt_kills=5),
    **dict.fromkeys(("belly", "side"), LocationEffect(pain=1, kills=5)),
    "groin": LocationEffect(shock=2, pain=3, knockout=-2, blunt_knockout=-2),
    **dict.fromkeys(("shoulder", "upper_arm", "hip", "thigh"), LocationEffect(bleed_times=1)),
    **dict.fromkeys(("elbow", "forearm", "knee", "shin"), LocationEffect(bleed_times=0.5)),
    **dict.fromkeys(("hand", "foot"), LocationEffect(pain_times=0.5, bleed_times=0.5)),
}
