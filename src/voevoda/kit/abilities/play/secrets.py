"""A battle as one viewer knows its rules."""

from collections.abc import Collection, Iterable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

from voevoda.core.events import Event
from voevoda.core.viewers import Audience, Viewer, both
from voevoda.kit.abilities.play.events import Arrived, RuleFired
from voevoda.kit.abilities.play.scope import Holding, Scope
from voevoda.kit.abilities.state import BATTLE, Delayed
from voevoda.kit.abilities.world import World

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine


def conceal(engine: "Engine", viewer: Viewer) -> Any:
    """The engine's state without a trace of the secret rules that the viewer has not seen act.

    Those of his own side are marked as shown, so that his checks, odds and bots obey them.
    """
    world, book, holdings = engine.world, engine.book, engine.holdings

    def knows(key: str, holder: str, zone: int | None = None) -> bool:
        rule = book.find(key)
        return rule is None or viewer.among(holdings.knowing(Holding(rule, holder, zone)))

    def sees(delayed: Delayed) -> bool:
        parties = filter(None, (delayed.holder, delayed.me, delayed.other, *delayed.targets))
        are_seen = all(viewer.among(world.audience(id_)) for id_ in parties)
        return are_seen and knows(delayed.rule, delayed.holder)

    battle = world.rule_state(BATTLE)
    zones = tuple(
        replace(zone, is_shown=zone.ability in book.secrets)
        for at, zone in enumerate(battle.zones)
        if knows(zone.ability, BATTLE, at) and viewer.among(world.zone_audience(zone))
    )
    delayed = tuple(filter(sees, battle.delayed))
    for id_ in (*(holdings.pieces() if book.has_secrets_on_pieces else ()), BATTLE):
        kept, names = world.rule_state(id_), holdings.names(id_)
        secrets = {name for name in names if name in book.secrets and names[name] is None}
        known = {name for name in secrets if knows(name, id_)}
        unknown = secrets - known
        if traits := getattr(world.piece(id_), "traits", ()):
            world.update(id_, traits=tuple(trait for trait in traits if trait not in unknown))
        world.keep(
            id_,
            laid=tuple(
                change
                for change in kept.laid
                if not (change.kind == "status" and change.name in unknown)
                and (change.kind != "rest" or knows(change.rule, id_))
            ),
            counters=tuple(c for c in kept.counters if c[0] not in book.secret_counters),
            used=tuple(pair for pair in kept.used if knows(pair[0], id_)),
            did=(),
            shown=tuple(sorted(known.union(kept.shown))),
        )
    world.keep(BATTLE, zones=zones, delayed=delayed, has_secrets=False)
    if book.secrets & book.always_on:
        engine.settle_figures()
    return world.state


def hidden_from(engine: "Engine", viewer: Viewer) -> frozenset[str]:
    """The secret rules that the viewer knows of on no piece, and in no zone."""
    world, book, holdings = engine.world, engine.book, engine.holdings
    battle = world.rule_state(BATTLE)
    seen = [id_ for id_ in holdings.pieces() if viewer.among(world.figures_audience(id_))]
    held = [holding for id_ in seen for holding in holdings.of(id_) if holding.zone is None]
    for at, zone in enumerate(battle.zones):
        if rule := book.find(zone.ability):
            held.append(Holding(rule, BATTLE, at))
    known = {holding.rule.key for holding in held if viewer.among(holdings.knowing(holding))}
    return book.secrets.difference(known, battle.shown)


def hide_again(engine: "Engine", keys: Collection[str]) -> None:
    """What was seen of a secret rule says nothing of what the GM has since made of it."""
    world = engine.world
    for id_ in (*engine.holdings.pieces(), BATTLE):
        if shown := world.rule_state(id_).shown:
            world.keep(id_, shown=tuple(key for key in shown if key not in keys))


def before_first_sight(engine: "Engine", earlier: World, events: Iterable[Event]) -> list[Event]:
    """What rules did as the battle was set up. Those whom they hid have never been seen."""
    world, told, hushed = engine.world, list[Event](), set[str]()
    audiences = {
        id_: world.audience(id_)
        for id_ in engine.holdings.pieces()
        if earlier.piece(id_) is None or earlier.audience(id_) != world.audience(id_)
    }
    for event in events:
        seen_by = event.seen_by
        for id_ in _texts_of(event).intersection(audiences):
            seen_by = both(seen_by, audiences[id_])
        if isinstance(event, RuleFired) and seen_by != event.seen_by:
            hushed.add(event.rule)
        told.append(replace(event, seen_by=seen_by))
    hide_again(engine, hushed)
    return told


def hide_with_newcomers(scope: Scope, since: int) -> None:
    """A rule's sentence names whom it summons, so only those who see them come are told of it."""
    events, key = scope.world.events, scope.rule.key
    seen_by: Audience = None
    for event in events[since:]:
        seen_by = both(seen_by, event.seen_by) if isinstance(event, Arrived) else seen_by
    for at, event in enumerate(events[since:], since) if seen_by is not None else ():
        if isinstance(event, RuleFired) and event.rule == key:
            events[at] = replace(event, seen_by=both(event.seen_by, seen_by))
            hide_again(scope.engine, {key})


def _texts_of(event: Event) -> set[str]:
    values = (getattr(event, field.name) for field in fields(event) if field.name != "seen_by")
    items = (item for value in values for item in (value if isinstance(value, tuple) else [value]))
    return {item for item in items if isinstance(item, str)}
