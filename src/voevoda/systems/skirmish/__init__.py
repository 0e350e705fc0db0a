"""Hex battles of units and heroes, with walls and magic."""

from voevoda.systems.skirmish.system import Skirmish

__all__ = ["Skirmish"]
