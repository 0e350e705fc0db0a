"""Every option and table of the system, with its origin."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id
from voevoda.kit.abilities.house_rules import AbilityRules, TypedRules
from voevoda.kit.character_sheet import Skill, SkillLevel
from voevoda.systems.duel.abilities import kinds
from voevoda.systems.duel.abilities.vocabulary import VOCABULARY
from voevoda.systems.duel.declarations import Drama
from voevoda.systems.duel.state import Wound
from voevoda.systems.duel.tables import body, characters
from voevoda.systems.duel.tables.armour import ARMOUR, SHIELDS, Armour, Shield
from voevoda.systems.duel.tables.body import DamageType, Location, Spread, Zone
from voevoda.systems.duel.tables.manoeuvres import (
    MANOEUVRES,
    NO_MANOEUVRE,
    PARENT_MANOEUVRES,
    PASS,
    Manoeuvre,
)
from voevoda.systems.duel.tables.numbers import Level, Small
from voevoda.systems.duel.tables.weapons import (
    HEADS,
    MISSILES,
    PARENT_WEAPONS,
    TOOLS,
    WEAPONS,
    Head,
    Missile,
    Tool,
    Weapon,
)

RULEBOOK, PARENT, DEFAULT = Origin.RULEBOOK, Origin.PARENT, Origin.DEFAULT

Spend = Literal["boost", "soften", "soften_lethal", "rescue", "divert"]
_DRAMA_COSTS = {"boost": 1, "soften": 1, "soften_lethal": 2, "rescue": 3, "divert": 1}
_UNFAMILIARITY = {"partner": 1, "same_kind": 3, "other_kind": 6}
_ACTION_FATIGUE = {"run": 1, "ready": 0, "bandage": 0}
_HEAD_ORIGINS = {"broadhead": RULEBOOK} | dict.fromkeys(
    ("bodkin.thin", "fire.burns", "scatter"), DEFAULT
)
_MISSILE_ORIGINS = dict.fromkeys(
    ("hunting_crossbow.damage", "great_bow.damage", "pistol.range", "pistol.damage", "pistol.ap"),
    RULEBOOK,
)
_MANOEUVRE_ORIGINS = {
    f"{id_}.{column}": PARENT for id_ in PARENT_MANOEUVRES for column in ("cost", "tn")
}


class Rules(AbilityRules):
    vocabulary = VOCABULARY

    declare: Literal["open", "blind"] = option("open", RULEBOOK)
    open_sheets: bool = option(False)
    drama_after_roll: bool = option(True, RULEBOOK)
    bleed_every: Literal["round", "exchange"] = option("round")
    penalties_at_once: bool = option(False)
    fatigue_on_tests: bool = option(True)
    actions_tire: bool = option(True, RULEBOOK)
    tiring_hours: Small = option(4)
    idle_loses_initiative: bool = option(True)
    strike_the_fallen: bool = option(True)
    grey_reach: bool = option(False)
    layer_bonus: Small = option(0)
    armour_wear: Small = option(1)
    cloth_bonus: Small = option(2)
    shield_in_melee: bool = option(True)
    shock_carries: bool = option(False)
    limb_wounds: bool = option(True)
    wounds_stop_actions: bool = option(True)
    rescue_knocks_out: bool = option(True)
    staunched: Small = option(3)
    staunched_on_oneself: Small = option(2)
    prone_tn: Small = option(1)
    master_rolls_all: bool = option(False)
    checks_in_melee: bool = option(False)
    trained_only: tuple[Skill, ...] = option(("chemistry", "engineering"))
    missile_defence: Small = option(4, RULEBOOK)
    runner_bonus: Small = option(1)
    unwary_penalty: Small = option(2)
    aim_dice: Small = option(2)
    most_aims: Small = option(2)
    thrown_strength: bool = option(True)
    missile_zones: Annotated[
        tuple[Literal[Zone, "critical"], ...], Field(min_length=10, max_length=10)
    ] = option(body.MISSILE_ZONES, RULEBOOK)
    stray_always_hits: bool = option(False)
    firearms: bool = option(False, RULEBOOK)
    scatter_metres: Small = option(2)
    burn_pain: Small = option(2)
    clinch_holds: bool = option(True)
    play_on: bool = option(True)
    max_rounds: Annotated[int, Field(ge=1, le=900)] = option(50)
    healing_days: Annotated[int, Field(ge=1, le=365)] = option(7)
    unstated_school: Annotated[int, Field(ge=0, le=30)] = option(3)
    grave_wound: Level = option(4)
    teaching_level: SkillLevel = option(5, RULEBOOK)
    teaching_days: Annotated[int, Field(ge=1, le=365)] = option(7)

    drama_costs: dict[Spend, Small] = table(_DRAMA_COSTS, RULEBOOK)
    twist_costs: dict[Literal["least", "most"], Small] = table(characters.TWIST_COSTS, RULEBOOK)
    drama_awards: dict[characters.Merit, Small] = table(characters.DRAMA_AWARDS, RULEBOOK)
    experience_awards: dict[characters.Feat, Small] = table(characters.EXPERIENCE_AWARDS, DEFAULT)
    experience_costs: dict[Literal["attribute", "school", "skill"], Small] = table(
        characters.EXPERIENCE_COSTS, DEFAULT
    )
    budgets: dict[Id, characters.Budget] = table(characters.BUDGETS, DEFAULT)
    unfamiliarity: dict[Literal["partner", "same_kind", "other_kind"], Small] = table(
        _UNFAMILIARITY, DEFAULT
    )
    action_fatigue: dict[Literal["run", "ready", "bandage"], Small] = table(
        _ACTION_FATIGUE, DEFAULT
    )
    swing_zones: dict[Zone, Spread] = table(body.SWING_ZONES, PARENT)
    thrust_zones: dict[Zone, Spread] = table(body.THRUST_ZONES, PARENT)
    wounds: dict[DamageType, body.WoundEffect] = table(body.WOUNDS, DEFAULT)
    locations: dict[Location, body.LocationEffect] = table(body.LOCATIONS, DEFAULT)
    brain_injuries: dict[Id, characters.BrainInjury] = table(characters.BRAIN_INJURIES, DEFAULT)
    missiles: dict[Id, Missile] = table(MISSILES, DEFAULT, _MISSILE_ORIGINS)
    heads: dict[Id, Head] = table(HEADS, PARENT, _HEAD_ORIGINS)
    tools: dict[Id, Tool] = table(
        TOOLS, PARENT, {"*.keeps": RULEBOOK, "loose": DEFAULT, "cartridge": DEFAULT}
    )
    shields: dict[Id, Shield] = table(
        SHIELDS, PARENT, {"heater.high": RULEBOOK, "heater.low": RULEBOOK}
    )
    styles: dict[Id, characters.Style] = table(
        characters.STYLES, DEFAULT, {"*.proficiencies": PARENT, "soldier": PARENT}
    )
    talents: dict[Id, characters.Talent] = table(characters.TALENTS, DEFAULT)
    boons: dict[Id, characters.Trait] = table(
        characters.BOONS, DEFAULT, {"*.costs": PARENT, "literate.costs": RULEBOOK}
    )
    banes: dict[Id, characters.Trait] = table(characters.BANES, DEFAULT, {"*.costs": PARENT})
    armour: dict[Id, Armour] = table(ARMOUR, PARENT, {"*.weak": DEFAULT})
    weapons: dict[Id, Weapon] = table(WEAPONS, DEFAULT, dict.fromkeys(PARENT_WEAPONS, PARENT))
    manoeuvres: dict[Id, Manoeuvre] = table(MANOEUVRES, DEFAULT, _MANOEUVRE_ORIGINS)
    abilities: TypedRules = table(characters.ABILITIES, DEFAULT)

    @cached_property
    def of_blows(self) -> frozenset[str]:
        return kinds.of_blows(self.book)

    def dice_for(self, ability: str | None) -> int:
        """What an ordered ability takes from the pool."""
        rule = self.book.abilities.get(ability or "")
        return sum(int(n) for name, n in rule.cost if name in ("pool", "dice")) if rule else 0

    def manoeuvre(self, id_: str | None) -> Manoeuvre:
        """Its row. For `pass` and for None, a row that does nothing."""
        return self.manoeuvres.get(id_ or PASS, NO_MANOEUVRE)

    def drama_cost(self, spend: Drama | Spend) -> int:
        return self.drama_costs["boost" if spend == "boost_on_fail" else spend]

    def pain_of(self, wound: Wound) -> int:
        harm, spot = self.wounds[wound.type], self.locations[wound.location]
        return max(0, int(harm.pain[wound.level - 1] * spot.pain_times) + spot.pain)

    def bleed_of(self, wound: Wound) -> int:
        harm, spot = self.wounds[wound.type], self.locations[wound.location]
        return int(harm.bleed[wound.level - 1] * spot.bleed_times)

    def brain_injury_on(self, face: int) -> str:
        """The row for that face of a d10; below them all, the lightest."""
        rows = sorted(self.brain_injuries, key=lambda id_: self.brain_injuries[id_].from_face)
        reached = [id_ for id_ in rows if self.brain_injuries[id_].from_face <= face]
        return reached[-1] if reached else rows[0]

    def may_attempt(self, skill: str, level: int) -> bool:
        return bool(level) or skill not in self.trained_only

    rulings: ClassVar[Mapping[str, Origin]] = {
        "derived": PARENT,
        **dict.fromkeys(
            (
                "exchange", "pool", "bouts", "initiative", "reach", "crossing",
                "armour", "wounds", "falls", "health", "fatigue", "drama", "checks",
                "actions", "shots", "cover", "spanning", "grapple", "ending", "limits",
                "dressing", "healing",
            ),
            DEFAULT,
        ),
    }  # fmt: skip
