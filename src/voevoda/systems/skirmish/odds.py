"""What came of an order, for its odds."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.skirmish.events import Blow, Charged, Joined, Save, SpellCast
from voevoda.systems.skirmish.state import Battle


def marks(before: Battle, events: Sequence[Event], after: Battle, side: str, id_: str) -> list[Msg]:
    deeds = list(dict.fromkeys(_deeds(events, id_)))
    targets = dict.fromkeys(target for _, target in deeds)
    deeds += [(fate, target) for target in targets if (fate := _fate(before, after, target))]
    things = after.units | after.walls
    marks = [Msg(f"skirmish-mark-{deed}", target=things[target].name) for deed, target in deeds]
    if id_ in before.units:
        if after.units[id_].hp < before.units[id_].hp:
            marks.append(Msg("skirmish-mark-own-hurt"))
        if fate := _fate(before, after, id_):
            marks.append(Msg(f"skirmish-mark-own-{fate}"))
    return marks


def _deeds(events: Sequence[Event], id_: str) -> Iterator[tuple[str, str]]:
    """Each thing that the unit did, and to whom."""
    caster = None
    for event in events:
        match event:
            case Charged(succeeded=True) if event.unit == id_:
                yield "charge", event.target
            case Blow() if event.unit == id_ and (event.damage or event.poison_instead):
                yield "hit", event.target
            case Joined() if event.unit == id_:
                yield "joined", event.host
            case SpellCast():
                caster = event.unit
            case Save(result="struck") if caster == id_:
                yield "spell", event.unit


def _fate(before: Battle, after: Battle, id_: str) -> str | None:
    if id_ in after.walls:
        return "broken" if after.walls[id_].broken else None
    was, now = before.units[id_], after.units[id_]
    if now.status == "active":
        return "fled" if now.is_fleeing and not was.is_fleeing else None
    return None if now.status == was.status else now.status
