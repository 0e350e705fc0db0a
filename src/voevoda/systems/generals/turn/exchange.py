"""What two strategies and a margin come to. Pure, so that bots weigh it as the referee does."""

from dataclasses import dataclass, field
from math import ceil, floor

from voevoda.kit.decimals import exact
from voevoda.systems.generals.events.battle import Adjustment
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.battle import Ladder, Result, Strategy, Verdict, look_up

_NO_RESULT = Result()


@dataclass(frozen=True, slots=True)
class Plan:
    """A strategy as one side plays it this round."""

    name: str
    strategy: Strategy = field(hash=False)  # the name identifies it, and hashes much faster
    margin_factor: float


@dataclass(frozen=True, slots=True)
class SideResult:
    """What a round does to one side."""

    verdict: Verdict
    table: int
    adjustments: tuple[Adjustment, ...]
    casualties: int
    shift: int  # won by an attack or a raid
    yields: bool
    escapes: bool


def plan_of(rules: Rules, battle: Battle, side: str, name: str) -> Plan:
    strategy = rules.strategies[name]
    if strategy.later_margin_factor is not None and battle.has_played(side, name):
        return Plan(name, strategy, strategy.later_margin_factor)
    return Plan(name, strategy, strategy.margin_factor)


def exchange(
    results: Ladder[Result], first: Plan, second: Plan, lead: int
) -> tuple[int, SideResult, SideResult]:
    """The adjusted margin and both sides' results, when the first side's score is `lead` higher."""
    factor = exact((first if lead > 0 else second).margin_factor)
    margin = ceil(abs(lead) * factor) if factor > 1 else floor(abs(lead) * factor)
    result = look_up(results, margin, _NO_RESULT)
    verdicts: tuple[Verdict, Verdict] = ("tie", "tie")
    if margin:
        verdicts = ("win", "loss") if lead > 0 else ("loss", "win")
    return (
        margin,
        _side_result(result, first, second, *verdicts),
        _side_result(result, second, first, *verdicts[::-1]),
    )


def _side_result(
    result: Result, own: Plan, enemy: Plan, verdict: Verdict, enemy_verdict: Verdict
) -> SideResult:
    mine, theirs = own.strategy, enemy.strategy
    table = result.winner if verdict == "win" else result.loser
    spared = mine.own_casualties if verdict in mine.own_casualties_on else 0
    dealt = theirs.enemy_casualties if enemy_verdict in theirs.enemy_casualties_on else 0
    casualties = floor(
        max(0, table * mine.own_factor + spared + dealt) * exact(theirs.enemy_factor)
    )
    steps = (
        Adjustment(own.name, False, "times", mine.own_factor),
        Adjustment(own.name, False, "plus", spared),
        Adjustment(enemy.name, True, "plus", dealt),
        Adjustment(enemy.name, True, "times", theirs.enemy_factor),
    )
    gains = verdict == "win" and mine.kind in ("attack", "raid")
    return SideResult(
        verdict,
        table,
        tuple(step for step in steps if step.figure != (1 if step.operation == "times" else 0)),
        casualties,
        max(0, result.shift - theirs.holds_ground) if gains else 0,
        verdict in mine.yields_on,
        verdict in mine.escapes_on,
    )


def shifted(advantage: int, first: tuple[Plan, SideResult], second: tuple[Plan, SideResult]) -> int:
    """The first side's position less the second's, after the round."""
    for sign, (plan, share) in ((1, first), (-1, second)):
        behind = max(0, -sign * advantage)
        advantage += sign * (
            min(share.shift, behind) if plan.strategy.kind == "raid" else share.shift
        )
    return advantage - first[1].yields + second[1].yields
