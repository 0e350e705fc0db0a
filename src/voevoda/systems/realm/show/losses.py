"""The strength that each army has lost. The state forgets it, so the events are summed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.realm import events as ev
from voevoda.systems.realm.view import View


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    strength = {id_: army.strength for id_, army in start.armies.items()}
    lost: Counter[str] = Counter()
    for event in events:
        match event:
            case ev.Raised():
                strength[event.army] = event.strength
            case ev.Fought():
                strength |= {f.army: f.strength for host in event.hosts for f in host.fighters}
            case ev.Weakened():
                lost[event.army] += event.old - event.new
                strength[event.army] = event.new
            case ev.Destroyed():
                lost[event.army] += strength.pop(event.army, 0)
    for id_, army in view.armies.items():
        figures: dict[Figure, float] = {"strength_left": army.strength, "strength_lost": lost[id_]}
        yield Loss(view.sides[army.side].name, called(id_, army.name), army.status, figures)
