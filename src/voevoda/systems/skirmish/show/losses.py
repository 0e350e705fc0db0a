"""Each unit's lost hits."""

from collections.abc import Iterator

from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.skirmish.view import Glimpse, View


def losses(view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        figures: dict[Figure, float] = {}
        if not isinstance(unit, Glimpse):
            left = max(unit.hp, 0)
            figures = {"hp": unit.max_hp, "hp_left": left, "hp_lost": max(unit.max_hp - left, 0)}
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
