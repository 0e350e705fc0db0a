"""An exchange's events as lines of a post."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.character_sheet import figure_name, skill_name, tell_pool
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.show import words
from voevoda.systems.duel.show.scenes import scene_line
from voevoda.systems.duel.state import Wound

_TAKEN_OFF = ("armour", "shield", "cover", "toughness")


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    for event, following in zip_longest(events, events[1:]):
        if not _goes_without_saying(event, following):
            yield (
                _clash_line(event, names) or scene_line(event, names) or _outcome_line(event, names)
            )


def _goes_without_saying(event: Event, following: Event | None) -> bool:
    if isinstance(event, ev.Performed) and isinstance(following, ev.Happened):
        is_plain = not (event.rolls or event.costs or event.move.instants)
        is_result = (
            following.what in ("moved", "loaded", "doused")
            and following.fighter == event.move.fighter
        )
        return is_plain and is_result
    return isinstance(event, ev.RoundEnded) and following is None


def _clash_line(event: Event, names: Names) -> Line | None:
    match event:
        case ev.Began(exchange=int(exchange)):
            return Line(Msg("duel-began", round=event.round, exchange=exchange), style="heading")
        case ev.Began():
            return Line(Msg("duel-minute", minute=event.round), style="heading")
        case ev.RoundEnded():
            return Line(Msg("duel-round-ended"), style="heading")
        case ev.Coloured():
            return _coloured(event, names)
        case ev.Raced():
            return _raced(event, names)
        case ev.Performed():
            detail = [tell_pool(event.faces[0], event.tn)] if event.tn else []
            detail += [words.costs_text(event.costs)] if event.costs else []
            text = words.declared_text(event.move, names, defends=event.defends)
            return Line(joined((text, "."), ""), joined(detail, "; ") if detail else None)
        case ev.Contested():
            return _contested(event, names)
        case ev.ShotFell():
            key = "duel-shot-hit" if event.hit else "duel-shot-miss"
            foe, successes = names[event.target], Msg("sheet-successes", count=event.successes)
            return Line(Msg(key, foe=foe, successes=successes, defence=event.defence))
        case ev.Strayed():
            return _strayed(event, names)
        case ev.Hit():
            return _hit(event, names)
    return None


def _outcome_line(event: Event, names: Names) -> Line:
    name = names[getattr(event, "fighter")]  # noqa: B009 - every other event has one
    match event:
        case ev.Spent():
            return _spent(event, name, names)
        case ev.Amended():
            return Line(Msg("duel-amended", fighter=name, spend=Term("duel-spend", event.spend)))
        case ev.Hurt():
            harms = (("shock", event.shock), ("pain", event.pain), ("bleed", event.bleed))
            taken = joined(
                Msg(f"duel-harm-{harm}", number=number) for harm, number in harms if number
            )
            return Line(Msg("duel-hurt", fighter=name, harms=taken))
        case ev.Tested():
            result = "passed" if event.successes >= event.need else "failed"
            test = Term("duel-test", event.test)
            text = Msg(f"duel-tested-{result}", fighter=name, test=test, need=event.need)
            return Line(text, tell_pool(event.faces[0]))
        case ev.Fate(minutes=int(minutes)):
            return Line(Msg("duel-knocked-out", fighter=name, minutes=minutes), style="strong")
        case ev.Fate():
            return Line(Msg(f"duel-fate-{event.status}", fighter=name), style="strong")
        case ev.BrainInjured():
            text = Msg("duel-brain-injured", fighter=name, injury=words.injury_name(event.injury))
            return Line(text, Msg("duel-roll-brain_injury", face=event.faces[0][0]))
        case ev.Checked():
            tested = [
                figure_name(event.attribute),
                *([skill_name(event.skill)] if event.skill else []),
            ]
            text = Msg("duel-checked", fighter=name, what=joined(tested, " + "))
            return Line(text, tell_pool(event.faces[0], sure=event.sure))
        case ev.Judged():
            return _judged(event, name, names)
        case ev.Undertook():
            return Line(
                Msg("duel-undertook", fighter=name, action=Term("duel-action", event.action))
            )
        case ev.Lapsed():
            why = Msg(f"duel-barred-{event.why}", **event.details)
            return Line(Msg("duel-lapsed", fighter=name, why=why))
    assert isinstance(event, ev.Happened)
    return Line(_happened(event, name, names))


def _coloured(event: ev.Coloured, names: Names) -> Line:
    chosen = joined(
        joined((names[id_], Term("duel-colour", colour)), " — ")
        for id_, colour in zip(event.fighters, event.colours, strict=True)
    )
    result = Msg(f"duel-both-{event.colours[0]}")
    if event.initiative:
        result = Msg("duel-has-initiative", fighter=names[event.initiative])
    return Line(Msg("duel-coloured", colours=chosen, result=result))


def _raced(event: ev.Raced, names: Names) -> Line:
    text = Msg(f"duel-race-tied-{event.prize}")
    if event.winner:
        text = Msg(f"duel-race-won-{event.prize}", fighter=names[event.winner])
    rolled = [
        joined((names[id_], tell_pool(faces)), " — ")
        for id_, faces in zip(event.fighters, event.faces, strict=False)
    ]
    return Line(text, joined(rolled, "; ") if rolled else None)


def _contested(event: ev.Contested, names: Names) -> Line:
    (own, against), (attacker, foe) = event.successes, event.fighters
    score = f"{own}:{against}"
    if event.answer == "attack":
        if own == against:
            return Line(Msg("duel-wrestle-tied", score=score))
        return Line(
            Msg("duel-wrestle-won", score=score, fighter=names[attacker if own > against else foe])
        )
    if event.answer == "none":
        return Line(Msg("duel-unopposed", net=own) if own else Msg("duel-missed"))
    if own > against:
        return Line(Msg("duel-attack-wins", score=score, net=own - against))
    return Line(Msg("duel-defence-wins", score=score, fighter=names[foe]))


def _strayed(event: ev.Strayed, names: Names) -> Line:
    die = Msg("duel-roll-stray", face=event.faces[0][0])
    if event.victim is None:
        return Line(Msg("duel-stray-wide"), die)
    detail = joined((die, tell_pool(event.faces[-1], event.tn)), "; ")
    return Line(Msg("duel-strayed", foe=names[event.victim]), detail)


def _hit(event: ev.Hit, names: Names) -> Line:
    dice = [
        Msg(f"duel-roll-{name.rpartition('.')[2]}", face=faces[0])
        for name, faces in zip(event.rolls, event.faces, strict=True)
    ]
    sum_: list[Text] = []
    for term, value in event.terms:
        sign = "−" if term in _TAKEN_OFF or (value or 0) < 0 else "+"
        sum_ += [sign, Term("duel-term", term), "?" if value is None else abs(value)]
    values = [value for _, value in event.terms if value is not None]
    if len(values) == len(event.terms):
        sum_ += ["=", sum(values)]
    critical = [Msg("duel-critical")] if event.critical else []
    detail = joined((*dice, *critical, joined(sum_[1:], " ")), "; ")
    if not event.level:
        place = words.spot(Term("duel-location", event.location), event.side)
        return Line(Msg("duel-no-wound", fighter=names[event.fighter], place=place), detail)
    wound = words.wound_name(Wound(event.location, event.side, event.type, event.level))
    return Line(Msg("duel-wounded", fighter=names[event.fighter], wound=wound), detail, "strong")


def _spent(event: ev.Spent, name: str, names: Names) -> Line:
    effect = Msg(f"duel-spent-{event.spend}", foe=names.get(event.other or "", ""))
    if event.levels:
        before, after = event.levels
        effect = Msg("duel-spent-levels", spend=effect, before=before, after=after)
        effect = effect if after else Msg("duel-spent-unhurt", before=before)
    detail = tell_pool(event.faces[0], event.tn) if event.tn else None
    return Line(Msg("duel-spent", fighter=name, cost=event.cost, effect=effect), detail)


def _judged(event: ev.Judged, name: str, names: Names) -> Line:
    result = Msg("duel-passed" if event.passed else "duel-failed")
    successes = Msg("sheet-successes", count=event.successes)
    against = Msg("duel-judged-need", need=event.need)
    if event.rival:
        against = Msg("duel-judged-rival", foe=names[event.rival], successes=event.need - 1)
    text = Msg("duel-judged", fighter=name, result=result, successes=successes, against=against)
    return Line(text, style="strong")


def _happened(event: ev.Happened, name: str, names: Names) -> Text:
    number = event.number or 0
    return Msg(
        f"duel-now-{event.what}",
        fighter=name,
        foe=names.get(event.other or "", ""),
        item=words.item_name(event.item) if event.item else "",
        part=Term("duel-part", event.part) if event.part else "",
        number=words.reach_name(number) if event.what == "range" else number,
    )
