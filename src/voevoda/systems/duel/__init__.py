"""Personal combat and skill checks, with pools of d10."""

from voevoda.systems.duel.system import Duel

__all__ = ["Duel"]
