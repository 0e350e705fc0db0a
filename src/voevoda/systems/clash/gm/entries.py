"""The system's own entries: episodes, and what becomes of leaders."""

from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.faults import need_known
from voevoda.core.schema import Id, Model, Name
from voevoda.core.turns import Change
from voevoda.kit.army.figures import Figure
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.state import Battle, Episodes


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


def apply(before: Battle, entry: Episode | LeaderFate) -> Change[Battle]:
    battle = before.working_copy()
    event = _episode(battle, entry) if isinstance(entry, Episode) else _fate(battle, entry)
    return Change(battle, [event])


def _episode(battle: Battle, entry: Episode) -> ev.SideEvent:
    need_known("fault-unknown-side", entry.side, list(battle.sides), "side")
    old = battle.sides[entry.side].episodes
    battle.sides[entry.side].episodes = Episodes(
        old.hits + entry.hits, old.modifier + entry.modifier, old.morale + entry.morale
    )
    return ev.EpisodeEntered(**entry.model_dump())


def _fate(battle: Battle, entry: LeaderFate) -> ev.SideEvent:
    need_known("fault-unknown-id", entry.leader, list(battle.leaders), "leader")
    leader = battle.leaders[entry.leader]
    leader.falling = entry.status == "out" and battle.can_check(leader)
    leader.status, leader.out_by = entry.status, "episode" if entry.status == "out" else None
    if entry.status == "active" and leader.unit and battle.units[leader.unit].is_lost:
        leader.unit = None  # he has outlived it
    return ev.LeaderChanged(side=leader.side, **entry.model_dump())
