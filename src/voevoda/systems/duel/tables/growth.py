"""What a new character may have, and what he earns and pays as he grows."""

from typing import Literal

from voevoda.core.schema import Model
from voevoda.kit.character_sheet import Score, SkillLevel
from voevoda.systems.duel.tables.numbers import Count, Shift, Small


class Budget(Model):
    attributes: Count  # the sum of all eight
    best_attribute: Score
    skills: Count  # the sum of their levels
    best_skill: SkillLevel
    school: Small
    boon_points: Shift


_COLUMNS = tuple(Budget.model_fields)
BUDGETS = {
    id_: Budget(**dict(zip(_COLUMNS, row, strict=True)))
    for id_, row in {
        "novice": (32, 6, 8, 3, 4, 0),
        "seasoned": (36, 7, 14, 5, 6, 5),
        "veteran": (42, 8, 22, 7, 9, 10),
    }.items()
}

Merit = Literal["luckiest", "unluckiest", "grave_wound"]
DRAMA_AWARDS = {"luckiest": 1, "unluckiest": 1, "grave_wound": 1}
TWIST_COSTS = {"least": 2, "most": 5}

Feat = Literal["scene", "victory"]
EXPERIENCE_AWARDS = {"scene": 1, "victory": 1}
# For each level of the figure that is reached.
EXPERIENCE_COSTS = {"attribute": 3, "school": 2, "skill": 1}
