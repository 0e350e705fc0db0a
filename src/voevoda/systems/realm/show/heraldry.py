"""A colour and a monogram for every house.

Twenty colours are hard to tell apart, so vassals get shades of their liege's colour, and each house
has a monogram of its own on its provinces and armies.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from itertools import count

from voevoda.kit.drawing.palette import ink_on
from voevoda.systems.realm.state import House

_COLOURS = (
    "#1f66b3", "#c8372d", "#e3b51c", "#2e8b47", "#7d48ad", "#e67e22",
    "#12999b", "#d4589b", "#7a5230", "#8fae1b", "#4a5568", "#7a1f3d",
)  # fmt: skip
# Changes of hue and lightness, from a liege's colour to each of his vassals'.
_SHADES = (
    (0, 0), (0.02, 0.22), (-0.025, -0.17), (-0.05, 0.13), (0.05, -0.09), (0.06, 0.3), (-0.07, 0.27),
    (0.08, 0.08), (-0.09, -0.05),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Arms:
    colour: str
    monogram: str

    @property
    def tint(self) -> str:
        """For its land: pale enough to write on, yet distinct from related shades."""
        hue, lightness, saturation = rgb_to_hls(*_channels(self.colour))
        return _hex(*hls_to_rgb(hue, 0.55 + 0.45 * lightness, saturation * 0.8))

    @property
    def ink(self) -> str:
        return ink_on(self.colour)


def arms_of(houses: Mapping[str, House]) -> dict[str, Arms]:
    """In the order of the legend: each liege, then his vassals."""
    heads = {side: _head(houses, side) for side in houses}
    ordered = sorted(houses, key=lambda side: (heads[side], side != heads[side], side))
    lines = list(dict.fromkeys(heads[side] for side in ordered))
    worn: Counter[str] = Counter()
    arms: dict[str, Arms] = {}
    for side in ordered:
        base = houses[heads[side]].colour or _COLOURS[lines.index(heads[side]) % len(_COLOURS)]
        colour = houses[side].colour or _shade(base, worn[base])
        worn[base] += 1
        taken = {other.monogram for other in arms.values()}
        arms[side] = Arms(colour, next(m for m in _monograms(houses[side].name) if m not in taken))
    return arms


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _hex(*(own + (theirs - own) * share for own, theirs in pairs))


def _head(houses: Mapping[str, House], side: str) -> str:
    chain = [side]
    while (liege := houses[chain[-1]].liege) and liege not in chain:
        chain.append(liege)
    return chain[-1]


def _shade(colour: str, number: int) -> str:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    turn, lift = _SHADES[number % len(_SHADES)]
    lightness = min(0.85, max(0.15, lightness + lift))
    return _hex(*hls_to_rgb((hue + turn) % 1, lightness, saturation))


def _monograms(name: str) -> Iterator[str]:
    """From the last word, since many names start alike: House Tur, House Vepr."""
    first, *rest = [letter for letter in (name.split() or [""])[-1] if letter.isalnum()] or ["?"]
    yield from (first.upper() + letter.lower() for letter in rest or [""])
    yield from (f"{first.upper()}{number}" for number in count(2))


def _channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return red, green, blue


def _hex(*channels: float) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
