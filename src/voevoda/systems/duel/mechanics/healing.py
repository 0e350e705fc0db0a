"""What a character carries from one fight to the next, and how time mends it."""

from voevoda.core.schema import Model
from voevoda.systems.duel.scenario import WoundSheet
from voevoda.systems.duel.tables.numbers import Count


class Condition(Model):
    """All but `days_rested` are keys of a fighter's sheet, and stand in for them."""

    wounds: tuple[WoundSheet, ...] = ()
    pain: Count = 0
    health_lost: Count = 0
    fatigue: Count = 0
    brain_damage: bool = False
    drama: Count | None = None
    days_rested: Count = 0  # towards the next step of healing

    @property
    def is_hurt(self) -> bool:
        return bool(self.wounds or self.pain or self.health_lost)

    def after(self, days: int, days_a_step: int) -> "Condition":
        if not days:
            return self
        steps, days_left = divmod(self.days_rested + days, days_a_step)
        now = self
        while steps and now.is_hurt:
            now, steps = now._mended(), steps - 1
        return now.model_copy(update={"fatigue": 0, "days_rested": days_left * now.is_hurt})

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
