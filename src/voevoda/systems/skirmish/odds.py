"""What came of an order, for its odds."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.skirmish.events import Blow, Charged, Joined, Save, SpellCast
from voevoda.systems.skirmish.state import Battle, Unit

_Deed = Literal["charge", "hit", "hard-hit", "joined", "spell"]
_Fate = Literal["unconscious", "dead", "fled"]


def marks(before: Battle, events: Sequence[Event], after: Battle, side: str, id_: str) -> list[Msg]:
    deeds, things = dict.fromkeys(_deeds(events, id_)), after.units | after.walls
    marks = [Msg(f"skirmish-mark-{deed}", target=things[target].name) for deed, target in deeds]
    for target in dict.fromkeys(target for _, target in deeds):
        if target in after.walls and after.walls[target].broken:
            marks.append(Msg("skirmish-mark-broken", target=things[target].name))
        elif target in after.units and (fate := _fate(before.units[target], after.units[target])):
            marks.append(Msg(f"skirmish-mark-{fate}", target=things[target].name))
    if id_ in before.units:
        if after.units[id_].hp < before.units[id_].hp:
            marks.append(Msg("skirmish-mark-own-hurt"))
        if fate := _fate(before.units[id_], after.units[id_]):
            marks.append(Msg(f"skirmish-mark-own-{fate}"))
    return marks


def _deeds(events: Sequence[Event], id_: str) -> Iterator[tuple[_Deed, str]]:
    """Each thing that the unit did, and to whom."""
    caster = None
    for event in events:
        match event:
            case Charged(succeeded=True) if event.unit == id_:
                yield "charge", event.target
            case Blow() if event.unit == id_ and (event.damage or event.poison_instead):
                yield "hit", event.target
                if event.damage > event.least:
                    yield "hard-hit", event.target
            case Joined() if event.unit == id_:
                yield "joined", event.host
            case SpellCast():
                caster = event.unit
            case Save(result="struck") if caster == id_:
                yield "spell", event.unit


def _fate(was: Unit, now: Unit) -> _Fate | None:
    if now.status == "active":
        return "fled" if now.is_fleeing and not was.is_fleeing else None
    return None if now.status == was.status else now.status
