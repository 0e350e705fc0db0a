"""The system's own entries: episodes, and a change of scale."""

from typing import Annotated, Literal

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name
from voevoda.core.turns import Change
from voevoda.kit.army.figures import Figure
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import profile_of
from voevoda.systems.field.events.armies import Rescaled
from voevoda.systems.field.events.leaders import EpisodeNoted
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.roster import sheet_of
from voevoda.systems.field.state import Battle, Episode
from voevoda.systems.field.turn.context import Play
from voevoda.systems.field.turn.deeds import play_episode


class _EpisodeEntry(Model):
    why: Name = ""
    now: bool = False  # rather than in the players' stage of the coming turn


class UnitEntry(_EpisodeEntry):
    unit: Id
    damage: Annotated[int, Field(ge=0, le=10_000)] = 0
    morale: Figure = 0


class LeaderEntry(_EpisodeEntry):
    leader: Id
    status: Literal["active", "out"]


class ScaleEntry(Model):
    scale: Scale


ENTRY_TYPES: dict[str, type[Model]] = {
    "unit": UnitEntry,
    "leader": LeaderEntry,
    "scale": ScaleEntry,
}


def apply(
    rules: Rules, before: Battle, entry: UnitEntry | LeaderEntry | ScaleEntry, dice: Dice
) -> Change[Battle]:
    play = Play(rules, before, dice)
    if isinstance(entry, ScaleEntry):
        _rescale(rules, play.battle, entry.scale)
        return Change(play.battle, [Rescaled(seen_by=None, scale=entry.scale)])
    episode = _episode(play.battle, entry)
    if entry.now:
        play_episode(play, episode)
        return Change(play.battle, play.events)
    play.battle.episodes += (episode,)
    return Change(play.battle, [EpisodeNoted(seen_by=(), episode=episode)])


def _episode(battle: Battle, entry: UnitEntry | LeaderEntry) -> Episode:
    if isinstance(entry, LeaderEntry):
        find(battle.leaders, entry.leader, "leader")
        _need_on_the_map(battle, battle.leaders[entry.leader].unit, "leader")
        return Episode(target=entry.leader, status=entry.status, why=entry.why)
    find(battle.units, entry.unit, "unit")
    _need_on_the_map(battle, entry.unit, "unit")
    if not entry.damage and not entry.morale:
        raise Refusal(illegal(Msg("field-fault-empty-episode")))
    return Episode(target=entry.unit, damage=entry.damage, morale=entry.morale, why=entry.why)


def _rescale(rules: Rules, battle: Battle, scale: Scale) -> None:
    for id_, unit in battle.units.items():
        sheet = sheet_of(rules, battle, id_)
        before, after = (profile_of(sheet, rules, one).men for one in (battle.scale, scale))
        if before != after:  # or else its men were stated, and the GM may have edited them since
            unit.full_men = after
    battle.scale = scale


def _need_on_the_map(battle: Battle, id_: str, *path: str) -> None:
    if battle.units[id_].at is None:
        raise Refusal(illegal(Msg("field-fault-gone", name=id_), *path))
