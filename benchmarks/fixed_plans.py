"""How much the choice of plan matters in the mirrored `clash`.

Each fixed plan plays against the default bot. See docs/bots.md.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from tournament import play_game, wilson

from voevoda.core.dice import Dice
from voevoda.core.schema import parse
from voevoda.core.system import AnySystem

GAMES = 4000
# Whom to lose first. The general is with the guard.
LOSSES = {
    "the weakest": ("levy", "bows", "spears", "guard"),
    "the strongest but the guard": ("spears", "bows", "levy", "guard"),
    "the guard": ("guard", "spears", "bows", "levy"),
}


def keep_to(
    check: str,
    losses: Sequence[str],
    system: AnySystem,
    view: Any,
    side: str,
    actors: Sequence[str],
    dice: Dice,
) -> Mapping[str, Any]:
    general, units = f"{side}_general", (f"{side}_{unit}" for unit in losses)
    order = {
        "checks": {general: check} if view.leaders[general].can_check else {},
        "losses": [unit for unit in units if view.army(side)[unit].can_fight],
    }
    return {side: parse(system.order_type, order, rules=system.rules)}


if __name__ == "__main__":
    for check in ("tactics", "oratory"):
        for first, losses in LOSSES.items():
            bot = partial(keep_to, check, losses)
            points = Counter(play_game("clash", "strong", n, bot).points for n in range(GAMES))
            won, decided = points[1], points[1] + points[-1]
            low, high = wilson(won, decided)
            print(f"{check}, losing {first} first: {won / decided:.1%} ({low:.1%}–{high:.1%})")
