"""Each fighter's wounds."""

from collections.abc import Iterator

from voevoda.core.losses import Figure, Loss
from voevoda.core.story import called
from voevoda.systems.duel.view import View


def losses(view: View) -> Iterator[Loss]:
    for id_, seen in view.fighters.items():
        levels = [wound.level for wound in seen["wounds"]]
        figures: dict[Figure, float] = {
            "wounds": len(levels),
            "worst_wound": max(levels, default=0),
        }
        yield Loss(view.sides[seen["side"]], called(id_, seen["name"]), seen["status"], figures)
