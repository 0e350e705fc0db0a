"""The change of rounds: actions finish, wounds bleed, grapples end and pools fill."""

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.solo import finish_actions

BLEED_PER_SUCCESS = 5


def change_round(exchange: Exchange) -> None:
    fight = exchange.fight
    exchange.events.append(ev.RoundEnded(seen_by=None, round=fight.round))
    finish_actions(exchange)
    bleed(exchange)
    _let_rules_end_round(exchange)
    for bout in fight.bouts:
        if bout.grappling and not bout.holds:
            bout.grappling, bout.before_grapple = False, None
            one, other = (exchange.fighters[id_] for id_ in bout.fighters)
            exchange.note(one, "grapple_over", other=other)
    elapsed = body.ROUNDS_IN_A_MINUTE if fight.is_peaceful else 1
    for fighter in exchange.fighters.values():
        _burn(exchange, fighter, elapsed)
        if fighter.out_for:
            fighter.out_for = max(0, fighter.out_for - elapsed)
        _settle_status(exchange, fighter)
    exchange.arena.prune_bouts()
    for fighter in exchange.fighters.values():
        refresh(exchange, fighter)
    exchange.arena.prune_bouts()  # one whose grapple has just ended may have no dice left
    fight.round, fight.exchange = fight.round + 1, 1
    exchange.abilities.run()
    if exchange.abilities.is_on and fight.outcome is None:
        exchange.abilities.announce_round()  # now, so that players declare knowing what it did


def _let_rules_end_round(exchange: Exchange) -> None:
    if (abilities := exchange.abilities).is_on:
        for fighter in exchange.fighters.values():
            if fighter.burning:
                abilities.holdings.record(fighter.id, "hurt:fire")
        abilities.settle()
        abilities.end_round()


def bleed(exchange: Exchange) -> None:
    for fighter in exchange.fighters.values():
        lose_blood(exchange, fighter)
    exchange.arena.prune_bouts()


def lose_blood(exchange: Exchange, fighter: Fighter) -> None:
    need = fighter.bleed // BLEED_PER_SUCCESS
    if not need or fighter.is_gone or exchange.is_kept_from(fighter, "bleed"):
        return
    if lost := exchange.test(fighter, "bleed", need):
        fighter.health -= lost
        exchange.note(fighter, "health_lost", number=fighter.health, secret=True)
        body.review_health(exchange, fighter)


def _burn(exchange: Exchange, fighter: Fighter, elapsed: int) -> None:
    rounds = min(fighter.burning, elapsed)
    fighter.burning -= rounds
    if not rounds or fighter.is_gone:
        return
    pain = rounds * exchange.rules.burn_pain
    fighter.pain += pain
    exchange.note(fighter, "burned", number=pain, secret=True)
    if not fighter.burning:
        exchange.note(fighter, "burnt_out")


def refresh(exchange: Exchange, fighter: Fighter) -> None:
    _settle_status(exchange, fighter)
    owed, fighter.shock_owed = fighter.shock_owed, 0
    fighter.melee_dice, fighter.fallen_dice = None, 0
    if not fighter.is_active:
        fighter.pool = fighter.pool_max = 0
        return
    arena = exchange.arena
    pool = arena.full_pool(fighter) - owed
    fighter.pool = fighter.pool_max = max(0, pool)
    fighter.melee_dice = arena.melee_dice(fighter)
    if fighter.prone:
        fighter.fallen_dice = max(0, arena.standing_pool(fighter) - owed) - fighter.pool
    body.keep_balance(exchange, fighter, int(pool < 0))


def _settle_status(exchange: Exchange, fighter: Fighter) -> None:
    before = fighter.status
    body.follow_health(fighter)
    if fighter.status in ("active", "helpless"):
        if exchange.arena.is_exhausted(fighter):
            body.put_out(fighter, "helpless")
        else:
            fighter.status = "active"
    if fighter.status != before:
        exchange.note_status(fighter)
