"""A scene in the GM's own art: his colours, his picture under the cells, and his tokens."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from voevoda.core.scene import Circle, Label, Paint, Picture, Polygon, Scene, Shape, Token
from voevoda.formats.files.art import Art
from voevoda.kit.drawing.palette import PAPER, SidePaint, ink_on

_FACE = 0.86  # of a token's radius, which leaves a rim in its side's colour
_WASH = "30"  # the opacity of terrain over a picture, in hex


def with_art(scene: Scene, art: Art) -> Scene:
    if art.backdrop and any(map(_is_cell, scene.shapes)):
        picture = Picture(art.backdrop, (0, 0), scene.width, scene.height)
        scene = replace(scene, shapes=(picture, *map(_over_a_picture, scene.shapes)))
    if faces := {**art.portraits, **art.tokens}:
        scene = replace(scene, tokens=tuple(_with_face(token, faces) for token in scene.tokens))
    return scene.mapped(lambda shape: [recoloured(shape, art.colours)]) if art.colours else scene


def recoloured(shape: Shape, colours: Mapping[int, str]) -> Shape:
    def own(colour: str | None) -> str | None:
        if not isinstance(colour, SidePaint) or colour.side not in colours:
            return colour
        return ink_on(colours[colour.side]) if colour.is_ink else colours[colour.side]

    if isinstance(shape, Picture):
        return shape
    if isinstance(shape, Label):
        return replace(shape, colour=own(shape.colour) or "")
    paint = replace(shape.paint, fill=own(shape.paint.fill), stroke=own(shape.paint.stroke))
    return replace(shape, paint=paint)


def _is_cell(shape: Shape) -> bool:
    return isinstance(shape, Polygon) and isinstance(shape.pick, list)


def _over_a_picture(shape: Shape) -> Shape:
    if isinstance(shape, Label):
        return replace(shape, halo=PAPER)
    if isinstance(shape, Polygon) and _is_cell(shape):
        return replace(shape, paint=replace(shape.paint, fill=f"{shape.paint.fill}{_WASH}"))
    return shape


def _with_face(token: Token, faces: Mapping[str, str]) -> Token:
    return replace(token, body=(*token.body, *_face(token, faces))) if token.id in faces else token


def _face(token: Token, faces: Mapping[str, str]) -> Iterator[Shape]:
    (x, y), radius = token.face or token.at, token.radius * _FACE
    yield Circle((x, y), radius, Paint(fill=PAPER))
    yield Picture(faces[token.id], (x - radius, y - radius), 2 * radius, 2 * radius, is_round=True)
