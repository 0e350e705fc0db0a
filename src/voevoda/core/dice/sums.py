"""The exact chances of sums of many dice."""

from collections.abc import Sequence

from voevoda.core.dice import distributions

_WORTH_NUMPY = 100_000  # multiplications: fewer take less time than importing it
_PIECE = 2000  # longer products are spread over threads, which on a busy machine is far slower


def of_sum(count: int, sides: int) -> list[float]:
    """The chances of each total of so many dice, from the lowest up."""
    if count * count * sides <= _WORTH_NUMPY:
        return [chance for _, chance in distributions.of_total(count, sides)]
    half = of_sum(count // 2, sides)
    return convolved(convolved(half, half), of_sum(count % 2, sides))


def convolved(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The chances of a sum, from those of its two terms."""
    if len(first) * len(second) > _WORTH_NUMPY:
        return _convolved_by_numpy(first, second)
    summed = [0.0] * (len(first) + len(second) - 1)
    for start, chance in enumerate(first):
        for at, other in enumerate(second, start):
            summed[at] += chance * other
    return summed


def _convolved_by_numpy(first: Sequence[float], second: Sequence[float]) -> list[float]:
    import numpy

    scale = 2.0**500  # arithmetic on the denormal floats of far tails is very slow
    whole, other = numpy.array(first) * scale, numpy.array(second) * scale
    summed = numpy.zeros(len(first) + len(second) - 1)
    for start in range(0, len(other), _PIECE):
        if (piece := other[start : start + _PIECE]).any():
            summed[start : start + len(whole) + len(piece) - 1] += numpy.convolve(whole, piece)
    return list((summed / scale / scale).tolist())
