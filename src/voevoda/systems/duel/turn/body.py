"""Shock, falls, knockouts and failing Health."""

from collections.abc import Sequence

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import drop_weapon
from voevoda.systems.duel.state import DOWN, Fighter, Status
from voevoda.systems.duel.tables.weapons import UNARMED
from voevoda.systems.duel.turn.exchange import Exchange, roll_on_table

ROUNDS_IN_A_MINUTE = 12
_BRAIN_NEED = 2


def put_out(fighter: Fighter, status: Status, out_for: int | None = None) -> None:
    fighter.status, fighter.out_for = status, out_for
    fighter.pool, fighter.action = 0, None
    fighter.prone |= status in DOWN


def leave_fight(exchange: Exchange, fighter: Fighter, status: Status) -> None:
    put_out(fighter, status)
    exchange.note_status(fighter)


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


def review_health(exchange: Exchange, fighter: Fighter) -> None:
    """His Health has changed. If it would kill him, Drama may rescue him."""
    dying = fighter.health <= -fighter.full_health and not fighter.is_gone
    if dying and _is_rescued(exchange, fighter):
        fighter.bleed = fighter.health = 0
    if follow_health(fighter):
        exchange.note_status(fighter)


def slay(exchange: Exchange, fighter: Fighter, killer: str | None) -> None:
    exchange.hurt_by[fighter.id] = killer
    leave_fight(exchange, fighter, "unconscious" if _is_rescued(exchange, fighter) else "dead")


def _is_rescued(exchange: Exchange, fighter: Fighter) -> bool:
    if (cost := exchange.pay_drama(fighter, "rescue")) is None:
        return False
    exchange.events.append(
        ev.DramaSpent(seen_by=None, fighter=fighter.id, spend="rescue", cost=cost)
    )
    return True


def heal(exchange: Exchange, fighter: Fighter, points: int) -> None:
    """Each takes a level off his worst wound, with its pain and bleeding, or else gives Health."""
    rules, wounds, levels = exchange.rules, list(fighter.wounds), 0
    while wounds and levels < points:
        at = max(range(len(wounds)), key=lambda at: wounds[at].level)
        old, levels = wounds[at], levels + 1
        lighter = [old.model_copy(update={"level": old.level - 1})] if old.level > 1 else []
        wounds[at : at + 1] = lighter
        fighter.pain = max(0, fighter.pain - rules.pain_of(old) + sum(map(rules.pain_of, lighter)))
        eased = rules.bleed_of(old) - sum(map(rules.bleed_of, lighter))
        fighter.bleed = max(0, fighter.bleed - eased)
    if levels:
        fighter.wounds = tuple(wounds)
        exchange.note(fighter, "healed", number=levels)
    if regained := min(points - levels, fighter.full_health - fighter.health):
        fighter.health += regained
        exchange.note(fighter, "health_regained", number=fighter.health, secret=True)
        review_health(exchange, fighter)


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
    if not can_fall or exchange.is_kept_from(fighter, "fall"):
        return
    if exchange.test(fighter, "stability", need):
        fall(exchange, fighter)


def fall(exchange: Exchange, fighter: Fighter, how: ev.Happening = "fell") -> None:
    if fighter.prone or exchange.is_kept_from(fighter, "fall"):
        return
    arena = exchange.arena
    melee_dice = arena.melee_dice(fighter)
    fighter.prone = True
    exchange.note(fighter, how)
    exchange.abilities.note("falls", fighter.id)
    drag_down(exchange, fighter)
    if not arena.on_the_ground(fighter):
        whole, half = fighter.pool, fighter.pool // 2
        fighter.pool, fighter.fallen_dice = half, whole - half
        fighter.melee_dice = {
            kind: half - max(0, whole - dice) // 2 for kind, dice in melee_dice.items()
        }


def stand(exchange: Exchange, fighter: Fighter) -> None:
    if not exchange.is_kept_from(fighter, "stand"):
        fighter.prone, fighter.fallen_dice = False, 0
        exchange.note(fighter, "stood")


def drag_down(exchange: Exchange, fighter: Fighter) -> None:
    """One who is down pulls down whomever he holds."""
    if not (fighter.prone and fighter.is_active):
        return
    for bout in exchange.arena.bouts(fighter.id):
        foe = exchange.fighters[bout.foe_of(fighter.id)]
        if bout.held_by(fighter.id):
            fall(exchange, foe, "dragged")
        if bout.grappling and foe.prone and foe.is_active:
            _regain_fallen_dice(exchange, fighter)
            _regain_fallen_dice(exchange, foe)


def _regain_fallen_dice(exchange: Exchange, fighter: Fighter) -> None:
    """Lying down costs nothing in a grapple on the ground."""
    if fighter.fallen_dice:
        exchange.note(fighter, "dice_regained", number=fighter.fallen_dice, secret=True)
        fighter.pool, fighter.fallen_dice = fighter.pool + fighter.fallen_dice, 0
        fighter.pool_max = max(fighter.pool_max, fighter.pool)


def resist_knockout(exchange: Exchange, fighter: Fighter, need: int) -> None:
    if need < 1 or fighter.status in ("unconscious", "dead"):
        return
    if not exchange.test(fighter, "knockout", need):
        return
    name = f"{fighter.id}.minutes"
    minutes = exchange.dice.total(name, 1, 10)
    put_out(fighter, "unconscious", minutes * ROUNDS_IN_A_MINUTE)
    exchange.events.append(
        ev.StatusChanged(
            seen_by=None, rolls=(name,), fighter=fighter.id, status="unconscious", minutes=minutes
        )
    )
    exchange.abilities.note("collapses", fighter.id)
    if exchange.test(fighter, "brain", _BRAIN_NEED):
        _damage_brain(exchange, fighter)


def _damage_brain(exchange: Exchange, fighter: Fighter) -> None:
    name, readers = f"{fighter.id}.brain_injury", exchange.sheet_readers(fighter)
    by_face = tuple(map(exchange.rules.brain_injury_on, range(1, 11)))
    injury = exchange.dice.outcome(roll_on_table, name, by_face, 0)
    exchange.arena.injure_brain(fighter, injury)
    exchange.note(fighter, "brain_damage")
    exchange.events.append(
        ev.BrainInjured(seen_by=readers, rolls=(name,), fighter=fighter.id, injury=injury)
    )


def lose_weapon(exchange: Exchange, fighter: Fighter) -> None:
    if fighter.weapon != UNARMED:
        exchange.note(fighter, "dropped", item=fighter.weapon)
        drop_weapon(fighter)


def lose_shield(exchange: Exchange, fighter: Fighter) -> None:
    if fighter.shield:
        exchange.note(fighter, "dropped", item=fighter.shield)
        fighter.dropped = (*fighter.dropped, fighter.shield)
        fighter.shield = None


def tire(exchange: Exchange, fighter: Fighter, efforts: Sequence[int]) -> None:
    """Each effort tires by its own points and his encumbrance."""
    if exchange.is_kept_from(fighter, "tire"):
        return
    arena = exchange.arena
    penalties = arena.penalties(fighter)
    fighter.fatigue += sum(efforts) + len(efforts) * arena.encumbrance(fighter)
    apply_new_penalties(arena, fighter, penalties)


def apply_new_penalties(arena: Arena, fighter: Fighter, before: int) -> None:
    """Under `penalties_at_once`, what pain and fatigue have grown by comes off the pool."""
    if arena.rules.penalties_at_once:
        fighter.pool = max(0, fighter.pool - max(0, arena.penalties(fighter) - before))
