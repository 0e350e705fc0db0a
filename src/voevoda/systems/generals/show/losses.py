"""Each force's casualties, and the elements that they cost each unit."""

from collections.abc import Iterator

from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg
from voevoda.core.story import called
from voevoda.systems.generals.view import KnownSide, KnownUnit, View


def losses(view: View) -> Iterator[Loss]:
    for side_id, side in view.sides.items():
        settled = side.final_casualties if isinstance(side, KnownSide) else None
        share = side.casualties if settled is None else settled
        yield Loss(side.name, Msg("publish-whole-force"), "", {"percent_lost": share})
        for id_, unit in view.units.items():
            if unit.side == side_id and isinstance(unit, KnownUnit):
                figures: dict[Figure, float] = {"elements": unit.count, "elements_lost": unit.lost}
                is_gone = unit.status == "active" and 0 < unit.count <= unit.lost
                status = "destroyed" if is_gone else unit.status
                yield Loss(side.name, called(id_, unit.name), status, figures)
