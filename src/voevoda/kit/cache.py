"""Caches for pure functions of house rules, which have no hash of their own."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from voevoda.core.house_rules import HouseRules

RulesT = TypeVar("RulesT", bound=HouseRules)
Arguments = ParamSpec("Arguments")
T = TypeVar("T")

_RULES_KEPT = 4
_RESULTS_KEPT = 8192


def _cache(function: Callable[..., T]) -> Callable[..., T]:
    return lru_cache(_RESULTS_KEPT)(function)


def cached_by_rules(
    function: Callable[Concatenate[RulesT, Arguments], T],
) -> Callable[Concatenate[RulesT, Arguments], T]:
    """The other arguments must be hashable, and no caller may change a result."""
    # A cache holds its rules alive, so their id can't pass to others while it is here.
    caches: dict[int, Callable[..., T]] = {}

    @wraps(function)
    def recall(rules: RulesT, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> T:
        if (cached := caches.get(id(rules))) is None:
            if len(caches) >= _RULES_KEPT:
                caches.clear()
            caches[id(rules)] = cached = _cache(partial(function, rules))
        return cached(*arguments, **named)

    return cast("Callable[Concatenate[RulesT, Arguments], T]", recall)
