"""A scene as data, for the page to draw."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from voevoda.core.scene import (
    Circle,
    Frame,
    Label,
    Paint,
    Picture,
    Point,
    Polygon,
    Scene,
    Shape,
    Stroke,
    Token,
)
from voevoda.kit.drawing.tokens import arrowhead
from voevoda.language.translator import Translator
from voevoda.render.maps.lettering import lettered, plain_text


@dataclass(frozen=True, slots=True)
class PathData:
    kind: Literal["polygon", "line"]
    points: list[float]  # x and y by turns
    paint: Paint


@dataclass(frozen=True, slots=True)
class CircleData:
    kind: Literal["circle"]
    at: Point
    radius: float
    paint: Paint


@dataclass(frozen=True, slots=True)
class TextData:
    kind: Literal["text"]
    at: Point
    text: str
    size: float
    colour: str
    bold: bool
    anchor: Literal["start", "middle", "end"]
    halo: str | None


@dataclass(frozen=True, slots=True)
class PictureData:
    kind: Literal["picture"]
    at: Point  # its corner
    size: Point
    picture: str  # the key to fetch it by
    is_round: bool


ShapeData = PathData | CircleData | TextData | PictureData


@dataclass(frozen=True, slots=True)
class TokenData:
    id: str
    name: str
    at: Point
    radius: float
    body: list[ShapeData]
    notes: list[ShapeData]


@dataclass(frozen=True, slots=True)
class Spot:
    """Ground that can be tapped: a polygon, or with a `radius` a circle."""

    pick: Any  # an id or a cell
    name: str
    at: Point
    points: list[float]
    radius: float | None


@dataclass(frozen=True, slots=True)
class LegendData:
    sample: list[ShapeData]
    meaning: str


@dataclass(frozen=True, slots=True)
class MapData:
    """The layers are listed from the bottom."""

    width: float
    height: float
    ground: list[ShapeData]
    trail: list[ShapeData]
    tokens: list[TokenData]
    overlay: list[ShapeData]
    spots: list[Spot]
    legend: list[LegendData]
    frame: Frame | None


@dataclass(frozen=True)
class PageWriter:
    translate: Translator
    name_of: Callable[[Any], str] = str  # of a pick
    key_of: Callable[[str], str] = str  # of a picture, whose file's name may be a secret

    def map(self, scene: Scene) -> MapData:
        scene = lettered(scene, self.translate)
        return MapData(
            scene.width,
            scene.height,
            self.shapes(scene.shapes),
            self.shapes(scene.trail),
            list(map(self._token, scene.tokens)),
            self.shapes(scene.overlay),
            self.spots(scene.all_shapes()),
            [
                LegendData(self.shapes(entry.sample), plain_text(entry.meaning, self.translate))
                for entry in scene.legend
            ],
            scene.frame,
        )

    def shapes(self, shapes: Iterable[Shape]) -> list[ShapeData]:
        """Labels must be in words already."""
        return [data for shape in shapes for data in self._shape(shape)]

    def spots(self, shapes: Iterable[Shape]) -> list[Spot]:
        picked = (s for s in shapes if isinstance(s, Polygon | Circle) and s.pick is not None)
        return [
            Spot(shape.pick, self.name_of(shape.pick), centre_of(shape), _flat(shape.points), None)
            if isinstance(shape, Polygon)
            else Spot(shape.pick, self.name_of(shape.pick), shape.centre, [], shape.radius)
            for shape in picked
        ]

    def _token(self, token: Token) -> TokenData:
        body, notes = self.shapes(token.body), self.shapes(token.notes)
        return TokenData(token.id, self.name_of(token.id), token.at, token.radius, body, notes)

    def _shape(self, shape: Shape) -> Iterator[ShapeData]:
        match shape:
            case Polygon():
                yield PathData("polygon", _flat(shape.points), shape.paint)
            case Stroke():
                yield PathData("line", _flat(shape.points), shape.paint)
                if shape.arrow:
                    yield from self._shape(arrowhead(shape))
            case Circle():
                yield CircleData("circle", _rounded(shape.centre), shape.radius, shape.paint)
            case Label(at, text, size, colour, bold, anchor, halo):
                yield TextData("text", _rounded(at), str(text), size, colour, bold, anchor, halo)
            case Picture(name, corner, width, height, is_round):
                yield PictureData("picture", corner, (width, height), self.key_of(name), is_round)


def centre_of(shape: Polygon | Circle) -> Point:
    if isinstance(shape, Circle):
        return shape.centre
    xs, ys = zip(*shape.points, strict=True)
    return _rounded((fmean(xs), fmean(ys)))


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def _flat(points: Iterable[Point]) -> list[float]:
    return [round(axis, 1) for point in points for axis in point]
