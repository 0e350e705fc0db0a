"""A few likely ways to use each ability, for a bot to try."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from voevoda.core.faults import Fault
from voevoda.kit.abilities.language.rule import Role, Rule
from voevoda.kit.abilities.play import ordered
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.scope import Holding

_AIMS = 3  # among enemies, and as many among friends


def suggestions(engine: Engine, actor: str) -> Iterator[tuple[Rule, list[dict[str, Any]]]]:
    """Each ability that the actor can use, with some uses of it as they are typed."""
    for name in dict.fromkeys(holding.rule.key for holding in ordered.holdings_of(engine, actor)):
        if not isinstance(holding := ordered.user(engine, actor, name, ()), Fault):
            yield holding.rule, [{"name": name, **aim} for aim in _aims(engine, holding)]


def _aims(engine: Engine, holding: Holding) -> list[dict[str, Any]]:
    rule, world = holding.rule, engine.world
    if rule.target in (None, (Role("self"),)):
        return [{}]
    start, scope = world.place(holding.holder), engine.scope(holding)

    def gap(id_: str) -> float:
        place = world.place(id_)
        return 0 if start is None or place is None else world.distance(start, place)

    pieces = sorted((i for g in world.groups().values() for i in g if world.is_present(i)), key=gap)
    if rule.target != "place":
        pieces = list(takewhile(lambda id_: ordered.reaches(rule, gap(id_)), pieces))
    enemies = [id_ for id_ in pieces if scope.relation(id_) != "friend"]
    friends = [id_ for id_ in pieces if scope.relation(id_) == "friend"]
    if rule.target == "place":
        places = _places(engine, holding, enemies)
        if engine.vocabulary.place_kind:
            return [{"target": place} for place in places]
        return [{"at": place if engine.vocabulary.is_a_line else list(place)} for place in places]
    if "heal" in engine.vocabulary.can:  # the hurt first
        fighters = {id_ for id_ in friends if world.kind_of(id_) in engine.fighters}
        friends.sort(key=lambda id_: not (id_ in fighters and world.is_hurt(id_)))
    legal = (
        [id_ for id_ in group if ordered.target_fault(engine, holding, id_) is None][:_AIMS]
        for group in (enemies, friends)
    )
    return [{"target": id_} for group in legal for id_ in group]


def _places(engine: Engine, holding: Holding, enemies: list[str]) -> list[Any]:
    """Where the nearest enemies stand, or else as near to them as the ability reaches."""
    world = engine.world
    places = (world.place(id_) for id_ in enemies if world.kind_of(id_) in engine.fighters)
    goals = [place for place in places if place is not None][:_AIMS]
    if (start := world.place(holding.holder)) is None:  # a side, say
        return goals if holding.rule.range is None else []
    found = []
    for goal in goals:
        if ordered.place_fault(engine, holding, goal) is None:
            found.append(goal)
        elif (near := world.towards(start, goal, holding.rule.range)) is not None:
            found.append(near)
    return list(dict.fromkeys(found))
