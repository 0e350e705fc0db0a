"""Whom a selector finds, and whether a condition holds."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voevoda.kit.abilities.language.rule import Condition, Role, Search, Selector, Spot
from voevoda.kit.abilities.play import events
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.abilities.state import BATTLE

_SLACK = 1e-9  # for distances that are not whole


def holds(scope: Scope, id_: str, condition: Condition) -> bool:
    return all(test.word.ask(scope, id_, test.value) for test in condition)


def select(scope: Scope, selector: Selector) -> list[str]:
    """In the order of their ids. Only a role or an id can give one who has left the battle."""
    found: set[str] = set()
    for part in selector:
        if isinstance(part, Search):
            found.update(_search(scope, part))
        elif (id_ := _named(scope, part)) is not None:
            found.add(id_)
    return sorted(found)


def includes(scope: Scope, selector: Selector, id_: str) -> bool:
    """Whether the selector would find this piece, even if it has just fallen."""
    for part in selector:
        if not isinstance(part, Search):
            is_found = _named(scope, part) == id_
        elif part.pick or part.at_least:
            is_found = id_ in select(scope, (part,))
        else:
            is_found = scope.world.kind_of(id_) == part.kind and bool(_search(scope, part, id_))
        if is_found:
            return True
    return False


def locate(scope: Scope, where: Selector | Spot) -> Any:
    """The place that is meant, or None."""
    if isinstance(where, Spot):
        return where.place
    if where == (Role("target"),) and scope.place is not None:
        return scope.place
    places = map(scope.engine.place_of, select(scope, where))
    return next((place for place in places if place is not None), None)


def _named(scope: Scope, part: Role | str) -> str | None:
    if isinstance(part, Role):
        return scope.role(part.name)
    return part if scope.world.piece(part) is not None else None


def _search(scope: Scope, search: Search, only: str | None = None) -> list[str]:
    """Among all who are present, or else in just one piece."""
    world, centre, origin = scope.world, None, scope.me
    if search.around is None:
        centre = scope.engine.place_of(origin) if scope.place is None else scope.place
        origin = origin if scope.place is None else BATTLE
    else:
        centre = locate(scope, search.around)
        around = () if isinstance(search.around, Spot) else select(scope, search.around)
        origin = around[0] if around else BATTLE
        scope = scope if scope.side else replace(scope, side=world.side_of(origin))
    ids: Iterable[str] = world.groups()[search.kind] if only is None else [only]
    gaps: dict[str, float] = {}
    if search.within is not None or search.pick == "nearest":
        if centre is None:
            return []
        if only is None and search.within is not None:
            ids = world.near(search.kind, centre, search.within)
        places = ((id_, scope.engine.place_of(id_)) for id_ in ids)
        gaps = {id_: world.distance(centre, at) for id_, at in places if at is not None}
        ids = [i for i in gaps if search.within is None or gaps[i] <= search.within + _SLACK]
    if gaps or search.relation:
        ids = [id_ for id_ in ids if id_ != origin]
    if search.relation:
        ids = [id_ for id_ in ids if scope.relation(id_) == search.relation]
    ids = sorted(filter(world.is_present, ids) if only is None else ids)
    ids = [id_ for id_ in ids if holds(scope, id_, search.condition)]
    return _picked(scope, search, ids, gaps) if len(ids) >= search.at_least else []


def _picked(scope: Scope, search: Search, ids: list[str], gaps: dict[str, float]) -> list[str]:
    if search.pick == "nearest":
        return sorted(ids, key=gaps.__getitem__)[: search.count]
    if search.pick == "random":
        return _drawn(scope, ids, search.count)
    if search.pick is None:
        return ids
    figures = {i: f for i in ids if (f := scope.figure(i, search.figure)) is not None}
    choose = min if search.pick == "lowest" else max
    return [choose(figures, key=figures.__getitem__)] if figures else []


def _drawn(scope: Scope, ids: list[str], count: int) -> list[str]:
    if len(ids) <= count:
        return ids
    # The size of the die tells how many there were, so only those who see them all see it.
    seen_by = scope.engine.audience(scope, *ids)
    left, drawn, name = list(ids), [], scope.roll_name(scope.me)
    for _ in range(count):
        sides = len(left)
        drawn.append(left.pop(scope.world.dice.total(name, 1, sides) - 1))
        roll = events.RuleRolled.of(scope.rule, seen_by, (name,), drawn[-1], f"1d{sides}")
        scope.world.events.append(roll)
    return drawn
