"""From a blow that has landed to the wound and all that follows from it."""

from dataclasses import dataclass, replace
from typing import Literal

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.gear import cover_of
from voevoda.systems.duel.declaring.move import Blow
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter, Wound
from voevoda.systems.duel.tables.armour import Armour
from voevoda.systems.duel.tables.body import (
    ARM,
    BELOW_WAIST,
    LEG,
    PAIRED,
    WORST_LEVEL,
    Flank,
    Location,
    Zone,
)
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.context import Exchange, on_a_face

_CRIPPLING_LEVEL = 3


@dataclass(frozen=True, slots=True)
class Mark:
    """Where a blow lands, and which armour it gets past."""

    location: Location
    flank: Flank
    passes: Literal["nothing", "weak", "all"] = "nothing"
    critical: bool = False
    zone: Zone | None = None
    rolls: tuple[str, ...] = ()


def roll_location(exchange: Exchange, by: Fighter, blow: Blow, zone: Zone, flank: Flank) -> Mark:
    rules, name = exchange.rules, f"{by.id}.location"
    spread = (rules.swing_zones if blow.table == "swing" else rules.thrust_zones)[zone]
    # Every spread runs towards the head.
    location = exchange.dice.outcome(on_a_face, name, spread, exchange.arena.bonus(by, "location"))
    return Mark(location, flank, zone=zone, rolls=(name,))


def damage_terms(arena: Arena, by: Fighter, blow: Blow, net: int) -> dict[str, int]:
    terms = {"net": net, "weapon": blow.damage}
    if 0 < blow.winged <= net:
        terms["winged"] = net // blow.winged
    if blow.muscle:
        terms["strength"] = arena.figures(by)["combat_strength"]
    return terms


