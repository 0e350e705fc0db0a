"""From a blow that has landed to the wound and all that follows from it."""

from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import cover_of
from voevoda.systems.duel.mechanics.move import Blow, Move, Shares, share_of
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter, Wound
from voevoda.systems.duel.tables.armour import Armour
from voevoda.systems.duel.tables.body import (
    ARM,
    BELOW_WAIST,
    LEG,
    PAIRED,
    WORST_LEVEL,
    DamageType,
    Flank,
    Location,
    Zone,
)
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.exchange import Exchange, roll_on_table

_CRIPPLING_LEVEL = 3
_OF_THE_BLOW, _OF_THE_VICTIM = ("blow_damage", "ap"), ("natural_armour", "toughness")


@dataclass(frozen=True, slots=True)
class Impact:
    """Where a blow lands, and which armour it gets past."""

    location: Location
    flank: Flank
    passes: Literal["nothing", "weak", "all"] = "nothing"
    critical: bool = False
    zone: Zone | None = None
    rolls: tuple[str, ...] = ()


def roll_location(exchange: Exchange, by: Fighter, blow: Blow, zone: Zone, flank: Flank) -> Impact:
    rules, name = exchange.rules, f"{by.id}.location"
    spread = (rules.swing_zones if blow.table == "swing" else rules.thrust_zones)[zone]
    exchange.shares(by, "location")
    # Every spread runs towards the head.
    location = exchange.dice.outcome(
        roll_on_table, name, spread, exchange.arena.bonus(by, "location")
    )
    return Impact(location, flank, zone=zone, rolls=(name,))


def damage_terms(arena: Arena, by: Fighter, blow: Blow, net: int) -> dict[str, int]:
    terms = {"net": net, "weapon": blow.damage + arena.bonus(by, "blow_damage")}
    if 0 < blow.winged <= net:
        terms["winged"] = net // blow.winged
    if blow.muscle:
        terms["strength"] = arena.figures(by)["combat_strength"]
    return terms


