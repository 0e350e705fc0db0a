"""Each unit's dead, wounded, captured and deserters."""

from collections.abc import Iterator

from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.clash.view import View


def losses(view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        if unit.status is not None:
            figures: dict[Figure, float] = {
                "dead": unit.dead,
                "wounded": unit.wounded,
                "captured": unit.captured,
                "deserted": unit.deserted,
            }
            yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
