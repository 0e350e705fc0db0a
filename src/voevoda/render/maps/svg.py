"""A scene as SVG, with a title above it and its legend below."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from math import atan2, cos, sin

from voevoda.core.messages import Text
from voevoda.core.scene import (
    Circle,
    Label,
    LegendEntry,
    Paint,
    Picture,
    Point,
    Polygon,
    Scene,
    Shape,
    Stroke,
)
from voevoda.kit.drawing.palette import FAINT_INK, INK, PAPER
from voevoda.language.translator import Translator
from voevoda.render.maps import text_fitting

_MARGIN = 20
_HEADER = 66
_NARROWEST = 480
_LEGEND_ROW = 30
_LEGEND_SIZE = 12.5


def scene_corner(scene: Scene) -> Point:
    """Where the scene's own (0, 0) lies in the picture."""
    return _MARGIN + max(_NARROWEST - scene.width, 0) / 2, _HEADER


def to_svg(
    scene: Scene, title: Text, subtitle: Text, language: str, pictures: Mapping[str, str]
) -> str:
    """`pictures` are data URIs, by name."""
    writer = _SvgWriter(Translator(language), pictures)
    inner = max(scene.width, _NARROWEST)
    legend = list(writer.lay_out(scene.legend, inner))
    legend_top = _HEADER + scene.height + _MARGIN + 6
    width = inner + 2 * _MARGIN
    height = legend_top + (legend[-1][0][1] + _MARGIN + 6 if legend else 0)
    heading = (
        Label((_MARGIN, 26), title, 21, INK, bold=True, anchor="start", max_width=inner),
        Label((_MARGIN, 49), subtitle, 13.5, FAINT_INK, anchor="start", max_width=inner),
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" '
        f'font-family="{text_fitting.FAMILY}, Verdana, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(writer.plain_text(title))}</title>",
        f'<rect width="100%" height="100%" fill="{PAPER}"/>',
        *map(writer.shape, heading),
        writer.group(scene.shapes, scene_corner(scene)),
        *(writer.group(shapes, (_MARGIN + x, legend_top + y)) for (x, y), shapes in legend),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


class _SvgWriter:
    def __init__(self, translate: Translator, pictures: Mapping[str, str]) -> None:
        self._translate, self._pictures = translate, pictures

    def plain_text(self, text: Text) -> str:
        """On one line, and without the characters that XML can't hold."""
        return " ".join(
            "".join(c if c.isprintable() else " " for c in self._translate(text)).split()
        )

    def lay_out(
        self, legend: Sequence[LegendEntry], room: float
    ) -> Iterator[tuple[Point, Sequence[Shape]]]:
        x = y = 0.0
        for entry in legend:
            needed = 50 + min(
                text_fitting.width(self.plain_text(entry.meaning), _LEGEND_SIZE), room - 50
            )
            if x and x + needed - 18 > room:
                x, y = 0, y + _LEGEND_ROW
            label = Label(
                (19, 0), entry.meaning, _LEGEND_SIZE, INK, anchor="start", max_width=room - 50
            )
            yield (x + 13, y), (*entry.sample, label)
            x += needed

    def group(self, shapes: Sequence[Shape], at: Point) -> str:
        body = "\n".join(map(self.shape, shapes))
        return f'<g transform="translate({_points([at])})">\n{body}\n</g>'

    def shape(self, shape: Shape) -> str:
        match shape:
            case Polygon():
                return f'<polygon points="{_points(shape.points)}" {_paint(shape.paint)}/>'
            case Circle():
                (x, y), paint = shape.centre, _paint(shape.paint)
                return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{shape.radius:.1f}" {paint}/>'
            case Stroke():
                line = f'<polyline points="{_points(shape.points)}" {_paint(shape.paint)}/>'
                return line + self.shape(_arrowhead(shape)) if shape.arrow else line
            case Picture():
                (x, y), data = shape.corner, escape(self._pictures.get(shape.name, ""))
                box = (
                    f'x="{x:.1f}" y="{y:.1f}" width="{shape.width:.1f}" height="{shape.height:.1f}"'
                )
                return f'<image {box} preserveAspectRatio="none" href="{data}"/>'
            case Label():
                return self._label(shape)

    def _label(self, label: Label) -> str:
        lines, size = [self.plain_text(label.text)], label.size
        if label.max_width is not None:
            lines, size = text_fitting.fit(
                lines[0], size, label.bold, label.max_width, label.max_lines
            )
        x, top = label.at[0], label.at[1] - (len(lines) - 1) * size * 0.54
        font = f'font-size="{size:.1f}" text-anchor="{label.anchor}"'
        font += ' font-weight="bold"' if label.bold else ""
        inks = [f'fill="{escape(label.colour)}"']
        if label.halo:
            halo = Paint(fill=label.halo, stroke=label.halo, width=min(size / 3.6, 3), opacity=0.9)
            inks.insert(0, _paint(halo))
        return "".join(
            f'<text x="{x:.1f}" y="{top + size * (1.08 * row + 0.36):.1f}" {font} {ink}>'
            f"{escape(line)}</text>"
            for ink in inks
            for row, line in enumerate(lines)
        )


def _arrowhead(stroke: Stroke) -> Polygon:
    (from_x, from_y), (x, y) = stroke.points[-2:]
    angle, size = atan2(y - from_y, x - from_x), 6 + 1.6 * stroke.paint.width
    x, y = x + cos(angle) * size * 0.35, y + sin(angle) * size * 0.35
    wings = ((x - size * cos(angle + turn), y - size * sin(angle + turn)) for turn in (0.45, -0.45))
    return Polygon(((x, y), *wings), replace(stroke.paint, fill=stroke.paint.stroke, stroke=None))


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _paint(paint: Paint) -> str:
    parts = [f'fill="{escape(paint.fill or "none")}"']
    if paint.stroke:
        parts.append(f'stroke="{escape(paint.stroke)}" stroke-width="{paint.width:.3g}"')
        if paint.dash:
            parts.append(f'stroke-dasharray="{" ".join(map(str, paint.dash))}"')
    if paint.opacity < 1:
        parts.append(f'opacity="{paint.opacity:g}"')
    return " ".join(parts)
