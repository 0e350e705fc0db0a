"""What a character carries from one fight to the next, and how time mends it."""

from typing import Any

from voevoda.core.schema import Id, Model, dump
from voevoda.kit.character_sheet import Skill, SkillLevel
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Wound
from voevoda.systems.duel.tables.numbers import Count

_NOT_OF_A_SHEET = ("days_rested", "brain_days", "lesson")


class Lesson(Model):
    teacher: Id
    skill: Skill
    level: SkillLevel
    days_left: int


class Condition(Model):
    """Where a fighter's sheet has the same key, this one replaces it."""

    wounds: tuple[Wound, ...] = ()
    pain: Count = 0
    bleed: int = 0
    health_lost: Count = 0
    fatigue: Count = 0
    brain_damage: bool = False
    brain_injury: str | None = None
    drama: Count | None = None
    experience: Count | None = None
    days_rested: Count = 0  # towards the next step of healing
    brain_days: int = 0  # since the injury
    lesson: Lesson | None = None

    @property
    def is_hurt(self) -> bool:
        return bool(self.wounds or self.pain or self.health_lost)

    def sheet_keys(self) -> dict[str, Any]:
        """Zeros are left out, but for Drama and experience, where they replace the sheet's."""
        return {
            key: value
            for key, value in dump(Condition, self).items()
            if key not in _NOT_OF_A_SHEET
            if value or (key in ("drama", "experience") and value is not None)
        }

    def injury(self, rules: Rules) -> str | None:
        if self.brain_injury in rules.brain_injuries:
            return self.brain_injury
        return rules.brain_injury_on(1) if self.brain_damage else None

    def after(self, days: int, rules: Rules) -> "Condition":
        if not days:
            return self
        steps, days_left = divmod(self.days_rested + days, rules.healing_days)
        now = self._brain_healed(days, rules)
        while steps and now.is_hurt:
            now, steps = now._mended(), steps - 1
        return now.model_copy(update={"fatigue": 0, "days_rested": days_left * now.is_hurt})

    def _brain_healed(self, days: int, rules: Rules) -> "Condition":
        injury = self.injury(rules)
        if injury is None or (lasts := rules.brain_injuries[injury].heals_in) is None:
            return self
        if self.brain_days + days < lasts:
            return self.model_copy(update={"brain_days": self.brain_days + days})
        return self.model_copy(
            update={"brain_damage": False, "brain_injury": None, "brain_days": 0}
        )

    def _mended(self) -> "Condition":
        """Each wound drops a level, pain drops in step with them, and a point of Health returns."""
        wounds = tuple(
            wound.model_copy(update={"level": wound.level - 1})
            for wound in self.wounds
            if wound.level > 1
        )
        before, after = (sum(wound.level for wound in held) for held in (self.wounds, wounds))
        pain = self.pain * after // before if before else 0
        lost = max(0, self.health_lost - 1)
        return self.model_copy(update={"wounds": wounds, "pain": pain, "health_lost": lost})
