"""The map: provinces and their owners, castles, armies, and the last turn's marches."""

from collections.abc import Iterator, Mapping, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, joined
from voevoda.core.scene import Label, LegendEntry, Motion, Paint, Point, Scene, Shape, Token
from voevoda.kit.drawing.palette import BLOOD, INK, PAPER
from voevoda.kit.drawing.tokens import arrow_entry, badge
from voevoda.systems.realm.events.battles import Retreated
from voevoda.systems.realm.events.own_rules import Displaced
from voevoda.systems.realm.events.turn import Marched
from voevoda.systems.realm.mechanics.figures import siege_turns
from voevoda.systems.realm.mechanics.naming import army_number
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.show import own_rules, pieces
from voevoda.systems.realm.show.arrows import Way, arrows
from voevoda.systems.realm.show.ground import ground_of
from voevoda.systems.realm.show.heraldry import Arms, arms_of, blend
from voevoda.systems.realm.view import View

_PEOPLE, _COIN = "♟", "●"
_COIN_INK = "#6b4200"
_RETREAT = Paint(stroke=BLOOD, width=2.4, dash=(5, 6))
_IN_A_ROW = 6
_SHIELD_RADIUS = 16
_ROW_WIDTH = 150  # shields overlap to fit in it
# Heights of a province's lines, from its centre.
_ARMIES, _NAME, _FIGURES = -25, 7, 28


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    arms = arms_of(view.sides)
    ground = ground_of(view, arms)
    # While a turn waits, the last one's marches would be mistaken for those to its battles.
    moves = [] if view.paused else events
    places = ground.centres.items()
    signs = [shape for id_, at in places for shape in _caption(rules, view, id_, at, arms)]
    forces = [piece for id_, at in places for piece in _forces(view, id_, at, arms)]
    armies = tuple(piece for piece in forces if isinstance(piece, Token))
    signs += [piece for piece in forces if not isinstance(piece, Token)]
    obstacles = [*signs, *(shape for army in armies for shape in (*army.body, *army.notes))]
    trail, overlay = map(tuple, arrows(obstacles, _ways(view, moves, arms), ground.centres))
    zones, zone_key = own_rules.zones(rules, view, ground, arms)
    shapes = (*ground.shapes, *zones, *signs)
    houses = (LegendEntry(tuple(pieces.flag((0, 0), arms[s])), view.sides[s].name) for s in arms)
    legend = (*houses, *_key(view, moves), *ground.legend, *zone_key)
    return Scene(ground.width, ground.height, shapes, legend, ground.frame, trail, armies, overlay)


def motion(event: Event) -> Motion | None:
    if isinstance(event, Marched | Displaced):
        return Motion("move", event.army, (event.start, event.end))
    return (
        Motion("move", event.army, (event.at, event.to)) if isinstance(event, Retreated) else None
    )


def _ways(view: View, events: Sequence[Event], arms: Mapping[str, Arms]) -> Iterator[Way]:
    for event in events:
        if isinstance(event, Marched):
            colour = blend(arms[view.armies[event.army].side].colour, INK, 0.3)
            yield Way(event.start, event.end, Paint(stroke=colour, width=4.5))
        elif isinstance(event, Retreated):
            yield Way(event.at, event.to, _RETREAT)


