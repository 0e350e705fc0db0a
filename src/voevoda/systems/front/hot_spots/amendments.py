"""A Hot Spot as it is typed, its checks, and the replay that it asks for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from voevoda.core.choices import FormTemplate, Option
from voevoda.core.events import Event, cited_rolls
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    illegal,
    refuse_errors,
    require_known,
    unknown,
    unreadable,
)
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.core.turns import PlayedTurn, Replay
from voevoda.core.viewers import Audience, Viewer, side_viewer
from voevoda.systems.front import events as ev
from voevoda.systems.front.hot_spots.events import ChangedDie, HotSpotSpent
from voevoda.systems.front.hot_spots.rewriting import words, words_changed
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.orders import Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Officer, View
from voevoda.systems.front.tables import Grade

LastTurn: TypeAlias = PlayedTurn[Battle, Order]

_GRADES: tuple[Grade, ...] = get_args(Grade)  # lightest first


class DieEdit(Model):
    roll: Name
    die: int = Field(ge=1)
    face: Annotated[int, Field(ge=1)] | None = None
    erase: bool = False

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if self.erase == (self.face is not None):
            reject(unreadable(Msg("front-fault-face-or-erase")))
        return self


class HotSpot(Model):
    officer: Id
    kind: Grade
    dice: tuple[DieEdit, ...] = ()
    text: Annotated[str, Field(max_length=20_000)] | None = None


@dataclass(frozen=True, slots=True)
class _Die:
    """One die of the turn as it now stands."""

    roll: str
    number: int  # from 1, among all the dice of that roll name
    sides: int
    face: int
    event: Event
    parties: tuple[str | None, ...]  # of a damage die: shooter, target and caller


def amend(rules: Rules, turn: LastTurn, spot: HotSpot, viewer: Viewer) -> Replay[Order]:
    officer = _spending_officer(rules, turn, spot, viewer)
    faults = list(_size_faults(rules, turn, spot))
    named = _dice_by_name(turn, side_viewer(officer.side), viewer)
    changed: dict[tuple[str, int], ChangedDie] = {}
    for index, edit in enumerate(spot.dice):
        with collect(faults, "dice", index):
            die = _find(named, edit, spot.officer)
            refuse_errors(_die_faults(rules, turn, spot, officer, edit, die))
            if (key := (die.roll, die.number - 1)) in changed:
                raise Refusal(illegal(Msg("front-fault-die-twice", name=spot.officer)))
            changed[key] = _change(die, edit.face or 0)
    refuse_errors(faults)
    text = None if spot.text is None else spot.text.strip()
    event = HotSpotSpent(
        seen_by=None,
        officer=spot.officer,
        officer_seen_by=_who_sees(rules, turn.now, spot.officer),
        grade=spot.kind,
        dice=tuple(changed.values()),
        old_text=None if text is None else turn.post,
        text=text,
    )
    faces = {key: die.new for key, die in changed.items()}
    return Replay(turn.orders, faces, text, [event], _rules_then(rules, turn))


def _rules_then(rules: Rules, turn: LastTurn) -> dict[str, Any]:
    """Games of format 1 hold turns that ran in phases, with no house rule to say so."""
    in_phases = any(isinstance(event, ev.Phase) and event.name == "fire" for event in turn.events)
    is_older = in_phases and not rules.phased
    return {"turn_order": "phases", "steady_needs_skill": False} if is_older else {}


def _who_sees(rules: Rules, battle: Battle, officer: str) -> Audience:
    unit = battle.officers[officer].unit
    assert unit is not None
    return Board(rules, battle).audience(battle.units[unit])


def pay(before: Battle, spot: HotSpot) -> Battle:
    officer = before.officers[spot.officer]
    stock = {**officer.hot_spots, spot.kind: officer.hot_spots[spot.kind] - 1}
    spent = replace(officer, hot_spots=stock)
    return replace(before, officers={**before.officers, spot.officer: spent})


def _spending_officer(rules: Rules, turn: LastTurn, spot: HotSpot, viewer: Viewer) -> Officer:
    """The officer as he was before the turn, if he may spend this Hot Spot now."""
    id_ = spot.officer
    own = {
        other: officer.name
        for other, officer in turn.now.officers.items()
        if officer.unit is not None and viewer.commands(officer.side, officer.unit)
    }
    require_known("front-fault-not-your-officer", id_, own, "officer")
    officer = turn.before.officers.get(id_)
    if officer is None or officer.unit is None or not turn.before.units[officer.unit].active:
        raise Refusal(illegal(Msg("front-fault-officer-absent", name=id_), "officer"))
    limit = rules.hot_spots_per_turn
    if limit and sum(earlier.officer == id_ for earlier in turn.amendments) >= limit:
        raise Refusal(illegal(Msg("front-fault-one-a-turn", name=id_, limit=limit), "officer"))
    if not turn.now.officers[id_].hot_spots.get(spot.kind):
        raise Refusal(illegal(_about_spot("front-fault-no-stock", spot), "kind"))
    return officer


def _about_spot(key: str, spot: HotSpot, **figures: int) -> Msg:
    return Msg(key, name=spot.officer, kind=Term("front-grade", spot.kind), **figures)


def _size_faults(rules: Rules, turn: LastTurn, spot: HotSpot) -> Iterator[Fault]:
    kind = rules.hot_spots[spot.kind]
    if not spot.dice and spot.text is None:
        yield illegal(Msg("front-fault-idle-spot", name=spot.officer))
    if kind.dice is not None and len(spot.dice) > kind.dice:
        yield illegal(_about_spot("front-fault-too-many-dice", spot, limit=kind.dice), "dice")
    if spot.text is not None and not spot.dice and spot.text.split() == turn.post.split():
        yield illegal(Msg("front-fault-same-text", name=spot.officer), "text")
    if kind.text is not None and spot.text is not None:
        old = words(turn.post)
        changed, limit = words_changed(old, words(spot.text)), int(len(old) * kind.text / 100)
        if changed > limit:
            figures = {"changed": changed, "words": len(old), "limit": limit}
            yield illegal(_about_spot("front-fault-too-much-text", spot, **figures), "text")


def _dice_of(turn: LastTurn) -> Iterator[_Die]:
    caller = None
    for event, rolls in zip(turn.events, cited_rolls(turn.events, turn.rolls), strict=True):
        parties: tuple[str | None, ...] = ()
        if isinstance(event, ev.Called):
            caller = event.unit
        elif isinstance(event, ev.Fire):
            parties = (event.shooter, event.target, caller if event.is_called else None)
        for roll, faces in zip(rolls, event.faces, strict=True):
            for number, face in enumerate(faces, roll.first + 1):
                yield _Die(roll.name, number, roll.sides, face, event, parties)


def _dice_by_name(turn: LastTurn, side: Viewer, viewer: Viewer) -> dict[str, dict[int, _Die]]:
    """Dice by roll name and number, as the side's report shows them. The GM may name any."""
    named: defaultdict[str, dict[int, _Die]] = defaultdict(dict)
    for die in _dice_of(turn):
        event = die.event
        is_known = event.reaches(side)
        if is_known and isinstance(event, ev.Fire) and not side.among(event.shooter_seen_by):
            unseen, is_known = named[ev.unseen_roll(event.target)], False
            unseen[len(unseen) + 1] = die
        if is_known or viewer.is_gm:
            named[die.roll][die.number] = die
    return dict(named)


