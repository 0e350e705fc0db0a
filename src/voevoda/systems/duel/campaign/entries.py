"""A campaign's entries for characters (awards, training, lessons), and its news of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, cast

from voevoda.core.events import Event
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Term
from voevoda.core.quartermaster import Fate, News
from voevoda.core.schema import Id, Model, dump
from voevoda.kit.character_sheet import ATTRIBUTES, MASTER_LEVEL, Attribute, Skill
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.campaign.healing import Condition, Lesson
from voevoda.systems.duel.gm.entries import Award, Awarded
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.roster import starting_drama
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.tables.numbers import MOST_COUNT
from voevoda.systems.duel.turn.first_aid import Tended

Subject = Literal["school", Attribute, Skill]
_Kind = Literal["attribute", "school", "skill"]

_HIGHEST = 30  # of an attribute or a school
_TENDED = News("tended")


class Train(Model):
    train: Id
    subject: Subject


class Teach(Model):
    teach: Id
    skill: Skill
    teacher: Id


ENTRY_TYPES: dict[str, type[Model]] = {"award": Award, "train": Train, "teach": Teach}


def with_condition(now: Condition, **changes: Any) -> Fate:
    return Fate(condition=dump(Condition, now.model_copy(update=changes)))


def award(entry: Award, sheet: FighterSheet, now: Condition) -> Fate:
    drama = min(starting_drama(sheet) + entry.drama, MOST_COUNT)
    experience = min(sheet.experience + entry.experience, MOST_COUNT)
    fate = with_condition(now, drama=drama, experience=experience)
    return replace(fate, news=_gains(entry, entry.why))


def train(rules: Rules, entry: Train, sheet: FighterSheet, now: Condition) -> Fate:
    subject, kind = entry.subject, _kind(entry.subject)
    level = 1 + (sheet.skill(cast(Skill, subject)) if kind == "skill" else getattr(sheet, subject))
    if level > (highest := MASTER_LEVEL if kind == "skill" else _HIGHEST):
        raise Refusal(illegal(Msg("duel-fault-highest", level=highest), "subject"))
    if (cost := level * rules.experience_costs[kind]) > sheet.experience:
        raise Refusal(illegal(Msg("duel-fault-experience", cost=cost, left=sheet.experience)))
    told = News("trained", {"subject": subject_name(subject), "level": level, "cost": cost})
    fate = with_condition(now, experience=sheet.experience - cost)
    return replace(fate, sheet=_raised_to(sheet, subject, level), news=(told,))


def teach(
    rules: Rules, entry: Teach, pupil: FighterSheet, teacher: FighterSheet, now: Condition
) -> Fate:
    level = pupil.skill(entry.skill) + 1
    if (known := teacher.skill(entry.skill)) < (needed := max(rules.teaching_level, level)):
        raise Refusal(illegal(Msg("duel-fault-teacher", needed=needed, level=known), "teacher"))
    days, name = level * rules.teaching_days, teacher.name or entry.teacher
    lesson = Lesson(teacher=entry.teacher, skill=entry.skill, level=level, days_left=days)
    told = News("taught", {"subject": subject_name(entry.skill), "teacher": name, "days": days})
    return replace(with_condition(now, lesson=lesson), news=(told,))


def study(lesson: Lesson, days: int, sheet: FighterSheet, now: Condition) -> Fate:
    if (left := lesson.days_left - days) > 0:
        return with_condition(now, lesson=lesson.model_copy(update={"days_left": left}))
    level = max(lesson.level, sheet.skill(lesson.skill))
    told = News("learnt", {"subject": subject_name(lesson.skill), "level": level})
    fate = with_condition(now, lesson=None)
    return replace(fate, sheet=_raised_to(sheet, lesson.skill, level), news=(told,))


def scene_news(events: Sequence[Event]) -> Mapping[str, tuple[News, ...]]:
    found: defaultdict[str, tuple[News, ...]] = defaultdict(tuple)
    for event in events:
        match event:
            case Awarded():
                why = Term("duel-merit", event.merit) if event.merit else ""
                found[event.fighter] += _gains(event, why)
            case ev.Happened(what="bled_out"):
                found[event.fighter] += (News("bled-out"),)
            case ev.DramaSpent():
                found[event.fighter] += (News("rescued", {"cost": event.cost}),)
            case Tended() if _TENDED not in found[event.fighter]:
                found[event.fighter] += (_TENDED,)
    return found


def _gains(given: Award | Awarded, why: str | Term) -> tuple[News, ...]:
    gains = {"drama": given.drama, "experience": given.experience}
    return tuple(News(what, {"count": n, "why": why}) for what, n in gains.items() if n)


def _kind(subject: str) -> _Kind:
    return "school" if subject == "school" else "attribute" if subject in ATTRIBUTES else "skill"


def subject_name(subject: str) -> Term:
    prefixes = {"school": "duel", "attribute": "sheet-figure", "skill": "sheet-skill"}
    return Term(prefixes[_kind(subject)], subject)


def _raised_to(sheet: FighterSheet, subject: str, level: int) -> dict[str, Any]:
    """The keys of his sheet that change."""
    if _kind(subject) == "skill":
        return {"skills": {**sheet.skills, subject: level}}
    return {subject: level}
