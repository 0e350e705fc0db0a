"""The default bot. It plans on the battle as its side imagines it, and rolls no dice."""

from voevoda.systems.skirmish.bot.appraisal import standing_of
from voevoda.systems.skirmish.bot.planner import propose

__all__ = ["propose", "standing_of"]
