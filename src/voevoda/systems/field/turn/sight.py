"""Unseen units. One that attacks, or is beside an enemy, is seen in that round and the next."""

from voevoda.systems.field.events.by_rules import Spotted, Vanished
from voevoda.systems.field.mechanics.powers import has_power, is_banned
from voevoda.systems.field.state import Unit
from voevoda.systems.field.turn.context import Turn


def look(turn: Turn, *, is_watched: bool = True) -> None:
    """Hide those who can hide, and spot the others. The rules must be settled."""
    has_changed = False
    for id_ in sorted(turn.hiders):
        unit = turn.units[id_]
        if unit.at is None:
            continue
        can_hide = _can_hide(turn, unit)
        if can_hide and any(turn.adjacent_enemies(unit)):
            unit.seen_until = turn.abilities.round + 1
        if unit.unseen == (can_hide and turn.abilities.round > unit.seen_until):
            continue
        unit.unseen, has_changed = not unit.unseen, True
        if not unit.unseen:
            turn.events.append(Spotted(seen_by=None, unit=id_, at=unit.at))
            continue
        # Between turns, and so as the battle begins, the enemy is not told what he can't see.
        is_told = is_watched and turn.battle.turn > turn.before.turn
        turn.events.append(Vanished(seen_by=None if is_told else unit.audience, unit=id_))
    if has_changed:
        turn.index()


def give_away(turn: Turn, unit: Unit) -> None:
    if turn.hiders and _can_hide(turn, unit):
        unit.seen_until = turn.abilities.round + 1
        look(turn)


def look_again(turn: Turn) -> None:
    """After a step, which may take a unit into hiding, out of it, or next to one that hides."""
    if turn.rules.can_hide:
        turn.abilities.settle_figures()
    look(turn)


def hide_newcomers(turn: Turn) -> None:
    """One that arrives in hiding has never been seen."""
    if turn.rules.can_hide:
        turn.abilities.settle_figures()
        look(turn, is_watched=False)


def _can_hide(turn: Turn, unit: Unit) -> bool:
    return has_power(turn.rules, unit, "unseen") and not is_banned(turn.rules, unit, "hide")
