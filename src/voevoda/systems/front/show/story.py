"""A turn's events as lines of a post. Each event words itself; here their fragments are joined."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.front.events import (
    Fragment,
    Hit,
    Initiative,
    Moved,
    Phase,
    Shelled,
    Tested,
    UnitEvent,
)
from voevoda.systems.front.hot_spots.events import HotSpotSpent
from voevoda.systems.front.show.wording import roll_sum


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    """A phase has its heading only if something is told in it."""
    phases: list[tuple[Line | None, list[Event]]] = [(None, [])]
    for event in events:
        if isinstance(event, Phase):
            phases.append((event.tell(names), []))
        else:
            phases[-1][1].append(event)
    for heading, happened in phases:
        if lines := list(_lines(happened, names)):
            yield from filter(None, (heading, *lines))


def _lines(events: Sequence[Event], names: Names) -> Iterator[Line]:
    run: list[Fragment] = []
    is_under_fire = False  # the run began with fire at its unit
    for event in events:
        if isinstance(event, UnitEvent | Hit | Shelled):
            fragment = event.fragment(names)
            # In fog no order is told between a hit on a unit and what the unit does next.
            is_new = fragment.opening or (is_under_fire and _is_own_act(event))
            if not run or is_new or fragment.unit != run[0].unit:
                yield from _joined(run, names)
                run, is_under_fire = [], not isinstance(event, UnitEvent)
            run.append(fragment)
        elif lines := _whole_lines(event, names):
            yield from (*_joined(run, names), *lines)
            run = []
    yield from _joined(run, names)
    if rolled := [event for event in events if isinstance(event, Initiative)]:
        order = joined(joined((names[event.unit], event.total), " ") for event in rolled)
        sums = (joined((names[e.unit], roll_sum(sum(e.faces, ()), e.terms)), ": ") for e in rolled)
        yield Line(Msg("front-initiative", units=order), joined(sums, "; "))


def _is_own_act(event: Event) -> bool:
    is_test = isinstance(event, Tested) and event.purpose not in ("steady", "morale")
    return is_test or isinstance(event, Moved)


def _whole_lines(event: Event, names: Names) -> list[Line]:
    lines = event.lines(names) if isinstance(event, HotSpotSpent) else [event.tell(names)]
    return [line for line in lines if line]


def _joined(run: Sequence[Fragment], names: Names) -> Iterator[Line]:
    if not run:
        return
    texts = [fragment.text for fragment in run if fragment.text] or [Msg("front-tested")]
    details = [fragment.detail for fragment in run if fragment.detail]
    yield Line(
        Msg("front-sentence", unit=run[0].opening or names[run[0].unit], deeds=joined(texts, "; ")),
        joined(details, "; ") if details else None,
        "strong" if any(fragment.is_strong for fragment in run) else "plain",
    )
