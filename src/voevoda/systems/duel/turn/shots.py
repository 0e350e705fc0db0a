"""Shots and throws: all are rolled before any of them wounds."""

from collections import Counter
from dataclasses import replace

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.gear import in_the_scatter, is_improvised
from voevoda.systems.duel.mechanics.move import Move, Shares, share_of
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import LIMB_ZONES
from voevoda.systems.duel.turn import attack_rules, body
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.wounds import Impact, land, roll_location

_HALF_THE_FACES = 5


def make_shots(exchange: Exchange) -> None:
    shots = [move for move in exchange.moves if move.role == "shot" and move.fighter.is_active]
    dodges = {m.fighter.id: m for m in exchange.moves if "dodge" in m.row.effects and m.tn}
    if exchange.abilities.is_on:
        for shot in shots:
            if shot.foe and _is_possible(exchange, shot):
                attack_rules.announce(exchange, shot, dodges.get(shot.foe.id))
        shots = [shot for shot in shots if _goes_off(exchange, shot)]
    dodged: Counter[str] = Counter()
    for move in dodges.values():
        if move.fighter.is_active and not exchange.is_stopped(move):
            dodged[move.fighter.id] = exchange.roll(move)
    hits = [(shot, *hit) for shot in shots for hit in _shoot(exchange, shot, dodged).items()]
    for shot, id_, net in hits:
        victim = exchange.fighters[id_]
        exchange.struck.add(id_)
        land(exchange, shot, victim, net, _impact(exchange, shot, victim))
        attack_rules.succeed(exchange, shot, id_)


def _is_possible(exchange: Exchange, shot: Move) -> bool:
    fighter = shot.fighter
    is_armed = is_improvised(exchange.arena, shot) or (
        fighter.shots > 0 and exchange.arena.missile(fighter) is not None
    )
    return fighter.is_active and is_armed and not exchange.is_stopped(shot)


def _goes_off(exchange: Exchange, shot: Move) -> bool:
    if not (is_possible := _is_possible(exchange, shot)) and shot.fighter.is_active:
        exchange.note(shot.fighter, "unable")
    return is_possible


def _shoot(exchange: Exchange, shot: Move, dodged: Counter[str]) -> dict[str, int]:
    """Whom the shot hits, each with its net."""
    fighter, target = shot.fighter, shot.foe
    assert target is not None and shot.tn is not None
    hits: dict[str, int] = {}

    def fall_on(victim: Fighter, successes: int, defence: int, *, is_sure: bool = False) -> None:
        if hit := is_sure or successes >= defence:
            hits[victim.id] = max(0, successes - defence)
        told = ev.ShotFell(
            seen_by=None,
            fighter=fighter.id,
            target=victim.id,
            successes=successes,
            defence=defence,
            hit=hit,
            by_rules=_shares(exchange, shot, victim),
        )
        exchange.events.append(told)

    successes, defence = exchange.roll(shot), _defence(exchange, shot, target, dodged)
    successes += exchange.boost(fighter, shot.tn, failing=successes < defence)
    _use_up(exchange, shot)
    fall_on(target, successes, defence)
    for other in in_the_scatter(exchange.arena, shot):
        exchange.note(fighter, "scattered", other=other)
        fall_on(other, successes, _defence(exchange, shot, other, dodged))
    if target.id not in hits and (stray := _stray(exchange, shot, target, {fighter.id, *hits})):
        (other, gained), is_sure = stray, exchange.rules.stray_always_hits
        fall_on(other, successes + gained, _defence(exchange, shot, other, dodged), is_sure=is_sure)
    if target.id not in hits:
        attack_rules.miss(exchange, shot)
    return hits


def _shares(exchange: Exchange, shot: Move, victim: Fighter) -> Shares:
    once = (share for share in shot.shares if share[0] == "missile_defence" and victim is shot.foe)
    return (*exchange.shares(victim, "missile_defence"), *once)


def _defence(exchange: Exchange, shot: Move, victim: Fighter, dodged: Counter[str]) -> int:
    defence = exchange.rules.missile_defence + dodged[victim.id]
    defence += share_of(_shares(exchange, shot, victim), "missile_defence")
    if victim.action and victim.action.name == "run":
        defence += exchange.rules.runner_bonus
    if victim.unaware or not victim.is_active:
        defence -= exchange.rules.unwary_penalty
    return max(0, defence)


def _use_up(exchange: Exchange, shot: Move) -> None:
    fighter, missile = shot.fighter, exchange.arena.missile(shot.fighter)
    if not is_improvised(exchange.arena, shot):
        fighter.shots -= 1
        fighter.loaded = fighter.loaded and not (missile and missile.span)
    elif shot.deed.weapon == fighter.weapon:
        body.lose_weapon(exchange, fighter)


def _stray(
    exchange: Exchange, shot: Move, missed: Fighter, spared: set[str]
) -> tuple[Fighter, int] | None:
    """Whom a miss into a melee finds instead, and the successes that it gains."""
    dice, id_ = exchange.dice, shot.fighter.id
    melee = exchange.arena.melee_around(missed)
    near = [other.id for other in melee if other.is_active and other.id not in spared]
    if not near:
        return None
    assert shot.tn is not None
    rolls, victim, gained = [f"{id_}.stray"], None, 0
    if dice.total(rolls[0], 1, 10) <= _HALF_THE_FACES:
        victim = near[0]
        if len(near) > 1:
            rolls.append(f"{id_}.victim")
            victim = near[dice.total(rolls[-1], 1, len(near)) - 1]
        rolls.append(f"{id_}.stray_attack")
        gained = dice.successes(rolls[-1], (shot.dice + shot.free_dice) // 2, 10, at_least=shot.tn)
    exchange.events.append(
        ev.Strayed(seen_by=None, rolls=tuple(rolls), fighter=id_, victim=victim, tn=shot.tn)
    )
    return None if victim is None else (exchange.fighters[victim], gained)


def _impact(exchange: Exchange, shot: Move, victim: Fighter) -> Impact:
    dice, id_ = exchange.dice, shot.fighter.id
    zone, flank, critical = shot.zone, shot.flank, False
    rolls = []
    if not (shot.row.called and victim is shot.foe):
        rolls.append(f"{id_}.zone")
        rolled = exchange.rules.missile_zones[dice.total(rolls[-1], 1, 10) - 1]
        if rolled == "critical":
            critical = True
        else:
            zone = rolled
        if zone in LIMB_ZONES and not critical:
            rolls.append(f"{id_}.side")
            flank = "left" if dice.total(rolls[-1], 1, 10) <= _HALF_THE_FACES else "right"
    impact = roll_location(exchange, shot.fighter, shot.blow, zone, flank)
    return replace(impact, critical=critical, rolls=(*rolls, *impact.rolls))
