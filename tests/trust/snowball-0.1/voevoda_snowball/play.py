"""The rules of a turn. They serve the referee, the odds and the bots alike."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda_snowball.shapes import MOST_SNOWBALLS, Fight, Order, Rules, Thrown, WentHome


def play_turn(
    rules: Rules, fight: Fight, orders: Mapping[str, Order], dice: Dice
) -> tuple[Fight, list[Event]]:
    """All throw at once, so even a kid who is sent home gets his throw in."""
    playing = {id_: kid for id_, kid in fight.units.items() if kid.warmth}
    throws = {id_: at for id_ in playing if id_ in orders and (at := orders[id_].throw)}
    events: list[Event] = []
    hits = Counter[str]()
    for by, at in throws.items():
        needs = rules.hit_on + (0 if at in throws else rules.cover)
        roll = f"{by}.throw"
        hit = dice.successes(roll, 1, 6, at_least=needs) > 0
        hits[at] += hit
        events.append(Thrown(seen_by=None, rolls=(roll,), by=by, at=at, needs=needs, hit=hit))
    units = dict(fight.units)
    for id_, kid in playing.items():
        snowballs = kid.snowballs - 1 if id_ in throws else min(kid.snowballs + 1, MOST_SNOWBALLS)
        units[id_] = replace(kid, warmth=max(0, kid.warmth - hits[id_]), snowballs=snowballs)
        if not units[id_].warmth:
            events.append(WentHome(seen_by=None, kid=id_))
    return replace(fight, units=units), events
