"""Shots and throws: all are rolled before any of them wounds."""

from collections import Counter
from dataclasses import replace

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.gear import in_the_scatter, is_improvised
from voevoda.systems.duel.declaring.move import Move
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import LIMB_ZONES
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.context import Exchange
from voevoda.systems.duel.turn.wounds import Mark, land, roll_location

_HALF_THE_FACES = 5


def loose_shots(exchange: Exchange) -> None:
    shots = [move for move in exchange.moves if move.role == "shot" and move.fighter.is_active]
    dodged: Counter[str] = Counter()
    for move in exchange.moves:
        if "dodge" in move.row.effects and move.tn and move.fighter.is_active:
            dodged[move.fighter.id] = exchange.roll(move)
    hits = [(shot, hit) for shot in shots for hit in _loose(exchange, shot, dodged)]
    for shot, (victim, net) in hits:
        exchange.struck.add(victim.id)
        land(exchange, shot.fighter, victim, shot.blow, net, _mark(exchange, shot, victim))


def _loose(exchange: Exchange, shot: Move, dodged: Counter[str]) -> list[tuple[Fighter, int]]:
    """Whom the shot hits, each with its net."""
    fighter, victim = shot.fighter, shot.foe
    assert victim is not None
    successes, defence = exchange.roll(shot), _defence(exchange, victim, dodged)
    assert shot.tn is not None
    successes += exchange.boost(fighter, shot.tn, failing=successes < defence)
    _use_up(exchange, shot)
    hits = []
    for one in (victim, *in_the_scatter(exchange.arena, shot)):
        if one is not victim:
            exchange.note(fighter, "scattered", other=one)
        need = _defence(exchange, one, dodged)
        if _falls(exchange, fighter, one, successes, need, hit=successes >= need):
            hits.append((one, successes - need))
    spared = {fighter.id, *(one.id for one, _ in hits)}
    if victim.id in spared or (stray := _stray(exchange, shot, victim, spared)) is None:
        return hits
    victim, successes = stray[0], successes + stray[1]
    defence = _defence(exchange, victim, dodged)
    hit = successes >= defence or exchange.rules.stray_always_hits
    if _falls(exchange, fighter, victim, successes, defence, hit=hit):
        hits.append((victim, max(0, successes - defence)))
    return hits


def _falls(
    exchange: Exchange, by: Fighter, victim: Fighter, successes: int, defence: int, *, hit: bool
) -> bool:
    event = ev.ShotFell(
        seen_by=None, fighter=by.id, target=victim.id, successes=successes, defence=defence, hit=hit
    )
    exchange.events.append(event)
    return hit


def _defence(exchange: Exchange, victim: Fighter, dodged: Counter[str]) -> int:
    defence = exchange.rules.missile_defence + dodged[victim.id]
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


def _mark(exchange: Exchange, shot: Move, victim: Fighter) -> Mark:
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
    mark = roll_location(exchange, shot.fighter, shot.blow, zone, flank)
    return replace(mark, critical=critical, rolls=(*rolls, *mark.rolls))
