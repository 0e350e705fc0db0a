"""What odds and luck ask: who lives, what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.kit.pieces import alive_by_side, roller
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.state import Battle


def alive(battle: Battle) -> dict[str, dict[str, bool]]:
    return alive_by_side(battle.sides, battle.units, dead="destroyed")


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    side = roller(roll, battle.sides, battle.units, battle.leaders)
    return (side, 1) if side else None


def marks(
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