def _find(named: dict[str, dict[int, _Die]], edit: DieEdit, officer: str) -> _Die:
    if edit.roll not in named:
        fault = unknown("fault-unknown-value", edit.roll, list(named), "roll")
        message = Msg("front-fault-no-roll", name=officer, roll=edit.roll)
        raise Refusal(replace(fault, message=message))
    if edit.die not in named[edit.roll]:
        count = len(named[edit.roll])
        message = Msg("front-fault-no-die", name=officer, roll=edit.roll, count=count)
        raise Refusal(illegal(message, "die"))
    return named[edit.roll][edit.die]


def _die_faults(
    rules: Rules, turn: LastTurn, spot: HotSpot, officer: Officer, edit: DieEdit, die: _Die
) -> Iterator[Fault]:
    kind = rules.hot_spots[spot.kind]
    if not kind.any_roll and not die.parties:
        yield illegal(_about_spot("front-fault-damage-only", spot), "roll")
    elif not kind.any_roll and rules.hot_spot_reach == "unit" and officer.unit not in die.parties:
        yield illegal(_about_spot("front-fault-out-of-reach", spot), "roll")
    if edit.erase and not kind.erase:
        yield illegal(_about_spot("front-fault-no-erasing", spot), "erase")
    elif edit.erase and not die.parties:
        yield illegal(Msg("front-fault-erase-damage", name=spot.officer), "erase")
    if (edit.face or 0) > die.sides:
        message = Msg("front-fault-no-face", name=spot.officer, sides=die.sides)
        yield illegal(message, "face")
    if rules.hot_spot_precedence and any(
        (old.roll, old.die) == (die.roll, die.number)
        for earlier in turn.amendment_events
        if isinstance(earlier, HotSpotSpent)
        and _GRADES.index(earlier.grade) >= _GRADES.index(spot.kind)
        for old in earlier.dice
    ):
        yield illegal(Msg("front-fault-die-taken", name=spot.officer), "die")


def _change(die: _Die, face: int) -> ChangedDie:
    event = die.event
    change = ChangedDie(
        roll=die.roll, die=die.number, old=die.face, new=face, seen_by=event.seen_by
    )
    if isinstance(event, ev.Fire):
        return replace(change, target=event.target, roll_seen_by=event.shooter_seen_by)
    return change


def forms(rules: Rules, view: View, viewer: Viewer, post: str) -> Iterator[FormTemplate]:
    for id_, officer in view.officers.items():
        if not officer.unit:
            continue
        kinds = tuple(
            Option(
                grade,
                Term("front-grade", grade),
                Msg("front-spots-left", left=left),
                _effect(rules, grade),
            )
            for grade, left in officer.hot_spots.items()
            if left
        )
        if kinds and viewer.commands(officer.side, officer.unit):
            yield FormTemplate(officer.name, {"officer": id_, "text": post}, {"kind": kinds})


def _effect(rules: Rules, grade: Grade) -> Text:
    kind = rules.hot_spots[grade]
    parts = [
        Msg("front-spot-any-dice") if kind.dice is None else Msg("front-spot-dice", most=kind.dice),
        Msg("front-spot-any-roll" if kind.any_roll else "front-spot-damage"),
        *([Msg("front-spot-erases")] if kind.erase else []),
        Msg("front-spot-text", percent=100 if kind.text is None else kind.text),
    ]
    return joined(parts, " ")
