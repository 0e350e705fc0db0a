"""Army battles with no map, fought by Battle Rating."""

from voevoda.systems.clash.system import Clash

__all__ = ["Clash"]
