"""Odds as pictures, for `maps` to draw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scene import Circle, Label, LegendEntry, Paint, Polygon, Scene, Shape, Stroke
from voevoda.kit.drawing.palette import FAINT_INK, INK, Livery, livery
from voevoda.kit.drawing.tokens import box, side_entry, token
from voevoda.odds import labels
from voevoda.odds.balance import Sweep
from voevoda.odds.battle import BattleOdds
from voevoda.odds.expression import Distribution
from voevoda.odds.intervals import share_interval
from voevoda.odds.labels import percent
from voevoda.odds.luck import Luck
from voevoda.odds.order import OrderOdds
from voevoda.odds.plots import WIDTH, Axes, Bar, Bars, tick_step
from voevoda.odds.report import OddsResult
from voevoda.odds.subjects import Caption

_MOST_BARS = 80
_ROOM_FOR_MARKS = 320.0  # they are phrases, and longer than names
_DRAW = Livery("#a39a85", INK, "diamond")
_GUIDE = Paint(stroke=INK, width=1.2, dash=(5, 5))
_USUAL_LUCK = (0.16, 0.84)


@dataclass(frozen=True)
class Figure:
    scene: Scene
    title: Text
    subtitle: Text


def chart(result: OddsResult) -> Figure:
    match result:
        case Distribution():
            mean = Msg("odds-mean", mean=round(result.mean, 3) + 0.0)
            return Figure(_histogram(result), result.text, mean)
        case BattleOdds():
            return _figure(_battle(result), result.caption, Msg("odds-of-battle"))
        case OrderOdds():
            return _figure(_order(result), result.caption, Msg("odds-of-order"))
        case Sweep():
            return _figure(_sweep(result), result.caption, Msg("odds-of-sweep"))
        case Luck():
            return _figure(_luck(result), result.caption, Msg("odds-of-luck"))


def _figure(scene: Scene, caption: Caption, kind: Text) -> Figure:
    return Figure(scene, caption.title, joined((kind, labels.whose_view(caption)), " · "))


def _bar(name: Text, share: float, runs: int | None, colours: Livery | None) -> Bar:
    interval = share_interval(share, runs) if runs else None
    return Bar(name, share, percent(share, runs), colours, interval)


def _histogram(distribution: Distribution) -> Scene:
    bands = list(labels.bands(distribution, 120))
    peak, width = max(chance for _, chance in bands), len(bands[0][0])
    top = min(1, ceil(peak / tick_step(peak)) * tick_step(peak))
    caption = Msg("odds-value") if width == 1 else Msg("odds-value-bands", width=width)
    axes = Axes([band[0] for band, _ in bands], caption, top)
    shapes, paint = list(axes.shapes()), Paint(fill=livery(0).colour)
    for index, (_, chance) in enumerate(bands):
        (x, y), width_drawn = axes.at(index, chance), min(60, axes.column * 0.84)
        shapes.append(box(x - width_drawn / 2, y, width_drawn, axes.BELOW - y, paint))
    return Scene(WIDTH, axes.HEIGHT, tuple(shapes))


def _battle(odds: BattleOdds) -> Scene:
    names, runs, bars = odds.caption.names, odds.runs, Bars()
    liveries = {side: livery(index) for index, side in enumerate(odds.win)}
    wins = [_bar(names[side], share, runs, liveries[side]) for side, share in odds.win.items()]
    bars.group(Msg("odds-winner"), [*wins, _bar(Msg("story-draw"), odds.draw, runs, _DRAW)])
    bars.line(labels.length(odds))
    if len(odds.survival) > _MOST_BARS:
        shares: dict[str, list[float]] = {}
        for id_, share in odds.survival.items():
            shares.setdefault(odds.units[id_], []).append(share)
        means = {side: sum(own) / len(own) for side, own in shares.items()}
        rows = [Bar(names[s], mean, percent(mean, runs), liveries[s]) for s, mean in means.items()]
        bars.group(Msg("odds-share-surviving"), rows)
    elif odds.survival:
        units = odds.survival.items()
        rows = [_bar(names[id_], share, runs, liveries[odds.units[id_]]) for id_, share in units]
        bars.group(Msg("odds-survives"), rows)
    bars.line(labels.method(odds))
    return Scene(WIDTH, bars.height, tuple(bars.shapes))


def _order(odds: OrderOdds) -> Scene:
    bars, names = Bars(_ROOM_FOR_MARKS), odds.caption.names
    for actor, found in odds.actors.items():
        rows = [_bar(mark, share, odds.runs, None) for mark, share in found.marks]
        bars.group(joined((names[actor], found.order), ": "), rows)
        if not rows:
            bars.line(Msg("odds-no-marks"))
        if found.variants:
            bars.line(joined((Msg("odds-best"), found.variants[0].order), ": "))
    bars.line(labels.method(odds))
    return Scene(WIDTH, bars.height, tuple(bars.shapes))


def _curve(axes: Axes, shares: Mapping[int, float], colours: Livery) -> Iterator[Shape]:
    points = tuple(axes.at(index, share) for index, share in shares.items())
    if len(points) > 1:
        yield Stroke(points, Paint(stroke=colours.colour, width=2.6))
    for point in points if len(points) <= 30 else points[-1:]:
        yield from token(point, 4.6, colours)


def _interval(axes: Axes, shares: Sequence[float], sweep: Sweep, colours: Livery) -> Shape:
    runs = [odds.runs for _, odds in sweep.points]
    ends = list(enumerate(map(share_interval, shares, runs)))
    lower = [axes.at(index, low) for index, (low, _) in ends]
    upper = [axes.at(index, high) for index, (_, high) in ends]
    return Polygon((*upper, *reversed(lower)), Paint(fill=colours.colour, opacity=0.16))


def _sweep(sweep: Sweep) -> Scene:
    ticks = [labels.value_text(value) for value, _ in sweep.points]
    numbers = [label for label in ticks if isinstance(label, int | float)]
    is_scale = len(numbers) == len(ticks) > 1 and numbers == sorted(set(numbers))
    places = [(n - numbers[0]) / (numbers[-1] - numbers[0]) for n in numbers] if is_scale else []
    axes, all_odds = Axes(ticks, sweep.path, places=places), [odds for _, odds in sweep.points]
    series: list[tuple[Text, Livery, list[float]]] = [
        (sweep.caption.names[side], livery(index), [odds.win.get(side, 0) for odds in all_odds])
        for index, side in enumerate(all_odds[0].win)
    ]
    series.append((Msg("story-draw"), _DRAW, [odds.draw for odds in all_odds]))
    shapes = list(axes.shapes())
    shapes += [_interval(axes, shares, sweep, colours) for _, colours, shares in series]
    shapes.append(Stroke((axes.at(sweep.best, 0), axes.at(sweep.best, 1)), _GUIDE))
    if sweep.want is not None:
        shapes.append(axes.level(sweep.want, _GUIDE))
    for _, colours, shares in reversed(series):
        shapes += _curve(axes, dict(enumerate(shares)), colours)
    best = axes.at(sweep.best, all_odds[sweep.best].win.get(sweep.side, 0))
    shapes.append(Circle(best, 10, Paint(stroke=INK, width=1.6)))
    shapes += [
        Label((0, axes.HEIGHT + 16), labels.nearest(sweep), 14, INK, True, "start", None, WIDTH),
        _note(labels.sweep_method(sweep), axes.HEIGHT + 38),
    ]
    legend = tuple(side_entry(colours, name) for name, colours, _ in series)
    return Scene(WIDTH, axes.HEIGHT + 42, tuple(shapes), legend)


def _luck(luck: Luck) -> Scene:
    turns = sorted({turn for side in luck.sides.values() for turn in side.by_turn})
    if not turns:
        return Scene(WIDTH, 20, (_note(Msg("odds-no-dice"), 10),))
    axes, shade = Axes(turns, Msg("odds-luck-axis"), unit=""), Paint(fill=FAINT_INK, opacity=0.12)
    bottom, top = (axes.at(0, share)[1] for share in _USUAL_LUCK)
    shapes = [box(axes.LEFT, top, axes.RIGHT - axes.LEFT, bottom - top, shade), *axes.shapes()]
    legend = []
    for index, (id_, side) in enumerate(luck.sides.items()):
        if side.by_turn:
            shares = {turns.index(turn): share for turn, share in side.by_turn.items()}
            shapes += _curve(axes, shares, livery(index))
            legend.append(side_entry(livery(index), luck.caption.names[id_]))
    legend.append(LegendEntry((box(-11, -8, 22, 16, shade),), Msg("odds-luck-usual")))
    return Scene(WIDTH, axes.HEIGHT, tuple(shapes), tuple(legend))


def _note(text: Text, y: float) -> Label:
    return Label((0, y), text, 12, FAINT_INK, anchor="start", max_width=WIDTH)
