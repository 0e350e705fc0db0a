"""The character sheet that duels and army battles share, and its d10 skill check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.schema import Model, Name

Attribute: TypeAlias = Literal[
    "strength", "agility", "endurance", "health", "willpower", "wit", "perception", "intelligence"
]
Derived: TypeAlias = Literal[
    "adroitness", "mobility", "carry", "combat_strength", "grit", "charisma", "toughness"
]
Figure: TypeAlias = Literal[Attribute, Derived]
Skill: TypeAlias = Literal[
    "athletics",
    "chemistry",
    "climbing",
    "cooking",
    "crafting",
    "drill",
    "engineering",
    "history",
    "hunting",
    "intimidation",
    "knowledge",
    "navigation",
    "observation",
    "oratory",
    "performance",
    "persuasion",
    "profession",
    "research",
    "riding",
    "sailing",
    "stealth",
    "strategy",
    "subterfuge",
    "surgery",
    "swimming",
    "tactics",
    "thievery",
]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
DERIVED: tuple[Derived, ...] = get_args(Derived)

_SKILLS_BY_FIGURE: Mapping[Figure, tuple[Skill, ...]] = {
    "agility": ("athletics", "stealth", "thievery"),
    "endurance": ("climbing", "swimming"),
    "adroitness": ("riding",),
    "willpower": ("drill", "oratory", "profession"),
    "wit": ("sailing", "tactics"),
    "perception": ("hunting", "navigation", "observation"),
    "intelligence": (
        *("chemistry", "cooking", "crafting", "engineering", "history"),
        *("knowledge", "research", "strategy", "surgery"),
    ),
    "charisma": ("intimidation", "performance", "persuasion", "subterfuge"),
}
# The figure that a skill is checked with, unless the rule that calls for the check names another.
USUAL_FIGURE: Mapping[Skill, Figure] = {
    skill: figure for figure, skills in _SKILLS_BY_FIGURE.items() for skill in skills
}

CHECK_TN = 7
MASTER_LEVEL = 10

Score = Annotated[int, Field(ge=1, le=30)]
Override = Annotated[int, Field(ge=0, le=60)]
SkillLevel = Annotated[int, Field(ge=0, le=MASTER_LEVEL)]


def derive(attributes: Mapping[str, int]) -> dict[str, int]:
    """The derived figures that follow from the eight attributes."""
    a = attributes
    return {
        "adroitness": (a["agility"] + a["wit"]) // 2,
        "mobility": (a["strength"] + a["agility"] + a["endurance"]) // 2,
        "carry": a["strength"] + a["endurance"],
        "combat_strength": a["strength"] // 2,
        "grit": a["willpower"] // 2,
        "charisma": (a["wit"] + a["perception"] + a["willpower"]) // 2,
        "toughness": 4,
    }


@dataclass(frozen=True, slots=True)
class Check:
    """A check as it was made: `sure` successes needed no roll, and `rolled` dice gave the rest."""

    rolled: int
    sure: int
    successes: int


def roll_check(dice: Dice, name: str, pool: int, level: int, *, roll_all: bool = False) -> Check:
    """Check with `pool` dice for a skill at `level`. The roll is made even if it has no dice.

    Half a master's dice succeed unrolled; with `roll_all` he rolls those too.
    """
    pool = max(0, pool)
    sure = pool // 2 if level >= MASTER_LEVEL else 0
    rolled = pool if roll_all else pool - sure
    return Check(rolled, sure, sure + dice.successes(name, rolled, 10, at_least=CHECK_TN))


class Sheet(Model):
    """A character as typed. A derived figure is None unless it was given: read it by `figure`."""

    name: Name = ""
    strength: Score = 4
    agility: Score = 4
    endurance: Score = 4
    health: Score = 4
    willpower: Score = 4
    wit: Score = 4
    perception: Score = 4
    intelligence: Score = 4
    adroitness: Override | None = None
    mobility: Override | None = None
    carry: Override | None = None
    combat_strength: Override | None = None
    grit: Override | None = None
    charisma: Override | None = None
    toughness: Override | None = None
    skills: dict[Skill, SkillLevel] = Field(default_factory=dict)

    def figures(self) -> dict[str, int]:
        """The attributes and the derived figures."""
        attributes: dict[str, Any] = {name: getattr(self, name) for name in ATTRIBUTES}
        given = {name: value for name in DERIVED if (value := getattr(self, name)) is not None}
        return attributes | derive(attributes) | given

    def figure(self, name: Figure) -> int:
        return self.figures()[name]

    def skill(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    def pool(self, skill: Skill, figure: Figure | None = None) -> int:
        """The dice of a check."""
        return self.figure(figure or USUAL_FIGURE[skill]) + self.skill(skill)

    def check(self, dice: Dice, name: str, skill: Skill, figure: Figure | None = None) -> Check:
        """Check a skill, as the roll `name`."""
        return roll_check(dice, name, self.pool(skill, figure), self.skill(skill))


def figure_name(figure: str) -> Text:
    return Term("sheet-figure", figure)


def skill_name(skill: str) -> Text:
    return Term("sheet-skill", skill)


def tell_pool(faces: Sequence[int], tn: int = CHECK_TN, sure: int = 0) -> Text:
    """A handful of d10s and what it gave: `9 7 3 at 7+: 2 successes`."""
    successes = Msg("sheet-successes", count=sure + sum(face >= tn for face in faces))
    shown = joined(sorted(faces, reverse=True), " ") if faces else Msg("sheet-no-dice")
    if sure:
        return Msg("sheet-pool-master", faces=shown, tn=tn, sure=sure, successes=successes)
    return Msg("sheet-pool", faces=shown, tn=tn, successes=successes)
