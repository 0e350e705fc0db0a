"""The colours of every map. Sides differ in outline too, so that none depends on colour alone."""

from dataclasses import dataclass
from typing import Literal

INK = "#26221c"
FAINT_INK = "#6f6652"
PAPER = "#fbf7ec"
BLOOD = "#9c1c24"
MAGIC = "#6a3fb5"
GOLD = "#b8860b"


class SidePaint(str):
    """The usual colour of a side, or of ink on it. The renderer puts the GM's own in its place."""

    side: int  # as listed
    is_ink: bool

    @classmethod
    def of(cls, colour: str, side: int, *, is_ink: bool) -> "SidePaint":
        paint = cls(colour)
        paint.side, paint.is_ink = side, is_ink
        return paint


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 0.56 * 255 else "#ffffff"


@dataclass(frozen=True, slots=True)
class Livery:
    colour: str
    ink: str  # readable on the colour
    outline: Literal["round", "square", "diamond", "shield"]


# Okabe and Ito's palette, which stays distinct under every common colour blindness.
_COLOURS = (
    ("#0072b2", "#ffffff"),
    ("#d55e00", "#ffffff"),
    ("#f0e442", INK),
    ("#cc79a7", INK),
    ("#009e73", "#ffffff"),
    ("#56b4e9", INK),
    ("#e69f00", INK),
)
_OUTLINES: tuple[Literal["round", "square", "diamond", "shield"], ...] = (
    "round",
    "square",
    "shield",
    "diamond",
)


def livery(index: int) -> Livery:
    """That of the side listed at `index`. The first 28 all differ."""
    colour, ink = _COLOURS[index % len(_COLOURS)]
    return Livery(
        SidePaint.of(colour, index, is_ink=False),
        SidePaint.of(ink, index, is_ink=True),
        _OUTLINES[index % len(_OUTLINES)],
    )
