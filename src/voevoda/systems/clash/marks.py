"""What came of a side's or a leader's order, in the words that its odds are given in."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.state import Battle


def marks_of(
    before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
) -> Iterator[Msg]:
    for event in events:
        match event:
            case ev.Checked() if event.leader == actor and event.successes >= event.needed:
                yield Msg("clash-mark-check")
            case ev.Attacked() if event.side == actor and event.hits:
                yield Msg("clash-mark-hit")
    if actor != side:
        return
    # The enemy's units may be guesses, so none is named.
    for whose, owner in (("enemy", after.enemy_of(side)), ("own", side)):
        army = after.army(owner).items()
        fates = {unit.status for id_, unit in army if unit.status != before.units[id_].status}
        yield from (Msg(f"clash-mark-{whose}-{fate}") for fate in sorted(fates))
