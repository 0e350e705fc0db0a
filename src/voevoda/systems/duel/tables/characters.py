"""What characters are made of: traits, each a set of named bonuses; budgets; and growth."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from voevoda.core.faults import unknown
from voevoda.core.schema import Model, reject
from voevoda.core.spelling import canonical
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED, USUAL_FIGURE, Score, SkillLevel
from voevoda.systems.duel.tables.numbers import Count, Shift, Small

# Health is left out: it is spent like hit points, and so is edited, not modified.
FIGURES = (*(name for name in ATTRIBUTES if name != "health"), *DERIVED, "pool", "reach")
_BONUSES = (
    *FIGURES,
    *("initiative", "stability", "bleeding", "knockout"),  # dice on those tests
    *("wound_shock", "wound_bleed", "starting_pain", "weight"),
    *("unarmed_damage", "location", "range_steps", "shot_cost", "superior"),
    *(f"check_{skill}" for skill in USUAL_FIGURE),
)
_OF_A_MANOEUVRE = ("cost_", "dice_")

TALENT_LEVELS = (1, 5, 7, 11, 13)
SUPERIOR_LEVELS = (3, 6, 9, 12, 15)


def _known_bonus(typed: str) -> str:
    name = canonical(typed)
    if name not in _BONUSES and not name.startswith(_OF_A_MANOEUVRE):
        reject(unknown("fault-unknown-key", typed, _BONUSES))
    return name


Bonuses = dict[Annotated[str, AfterValidator(_known_bonus)], Shift]


class Talent(Model):
    gives: Bonuses = Field(default_factory=dict)


class Style(Talent):
    proficiencies: Small


class Trait(Talent):
    """A boon or a bane: the cost of each grade, and what one grade gives."""

    costs: tuple[Small, ...] = Field(min_length=1)


class BrainInjury(Talent):
    """The higher the face of a d10 from which it comes, the graver it is."""

    from_face: Annotated[int, Field(ge=1, le=10)]
    heals_in: Count | None = None  # days; None is never


STYLES = {
    "scrapper": Style(proficiencies=4, gives={"unarmed_damage": 1}),
    "soldier": Style(proficiencies=10, gives={"grit": 2}),
    "officer": Style(
        proficiencies=4, gives={"check_tactics": 1, "check_drill": 1, "check_oratory": 1}
    ),
    "noble": Style(proficiencies=3, gives={"superior": 1}),
    "fencer": Style(proficiencies=4, gives={"cost_riposte": -1}),
    "unorthodox": Style(proficiencies=6, gives={"cost_feint": -1}),
}
TALENTS = {
    "quick": Talent(gives={"initiative": 2}),
    "sure_footed": Talent(gives={"stability": 2}),
    "head_hunter": Talent(gives={"location": 1}),
    "shield_master": Talent(gives={"dice_block": 1}),
    "marksman": Talent(gives={"range_steps": 1}),
}
BOONS = {
    "literate": Trait(costs=(0,)),
    "true_grit": Trait(costs=(2, 4, 6), gives={"grit": 1}),
    "hale": Trait(costs=(2, 4), gives={"bleeding": 1, "knockout": 1}),
    "good_eyes": Trait(costs=(3,), gives={"check_observation": 2}),
    "natural_leader": Trait(costs=(3,), gives={"check_oratory": 2}),
    "robust": Trait(costs=(8,), gives={"toughness": 1}),
    "tall": Trait(costs=(8,), gives={"reach": 1}),
    "natural_killer": Trait(costs=(6, 12, 18), gives={"pool": 1}),
}
BANES = {
    "old_wound": Trait(costs=(1,), gives={"wound_shock": 1}),
    "bad_eyes": Trait(costs=(4, 6), gives={"shot_cost": 1}),
    "lasting_pain": Trait(costs=(4, 8), gives={"starting_pain": 2}),
    "fat": Trait(costs=(5,), gives={"weight": 2}),
    "frail": Trait(costs=(8,), gives={"toughness": -1}),
    "hemophilia": Trait(costs=(8,), gives={"wound_bleed": 2}),
    "short": Trait(costs=(8,), gives={"reach": -1}),
    "one_eyed": Trait(costs=(10,), gives={"pool": -1}),
}
_GRAVE = {"pool": -2, "agility": -1, "wit": -2, "perception": -1, "intelligence": -2}
BRAIN_INJURIES = {
    "dazed": BrainInjury(from_face=1, heals_in=1, gives={"pool": -1}),
    "concussion": BrainInjury(
        from_face=5, heals_in=14, gives={"pool": -1, "wit": -1, "perception": -1}
    ),
    "contusion": BrainInjury(from_face=8, heals_in=90, gives=_GRAVE),
    "lasting_injury": BrainInjury(from_face=10, gives=_GRAVE),
}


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
