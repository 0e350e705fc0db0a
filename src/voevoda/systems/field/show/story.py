"""A turn's events as lines of a post."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.army.labels import weapon_name
from voevoda.kit.character_sheet import skill_name, tell_pool
from voevoda.kit.geometry.grids import cell_label, facing_name
from voevoda.systems.field import events as ev
from voevoda.systems.field.show import sums
from voevoda.systems.field.state import Episode


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    held: Text | None = None  # the cost of a hold, which is told with what follows it
    for event, following in zip_longest(events, events[1:]):
        line = _of_an_army(event, names) or _of_a_unit(event, names) or _of_a_person(event, names)
        if _goes_without_saying(event, following):
            held = line.detail
        elif held is not None:
            yield replace(line, detail=joined(filter(None, (line.detail, held)), "; "))
            held = None
        else:
            yield line


def _goes_without_saying(event: Event, following: Event | None) -> bool:
    if not isinstance(event, ev.Activated) or event.pace != "hold":
        return False
    acts = isinstance(following, ev.Attacked | ev.StanceTaken) and following.unit == event.unit
    return acts and not (event.alone or event.turned or event.formation)


def _of_an_army(event: Event, names: Names) -> Line | None:
    match event:
        case ev.Initiative():
            parts = [sums.checks(event.checks, event.faces, names)] if event.checks else []
            if event.by == "coin":
                parts.append(Msg("field-initiative-coin", face=event.faces[-1][0]))
            elif event.by != "check":
                parts.append(Msg(f"field-initiative-{event.by}"))
            return Line(Msg("field-initiative", side=names[event.first]), joined(parts, "; "))
        case ev.Tactics():
            sequence = joined(names[id_] for id_ in event.sequence)
            text = Msg("field-tactics", side=names[event.side], names=sequence)
            return Line(text, sums.checks(event.checks, event.faces, names))
        case ev.DivisionActivated():
            paid = ev.Payment(event.payer, event.cost, (), event.left)
            text = Msg("field-division-activated", name=names.get(event.division, event.division))
            return Line(text, sums.payment(paid, names))
        case ev.Stage(side=str(side)):
            return Line(Msg("field-stage-manoeuvres", side=names[side]), style="heading")
        case ev.Stage():
            return Line(Msg("field-stage-players"), style="heading")
        case ev.MoraleStage():
            return Line(Msg(f"field-stage-{event.cause}", side=names[event.side]), style="heading")
        case ev.Rescaled():
            return Line(Msg("field-rescaled", scale=Msg(f"army-scale-{event.scale}")))
        case ev.Ended():
            sides = joined(names[side] for side in event.losers)
            return Line(Msg(f"field-ended-{event.cause}", sides=sides), style="strong")
    return None


def _of_a_unit(event: Event, names: Names) -> Line | None:
    match event:
        case ev.Activated():
            detail = sums.payment(event.payment, names) if event.payment else None
            return Line(_activated(event, names[event.unit]), detail)
        case ev.StanceTaken():
            return Line(Msg(f"field-took-{event.stance}", unit=names[event.unit]))
        case ev.Attacked():
            return Line(_attack(event, names), sums.attack(event))
        case ev.MoraleRolled():
            verdict = Msg(f"army-mood-{event.verdict}")
            key = "field-shock" if event.shock else "field-morale"
            return Line(Msg(key, unit=names[event.unit], verdict=verdict), sums.morale(event))
        case ev.Retreated():
            key = "field-retreated" if len(event.path) > 1 else "field-retreat-blocked"
            key = "field-retreated-off" if event.off_the_map else key
            start, end = cell_label(event.path[0]), cell_label(event.path[-1])
            return Line(Msg(key, unit=names[event.unit], start=start, end=end))
        case ev.UnitLost():
            return Line(Msg(f"field-lost-{event.status}", unit=names[event.unit]), style="strong")
        case ev.Lapsed():
            return Line(Msg(f"field-lapsed-{event.why}", name=names[event.actor]))
    return None


def _of_a_person(event: Event, names: Names) -> Line:
    match event:
        case ev.LeaderOut():
            return Line(Msg("field-leader-out", name=names[event.leader]), style="strong")
        case ev.Joined():
            return Line(Msg("field-joined", name=names[event.leader], unit=names[event.unit]))
        case ev.PostTaken():
            division = names.get(event.division or "", event.division or "")
            news = Msg(f"field-became-{event.post}", name=names[event.leader], division=division)
            return Line(news, style="strong")
        case ev.DeedDone():
            return _deed(event, names)
        case ev.EpisodeNoted():
            return Line(noted_episode(event.episode, names))
    assert isinstance(event, ev.EpisodePlayed)
    text = _episode(event.episode, names, event.men_lost)
    return Line(text, style="strong" if event.episode.status else "plain")


def noted_episode(episode: Episode, names: Names) -> Text:
    return Msg("field-episode-noted", episode=_episode(episode, names, 0))


def _said(name: Text, parts: list[Text]) -> Text:
    return joined((name, ": ", joined(parts), "."), "")


def _activated(event: ev.Activated, unit: str) -> Text:
    first, *rest = parts = list(_activation(event))
    if event.alone or event.formation or (len(event.path) == 1 and event.pace != "hold"):
        return _said(unit, parts)
    start, end = cell_label(event.path[0]), cell_label(event.path[-1])
    key = "field-went" if len(event.path) > 1 else "field-held"
    opening = Msg(key, unit=unit, deed=first, how=event.pace, start=start, end=end)
    return joined((joined((opening, *rest)), "."), "")


def _activation(event: ev.Activated) -> Iterator[Text]:
    if event.alone:
        yield Msg("field-alone")
    if event.formation:
        yield Msg("field-forms", name=Term("field-formation", event.formation))
    start, end = cell_label(event.path[0]), cell_label(event.path[-1])
    pace = Msg(f"field-pace-{event.pace}")
    if len(event.path) > 1:
        yield joined((pace, start, "→", end), " ")
        if event.stopped:
            yield Msg("field-stopped")
    elif event.pace == "hold":
        yield Msg("field-holds")
    elif event.stopped:
        yield Msg("field-on-the-spot-blocked")
    else:
        yield Msg("field-on-the-spot-turn" if event.turned else "field-on-the-spot")
    if event.turned:
        key = "field-turned" if event.stopped and len(event.path) == 1 else "field-facing"
        yield Msg(key, towards=facing_name(event.facing))


def _attack(event: ev.Attacked, names: Names) -> Text:
    style = ("ready-" if event.ready else "") + ("shot" if event.shot else "melee")
    arc: Text = ""
    if not event.shot and event.arc != "front":
        arc = joined((" ", Msg(f"field-arc-{event.arc}")), "")
    result = Msg(
        "field-losses", damage=event.hits + event.impact, lost=event.men_lost, left=event.men_left
    )
    return Msg(
        "field-attacked",
        unit=names[event.unit],
        target=names[event.target],
        kind=joined((Msg(f"field-style-{style}"), arc), ""),
        style=style,
        arc=arc,
        weapon=weapon_name(event.weapon),
        result=result if event.hits else Msg("field-no-losses"),
    )


def _deed(event: ev.DeedDone, names: Names) -> Line:
    succeeded = event.check.successes >= event.needed
    parts: list[Text] = [
        Msg("field-deed-won" if succeeded else "field-deed-lost", skill=skill_name(event.skill))
    ]
    parts += _changes(morale=event.morale, control=event.control)
    parts += [Msg("field-rallied")] if event.rallied else []
    who = joined((names[id_] for id_ in (event.leader, event.target) if id_), " → ")
    dice = tell_pool(event.faces[0], sure=event.check.sure)
    return Line(_said(who, parts), Msg("field-deed-dice", dice=dice, needed=event.needed))


def _changes(**figures: int) -> list[Text]:
    return [joined((Msg(f"field-stat-{f}"), signed(by)), " ") for f, by in figures.items() if by]


def _episode(episode: Episode, names: Names, men_lost: int) -> Text:
    parts: list[Text] = [Msg("field-damage", damage=episode.damage)] if episode.damage else []
    parts += [Msg("field-men-lost", lost=men_lost)] if men_lost else []
    parts += _changes(morale=episode.morale)
    parts += [Msg(f"field-leader-is-{episode.status}")] if episode.status else []
    said = _said(names[episode.target], parts)
    return Msg("field-episode", what=joined(filter(None, (said, episode.why)), " "))
