"""Every option and table of the system, with its origin."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id
from voevoda.kit.abilities.house_rules import TypedRules
from voevoda.kit.army.classes import UnitClass, is_foot
from voevoda.kit.army.figures import HIGHEST_RATING, Figure, Money
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.rating import LABOUR, RANSOM, WAGE_PER_BR
from voevoda.kit.army.rules import ArmyRules, Scale
from voevoda.kit.character_sheet import Skill
from voevoda.systems.clash import tables
from voevoda.systems.clash.abilities.vocabulary import ABILITIES, VOCABULARY

if TYPE_CHECKING:
    from voevoda.systems.clash.state import Unit

RULEBOOK, PARENT, DEFAULT = Origin.RULEBOOK, Origin.PARENT, Origin.DEFAULT


class Rules(ArmyRules):
    vocabulary = VOCABULARY

    hit_on: Annotated[int, Field(ge=2, le=20)] = option(16, RULEBOOK)
    br_rounding: Literal["down", "nearest", "up"] = option("down")
    leftover_hits: Literal["carry", "round_up"] = option("carry")
    spare_hits: Literal["drop", "carry"] = option("drop")
    hits_reach_reserve: bool = option(False)
    morale_trigger: Literal["both", "either"] = option("both", PARENT)
    both_withdraw: Literal["first_loses", "draw"] = option("first_loses")
    pvp: bool | None = option(None)
    trapped_withdraws: bool = option(False)
    pursue_withdrawal: bool = option(True, PARENT)
    engines_pursue: bool = option(True, RULEBOOK)
    pursuit_bonus_if_never_mounted: bool = option(True)
    routed_losses: Literal["routed", "destroyed"] = option("routed")
    ransom: Money = option(RANSOM, PARENT)
    labour: Annotated[float, Field(ge=0, le=10**6)] = option(LABOUR)
    wage_per_br: Annotated[int, Field(ge=0, le=10**6)] = option(WAGE_PER_BR)
    leaders_share_fate: bool = option(True)
    open_rosters: bool = option(False)

    round_minutes: dict[Scale, Annotated[int, Field(ge=1, le=10**6)]] = table(
        {"platoon": 10, "company": 10, "battalion": 60, "brigade": 1440},
        DEFAULT,
        {"company": RULEBOOK},
    )
    attack_modifiers: dict[tables.AttackModifier, Figure] = table(
        tables.ATTACK_MODIFIERS, PARENT, {"enemy_walls": DEFAULT}
    )
    mood_ratings: dict[Mood, Annotated[float, Field(ge=0, le=10)]] = table(
        {"wavering": 0.5, "steady": 1, "inspired": 1.5}, RULEBOOK
    )
    morale_modifiers: dict[tables.MoraleModifier, Figure] = table(
        tables.MORALE_MODIFIERS, PARENT, {"enveloped": DEFAULT}
    )
    deeds: dict[Skill, tables.Deed] = table(tables.DEEDS, DEFAULT)
    pursuit: dict[UnitClass, Figure] = table(tables.PURSUIT, PARENT)
    pursuit_modifiers: dict[tables.PursuitModifier, Figure] = table(
        tables.PURSUIT_MODIFIERS, PARENT, {"no_cavalry": RULEBOOK}
    )
    recon: dict[tables.Finding, Figure] = table(tables.RECON, PARENT)
    army_sizes: dict[Id, tables.SizeBand] = table(tables.ARMY_SIZES, PARENT)
    situations: dict[Id, tables.Situation] = table(
        tables.SITUATIONS, PARENT, tables.SITUATION_ORIGINS
    )
    abilities: TypedRules = table(ABILITIES, RULEBOOK)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(("attack", "casualties", "spoils", "stance"), RULEBOOK),
        **dict.fromkeys(("break_point", "moods", "assault"), PARENT),
        **dict.fromkeys(
            ("round", "loss_order", "ending", "withdrawal", "catching", "march", "leaders",
             "estimate", "survivors"),
            DEFAULT,
        ),
    }  # fmt: skip

    @cached_property
    def has_own_abilities(self) -> bool:
        return self.abilities != ABILITIES

    def can(self, unit: "Unit", power: str) -> bool:
        """`has_power`, for a unit that may hold abilities by its keys too."""
        if (unit.fearless or unit.undead) and power in self.book.fixed_powers(unit.keyed_traits):
            return True
        return bool(unit.traits or unit.rule_state) and self.has_power(unit, power)

    def rating_of(self, unit: "Unit", bonus: float = 0) -> float:
        """What the unit adds to the attack."""
        rating = min(HIGHEST_RATING, max(0, unit.br + unit.br_bonus + bonus))
        return rating * self.mood_ratings.get(unit.mood, 1)

    def is_swift(self, unit: "Unit") -> bool:
        """Mounted or flying, or as good as that."""
        return not is_foot(unit.class_) or self.can(unit, "swift")

    def is_siege_engine(self, unit: "Unit") -> bool:
        attacks = filter(None, (unit.record.melee, unit.record.ranged))
        return any(self.weapon_named(attack.weapon).siege for attack in attacks)
