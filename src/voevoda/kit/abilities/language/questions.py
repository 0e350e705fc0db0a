"""The words of `if` that every system has."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from voevoda.core.messages import Text
from voevoda.kit.abilities.language.conditions import (
    ALL,
    ANY,
    CONDITION,
    NOT,
    Alternatives,
    ConditionShape,
)
from voevoda.kit.abilities.language.numbers import ROUND_SPANS, ByCounter, Chance, Spans
from voevoda.kit.abilities.language.selectors import SELECTOR, SelectorShape, Some, Spots
from voevoda.kit.abilities.language.shapes import ABILITIES, DAMAGE_KINDS, OneOf, PieceId
from voevoda.kit.abilities.language.vocabulary import Names, Need, Question, Vocabulary
from voevoda.kit.abilities.language.wording import Wording
from voevoda.kit.abilities.play import measures
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.abilities.play.targets import holds, includes, select
from voevoda.kit.abilities.state import BATTLE

TAGS = OneOf(lambda words: [DAMAGE_KINDS, *words.tags], many=True, mention="tag", is_quoted=False)


@cache
def questions_of(vocabulary: Vocabulary) -> Mapping[str, Question]:
    words = dict(_COMMON)
    if "side" not in vocabulary.kinds:
        del words["its_side"]
    if vocabulary.place is not None:
        words["at"] = Question("ability-if-at", _is_at, Spots())
    if vocabulary.terrain:
        words["in"] = Question("ability-if-in", _is_in, OneOf(lambda v: [v.terrain], many=True))
    if vocabulary.types:
        words["type"] = Question("ability-if-type", _is_of, OneOf(lambda v: v.types, many=True))
    if vocabulary.saves:
        passes = Question("ability-if-passes", _passes, _SAVE, ("piece", "dice"))
        words |= {
            "passes": passes,
            "fails": replace(passes, message="ability-if-fails", ask=_fails),
        }
    if "hurt" in vocabulary.moments:
        words["hurt_by"] = Question("ability-if-hurt_by", _was_hurt, _HURT_BY, ("piece", "round"))
    for moment in vocabulary.moments.values():
        for name in moment.values:
            words[name] = Question(
                "ability-if-value", partial(_value, name), Spans(), (), name, is_general=True
            )
    for name, figure in vocabulary.figures.items():
        spans = Spans(takes_shares=figure.full is not None)
        words[name] = Question("ability-if-figure", partial(_figure, name), spans, argument=name)
    return words | dict(vocabulary.questions)


def _about(role: str, *needs: Need) -> Question:
    def ask(scope: Scope, id_: str, condition: Any) -> bool:
        whose = scope.world.side_of(id_) if role == "its_side" else scope.role(role)
        return whose is not None and holds(scope, whose, condition)

    return Question("", ask, ConditionShape(role), needs)


def _has(scope: Scope, id_: str, names: tuple[str, ...]) -> bool:
    return not scope.engine.holdings.marks(id_).isdisjoint(names)


def _is_friend(scope: Scope, id_: str, _: None) -> bool:
    return scope.relation(id_) == "friend"


def _is_enemy(scope: Scope, id_: str, _: None) -> bool:
    return scope.relation(id_) == "enemy"


def _some(scope: Scope, id_: str, selector: Any) -> bool:
    if id_ != BATTLE:
        scope = replace(scope, me=id_, side=scope.world.side_of(id_), place=None)
    return any(map(scope.world.is_present, select(scope, selector)))


def _is_at(scope: Scope, id_: str, places: tuple[Any, ...]) -> bool:
    return scope.engine.place_of(id_) in places


def _is_in(scope: Scope, id_: str, kinds: tuple[str, ...]) -> bool:
    place = scope.engine.place_of(id_)
    return place is not None and not set(kinds).isdisjoint(scope.world.terrain_at(place))


def _is_of(scope: Scope, id_: str, types: tuple[str, ...]) -> bool:
    return not set(types).isdisjoint(scope.world.types_of(id_))


def _passes(scope: Scope, id_: str, save: str) -> bool:
    scope.engine.show(scope, id_)
    return scope.world.save(id_, save, scope.me if scope.me not in (id_, BATTLE) else scope.other)


def _fails(scope: Scope, id_: str, save: str) -> bool:
    return not _passes(scope, id_, save)


def _did(scope: Scope, id_: str, moments: tuple[str, ...]) -> bool:
    return not set(moments).isdisjoint(scope.world.rule_state(id_).did)


def _was_hurt(scope: Scope, id_: str, tags: tuple[str, ...]) -> bool:
    return _did(scope, id_, tuple(f"hurt:{tag}" for tag in tags))


def _counters(scope: Scope, id_: str, wanted: Any) -> bool:
    counters = dict(scope.world.rule_state(id_).counters)
    return all(measures.is_within(scope, counters.get(name, 0), spans) for name, spans in wanted)


def _value(name: str, scope: Scope, id_: str, spans: Any) -> bool:
    return measures.is_within(scope, scope.values.get(name, 0), spans)


def _figure(name: str, scope: Scope, id_: str, spans: Any) -> bool:
    full = scope.engine.vocabulary.figures[name].full
    value = scope.figure(id_, name)
    whole = scope.figure(id_, full) if isinstance(full, str) else full
    return value is not None and measures.is_within(scope, value, spans, whole)


class _Anyone(SelectorShape):
    def text(self, value: Any, wording: Wording, form: str = "single") -> Text:
        return SELECTOR.text(value, wording, form)


def _with_subjects(vocabulary: Vocabulary) -> list[Names]:
    moments = vocabulary.moments.items()
    return [Names("ability-did", tuple(name for name, moment in moments if moment.has_subject))]


_SAVE = OneOf(lambda words: [words.saves])
_HURT_BY = replace(TAGS, mention="hurt_by")
_COMMON = {
    NOT: Question("", lambda scope, id_, tests: not holds(scope, id_, tests), CONDITION, ()),
    ALL: Question("", holds, CONDITION, ()),
    ANY: Question(
        "", lambda scope, id_, ways: any(holds(scope, id_, way) for way in ways), Alternatives(), ()
    ),
    "self": _about("self", "self"),
    "other": _about("other", "other"),
    "target": _about("target", "other"),
    "its_side": _about("its_side", "piece"),
    "battle": _about("battle"),
    "has": Question("ability-if-has", _has, OneOf(lambda _: [ABILITIES], many=True, mention="has")),
    "is": Question("ability-if-is", lambda scope, id_, who: includes(scope, who, id_), _Anyone()),
    "friend": Question("ability-if-friend", _is_friend, None, ("piece", "self")),
    "enemy": Question("ability-if-enemy", _is_enemy, None, ("piece", "self")),
    "side": Question(
        "ability-if-side",
        lambda scope, id_, side: scope.world.side_of(id_) == side,
        PieceId("side"),
    ),
    "some": Question("ability-if-some", _some, Some(), ()),
    "round": Question(
        "ability-if-round",
        lambda scope, _, spans: measures.is_within(scope, scope.engine.round, spans),
        ROUND_SPANS,
        (),
        is_general=True,
    ),
    "counter": Question("ability-if-counter", _counters, ByCounter(Spans(), "counter"), ()),
    "chance": Question("ability-if-chance", measures.takes_chance, Chance(), ("dice",)),
    "with": Question(
        "ability-if-with",
        lambda scope, _, tags: not scope.tags.isdisjoint(tags),
        TAGS,
        ("tags",),
        is_general=True,
    ),
    "did": Question(
        "ability-if-did",
        _did,
        OneOf(_with_subjects, many=True, mention="did", is_quoted=False),
        ("piece", "round"),
    ),
}
