"""Every option and table of the system, with its origin."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from voevoda.core.faults import Fault, Where, unknown
from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id, Name, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.systems.generals.abilities.vocabulary import VOCABULARY
from voevoda.systems.generals.tables import battle, ground, troops
from voevoda.systems.generals.tables.battle import Ladder, Result, Threshold, ladder
from voevoda.systems.generals.tables.formations import (
    ELEMENT,
    FORMATION_ORIGINS,
    FORMATIONS,
    FormationKind,
)
from voevoda.systems.generals.tables.numbers import Bonus, Count, Factor, Modifier

RULEBOOK, PARENT, DEFAULT = Origin.RULEBOOK, Origin.PARENT, Origin.DEFAULT
Turns = Annotated[int, Field(ge=1, le=1000)]

PARENT_PRESET = {
    "upkeep": "maintenance",
    "second_recon": "never",
    "dug_in_recon": "tie",
    "ambush": "plus_5",
    "night_rating": "halve",
    "loss_penalty": "per_5",
    "superiority": "strength",
    "encounter_classes": "some",
    "heroism": "parent",
    "deliberate": "prepared",
    "encounter_limit": "marching",
    "steady_rally": "refuse",
    "pursuit": "choice",
}


class Rules(AbilityRules):
    vocabulary: ClassVar = VOCABULARY

    preset: Literal["standard", "parent"] = option("standard")
    quality_stacking: Literal["add", "multiply"] = option("add")
    starting_grades: Literal["warn", "refuse"] = option("warn")
    upkeep: Literal["limit", "maintenance"] = option("limit", RULEBOOK)
    upkeep_stacking: Literal["multiply", "add"] = option("multiply")
    supply_check: bool = option(True)
    rogue_roll: bool = option(True)
    ranks: Literal["warn", "refuse"] = option("warn")
    forced_march: Factor = option(1.5)
    terrain_bars: bool = option(True)
    recon_skill: Literal["intelligence", "average"] = option("intelligence")
    second_recon: Literal["undecided", "always", "never"] = option("undecided")
    dug_in_recon: Literal["win", "tie"] = option("win", RULEBOOK)
    surprise_blinds: bool = option(True)
    ambush: Literal["times_5", "plus_5"] = option("times_5", RULEBOOK)
    night_rating: Literal["double", "halve"] = option("double", RULEBOOK)
    loss_penalty: Literal["flat", "per_5"] = option("flat", RULEBOOK)
    superiority: Literal["count", "strength"] = option("count", RULEBOOK)
    superiority_ratios: tuple[Factor, ...] = option((2, 3, 5), RULEBOOK)
    encounter_classes: Literal["all", "some"] = option("all", RULEBOOK)
    heroism: Literal["rulebook", "parent"] = option("rulebook", RULEBOOK)
    zealot_bonus: Literal["replace", "add"] = option("replace")
    deliberate: Literal["free", "prepared"] = option("free", RULEBOOK)
    encounter_limit: Literal["vehicles", "marching"] = option("vehicles", RULEBOOK)
    steady_rally: Literal["warn", "refuse"] = option("warn")
    dug_in_defence: bool = option(True)
    defences_skirmish: bool = option(True, PARENT)
    free_retreat: bool = option(True, PARENT)
    hero_risk: bool = option(True)
    misfortunes: bool = option(True, RULEBOOK)
    misfortune_on_equal: bool = option(True)
    pursuit: Literal["die", "check", "choice"] = option("die", RULEBOOK)
    victor_recovers: bool = option(True, PARENT)
    reveal_strategies: bool = option(False, RULEBOOK)
    healing_days: Turns = option(7)
    max_days: Turns = option(100)
    max_rounds: Turns = option(100)

    quality: dict[Id, troops.Quality] = table(troops.QUALITY, RULEBOOK)
    classes: dict[Id, troops.TroopClass] = table(troops.CLASSES, RULEBOOK, troops.CLASS_ORIGINS)
    features: dict[Id, troops.Feature] = table(troops.FEATURES, PARENT, troops.FEATURE_ORIGINS)
    gear: dict[Id, troops.Gear] = table(troops.GEAR, DEFAULT)
    templates: dict[Id, troops.Template] = table(troops.TEMPLATES, DEFAULT)
    formations: dict[Id, FormationKind] = table(FORMATIONS, RULEBOOK, FORMATION_ORIGINS)
    terrain: dict[Id, ground.Terrain] = table(ground.TERRAIN, DEFAULT, ground.TERRAIN_ORIGINS)
    speeds: dict[Id, ground.Mobility] = table(ground.SPEEDS, DEFAULT, ground.SPEED_ORIGINS)
    conditions: dict[ground.Condition, Factor] = table(
        ground.CONDITIONS, DEFAULT, ground.CONDITION_ORIGINS
    )
    shortage: dict[Threshold, battle.Shortage | None] = table(battle.SHORTAGE, DEFAULT)
    supply_factors: dict[battle.SupplyResult, Factor] = table(battle.SUPPLY_FACTORS, PARENT)
    rogue_fates: dict[Threshold, Name | None] = table(battle.ROGUE_FATES, DEFAULT)
    recon: dict[ground.ReconFactor, Modifier] = table(ground.RECON, DEFAULT, ground.RECON_ORIGINS)
    relative_strength: dict[Threshold, Bonus | None] = table(battle.RELATIVE_STRENGTH, PARENT)
    round_length: dict[Threshold, Count | None] = table(battle.ROUND_LENGTH, PARENT)
    strategies: dict[Id, battle.Strategy] = table(battle.STRATEGIES, PARENT)
    results: dict[Threshold, Result | None] = table(battle.RESULTS, PARENT)
    wounds: dict[battle.WoundFigure, Modifier] = table(battle.WOUNDS, DEFAULT)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(("roll", "strength", "opening", "hiring"), RULEBOOK),
        **dict.fromkeys(("answers", "casualties", "position", "rally"), PARENT),
        **dict.fromkeys(("checks", "march", "defence", "ending", "idle", "secrets"), DEFAULT),
    }

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict):
            typed = {canonical(key): value for key, value in data.items()}
            if canonical(str(typed.get("preset"))) == "parent":
                data = {key: v for key, v in PARENT_PRESET.items() if key not in typed} | data
        return super().expand(data)

    def names_for(self, key: str) -> list[str]:
        """What a unit's `equipment`, `training`, `weapon`, `armour` or `features` may be."""
        if key == "features":
            return [name for name in (*self.features, *self.terrain) if name != troops.HOME_TERRAIN]
        grades = [name for name, row in self.quality.items() if row.kind == key]
        return grades + [name for name, row in self.gear.items() if row.kind == key]

    def feature(self, name: str) -> troops.Feature:
        return self.features.get(name, self.features[troops.HOME_TERRAIN])

    @cached_property
    def marks(self) -> frozenset[str]:
        """What the GM's rules ask for with `has`, and is no ability."""
        return self.book.mentioned("has").difference(self.abilities)

    @cached_property
    def result_ladder(self) -> Ladder[Result]:
        return ladder(self.results)

    @cached_property
    def strength_ladder(self) -> Ladder[int]:
        return ladder(self.relative_strength)

    @cached_property
    def length_ladder(self) -> Ladder[int]:
        return ladder(self.round_length)

    @model_validator(mode="after")
    def _tables_agree(self) -> Self:
        for fault in self._unknown_names():
            reject(fault)
        return self

    def _unknown_names(self) -> Iterator[Fault]:
        for path, names, known in self._references():
            yield from (
                unknown("fault-unknown-value", name, known, *path)
                for name in names
                if name not in known
            )
        for name, key in (("basic", "equipment"), ("trained", "training")):
            if (kind := self.quality[name].kind) != key:
                yield unknown("fault-unknown-value", kind, [key], "quality", name, "kind")

    def _references(self) -> Iterator[tuple[Where, tuple[str, ...], list[str]]]:
        classes, features = list(self.classes), self.names_for("features")
        for id_, gear in self.gear.items():
            yield ("gear", id_), gear.classes + gear.counters, classes
        for id_, type_ in self.templates.items():
            yield ("templates", id_), type_.classes + type_.counters, classes
            yield ("templates", id_, "features"), type_.features, features
            yield ("templates", id_, "mobility"), (type_.mobility,), list(self.speeds)
        for id_, strategy in self.strategies.items():
            yield ("strategies", id_, "superiority"), strategy.superiority, classes
        for id_, kind in self.formations.items():
            yield ("formations", id_, "of"), kind.of, [ELEMENT, *self.formations]
            yield ("formations", id_), (kind.takes_all,) if kind.takes_all else (), classes
