"""A picture as layers of shapes to draw and tap. Lengths are pixels, and y grows downwards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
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
    # Where labels would overlap, those that `stay` come first, then those that may `shift` a
    # little, then those that `fade`. One that finds no room is left out.
    crowded: Literal["stay", "shift", "fade"] = "stay"


@dataclass(frozen=True, slots=True)
class Picture:
    """A file that `System.pictures` named, stretched over a box."""

    name: str
    corner: Point
    width: float
    height: float
    is_round: bool = False


Shape: TypeAlias = Polygon | Circle | Stroke | Label | Picture


@dataclass(frozen=True, slots=True)
class Token:
    """A piece that can be tapped, and moves as one. The GM's picture for it covers its middle."""

    id: str
    at: Point
    radius: float
    body: tuple[Shape, ...]
    notes: tuple[Shape, ...] = ()  # its name and figures, which lie above every token's body
    face: Point | None = None  # where the picture goes, if its middle holds a figure


@dataclass(frozen=True, slots=True)
class Motion:
    """What an event looks like when a turn is replayed.

    A place is a cell, a point of the scene's `Frame`, or the id of something on the map.
    """

    kind: Literal["move", "strike", "fall"]
    piece: str | None  # None for a striker who is not seen
    path: tuple[object, ...] = ()  # the places of a move, from where it stood
    target: str | None = None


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

    def point_at(self, pixel: Point) -> Point:
        return self.origin[0] + self.step[0] * pixel[0], self.origin[1] + self.step[1] * pixel[1]

    def pixel_of(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.step[0], (point[1] - self.origin[1]) / self.step[
            1
        ]


@dataclass(frozen=True, slots=True)
class Scene:
    """The layers, from the bottom, are `shapes`, `trail`, `tokens` and `overlay`.

    The renderer adds the margins, the title above and the legend below.
    """

    width: float
    height: float
    shapes: tuple[Shape, ...]  # the ground
    legend: tuple[LegendEntry, ...] = ()
    frame: Frame | None = None
    trail: tuple[Shape, ...] = ()  # the last turn's moves, blows and losses
    tokens: tuple[Token, ...] = ()
    overlay: tuple[Shape, ...] = ()

    def all_shapes(self) -> Iterator[Shape]:
        """In the order of drawing."""
        yield from (*self.shapes, *self.trail)
        yield from (shape for token in self.tokens for shape in token.body)
        yield from (shape for token in self.tokens for shape in token.notes)
        yield from self.overlay

    def mapped(self, change: Callable[[Shape], Iterable[Shape]]) -> "Scene":
        """With each shape, the legend's too, replaced by any number of others."""

        def each(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
            return tuple(new for shape in shapes for new in change(shape))

        return replace(
            self,
            shapes=each(self.shapes),
            legend=tuple(replace(entry, sample=each(entry.sample)) for entry in self.legend),
            trail=each(self.trail),
            tokens=tuple(replace(t, body=each(t.body), notes=each(t.notes)) for t in self.tokens),
            overlay=each(self.overlay),
        )
