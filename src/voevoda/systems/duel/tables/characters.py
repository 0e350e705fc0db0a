"""What characters are made of: traits, each a set of named bonuses; budgets; and growth."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from voevoda.core.faults import unknown
from voevoda.core.schema import Model, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import Traits
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED, USUAL_FIGURE, Score, SkillLevel
from voevoda.systems.duel.tables.numbers import Count, Shift, Small

# Health is left out: it is spent like hit points, and so is edited, not modified.
FIGURES = (*(name for name in ATTRIBUTES if name != "health"), *DERIVED, "pool", "reach")
# The other figures of rules that a sheet can have a bonus to.
RULE_BONUSES = (
    *("initiative", "stability", "bleed_test", "knockout"),  # dice on those tests
    *("wound_shock", "wound_bleed", "weight"),
    *("unarmed_damage", "location", "range_steps", "shot_cost"),
)
# By a rule's figure, the bonus that it is.
BONUS_OF: dict[str, str] = {
    **{name: name for name in (*FIGURES, *RULE_BONUSES)},
    **{str(skill): f"check_{skill}" for skill in USUAL_FIGURE},
    "bleed_test": "bleeding",
}
_BONUSES = (*BONUS_OF.values(), "starting_pain", "superior")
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
    gives: Bonuses = Field(default_factory=dict)  # in place of what its abilities give to those
    abilities: Traits = ()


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
# Each is held by the talent, the boon or the bane of its name.
ABILITIES: dict[str, Any] = {
    "quick": {"do": {"initiative": 2}},
    "sure_footed": {"do": {"stability": 2}},
    "head_hunter": {"do": {"location": 1}},
    "marksman": {"do": {"range_steps": 1}},
    "true_grit": {"do": {"grit": 1}},
    "hale": {"do": {"bleed_test": 1, "knockout": 1}},
    "good_eyes": {"do": {"observation": 2}},
    "natural_leader": {"do": {"oratory": 2}},
    "robust": {"do": {"toughness": 1}},
    "tall": {"do": {"reach": 1}},
    "natural_killer": {"do": {"pool": 1}},
    "old_wound": {"do": {"wound_shock": 1}},
    "bad_eyes": {"do": {"shot_cost": 1}},
    "fat": {"do": {"weight": 2}},
    "frail": {"do": {"toughness": -1}},
    "hemophilia": {"do": {"wound_bleed": 2}},
    "short": {"do": {"reach": -1}},
    "one_eyed": {"do": {"pool": -1}},
}


def _priced(**costs: tuple[int, ...]) -> dict[str, Trait]:
    return {id_: Trait(costs=grades, abilities=(id_,)) for id_, grades in costs.items()}


TALENTS = {
    **{id_: Talent(abilities=(id_,)) for id_ in ("quick", "sure_footed", "head_hunter")},
    "shield_master": Talent(gives={"dice_block": 1}),
    "marksman": Talent(abilities=("marksman",)),
}
BOONS = {
    "literate": Trait(costs=(0,)),
    **_priced(true_grit=(2, 4, 6), hale=(2, 4), good_eyes=(3,), natural_leader=(3,)),
    **_priced(robust=(8,), tall=(8,), natural_killer=(6, 12, 18)),
}
BANES = {
    **_priced(old_wound=(1,), bad_eyes=(4, 6)),
    "lasting_pain": Trait(costs=(4, 8), gives={"starting_pain": 2}),
    **_priced(fat=(5,), frail=(8,), hemophilia=(8,), short=(8,), one_eyed=(10,)),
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
