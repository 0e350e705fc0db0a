"""Choosing the fragments that explain most of a text, with no word used twice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from voevoda.formats.posts.fragments import Fragment, is_list
from voevoda.formats.posts.open_values import Listed
from voevoda.formats.posts.subjects import Passage

_BEAM = 8
_ANY_ORDER, _ONLY_NAMES, _ONLY_TOLD = 0.2, 0.3, 0.8
_ANOTHER_SENTENCE, _STRAY, _CUE_SHARED = 0.15, 0.6, 0.8
_ECHO = 0.2  # a verb with no target of its own may only repeat the one beside it
_UNDER_ANOTHER_VERB = 0.9
_WORTH_CHECKING = -0.3


class Offer(NamedTuple):
    """A fragment, from a passage that costs so much."""

    fragment: Fragment
    passage: Passage
    cost: float


@dataclass(frozen=True, slots=True)
class Packing:
    score: float = 0
    mask: int = 0
    offers: tuple[Offer, ...] = ()
    values: dict[Any, Any] = field(default_factory=dict)


def best_packing(offers: Sequence[Offer], mended: Mapping[str, Any]) -> Packing | None:
    """`mended` is an order that he has changed his mind about: its verbs need not be said again."""
    beam: list[Packing] = []
    for offer in offers:
        grown = [_with(packing, offer, mended) for packing in (Packing(), *beam)]
        beam = sorted([*beam, *filter(None, grown)], key=lambda packing: -packing.score)[:_BEAM]
    scored = (Packing(p.score - _doubt(p, bool(mended)), p.mask, p.offers) for p in beam)
    best = max(scored, key=lambda packing: packing.score, default=None)
    return best if best and best.score > _WORTH_CHECKING else None


def _doubt(packing: Packing, is_a_mending: bool) -> float:
    """Names and numbers alone are an order only after a name, or with nothing else around."""
    doubt = _ANY_ORDER + _ONLY_TOLD * all(offer.fragment.is_told for offer in packing.offers)
    doubt += (
        _ECHO
        * (len(packing.offers) > 1)
        * sum(offer.fragment.is_guessed for offer in packing.offers)
    )
    main = max(packing.offers, key=lambda offer: offer.fragment.score)
    for passage in {offer.passage for offer in packing.offers} - {main.passage}:
        own = [offer.fragment for offer in packing.offers if offer.passage is passage]
        is_stray = all(not one.is_said and one.key != main.fragment.key for one in own)
        doubt += _STRAY * (is_stray or all(one.is_told for one in own))
    doubt += _UNDER_ANOTHER_VERB * sum(_is_astray(offer, packing) for offer in packing.offers)
    if is_a_mending or any(offer.fragment.is_said for offer in packing.offers):
        return doubt
    is_terse = any(offer.passage.names or offer.cost <= 0 for offer in packing.offers)
    is_named = any(offer.passage.names and offer.cost < 0 for offer in packing.offers)
    return doubt + _ONLY_NAMES * (0 if is_named else 1 if is_terse else 3)


def _is_astray(offer: Offer, packing: Packing) -> bool:
    """Bare names go with the verb of their sentence, and make no list of another kind."""
    own = offer.fragment
    if own.is_said or not own.values or not isinstance(own.values[0][1], Listed):
        return False
    said = [o.fragment for o in packing.offers if o.passage is offer.passage and o.fragment.is_said]
    lists = [one.key for one in said if one.values and isinstance(one.values[0][1], Listed)]
    return bool(lists) and own.key not in lists


def _with(packing: Packing, offer: Offer, mended: Mapping[str, Any]) -> Packing | None:
    fragment, passage = offer.fragment, offer.passage
    if packing.mask & fragment.mask:
        return None
    values, is_new, is_entered = dict(packing.values), not fragment.values, False
    for path, value in fragment.values:
        if path in values and values[path] != value and not is_list(path, value):
            return None
        is_new |= path not in values or values[path] != value
        values[path] = value
    for other in packing.offers:
        is_rival = other.passage.sentence == passage.sentence and other.passage is not passage
        if is_rival and other.fragment.start in passage.places:
            return None
        is_same = fragment.values and fragment.values[:1] == other.fragment.values[:1]
        if (
            is_same
            and (fragment.is_guessed or other.fragment.is_guessed)
            and is_list(*fragment.values[0])
        ):
            return None  # the same spell in other words
        is_entered |= other.passage is passage
        is_new &= bool(fragment.values or other.fragment.values)
    if not is_new and fragment.values and is_list(*fragment.values[0]):
        return None
    score = fragment.score if is_new else fragment.score / 5
    if fragment.lacks_cue and (_mends(fragment, mended) or _goes_on(packing, offer)):
        score += _CUE_SHARED
    if not packing.offers:
        score -= offer.cost
    elif not is_entered:
        score -= max(offer.cost, 0) + _ANOTHER_SENTENCE
    return Packing(
        packing.score + score, packing.mask | fragment.mask, (*packing.offers, offer), values
    )


def _mends(fragment: Fragment, old: Mapping[str, Any]) -> bool:
    """Whether it has the old order's keys, and differs only in its last one."""
    others = fragment.values[:-1]
    return fragment.key in old and all(len(p) > 1 or old.get(p[0]) == v for p, v in others)


def _goes_on(packing: Packing, offer: Offer) -> bool:
    """Whether it adds to the list of the fragment before it: `heals the knights, and the monk`."""
    fragment = offer.fragment
    path, value = fragment.values[0]
    if not (is_list(path, value) or len(path) > 1) or (isinstance(value, Listed) and value.is_all):
        return False
    before = [
        o.fragment
        for o in packing.offers
        if o.passage is offer.passage and o.fragment.start < fragment.start
    ]
    return bool(before) and max(before, key=lambda other: other.start).key == fragment.key