def _caption(
    rules: Rules, view: View, id_: str, centre: Point, arms: Mapping[str, Arms]
) -> Iterator[Shape]:
    """The name, and under it a row: castle, owner, population and wealth. Its features follow."""
    land, (x, y) = view.provinces[id_], centre
    if view.map is None or view.map.names:
        yield Label(
            (x, y + _NAME),
            land.name,
            13,
            INK,
            bold=True,
            halo=PAPER,
            max_width=124,
            crowded="shift",
        )
    figures = ((_PEOPLE, land.population, INK), (_COIN, land.wealth, _COIN_INK))
    shown = [(sign, n, ink, 14 + 8 * len(str(n))) for sign, n, ink in figures if n]
    x -= (30 * land.castle + 28 * bool(land.owner) + sum(room for *_, room in shown)) / 2
    y += _FIGURES
    if features := list(own_rules.features(rules, land)):
        below = (centre[0], y + (40 if land.siege else 21))
        yield Label(below, joined(features), 11, INK, halo=PAPER, max_width=124, crowded="shift")
    if land.castle:
        if land.siege:
            yield from pieces.siege_ring((x + 12, y + 2))
            progress = f"{land.siege}/{siege_turns(rules, land)}"
            yield from badge((x + 12, y + 22), progress, alarm=True)
        yield from pieces.castle((x + 12, y + 2 * bool(land.siege)))
        x += 30
    if land.owner:
        yield from pieces.flag((x + 12, y), arms[land.owner])
        x += 28
    for sign, number, ink, room in shown:
        halo = PAPER if view.map else None
        yield Label((x, y), joined((sign, number), ""), 12, ink, True, "start", halo)
        x += room


def _forces(
    view: View, id_: str, centre: Point, arms: Mapping[str, Arms]
) -> Iterator[Token | Shape]:
    """Rows of shields above the name, ending in the sign of a battle."""
    here = [key for key, army in view.armies.items() if army.at == id_]
    spots = list(_spots(centre, len(here) + (id_ in view.battles)))
    for key, spot in zip(here, spots, strict=False):
        army = view.armies[key]
        mark = arms[army.side].monogram + army_number(key, army.side)
        body = list(pieces.shield(spot, arms[army.side], mark, army.strength))
        if army.inside:
            body.append(pieces.parapet(spot))
        if army.besieging:
            body.append(pieces.besieger_mark(spot))
        yield Token(key, spot, _SHIELD_RADIUS, tuple(body), face=(spot[0], spot[1] - 29))
    if id_ in view.battles:
        yield from pieces.swords(spots[-1], pending=not view.battles[id_].winners)


def _spots(centre: Point, count: int) -> Iterator[Point]:
    for index in range(count):
        row, column = divmod(index, _IN_A_ROW)
        abreast = min(_IN_A_ROW, count - row * _IN_A_ROW)
        step = min(pieces.SHIELD_WIDTH, _ROW_WIDTH / abreast)
        yield centre[0] + (column - (abreast - 1) / 2) * step, centre[1] + _ARMIES - 40 * row


def _key(view: View, events: Sequence[Event]) -> Iterator[LegendEntry]:
    """Only the signs that are on the map."""
    origin, lands = (0, 0), view.provinces.values()
    yield LegendEntry((Label(origin, _PEOPLE, 15, INK),), Msg("realm-legend-population"))
    yield LegendEntry((Label(origin, _COIN, 15, _COIN_INK),), Msg("realm-legend-wealth"))
    if any(army.at for army in view.armies.values()):
        yield LegendEntry(tuple(pieces.small_shield()), Msg("realm-legend-army"))
    if any(army.inside for army in view.armies.values()):
        yield LegendEntry((pieces.parapet((0, -12), 0.72),), Msg("realm-note-inside"))
    if any(land.castle for land in lands):
        yield LegendEntry(tuple(pieces.castle(origin)), Msg("realm-legend-castle"))
    if any(land.siege for land in lands):
        yield LegendEntry(tuple(pieces.siege_ring(origin, 11)), Msg("realm-legend-siege"))
    if view.battles:
        pending = not any(battle.winners for battle in view.battles.values())
        meaning = Msg("realm-legend-pending" if pending else "realm-legend-battle")
        yield LegendEntry(tuple(pieces.swords(origin, pending=pending)), meaning)
    if any(isinstance(event, Marched) for event in events):
        yield arrow_entry(Paint(stroke=INK, width=3.5), Msg("realm-legend-march"))
    if any(isinstance(event, Retreated) for event in events):
        yield arrow_entry(_RETREAT, Msg("realm-legend-retreat"))
