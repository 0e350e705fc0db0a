"""The system's own entries: awards, Drama spent by agreement, and the end of a scene."""

from typing import Self

from pydantic import Field, model_validator

from voevoda.core.events import Event
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.core.turns import Change
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.numbers import MOST_COUNT, Count, Small


class Award(Model):
    award: Id
    drama: Count = 0
    experience: Count = 0
    why: Name = ""

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not self.drama + self.experience:
            reject(illegal(Msg("duel-fault-empty-award")))
        return self


class Twist(Model):
    twist: Id
    cost: Small
    why: Name = Field(min_length=1)


class Rescue(Model):
    rescue: Id
    why: Name = ""


class SceneEnd(Model):
    end_scene: Name
    luckiest: tuple[Id, ...] | None = None  # None: by the dice
    unluckiest: tuple[Id, ...] | None = None
    mercy: bool = False


SCENE_ENTRY = "end_scene"
ENTRY_TYPES: dict[str, type[Model]] = {
    "award": Award,
    "twist": Twist,
    "rescue": Rescue,
    SCENE_ENTRY: SceneEnd,
}


def apply(rules: Rules, before: Fight, entry: Award | Twist | Rescue) -> Change[Fight]:
    fight = before.working_copy()
    event: Event
    if isinstance(entry, Award):
        event = ev.Awarded(
            seen_by=None,
            fighter=entry.award,
            drama=entry.drama,
            experience=entry.experience,
            why=entry.why,
        )
        reward(find(fight.fighters, entry.award, "award"), event)
    elif isinstance(entry, Twist):
        event = _twist(rules, find(fight.fighters, entry.twist, "twist"), entry)
    else:
        event = _rescue(rules, find(fight.fighters, entry.rescue, "rescue"), entry)
    return Change(fight, [event])


def reward(fighter: Fighter, award: ev.Awarded) -> None:
    fighter.drama = min(fighter.drama + award.drama, MOST_COUNT)
    fighter.experience = min(fighter.experience + award.experience, MOST_COUNT)


def _twist(rules: Rules, fighter: Fighter, entry: Twist) -> Event:
    least, most = rules.twist_costs["least"], rules.twist_costs["most"]
    if not least <= entry.cost <= most:
        raise Refusal(illegal(Msg("duel-fault-twist-cost", least=least, most=most), "cost"))
    _pay(fighter, entry.cost)
    return ev.Bargained(
        seen_by=None, fighter=fighter.id, spend="twist", cost=entry.cost, why=entry.why
    )


def _rescue(rules: Rules, fighter: Fighter, entry: Rescue) -> Event:
    """From death, from bleeding, or from a fate that only the story knows."""
    _pay(fighter, cost := rules.drama_costs["rescue"])
    fighter.bleed = 0
    if fighter.status == "dead":
        fighter.status, fighter.health, fighter.out_for = "unconscious", 0, None
    return ev.Bargained(seen_by=None, fighter=fighter.id, spend="rescue", cost=cost, why=entry.why)


def _pay(fighter: Fighter, cost: int) -> None:
    if cost > fighter.drama:
        raise Refusal(illegal(Msg("duel-fault-drama", cost=cost, left=fighter.drama)))
    fighter.drama -= cost
