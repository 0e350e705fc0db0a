"""One rule, three readings: the `Dice` passed to a rule referee it, sample it or enumerate it."""

from voevoda.core.dice.base import Dice, Roll

__all__ = ["Dice", "Roll"]
