"""An actor's order from fragments. What the words leave open is taken from the legal answers."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault
from voevoda.core.phrasebook import ACTOR
from voevoda.formats.posts.fragments import UNSAID, Fragment
from voevoda.formats.posts.frames import EMPTY, ITEM, NEW_ID, Path
from voevoda.formats.posts.open_values import Listed, Myself, Towards
from voevoda.formats.posts.places import Heading, Landmark, distance_between, facing_towards, spots
from voevoda.formats.posts.things import Surroundings

Data = dict[str, Any]

_LESS_LIKELY, _ONE_OF_MANY, _NEEDLESS = 0.08, 0.3, 1.8
_MOST_GUESSES = 3


class Rules(Protocol):
    """The rules as one seat knows them."""

    def faults(self, actor: str, order: Data) -> Sequence[Fault]: ...

    def choice(self, actor: str, answers: Draft, key: str) -> Choice | None:
        """What the actor's form offers for a key, after those answers."""

    def new_id(self, number: int) -> str: ...


class Builder:
    def __init__(self, around: Surroundings, rules: Rules, actor: str) -> None:
        self._around, self._rules, self._actor = around, rules, actor

    def orders(self, fragments: Sequence[Fragment]) -> Iterator[tuple[Data, float]]:
        """The orders that these may add up to, each with what its guesses cost."""
        values = self._numbered(sorted(fragments, key=lambda fragment: fragment.mask))
        known = {path: value for path, value in values.items() if not _is_open(value)}
        for whole, cost in self._completed(known, [p for p in values if p not in known], values):
            order = _nested({path: whole[path] for path in values if path in whole})
            yield order, cost + sum(map(self._nearness, fragments)) + self._needless_way(values)

    def _nearness(self, fragment: Fragment) -> float:
        if fragment.far is None:
            return 0
        here, there = map(self._around.spot, (self._actor, fragment.far))
        return -0.1 if there and distance_between(self._around, here, there) > 1 else 0.6

    def _needless_way(self, values: dict[Path, Any]) -> float:
        """`Forward, at the orcs!` gives a target, and no place to stop at."""
        things = self._around.things

        def is_vague(value: Any) -> bool:
            if isinstance(value, Landmark):
                return not (value.arc or value.distance or things[value.id].is_ground)
            return isinstance(value, Heading) and value.distance is None

        has_targets = any(isinstance(value, Listed) for value in values.values())
        return _NEEDLESS * (has_targets and any(map(is_vague, values.values())))

    def _numbered(self, fragments: Sequence[Fragment]) -> dict[Path, Any]:
        """A key that an item of a list has already begins the next item."""
        values: dict[Path, Any] = {}
        counts: dict[Path, int] = {}
        for fragment in fragments:
            for path, value in fragment.values:
                path = tuple(self._actor if part is ACTOR else part for part in path)
                value = self._actor if value is ACTOR else value
                at = next((n for n, part in enumerate(path) if part in (ITEM, NEW_ID)), None)
                if at is not None:
                    numbered = self._in_item(path, at, counts.setdefault(path[:at], 0))
                    counts[path[:at]] += numbered in values
                    path = self._in_item(path, at, counts[path[:at]])
                if isinstance(value, Listed) and isinstance(old := values.get(path), Listed):
                    named = tuple(dict.fromkeys((*old.named, *value.named)))
                    is_all = any(one.is_all and not one.is_implied for one in (old, value))
                    left_out = (*old.left_out, *value.left_out)
                    is_implied = not (is_all or named) and bool(left_out)
                    value = Listed(named, is_all or is_implied, left_out, is_implied)
                values[path] = value
        return values

    def _in_item(self, path: Path, at: int, number: int) -> Path:
        item = number if path[at] is ITEM else self._rules.new_id(number)
        return (*path[:at], item, *path[at + 1 :])

    def _completed(
        self, known: dict[Path, Any], open_: Sequence[Path], values: dict[Path, Any]
    ) -> Iterator[tuple[dict[Path, Any], float]]:
        if not open_:
            yield known, 0
            return
        path = open_[0]
        for rank, (value, cost) in enumerate(self._guesses(path, values[path], known, values)):
            for whole, more in self._completed({**known, path: value}, open_[1:], values):
                yield whole, cost + more + _LESS_LIKELY * rank

    def _guesses(
        self, path: Path, value: Any, known: dict[Path, Any], values: dict[Path, Any]
    ) -> Iterator[tuple[Any, float]]:
        around, actor = self._around, self._actor

        def offered(*below: Any) -> Choice | None:
            return self._rules.choice(actor, _answers(known), _key((*path, *below)))

        if isinstance(value, Heading | Landmark):
            yield from ((spot, 0) for spot in spots(around, actor, value, offered))
        elif isinstance(value, Towards):
            yield from self._facings(known, around.spot(value.id))
        elif isinstance(value, Myself):
            yield actor if actor in value.ids else value.ids[0], 0
        elif isinstance(value, Listed) and UNSAID in value.named:
            yield from (([one], cost) for one, cost in self._unsaid(offered(0), known, values))
        elif isinstance(value, Listed):
            choice = offered(0) if value.is_all else None
            others = [option.value for option in choice.options] if choice else []
            listed = dict.fromkeys((*value.named, *others))
            left_out = (*value.left_out, around.spot(actor))  # a path may begin where he stands
            if items := [one for one in listed if one not in left_out]:
                yield items, 0
        else:
            yield from self._unsaid(offered(), known, values)

    def _unsaid(
        self, choice: Choice | None, known: dict[Path, Any], values: dict[Path, Any]
    ) -> Iterator[tuple[Any, float]]:
        """The legal answers that lie nearest to the order's target, or else to the actor."""
        around = self._around
        options = [option.value for option in choice.options] if choice else []
        aim = self._aim(values)
        if around.grid and set(map(str, options)) & set(around.grid.facings):
            yield from self._facings(known, around.spot(aim or ""))
            return
        if aim in options:
            yield aim, -0.3
        elif choice and choice.kind == "unit" and options and options[-1] not in around.things:
            yield options[-1], 0  # the nearest enemy, whoever he may be by then
        near = around.spot(aim if aim and choice and choice.kind == "cell" else self._actor)

        def distance(option: Any) -> float:
            spot = tuple(option) if isinstance(option, list) else around.spot(option)
            return distance_between(around, near, spot)

        cost = _ONE_OF_MANY * (len(options) > 1 and near is None)
        options = [one for one in options if not (isinstance(one, list) and tuple(one) == near)]
        for option in sorted(options, key=distance)[:_MOST_GUESSES]:
            yield tuple(option) if isinstance(option, list) else option, cost

    def _aim(self, values: dict[Path, Any]) -> str | None:
        """The last thing that the order names."""
        for value in reversed(values.values()):
            value = value.named[0] if isinstance(value, Listed) and value.named else value
            id_ = value.id if isinstance(value, Landmark) else value
            if isinstance(id_, str) and id_ in self._around.things:
                return id_
        return None

    def _facings(self, known: dict[Path, Any], goal: Any) -> Iterator[tuple[Any, float]]:
        cells = (value for value in known.values() if isinstance(value, tuple))
        start = next(cells, self._around.spot(self._actor))
        if facing := facing_towards(self._around, self._actor, start, goal):
            yield facing, 0


def _is_open(value: Any) -> bool:
    return value is UNSAID or isinstance(value, Listed | Myself | Heading | Landmark | Towards)


def _key(path: Path) -> str:
    return ".".join(map(str, path))


def _answers(values: dict[Path, Any]) -> dict[str, Any]:
    answers = {}
    for path, value in values.items():
        items = enumerate(value) if isinstance(value, list) else [(None, value)]
        for at, item in items:
            key = _key(path if at is None else (*path, at))
            answers[key] = list(item) if isinstance(item, tuple) else item
    return answers


def _nested(values: dict[Path, Any]) -> Data:
    order: Data = {}
    for path, value in values.items():
        node: Any = order
        for part in path[:-1]:
            node = node.setdefault(part, {})
        node[path[-1]] = {} if value is EMPTY else value
    data: Data = _as_typed(order)
    return data


def _as_typed(node: Any) -> Any:
    if isinstance(node, dict) and not (node and all(isinstance(key, int) for key in node)):
        return {key: _as_typed(value) for key, value in node.items()}
    if isinstance(node, dict | list | tuple):
        return [_as_typed(item) for item in (node.values() if isinstance(node, dict) else node)]
    return node
