"""`to`: whom a rule touches; and places, which may be given by who stands there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, cast

from voevoda.core.faults import illegal, unreadable
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.conditions import (
    CONDITION,
    SEARCH_KEYS,
    clauses,
    is_negation,
    is_predicate,
)
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Condition, Role, Search, Selector, Spot, Test
from voevoda.kit.abilities.language.shapes import Distance, OneOf, PieceId, whole
from voevoda.kit.abilities.language.vocabulary import Names, Need, PieceKind, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import Speaker, Subject, Wording, listed, quoted
from voevoda.kit.geometry.grids import cell_label

_ROLES: Mapping[str, tuple[Need, ...]] = {
    "self": ("self",),
    "other": ("other",),
    "target": ("other",),
    "own_side": ("self",),
    "battle": (),
}
_GROUPS: Mapping[str, Any] = {
    "friends": "friend",
    "enemies": "enemy",
    "friend": "friend",
    "enemy": "enemy",
    "everyone": None,
}
_ENEMY_SIDE = Search("side", "enemy")
_RELATIONS: Mapping[str, Any] = {"friends_within": "friend", "enemies_within": "enemy"}
_Relation: TypeAlias = Literal["friend", "enemy"]
_RELATION_TESTS: Mapping[str, _Relation] = {
    "ability-if-friend": "friend",
    "ability-if-enemy": "enemy",
}
_PICKS = ("nearest", "random", "lowest", "highest")
# By a test's message, and whether it is negated; in the order in which they are told.
_ATTRIBUTES = {
    ("ability-if-type", False): "ability-search-type",
    ("ability-if-side", False): "ability-search-side",
    ("ability-if-in", False): "ability-search-in",
    ("ability-if-has", False): "ability-search-with",
    ("ability-if-has", True): "ability-search-without",
}
_FIGURE = OneOf(lambda words: [Names(words.figure_prefix, tuple(words.figures))])


class SelectorShape(Shape):
    """A role, a group, an id or a search; or a list of them, for all whom any of them finds."""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return {**CONDITION.keys(vocabulary), **self._own_keys()}

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [*_ROLES, *_GROUPS, *["enemy_side"] * ("side" in vocabulary.kinds)]

    def read(self, data: Any, reader: Reader) -> Any:
        return tuple(self._part(item, at) for item, at in reader.items(data))

    def text(self, value: Any, wording: Wording, form: str = "each") -> Text:
        """`form` is a variant of the messages `ability-piece-KIND`."""
        parts = (_part_text(part, wording, form) for part in value)
        if form != "each":
            return listed(parts, "ability-or")
        if len(value) > 1 and not any(isinstance(part, Search) for part in value):
            return Msg("ability-each-of", who=listed(parts))
        return listed(parts, "ability-as-well-as")

    def subject(self, selector: Selector, wording: Wording, form: str = "each") -> Subject:
        first, *others = (Role("enemy_side") if part == _ENEMY_SIDE else part for part in selector)
        if isinstance(first, Role) and not others:
            return wording.subject(first.name)
        text, last = self.text(selector, wording, form), selector[-1]
        if isinstance(last, Search) and _ends_in_a_clause(last, wording):
            text = Msg("ability-search-closed", who=text)
        if isinstance(first, str) and not others:
            return Subject(text, text)
        if others and form == "each":
            return Subject(text, wording.role("several"), wording.role("several"))
        head = _noun(first, wording, "single") if isinstance(first, Search) and not others else None
        that_one = wording.role("that_one")
        return Subject(
            text, head or that_one, Msg("ability-that-one", who=head) if head else that_one
        )

    def _own_keys(self) -> dict[str, Shape]:
        return {
            **dict.fromkeys(SEARCH_KEYS, Distance()),
            "around": PLACE,
            "every": OneOf(lambda words: [Names("", words.kinds)]),
            **dict.fromkeys(("nearest", "random", "at_least"), whole(1)),
            **dict.fromkeys(("lowest", "highest"), _FIGURE),
        }

    def _part(self, data: Any, reader: Reader) -> Search | Role | str:
        if isinstance(data, dict):
            return self._search(data, reader)
        if (word := canonical(data) if isinstance(data, str) else "") in _ROLES:
            reader.require(word, *_ROLES[word])
            if word == "own_side" and "side" not in reader.vocabulary.kinds:
                reader.refuse(illegal(Msg("ability-fault-no-sides")))
            return Role(word)
        if word == "enemy_side" and "side" in reader.vocabulary.kinds:
            reader.require(word, "self")
            return _ENEMY_SIDE
        if word not in _GROUPS:
            id_: str = PieceId().read(data, reader)
            return id_
        if _GROUPS[word]:
            reader.require(word, "self")
        return Search(reader.vocabulary.kinds[0], _GROUPS[word])

    def _search(self, data: dict[Any, Any], reader: Reader) -> Search:
        typed, shapes = reader.mapping(data, self.keys(reader.vocabulary)), self._own_keys()
        own = reader.record({key: typed.pop(key) for key in shapes if key in typed}, shapes)
        for group in (SEARCH_KEYS, _PICKS):
            if len(both := [key for key in group if key in own]) > 1:
                reader.refuse(illegal(Msg("ability-fault-either", first=both[0], second=both[1])))
        reach = next((key for key in SEARCH_KEYS if key in own), "")
        pick: Any = next((key for key in _PICKS if key in own), None)
        if "around" in own and not (reach or pick == "nearest"):
            reader.under("around").refuse(illegal(Msg("ability-fault-around")))
        if pick == "nearest":
            reader.under(pick).require(pick, "map")
        if pick == "random":
            reader.under(pick).require(pick, "dice")
        has_centre = "around" in own and not (
            isinstance(own["around"], Spot) and reach in _RELATIONS
        )
        if (reach or pick == "nearest") and not has_centre:
            reader.under(reach or pick).require(reach or pick, "self")
        search = Search(
            own.get("every", reader.vocabulary.kinds[0]),
            _RELATIONS.get(reach),
            own.get(reach),
            own.get("around"),
            CONDITION.read(typed, reader.having("piece")) if typed else (),
            pick,
            at_least=own.get("at_least", 0),
        )
        if pick in ("lowest", "highest"):
            return replace(search, figure=own[pick])
        return replace(search, count=own.get(pick, 1))


SELECTOR = SelectorShape()


class Some(SelectorShape):
    """A search from the piece that is being tested, as in "if an enemy is next to it"."""

    def read(self, data: Any, reader: Reader) -> Any:
        return super().read(data, reader.having("self") if "piece" in reader.given else reader)

    def text(self, value: Any, wording: Wording, form: str = "single") -> Text:
        return super().text(value, wording, form)


@dataclass(frozen=True)
class PlaceShape(Shape):
    """A place on the map, or a selector that stands for where the first whom it finds is."""

    form: str = "at"  # or `from`, or `of` after a distance

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return SELECTOR.keys(vocabulary)

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return SELECTOR.words(vocabulary)

    def read(self, data: Any, reader: Reader) -> Any:
        reader.require(str(reader.path[-1]), "map")
        first = data[0] if isinstance(data, list | tuple) and data else data
        if isinstance(first, dict) or (isinstance(first, str) and not first[:1].isdigit()):
            return SELECTOR.read(data, reader)
        return read_spot(data, reader)

    def text(self, value: Any, wording: Wording) -> Text:
        if isinstance(value, Spot):
            return Msg("ability-place-at", form=self.form, place=place_text(value.place, wording))
        if value == (Role("target"),) and wording.is_aimed_at_a_place:
            return Msg("ability-place-chosen", form=self.form)
        return Msg("ability-place-of", form=self.form, who=SELECTOR.text(value, wording, "single"))


PLACE, ORIGIN, _CENTRE = PlaceShape(), PlaceShape("from"), PlaceShape("of")


class Spots(Shape):
    """One place on the map, or a list of them."""

    def read(self, data: Any, reader: Reader) -> Any:
        is_one = isinstance(data, list) and bool(data) and isinstance(data[0], int | float)
        items = [(data, reader)] if is_one else reader.items(data)
        return tuple(read_spot(item, at).place for item, at in items)

    def text(self, value: Any, wording: Wording) -> Text:
        return listed((place_text(place, wording) for place in value), "ability-or")


def read_spot(data: Any, reader: Reader) -> Spot:
    if data is None:
        reader.refuse(unreadable(Msg("fault-empty")))
    reader.mention("place", place := reader.parse(reader.vocabulary.place, data))
    return Spot(place)


def place_text(place: Any, wording: Wording) -> Text:
    if isinstance(place, tuple):
        if wording.vocabulary.has_cells:
            return cell_label(place)
        return joined(place, "," if all(isinstance(part, int) for part in place) else "; ")
    return quoted(wording.name(place)) if isinstance(place, str) else place


def _part_text(part: Search | Role | str, wording: Wording, form: str) -> Text:
    if isinstance(part, str):
        return wording.name(part)
    if isinstance(part, Role):
        return wording.role(part.name)
    if part == _ENEMY_SIDE and form == "each":
        return wording.role("enemy_side")
    is_single = part.pick in ("nearest", "random") and part.count == 1
    text = _noun(part, wording, str(part.pick) if is_single else "single" if part.figure else form)
    attributes, tests = _split(part, wording)
    text = joined((text, *attributes), " ")
    centre = wording.centre if part.around is None else part.around
    if part.within is not None:
        text = Msg("ability-search-within", who=text, distance=wording.distance(part.within))
        text = joined((text, _CENTRE.text(centre, wording)), " ") if centre else text
    elif part.pick == "nearest" and centre:
        text = Msg("ability-search-around", who=text, place=ORIGIN.text(centre, wording))
    if part.figure:
        figure = wording.figure(part.figure)
        text = Msg("ability-search-extreme", who=text, pick=part.pick or "", figure=figure)
    if tests:
        head, inner = _noun(part, wording, "single"), replace(wording, speaker=Speaker())
        subject = Subject(Msg("ability-that-one", who=head), head, is_relative=is_predicate(tests))
        key = "ability-search-which" if subject.is_relative else "ability-search-if"
        text = Msg(key, who=text, tests=clauses(tests, inner, subject))
    if part.pick and not (is_single or part.figure):
        text = Msg("ability-search-several", who=text, pick=part.pick, count=part.count)
    if part.at_least > 1:
        text = Msg("ability-search-at-least", who=text, count=part.at_least)
    return text


def _noun(search: Search, wording: Wording, form: str) -> Text:
    relation = search.relation or next(filter(None, map(_relation_in, search.condition)), None)
    kind = cast("PieceKind", search.kind)
    if relation is None:
        return _piece_text(kind, form)
    if kind == wording.vocabulary.kinds[0]:
        return _piece_text(relation, form)
    return Msg("ability-search-related", who=_piece_text(kind, form), relation=relation)


def _relation_in(test: Test) -> _Relation | None:
    return _RELATION_TESTS.get(test.word.message)


def _split(search: Search, wording: Wording) -> tuple[list[Msg], Condition]:
    """The tests that read best as a few words after the noun, and the others."""
    attributes, tests = list[Msg](), list[Test]()
    in_the_noun = None if search.relation else next(filter(_relation_in, search.condition), None)
    for test in (test for test in search.condition if test is not in_the_noun):
        is_negated = is_negation(test, wording) and len(test.value) == 1
        plain = test.value[0] if is_negated else test
        if (key := _ATTRIBUTES.get((plain.word.message, is_negated))) and plain.word.shape:
            attributes.append(Msg(key, value=plain.word.shape.text(plain.value, wording)))
        else:
            tests.append(test)
    order = list(_ATTRIBUTES.values())
    return sorted(attributes, key=lambda one: order.index(one.key)), tuple(tests)


def _ends_in_a_clause(search: Search, wording: Wording) -> bool:
    """Russian closes one with a comma."""
    tests = _split(search, wording)[1]
    return bool(tests) and is_predicate(tests)


def _piece_text(kind: PieceKind | _Relation, form: str) -> Text:
    return Msg(f"ability-piece-{kind}", form=form)