def protection(arena: Arena, fighter: Fighter, blow: Blow, impact: Impact) -> dict[str, int]:
    """What his armour, shield and cover take from the blow."""
    values = [
        _value(arena.rules, piece, blow) for piece in _pieces(arena, fighter, impact).values()
    ]
    armour = max(values) + arena.rules.layer_bonus * (len(values) - 1) if values else 0
    terms = {"armour": max(0, (armour // 2 if impact.critical else armour) - blow.ap)}
    terms["natural_armour"] = max(0, arena.bonus(fighter, "natural_armour"))
    shield, cover = arena.shield(fighter), cover_of(fighter)
    if shield and shield.size != "large" and arena.shield_is_slung(fighter):
        shield = None  # a large one stands by itself
    if shield and impact.passes != "all" and (blow.missile or arena.rules.shield_in_melee):
        covered = shield.high if fighter.shield_position == "high" else shield.low
        if impact.location in covered or f"{impact.flank}_{impact.location}" in covered:
            terms["shield"] = shield.av
    if cover and blow.missile and (cover.height == "full" or impact.location in BELOW_WAIST):
        terms["cover"] = cover.av
    return {name: value for name, value in terms.items() if value}


def _pieces(arena: Arena, fighter: Fighter, impact: Impact) -> dict[str, Armour]:
    return {
        id_: piece
        for id_, piece in arena.armour(fighter).items()
        if impact.location in piece.covers
        if impact.passes != "all" and not (impact.passes == "weak" and piece.weak)
    }


def _value(rules: Rules, piece: Armour, blow: Blow) -> int:
    value: int = getattr(piece, blow.type)
    if piece.mail and blow.thin:
        value //= 2
    return value + (rules.cloth_bonus if piece.cloth and blow.missile else 0)


def land(exchange: Exchange, move: Move, victim: Fighter, net: int, impact: Impact) -> None:
    arena, by, blow = exchange.arena, move.fighter, move.blow
    once = tuple(s for s in move.shares if s[0] in _OF_THE_BLOW or victim is move.foe)
    if exchange.abilities.is_on:
        ap = max(0, blow.ap + arena.bonus(by, "ap") + share_of(once, "ap"))
        blow = replace(blow, ap=ap, damage=blow.damage + share_of(once, "blow_damage"))
    resisted = protection(arena, victim, blow, impact)
    if hide := share_of(once, "natural_armour"):
        resisted["natural_armour"] = max(0, arena.bonus(victim, "natural_armour") + hide)
    resisted["toughness"] = max(0, arena.figures(victim)["toughness"] + share_of(once, "toughness"))
    terms = damage_terms(arena, by, blow, net) | {name: -v for name, v in resisted.items()}
    level = max(0, min(WORST_LEVEL, sum(terms.values())))
    shares, tags = _shares(exchange, move, victim, once), _tags(exchange, move, victim, impact)
    level, changes = exchange.abilities.harm(by.id, victim.id, level, tags)
    side = impact.flank if impact.location in PAIRED else None
    event = ev.Hit(
        seen_by=None,
        rolls=impact.rolls,
        by=by.id,
        fighter=victim.id,
        zone=impact.zone,
        location=impact.location,
        side=side,
        type=blow.type,
        level=min(WORST_LEVEL, level),
        critical=impact.critical,
        terms=tuple(terms.items()),
        by_rules=shares,
        level_by_rules=tuple(("wound_level", rule, n) for rule, n in changes),
    )
    exchange.events.append(event)
    if level and victim.status != "dead":
        exchange.hurt_by[victim.id], count = by.id, len(victim.wounds)
        _wound(exchange, victim, event.wound(), blow, impact)
        if len(victim.wounds) > count:  # Drama may have spared him
            exchange.abilities.note_blow("wounds", by.id, victim.id, tags)
    is_screened = not level and ("shield" in resisted or "cover" in resisted)
    catches = blow.burns and not is_screened and victim.status != "dead"
    if catches and not exchange.has_power(victim, "immune:fire"):
        victim.burning = max(victim.burning, blow.burns)
        exchange.note(victim, "alight")


def inflict(exchange: Exchange, by: str | None, victim: Fighter, level: int, kind: str) -> None:
    """A rule's damage: a wound in the chest, which no armour or Toughness lessens."""
    type_ = cast(DamageType, kind if kind in get_args(DamageType) else "blunt")
    event = ev.Hit(
        seen_by=None,
        by=by or "",
        fighter=victim.id,
        zone=None,
        location="chest",
        side=None,
        type=type_,
        level=min(WORST_LEVEL, level),
        critical=False,
        terms=(),
    )
    exchange.events.append(event)
    exchange.hurt_by[victim.id] = by
    _wound(exchange, victim, event.wound(), Blow(type=type_), Impact("chest", "right", "all"))


def _shares(exchange: Exchange, move: Move, victim: Fighter, once: Shares) -> Shares:
    """The rules' part in the damage of a blow."""
    if not exchange.abilities.is_on:
        return ()
    own = [*_OF_THE_BLOW, *["unarmed_damage"] * (move.row.uses == "body")]
    own += ("strength", "combat_strength") * move.blow.muscle
    return (
        *exchange.shares(move.fighter, *own),
        *exchange.shares(victim, *_OF_THE_VICTIM),
        *(share for share in once if share[0] in (*_OF_THE_BLOW, *_OF_THE_VICTIM)),
    )


def _tags(exchange: Exchange, move: Move, victim: Fighter, impact: Impact) -> list[str]:
    if not exchange.abilities.is_on:
        return []
    # A burning arrow still pierces one whom fire can't hurt.
    burns = bool(move.blow.burns) and not exchange.rules.has_power(victim, "immune:fire")
    return [*exchange.tags(move, impact.location), *["fire"] * burns]


def _wound(exchange: Exchange, victim: Fighter, wound: Wound, blow: Blow, impact: Impact) -> None:
    lethal = exchange.rules.locations[impact.location].lethal_level(blow.type)
    level, rescued = _spend_drama(exchange, victim, wound.level, lethal)
    if level:
        wound = wound.model_copy(update={"level": level})
        victim.wounds = (*victim.wounds, wound)
        _wear_out(exchange, victim, impact)
    if level >= lethal:
        body.leave_fight(exchange, victim, "dead")
        return
    if rescued and exchange.rules.rescue_knocks_out:
        body.leave_fight(exchange, victim, "unconscious")
    if level:
        _suffer(exchange, victim, wound, blow.shock)


def _spend_drama(exchange: Exchange, victim: Fighter, level: int, lethal: int) -> tuple[int, bool]:
    """The level that is left, and whether he was rescued."""

    def tell(spend: Literal["soften", "rescue"], cost: int, left: int) -> None:
        event = ev.DramaSpent(
            seen_by=None, fighter=victim.id, spend=spend, cost=cost, levels=(level, left)
        )
        exchange.events.append(event)

    kills = level >= lethal
    cost = exchange.pay_drama(victim, "soften", "soften_lethal" if kills else "soften")
    if cost is not None:
        left = max(0, level - (1 if kills else 2))
        tell("soften", cost, left)
        level = left
    if level >= lethal and (cost := exchange.pay_drama(victim, "rescue")) is not None:
        tell("rescue", cost, lethal - 1)
        return lethal - 1, True
    return level, False


def _wear_out(exchange: Exchange, victim: Fighter, impact: Impact) -> None:
    pierced = _pieces(exchange.arena, victim, impact)
    wear = exchange.rules.armour_wear
    worn = {id_: left - wear * (id_ in pierced) for id_, left in victim.armour.items()}
    victim.armour = {id_: left for id_, left in worn.items() if left > 0}
    for id_ in worn:
        if id_ not in victim.armour:
            exchange.note(victim, "broken", item=id_)


def _suffer(exchange: Exchange, victim: Fighter, wound: Wound, added_shock: int) -> None:
    arena, at = exchange.arena, wound.level - 1
    harm, spot = exchange.rules.wounds[wound.type], exchange.rules.locations[wound.location]
    shock = max(0, harm.shock[at] + spot.shock + added_shock + arena.bonus(victim, "wound_shock"))
    pain = exchange.rules.pain_of(wound)
    bleed = max(0, exchange.rules.bleed_of(wound) + arena.bonus(victim, "wound_bleed"))
    if bleed and exchange.is_kept_from(victim, "bleed"):
        bleed = 0
    readers = exchange.sheet_readers(victim)
    shares = exchange.shares(victim, "wound_shock", "wound_bleed", secret=True)
    exchange.events.append(
        ev.Hurt(
            seen_by=readers, fighter=victim.id, shock=shock, pain=pain, bleed=bleed, by_rules=shares
        )
    )
    need, penalties = body.take_shock(exchange, victim, shock), arena.penalties(victim)
    victim.pain += pain
    victim.bleed += bleed
    body.apply_new_penalties(arena, victim, penalties)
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
