"""The exact chances of dice with modifiers, of sets, and of arithmetic on them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from math import comb
from typing import TypeAlias, TypeVar

from voevoda.core.dice import Dice, distributions
from voevoda.core.dice.enumerated import outcomes
from voevoda.core.dice.expression import Group, Node, Operation, Pool, Set
from voevoda.core.dice.modifiers import MAX_EXPLOSIONS, Modifier, Value, Values, ordered
from voevoda.core.dice.sums import convolved, of_sum
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg

T = TypeVar("T")
A = TypeVar("A")
B = TypeVar("B")
Chances: TypeAlias = Mapping[T, float]

MAX_VALUES = 100_000
_MOST_STEPS = 3_000_000
_MOST_STATES = 60_000
_NEGLIGIBLE = 1e-18  # a run of explosions that is less likely is not followed


def of_pool(pool: Pool) -> dict[Value, float]:
    if pool.hits is None:
        _require(pool.count * (pool.sides - 1) <= MAX_VALUES)
        ways = list(enumerate(of_sum(pool.count, pool.sides), pool.count))
    else:
        ways = list(
            distributions.of_successes(pool.count, pool.sides, pool.sides + 1 - len(pool.hits))
        )
    return {pool.sign * value: chance for value, chance in ways}


def of_node(node: Node) -> Chances[Value]:
    match node:
        case Pool():
            return of_pool(node)
        case Group():
            return _of_group(node)
        case Set() if not node.modifiers:
            return reduce(added, map(of_node, node.items))
        case Set():
            states: Chances[Values] = {(): 1.0}
            for item in node.items:
                states = _combined(states, of_node(item), lambda old, new: ordered(*old, new))
            return mapped(states, node.value)
        case Operation(sign="+"):
            return added(of_node(node.left), of_node(node.right))
        case Operation(sign="-"):
            return added(of_node(node.left), mapped(of_node(node.right), lambda value: -value))
        case Operation():
            return _combined(of_node(node.left), of_node(node.right), node.value)
    return {node: 1.0}


def added(first: Chances[Value], second: Chances[Value]) -> Chances[Value]:
    """Whole numbers that lie close together are convolved, which is far quicker."""
    spans = [max(one) - min(one) for one in (first, second)]
    if sum(spans) > MAX_VALUES or not all(isinstance(value, int) for value in (*first, *second)):
        return _combined(first, second, lambda one, other: one + other)
    rows = (
        [one.get(n, 0.0) for n in range(int(min(one)), int(max(one)) + 1)]
        for one in (first, second)
    )
    summed = enumerate(convolved(*rows), int(min(first) + min(second)))
    return {value: chance for value, chance in summed if chance}


def _of_group(group: Group) -> Chances[Value]:
    modifiers = group.modifiers
    split = next((n for n, one in enumerate(modifiers) if not one.is_of_each_die), len(modifiers))
    die = _states(replace(group, count=1, modifiers=modifiers[:split]))
    if split == len(modifiers):
        return _times(mapped(die, group.value), group.count)
    by_rank = all(
        one.name in ("keep", "drop") and all(selector.is_by_rank for selector in one.selectors)
        for one in modifiers[split:]
    )
    if by_rank and all(len(values) == 1 for values in die):
        ranks: Values = tuple(range(group.count))
        for one in modifiers[split:]:
            ranks = one.applied(ranks, group.faces, lambda *_: ())
        return _of_ranks(group, die, set(ranks))
    return mapped(_states(group), group.value)


def _times(chances: Chances[Value], count: int) -> Chances[Value]:
    if count == 1:
        return chances
    half = _times(chances, count // 2)
    return added(added(half, half), chances) if count % 2 else added(half, half)


def _of_ranks(group: Group, die: Chances[Values], kept: set[Value]) -> Chances[Value]:
    """Deal the faces from the lowest up: of the dice that are left, so many show this one."""
    count, left, steps = group.count, 1.0, 0
    below = [sum(rank < n for rank in kept) for n in range(count + 1)]
    states: Chances[tuple[int, Value]] = {(0, 0): 1.0}
    for number, (face, chance) in enumerate(sorted(die.items()), 1):
        share, left = 1.0 if number == len(die) else min(1.0, chance / left), left - chance
        after: dict[tuple[int, Value], float] = defaultdict(float)
        worth = group.value(face)
        splits = {
            n: [comb(n, k) * share**k * (1 - share) ** (n - k) for k in range(n + 1)]
            for n in {count - dealt for dealt, _ in states}
        }
        for (dealt, total), weight in states.items():
            _require((steps := steps + count - dealt + 1) <= _MOST_STEPS)
            for more, split in enumerate(splits[count - dealt], dealt):
                if split:
                    after[more, total + worth * (below[more] - below[dealt])] += weight * split
        states = after
    return mapped(states, lambda state: state[1])


def _states(group: Group) -> Chances[Values]:
    """Every way that its dice can lie in the end."""
    states: Chances[Values] = _rolls(group, group.count)
    for modifier in group.modifiers:
        if modifier.name == "explode":
            states = _exploded(group, modifier, states)
            continue
        after: dict[Values, float] = defaultdict(float)
        steps = 0
        for values, chance in states.items():
            rolled = len(modifier.selected(values)) if modifier.name.startswith(("re", "ex")) else 0
            _require((steps := steps + _ways(group, rolled)) <= _MOST_STEPS // 20)
            for changed, more in outcomes(partial(_applied, group, modifier, values)):
                after[changed] += chance * more
        states = after
    return states


def _applied(group: Group, modifier: Modifier, values: Values, dice: Dice) -> Values:
    return modifier.applied(values, group.faces, partial(group.rolled, dice, "", None))


def _exploded(group: Group, modifier: Modifier, states: Chances[Values]) -> Chances[Values]:
    done: dict[Values, float] = defaultdict(float)
    live = {(values, len(modifier.selected(values))): chance for values, chance in states.items()}
    steps = 0
    for depth in range(MAX_EXPLOSIONS + 1):
        after: dict[tuple[Values, int], float] = defaultdict(float)
        for (values, count), chance in live.items():
            if not count or chance < _NEGLIGIBLE or depth == MAX_EXPLOSIONS:
                done[values] += chance
                continue
            _require((steps := steps + _ways(group, count)) <= _MOST_STEPS // 10)
            for more, other in _rolls(group, count).items():
                after[ordered(*values, *more), len(modifier.selected(more))] += chance * other
        live = after
    return done


def _ways(group: Group, count: int) -> int:
    return comb(count + len(group.faces) - 1, count)


def _rolls(group: Group, count: int) -> dict[Values, float]:
    _require(_ways(group, count) <= _MOST_STATES)
    ways = distributions.of_faces(count, len(group.faces))
    return {tuple(group.faces[n - 1] for n in faces): chance for faces, chance in ways}


def _combined(first: Chances[A], second: Chances[B], how: Callable[[A, B], T]) -> Chances[T]:
    _require(len(first) * len(second) <= _MOST_STEPS // 5)
    pairs = ((how(a, b), p * q) for a, p in first.items() for b, q in second.items())
    return _gathered(pairs)


def mapped(chances: Chances[A], how: Callable[[A], T]) -> Chances[T]:
    return _gathered((how(value), chance) for value, chance in chances.items())


def _gathered(pairs: Iterator[tuple[T, float]]) -> Chances[T]:
    gathered: dict[T, float] = defaultdict(float)
    for value, chance in pairs:
        gathered[value] += chance
    return gathered


def _require(is_within_reach: bool) -> None:
    if not is_within_reach:
        raise Refusal(illegal(Msg("odds-fault-tangled")))
