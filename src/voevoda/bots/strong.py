"""The strong bot: the default bot's plan, plus each change that rollouts show to be better."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, log2, sqrt
from typing import Any

from voevoda.bots.equilibrium import draw, equilibrium
from voevoda.core.dice import Dice
from voevoda.core.faults import only_warnings
from voevoda.core.system import AnySystem
from voevoda.core.viewers import side_viewer
from voevoda.kit.extras import MatrixGame
from voevoda.referee.bots import default_bot, random_bot
from voevoda.referee.lookahead import Plan, Rollouts

_RANDOM_IDEAS = 12  # for a system that suggests no `ideas`
_FIRST_TRIES = 2
_FINALISTS = 3
_SHORTLIST_SHARE = 0.6  # of the look-aheads; the rest judge the finalists
_SIGNIFICANCE = 0.7  # the standard errors by which a change must gain


@dataclass(frozen=True)
class StrongBot:
    """`effort` scales the system's number of look-aheads."""

    effort: float = 1

    def __call__(
        self, system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
    ) -> Plan:
        if isinstance(system, MatrixGame) and (matrix := system.matrix(view, side)):
            plan = matrix.plans[draw(equilibrium(matrix.payoffs)[0], dice)]
            return {actor: order for actor, order in plan.items() if actor in actors}
        budget = ceil(system.look_aheads * self.effort)
        return _Search(system, view, side, actors, dice).best(budget)


@dataclass
class _Idea:
    change: Plan
    gains: list[float] = field(default_factory=list)  # over the default plan, rollout by rollout

    @property
    def gain(self) -> float:
        return sum(self.gains) / len(self.gains)


class _Search:
    def __init__(
        self, system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
    ) -> None:
        self._system, self._view, self._side, self._actors = system, view, side, actors
        self._dice = dice
        self._plan = default_bot(system, view, side, actors, dice)
        self._rollouts = Rollouts(system, view, side, actors, dice)
        self._scores: list[float] = []  # of the default plan, rollout by rollout

    def best(self, budget: int) -> Plan:
        shortlisting = int(budget * _SHORTLIST_SHARE)
        ideas = [_Idea(change) for change in self._changes(shortlisting // (2 * _FIRST_TRIES))]
        finalists = self._shortlist(ideas, shortlisting)
        return self._combine(finalists, budget - shortlisting) if finalists else self._plan

    def _changes(self, most: int) -> list[Plan]:
        """Distinct legal changes to the plan; a random few, if there are too many to try."""
        offered = list(self._system.ideas(self._view, self._side, self._dice))
        offered = offered or list(self._random_ideas())
        changes: list[Plan] = []
        while offered and len(changes) < most:
            idea = offered.pop(self._dice.total("bot.idea", 1, len(offered)) - 1)
            change = {actor: order for actor, order in idea.items() if actor in self._actors}
            is_new = {**self._plan, **change} != self._plan and change not in changes
            if is_new and self._is_legal({**self._plan, **change}):
                changes.append(change)
        return changes

    def _random_ideas(self) -> Iterator[Plan]:
        for number in range(_RANDOM_IDEAS):
            actor = self._actors[number % len(self._actors)]
            yield random_bot(self._system, self._view, self._side, [actor], self._dice)

    def _is_legal(self, plan: Plan) -> bool:
        faults = self._system.check(self._view, side_viewer(self._side), plan)
        return only_warnings(faults)

    def _shortlist(self, ideas: list[_Idea], budget: int) -> list[_Idea]:
        """Successive halving. Returns the ideas that seem to gain, the best first."""
        rounds = max(1, ceil(log2(max(1, len(ideas)) / _FINALISTS)))
        dropped: list[_Idea] = []
        for _ in range(rounds if ideas else 0):
            first = len(self._scores)
            rollouts = range(first, first + max(1, budget // rounds // (len(ideas) + 1)))
            self._scores += [self._rollouts.score(self._plan, number) for number in rollouts]
            for idea in ideas:
                plan = {**self._plan, **idea.change}
                idea.gains += [self._rollouts.score(plan, n) - self._scores[n] for n in rollouts]
            ideas = sorted(ideas, key=lambda idea: -idea.gain)
            kept = max(_FINALISTS, len(ideas) // 2)
            ideas, dropped = ideas[:kept], ideas[kept:] + dropped
        return [idea for idea in (*ideas, *dropped) if idea.gain > 0]

    def _combine(self, ideas: list[_Idea], budget: int) -> Plan:
        """Add changes one by one, each tested on fresh rollouts with those already taken."""
        ideas = _diverse(ideas)
        first = len(self._scores)
        rollouts = range(first, first + max(2, budget // (len(ideas) + 1)))
        plan, scores = self._plan, [self._rollouts.score(self._plan, n) for n in rollouts]
        for idea in ideas:
            changed = {**plan, **idea.change}
            if not self._is_legal(changed):
                continue
            tried = [self._rollouts.score(changed, n) for n in rollouts]
            gains = [new - old for new, old in zip(tried, scores, strict=True)]
            if _is_significant(gains + (idea.gains if plan is self._plan else [])):
                plan, scores = changed, tried
        return plan


def _diverse(ideas: list[_Idea]) -> list[_Idea]:
    """The best few, and after them the best for each other group of actors."""
    best: dict[frozenset[str], _Idea] = {}
    for idea in ideas:
        best.setdefault(frozenset(idea.change), idea)
    firsts = ideas[:2]
    return [*firsts, *(idea for idea in best.values() if idea not in firsts)][: 2 * _FINALISTS]


def _is_significant(gains: Sequence[float]) -> bool:
    mean = sum(gains) / len(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean > _SIGNIFICANCE * sqrt(variance / len(gains))
