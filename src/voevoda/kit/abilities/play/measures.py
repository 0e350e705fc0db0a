"""The numbers that rules ask for."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor

from voevoda.core.dice.expression import Shown
from voevoda.kit.abilities.language.numbers import COMPARISONS
from voevoda.kit.abilities.language.rule import Amount, Span
from voevoda.kit.abilities.play import events
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.abilities.play.targets import select
from voevoda.kit.abilities.state import BATTLE, Change, Number

_LARGEST = 1_000_000
_ORDER = {"set": 0, "add": 1, "times": 2}


def amount(scope: Scope, wanted: Amount, target: str = BATTLE, *, is_whole: bool = True) -> Number:
    """Dice are rolled for each `target`."""
    if wanted.dice is not None:
        return _roll(scope, wanted, target)
    value = wanted.number
    if not wanted.is_plain:
        value = _source(scope, wanted)
        value = wanted.times * (floor(round(value / wanted.per, 6)) if wanted.per else value)
        if wanted.at_most is not None:
            value = max(-wanted.at_most, min(wanted.at_most, value))
    value = bounded(value)
    return _whole(value, up=wanted.rounds_up) if is_whole else round(value, 6)


def takes_chance(scope: Scope, id_: str, chance: Amount) -> bool:
    return _roll(scope, chance, id_, is_a_test=True) > 0


def is_within(
    scope: Scope, value: Number, spans: Sequence[Span], whole: Number | None = None
) -> bool:
    def passes(span: Span) -> bool:
        scale = (whole or 0) / 100 if span.is_share else 1
        limits = ((key, amount(scope, bound, is_whole=False) * scale) for key, bound in span.bounds)
        return all(COMPARISONS[key](value, round(limit, 6)) for key, limit in limits)

    return any(map(passes, spans))


def shares(
    base: Number, changes: Iterable[Change], *, is_whole: bool
) -> Iterator[tuple[str, Number]]:
    """What each rule adds to a number: those that set it, then those that add, then multiply."""
    value = base
    for change in sorted(changes, key=lambda change: _ORDER[change.kind]):
        ways = {"set": change.amount, "add": value + change.amount, "times": value * change.amount}
        new = _whole(ways[change.kind]) if is_whole else round(ways[change.kind], 6)
        if by := bounded(round(new - value, 6)):
            yield change.rule, by
        value += by


def bounded(number: Number) -> Number:
    """So that a rule which doubles something every round can't outgrow what a game can store."""
    return max(-_LARGEST, min(_LARGEST, number))


def _whole(value: Number, *, up: bool = False) -> int:
    """Rounded towards zero, or else away from it."""
    size = round(abs(value), 6)
    return (ceil(size) if up else floor(size)) * (-1 if value < 0 else 1)


def _source(scope: Scope, wanted: Amount) -> Number:
    if wanted.for_each is not None:
        return sum(map(scope.world.is_present, select(scope, wanted.for_each)))
    if wanted.of == "round":
        return scope.engine.round
    if wanted.of and wanted.of not in scope.engine.vocabulary.figures:
        return scope.values.get(wanted.of, 0)
    owners = [scope.me] if wanted.whose is None else select(scope, wanted.whose)
    if wanted.counter is not None:
        return sum(dict(scope.world.rule_state(i).counters).get(wanted.counter, 0) for i in owners)
    return sum(scope.figure(id_, wanted.of or "") or 0 for id_ in owners)


def _roll(scope: Scope, wanted: Amount, target: str, *, is_a_test: bool = False) -> int:
    assert wanted.dice is not None
    name = scope.roll_name(target)
    shown: Shown | None = None if wanted.dice.rest is None else []
    total = wanted.dice.roll(scope.world.dice, name, shown)
    rolls, seen_by = (
        (name,) * len(wanted.dice.pools if shown is None else shown),
        scope.engine.audience(scope, target),
    )
    passed = total > 0 if is_a_test else None
    event = events.RuleRolled.of(scope.rule, seen_by, rolls, target, wanted.typed, total, passed)
    scope.world.events.append(event)
    return total
