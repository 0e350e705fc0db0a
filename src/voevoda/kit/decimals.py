"""Arithmetic on numbers as they were typed, which floats would round the wrong way."""

from fractions import Fraction
from functools import lru_cache
from math import floor


@lru_cache(maxsize=4096)
def exact(number: float) -> Fraction:
    """The decimal that was typed, so that 10 x 0.7 rounds up to 7 and not to 8."""
    return Fraction(str(number))


def nearest(number: Fraction) -> int:
    """Halves round up."""
    return floor(number + Fraction(1, 2))
