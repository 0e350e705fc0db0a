"""Each unit's lost Strength, with what replacements have made good."""

from collections.abc import Iterator

from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.front.view import View


def losses(view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        figures: dict[Figure, float] = {
            "strength": unit.max_strength,
            "strength_left": unit.strength,
            "strength_lost": unit.lost,
        }
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
