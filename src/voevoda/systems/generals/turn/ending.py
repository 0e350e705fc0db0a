"""How a battle ends, and the pursuit."""

from collections.abc import Collection, Iterator, Mapping

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.turns import Outcome
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.forces import Battlefield, final_casualties, strength_left
from voevoda.systems.generals.mechanics.rolls import die_at_most, passes
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.state import Battle, Pursuit
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, WIPED_OUT, Part, Parts, total

_PURSUES_UP_TO = 3


def verdict(battle: Battle, escaped: Collection[str] = ()) -> tuple[Outcome, ev.Cause] | None:
    standing = tuple(id_ for id_, side in battle.sides.items() if side.casualties < WIPED_OUT)
    if len(standing) < len(battle.sides):
        return Outcome(standing), "destroyed" if standing else "both_destroyed"
    if escaped:
        staying = tuple(side for side in battle.sides if side not in escaped)
        return Outcome(staying), "retreat" if staying else "both_retreat"
    return None


def conclude(
    field: Battlefield,
    escaped: Collection[str],
    orders: Mapping[str, Order],
    leadership: Mapping[str, Parts],
    dice: Dice,
) -> Iterator[Event]:
    """End the battle, if this round ends it."""
    battle = field.battle
    ending = verdict(battle, escaped)
    if ending is None and len(battle.rounds) < field.rules.max_rounds:
        return
    battle.outcome, cause = ending or (Outcome(), "stalemate")
    for side in escaped:
        if battle.sides[side].casualties < WIPED_OUT:
            yield ev.Escaped(seen_by=None, side=side)
    if cause == "retreat":
        [victor] = battle.outcome.winners
        yield from _pursue(field, victor, orders[victor], leadership[victor], dice)
    destroyed = battle.enemy(battle.outcome.winners[0]) if cause == "destroyed" else None
    yield ev.Ended(seen_by=None, cause=cause, destroyed=destroyed)
    for id_, force in field.forces.items():
        yield ev.LossesSettled(
            seen_by=None,
            side=id_,
            casualties=battle.sides[id_].casualties,
            final=final_casualties(field.rules, battle, id_) or 0,
            strength=float(force.strength),
            strength_left=strength_left(field, id_) or 0,
        )


def _pursue(
    field: Battlefield, victor: str, order: Order, leadership: Parts, dice: Dice
) -> Iterator[Event]:
    if order.pursuit == "none":
        return
    if field.rules.pursuit != "die":
        roll = f"{victor}.leadership"
        success = dice.outcome(passes, roll, total(leadership))
        yield ev.LeadershipChecked(
            seen_by=None,
            rolls=(roll,),
            side=victor,
            purpose="pursuit",
            parts=leadership,
            success=success,
        )
        if field.rules.pursuit == "check" and not success:
            return
        if field.rules.pursuit == "choice" and success:
            yield _follow_up(field, victor, order.pursuit or "pursue", ())
            return
    roll = f"{victor}.pursuit"
    pursues = dice.outcome(die_at_most, roll, _PURSUES_UP_TO)
    yield _follow_up(field, victor, "pursue" if pursues else "hold", (roll,))


def _follow_up(field: Battlefield, victor: str, choice: Pursuit, rolls: tuple[str, ...]) -> Event:
    battle = field.battle
    affected, parts = victor, [Part("hold", -CASUALTY_STEP)]
    if choice == "pursue":
        affected, parts = battle.enemy(victor), [Part("pursue", CASUALTY_STEP)]
        swift = (name for name, row in field.rules.classes.items() if row.pursuit)
        parts += [Part("class", CASUALTY_STEP, c) for c in swift if field.superiority(victor, c)]
    side, battle.pursuit = battle.sides[affected], choice
    side.casualties = max(0, min(WIPED_OUT, side.casualties + total(parts)))
    return ev.Pursued(
        seen_by=None,
        rolls=rolls,
        side=victor,
        choice=choice,
        affected=affected,
        parts=tuple(parts),
        total=side.casualties,
    )
