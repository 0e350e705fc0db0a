"""A picture as shapes to draw and click. Lengths are pixels, and y grows downwards."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.messages import Text

Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Paint:
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    paint: Paint
    pick: object = None  # the value that a click gives to a choice: an id or a cell


@dataclass(frozen=True, slots=True)
class Circle:
    centre: Point
    radius: float
    paint: Paint
    pick: object = None


@dataclass(frozen=True, slots=True)
class Stroke:
    """An open line through its points."""

    points: tuple[Point, ...]
    paint: Paint
    arrow: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    """Text whose middle is level with `at`. It shrinks, then wraps, to fit `max_width`."""

    at: Point
    text: Text
    size: float = 12
    colour: str = "#222222"
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"
    halo: str | None = None
    max_width: float | None = None
    max_lines: int = 1


@dataclass(frozen=True, slots=True)
class Picture:
    """A file that `System.pictures` named, stretched over a box."""

    name: str
    corner: Point
    width: float
    height: float


Shape: TypeAlias = Polygon | Circle | Stroke | Label | Picture


@dataclass(frozen=True, slots=True)
class LegendEntry:
    """A sample, drawn within 12 pixels of (0, 0), and what it means."""

    sample: tuple[Shape, ...]
    meaning: Text


@dataclass(frozen=True, slots=True)
class Frame:
    """For a map without cells: the pixel (x, y) shows the point `origin + step * (x, y)`."""

    origin: Point
    step: Point


@dataclass(frozen=True, slots=True)
class Scene:
    """The renderer adds the margins, the title above and the legend below."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    legend: tuple[LegendEntry, ...] = ()
    frame: Frame | None = None
