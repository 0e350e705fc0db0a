"""The default bot, and the ideas and the score that a search builds on."""

from voevoda.systems.skirmish.bot.appraisal import standing_of
from voevoda.systems.skirmish.bot.ideas import ideas_for
from voevoda.systems.skirmish.bot.planner import propose

__all__ = ["ideas_for", "propose", "standing_of"]
