"""The options and tables that both army systems have."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.kit.abilities.language.vocabulary import Vocabulary
from voevoda.kit.army.figures import Figure, Figures, Share
from voevoda.kit.army.morale import MORALE_TABLE, Bands, Mood, bands_of
from voevoda.kit.army.tables import (
    UNIT_TYPE_ORIGINS,
    UNIT_TYPES,
    WEAPON_ORIGINS,
    WEAPONS,
    Weapon,
    find_weapon,
)

Scale = Literal["platoon", "company", "battalion", "brigade"]


class ArmyRules(AbilityRules):
    """A system that extends it explains these too, as SYSTEM-rule-NAME."""

    # What reading a roster needs. A system declares its own, with this among its holding tables.
    vocabulary = Vocabulary(
        figure_prefix="army-field",
        ability_prefix="army-trait",
        figures={},
        moments={},
        holding_tables={"unit_types": "traits"},
    )

    morale: bool = option(True, Origin.RULEBOOK)
    dead_share: Share = option(0.5, Origin.RULEBOOK)

    scales: dict[Scale, Annotated[float, Field(gt=0, le=1000)]] = table(
        {"platoon": 0.25, "company": 1, "battalion": 4, "brigade": 16}, Origin.RULEBOOK
    )
    morale_table: dict[Mood, Figure] = table(
        {str(mood): least for mood, least in MORALE_TABLE.items()}, Origin.RULEBOOK
    )
    unit_types: dict[Id, Figures] = table(UNIT_TYPES, Origin.DEFAULT, UNIT_TYPE_ORIGINS)
    weapons: dict[Id, Weapon] = table(WEAPONS, Origin.DEFAULT, WEAPON_ORIGINS)

    @cached_property
    def morale_bands(self) -> Bands:
        return bands_of(self.morale_table)

    @cached_property
    def weapon_named(self) -> Callable[[str], Weapon]:
        """Finds the row for a name as typed, or gives a blank one. Bots ask often."""
        weapons = self.weapons
        return cache(lambda typed: find_weapon(typed, weapons) or Weapon())
