"""The odds of an order's results in the coming turn, judged from its giver's view alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.stratified import Strata
from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors, unreadable
from voevoda.core.messages import Msg, Text
from voevoda.core.turns import Orders
from voevoda.kit.extras import Variants
from voevoda.odds.effort import ORDER_WORK, Effort, Progress, no_progress, too_large_for_exact
from voevoda.odds.intervals import mean_error, widest_error
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import Caption, Subject
from voevoda.odds.workers import parallel_map
from voevoda.referee.playing import play
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.submissions import try_orders

Marks: TypeAlias = tuple[tuple[Text, float], ...]
_Marked: TypeAlias = list[tuple[str, Text]]  # each with its actor
_Attempt: TypeAlias = Callable[[Dice], _Marked]

COMPARING_WORK = 8000
_MARKS_WORK = 0.7  # the work of one run, apart from its turn
_MOST_STRATA = 20_000


@dataclass(frozen=True)
class Variant:
    order: Text
    is_given: bool
    marks: Marks
    standing: float  # the side's mean score a few turns on, from -1 to 1
    is_near_best: bool  # the runs can't tell it from the best


@dataclass(frozen=True)
class ActorOdds:
    order: Text
    marks: Marks
    variants: tuple[Variant, ...] = ()  # the best first


@dataclass(frozen=True)
class OrderOdds:
    caption: Caption
    actors: dict[str, ActorOdds]
    foes_answer: bool  # bots gave the missing orders; else those units held
    runs: int | None  # None if exact
    error: float
    warnings: tuple[Fault, ...]  # what submitting the order would warn of
    horizon: int  # the turns for which variants were played


def order_odds(
    subject: Subject,
    order: Any,
    effort: Effort | None = None,
    compare: bool = False,
    *,
    progress: Progress = no_progress,
) -> OrderOdds:
    """`order` is as the subject's viewer would submit it. To `compare` variants takes seconds."""
    effort = effort or Effort(ORDER_WORK)
    start = StartPosition(subject, effort.bots)
    system, side = start.system, start.viewer.side or ""
    submitted, actors, warnings = _check_order(start, order)
    orders = start.known_orders(submitted)
    attempt = partial(_attempt, start, orders, actors)
    chances, runs = _chances(start, attempt, effort, progress)
    names = {actor: actor for actor in actors} | dict(start.example.names)
    found = {
        actor: ActorOdds(system.describe(orders[side][actor], names), _marks_of(actor, chances))
        for actor in actors
    }
    if compare and isinstance(system, Variants):
        view = start.actual.view(start.viewer, start.submitted)
        options = {a: system.variants(view, side, a, orders[side][a]) for a in actors}
        share = replace(effort, work=COMPARING_WORK / max(1, sum(map(bool, options.values()))))
        for actor in (actor for actor in actors if options[actor]):
            ranked = _ranked(start, orders, actor, options[actor], share, progress)
            found[actor] = replace(found[actor], variants=ranked)
    listed = {**start.caption.names, **{actor: names[actor] for actor in actors}}
    return OrderOdds(
        replace(start.caption, names=listed),
        found,
        system.foes_answer,
        runs,
        widest_error(chances.values() or [0], runs) if runs else 0,
        tuple(warnings),
        system.horizon,
    )


def _check_order(start: StartPosition, order: Any) -> tuple[Orders[Any], list[str], list[Fault]]:
    """Check it as a submission: all the orders after it, the actors it orders, and the warnings."""
    position, viewer = start.actual, start.viewer
    if viewer.side is None:
        raise Refusal(illegal(Msg("odds-fault-whose-order")))
    if position.outcome is not None:
        raise Refusal(illegal(Msg("fault-game-over")))
    checked = try_orders(position, start.submitted, viewer, order, language=None)
    warnings = refuse_errors(checked.faults)
    if not (
        actors := [actor for actor in checked.submitted if actor in checked.orders[viewer.side]]
    ):
        raise Refusal(unreadable(Msg("odds-fault-no-order")))
    return checked.orders, actors, warnings


def _first_turn(
    start: StartPosition, orders: Orders[Any], actors: Sequence[str], dice: Dice
) -> tuple[Position, _Marked]:
    system, side, before = start.system, start.viewer.side or "", start.draw(dice)
    if system.foes_answer:
        orders = start.all_orders(before, orders, dice)
    after, events, _ = play(before, orders, dice)
    marks = partial(system.marks, before.state, events, after.state, side)
    return after, [(actor, mark) for actor in actors for mark in dict.fromkeys(marks(actor))]


