"""The likeliest legal orders for one actor, from the fragments that may be meant for him."""

import heapq
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, groupby, islice
from operator import or_
from typing import Any, NamedTuple

from voevoda.core.faults import Fault, Kind
from voevoda.formats.posts.building import Builder, Data, Rules
from voevoda.formats.posts.fragments import Fragment
from voevoda.formats.posts.open_values import Listed
from voevoda.formats.posts.packing import Offer, Packing, best_packing

_MOST_TRIED, _MOST_BUILT, _WANTED = 40, 6, 3
_WARNING, _STRAY_WARNING, _CHANGE_OF_MIND = 0.25, 1.0, 0.2
_MENDED = 0.3  # after `no`, another value for the same key is just what one expects
_GOOD_ENOUGH = 1.2  # an alternative is not sought further below the best than this


@dataclass(frozen=True)
class Candidate:
    order: Data
    score: float
    offers: tuple[Offer, ...]

    @property
    def mask(self) -> int:
        return reduce(or_, (offer.fragment.mask for offer in self.offers), 0)

    @property
    def names(self) -> int:
        """The mask of the words that name its actor."""
        return reduce(or_, (offer.passage.names for offer in self.offers), 0)


class _Verdict(NamedTuple):
    legal: list[Candidate]
    error: Fault | None
    is_unfit: bool  # a fragment can't be meant beside the others, or without them
    warnings: set[str]


