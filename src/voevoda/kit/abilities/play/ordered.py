"""Abilities that a player orders: who can use which on what, for forms, checks and turns alike."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.kit.abilities.language.rule import ORDERED, Effect, Role, Rule
from voevoda.kit.abilities.language.verbs import verbs_of
from voevoda.kit.abilities.play import effects, events
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.abilities.play.targets import includes
from voevoda.kit.abilities.state import Change, Number

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine

_SLACK = 1e-9


class Use(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def target(self) -> str | None: ...
    @property
    def at(self) -> Any: ...


Uses: TypeAlias = Iterable[tuple[str, Use]]  # each with the actor who was ordered


def holdings_of(engine: "Engine", actor: str) -> Iterator[Holding]:
    """The abilities that an actor can be told to use: a side's are its pieces' too."""
    for id_ in filter(engine.world.is_awake, engine.world.commanded_by(actor)):
        held = (holding for holding in engine.holdings.of(id_) if ORDERED in holding.rule.moments)
        yield from sorted(held, key=lambda holding: holding.rule.key)


def user(engine: "Engine", actor: str, name: str, busy: Iterable[str]) -> Holding | Fault:
    """The first who holds it and can use it, or why none can. Each uses one ability a turn."""
    fault = illegal(Msg("ability-fault-not-held", name=engine.book.title(name)))
    for holding in (one for one in holdings_of(engine, actor) if one.rule.key == name):
        if (why := _obstacle(engine, holding, set(busy))) is None:
            return holding
        fault = illegal(why)
    return fault


def target_fault(engine: "Engine", holding: Holding, id_: str) -> Fault | None:
    rule, world = holding.rule, engine.world
    assert rule.target is not None
    assert rule.target != "place"
    side, seen_by = world.side_of(holding.holder), world.audience(id_) if world.piece(id_) else ()
    is_seen = world.can_be_aimed_at(id_) and (seen_by is None or side in seen_by)
    if not (is_seen and includes(engine.scope(holding), rule.target, id_)):
        return illegal(Msg("ability-fault-target", name=rule.title, target=world.name_of(id_)))
    return None if rule.range is None else place_fault(engine, holding, world.place(id_))


def place_fault(engine: "Engine", holding: Holding, place: Any) -> Fault | None:
    rule, world, start = holding.rule, engine.world, engine.world.place(holding.holder)
    if place is None or not world.is_on_map(place):
        return illegal(Msg("ability-fault-off-map"))
    if rule.range is not None and (
        start is None or not reaches(rule, world.distance(start, place))
    ):
        reach = Msg(engine.vocabulary.distance, distance=rule.range)
        return illegal(Msg("ability-fault-range", name=rule.title, distance=reach))
    return None


def reaches(rule: Rule, distance: Number) -> bool:
    return rule.range is None or distance <= rule.range + _SLACK


def perform(engine: "Engine", uses: Uses) -> None:
    """By priority, then by name, then by the actor's id. One that has become impossible lapses."""
    world, book, busy = engine.world, engine.book, set[str]()
    for actor, use in sorted(
        uses, key=lambda one: (-book.priority(one[1].name), one[1].name, one[0])
    ):
        holding = user(engine, actor, use.name, busy)
        if isinstance(holding, Fault) or _aim_fault(engine, holding, use):
            rule = book.abilities.get(use.name)
            names = events.named(rule) if rule else {"rule": use.name}
            seen_by = (world.side_of(actor) or "",)
            world.events.append(
                events.RuleFailed(
                    seen_by=seen_by, private_to=actor, why="lapsed", holder=actor, **names
                )
            )
            continue
        busy.add(holding.holder)
        scope = engine.scope(holding)
        scope.other, scope.place, scope.moment = use.target, _place(engine, holding, use), ORDERED
        if holding.rule.target == (Role("self"),):
            scope.other = holding.holder
        engine.show(scope, scope.other or scope.me)
        for name, amount in holding.rule.cost:
            bearer = _payer(engine, holding.holder, name)
            if engine.vocabulary.figures[name].kind == "stock":
                effects.gain(holding, world, bearer, name, -amount)
            else:
                engine.holdings.lay(scope, bearer, Change(use.name, "add", name, -amount), 0)
        engine.order(scope)


def _obstacle(engine: "Engine", holding: Holding, busy: set[str]) -> Msg | None:
    rule = holding.rule
    if holding.holder in busy:
        return Msg("ability-fault-one-a-turn", name=engine.world.name_of(holding.holder))
    if not engine.holdings.is_ready(holding):
        return Msg("ability-fault-spent", name=rule.title)
    for name, amount in rule.cost:
        if (engine.scope(holding).figure(_payer(engine, holding.holder, name), name) or 0) < amount:
            figure = engine.book.wording({}).figure(name)
            return Msg("ability-fault-cost", name=rule.title, figure=figure, amount=amount)
    return None


def _payer(engine: "Engine", holder: str, figure: str) -> str:
    """The first whom a change of the holder's figure would reach. Empty if there is none."""
    effect = Effect(verbs_of(engine.vocabulary)[figure], None)
    first = next(iter(engine.world.receivers(holder, effect)), "")
    return engine.bearer(first, figure) or ""


def _place(engine: "Engine", holding: Holding, use: Use) -> Any:
    is_a_piece = holding.rule.target == "place" and engine.vocabulary.place_kind
    return use.target if is_a_piece else use.at


def _aim_fault(engine: "Engine", holding: Holding, use: Use) -> Fault | None:
    if holding.rule.target == "place":
        return place_fault(engine, holding, _place(engine, holding, use))
    if holding.rule.target in (None, (Role("self"),)):
        return None
    return target_fault(engine, holding, use.target or "")
