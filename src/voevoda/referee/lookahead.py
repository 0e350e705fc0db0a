"""Scoring a plan by simulating the next turns from one side's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.system import AnySystem
from voevoda.core.turns import Orders
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import fill_orders, plain_bot
from voevoda.referee.paired_dice import PairedDice

# One side's orders, by actor.
Plan: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class _Rollout:
    """One guess at the secrets, at what the others order now, and at every die to come."""

    state: Any
    others: Orders[Any]
    dice: PairedDice


class Rollouts:
    """Numbered rollouts. Every plan is tried on the same ones, so that luck cancels out."""

    def __init__(
        self, system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
    ) -> None:
        self._system, self._view, self._side, self._actors = system, view, side, set(actors)
        self._random = Random(dice.total("bot.futures", 1, 1 << 30)).random
        self._rollouts: list[_Rollout] = []

    def score(self, plan: Plan, number: int, horizon: int | None = None) -> float:
        """The score after the plan's turn and plain bots' play, up to the horizon."""
        while len(self._rollouts) <= number:
            self._rollouts.append(self._new_rollout())
        system, rollout = self._system, self._rollouts[number]
        state, dice = rollout.state, rollout.dice
        orders = system.merge_orders(state, rollout.others, self._side, plan)
        for turn in range(horizon or system.horizon):
            if system.outcome(state) is not None:
                break
            dice.rewind(turn)
            if turn or system.has_stages:
                orders = fill_orders(system, state, {} if turn else orders, dice, plain_bot)
            state = system.resolve(state, orders, dice).state
        return system.score(state, self._side)

    def _new_rollout(self) -> _Rollout:
        system, dice = self._system, PairedDice(self._random)
        dice.rewind(-1)
        state = system.imagine(self._view, dice)
        shown = orders = system.shown_orders(self._view)
        owed: dict[str, list[str]] = {}
        for due in system.awaiting(state, shown):
            if due.side != self._side or due.actor not in self._actors:
                owed.setdefault(due.side, []).append(due.actor)
        for side, actors in owed.items():
            view = system.view(state, side_viewer(side), shown)
            proposed = plain_bot(system, view, side, actors, dice)
            orders = system.merge_orders(state, orders, side, proposed)
        return _Rollout(state, orders, dice)
