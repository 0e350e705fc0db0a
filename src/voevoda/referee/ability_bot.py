"""The default bot's use of the GM's own abilities, which no system's bot can know the worth of.

A blow or a cure is judged by what it does at once. With any other, the bot plays a turn or two
ahead and then again without it, on the same few sets of dice.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile
from typing import Any

from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, only_warnings
from voevoda.core.schema import dump, parse
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.action import UseOrder
from voevoda.kit.abilities.language.rule import Rule
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.suggestions import suggestions
from voevoda.kit.abilities.system import NO_DICE, AbilitySystem
from voevoda.referee.lookahead import Plan, Rollouts
from voevoda.referee.position import strings_in

_TRIES = 4  # of the best order; the others get one each
_LEAST_GAIN = 0.02  # in the score, as a share of one actor's worth, so that none goes for noise
_INSTANCES_READ = 60  # of an action, in search of the GM's own spells and the like
_INSTANCES_TRIED = 4  # of each such spell
# For one side in one turn: the turns played ahead, and the abilities tried, times the actors.
_TURN_WORK, _USE_WORK = 2000, 5000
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
        self._state = system.imagine(view, Sampled(0))  # after the abilities that are planned
        self._engine: Engine = system.engine(self._state, NO_DICE)
        self._rollouts = Rollouts(system, view, side, list(plan), Sampled(self._engine.round))
        self._scores: dict[tuple[int, int], float] = {}  # of the plan, by rollout and horizon
        size = len(system.actors(self._state)) or 1
        self._least_gain = _LEAST_GAIN / size
        self._turns_left, self._uses_left = _TURN_WORK // size, _USE_WORK // size

    def improve(self, actor: str) -> None:
        found = list(suggestions(self._engine, actor))
        if not self._take_at_once(actor, [u for r, uses in found if _is_instant(r) for u in uses]):
            slow = [
                (self._with(actor, use), _horizon(r))
                for r, uses in found
                if not _is_instant(r)
                for use in uses
            ]
            self._take_after_a_look(actor, chain(slow, self._own_rows(actor)))

    def _take_at_once(self, actor: str, uses: list[dict[str, Any]]) -> bool:
        """What acts at once, and is then over, is judged with no turn played."""
        if self._uses_left < len(uses):  # in a large battle, each tries only his likeliest
            uses = uses[:1]
        self._uses_left -= len(uses)
        if not uses:
            return False
        before = self._system.score(self._state, self._side)
        tried = [(self._after(actor, use), use) for use in uses]
        (score, state), use = max(tried, key=lambda one: one[0][0])
        if score - before <= self._least_gain:
            return False
        # It costs nothing, so it can spoil no other order, and those need no check for each use.
        typed = self._with(actor, use)
        if not (plan := self._legal(actor, typed, {}) or self._legal(actor, typed, self.plan)):
            return False
        self.plan, self._state, self._scores = {**self.plan, **plan}, state, {}
        return True

    def _after(self, actor: str, use: dict[str, Any]) -> tuple[float, Any]:
        """The mean score once the ability has acted, and one such state."""
        scores = []
        for number in range(_TRIES):
            engine = self._system.engine(self._state, Sampled(number))
            engine.resume_round([(actor, parse(UseOrder, use))])
            scores.append(self._system.score(engine.world.state, self._side))
            if not any(event.rolls for event in engine.world.events):
                break
        return sum(scores) / len(scores), engine.world.state

    def _take_after_a_look(self, actor: str, orders: Iterable[tuple[dict[str, Any], int]]) -> None:
        tried = []
        for typed, horizon in takewhile(lambda _: self._turns_left > 0, orders):
            if plan := self._legal(actor, typed, self.plan):
                tried.append((self._gain(plan, 0, horizon), horizon, plan))
        if not tried:
            return
        first, horizon, plan = max(tried, key=lambda one: one[0])
        gains = (self._gain(plan, number, horizon) for number in range(1, _TRIES))
        if (first + sum(gains)) / _TRIES > self._least_gain:
            self.plan, self._scores = plan, {}

    def _own_rows(self, actor: str) -> Iterator[tuple[dict[str, Any], int]]:
        """Orders that use the GM's own spells and the like, each with its horizon."""
        system, own_rows = self._system, self._system.book.own_rows
        counts = dict.fromkeys(own_rows, 0)
        for instances in (
            system.instances(self._view, self._side, actor).values() if own_rows else ()
        ):
            for typed in islice(instances, _INSTANCES_READ):
                rows = own_rows.intersection(strings_in(typed))
                if len(rows) == 1 and counts[row := min(rows)] < _INSTANCES_TRIED:
                    counts[row] += 1
                    whole = self._usual(actor) | typed
                    is_legal = self._legal(actor, whole, self.plan)
                    yield (whole if is_legal else typed), max(2, system.horizon)

    def _usual(self, actor: str) -> dict[str, Any]:
        typed: dict[str, Any] = dump(self._system.order_type, self.plan[actor], as_typed=True)
        return typed

    def _with(self, actor: str, use: dict[str, Any]) -> dict[str, Any]:
        return self._usual(actor) | {"use": [use]}

    def _legal(self, actor: str, typed: dict[str, Any], others: Plan) -> Plan | None:
        system = self._system
        try:
            plan = {**others, actor: parse(system.order_type, typed, rules=system.rules)}
        except Refusal:
            return None
        faults = system.check(self._view, side_viewer(self._side), plan)
        return plan if only_warnings(faults) else None

    def _gain(self, plan: Plan, number: int, horizon: int) -> float:
        if (number, horizon) not in self._scores:
            self._turns_left -= horizon
            self._scores[number, horizon] = self._rollouts.score(self.plan, number, horizon)
        self._turns_left -= horizon
        return self._rollouts.score(plan, number, horizon) - self._scores[number, horizon]


def _is_instant(rule: Rule) -> bool:
    """Whether all that it does shows in the score at once."""
    words = [effect.word for effect in rule.effects()]
    is_a_blow_or_a_cure = all(word.of == () and "moves" not in word.causes for word in words)
    return is_a_blow_or_a_cure and not (rule.after or rule.cost)


def _horizon(rule: Rule) -> int:
    """The turns that it takes to show its worth."""
    takes_time = any(
        effect.word.of != () or "moves" in effect.word.causes for effect in rule.effects()
    )
    return min(4, 1 + takes_time + (rule.after or 0))
