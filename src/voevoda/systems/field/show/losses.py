"""Each unit's lost men."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.field.view import View


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        lost = unit.full_men - unit.men
        figures: dict[Figure, float] = {
            "men": unit.full_men,
            "men_left": unit.men,
            "men_lost": lost,
        }
        if unit.is_known:
            figures |= {"dead": unit.dead, "wounded": unit.wounded}
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