class Search:
    def __init__(
        self, builder: Builder, rules: Rules, actor: str, needs: Mapping[str, Sequence[str]]
    ) -> None:
        self._builder, self._rules, self._actor, self._needs = builder, rules, actor, needs
        self.refused: tuple[Candidate, Fault] | None = None  # his likeliest order, if it is illegal
        self._old: Candidate | None = None

    def candidates(self, offers: Sequence[Offer], corrections: Sequence[int]) -> list[Candidate]:
        """After a change of mind, what he says replaces or mends what he had said."""

        def era(offer: Offer) -> int:
            return sum(at <= offer.fragment.start for at in corrections)

        found: list[Candidate] = []
        for _, group in groupby(sorted(offers, key=era), era):
            self._old = found[0] if found and found[0].score > 0 else None
            found = sorted([*self._best(list(group)), *found], key=lambda one: -one.score)
        return found[: _WANTED + 1]

    def _best(self, offers: list[Offer]) -> list[Candidate]:
        """Each order that is tried gives rise to others, which lack one of its fragments."""
        offers.sort(
            key=lambda offer: (
                offer.passage.places.start,
                offer.fragment.lacks_cue,
                not offer.fragment.is_said,
            )
        )
        old, numbers = self._old, count()
        base, mended = (old.score, old.order) if old else (0, {})
        seen = set[frozenset[Any]]()
        queue: list[tuple[float, int, frozenset[Any], Packing]] = []
        found: dict[str, Candidate] = {}

        def push(banned: frozenset[Any], *, is_urgent: bool = False) -> None:
            seen.add(banned)
            allowed = [
                o for o in offers if banned.isdisjoint((o.fragment.identity, o.fragment.key))
            ]
            if (best := best_packing(allowed, mended)) is not None:
                rank = -math.inf if is_urgent else -best.score
                heapq.heappush(queue, (rank, next(numbers), banned, best))

        push(frozenset())
        for _ in range(_MOST_TRIED):
            if not queue:
                break
            rank, _, banned, packing = heapq.heappop(queue)
            scores = sorted((one.score - base for one in found.values()), reverse=True)
            if scores and -rank < max([scores[0] - _GOOD_ENOUGH, *scores[_WANTED - 1 :]]):
                break
            verdict = self._judged(packing.offers, packing.score)
            for candidate in verdict.legal:
                key = repr(sorted(candidate.order.items()))
                found[key] = max(found.get(key, candidate), candidate, key=lambda one: one.score)
            if not verdict.legal:
                if hopeless := {fragment.identity for fragment in self._hopeless(packing.offers)}:
                    offers = [offer for offer in offers if offer.fragment.identity not in hopeless]
                    push(banned, is_urgent=True)
                    continue
                # A legal order comes first, or endless variants of this one would hide it.
                push(banned | self._in_the_way(packing.offers), is_urgent=True)
            for more in (banned | {offer.fragment.identity} for offer in packing.offers):
                if more not in seen:
                    push(more)
        return list(found.values())

    def _hopeless(self, offers: Sequence[Offer]) -> Iterator[Fragment]:
        """Those that are wrong in themselves, whatever else is said."""
        for offer in offers:
            alone, fragment = self._judged((offer,)), offer.fragment
            if alone.legal or alone.is_unfit or fragment.is_a_detail:
                continue
            if alone.error is None or set(alone.error.path) & {
                path[0] for path, _ in fragment.values
            }:
                yield fragment

    def _in_the_way(self, offers: Sequence[Offer]) -> set[Any]:
        """What to ban, so that the surest fragments make a legal order."""
        kept: tuple[Offer, ...] = ()
        ranked = sorted(offers, key=lambda offer: offer.cost - offer.fragment.score)
        for offer in ranked * 2:  # one may become legal beside a later one
            if offer not in kept and self._judged((*kept, offer)).legal:
                kept += (offer,)
        keys = {offer.fragment.key for offer in kept}
        left = (offer.fragment for offer in offers if offer not in kept)
        return {
            one.identity if one.key in keys or not (kept and one.key) else one.key for one in left
        }

    def _judged(self, offers: tuple[Offer, ...], score: float | None = None) -> _Verdict:
        """With no `score`, it is only a trial of a part."""
        verdict = _Verdict([], None, False, set())
        fragments = [offer.fragment for offer in offers]
        for order, cost in islice(self._builder.orders(fragments), _MOST_BUILT):
            if any(one.fits and not one.fits(order) for one in fragments):
                return verdict._replace(is_unfit=True)
            for way in _ways(Candidate(order, (score or 0) - cost, offers), self._old):
                keys = way.order.keys()
                if any(keys.isdisjoint(self._needs[key]) for key in keys & self._needs.keys()):
                    verdict = verdict._replace(is_unfit=True)
                    continue
                faults = self._rules.faults(self._actor, way.order)
                if error := next((f for f in faults if f.kind is not Kind.WARNING), None):
                    verdict = verdict._replace(error=verdict.error or error)
                    self.refused = self.refused or (None if score is None else (way, error))
                    continue
                verdict.warnings.update(fault.message.key for fault in faults)
                cost = 0 if score is None else self._cost_of(faults, offers)
                verdict.legal.append(replace(way, score=way.score - cost))
            if len(verdict.legal) > (score is not None):
                break
        return verdict

    def _cost_of(self, warnings: Sequence[Fault], offers: Sequence[Offer]) -> float:
        """What he plainly said may draw a warning. A stray word that draws one was no order."""
        if not warnings:
            return 0
        main = max(offers, key=lambda offer: offer.fragment.score)
        own = self._judged((main,)).warnings
        return sum(_WARNING if fault.message.key in own else _STRAY_WARNING for fault in warnings)


def _ways(new: Candidate, old: Candidate | None) -> list[Candidate]:
    """After a change of mind, an order either replaces the old one or mends it."""
    if old is None:
        return [new]
    new = replace(new, score=old.score + new.score - _CHANGE_OF_MIND)
    order = old.order | new.order
    values = [pair for offer in new.offers for pair in offer.fragment.values]
    for path, value in values:
        if isinstance(value, Listed) and value.left_out and path[0] in old.order:
            named = (n for p, v in values if p == path and isinstance(v, Listed) for n in v.named)
            listed = dict.fromkeys((*old.order[path[0]], *named))
            order[path[0]] = [one for one in listed if one not in value.left_out]
    mended = Candidate(order, new.score, old.offers + new.offers)
    if not new.order:
        return [new]
    if any(old.order.get(key, value) != value for key, value in new.order.items()):
        mended = replace(mended, score=mended.score + _MENDED)
    likely, other = (new, mended) if new.order.keys().isdisjoint(old.order) else (mended, new)
    return [likely, replace(other, score=other.score - _CHANGE_OF_MIND)]
