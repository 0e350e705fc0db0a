"""A round's story: events under headings, each blow with what came of it, failed orders last."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.core.story import Line, in_one_sentence
from voevoda.core.system import Names
from voevoda.kit.abilities.play.events import Worded
from voevoda.systems.skirmish import events as ev

_FALLS = ("dead", "unconscious", "broken")


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    is_in_step = False
    power: Text = "?"  # of the last spell that was rolled for
    results = _results_of_blows(events)
    told_with_blows = {at for places in results.values() for at in places}
    for at, one in enumerate(events):
        is_rule_at_end = isinstance(one, Worded) and getattr(one.event, "moment", "") == "round_end"
        if (isinstance(one, ev.Held | ev.Ended) or is_rule_at_end) and is_in_step:
            is_in_step = False
            yield Line(Msg("skirmish-round-end"), style="heading")
        is_in_step = is_in_step or isinstance(one, ev.Step)
        if isinstance(one, ev.SpellCast) and one.faces:
            power = one.power()
        if isinstance(one, ev.Save):
            yield one.tell(names, power)
        elif isinstance(one, ev.Blow):
            yield _blow(one, [events[place] for place in results.get(at, ())], names)
        elif at in told_with_blows or isinstance(one, ev.OrderFailed):
            continue
        elif line := one.tell(names):
            yield line
    if failures := [one.tell(names) for one in events if isinstance(one, ev.OrderFailed)]:
        yield Line(Msg("skirmish-failures"), style="heading")
        yield from filter(None, failures)


def _results_of_blows(events: Sequence[Event]) -> dict[int, list[int]]:
    """By the last blow of a phase at a unit, the unit's losses and its fall, as places in `events`.

    Any other event may have had a share in them, and so ends the search.
    """
    results: dict[int, list[int]] = {}
    struck: dict[str, int] = {}
    for at, one in enumerate(events):
        if isinstance(one, ev.Blow):
            struck[one.target] = at
        elif not isinstance(one, ev.Changed | ev.Fate):
            struck = {}
        elif one.unit in struck and (isinstance(one, ev.Changed) or one.fate in _FALLS):
            results.setdefault(struck[one.unit], []).append(at)
    return results


def _blow(blow: ev.Blow, results: Sequence[Event], names: Names) -> Line:
    changes = (one.after_a_blow(names) for one in results if isinstance(one, ev.Changed))
    line = blow.tell(names, [effect for effects in changes for effect in effects])
    for fall in (one for one in results if isinstance(one, ev.Fate)):
        line = in_one_sentence(line, fall.tell(names))
    return line
