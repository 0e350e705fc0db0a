"""The default bot's use of the GM's own abilities, which no system's bot can know the worth of.

It plays a turn or two ahead with each and without it, on the same few sets of dice.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, only_warnings
from voevoda.core.schema import dump, parse
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.language.rule import Rule
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.suggestions import suggestions
from voevoda.kit.abilities.system import NO_DICE, AbilitySystem
from voevoda.referee.lookahead import Plan, Rollouts
from voevoda.referee.position import strings_in

_TRIES = 4  # of the best order; the others get one each
_LEAST_GAIN = 0.002  # in the score, so that nothing is spent for noise
_INSTANCES_READ = 60  # of an action, in search of the GM's own spells and the like
_INSTANCES_TRIED = 4  # of each such spell
_MOST_LOOKS = 400  # for one side in one turn
_WORK_AN_ABILITY = 6  # in turns of plain bots

AnyAbilitySystem = AbilitySystem[Any, Any, Any, Any, Any]


def with_abilities(system: AnyAbilitySystem, view: Any, side: str, plan: Plan) -> Plan:
    """Its dice are fixed, so that a view always gets one answer, and exact odds stay exact."""
    look = _Look(system, view, side, plan)
    for actor in plan:
        look.improve(actor)
    return look.plan


def work_factor(system: AnyAbilitySystem, state: Any) -> float:
    """Roughly how many times longer a turn of default bots takes for the rules in play."""
    engine = system.engine(state, NO_DICE)
    if not engine.is_on:
        return 1
    actors = system.actors(state)
    usable = sum(1 for actor in actors for _ in suggestions(engine, actor))
    return 2 + _WORK_AN_ABILITY * (usable + len(system.book.own_rows))


class _Look:
    def __init__(self, system: AnyAbilitySystem, view: Any, side: str, plan: Plan) -> None:
        self._system, self._view, self._side, self.plan = system, view, side, plan
        self._engine: Engine = system.engine(system.imagine(view, Sampled(0)), NO_DICE)
        self._rollouts = Rollouts(system, view, side, list(plan), Sampled(self._engine.round))
        self._scores: dict[tuple[int, int], float] = {}  # of the plan, by rollout and horizon
        self._looks = 0

    def improve(self, actor: str) -> None:
        tried = []
        for typed, horizon in self._orders(actor):
            if self._looks < _MOST_LOOKS and (plan := self._legal(actor, typed)):
                tried.append((self._gain(plan, 0, horizon), horizon, plan))
        if not tried:
            return
        first, horizon, plan = max(tried, key=lambda one: one[0])
        gains = (self._gain(plan, number, horizon) for number in range(1, _TRIES))
        if (first + sum(gains)) / _TRIES > _LEAST_GAIN:
            self.plan, self._scores = plan, {}

    def _orders(self, actor: str) -> Iterator[tuple[dict[str, Any], int]]:
        """Orders to try, as typed, each with the turns that it takes to show its worth."""
        system, book = self._system, self._system.book
        usual = dump(system.order_type, self.plan[actor], as_typed=True)
        for rule, uses in suggestions(self._engine, actor):
            yield from ((usual | {"use": [use]}, self._horizon(rule)) for use in uses)
        if not book.own_rows:
            return
        counts = dict.fromkeys(book.own_rows, 0)
        for instances in system.instances(self._view, self._side, actor).values():
            for typed in islice(instances, _INSTANCES_READ):
                rows = book.own_rows.intersection(strings_in(typed))
                if len(rows) == 1 and counts[row := min(rows)] < _INSTANCES_TRIED:
                    counts[row] += 1
                    whole = usual | typed
                    yield (whole if self._legal(actor, whole) else typed), max(2, system.horizon)

    def _horizon(self, rule: Rule) -> int:
        takes_time = any(
            effect.word.lasts or effect.word.causes == ("arrives",) for effect in rule.effects()
        )
        is_a_move = any("moves" in effect.word.causes for effect in rule.effects())
        return min(4, 1 + (takes_time or is_a_move) + (rule.after or 0))

    def _legal(self, actor: str, typed: dict[str, Any]) -> Plan | None:
        system = self._system
        try:
            plan = {**self.plan, actor: parse(system.order_type, typed, rules=system.rules)}
        except Refusal:
            return None
        return (
            plan if only_warnings(system.check(self._view, side_viewer(self._side), plan)) else None
        )

    def _gain(self, plan: Plan, number: int, horizon: int) -> float:
        self._looks += 1
        if (number, horizon) not in self._scores:
            self._scores[number, horizon] = self._rollouts.score(self.plan, number, horizon)
        return self._rollouts.score(plan, number, horizon) - self._scores[number, horizon]
