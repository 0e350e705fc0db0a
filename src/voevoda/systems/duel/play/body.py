"""Shock, falls, knockouts and failing Health."""

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.gear import drop_weapon
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.play.context import Exchange
from voevoda.systems.duel.state import DOWN, Fighter, Status
from voevoda.systems.duel.tables.weapons import UNARMED

ROUNDS_IN_A_MINUTE = 12
_BRAIN_NEED = 2


def put_out(fighter: Fighter, status: Status, out_for: int | None = None) -> None:
    fighter.status, fighter.out_for = status, out_for
    fighter.pool, fighter.action = 0, None
    fighter.prone |= status in DOWN


def befall(exchange: Exchange, fighter: Fighter, status: Status) -> None:
    put_out(fighter, status)
    exchange.events.append(ev.Fate(seen_by=None, fighter=fighter.id, status=status))


def follow_health(fighter: Fighter) -> bool:
    """Make his status agree with his Health. Returns whether it changed."""
    before = fighter.status
    if before in ("dead", "fled"):
        return False
    if fighter.health <= -fighter.full_health:
        put_out(fighter, "dead")
    elif fighter.health <= 0 and before != "unconscious":
        put_out(fighter, "unconscious", 0)
    elif fighter.health > 0 and before == "unconscious" and fighter.out_for == 0:
        fighter.status, fighter.out_for = "active", None
    return fighter.status != before


def take_shock(exchange: Exchange, fighter: Fighter, shock: int) -> int:
    """Take dice from his unrolled attack, then from his pool. Returns the Stability needed."""
    for move in exchange.moves_of[fighter.id]:
        if move.role in ("attack", "shot") and move.successes is None:
            lost = min(shock, move.dice + move.free_dice)
            from_free = min(lost, move.free_dice)
            move.free_dice, move.dice = move.free_dice - from_free, move.dice - lost + from_free
            shock -= lost
    short = shock - fighter.pool
    fighter.pool = max(0, -short)
    if short > 0 and exchange.rules.shock_carries:
        fighter.shock_owed += short
    return int(short > 0)


def keep_balance(exchange: Exchange, fighter: Fighter, need: int) -> None:
    can_fall = need > 0 and fighter.is_active and not fighter.prone
    if can_fall and exchange.test(fighter, "stability", need):
        fall(exchange, fighter)


def fall(exchange: Exchange, fighter: Fighter, how: ev.Happening = "fell") -> None:
    if not fighter.prone:
        fighter.prone, fighter.pool = True, fighter.pool // 2
        exchange.note(fighter, how)
        drag_down(exchange, fighter)


def drag_down(exchange: Exchange, fighter: Fighter) -> None:
    """One who is down pulls down whomever he holds."""
    for bout in exchange.arena.bouts(fighter.id):
        if fighter.prone and fighter.is_active and bout.held_by(fighter.id):
            fall(exchange, exchange.fighters[bout.foe_of(fighter.id)], "dragged")


def resist_knockout(exchange: Exchange, fighter: Fighter, need: int) -> None:
    if need < 1 or fighter.status in ("unconscious", "dead"):
        return
    if not exchange.test(fighter, "knockout", need):
        return
    name = f"{fighter.id}.minutes"
    minutes = exchange.dice.total(name, 1, 10)
    put_out(fighter, "unconscious", minutes * ROUNDS_IN_A_MINUTE)
    exchange.events.append(
        ev.Fate(
            seen_by=None, rolls=(name,), fighter=fighter.id, status="unconscious", minutes=minutes
        )
    )
    if exchange.test(fighter, "brain", _BRAIN_NEED):
        fighter.brain_damage = True
        exchange.note(fighter, "brain_damage")


def lose_weapon(exchange: Exchange, fighter: Fighter) -> None:
    if fighter.weapon != UNARMED:
        exchange.note(fighter, "dropped", item=fighter.weapon)
        drop_weapon(fighter)


def lose_shield(exchange: Exchange, fighter: Fighter) -> None:
    if fighter.shield:
        exchange.note(fighter, "dropped", item=fighter.shield)
        fighter.dropped = (*fighter.dropped, fighter.shield)
        fighter.shield = None


def feel_penalties(arena: Arena, fighter: Fighter, before: int) -> None:
    """Where pain and fatigue tell at once, take what they have grown by from the pool."""
    if arena.rules.penalties_at_once:
        fighter.pool = max(0, fighter.pool - max(0, arena.penalties(fighter) - before))
