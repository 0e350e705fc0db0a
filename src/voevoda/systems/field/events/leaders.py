"""What leaders do in person, and the episodes that the GM enters."""

from typing import Annotated

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME
from voevoda.kit.character_sheet import Check, skill_name, tell_pool
from voevoda.systems.field.events import sums
from voevoda.systems.field.state import Episode, Post


@event("leader_out", "field-leader-out", "strong")
class LeaderOut(Event):
    leader: Who


@event("joined", "field-joined")
class Joined(Event):
    leader: Who
    unit: Who


@event("post_taken", "field-became-{post}", "strong")
class PostTaken(Event):
    leader: Who
    post: Post
    division: Annotated[str | None, NAME]


@event("deed")
class DeedDone(Event):
    leader: str
    skill: str
    target: str | None
    check: Check
    needed: int
    morale: int = 0
    control: int = 0
    rallied: bool = False

    def tell(self, names: Names) -> Line:
        succeeded = self.check.successes >= self.needed
        parts: list[Text] = [
            Msg("field-deed-won" if succeeded else "field-deed-lost", skill=skill_name(self.skill))
        ]
        parts += _changes(morale=self.morale, control=self.control)
        parts += [Msg("field-rallied")] if self.rallied else []
        who = joined((names[id_] for id_ in (self.leader, self.target) if id_), " → ")
        dice = tell_pool(self.faces[0], sure=self.check.sure)
        return Line(sums.listed(who, parts), Msg("field-deed-dice", dice=dice, needed=self.needed))


@event("episode_noted")
class EpisodeNoted(Event):
    """The GM's entry waits for the players' stage."""

    episode: Episode

    def tell(self, names: Names) -> Line:
        return Line(noted_episode(self.episode, names))


@event("episode")
class EpisodePlayed(Event):
    episode: Episode
    men_lost: int = 0

    def tell(self, names: Names) -> Line:
        text = _episode(self.episode, names, self.men_lost)
        return Line(text, style="strong" if self.episode.status else "plain")


def noted_episode(episode: Episode, names: Names) -> Text:
    return Msg("field-episode-noted", episode=_episode(episode, names, 0))


def _changes(morale: int, control: int = 0) -> list[Text]:
    changes = ((Msg("field-stat-morale"), morale), (Msg("field-stat-control"), control))
    return [joined((figure, signed(by)), " ") for figure, by in changes if by]


def _episode(episode: Episode, names: Names, men_lost: int) -> Text:
    parts: list[Text] = [Msg("field-damage", damage=episode.damage)] if episode.damage else []
    parts += [Msg("field-men-lost", lost=men_lost)] if men_lost else []
    parts += _changes(morale=episode.morale)
    parts += [Msg(f"field-leader-is-{episode.status}")] if episode.status else []
    said = sums.listed(names[episode.target], parts)
    return Msg("field-episode", what=joined(filter(None, (said, episode.why)), " "))
