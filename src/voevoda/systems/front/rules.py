"""Every option and table of the system, with its origin."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from voevoda.core.faults import unknown
from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id, reject
from voevoda.kit.abilities.house_rules import AbilityRules, Carrier, TypedRules
from voevoda.systems.front import tables
from voevoda.systems.front.abilities.vocabulary import ABILITIES, VOCABULARY
from voevoda.systems.front.tables import Count, Length, Modifier, Positive

RULEBOOK, PARENT, DEFAULT = Origin.RULEBOOK, Origin.PARENT, Origin.DEFAULT
DiceCount = Annotated[int, Field(ge=0, le=tables.MOST_DICE)]


class Rules(AbilityRules):
    vocabulary = VOCABULARY

    turns_per_round: Positive = option(3, RULEBOOK)
    initiative_every: Literal["turn", "round"] = option("turn")
    turn_order: Literal["initiative", "phases"] = option("initiative", RULEBOOK)
    contact: Length = option(1.0, RULEBOOK)
    stop_at_contact: bool = option(True)
    pinning: bool = option(True)
    simultaneous_fire: bool = option(False)
    split_fire: bool = option(False)
    auto_barrage: bool = option(True)
    spotter_range: Length = option(2.0)
    strike_cover: Annotated[int, Field(ge=0, le=100)] = option(50)
    fewest_dice: DiceCount = option(1)
    aircraft_half_damage: bool = option(True, PARENT)
    aircraft_take_cover: bool = option(False)
    aircraft_hold_objectives: bool = option(False)
    flank_needs_partner: bool = option(True)
    recover_in_contact: bool = option(False)
    armour_per_power: Count = option(2)
    surprise_turns: Count = option(3, PARENT)
    morale_test_penalty: bool = option(True)
    steady_needs_skill: bool = option(True, RULEBOOK)
    tech_limits: bool = option(True, RULEBOOK)
    support_per_round: Count | None = option(None, RULEBOOK)
    air_support: bool = option(True)
    support_adds_attack: bool = option(False)
    support_mishap: Literal["either", "both", "tactics"] = option("either")
    hot_spot_reach: Literal["any", "unit"] = option("any", RULEBOOK)
    hot_spots_per_turn: Positive | None = option(None, RULEBOOK)
    hot_spot_precedence: bool = option(False)
    fog: bool = option(False)
    sight: Length = option(5.0)

    types: dict[Id, tables.UnitType] = table(tables.TYPES, RULEBOOK, {"*.move": DEFAULT})
    weights: dict[tables.Weight, Modifier] = table(tables.WEIGHTS, DEFAULT)
    tech: dict[Id, tables.Technology] = table(tables.TECHNOLOGIES, DEFAULT)
    quality: dict[Id, tables.Quality] = table(tables.QUALITIES, PARENT)
    terrain: dict[Id, tables.Terrain] = table(tables.TERRAIN, PARENT, {"*.heavy_tanks": DEFAULT})
    tests: dict[str, tables.SkillTest]  # `orders.FrontRules` fills it in
    bonuses: dict[tables.Bonus, Count] = table(tables.BONUSES, PARENT, tables.BONUS_ORIGINS)
    dice: dict[tables.DicePool, DiceCount] = table(tables.POOLS, PARENT, tables.POOL_ORIGINS)
    hot_spots: dict[tables.Grade, tables.HotSpotKind] = table(
        tables.HOT_SPOTS, RULEBOOK, tables.HOT_SPOT_ORIGINS
    )
    missions: dict[Id, Carrier] = table(tables.MISSIONS, RULEBOOK)
    abilities: TypedRules = table(ABILITIES, DEFAULT)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(("initiative", "rear", "fire", "morale", "support", "hot-spots"), RULEBOOK),
        **dict.fromkeys(("tests", "aircraft", "orders"), PARENT),
        **dict.fromkeys(("turn", "damage", "movement", "recovery", "victory", "replay"), DEFAULT),
    }

    @model_validator(mode="after")
    def _technologies_exist(self) -> Self:
        for name, row in self.types.items():
            if row.lowest_tech is not None and row.lowest_tech not in self.tech:
                path = ("types", name, "lowest_tech")
                reject(unknown("fault-unknown-value", row.lowest_tech, list(self.tech), *path))
        return self

    @cached_property
    def best_speed(self) -> float:
        """The most kilometres that a unit can get for one of movement."""
        speeds = (row.speed * max(100, row.heavy_tanks) / 100**2 for row in self.terrain.values())
        return max(1, *speeds)

    @property
    def phased(self) -> bool:
        """Fire can be simultaneous only when everyone has moved."""
        return self.turn_order == "phases" or self.simultaneous_fire

    def takes_cover(self, arm: tables.Arm) -> bool:
        return arm != "aircraft" or self.aircraft_take_cover

    def cover_against_strike(self, cover: int) -> int:
        return cover * self.strike_cover // 100

    def round_of(self, turn: int) -> int:
        return -(-turn // self.turns_per_round)

    def ends_round(self, turn: int) -> bool:
        return turn % self.turns_per_round == 0