def protection(arena: Arena, fighter: Fighter, blow: Blow, mark: Mark) -> dict[str, int]:
    """What his armour, shield and cover take from the blow."""
    values = [_value(arena.rules, piece, blow) for piece in _pieces(arena, fighter, mark).values()]
    armour = max(values) + arena.rules.layer_bonus * (len(values) - 1) if values else 0
    terms = {"armour": max(0, (armour // 2 if mark.critical else armour) - blow.ap)}
    shield, cover = arena.shield(fighter), cover_of(fighter)
    if shield and shield.size != "large" and arena.shield_is_slung(fighter):
        shield = None  # a large one stands by itself
    if shield and mark.passes != "all" and (blow.missile or arena.rules.shield_in_melee):
        covered = shield.high if fighter.shield_position == "high" else shield.low
        if mark.location in covered or f"{mark.flank}_{mark.location}" in covered:
            terms["shield"] = shield.av
    if cover and blow.missile and (cover.height == "full" or mark.location in BELOW_WAIST):
        terms["cover"] = cover.av
    return {name: value for name, value in terms.items() if value}


def _pieces(arena: Arena, fighter: Fighter, mark: Mark) -> dict[str, Armour]:
    return {
        id_: piece
        for id_, piece in arena.armour(fighter).items()
        if mark.location in piece.covers
        if mark.passes != "all" and not (mark.passes == "weak" and piece.weak)
    }


def _value(rules: Rules, piece: Armour, blow: Blow) -> int:
    value: int = getattr(piece, blow.type)
    if piece.mail and blow.thin:
        value //= 2
    return value + (rules.cloth_bonus if piece.cloth and blow.missile else 0)


def land(
    exchange: Exchange, by: Fighter, victim: Fighter, blow: Blow, net: int, mark: Mark
) -> None:
    arena = exchange.arena
    resisted = protection(arena, victim, blow, mark)
    resisted["toughness"] = arena.figures(victim)["toughness"]
    terms = damage_terms(arena, by, blow, net) | {name: -v for name, v in resisted.items()}
    level = max(0, min(WORST_LEVEL, sum(terms.values())))
    side = mark.flank if mark.location in PAIRED else None
    event = ev.Hit(
        seen_by=None,
        rolls=mark.rolls,
        by=by.id,
        fighter=victim.id,
        zone=mark.zone,
        location=mark.location,
        side=side,
        type=blow.type,
        level=level,
        critical=mark.critical,
        terms=tuple(terms.items()),
    )
    exchange.events.append(event)
    if level and victim.status != "dead":
        _wound(exchange, victim, Wound(mark.location, side, blow.type, level), blow, mark)
    is_screened = not level and ("shield" in resisted or "cover" in resisted)
    if blow.burns and not is_screened and victim.status != "dead":
        victim.burning = max(victim.burning, blow.burns)
        exchange.note(victim, "alight")


def _wound(exchange: Exchange, victim: Fighter, wound: Wound, blow: Blow, mark: Mark) -> None:
    lethal = exchange.rules.locations[mark.location].lethal_level(blow.type)
    level, rescued = _spend_drama(exchange, victim, wound.level, lethal)
    if level:
        wound = replace(wound, level=level)
        victim.wounds = (*victim.wounds, wound)
        _wear_out(exchange, victim, mark)
    if level >= lethal:
        body.befall(exchange, victim, "dead")
        return
    if rescued and exchange.rules.rescue_knocks_out:
        body.befall(exchange, victim, "unconscious")
    if level:
        _suffer(exchange, victim, wound, blow.shock)


def _spend_drama(exchange: Exchange, victim: Fighter, level: int, lethal: int) -> tuple[int, bool]:
    """The level that is left, and whether he was rescued."""

    def tell(spend: Literal["soften", "rescue"], cost: int, left: int) -> None:
        event = ev.Spent(
            seen_by=None, fighter=victim.id, spend=spend, cost=cost, levels=(level, left)
        )
        exchange.events.append(event)

    kills = level >= lethal
    cost = exchange.pay_drama(victim, "soften", "soften_lethal" if kills else "soften")
    if cost is not None:
        left = max(0, level - (1 if kills else 2))
        tell("soften", cost, left)
        level = left
    if level >= lethal and (cost := exchange.pay_drama(victim, "rescue", "rescue")) is not None:
        tell("rescue", cost, lethal - 1)
        return lethal - 1, True
    return level, False


def _wear_out(exchange: Exchange, victim: Fighter, mark: Mark) -> None:
    pierced = _pieces(exchange.arena, victim, mark)
    wear = exchange.rules.armour_wear
    worn = {id_: left - wear * (id_ in pierced) for id_, left in victim.armour.items()}
    victim.armour = {id_: left for id_, left in worn.items() if left > 0}
    for id_ in worn:
        if id_ not in victim.armour:
            exchange.note(victim, "broken", item=id_)


def pain_of(rules: Rules, wound: Wound) -> int:
    harm, spot = rules.wounds[wound.type], rules.locations[wound.location]
    return max(0, int(harm.pain[wound.level - 1] * spot.pain_times) + spot.pain)


def _suffer(exchange: Exchange, victim: Fighter, wound: Wound, added_shock: int) -> None:
    arena, at = exchange.arena, wound.level - 1
    harm, spot = exchange.rules.wounds[wound.type], exchange.rules.locations[wound.location]
    shock = max(0, harm.shock[at] + spot.shock + added_shock + arena.bonus(victim, "wound_shock"))
    pain = pain_of(exchange.rules, wound)
    bleed = max(0, int(harm.bleed[at] * spot.bleed_times) + arena.bonus(victim, "wound_bleed"))
    readers = exchange.sheet_readers(victim)
    exchange.events.append(
        ev.Hurt(seen_by=readers, fighter=victim.id, shock=shock, pain=pain, bleed=bleed)
    )
    need, penalties = body.take_shock(exchange, victim, shock), arena.penalties(victim)
    victim.pain += pain
    victim.bleed += bleed
    body.feel_penalties(arena, victim, penalties)
    if victim.action and exchange.rules.wounds_stop_actions:
        victim.action = None
        exchange.note(victim, "action_lost")
    stunning = spot.blunt_knockout if wound.type == "blunt" else spot.knockout
    if stunning is not None:
        body.resist_knockout(exchange, victim, wound.level + stunning)
    body.keep_balance(exchange, victim, max(need, _cripple(exchange, victim, wound)))


def _cripple(exchange: Exchange, victim: Fighter, wound: Wound) -> int:
    """What a bad wound does to a limb. Returns the Stability needed."""
    is_grave = wound.level >= _CRIPPLING_LEVEL and wound.location in (*ARM, *LEG)
    if not (is_grave and exchange.rules.limb_wounds):
        return 0
    is_arm, is_left = wound.location in ARM, wound.side == "left"
    if wound.level == WORST_LEVEL:
        if is_arm:
            exchange.note(victim, "maimed", part="left_arm" if is_left else "right_arm")
        else:
            exchange.note(victim, "maimed", part="left_leg" if is_left else "right_leg")
            body.fall(exchange, victim)
    if is_arm:
        (body.lose_shield if is_left else body.lose_weapon)(exchange, victim)
    return 0 if is_arm else wound.level - 2
