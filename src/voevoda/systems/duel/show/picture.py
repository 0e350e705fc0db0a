"""The fight as a card for each fighter, over the line on which they stand."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, isqrt
from typing import NamedTuple, cast

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scene import Label, LegendEntry, Motion, Paint, Point, Scene, Shape, Stroke, Token
from voevoda.kit.abilities.state import EMPTY
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, INK, PAPER, Livery, livery
from voevoda.kit.drawing.tokens import box, side_entry, token
from voevoda.kit.drawing.zones import ZoneLooks
from voevoda.kit.pieces import names_in
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.show import summary, words
from voevoda.systems.duel.show.figure import COVERINGS, HEIGHT, covering, draw_figure, wound_mark
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.view import View

_CARD_WIDTH, _GAP, _CARDS_IN_A_ROW = 230, 12, 4
_FIGURE_TOP, _CARD_HEIGHT = 66, 412
_TOKEN, _FACE = 11, 22


class _Stretch(NamedTuple):
    """A zone, in metres."""

    start: float
    end: float
    paints: tuple[Paint, Paint]


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    arena = Arena(rules, view)
    liveries = {side: livery(index) for index, side in enumerate(view.sides)}
    ids = [id_ for side in view.sides for id_, f in arena.fighters.items() if f.side == side]
    numbers = {id_: number for number, id_ in enumerate(ids, 1)}
    rows = ceil(len(ids) / max(_CARDS_IN_A_ROW, isqrt(len(ids))))  # a crowd is not a long strip
    across = ceil(len(ids) / rows)
    width = max(2, across) * (_CARD_WIDTH + _GAP) - _GAP
    moves = {e.move.fighter: e for e in events if isinstance(e, ev.Performed)}
    shapes, faces = list[Shape](), list[Token]()
    for at, id_ in enumerate(ids):
        corner = (at % across * (_CARD_WIDTH + _GAP), at // across * (_CARD_HEIGHT + _GAP))
        colours = liveries[arena.fighters[id_].side]
        shapes += _card(arena, arena.fighters[id_], corner, colours)
        faces.append(_face(id_, corner, colours, numbers[id_]))
        if id_ in moves:
            below = (corner[0] + _CARD_WIDTH / 2, corner[1] + 49)
            shapes.append(_caption(below, words.move_text(moves[id_].move), FAINT_INK))
    stretches, of_zones = _zones(arena, liveries)
    line, height = _field(arena, numbers, liveries, stretches, rows * (_CARD_HEIGHT + _GAP), width)
    names = names_in(view.fighters)
    for bout in view.bouts:
        text = summary.bout_text(bout, names)
        line.append(Label((width / 2, height + 8), text, 12, INK, max_width=width))
        height += 19
    legend = (*_legend(arena, liveries), *of_zones)
    return Scene(width, height, (*shapes, *line), legend, tokens=tuple(faces))


def motion(event: Event) -> Motion | None:
    if isinstance(event, ev.Hit):
        return Motion("strike", event.by or None, target=event.fighter)
    if isinstance(event, ev.ShotFell) and not event.hit:
        return Motion("strike", event.fighter, target=event.target)
    return None


def _face(id_: str, corner: Point, colours: Livery, number: int) -> Token:
    """On the card, with the number that he has on the line."""
    at = (corner[0] + _FACE + 10, corner[1] + _FIGURE_TOP + _FACE)
    body = (*token(at, _FACE, colours), Label(at, number, 20, colours.ink, True))
    return Token(id_, at, _FACE, body)


def _caption(at: Point, text: Text, colour: str = INK, lines: int = 1, bold: bool = False) -> Shape:
    return Label(at, text, 11, colour, bold, max_width=_CARD_WIDTH - 14, max_lines=lines)


def _card(arena: Arena, fighter: Fighter, corner: Point, colours: Livery) -> Iterator[Shape]:
    left, top = corner
    middle = left + _CARD_WIDTH / 2
    yield box(left, top, _CARD_WIDTH, _CARD_HEIGHT, Paint(fill="#fffdf7", stroke=FAINT_INK))
    yield box(left, top, _CARD_WIDTH, 34, Paint(fill=colours.colour, stroke=INK))
    yield Label((middle, top + 17), fighter.name, 15, colours.ink, True, max_width=_CARD_WIDTH - 14)
    yield from draw_figure(arena, fighter, (middle, top + _FIGURE_TOP), colours)
    under = top + _FIGURE_TOP + HEIGHT
    is_well = fighter.is_active and not (fighter.prone or fighter.burning)
    yield _caption(
        (middle, under + 14), summary.condition(fighter), INK if is_well else BLOOD, bold=True
    )
    yield _caption((middle, under + 31), summary.arms(fighter))
    if fighter.armour:
        worn = joined(map(words.item_name, fighter.armour))
        yield _caption((middle, under + 55), worn, FAINT_INK, lines=2)
    if not fighter.hides("pool"):
        figures = {key: getattr(fighter, key) for key in ("pool", "pool_max", "pain", "bleed")}
        yield _caption((middle, under + 83), Msg("duel-card-figures", **figures))


def _zones(
    arena: Arena, liveries: Mapping[str, Livery]
) -> tuple[list[_Stretch], list[LegendEntry]]:
    looks, stretches, legend = ZoneLooks(), [], {}
    for zone in (arena.fight.rule_state or EMPTY).zones:
        look = arena.rules.book.title(zone.ability), liveries.get(zone.side or "")
        at = cast(float, zone.at)
        stretches.append(_Stretch(at - zone.radius, at + zone.radius, looks.paints(*look)))
        legend[zone.ability, zone.side] = looks.entry(*look)
    return stretches, list(legend.values())


def _field(
    arena: Arena,
    numbers: Mapping[str, int],
    liveries: Mapping[str, Livery],
    zones: Sequence[_Stretch],
    top: float,
    width: float,
) -> tuple[list[Shape], float]:
    """The line, with those who stand too close to be drawn apart one above another."""
    present = sorted(
        (f for f in arena.fighters.values() if f.status != "fled"), key=lambda f: f.position
    )
    if not present:
        return [], top
    marks = sorted({*(f.position for f in present), *(m for z in zones for m in (z.start, z.end))})
    low, span = marks[0], marks[-1] - marks[0]
    scale = min(45, (width - 80) / span) if span else 0
    xs = {mark: (width - span * scale) / 2 + (mark - low) * scale for mark in marks}
    ends: list[float] = []  # where the last token of each tier stands
    tiers = {}
    for fighter in present:
        x = xs[fighter.position]
        tier = next((at for at, end in enumerate(ends) if x - end > 2 * _TOKEN + 3), len(ends))
        ends[tier : tier + 1] = [x]
        tiers[fighter.id] = tier
    ground = top + 8 + len(ends) * (2 * _TOKEN + 4)
    shapes: list[Shape] = [Stroke(((10, ground), (width - 10, ground)), Paint(stroke=FAINT_INK))]
    for start, end, paints in zones:
        left, length = xs[start] - _TOKEN - 3, xs[end] - xs[start] + 2 * _TOKEN + 6
        shapes += (box(left, top + 4, length, ground - top - 4, paint) for paint in paints)
    for fighter in present:
        at = (xs[fighter.position], ground - _TOKEN - 5 - tiers[fighter.id] * (2 * _TOKEN + 4))
        colours, is_out = liveries[fighter.side], not fighter.is_active
        shapes += token(at, _TOKEN, colours, pick=fighter.id, faint=is_out)
        shapes.append(Label(at, numbers[fighter.id], 12, INK if is_out else colours.ink, True))
    labelled = float("-inf")
    for position, x in xs.items():
        shapes.append(Stroke(((x, ground - 3), (x, ground + 4)), Paint(stroke=INK)))
        if x - labelled > 36:
            text, labelled = Msg("duel-metres", metres=position), x
            shapes.append(Label((x, ground + 14), text, 10, FAINT_INK, halo=PAPER))
    return shapes, ground + 28


def _legend(arena: Arena, liveries: Mapping[str, Livery]) -> Iterator[LegendEntry]:
    for side, name in arena.fight.sides.items():
        yield side_entry(liveries[side], name)
    fighters = arena.fighters.values()
    worn = {covering(piece) for fighter in fighters for piece in arena.armour(fighter).values()}
    for look, colour in COVERINGS.items():
        if look in worn or look == "bare":
            sample = box(-8, -8, 16, 16, Paint(fill=colour, stroke=INK, width=0.8))
            yield LegendEntry((sample,), Msg(f"duel-look-{look}"))
    if any(fighter.wounds for fighter in fighters):
        yield LegendEntry(tuple(wound_mark((0, 0), 2)), Msg("duel-look-wound"))
