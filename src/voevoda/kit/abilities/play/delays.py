"""Rules with `after`: they choose their targets as they fire, and act in a later round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voevoda.kit.abilities.play.scope import Holding, Scope
from voevoda.kit.abilities.state import BATTLE, Delayed

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine


def put_off(scope: Scope, targets: Sequence[str]) -> None:
    world, holder = scope.world, scope.holding.holder
    parties = dict.fromkeys(filter(None, (holder, scope.me, scope.other, *targets)))
    places = ((id_, scope.engine.place_of(id_)) for id_ in parties)
    delayed = Delayed(
        scope.rule.key,
        holder,
        scope.me,
        scope.other,
        scope.side,
        scope.place,
        tuple(targets),
        tuple((id_, place) for id_, place in places if place is not None),
        scope.rule.after or 1,
        tuple(sorted(scope.tags)),
        tuple(sorted(scope.values.items())),
    )
    world.keep(BATTLE, delayed=(*world.rule_state(BATTLE).delayed, delayed))


def due(engine: "Engine") -> Iterator[tuple[Scope, Sequence[str]]]:
    """Count a round off each, and give those whose time has come, the oldest first."""
    if not (waiting := engine.world.rule_state(BATTLE).delayed):
        return
    later = tuple(replace(one, rounds=one.rounds - 1) for one in waiting if one.rounds > 1)
    engine.world.keep(BATTLE, delayed=later)
    for one in waiting:
        if one.rounds == 1 and (rule := engine.book.find(one.rule)) is not None:
            engine.last_places |= dict(one.places)
            holding = Holding(rule, one.holder)
            scope = Scope(engine, holding, one.me, one.side, one.other, one.place)
            scope.tags, scope.values = frozenset(one.tags), dict(one.values)
            yield scope, one.targets
