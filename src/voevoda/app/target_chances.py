"""The chance of success against each target that a tap on the map would give."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.order_forms import ActorForm
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.turns import ByActor
from voevoda.language.translator import Translator
from voevoda.odds.order import order_odds
from voevoda.odds.subjects import GameSubject

MOST_TARGETS = 8


@dataclass(frozen=True)
class TargetChance:
    target: str
    chance: float
    about: str


def target_chances(
    path: str,
    seat: str,
    actor: str,
    answers: Mapping[str, Any],
    targets: Sequence[str],
    language: str,
) -> list[TargetChance]:
    """Only for enemies, and as the seat itself would judge."""
    with OpenGame.open(path) as game, game.reading() as referee:
        form, system = ActorForm(game, seat, actor), referee.position.system
        if not system.success_marks:
            return []
        position, holder = referee.position, form.holder
        side, sides = position.viewer(holder).side, system.actors(position.state)
        orders = {}
        for target in (id_ for id_ in targets[:MOST_TARGETS] if sides.get(id_) != side):
            aimed = answers if target in answers.values() else form.taps.tap(answers, target)
            if target in aimed.values() and (order := form.form(aimed).order) is not None:
                orders[target] = order
    chances = []
    for target, order in orders.items():
        try:
            odds = order_odds(GameSubject(path, holder), ByActor({actor: order}))
        except Refusal:  # the order is illegal, or the battle too large to judge in passing
            continue
        wins: defaultdict[str, float] = defaultdict(float)
        for mark, chance in odds.actors[actor].marks:
            if isinstance(mark, Msg) and mark.key in system.success_marks:
                wins[repr(mark.args)] += chance  # an order may strike others on its way
        chance_of = system.success
        about = Translator(language)(
            Msg("web-estimated", what=chance_of) if odds.runs else chance_of
        )
        chances.append(TargetChance(target, max(wins.values(), default=0), about))
    return chances
