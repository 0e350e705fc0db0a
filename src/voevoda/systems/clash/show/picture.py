"""The two armies face to face, rank by rank, over a chart of the rounds fought."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scene import Label, LegendEntry, Paint, Point, Scene, Shape, Stroke, Token
from voevoda.kit.army.classes import is_foot, is_light
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.chart import Chart, Series
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, INK, PAPER, Livery, livery
from voevoda.kit.pieces import of_side
from voevoda.systems.clash.show.summary import (
    circumstances,
    condition,
    heading,
    leaders_of,
    troops_of,
)
from voevoda.systems.clash.view import SideView, UnitView, View

_WIDTH, _MARGIN = 900.0, 100.0  # the margin holds the names of the ranks
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _ABREAST = 192.0, 60.0, 6.0, 4
_MIDDLE = (_WIDTH + _MARGIN) / 2
_Rank = Literal["line", "ready", "reserve", "scouted", "lost", "absent"]
_RANKS: tuple[_Rank, ...] = get_args(_Rank)  # from the enemy backwards
_SIGNS = {"foot": "⚔", "light": "➶", "mounted": "♞", "flyer": "☁"}
_MOOD_COLOURS = {"inspired": "#1f7a3d", "wavering": "#8a6400", "retreating": BLOOD}
_CHART_HEIGHT, _RADIUS = 190.0, 16


def draw(view: View, events: Sequence[Event]) -> Scene:
    drawing = _Drawing(view)
    upper, lower = view.sides
    drawing.shapes.append(Label((0, 10), heading(view), 14, FAINT_INK, anchor="start"))
    drawing.banner(upper)
    drawing.ranks(upper, towards_us=True)
    drawing.ground(upper, lower)
    drawing.ranks(lower, towards_us=False)
    drawing.banner(lower)
    if any(side.volleys for side in view.sides.values()):
        drawing.charts()
    sides = (tokens.side_entry(drawing.livery(id_), side.name) for id_, side in view.sides.items())
    signs = (
        LegendEntry((Label((0, 0), sign, 18, INK),), Msg(f"clash-map-{kind}"))
        for kind, sign in _SIGNS.items()
        if kind in map(_kind, view.units.values())
    )
    return Scene(
        _WIDTH, drawing.top, tuple(drawing.shapes), (*sides, *signs), tokens=tuple(drawing.cards)
    )


@dataclass
class _Drawing:
    """The shapes so far. They are added from the top down."""

    view: View
    top: float = 28
    shapes: list[Shape] = field(default_factory=list)
    cards: list[Token] = field(default_factory=list)

    def livery(self, side: str) -> Livery:
        return livery(list(self.view.sides).index(side))

    def banner(self, id_: str) -> None:
        side, colours, level = self.view.sides[id_], self.livery(id_), self.top + 20
        notes = [*leaders_of(self.view, id_), *circumstances(self.view, id_)]
        name = Msg("clash-map-winner", side=side.name) if self.view.winner == id_ else side.name
        self.shapes += [
            tokens.box(0, self.top, _WIDTH, 40, Paint(fill=colours.colour)),
            Label((12, level), name, 17, colours.ink, True, "start", max_width=290),
        ]
        if notes:
            text, room = joined(notes, "; "), _WIDTH - 330
            at = (_WIDTH - 12, level)
            self.shapes.append(Label(at, text, 12.5, colours.ink, False, "end", None, room, 2))
        self.top += 40 + 2 * _GAP

    def ranks(self, side: str, *, towards_us: bool) -> None:
        army = of_side(self.view.units, side)
        if not army:
            self.shapes.append(Label((_MIDDLE, self.top + 22), Msg("clash-unseen"), 15, FAINT_INK))
            self.top += 50
        for rank in reversed(_RANKS) if towards_us else _RANKS:
            if ids := [id_ for id_, unit in army.items() if _rank(self.view, unit) == rank]:
                self._rank(rank, ids)

    def _rank(self, rank: _Rank, ids: list[str]) -> None:
        at, name = (0, self.top + _CARD_HEIGHT / 2), Msg(f"clash-rank-{rank}")
        self.shapes.append(Label(at, name, 12.5, FAINT_INK, True, "start", None, _MARGIN - 6, 2))
        for start in range(0, len(ids), _ABREAST):
            row = ids[start : start + _ABREAST]
            left = _MIDDLE - (len(row) * (_CARD_WIDTH + _GAP) - _GAP) / 2
            for index, id_ in enumerate(row):
                unit, corner = self.view.units[id_], (left + index * (_CARD_WIDTH + _GAP), self.top)
                centre = (corner[0] + 23, corner[1] + _CARD_HEIGHT / 2)
                body = _card(corner, centre, id_, unit, self.livery(unit.side))
                self.cards.append(Token(id_, centre, _RADIUS, tuple(body)))
            self.top += _CARD_HEIGHT + _GAP
        self.top += _GAP

    def ground(self, upper: str, lower: str) -> None:
        """What lies between the armies: walls, and the last attack of each."""
        self._wall(self.view.sides[upper], outwards=1)
        top, bottom = self.top, self.top + 64
        self.shapes.append(tokens.box(0, top, _WIDTH, 64, Paint(fill="#efe8d3")))
        for id_, way in ((upper, 1), (lower, -1)):
            side, x = self.view.sides[id_], _MIDDLE - 26 * way
            if not side.dice:
                continue
            ends = ((x, top + 8), (x, bottom - 8))[::way]
            paint = Paint(stroke=self.livery(id_).colour, width=5)
            self.shapes.append(Stroke(ends, paint, arrow=True))
            text = Msg("clash-map-volley", dice=side.dice, hits=side.hits)
            at = (x - 22 * way, top + 32)
            self.shapes.append(Label(at, text, 16, INK, True, "end" if way > 0 else "start"))
        self.top = bottom + 2 * _GAP
        self._wall(self.view.sides[lower], outwards=-1)

    def _wall(self, side: SideView, outwards: int) -> None:
        if side.walls is None:
            return
        stone = Paint(fill="#a39b8b", stroke=INK, width=0.8)
        level, blocks = self.top + 9, 45
        gaps = min(side.walls.breaches, 10)
        breached = {blocks * (n + 1) // (gaps + 1) + d for n in range(gaps) for d in (0, 1)}
        for block in (block for block in range(blocks) if block not in breached):
            height = 18 if block % 2 == 0 else 11
            top = level - 9 if outwards > 0 else level + 9 - height
            self.shapes.append(tokens.box(block * _WIDTH / blocks, top, 20, height, stone))
        self.top += 18 + 2 * _GAP

    def charts(self) -> None:
        width = _WIDTH / 2 - 10
        dice = self._chart("dice", (0, self.top), width)
        hits = self._chart("hits", (_WIDTH - width, self.top), width)
        self.shapes += [*dice.lines(), *hits.bars()]
        self.top += _CHART_HEIGHT

    def _chart(self, figure: Literal["dice", "hits"], corner: Point, width: float) -> Chart:
        known = max(len(side.volleys) for side in self.view.sides.values())
        first = max(1, self.view.rounds - known + 1)  # a game that moved in lacks the early ones
        series = []
        for id_, side in self.view.sides.items():
            values = {n: getattr(volley, figure) for n, volley in enumerate(side.volleys, first)}
            series.append(Series(self.livery(id_), values))
        rounds = range(first, first + known)
        return Chart(Msg(f"clash-chart-{figure}"), corner, width, _CHART_HEIGHT, rounds, series)


def _rank(view: View, unit: UnitView) -> _Rank:
    if unit.status is None:
        return "scouted"
    if unit.status != "active":
        return "lost" if unit.is_lost else "absent"
    if not view.rounds:
        return "ready"
    return "line" if unit.committed and unit.can_fight else "reserve"


def _kind(unit: UnitView) -> str:
    if is_foot(unit.class_):
        return "light" if is_light(unit.class_) else "foot"
    return "flyer" if unit.class_ == "flyer" else "mounted"


def _card(
    corner: Point, centre: Point, id_: str, unit: UnitView, colours: Livery
) -> Iterator[Shape]:
    (x, y), faint = corner, unit.status != "active"
    alarm = _MOOD_COLOURS.get(unit.mood or "") if not faint else None
    paint = Paint(
        fill=PAPER if faint else "#ffffff",
        stroke=alarm or FAINT_INK,
        width=2.4 if alarm else 1,
        dash=(4, 3) if faint else (),
    )
    frame = tokens.box(x, y, _CARD_WIDTH, _CARD_HEIGHT, paint)
    yield replace(frame, pick=id_)
    sign = "" if unit.status == "destroyed" else _SIGNS[_kind(unit)]
    yield from tokens.token(centre, _RADIUS, colours, sign, faint=faint)
    if unit.status == "destroyed":
        for way in (-1, 1):
            ends = tokens.placed(((-15, -15 * way), (15, 15 * way)), centre)
            yield Stroke(ends, Paint(stroke=BLOOD, width=3))
    lines: list[tuple[Text, float, str]] = [(unit.name, 13, INK), (troops_of(unit), 11, FAINT_INK)]
    if figures := _figures(unit):
        lines.append((joined(figures, " · "), 11, BLOOD if unit.is_lost else alarm or INK))
    for row, (text, size, colour) in enumerate(lines):
        at = (x + 46, centre[1] + 17 * (row - (len(lines) - 1) / 2))
        yield Label(at, text, size, colour, row == 0, "start", max_width=_CARD_WIDTH - 51)


def _figures(unit: UnitView) -> list[Text]:
    parts: list[Text] = [Msg("clash-rating", br=unit.br)] if unit.is_known else []
    if unit.is_lost or unit.mood not in (None, "steady"):
        parts.append(condition(unit))
    elif unit.men is not None:
        parts.append(Msg("clash-map-men", men=unit.men))
    return parts
