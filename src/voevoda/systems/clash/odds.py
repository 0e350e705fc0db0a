"""What the odds ask: what came of an order, and how a battle ends."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.core.turns import Forecast
from voevoda.systems.clash.events.fighting import Attacked, Checked
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle


def marks(
    before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
) -> Iterator[Msg]:
    for event in events:
        match event:
            case Checked() if event.leader == actor and event.successes >= event.needed:
                yield Msg("clash-mark-check")
            case Attacked() if event.side == actor and event.hits:
                yield Msg("clash-mark-hit")
    if actor != side:
        return
    # The enemy's units may be guesses, so none is named.
    for whose, owner in (("enemy", after.enemy_of(side)), ("own", side)):
        was = {id_: unit.status for id_, unit in before.units.items()}
        fates = {
            unit.status for id_, unit in after.army(owner).items() if unit.status != was.get(id_)
        }
        for fate in ("destroyed", "routed"):
            if fate in fates:
                yield Msg(f"clash-mark-{whose}-{fate}")


def solve(rules: Rules, battle: Battle) -> Forecast | None:
    from voevoda.systems.clash.forecast import forecast  # NumPy is slow to load

    return forecast(rules, battle)
