"""Terrain, ways of moving over it, and scouting."""

from typing import Any, Literal

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit.abilities.house_rules import Traits
from voevoda.systems.generals.tables.numbers import Amount, Bonus, Count, Factor

Campaign = Literal["ground", "coastal", "naval", "underwater", "space"]
Medium = Literal["land", "water", "air", "space"]


class Terrain(Model):
    rating: Count
    defence: Bonus = 0
    bad: bool = False
    campaign: Campaign = "ground"
    # Under `upkeep: maintenance`, without a road. Left out: ×2 if bad, else ×1.
    maintenance: Factor | None = None
    abilities: Traits = ()  # each side holds them


class Mobility(Model):
    speed: Amount  # miles a day
    on_road: Amount | None = None
    medium: Medium = "land"
    slowed: bool = False  # loses speed on bad terrain without a road
    weakened: bool = False  # loses strength there
    vehicle: bool = True
    ranges_ahead: bool = False  # sets the pace only if nothing else does


def _terrain(rating: int, defence: int, **more: Any) -> Terrain:
    return Terrain(rating=rating, defence=defence, **more)


TERRAIN = {
    "plains": _terrain(8, 0),
    "desert": _terrain(7, 0, bad=True),
    "rural": _terrain(6, 1),
    "arctic": _terrain(6, 1, bad=True),
    "hills": _terrain(6, 2),
    "urban": _terrain(6, 2),
    "woodland": _terrain(5, 2, bad=True, maintenance=1.5),
    "obstacles": _terrain(5, 2),
    "swamp": _terrain(4, 2, bad=True),
    "mountain": _terrain(4, 3, bad=True),
    "trackless": _terrain(4, 3, bad=True),
    "jungle": _terrain(3, 3, bad=True),
    "inner_city": _terrain(3, 3),
    "coast": _terrain(6, 1, campaign="coastal"),
    "sea": _terrain(8, 0, campaign="naval"),
    "underwater": _terrain(4, 2, bad=True, campaign="underwater"),
    "space": _terrain(8, 0, campaign="space"),
    "orbit": _terrain(6, 1, campaign="space"),
    "asteroids": _terrain(4, 2, bad=True, campaign="space"),
    "nebula": _terrain(3, 3, bad=True, campaign="space"),
}
_OUR_RATINGS = ("sea", "space", "orbit", "asteroids", "nebula")
_RULEBOOK_RATINGS = ("obstacles", "trackless", "inner_city")
TERRAIN_ORIGINS = {
    **{f"{name}.rating": Origin.PARENT for name in TERRAIN if name not in _OUR_RATINGS},
    **{f"{name}.rating": Origin.RULEBOOK for name in _RULEBOOK_RATINGS},
    "woodland.maintenance": Origin.PARENT,
}

SPEEDS = {
    "none": Mobility(speed=0, vehicle=False),
    "foot": Mobility(speed=10, on_road=20, slowed=True, vehicle=False),
    "wheeled": Mobility(speed=20, on_road=60, slowed=True, weakened=True),
    "tracked": Mobility(speed=60, on_road=80, slowed=True),
    "water": Mobility(speed=160, medium="water"),
    "slow_air": Mobility(speed=200, medium="air"),
    "fast_air": Mobility(speed=1000, medium="air", ranges_ahead=True),
    "slow_space": Mobility(speed=1000, medium="space", ranges_ahead=True),
    "fast_space": Mobility(speed=4000, medium="space", ranges_ahead=True),
}
SPEED_ORIGINS = {
    **{f"{name}.speed": Origin.PARENT for name in ("foot", "wheeled", "tracked", "water")},
    **{f"{name}.on_road": Origin.PARENT for name in ("foot", "wheeled", "tracked")},
    "*.ranges_ahead": Origin.RULEBOOK,
}

Condition = Literal["at_night", "grounded", "bogged", "at_home", "rough_going", "storm_going"]
CONDITIONS = {
    **dict.fromkeys(("at_night", "grounded", "bogged"), 0.5),
    "at_home": 2,
    **dict.fromkeys(("rough_going", "storm_going"), 0.5),
}
CONDITION_ORIGINS = {"at_home": Origin.PARENT}

ReconFactor = Literal["no_infantry", "all_infantry", "forced", "road", "camp", "dug_in"]
RECON = {"no_infantry": -1, "all_infantry": 2, "forced": -2, "road": -1, "camp": 0, "dug_in": 3}
RECON_ORIGINS = dict.fromkeys(("no_infantry", "all_infantry", "camp", "dug_in"), Origin.PARENT)
