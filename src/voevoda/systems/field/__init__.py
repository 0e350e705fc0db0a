"""Armies on a hex or square map, with a chain of command."""

from voevoda.systems.field.system import Field

__all__ = ["Field"]
