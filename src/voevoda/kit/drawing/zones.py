"""How ground under one of the GM's own rules looks, on any map."""

from typing import Protocol

from voevoda.core.messages import Text
from voevoda.core.scene import Circle, LegendEntry, Paint
from voevoda.kit.drawing.palette import FAINT_INK, INK, MAGIC

_WASHES = (MAGIC, "#e0451f", "#1f9e4a", "#1f8fe0", INK)


class Coloured(Protocol):
    @property
    def colour(self) -> str: ...


class ZoneLooks:
    """A wash for each name, and a rim in its side's colour."""

    def __init__(self) -> None:
        self._washes: dict[Text, str] = {}

    def paints(self, name: Text, side: Coloured | None) -> tuple[Paint, Paint]:
        wash = self._washes.setdefault(name, _WASHES[len(self._washes) % len(_WASHES)])
        rim = side.colour if side else FAINT_INK
        return Paint(fill=wash, opacity=0.3), Paint(stroke=rim, width=2, dash=(3, 3))

    def entry(self, name: Text, side: Coloured | None) -> LegendEntry:
        sample = tuple(Circle((0, 0), 10, paint) for paint in self.paints(name, side))
        return LegendEntry(sample, name)
