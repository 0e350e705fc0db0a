"""How a campaign's character grows: by spending experience, and with a teacher."""

from typing import Any, Literal

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Term
from voevoda.kit.character_sheet import ATTRIBUTES, MASTER_LEVEL, Attribute, Skill
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.scenario import FighterSheet

Subject = Literal["school", Attribute, Skill]
_Kind = Literal["attribute", "school", "skill"]

_HIGHEST = 30  # of an attribute or a school


def _kind(subject: str) -> _Kind:
    return "school" if subject == "school" else "attribute" if subject in ATTRIBUTES else "skill"


def subject_name(subject: str) -> Term:
    prefixes = {"school": "duel", "attribute": "sheet-figure", "skill": "sheet-skill"}
    return Term(prefixes[_kind(subject)], subject)


def level_of(sheet: FighterSheet, subject: Any) -> int:
    return sheet.skill(subject) if _kind(subject) == "skill" else int(getattr(sheet, subject))


def raised_to(sheet: FighterSheet, subject: str, level: int) -> dict[str, Any]:
    """The keys of his sheet that change."""
    if _kind(subject) == "skill":
        return {"skills": {**sheet.skills, subject: level}}
    return {subject: level}


def next_level(rules: Rules, sheet: FighterSheet, subject: Subject) -> tuple[int, int]:
    """And the experience that it costs, which he must have."""
    kind, level = _kind(subject), level_of(sheet, subject) + 1
    if level > (highest := MASTER_LEVEL if kind == "skill" else _HIGHEST):
        raise Refusal(illegal(Msg("duel-fault-highest", level=highest), "subject"))
    if (cost := level * rules.experience_costs[kind]) > sheet.experience:
        raise Refusal(illegal(Msg("duel-fault-experience", cost=cost, left=sheet.experience)))
    return level, cost


def taught_level(rules: Rules, skill: Skill, pupil: FighterSheet, teacher: FighterSheet) -> int:
    level = pupil.skill(skill) + 1
    if (known := teacher.skill(skill)) < (needed := max(rules.teaching_level, level)):
        raise Refusal(illegal(Msg("duel-fault-teacher", needed=needed, level=known), "teacher"))
    return level