def _attempt(
    start: StartPosition, orders: Orders[Any], actors: Sequence[str], dice: Dice
) -> _Marked:
    return _first_turn(start, orders, actors, dice)[1]


def _chances(
    start: StartPosition, attempt: _Attempt, effort: Effort, progress: Progress
) -> tuple[dict[tuple[str, Text], float], int | None]:
    cost = start.turn_work if start.system.foes_answer else start.resolving_work
    cost += _MARKS_WORK
    if effort.tries_exact:
        try:
            if "strong" in start.lineup.names and start.system.foes_answer:
                raise TooManyOutcomes
            return _summed(_every_way(attempt, int(effort.exact_work / cost), progress)), None
        except TooManyOutcomes:
            if effort.method == "exact":
                raise too_large_for_exact() from None
    runs = effort.runs_at(cost * 4 / 3)  # the exact attempt has used a quarter of the work
    dice = _all_dice(runs, effort.seed, progress)
    return _summed((attempt(run), 1 / runs) for run in dice), runs


def _every_way(attempt: _Attempt, most: int, progress: Progress) -> Iterator[tuple[_Marked, float]]:
    for count, way in enumerate(outcomes(attempt, most)):
        if count >= most:
            raise TooManyOutcomes
        progress(count / most)
        yield way


def _all_dice(runs: int, seed: int, progress: Progress) -> Iterator[Dice]:
    for first in range(0, runs, _MOST_STRATA):
        size = min(_MOST_STRATA, runs - first)
        strata = Strata(size, seed * runs + first)
        for run in range(size):
            progress((first + run) / runs)
            yield strata.run(run)


def _summed(ways: Iterable[tuple[_Marked, float]]) -> dict[tuple[str, Text], float]:
    chances: defaultdict[tuple[str, Text], float] = defaultdict(float)
    for marks, chance in ways:
        for mark in marks:
            chances[mark] += chance
    return {mark: min(1.0, chance) for mark, chance in chances.items()}


def _marks_of(actor: str, chances: dict[tuple[str, Text], float]) -> Marks:
    """The likeliest first."""
    own = [(mark, chance) for (whose, mark), chance in chances.items() if whose == actor]
    return tuple(sorted(own, key=lambda pair: -round(pair[1], 9)))


def _ranked(
    start: StartPosition,
    orders: Orders[Any],
    actor: str,
    others: Sequence[Any],
    effort: Effort,
    progress: Progress,
) -> tuple[Variant, ...]:
    """The order and its variants, all played on the same dice."""
    system, side = start.system, start.viewer.side or ""
    given = orders[side][actor]
    options = [given, *(other for other in others if other != given)]
    plans = [dump_orders(system, {**orders, side: {**orders[side], actor: o}}) for o in options]
    runs = max(2, int(effort.work / (len(options) * system.horizon * start.turn_work)))
    task = partial(_play_variant, start, actor, runs, effort.seed)
    results = parallel_map(task, plans, effort.jobs, progress)
    best = max((scores for scores, _ in results), key=sum)
    variants = []
    for option, (scores, marks) in zip(options, results, strict=True):
        gaps = [top - score for top, score in zip(best, scores, strict=True)]
        is_near = sum(gaps) / runs <= mean_error(sum(gaps), sum(gap**2 for gap in gaps), runs)
        text = system.describe(option, start.example.names)
        variants.append(Variant(text, option is given, marks, sum(scores) / runs, is_near))
    return tuple(sorted(variants, key=lambda variant: -variant.standing))


def _play_variant(
    start: StartPosition, actor: str, runs: int, seed: int, plan: Orders[Any], progress: Progress
) -> tuple[list[float], Marks]:
    system, scores, ways = start.system, [], []
    orders = load_orders(system, plan)
    for dice in _all_dice(runs, seed, progress):
        position, marks = _first_turn(start, orders, [actor], dice)
        for _ in range(system.horizon - 1):
            position = position if position.outcome else start.turn(position, {}, dice)
        scores.append(system.score(position.state, start.viewer.side or ""))
        ways.append((marks, 1 / runs))
    return scores, _marks_of(actor, _summed(ways))
