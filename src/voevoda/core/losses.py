"""What a battle has cost one unit, as far as a viewer knows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.messages import Text

Figure: TypeAlias = Literal[
    "men", "men_left", "men_lost", "dead", "wounded", "captured", "deserted",
    "hp", "hp_left", "hp_lost", "strength", "strength_left", "strength_lost",
    "elements", "elements_lost", "percent_lost", "wounds", "worst_wound",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Loss:
    side: str  # the side's name
    unit: Text
    status: str  # one that the catalogue lacks is shown as it is
    figures: Mapping[Figure, float]  # without those that the viewer may not know
