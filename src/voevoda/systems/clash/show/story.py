"""Events as lines of a post."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, dice_label, joined, signed, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.character_sheet import Skill, skill_name, tell_pool
from voevoda.kit.terms import Terms, total
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.state import Scouting
from voevoda.systems.clash.view import SideView

_SECTIONS: dict[type[Event], str] = {
    ev.Committed: "array",
    ev.Attacked: "fight",
    ev.Silent: "fight",
    ev.MoraleDue: "morale",
    ev.Withdrew: "end",
    ev.Ended: "end",
}


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    section = None
    for event in events:
        if (next_section := _SECTIONS.get(type(event), section)) != section:
            section = next_section
            yield Line(Msg(f"clash-section-{section}"), style="heading")
        yield _approach(event, names) or _round(event, names) or _aftermath(event, names)


def situation_line(situation: str, at_walls: bool) -> Text:
    shown = "assault" if at_walls and situation == "pitched" else situation
    return Msg("clash-met", situation=Term("clash-situation", shown))


def scouts_report(scouting: Scouting) -> Text:
    least, most = scouting.least_men, scouting.most_men
    if least is None:
        return Msg("clash-scouts-nothing")
    if most is None:
        size = Msg("clash-size-from", least=least)
    else:
        size = Msg("clash-size-between", least=least, most=most)
    found = Msg("clash-scouts-found", size=size, divisions=scouting.divisions or 0)
    more = [] if scouting.learnt == "size" else [Msg(f"clash-scouts-{scouting.learnt}")]
    return joined((found, *more), " ")


def _listed(ids: Iterable[str], names: Names) -> Text:
    return joined(names[id_] for id_ in ids)


def _label(term: str) -> Text:
    return skill_name(term) if term in get_args(Skill) else Msg(f"clash-term-{term}")


def _modifiers(terms: Terms) -> Text:
    return joined(joined((_label(term), signed(value)), " ") for term, value in terms)


def _two_dice(faces: Sequence[int], terms: Terms | None) -> Text:
    """The whole sum, or only the dice where the modifiers are secret."""
    rolled = sum_of([(dice_label(faces), sum(faces)), *((_label(t), n) for t, n in terms or ())])
    if terms is None:
        return Msg("clash-secret-terms", dice=rolled)
    return joined((rolled, sum(faces) + total(terms)), " = ") if terms else rolled


def _gains(**gains: int) -> Text:
    return joined(Msg(f"clash-gain-{what}", by=signed(by)) for what, by in gains.items() if by)


def _with_why(text: Text, why: str) -> Text:
    return joined((text, why), " ") if why else text


def _approach(event: Event, names: Names) -> Line | None:
    match event:
        case ev.Scouted():
            report = scouts_report(event.scouting)
            text = Msg("clash-scouted", side=names[event.side], report=report)
            return Line(text, _two_dice(event.faces[0], event.terms))
        case ev.Met(situation="none"):
            return Line(Msg("clash-ended-no_battle"), style="strong")
        case ev.Met():
            return Line(situation_line(event.situation, event.at_walls), style="strong")
        case ev.Deployed():
            parts = event.plights if event.part == "army" else (*event.plights, event.part)
            told = joined(Msg(f"clash-plight-{part}") for part in parts)
            return Line(Msg("clash-plain", name=names[event.side], text=told))
    return None


def _round(event: Event, names: Names) -> Line | None:
    match event:
        case ev.EpisodeEntered():
            return _episode(event, names)
        case ev.LeaderChanged():
            told = Msg(f"clash-leader-{event.status}", leader=names[event.leader])
            return Line(_with_why(told, event.why), style="strong")
        case ev.Committed():
            reserve = event.reserve and Msg("clash-reserve", units=_listed(event.reserve, names))
            units = _listed(event.units, names)
            return Line(
                Msg("clash-committed", side=names[event.side], units=units), reserve or None
            )
        case ev.Checked():
            return _check(event, names)
        case ev.Attacked():
            return _attack(event, names)
        case ev.Silent():
            return Line(Msg(f"clash-silent-{event.why}", side=names[event.side]))
        case ev.LossesTaken():
            return _losses(event, names)
        case ev.MoraleDue():
            limit = event.break_point and Msg("clash-break-point", limit=event.break_point)
            text = Msg("clash-morale-due", side=names[event.side], lost=event.lost)
            return Line(text, limit, "strong")
        case ev.MoraleRolled():
            text = Msg(f"clash-verdict-{event.verdict}", unit=names[event.unit])
            detail = _two_dice(event.faces[0], event.terms)
            return Line(text, detail, "strong" if event.verdict == "routed" else "plain")
    return None


def _episode(event: ev.EpisodeEntered, names: Names) -> Line:
    parts: list[Text] = [Msg("clash-episode-hits", hits=event.hits)] if event.hits else []
    if event.modifier or event.morale:
        parts.append(_gains(attack=event.modifier, morale=event.morale))
    effects = joined(parts) if parts else Msg("clash-episode-nothing")
    return Line(_with_why(Msg("clash-episode", side=names[event.side], effects=effects), event.why))


def _check(event: ev.Checked, names: Names) -> Line:
    leader, skill = names[event.leader], skill_name(event.skill)
    pool = Msg("clash-needed", pool=tell_pool(event.faces[0], sure=event.sure), need=event.needed)
    if event.successes < event.needed:
        return Line(Msg("clash-check-failed", leader=leader, skill=skill), pool)
    gains = _gains(attack=event.attack, morale=event.morale)
    return Line(Msg("clash-check-passed", leader=leader, skill=skill, gains=gains), pool)


def _attack(event: ev.Attacked, names: Names) -> Line:
    faces = joined(sorted(event.faces[0], reverse=True), " ")
    parts: list[Text] = [] if event.br is None else [Msg("clash-rating", br=event.br)]
    parts.append(Msg("clash-attack-dice", dice=event.dice, need=event.need, faces=faces))
    if event.terms:
        parts.append(Msg("clash-attack-terms", usual=event.hit_on, terms=_modifiers(event.terms)))
    harm = Msg("clash-harm", hits=event.hits)
    return Line(Msg("clash-attacked", side=names[event.side], harm=harm), joined(parts, "; "))


def _losses(event: ev.LossesTaken, names: Names) -> Line:
    side = names[event.side]
    detail = Msg("clash-pending", pending=event.pending) if event.pending else None
    if not event.destroyed:
        return Line(Msg(f"clash-held-{event.cause}", side=side), detail)
    units = _listed(event.destroyed, names)
    text = Msg(f"clash-lost-{event.cause}", side=side, units=units, count=len(event.destroyed))
    return Line(text, detail, "strong")


def _aftermath(event: Event, names: Names) -> Line:
    match event:
        case ev.Withdrew():
            key = "clash-withdrew-now" if event.at_once else "clash-withdrew"
            return Line(Msg(key, sides=_listed(event.sides, names)))
        case ev.StrategyChecked():
            pool = tell_pool(event.faces[0], sure=event.sure)
            return Line(Msg("clash-strategy", side=names[event.side], count=event.successes), pool)
        case ev.Ended():
            sides = _listed(event.beaten, names)
            return Line(Msg(f"clash-ended-{event.outcome}", sides=sides), style="strong")
        case ev.Scattered():
            units = _listed(event.units, names)
            return Line(Msg("clash-scattered", side=names[event.side], units=units))
        case ev.NoPursuit():
            return Line(Msg(f"clash-no-pursuit-{event.why}", side=names[event.side]))
        case ev.Pursued():
            return _pursuit(event, names)
        case ev.Counted():
            return casualties_line(names[event.side], event)
    assert isinstance(event, ev.Plundered)
    return spoils_line(names[event.side], event)


def _pursuit(event: ev.Pursued, names: Names) -> Line:
    rolls = zip(event.pursuers, event.faces, event.needs, strict=True)
    parts: list[Text] = [
        joined(
            Msg("clash-pursuer", unit=names[id_], face=f[0], need=need) for id_, f, need in rolls
        )
    ]
    if event.terms:
        parts.append(Msg("clash-pursuit-terms", terms=_modifiers(event.terms)))
    if event.screened:
        parts.append(Msg("clash-pursuit-screened"))
    side, detail = names[event.side], joined(parts, "; ")
    if not event.caught:
        return Line(Msg("clash-caught-nobody", side=side), detail)
    units, count = _listed(event.caught, names), len(event.caught)
    return Line(Msg("clash-caught", side=side, units=units, count=count), detail, "strong")


def spoils_line(side: str, won: ev.Plundered | SideView) -> Line:
    gains = {"spoils": won.spoils, "prisoners": won.prisoners, "ransom": won.ransom}
    return Line(Msg("clash-plundered", side=side, **gains))


def casualties_line(side: str, toll: ev.Counted | SideView) -> Line:
    if not toll.dead + toll.wounded:
        return Line(Msg("clash-unhurt", side=side))
    fates = {"returning": toll.returning, "captured": toll.captured, "deserted": toll.deserted}
    told = [
        Msg(f"clash-wounded-{fate}", men=men, days=toll.healing_days)
        for fate, men in fates.items()
        if men
    ]
    text = Msg("clash-counted", side=side, dead=toll.dead, wounded=toll.wounded)
    return Line(joined((text, Msg("clash-wounded", fates=joined(told))), " ") if told else text)
