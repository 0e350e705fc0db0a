"""A battle without a map, drawn as charts by round."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scene import Label, Paint, Scene, Shape, Token
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.chart import Chart, Series
from voevoda.kit.drawing.palette import FAINT_INK, INK, Livery, livery
from voevoda.systems.generals.show.summary import commander
from voevoda.systems.generals.show.words import conditions, term
from voevoda.systems.generals.tables.numbers import WIPED_OUT
from voevoda.systems.generals.view import KnownSide, Rival, View

_NARROWEST, _COLUMN = 760.0, 100.0
_CARDS = 104.0  # the height of the conditions and the sides' cards
_CASUALTIES, _POSITION, _STRATEGY_ROW, _GAP = 270.0, 160.0, 36.0, 14.0
_FEWEST_COLUMNS = 6
_MOST_NAMED_ROUNDS = 16  # with more, naming the strategies would make the picture too wide


def draw(view: View, events: Sequence[Event]) -> Scene:
    liveries = {side: livery(index) for index, side in enumerate(view.sides)}
    width = max(_NARROWEST, _COLUMN * (min(view.round, _MOST_NAMED_ROUNDS) + 1))
    shapes = list(_cards(view, liveries, width))
    banners = tuple(_banners(liveries, width))
    if view.battle is None:
        shapes += _approach(view).lines()
        return Scene(width, _CARDS + _CASUALTIES, tuple(shapes), tokens=banners)
    rounds = range(max(view.round + 1, _FEWEST_COLUMNS))
    casualties = Chart(
        Msg("generals-chart-casualties"),
        (0, _CARDS),
        width,
        _CASUALTIES,
        rounds,
        _series(view, liveries, "casualties"),
        reach=WIPED_OUT,
        unit="%",
    )
    top = _CARDS + _CASUALTIES + _GAP
    series = _series(view, liveries, "position")
    position = Chart(Msg("generals-chart-position"), (0, top), width, _POSITION, rounds, series, 4)
    shapes += casualties.lines()
    if any(value for side in series for value in side.values.values()):
        shapes += position.bars()
        top += _POSITION
    else:
        shapes.append(
            Label((0, top + 6), Msg("generals-chart-level"), 13, FAINT_INK, anchor="start")
        )
        top += _GAP
    if view.rounds:
        shapes += _strategies(view, liveries, position, top + _GAP)
        top += _GAP + 24 + 2 * _STRATEGY_ROW
    return Scene(width, top, tuple(shapes), tokens=banners)


def _banners(liveries: dict[str, Livery], whole: float) -> Iterator[Token]:
    for index, (id_, colours) in enumerate(liveries.items()):
        at = (index * (whole + _GAP) / 2 + 27, 56)
        yield Token(id_, at, 18, tuple(tokens.token(at, 18, colours)))


def _cards(view: View, liveries: dict[str, Livery], whole: float) -> Iterator[Shape]:
    setting: list[Text] = [joined(conditions(view.conditions))]
    if view.battle:
        setting.append(Msg(f"generals-battle-{view.battle}"))
    if view.surprise != "none":
        setting.append(Msg(f"generals-surprise-{view.surprise}"))
    yield Label((0, 6), joined(setting, " · "), 13, FAINT_INK, anchor="start", max_width=whole)
    width = (whole - _GAP) / 2
    for index, (id_, side) in enumerate(view.sides.items()):
        left, room = index * (width + _GAP), width - 64
        yield tokens.box(left, 24, width, 64, Paint(fill=liveries[id_].colour, opacity=0.1))
        lines = (commander(side), _strength(side))
        yield Label((left + 54, 39), side.name, 15, INK, True, "start", max_width=room)
        for row, text in enumerate(lines):
            yield Label((left + 54, 58 + 16 * row), text, 12, INK, anchor="start", max_width=room)


def _strength(side: KnownSide | Rival) -> Text:
    if isinstance(side, KnownSide) and side.strength_left is not None:
        figures = {"left": side.strength_left, "final": side.final_casualties or 0}
        return Msg("generals-chart-settled", strength=side.strength, **figures)
    return Msg("generals-chart-strength", strength="?" if side.strength is None else side.strength)


def _approach(view: View) -> Chart:
    distances = _by_number((*view.days, view.distance))
    series = [Series(Livery(FAINT_INK, INK, "diamond"), distances)]
    days = range(max(len(view.days) + 1, _FEWEST_COLUMNS))
    return Chart(Msg("generals-chart-distance"), (0, _CARDS), _NARROWEST, _CASUALTIES, days, series)


def _series(view: View, liveries: dict[str, Livery], figure: str) -> list[Series]:
    """A round's record has the figures at its start, so the current one is added at the end."""
    series = []
    for id_, side in view.sides.items():
        values = [getattr(past, figure).get(id_) for past in view.rounds]
        series.append(Series(liveries[id_], _by_number((*values, getattr(side, figure)))))
    return series


def _by_number(values: Sequence[float | None]) -> dict[int, float]:
    """Turns before the game moved in have no figures."""
    return {number: value for number, value in enumerate(values) if value is not None}


def _strategies(
    view: View, liveries: dict[str, Livery], chart: Chart, top: float
) -> Iterator[Shape]:
    """A row for each side: what it played, where that is known, and the rounds that it won."""
    yield Label((0, top + 9), Msg("generals-chart-strategies"), 14, INK, True, "start")
    column = chart.x(1) - chart.x(0)
    for row, (id_, colours) in enumerate(liveries.items()):
        level = top + 24 + _STRATEGY_ROW * (row + 0.5)
        yield from tokens.token((28, level), 9, colours)
        for number, past in enumerate(view.rounds, 1):
            has_won, x = past.winner == id_, chart.x(number)
            paint = Paint(fill=colours.colour, opacity=1 if has_won else 0.1)
            yield tokens.box(x - column * 0.48, level - 16, column * 0.96, 32, paint)
            if view.round <= _MOST_NAMED_ROUNDS:
                name = term("strategy", past.strategies[id_]) if id_ in past.strategies else "?"
                ink = colours.ink if has_won else INK
                yield Label((x, level), name, 12, ink, max_width=column * 0.9, max_lines=2)
