"""The system's own entries in a campaign's ledger, and what its post tells of characters."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.events import Event
from voevoda.core.messages import Term
from voevoda.core.quartermaster import Fate, News
from voevoda.core.schema import Id, Model, dump
from voevoda.kit.character_sheet import Skill
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.gm.entries import Award
from voevoda.systems.duel.mechanics import training
from voevoda.systems.duel.mechanics.healing import Condition, Lesson
from voevoda.systems.duel.mechanics.training import Subject, subject_name
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.roster import starting_drama
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.tables.numbers import MOST_COUNT

_TENDED = News("tended")


class Train(Model):
    train: Id
    subject: Subject


class Teach(Model):
    teach: Id
    skill: Skill
    teacher: Id


ENTRY_TYPES: dict[str, type[Model]] = {"award": Award, "train": Train, "teach": Teach}


def leaving(now: Condition, **changes: Any) -> Fate:
    return Fate(condition=dump(Condition, now.model_copy(update=changes)))


def award(entry: Award, sheet: FighterSheet, now: Condition) -> Fate:
    drama = min(starting_drama(sheet) + entry.drama, MOST_COUNT)
    experience = min(sheet.experience + entry.experience, MOST_COUNT)
    fate = leaving(now, drama=drama, experience=experience)
    return replace(fate, news=_gains(entry, entry.why))


def train(rules: Rules, entry: Train, sheet: FighterSheet, now: Condition) -> Fate:
    level, cost = training.next_level(rules, sheet, entry.subject)
    told = News("trained", {"subject": subject_name(entry.subject), "level": level, "cost": cost})
    fate = leaving(now, experience=sheet.experience - cost)
    return replace(fate, sheet=training.raised_to(sheet, entry.subject, level), news=(told,))


def teach(
    rules: Rules, entry: Teach, pupil: FighterSheet, teacher: FighterSheet, now: Condition
) -> Fate:
    level = training.taught_level(rules, entry.skill, pupil, teacher)
    days, name = level * rules.teaching_days, teacher.name or entry.teacher
    lesson = Lesson(teacher=entry.teacher, skill=entry.skill, level=level, days_left=days)
    told = News("taught", {"subject": subject_name(entry.skill), "teacher": name, "days": days})
    return replace(leaving(now, lesson=lesson), news=(told,))


def study(lesson: Lesson, days: int, sheet: FighterSheet, now: Condition) -> Fate:
    if (left := lesson.days_left - days) > 0:
        return leaving(now, lesson=lesson.model_copy(update={"days_left": left}))
    level = max(lesson.level, sheet.skill(lesson.skill))
    told = News("learnt", {"subject": subject_name(lesson.skill), "level": level})
    fate = leaving(now, lesson=None)
    return replace(fate, sheet=training.raised_to(sheet, lesson.skill, level), news=(told,))


def scene_news(events: Sequence[Event]) -> Mapping[str, tuple[News, ...]]:
    found: defaultdict[str, tuple[News, ...]] = defaultdict(tuple)
    for event in events:
        match event:
            case ev.Awarded():
                why = Term("duel-merit", event.merit) if event.merit else ""
                found[event.fighter] += _gains(event, why)
            case ev.Happened(what="bled_out"):
                found[event.fighter] += (News("bled-out"),)
            case ev.Spent():
                found[event.fighter] += (News("rescued", {"cost": event.cost}),)
            case ev.Tended() if _TENDED not in found[event.fighter]:
                found[event.fighter] += (_TENDED,)
    return found


def _gains(given: Award | ev.Awarded, why: str | Term) -> tuple[News, ...]:
    gains = {"drama": given.drama, "experience": given.experience}
    return tuple(News(what, {"count": n, "why": why}) for what, n in gains.items() if n)
