"""A turn's events as lines of a post."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.terms import total
from voevoda.systems.front import events as ev
from voevoda.systems.front.show import hot_spots
from voevoda.systems.front.show.wording import main_order, place, reckoning, term


@dataclass(frozen=True, slots=True)
class _Clause:
    """Clauses in a row about one unit make one line."""

    unit: str
    text: Text | None = None
    detail: Text | None = None
    grave: bool = False
    opening: Text | None = None  # starts a line of its own, with these words
    is_fire: bool = False


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    phases: list[tuple[str | None, list[Event]]] = [(None, [])]
    for event in events:
        if isinstance(event, ev.Phase):
            phases.append((event.name, []))
        else:
            phases[-1][1].append(event)
    for phase, happened in phases:
        if lines := list(_lines(happened, names)):
            if phase not in (None, "initiative"):
                yield Line(Msg(f"front-phase-{phase}"), style="heading")
            yield from lines


def _lines(events: Sequence[Event], names: Names) -> Iterator[Line]:
    clauses: list[_Clause] = []
    for event, part in ((e, part) for e in events for part in _parts(e, names)):
        if clauses and (isinstance(part, Line) or not _continues(clauses[0], part, event)):
            yield _sentence(clauses, names)
            clauses = []
        if isinstance(part, Line):
            yield part
        else:
            clauses.append(part)
    if clauses:
        yield _sentence(clauses, names)
    if rolled := [event for event in events if isinstance(event, ev.Initiative)]:
        order = joined(joined((names[event.unit], event.total), " ") for event in rolled)
        sums = (joined((names[e.unit], reckoning(sum(e.faces, ()), e.terms)), ": ") for e in rolled)
        yield Line(Msg("front-initiative", units=order), joined(sums, "; "))


def _continues(first: _Clause, clause: _Clause, event: Event) -> bool:
    """In fog no order parts a hit on a unit from what the unit does next."""
    if clause.opening or clause.unit != first.unit:
        return False
    is_deed = isinstance(event, ev.Moved) or (
        isinstance(event, ev.Tested) and event.purpose not in ("steady", "morale")
    )
    return not (first.is_fire and is_deed)


def _sentence(clauses: list[_Clause], names: Names) -> Line:
    name = clauses[0].opening or names[clauses[0].unit]
    texts = [clause.text for clause in clauses if clause.text] or [Msg("front-tested")]
    details = [clause.detail for clause in clauses if clause.detail]
    return Line(
        Msg("front-sentence", unit=name, deeds=joined(texts, "; ")),
        joined(details, "; ") if details else None,
        "strong" if any(clause.grave for clause in clauses) else "plain",
    )


def _parts(event: Event, names: Names) -> Iterator[Line | _Clause]:
    match event:
        case ev.Began():
            yield Line(Msg("front-began", round=event.round, step=event.step, steps=event.steps))
        case ev.Hit():
            yield _hit(event, names)
        case ev.Shelled():
            yield _shelled(event, names)
        case ev.Held(side=None):
            yield Line(Msg("front-objective-lost", name=names[event.objective]))
        case ev.Held(side=str(side)):
            yield Line(Msg("front-objective-held", name=names[event.objective], side=names[side]))
        case ev.Ended():
            yield Line(Msg(f"front-ended-{event.cause}"), style="strong")
        case ev.Posted():
            yield Line(Msg("front-posted", officer=names[event.officer], unit=names[event.unit]))
        case ev.HotSpotSpent():
            yield from hot_spots.tell(event, names)
        case _:
            yield from filter(None, [_deed(event, names) or _condition(event)])


def _deed(event: Event, names: Names) -> _Clause | None:
    match event:
        case ev.Ordered():
            return _Clause(
                event.unit, joined(main_order(event, names), "; "), opening=names[event.unit]
            )
        case ev.Tested():
            return _tested(event, names)
        case ev.Seized():
            return _Clause(event.unit, Msg("front-seized" if event.won else "front-not-seized"))
        case ev.Moved():
            return _Clause(event.unit, _moved(event))
        case ev.Lapsed():
            key = "front-call-lapsed" if event.call else "front-lapsed"
            # A strike lapses during the fire, far from its order.
            is_alone = event.call or event.why in ("out_of_range", "no_spotter")
            text = Msg(key, why=Msg(f"front-why-{event.why}"))
            return _Clause(event.unit, text, opening=names[event.unit] if is_alone else None)
        case ev.Flanked():
            target = names[event.target]
            text = Msg("front-flanked", target=target, bonus=event.bonus, turns=event.turns)
            return _Clause(event.unit, text, _dice(event))
        case ev.Called():
            mission = Term("front-mission", event.mission)
            battery, target = names[event.battery], names[event.target]
            call = Msg("front-calling", battery=battery, target=target, mission=mission)
            return _Clause(event.unit, joined((call, Msg(f"front-aim-{event.aim}")), "; "))
    return None


def _condition(event: Event) -> _Clause | None:
    match event:
        case ev.Dug():
            return _Clause(event.unit, Msg("front-dug", works=event.works), _dice(event))
        case ev.Covered():
            return _Clause(event.unit, Msg("front-covered", cover=event.cover))
        case ev.MoraleChanged():
            key = "front-morale-charge" if event.cause == "charge" else "front-morale"
            text = Msg(key, old=event.morale - event.by, new=event.morale)
            dice = Msg("front-morale-dice", dice=reckoning(event.faces[0]))
            return _Clause(event.unit, text if event.by else None, dice if event.faces[0] else None)
        case ev.Recovered():
            text = Msg("front-strength", old=event.strength - event.by, new=event.strength)
            return _Clause(event.unit, text, _dice(event))
        case ev.Fate():
            return _Clause(event.unit, Msg(f"front-fate-{event.status}"), grave=True)
    return None


def _dice(event: Event) -> Text | None:
    return reckoning(event.faces[0]) if event.faces and event.faces[0] else None


def _tested(event: ev.Tested, names: Names) -> _Clause:
    skill, face = Term("front-skill", event.skill), event.faces[0][0]
    result = Msg("front-passed" if event.passed else "front-failed")
    detail: Text = Msg("front-secret-test", skill=skill, face=face, result=result)
    if event.terms is not None:
        named = [(term(name), value) for name, value in event.terms]
        parts = sum_of(named) if len(named) > 1 else named[0][0]
        detail = Msg(
            "front-test", skill=skill, face=face, limit=total(event.terms), sum=parts, result=result
        )
    if event.asker is not None:
        return _Clause(event.asker, None, joined((names[event.unit], detail), " — "))
    # These are told by what they lead to.
    if event.purpose in ("seize", "support_command"):
        return _Clause(event.unit, None, detail, opening=names[event.unit])
    if event.purpose == "support_tactics":
        return _Clause(event.unit, None, detail)
    key = f"front-pass-{event.purpose}" if event.passed else f"front-fail-{event.purpose}"
    return _Clause(event.unit, Msg(key), detail)


def _moved(event: ev.Moved) -> Text:
    if event.start is not None and event.end is not None:
        km = round(dist(event.start, event.end), 2)
        return Msg("front-moved", km=km, at=place(event.end))
    if event.end is not None:
        return Msg("front-appeared", at=place(event.end))
    return Msg("front-vanished")


def _fire(event: ev.Fire, names: Names, style: str, text: Text, sums: Sequence[Text]) -> _Clause:
    """A Hot Spot names a roll, so the post does too."""
    shooter = Msg("front-unseen") if event.shooter is None else names[event.shooter]
    roll = event.rolls[0] if event.rolls else ev.unseen_roll(event.target)
    key = "front-roll" if event.first_die == 1 else "front-roll-from"
    detail = joined((*sums, Msg(key, name=roll, die=event.first_die)), "; ")
    target, kind = names[event.target], Msg(f"front-style-{style}")
    opening = Msg("front-fire", shooter=shooter, target=target, style=style, kind=kind)
    return _Clause(event.target, text, detail, opening=opening, is_fire=True)


def _hit(event: ev.Hit, names: Names) -> _Clause:
    sums = [reckoning(event.faces[0], event.terms or ())]
    if event.shared_by and event.shared_by > 1:
        sums.append(Msg("front-shared", count=event.shared_by))
    if event.halved:
        sums.append(Msg("front-halved"))
    if event.fewer_dice:
        causes = (joined((term(name), -count), " ") for name, count in event.fewer_dice)
        sums.append(Msg("front-fewer-dice", causes=joined(causes)))
    style, left = event.style or "barrage", event.strength
    result = Msg("front-strength", old=left + event.loss, new=left)
    return _fire(event, names, style, result if event.loss else Msg("front-miss"), sums)


def _shelled(event: ev.Shelled, names: Names) -> _Clause:
    text = Msg(f"front-shelled-{event.mission}", old=event.left + event.loss, new=event.left)
    terms = (("exact", event.bonus),) if event.bonus else ()
    return _fire(event, names, "support", text, [reckoning(event.faces[0], terms)])
