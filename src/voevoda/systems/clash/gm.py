"""What the GM enters and changes between turns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, Refusal, find, illegal, refuse_errors, require_known, unknown
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, parse
from voevoda.core.spelling import canonical
from voevoda.core.turns import Change
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import Figure
from voevoda.kit.army.unit import TypedUnit
from voevoda.kit.pieces import of_side
from voevoda.systems.clash.abilities.world import open_round
from voevoda.systems.clash.events.base import SideEvent
from voevoda.systems.clash.events.fighting import EpisodeEntered, LeaderChanged
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.deployment import raise_leader, raise_unit
from voevoda.systems.clash.state import Battle, Episodes
from voevoda.systems.clash.turn.casualties import count_casualties
from voevoda.systems.clash.turn.context import leader_loses_unit

_LEADERS_KEYS = frozenset(TypedLeader.model_fields).difference(TypedUnit.model_fields)
# The figures that a modifier can be laid on, and the fields that hold them.
_FIGURES = {
    "units": {"br": "br_bonus", "morale": "morale"},
    "sides": {"modifier": "modifier", "morale": "morale"},
    "leaders": {"grit": "grit"},
}


class Episode(Model):
    """What a hero's deed does to an army in the coming round."""

    side: Id
    hits: Annotated[int, Field(ge=0, le=10_000)] = 0
    modifier: Figure = 0
    morale: Figure = 0
    why: Name = ""


class LeaderFate(Model):
    leader: Id
    status: Literal["active", "out"]
    why: Name = ""


ENTRY_TYPES: dict[str, type[Model]] = {
    "hits": Episode,
    "modifier": Episode,
    "morale": Episode,
    "leader": LeaderFate,
}


def apply(rules: Rules, before: Battle, entry: Episode | LeaderFate, dice: Dice) -> Change[Battle]:
    battle = before.working_copy()
    if isinstance(entry, Episode):
        return Change(battle, [_episode(battle, entry)])
    round_ = open_round(rules, battle, {}, dice)
    round_.events.append(_fate(battle, entry))
    if before.leaders[entry.leader].status == "active" and entry.status == "out":
        round_.note_loss(entry.leader, "destroyed")
        round_.run_rules()
    return Change(battle, round_.events)


def _episode(battle: Battle, entry: Episode) -> SideEvent:
    require_known("fault-unknown-side", entry.side, list(battle.sides), "side")
    old = battle.sides[entry.side].episodes
    battle.sides[entry.side].episodes = Episodes(
        old.hits + entry.hits, old.modifier + entry.modifier, old.morale + entry.morale
    )
    return EpisodeEntered(**entry.model_dump())


def _fate(battle: Battle, entry: LeaderFate) -> SideEvent:
    leader = find(battle.leaders, entry.leader, "leader")
    leader.falling = entry.status == "out" and battle.can_check(leader)
    leader.status, leader.out_by = entry.status, "episode" if entry.status == "out" else None
    if entry.status == "active" and leader.unit and battle.units[leader.unit].is_lost:
        leader.unit = None  # he has outlived it
    return LeaderChanged(side=leader.side, **entry.model_dump())


def bring_in(rules: Rules, before: Battle, side: str, id_: str, data: Any) -> Battle:
    """A sheet with a key that only characters have is a leader's."""
    battle = before.working_copy()
    if isinstance(data, dict) and _LEADERS_KEYS.intersection(canonical(key) for key in data):
        make_room(of_side(battle.leaders, side))
        sheet = parse(TypedLeader, data, rules=rules)
        standing = [key for key, u in battle.units.items() if u.side == side and not u.is_lost]
        if sheet.unit is not None and sheet.unit not in standing:
            raise Refusal(unknown("army-fault-unknown-unit", sheet.unit, standing, "unit"))
        battle.leaders[id_] = raise_leader(side, id_, sheet)
    else:
        make_room(of_side(battle.units, side))
        unit = raise_unit(rules, battle.scale, side, id_, parse(TypedUnit, data, rules=rules))
        battle.units[id_] = replace(unit, came_late=True)
    return battle


def take_out(before: Battle, id_: str) -> Battle:
    battle = before.working_copy()
    if unit := battle.units.get(id_):
        if unit.is_lost:  # or its losses would be forgotten
            raise Refusal(illegal(Msg("clash-fault-lost-already", name=id_)))
        unit.status, unit.committed = "absent", False
    elif leader := battle.leaders.get(id_):
        if leader.status == "active":
            leader.status, leader.out_by = "out", "gm"
        leader.falling = False
    else:
        raise Refusal(unknown("fault-unknown-id", id_, [*battle.units, *battle.leaders]))
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    for group, fields in _FIGURES.items():
        if (owner := getattr(battle, group).get(id_)) is None:
            continue
        require_known("fault-unknown-figure", figure, list(fields), "figure")
        setattr(owner, fields[figure], getattr(owner, fields[figure]) + by)
        return battle
    known = [id_ for group in _FIGURES for id_ in getattr(battle, group)]
    raise Refusal(unknown("fault-unknown-id", id_, known, "target"))


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    refuse_errors(_reference_faults(edited))
    battle = edited.working_copy()
    for unit in battle.units.values():
        unit.seen |= unit.is_lost
    for leader in battle.leaders.values():
        if leader.status == "active":
            leader.out_by = None
            if leader.unit is not None and battle.units[leader.unit].is_lost:
                leader_loses_unit(rules, leader)
    count_casualties(rules, battle)
    return battle


def _reference_faults(battle: Battle) -> Iterator[Fault]:
    """A wrong number of sides, and ids that name nothing."""
    sides = list(battle.sides)
    if len(sides) != 2:
        yield illegal(Msg("clash-fault-two-sides", count=len(sides)), "sides")
    if battle.winner is not None and battle.winner not in sides:
        yield unknown("fault-unknown-side", battle.winner, sides, "winner")
    for group in ("units", "leaders"):
        for id_, member in getattr(battle, group).items():
            if member.side not in sides:
                yield unknown("fault-unknown-side", member.side, sides, group, id_, "side")
    for id_, leader in battle.leaders.items():
        own = list(of_side(battle.units, leader.side))
        if leader.unit is not None and leader.unit not in own:
            yield unknown("army-fault-unknown-unit", leader.unit, own, "leaders", id_, "unit")
    for id_, side in battle.sides.items():
        own = list(of_side(battle.leaders, id_))
        if side.general is not None and side.general not in own:
            yield unknown("army-fault-unknown-leader", side.general, own, "sides", id_, "general")
