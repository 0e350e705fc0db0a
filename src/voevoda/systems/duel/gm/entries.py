"""The system's own entries: awards, Drama spent by agreement, and the end of a scene."""

from typing import Literal, Self

from pydantic import Field, model_validator

from voevoda.core.dice import Dice
from voevoda.core.events import Event, Who, event
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.turns import Change
from voevoda.systems.duel.actions.drama import drama_fault
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.characters import Merit
from voevoda.systems.duel.tables.numbers import MOST_COUNT, Count, Small


@event("scene_ended", "duel-scene-ended", "heading")
class SceneEnded(Event):
    title: str


@event("awarded", "duel-awarded")
class Awarded(Event):
    fighter: Who
    drama: int = 0
    experience: int = 0
    merit: Merit | None = None
    why: str = ""

    def tell(self, names: Names) -> Line:
        gains = {"drama": self.drama, "experience": self.experience}
        told = joined(Msg(f"duel-gain-{what}", count=n) for what, n in gains.items() if n)
        why = Term("duel-merit", self.merit) if self.merit else self.why
        return Line(_with_reason(self.sentence(names, gains=told), why))


@event("bargained", "duel-bargained-{spend}")
class DramaTraded(Event):
    """Drama spent on something agreed with the GM."""

    fighter: Who
    spend: Literal["twist", "rescue"]
    cost: int
    why: str

    def tell(self, names: Names) -> Line:
        return Line(_with_reason(self.sentence(names), self.why), style="strong")


def _with_reason(text: Text, why: Text) -> Text:
    return joined((text, why), " ") if why else text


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


def apply(rules: Rules, before: Fight, entry: Award | Twist | Rescue, dice: Dice) -> Change[Fight]:
    fight = before.working_copy()
    if isinstance(entry, Twist):
        return Change(fight, [_twist(rules, find(fight.fighters, entry.twist, "twist"), entry)])
    if isinstance(entry, Rescue):
        return Change(fight, [_rescue(rules, find(fight.fighters, entry.rescue, "rescue"), entry)])
    award = Awarded(seen_by=None, fighter=entry.award, **entry.model_dump(exclude={"award"}))
    reward(find(fight.fighters, entry.award, "award"), award)
    return Change(fight, [award])


def reward(fighter: Fighter, award: Awarded) -> None:
    fighter.drama = min(fighter.drama + award.drama, MOST_COUNT)
    fighter.experience = min(fighter.experience + award.experience, MOST_COUNT)


def _twist(rules: Rules, fighter: Fighter, entry: Twist) -> Event:
    least, most = rules.twist_costs["least"], rules.twist_costs["most"]
    if not least <= entry.cost <= most:
        raise Refusal(illegal(Msg("duel-fault-twist-cost", least=least, most=most), "cost"))
    _pay(fighter, entry.cost)
    return DramaTraded(
        seen_by=None, fighter=fighter.id, spend="twist", cost=entry.cost, why=entry.why
    )


def _rescue(rules: Rules, fighter: Fighter, entry: Rescue) -> Event:
    """It stops his bleeding and undoes his death. It may also be for the story alone."""
    _pay(fighter, cost := rules.drama_costs["rescue"])
    fighter.bleed = 0
    if fighter.status == "dead":
        fighter.status, fighter.health, fighter.out_for = "unconscious", 0, None
    return DramaTraded(seen_by=None, fighter=fighter.id, spend="rescue", cost=cost, why=entry.why)


def _pay(fighter: Fighter, cost: int) -> None:
    if fault := drama_fault(cost, fighter.drama):
        raise Refusal(fault)
    fighter.drama -= cost
