"""The likeliest legal orders for one actor, from the fragments that may be meant for him."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby, islice
from typing import Any, NamedTuple

from voevoda.core.faults import Fault, Kind
from voevoda.formats.posts.building import Builder, Data, Rules, revised
from voevoda.formats.posts.fragments import Fragment, is_list
from voevoda.formats.posts.subjects import Passage

_BEAM, _MOST_CHECKED, _WANTED = 8, 40, 3
_WARNING, _STRAY_WARNING, _ONLY_NAMES, _CUE_SHARED = 0.25, 1.0, 0.3, 0.65
_ANY_ORDER, _ANOTHER_SENTENCE = 0.2, 0.15
_GOOD_ENOUGH = 1.2  # an alternative is not sought further below the best than this


class Offer(NamedTuple):
    """A fragment, from a passage that costs so much."""

    fragment: Fragment
    passage: Passage
    cost: float


@dataclass(frozen=True)
class Candidate:
    order: Data
    score: float
    offers: tuple[Offer, ...]
    warnings: tuple[Fault, ...] = ()


@dataclass(frozen=True, slots=True)
class _Partial:
    score: float = 0
    mask: int = 0
    offers: tuple[Offer, ...] = ()
    values: dict[Any, Any] = field(default_factory=dict)


class Search:
    def __init__(self, builder: Builder, rules: Rules, actor: str) -> None:
        self._builder, self._rules, self._actor = builder, rules, actor
        self.refused: tuple[Candidate, Fault] | None = None  # his likeliest order, if it is illegal

    def candidates(self, offers: Sequence[Offer], corrections: Sequence[int]) -> list[Candidate]:
        """After a change of mind, what he says replaces or mends what he had said."""

        def era(offer: Offer) -> int:
            return sum(at <= offer.fragment.start for at in corrections)

        found: list[Candidate] = []
        for _, group in groupby(sorted(offers, key=era), era):
            old = found[0] if found and found[0].score > 0 else None
            newer = self._best(list(group), old)
            if old is None:
                found = sorted([*found, *newer], key=lambda one: -one.score)
            else:
                found = sorted([*newer, *found], key=lambda one: -one.score)
        return found[: _WANTED + 1]

    def _best(self, offers: list[Offer], old: Candidate | None) -> list[Candidate]:
        """Each order that is tried gives rise to others, which lack one of its fragments."""
        offers.sort(key=lambda offer: (offer.passage.places.start, offer.fragment.lacks_cue))
        numbers, seen = count(), set[Any]()
        queue: list[tuple[float, int, frozenset[Any], _Partial]] = []
        found: dict[str, Candidate] = {}

        def push(banned: frozenset[Any]) -> None:
            if banned not in seen:
                seen.add(banned)
                if (best := _packed(offers, banned, old)) is not None:
                    heapq.heappush(queue, (-best.score, next(numbers), banned, best))

        push(frozenset())
        for _ in range(_MOST_CHECKED):
            scores = sorted((one.score for one in found.values()), reverse=True)
            base = old.score if old else 0
            if not queue or (scores and base - queue[0][0] < scores[0] - _GOOD_ENOUGH):
                break
            if len(scores) >= _WANTED and base - queue[0][0] < scores[_WANTED - 1]:
                break
            *_, banned, partial = heapq.heappop(queue)
            for candidate in self._checked(partial, old):
                key = repr(sorted(candidate.order.items()))
                if key not in found or candidate.score > found[key].score:
                    found[key] = candidate
            for offer in partial.offers:
                push(banned | {_identity(offer.fragment)})
        return list(found.values())

    def _checked(self, partial: _Partial, old: Candidate | None) -> list[Candidate]:
        legal: list[Candidate] = []
        built = self._builder.orders([offer.fragment for offer in partial.offers])
        for order, cost in islice(built, 6):
            ways = [Candidate(order, partial.score - cost, partial.offers)]
            if old is not None:
                new = replace(ways[0], score=old.score + ways[0].score)
                mended = Candidate(revised(old.order, order), new.score, old.offers + new.offers)
                is_a_detail = bool(order) and not order.keys().isdisjoint(old.order)
                ways = [mended, new] if is_a_detail else [new, mended][: 1 + bool(order)]
                ways[1:] = [replace(way, score=way.score - 0.2) for way in ways[1:]]
            for way in ways:
                faults = self._rules.faults(self._actor, way.order)
                if error := next((f for f in faults if f.kind is not Kind.WARNING), None):
                    self.refused = self.refused or (way, error)
                else:
                    score = way.score - sum(_warning_cost(fault, way) for fault in faults)
                    legal.append(replace(way, score=score, warnings=tuple(faults)))
            if len(legal) > 1:
                break
        return legal


def _warning_cost(fault: Fault, candidate: Candidate) -> float:
    """What he plainly said may well draw a warning. A stray word that draws one was no order."""
    main = max(candidate.offers, key=lambda offer: offer.fragment.score).fragment
    is_main = len(fault.path) < 2 or any(path[0] == fault.path[1] for path, _ in main.values)
    return _WARNING if is_main or len(candidate.offers) == 1 else _STRAY_WARNING


def _identity(fragment: Fragment) -> Any:
    return fragment.values, fragment.fits, fragment.far


def _packed(offers: Sequence[Offer], banned: frozenset[Any], old: Candidate | None) -> _Partial | None:
    """The fragments that explain most, with no word used twice and no key given twice."""
    earlier = {path[0] for offer in old.offers for path, _ in offer.fragment.values} if old else set()
    beam: list[_Partial] = []
    for offer in offers:
        if _identity(offer.fragment) in banned:
            continue
        grown = [_with(partial, offer, earlier) for partial in (_Partial(), *beam)]
        beam = sorted([*beam, *filter(None, grown)], key=lambda partial: -partial.score)[:_BEAM]
    scored = [replace(p, score=p.score - _ANY_ORDER - _unsupported(p, old)) for p in beam]
    best = max(scored, key=lambda partial: partial.score, default=None)
    return best if best and best.score > -0.3 else None


def _unsupported(partial: _Partial, old: Candidate | None) -> float:
    """Names and numbers alone are an order only beside the name of whoever gets it."""
    if old is not None or any(offer.fragment.is_said for offer in partial.offers):
        return 0
    return _ONLY_NAMES * (1 if any(offer.passage.names for offer in partial.offers) else 3)


def _with(partial: _Partial, offer: Offer, earlier: set[str]) -> _Partial | None:
    fragment, passage = offer.fragment, offer.passage
    if partial.mask & fragment.mask:
        return None
    values, is_new = dict(partial.values), not fragment.values
    for path, value in fragment.values:
        if path in values and not is_list(path, value):
            if values[path] != value:
                return None
        else:
            is_new |= values.get(path) != value
            values[path] = value
    is_entered = False
    for other in partial.offers:
        if other.passage.sentence == passage.sentence:
            if other.passage is not passage and other.fragment.start in passage.places:
                return None
            is_entered |= other.passage is passage
        if not (fragment.values or other.fragment.values):
            is_new = False
    score = fragment.score if is_new else fragment.score / 2
    if fragment.lacks_cue and fragment.values:
        key = fragment.values[0][0][0]
        is_repeated = is_list(*fragment.values[0]) or len(fragment.values[0][0]) > 1
        is_shared = is_repeated and any(path[0] == key for path in partial.values)
        score += _CUE_SHARED * (key in earlier or (is_shared and is_entered))
    score -= 0 if is_entered else offer.cost if not partial.offers else max(offer.cost, 0) + _ANOTHER_SENTENCE
    return _Partial(partial.score + score, partial.mask | fragment.mask, (*partial.offers, offer), values)
