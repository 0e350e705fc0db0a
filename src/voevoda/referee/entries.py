"""The GM's entries between turns: those common to all systems, and each system's own."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import faults_under, illegal, refuse_errors, require_known
from voevoda.core.messages import Msg
from voevoda.core.scenario import Seat, require_free_id
from voevoda.core.schema import Id, Model, Name, parse_marked
from voevoda.core.spelling import canonical
from voevoda.core.turns import Outcome
from voevoda.kit.abilities.house_rules import Ruling
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import PlayedScene, Scenes
from voevoda.referee import events
from voevoda.referee.checks.dice import Rehearsal, Roller
from voevoda.referee.checks.entry import CheckEntry
from voevoda.referee.effects import lift_effects
from voevoda.referee.game_setup import seat_faults
from voevoda.referee.own_rules import apply_ruling, refreshed
from voevoda.referee.position import Applied, Effect, Position, build_system
from voevoda.referee.rule_entries import entry_faults, with_due_entries
from voevoda.referee.secret_rules import changed_rules, with_change_told
from voevoda.storage.limits import require_bounded_numbers


class _Entry(Model):
    @abstractmethod
    def apply(self, position: Position) -> Applied: ...


class _BringIn(_Entry):
    bring_in: Id
    side: Id
    unit: Any
    seat: Id | None = None

    def apply(self, position: Position) -> Applied:
        require_known("fault-unknown-side", self.side, position.sides, "side")
        require_free_id(self.bring_in, position.names, "bring_in")
        with faults_under("unit"):
            state = position.system.bring_in(position.state, self.side, self.bring_in, self.unit)
        after = replace(position, state=state, seats=self._seats(position))
        seen_by = position.who_notices(after)
        return after, [events.BroughtIn(seen_by=seen_by, unit=self.bring_in, side=self.side)]

    def _seats(self, position: Position) -> dict[str, Seat]:
        if self.seat is None:
            return position.seats
        own = [id_ for id_, seat in position.seats.items() if seat.side == self.side]
        require_known("fault-unknown-seat", self.seat, own, "seat")
        if (commands := position.seats[self.seat].commands) is None:
            return position.seats
        grown = Seat(side=self.side, commands=(*commands, self.bring_in))
        return {**position.seats, self.seat: grown}


class _TakeOut(_Entry):
    take_out: Id

    def apply(self, position: Position) -> Applied:
        id_ = self.take_out
        if id_ in position.seats:
            seats = {other: seat for other, seat in position.seats.items() if other != id_}
            return replace(position, seats=seats), [events.TakenOut(seen_by=None, id=id_)]
        with faults_under("take_out"):
            after = replace(position, state=position.system.take_out(position.state, id_))
        return after, [events.TakenOut(seen_by=position.who_notices(after), id=id_)]


class _Player(_Entry):
    player: Id
    side: Id
    commands: tuple[Id, ...] | None = None

    def apply(self, position: Position) -> Applied:
        seats = {id_: self._without_taken_actors(seat) for id_, seat in position.seats.items()}
        seats[self.player] = Seat(side=self.side, commands=self.commands)
        after = replace(position, seats=seats)
        refuse_errors(replace(f, path=f.path[1:]) for f in seat_faults(after, [self.player]))
        return after, [events.Seated(seen_by=None, seat=self.player, side=self.side)]

    def _without_taken_actors(self, seat: Seat) -> Seat:
        if seat.commands is None:
            return seat
        kept = tuple(actor for actor in seat.commands if actor not in (self.commands or ()))
        return Seat(side=seat.side, commands=kept)


class _HandOver(_Entry):
    hand_over: Id
    to: Id

    def apply(self, position: Position) -> Applied:
        require_known("fault-unknown-seat", self.hand_over, list(position.seats), "hand_over")
        require_free_id(self.to, position.names, "to")
        seats = {self.to if id_ == self.hand_over else id_: s for id_, s in position.seats.items()}
        side = seats[self.to].side
        event = events.Seated(seen_by=None, seat=self.to, side=side, replaces=self.hand_over)
        return replace(position, seats=seats), [event]


class _ApplyEffect(_Entry):
    effect: Name
    target: Id
    figure: str
    by: int = Field(ge=-10_000, le=10_000)
    turns: int | None = Field(default=None, ge=1)

    def apply(self, position: Position) -> Applied:
        effect = Effect(self.effect, self.target, canonical(self.figure), self.by, self.turns)
        state = position.system.adjust(position.state, effect.target, effect.figure, effect.by)
        after = replace(position, state=state, effects=(*position.effects, effect))
        event = events.EffectLaid(
            seen_by=position.who_notices(after),
            name=effect.name,
            target=effect.target,
            figure=effect.figure,
            by=effect.by,
            turns=effect.turns_left,
        )
        return after, [event]


class _LiftEffect(_Entry):
    lift: Name

    def apply(self, position: Position) -> Applied:
        require_known(
            "fault-unknown-value", self.lift, [effect.name for effect in position.effects], "lift"
        )
        return lift_effects(position, lambda effect: effect.name == self.lift)


class _ChangeRules(_Entry):
    house_rules: dict[str, Any] = Field(min_length=1)

    def apply(self, position: Position) -> Applied:
        house_rules = changed_rules(position, self.house_rules)
        with faults_under("house_rules"):
            system = build_system(type(position.system), house_rules)
            refuse_errors(entry_faults(system))
        state = system.accept_edit(position.state)
        if isinstance(system, AbilitySystem):
            with faults_under("house_rules"):
                system.check_rules(state, since=position.system)
        after = replace(position, system=system, house_rules=house_rules, state=state)
        return with_change_told(after, self.house_rules)


class _DeclareResult(_Entry):
    result: tuple[Id, ...] = Field(min_length=1)
    why: Name = ""

    def apply(self, position: Position) -> Applied:
        winners = () if self.result == ("draw",) else self.result
        for side in winners:
            require_known("fault-unknown-side", side, position.sides, "result")
        event = events.Declared(seen_by=None, winners=winners, why=self.why)
        state = position.system.declare(position.state, Outcome(winners))
        return replace(position, state=state, verdict=Outcome(winners)), [event]


class _Episode(Model):
    """A fight inside the battle, played as a game of its own, and the entries that it leads to."""

    episode: Name
    title: Name = ""
    winners: tuple[Name, ...] = ()
    entries: tuple[Any, ...] = ()

    def apply(self, position: Position, dice: Dice, roller: Roller | None) -> Applied:
        title = self.title or self.episode
        all_events: list[Event] = [
            events.EpisodeEnded(
                seen_by=None, episode=self.episode, title=title, winners=self.winners
            )
        ]
        for index, entry in enumerate(self.entries):
            with faults_under("entries", index):
                position, happened = apply_entry(position, entry, dice, roller=roller)
            all_events += happened
        return position, all_events


ENTRY_TYPES: dict[str, type[Model]] = {
    "bring_in": _BringIn,
    "take_out": _TakeOut,
    "player": _Player,
    "hand_over": _HandOver,
    "effect": _ApplyEffect,
    "lift": _LiftEffect,
    "house_rules": _ChangeRules,
    "result": _DeclareResult,
    "episode": _Episode,
    "check": CheckEntry,
    "do": Ruling,
}


def apply_entry(
    position: Position,
    data: Any,
    dice: Dice,
    scene: Callable[[], PlayedScene[Any]] | None = None,
    roller: Roller | None = None,
) -> Applied:
    """`scene` is called only for an entry that ends a scene. Without it, the scene is empty.

    `roller` gives checks their dice. Without it they are only rehearsed.
    """
    system = position.system
    require_bounded_numbers(data)
    entry = parse_marked(ENTRY_TYPES | dict(system.entry_types), data, rules=system.rules)
    if isinstance(entry, _Episode):
        return entry.apply(position, dice, roller)
    if isinstance(entry, CheckEntry):
        return entry.apply(position, roller or Rehearsal(), apply_entry)
    if isinstance(entry, Ruling):
        return with_due_entries(*apply_ruling(position, entry, dice), dice)
    after, happened = _apply_plain(position, entry, dice, scene)
    after, answers = with_due_entries(*refreshed(after, dice), dice)
    return after, [*happened, *answers]


def _apply_plain(
    position: Position, entry: Model, dice: Dice, scene: Callable[[], PlayedScene[Any]] | None
) -> Applied:
    system = position.system
    if isinstance(entry, _Entry):
        return entry.apply(position)
    if isinstance(system, Scenes) and type(entry) is system.entry_types[system.scene_entry]:
        played = scene() if scene else PlayedScene(position.state)
        change = system.end_scene(position.state, entry, played, dice)
    else:
        change = system.apply(position.state, entry, dice)
    taken = position.seats.keys() & system.names(change.state).keys()
    refuse_errors(illegal(Msg("fault-id-taken", name=id_)) for id_ in sorted(taken))
    return replace(position, state=change.state), change.events
