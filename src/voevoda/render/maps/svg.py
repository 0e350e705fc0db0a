"""A scene as SVG, with a title above it, and its legend and portraits below."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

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
from voevoda.kit.drawing.tokens import arrowhead, box
from voevoda.language.translator import Translator
from voevoda.render.maps import text_fitting
from voevoda.render.maps.lettering import lettered, lines_of, plain_text

_MARGIN = 20
_HEADER = 66
_NARROWEST = 480
_LEGEND_ROW = 30
_LEGEND_SIZE = 12.5
_PORTRAIT, _PORTRAIT_GAP, _PORTRAIT_NAME = 88, 14, 34


def to_svg(
    scene: Scene,
    title: Text,
    subtitle: Text,
    language: str,
    pictures: Mapping[str, str],
    portraits: Sequence[tuple[str, Text]] = (),
) -> str:
    """`pictures` are data URIs, by name. A portrait is a picture's name, and its caption."""
    translate = Translator(language)
    scene, writer = lettered(scene, translate), _SvgWriter(translate, pictures)
    inner = max(scene.width, _NARROWEST)
    legend = list(_lay_out(scene.legend, inner, translate))
    legend_top = _HEADER + scene.height + _MARGIN + 6
    gallery_top = legend_top + (legend[-1][0][1] + _MARGIN + 6 if legend else 0)
    gallery, gallery_height = _gallery(portraits, inner)
    width, height = inner + 2 * _MARGIN, gallery_top + gallery_height
    heading = (
        Label((_MARGIN, 26), title, 21, INK, bold=True, anchor="start", max_width=inner),
        Label((_MARGIN, 49), subtitle, 13.5, FAINT_INK, anchor="start", max_width=inner),
    )
    body = [
        *map(writer.shape, heading),
        writer.group(scene.all_shapes(), (_MARGIN + (inner - scene.width) / 2, _HEADER)),
        *(writer.group(shapes, (_MARGIN + x, legend_top + y)) for (x, y), shapes in legend),
        *([writer.group(gallery, (_MARGIN, gallery_top))] if gallery else []),
    ]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" '
        f'font-family="{text_fitting.FAMILY}, Verdana, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(plain_text(title, translate))}</title>",
        *writer.definitions(),
        f'<rect width="100%" height="100%" fill="{PAPER}"/>',
        *body,
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _lay_out(
    legend: Sequence[LegendEntry], room: float, translate: Translator
) -> Iterator[tuple[Point, Sequence[Shape]]]:
    x = y = 0.0
    for entry in legend:
        text = plain_text(entry.meaning, translate)
        needed = 50 + min(text_fitting.width(text, _LEGEND_SIZE), room - 50)
        if x and x + needed - 18 > room:
            x, y = 0, y + _LEGEND_ROW
        label = Label((19, 0), text, _LEGEND_SIZE, INK, anchor="start", max_width=room - 50)
        yield (x + 13, y), (*entry.sample, label)
        x += needed


def _gallery(portraits: Sequence[tuple[str, Text]], room: float) -> tuple[list[Shape], float]:
    """The shapes, and their height."""
    step, shapes, bottom = _PORTRAIT + _PORTRAIT_GAP, list[Shape](), 0.0
    for index, (picture, name) in enumerate(portraits):
        row, column = divmod(index, int((room + _PORTRAIT_GAP) // step))
        x, y = column * step, row * (_PORTRAIT + _PORTRAIT_NAME)
        under, bottom = (x + _PORTRAIT / 2, y + _PORTRAIT + 14), y + _PORTRAIT + _PORTRAIT_NAME
        shapes += (
            Picture(picture, (x, y), _PORTRAIT, _PORTRAIT),
            box(x, y, _PORTRAIT, _PORTRAIT, Paint(stroke=INK)),
            Label(under, name, 12, INK, max_width=step - 4, max_lines=2),
        )
    return shapes, bottom + 6 if shapes else 0


class _SvgWriter:
    def __init__(self, translate: Translator, pictures: Mapping[str, str]) -> None:
        self._translate, self._pictures = translate, pictures
        self._used: dict[str, int] = {}

    def definitions(self) -> Iterator[str]:
        """Each picture that has been drawn, once, however many tokens show it."""
        if not self._used:
            return
        yield '<defs><clipPath id="round"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
        for name, number in self._used.items():
            data = escape(self._pictures.get(name, ""))
            size = 'width="1" height="1" preserveAspectRatio="none"'
            yield f'<image id="picture{number}" {size} href="{data}"/>'
        yield "</defs>"

    def group(self, shapes: Iterable[Shape], at: Point) -> str:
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
                return line + self.shape(arrowhead(shape)) if shape.arrow else line
            case Picture():
                number = self._used.setdefault(shape.name, len(self._used))
                size = _points([(shape.width, shape.height)])
                place = f'transform="translate({_points([shape.corner])}) scale({size})"'
                clip = ' clip-path="url(#round)"' if shape.is_round else ""
                return f'<g {place}><use href="#picture{number}"{clip}/></g>'
            case Label():
                return "".join(map(_text, lines_of(shape, self._translate)))


def _text(line: Label) -> str:
    font = f'font-size="{line.size:.1f}" text-anchor="{line.anchor}"'
    font += ' font-weight="bold"' if line.bold else ""
    inks = [f'fill="{escape(line.colour)}"']
    if line.halo:
        halo = Paint(fill=line.halo, stroke=line.halo, width=min(line.size / 3.6, 3), opacity=0.9)
        inks.insert(0, _paint(halo))
    place = f'x="{line.at[0]:.1f}" y="{line.at[1] + line.size * 0.36:.1f}"'
    return "".join(f"<text {place} {font} {ink}>{escape(str(line.text))}</text>" for ink in inks)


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
