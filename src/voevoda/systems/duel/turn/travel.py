"""A fighter's way along the line, whether he walks or a rule moves him."""

from collections.abc import Iterable
from math import copysign

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.tables.numbers import FARTHEST
from voevoda.systems.duel.turn.exchange import Exchange


def go(exchange: Exchange, fighter: Fighter, to: float, *, walks: bool = False) -> None:
    """If he `walks`, rules answer each metre of the way, and may stop him."""
    arena, abilities, start = exchange.arena, exchange.abilities, fighter.position
    if (to := round(max(-FARTHEST, min(FARTHEST, float(to))), 6)) == start:
        return
    fighter.cover, told_at = None, len(exchange.events)
    stops = [to]
    if "enters" in abilities.book.listeners and walks:
        metres = range(1, int(abs(to - start)) + 1)
        stops = [*dict.fromkeys([*(round(start + copysign(n, to - start), 6) for n in metres), to])]
    for stop in stops:
        arena.place(fighter, stop)
        before = _freedom(exchange, fighter)
        abilities.fire("enters", fighter.id)
        if _freedom(exchange, fighter) != before:
            break
    moved = ev.Happened(seen_by=None, fighter=fighter.id, what="moved", number=stop)
    exchange.events.insert(told_at, moved)
    foes = ((bout, exchange.fighters[bout.foe_of(fighter.id)]) for bout in arena.bouts(fighter.id))
    too_far = [
        bout
        for bout, foe in foes
        if bout.grappling or distance(fighter, foe) > max(map(arena.metres, (fighter, foe)))
    ]
    break_off(exchange, fighter, too_far)
    abilities.note("moves", fighter.id)


def break_off(exchange: Exchange, fighter: Fighter, bouts: Iterable[Bout]) -> None:
    for bout in list(bouts):
        exchange.arena.close_bout(bout)
        exchange.parted.add(frozenset(bout.fighters))
        exchange.note(fighter, "parted", other=exchange.fighters[bout.foe_of(fighter.id)])


def _freedom(exchange: Exchange, fighter: Fighter) -> object:
    is_stuck = exchange.rules.has_power(fighter, "cannot:move")
    return fighter.status, fighter.prone, fighter.position, fighter.side, is_stuck
