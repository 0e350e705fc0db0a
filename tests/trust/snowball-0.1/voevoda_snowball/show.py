"""Posts and pictures, from what one viewer knows. The catalogues in `locale` word them."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.core.scene import Label, Paint, Scene, Shape
from voevoda.core.story import Line, Table, called
from voevoda.core.system import Names
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, livery
from voevoda.kit.drawing.tokens import arrow, arrow_entry, bowed, side_entry, token
from voevoda_snowball.shapes import Thrown, View, WentHome

_HIT, _MISS = Paint(stroke=BLOOD, width=3), Paint(stroke=FAINT_INK, width=2, dash=(5, 4))
_COLUMN, _ROW, _RADIUS, _GAP = 260, 100, 24, 32


def story(events: Sequence[Event], names: Names) -> Iterator[Line]:
    for event in events:
        if isinstance(event, Thrown):
            key = "snowball-hit" if event.hit else "snowball-miss"
            sum_ = Msg("snowball-roll", face=event.faces[0][0], needs=event.needs)
            yield Line(Msg(key, by=names[event.by], at=names[event.at]), sum_)
        elif isinstance(event, WentHome):
            yield Line(Msg("snowball-went-home", kid=names[event.kid]), style="strong")


def tables(view: View) -> Iterator[Table]:
    columns = (Msg("snowball-kid"), Msg("snowball-warmth"), Msg("snowball-snowballs"))
    for side, name in view.sides.items():
        rows = (
            (called(id_, kid.name), kid.warmth, "?" if kid.snowballs is None else kid.snowballs)
            for id_, kid in view.units.items()
            if kid.side == side
        )
        yield Table(name, columns, tuple(rows))


def picture(view: View, events: Sequence[Event]) -> Scene:
    """A column for each team, and an arrow for each throw."""
    places, shapes = {}, list[Shape]()
    for column, side in enumerate(view.sides):
        team = {id_: kid for id_, kid in view.units.items() if kid.side == side}
        for row, (id_, kid) in enumerate(team.items()):
            x, y = places[id_] = (_COLUMN * (column + 0.5), _ROW * (row + 0.4))
            shapes += token((x, y), _RADIUS, livery(column), str(kid.warmth), pick=id_)
            shapes.append(Label((x, y + _RADIUS + 16), kid.name, 14, max_width=_COLUMN / 2))
    for event in events:
        if isinstance(event, Thrown):
            flight = bowed(places[event.by], places[event.at], 0.08)
            shapes += arrow(flight, _HIT if event.hit else _MISS, start_gap=_GAP, end_gap=_GAP)
    legend = (
        *(side_entry(livery(column), name) for column, name in enumerate(view.sides.values())),
        arrow_entry(_HIT, Msg("snowball-a-hit")),
        arrow_entry(_MISS, Msg("snowball-a-miss")),
    )
    height = max(y for _, y in places.values()) + _ROW * 0.6
    return Scene(_COLUMN * len(view.sides), height, tuple(shapes), legend)
