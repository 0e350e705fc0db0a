"""A turn's events as lines of a post."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.generals import events as ev
from voevoda.systems.generals.show.words import added_up, percent, rolled, term
from voevoda.systems.generals.tables.numbers import Parts, total


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    for _, run in groupby(events, lambda e: isinstance(e, ev.MisfortuneRolled) and not e.hit):
        told = list(run)
        if spared := [e for e in told if isinstance(e, ev.MisfortuneRolled) and not e.hit]:
            yield _unhurt(spared, names)
        else:
            yield from _lines(told, names)


def _unhurt(rolls: Sequence[ev.MisfortuneRolled], names: Names) -> Line:
    """Most misfortune rolls miss, so a run of them shares a line."""
    who = [roll.name or _leader(roll, names) for roll in rolls]
    figures = (
        Msg("generals-spared", who=name, number=total(roll.parts), roll=rolled(roll.faces[0]))
        for name, roll in zip(who, rolls, strict=True)
    )
    return Line(Msg("generals-unhurt", who=joined(who)), joined(figures, "; "))


def _lines(events: Sequence[Event], names: Names) -> Iterator[Line]:
    # Secret arithmetic comes just before the fact that it explains, and becomes its detail.
    arithmetic: Text | None = None
    for event in events:
        if (working := _arithmetic(event)) is not None:
            arithmetic = working
        elif line := _approach(event, names) or _fight(event, names) or _close(event, names):
            yield line if arithmetic is None else Line(line.text, arithmetic, line.style)
            arithmetic = None


def _arithmetic(event: Event) -> Text | None:
    match event:
        case ev.MarginRead(strategy=None):
            return Msg("generals-margin", margin=event.margin)
        case ev.MarginRead(strategy=str(name)):
            figures = {"rolled": event.rolled, "margin": event.margin}
            return Msg("generals-margin-adjusted", strategy=term("strategy", name), **figures)
        case ev.CasualtiesReckoned():
            table = Msg("generals-by-table", figure=event.table)
            steps = joined((table, *map(_adjustment, event.adjustments)))
            return joined((steps, percent(event.result)), " → ") if event.adjustments else table
        case ev.MisfortuneRolled(hit=True):
            return _misfortune(event)
    return None


def _adjustment(step: ev.Adjustment) -> Text:
    change = signed(step.figure) if step.operation == "plus" else joined(("×", step.figure), "")
    key = "generals-by-enemy" if step.by_enemy else "generals-by-own"
    return Msg(key, change=change, strategy=term("strategy", step.strategy))


def _approach(event: Event, names: Names) -> Line | None:
    match event:
        case ev.Marched():
            miles = {"miles": event.miles} if event.move not in ("camp", "dig_in") else {}
            return Line(Msg(f"generals-marched-{event.move}", side=names[event.side], **miles))
        case ev.UpkeepPaid():
            return _upkeep(event, names)
        case ev.Hired():
            unit = names.get(event.unit, event.unit)
            text = Msg("generals-hired", side=names[event.side], unit=unit, count=event.count)
            is_renamed = event.unit != event.ordered_as
            return Line(text, Msg("generals-hired-as", id=event.unit) if is_renamed else None)
        case ev.Disbanded():
            return _disbanded(event, names)
        case ev.SupplyChecked():
            made = Msg("generals-supply-made", side=names[event.side])
            failed = Msg(
                "generals-supply-failed", side=names[event.side], by=signed(event.shortage)
            )
            return Line(made if event.success else failed, _checked(event.parts, event.faces[0]))
        case ev.DayEnded():
            figures = {"day": event.day, "before": event.before, "distance": event.distance}
            if event.before == event.distance:
                still = Msg("generals-day-still", day=event.day, distance=event.distance)
                return Line(still, style="strong")
            return Line(Msg("generals-day", **figures), style="strong")
        case ev.ReconRolled():
            key = "generals-recon-second" if event.second else "generals-recon"
            return _scored(key, names[event.side], event.parts, event.faces[0])
        case ev.ReconWon():
            return _recon_won(event, names)
        case ev.ReconTied():
            detail = Msg("generals-recon-die", die=event.faces[0][0], rating=event.rating)
            return Line(Msg("generals-recon-tied"), detail)
        case ev.Contact():
            return _contact(event, names)
    return None


def _upkeep(event: ev.UpkeepPaid, names: Names) -> Line:
    text = Msg("generals-upkeep", side=names[event.side], amount=event.amount)
    if event.cap is not None:
        return Line(joined((text, Msg("generals-upkeep-over", limit=event.cap)), " "))
    if event.administration is None:
        return Line(text)
    figures = {"skill": event.administration, "factor": event.factor}
    return Line(text, Msg("generals-supply", roll=rolled(event.faces[0]), **figures))


def _disbanded(event: ev.Disbanded, names: Names) -> Line:
    key = "generals-rogue" if event.rogue else "generals-disbanded"
    text = Msg(key, side=names[event.side], unit=names[event.unit])
    fate = [Msg("generals-rogue-fate", fate=term("fate", event.fate))] if event.fate else []
    die = Msg("generals-rogue-die", die=event.faces[0][0]) if event.faces else None
    return Line(joined((text, *fate), " "), die)


def _recon_won(event: ev.ReconWon, names: Names) -> Line:
    needs = Msg("generals-recon-needs", surprise=event.surprise_at, ambush=event.ambush_at)
    details = [Msg("generals-recon-dug-in") if event.dug_in else needs]
    if len(event.leads) > 1:
        chiefs, commanders = map(signed, event.leads)
        details.insert(0, Msg("generals-recon-leads", chiefs=chiefs, commanders=commanders))
    text = Msg("generals-recon-won", side=names[event.side], margin=event.margin)
    return Line(text, joined(details, "; "))


def _contact(event: ev.Contact, names: Names) -> Line:
    told = [Msg(f"generals-contact-{event.battle}")]
    if event.initiative is not None:
        told.append(Msg("generals-initiative", side=names[event.initiative]))
    if event.surprised is not None:
        told.append(Msg(f"generals-caught-{event.surprise}", side=names[event.surprised]))
    return Line(joined(told, " "), style="strong")


def _fight(event: Event, names: Names) -> Line | None:
    match event:
        case ev.RoundBegan():
            text = Msg("generals-round", round=event.round, minutes=event.minutes)
            return Line(text, style="heading")
        case ev.Parley():
            key = "generals-parley-held" if event.accepted else "generals-parley-refused"
            return Line(Msg(key, side=names[event.side]), style="strong")
        case ev.StrategyChanged():
            before = term("strategy", event.instead_of or "")
            return Line(Msg(f"generals-changed-{event.why}", side=names[event.side], before=before))
        case ev.StrategyPlayed():
            strategy = term("strategy", event.strategy)
            return Line(Msg("generals-played", side=names[event.side], strategy=strategy))
        case ev.HeroismRolled():
            text = Msg("generals-deed", who=_leader(event, names), bonus=event.bonus)
            return Line(text, _checked(event.parts, event.faces[0]))
        case ev.StrategyRolled():
            return _scored("generals-scored", names[event.side], event.parts, event.faces[0])
        case ev.RoundDecided(winner=None):
            return Line(Msg("generals-round-tied"), style="strong")
        case ev.RoundDecided(winner=str(winner)):
            return Line(Msg("generals-round-won", side=names[winner]), style="strong")
        case ev.CasualtiesTaken(total=0):
            return Line(Msg("generals-unscathed", side=names[event.side]))
        case ev.CasualtiesTaken():
            figures = {"taken": event.taken, "total": event.total}
            return Line(Msg("generals-casualties", side=names[event.side], **figures))
        case ev.PositionChanged():
            figures = {"before": event.before, "position": event.position}
            return Line(Msg("generals-position", side=names[event.side], **figures))
    return None


def _close(event: Event, names: Names) -> Line | None:
    match event:
        case ev.LeaderHit():
            told = [Msg(f"generals-hit-{event.status}", who=_leader(event, names))]
            if event.hero is None and event.status != "wounded":
                told.append(Msg("generals-deputy"))
            return Line(joined(told, " "), style="strong")
        case ev.LeadershipChecked():
            key = f"generals-{event.purpose}-{'made' if event.success else 'failed'}"
            return Line(Msg(key, side=names[event.side]), _checked(event.parts, event.faces[0]))
        case ev.Escaped():
            return Line(Msg("generals-escaped", side=names[event.side]), style="strong")
        case ev.Pursued():
            return _pursuit(event, names)
        case ev.Ended():
            side = names.get(event.destroyed or "", "?")
            return Line(Msg(f"generals-ended-{event.cause}", side=side), style="strong")
        case ev.LossesSettled(casualties=0):
            return Line(Msg("generals-settled-whole", side=names[event.side]))
        case ev.LossesSettled():
            figures = {
                "final": event.final,
                "strength": event.strength,
                "left": event.strength_left,
            }
            halved = Msg("generals-settled-halved", casualties=event.casualties)
            text = Msg("generals-settled", side=names[event.side], **figures)
            return Line(text, halved if event.final != event.casualties else None)
    return None


def _pursuit(event: ev.Pursued, names: Names) -> Line:
    sides = {"side": names[event.side], "affected": names[event.affected]}
    die = [Msg("generals-pursuit-die", die=faces[0]) for faces in event.faces]
    text = Msg(f"generals-pursued-{event.choice}", total=event.total, **sides)
    return Line(text, joined((*die, _in_percent(event.parts)), "; "))


def _in_percent(parts: Parts) -> Text:
    return joined((added_up(parts), "%"), "")


def _leader(event: ev.LeaderEvent, names: Names) -> Text:
    name = event.name or Msg("generals-commander")
    return joined((name, " (", names[event.side], ")"), "")


def _scored(key: str, side: str, parts: Parts, faces: Sequence[int]) -> Line:
    score = total(parts) - sum(faces)
    working = joined((total(parts), "−", sum(faces), "=", score), " ")
    detail = joined((added_up(parts), rolled(faces), working), "; ")
    return Line(Msg(key, side=side, score=score), detail)


def _checked(parts: Parts, faces: Sequence[int]) -> Text:
    return Msg("generals-checked", target=added_up(parts), roll=rolled(faces))


def _misfortune(event: ev.MisfortuneRolled) -> Text:
    return Msg("generals-misfortune", number=added_up(event.parts), roll=rolled(event.faces[0]))
