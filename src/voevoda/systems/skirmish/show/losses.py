"""Each unit's lost hits."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.skirmish.state import View


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        figures: dict[Figure, float] = {}
        if not unit.hides("hp"):
            left = max(unit.hp, 0)
            figures = {"hp": unit.max_hp, "hp_left": left, "hp_lost": max(unit.max_hp - left, 0)}
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
