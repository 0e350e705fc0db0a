"""A picture for a system that has no map: a column of tokens for each side."""

from collections.abc import Callable, Iterable, Mapping

from voevoda.core.messages import Msg
from voevoda.core.scene import Label, Paint, Point, Scene, Shape, Token
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, livery
from voevoda.kit.drawing.tokens import arrow, arrow_entry, bowed, side_entry, token
from voevoda.kit.pieces import PieceT, of_side

_HIT, _MISS = Paint(stroke=BLOOD, width=3), Paint(stroke=FAINT_INK, width=2, dash=(5, 4))
_COLUMN, _ROW, _RADIUS, _GAP = 260, 100, 24, 32


def columns_scene(
    sides: Mapping[str, str],
    units: Mapping[str, PieceT],
    sign: Callable[[PieceT], str],
    attacks: Iterable[tuple[str, str, bool]],
) -> Scene:
    """`sides` are names by id, `sign` is written on a token, and `attacks` are drawn as arrows.

    An attack is its maker, its target, and whether it hit.
    """
    places: dict[str, Point] = {}
    pieces, trail = list[Token](), list[Shape]()
    for column, side in enumerate(sides):
        for row, (id_, unit) in enumerate(of_side(units, side).items()):
            x, y = places[id_] = (_COLUMN * (column + 0.5), _ROW * (row + 0.4))
            body = tuple(token((x, y), _RADIUS, livery(column), sign(unit)))
            name = Label((x, y + _RADIUS + 16), unit.name, 14, max_width=_COLUMN / 2)
            pieces.append(Token(id_, (x, y), _RADIUS, body, (name,)))
    for by, at, hit in attacks:
        flight = bowed(places[by], places[at], 0.08)
        trail += arrow(flight, _HIT if hit else _MISS, start_gap=_GAP, end_gap=_GAP)
    legend = (
        *(side_entry(livery(column), name) for column, name in enumerate(sides.values())),
        arrow_entry(_HIT, Msg("story-a-hit")),
        arrow_entry(_MISS, Msg("story-a-miss")),
    )
    height = max((y for _, y in places.values()), default=0) + _ROW * 0.6
    return Scene(_COLUMN * len(sides), height, (), legend, None, tuple(trail), tuple(pieces))
