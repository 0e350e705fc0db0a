"""A game between two turns: the system's state, and what the referee keeps beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from voevoda.core.events import Event
from voevoda.core.faults import Refusal, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import Seat
from voevoda.core.schema import dump, parse
from voevoda.core.system import AnySystem, Names
from voevoda.core.turns import Orders, Outcome
from voevoda.core.viewers import GM, PUBLIC, Audience, Viewer, side_viewer
from voevoda.kit.extras import LiveResults


@dataclass(frozen=True)
class Effect:
    """A named modifier that the GM has applied to one figure of a unit, such as its attack."""

    name: str
    target: str
    figure: str
    by: int
    turns_left: int | None  # None: to the end of the game


@dataclass(frozen=True)
class Position:
    system: AnySystem
    house_rules: dict[str, Any]  # as typed
    state: Any
    seats: dict[str, Seat]
    standing: Orders[Any] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    verdict: Outcome | None = None  # the result that the GM declared

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict or self.system.outcome(self.state)

    @property
    def sides(self) -> list[str]:
        return list(self.system.sides(self.state))

    @property
    def names(self) -> Names:
        return {**{seat: seat for seat in self.seats}, **self.system.names(self.state)}

    def viewer(self, id_: str) -> Viewer:
        if id_ in (GM.id, PUBLIC.id):
            return GM if id_ == GM.id else PUBLIC
        seat = self.seats.get(id_)
        if seat is None and id_ not in self.sides:
            known = {name: self.names[name] for name in (*self.sides, *self.seats)}
            raise Refusal(unknown("fault-unknown-side", id_, known | {GM.id: "", PUBLIC.id: ""}))
        if seat is not None and seat.commands is not None:
            return Viewer(id_, seat.side, frozenset(seat.commands))
        side = seat.side if seat else id_
        seated = (s.commands or () for s in self.seats.values() if s.side == side)
        return Viewer(id_, side, None, frozenset().union(*seated))

    def player(self, id_: str) -> Viewer:
        """The side or the seat of that id."""
        if (viewer := self.viewer(id_)).side is None:
            raise Refusal(illegal(Msg("fault-not-a-player", name=id_)))
        return viewer

    def holder(self, side: str, actor: str) -> str:
        """The seat that commands an actor, or else its side."""
        seats = (id_ for id_ in self.seats if self.viewer(id_).commands(side, actor))
        return next(seats, side)

    def with_standing(self, orders: Orders[Any]) -> Orders[Any]:
        """The orders in force: the submitted ones, and standing orders for the other actors."""
        if not self.standing:
            return {side: orders[side] for side in self.sides if side in orders}
        in_force = {}
        for side in (side for side in self.sides if side in orders or side in self.standing):
            given, standing = orders.get(side, {}), self.standing.get(side, {})
            in_force[side] = {a: o for a, o in standing.items() if a not in given} | dict(given)
        return in_force

    def view(self, viewer: Viewer, orders: Orders[Any] | None = None) -> Any:
        return self.system.view(self.state, viewer, self.with_standing(orders or {}))

    def view_data(self, viewer: Viewer, orders: Orders[Any] | None = None) -> Any:
        return dump(self.system.view_type, self.view(viewer, orders))

    def require_allowed(self, after: "Position") -> None:
        """Refuse an entry or an edit that leads there, if the system can't take it just now."""
        if isinstance(system := self.system, LiveResults):
            refuse_errors(system.change_faults(self.state, after.state, after.system.rules))

    def who_notices(self, other: "Position") -> Audience:
        """The viewers whose view differs between the two positions."""
        if self.view(PUBLIC) != other.view(PUBLIC):
            return None
        viewers = map(side_viewer, self.sides)
        return tuple(v.id for v in viewers if self.view(v) != other.view(v))


def strings_in(data: Any) -> Iterator[str]:
    """The keys and texts of JSON data. Those of a view include every id that it shows."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from data
        yield from strings_in(list(data.values()))
    elif isinstance(data, list):
        for item in data:
            yield from strings_in(item)


def build_system(kind: type[AnySystem], house_rules: dict[str, Any]) -> AnySystem:
    return kind(parse(kind.rules_type, house_rules))


@dataclass(frozen=True)
class _Stored:
    house_rules: dict[str, Any]
    state: Any
    seats: dict[str, Seat]
    standing: dict[str, dict[str, Any]]
    effects: tuple[Effect, ...]
    verdict: Outcome | None


def dump_position(position: Position) -> Any:
    system = position.system
    stored = _Stored(
        position.house_rules,
        dump(system.state_type, position.state),
        position.seats,
        dump_orders(system, position.standing),
        position.effects,
        position.verdict,
    )
    return dump(_Stored, stored)


def load_position(kind: type[AnySystem], data: Any) -> Position:
    stored = parse(_Stored, data)
    system = build_system(kind, stored.house_rules)
    return Position(
        system,
        stored.house_rules,
        parse(kind.state_type, stored.state),
        stored.seats,
        load_orders(system, stored.standing),
        stored.effects,
        stored.verdict,
    )


def dump_orders(system: AnySystem, orders: Orders[Any]) -> dict[str, dict[str, Any]]:
    return {
        side: {actor: dump(system.order_type, o, as_typed=True) for actor, o in given.items()}
        for side, given in orders.items()
    }


def load_orders(system: AnySystem, data: Orders[Any]) -> Orders[Any]:
    return {
        side: {actor: parse(system.order_type, order) for actor, order in given.items()}
        for side, given in data.items()
    }


Applied: TypeAlias = tuple[Position, Sequence[Event]]
