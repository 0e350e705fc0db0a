"""A round as a game of two secret choices: each a strategy, and a reply to a slow one."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.extras import Matrix
from voevoda.systems.generals.abilities.knowledge import lead_of
from voevoda.systems.generals.abilities.world import engine_of
from voevoda.systems.generals.bot.appraisal import (
    RoundResult,
    fighting_strategies,
    prospect,
    standing,
)
from voevoda.systems.generals.bot.default import gives_up, order_to_play
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.rolls import loss_penalty
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.view import View, imagined_field


class _Choice(NamedTuple):
    strategy: str
    reply: str | None  # what it plays against a slow strategy; None if it is slow itself

    def against(self, other: "_Choice") -> str:
        return self.reply if self.reply and other.reply is None else self.strategy


def strategy_matrix(rules: Rules, view: View, side: str) -> Matrix[Order] | None:
    if view.phase != "battle":
        return None
    field = imagined_field(rules, view)
    if engine_of(rules, field.battle, NO_DICE).is_on:  # the payoffs know nothing of such rules
        return None
    if gives_up(field, side):
        return Matrix([{side: order_to_play(field, side, "full_retreat")}], [[-1]])
    own, answers = (fighting_strategies(field, each) for each in (side, field.battle.enemy(side)))
    if not own or not answers:
        return None
    worth = _payoffs(field, side, own, answers)
    rows = _choices(field, own, answers, worth)
    columns = _choices(field, answers, own, {pair[::-1]: -value for pair, value in worth.items()})
    return Matrix(
        [{side: _order(field, side, row)} for row in rows],
        [[worth[row.against(other), other.against(row)] for other in columns] for row in rows],
    )


def _payoffs(
    field: Battlefield, side: str, own: Sequence[str], answers: Sequence[str]
) -> dict[tuple[str, ...], float]:
    """The side's mean standing after the round, by its strategy and the enemy's."""
    rules, sides, lead = field.rules, field.battle.sides, lead_of(field, side)
    lost, enemy_lost = sides[side].casualties, sides[field.battle.enemy(side)].casualties
    lead_without_losses = lead + loss_penalty(rules, lost) - loss_penalty(rules, enemy_lost)

    @cache
    def after(result: RoundResult) -> float:
        mine, theirs = lost + result.taken, enemy_lost + result.dealt
        penalties = loss_penalty(rules, theirs) - loss_penalty(rules, mine)
        return standing(mine, theirs, lead_without_losses + penalties + result.gained)

    return {
        (name, answer): sum(
            after(result) * chance
            for result, chance in prospect(field, side, name, answer, lead).chances.items()
        )
        for name in own
        for answer in answers
    }


def _choices(
    field: Battlefield,
    own: Sequence[str],
    answers: Sequence[str],
    worth: Mapping[tuple[str, ...], float],
) -> list[_Choice]:
    """A reply is left out if another is at least as good against every slow strategy."""
    rows = field.rules.strategies
    slow = [answer for answer in answers if rows[answer].slow]
    replies: list[str] = []
    for name in sorted(own, key=lambda name: -sum(worth[name, answer] for answer in slow)):
        if all(any(worth[name, a] > worth[kept, a] for a in slow) for kept in replies):
            replies.append(name)
    choices = [_Choice(name, None) for name in own if rows[name].slow]
    for name in (name for name in own if not rows[name].slow):
        choices += [_Choice(name, reply) for reply in (replies if slow else [name])]
    return choices


def _order(field: Battlefield, side: str, choice: _Choice) -> Order:
    order = order_to_play(field, side, choice.strategy)
    changes = choice.reply not in (None, choice.strategy)
    return order.model_copy(update={"if_slow": choice.reply}) if changes else order
