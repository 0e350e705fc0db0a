"""What a manoeuvre takes from the weapon, the shield or the missile that it uses."""

from math import ceil
from typing import cast

from voevoda.kit.abilities.state import bonuses_of
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Barred, Blow, Costs, Move, Why, with_rules
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.state import Cover, Fighter
from voevoda.systems.duel.tables.body import ZONES_BELOW_WAIST
from voevoda.systems.duel.tables.weapons import (
    IMPROVISED,
    SHORTEST_RANGE,
    UNARMED,
    Missile,
)

_LYING_BEHIND_COVER = 6


def has_use_of_weapon(arena: Arena, fighter: Fighter) -> bool:
    arms_free = arena.arm_is_free(fighter, "right") and (
        arena.weapon(fighter).hands == 1 or arena.arm_is_free(fighter, "left")
    )
    return arms_free and "weapon" not in fighter.bound


def drop_weapon(fighter: Fighter) -> None:
    if fighter.weapon != UNARMED:
        fighter.dropped = (*fighter.dropped, fighter.weapon)
    fighter.weapon, fighter.span, fighter.aim, fighter.aim_at = UNARMED, 0, 0, None


def take_in_hand(arena: Arena, fighter: Fighter, weapon: str) -> None:
    fighter.weapon = weapon
    needs_both = arena.weapon(fighter).hands == 2
    if needs_both and fighter.shield:
        raise Barred("two-hands", "weapon")
    if not arena.arm_is_free(fighter, "right"):
        raise Barred("weapon-useless", "weapon")


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def equip(arena: Arena, move: Move) -> None:
    """Fill in the TN, the reach and the blow."""
    uses = move.row.uses
    if uses in ("swing", "thrust", "guard"):
        _with_weapon(arena, move)
    elif uses in ("bash", "block"):
        _with_shield(arena, move)
    elif uses == "missile":
        _with_missile(arena, move)
    elif uses == "grapple" and not (move.bout and move.bout.grappling):
        raise Barred("need-grapple", "manoeuvre")
    move.tn = move.row.tn or move.tn
    move.reach = move.row.reach or move.reach


def _with_weapon(arena: Arena, move: Move) -> None:
    weapon, uses = arena.weapon(move.fighter), move.row.uses
    move.tn = {"swing": weapon.swing_tn, "thrust": weapon.thrust_tn}.get(uses, weapon.defence_tn)
    if move.tn is None:
        raise Barred(cast(Why, f"cannot-{uses}"), "manoeuvre")
    if not has_use_of_weapon(arena, move.fighter):
        raise Barred("weapon-useless", "manoeuvre")
    move.reach, move.weapon = weapon.reach, move.fighter.weapon
    shock, thin = weapon.shock, weapon.thin
    if uses == "thrust":
        move.blow = Blow(weapon.thrust_damage, weapon.thrust_type, "thrust", 0, shock, thin)
    else:
        move.blow = Blow(weapon.swing_damage, weapon.swing_type, "swing", weapon.ap, shock, thin)


def _with_shield(arena: Arena, move: Move) -> None:
    fighter = move.fighter
    if (shield := arena.shield(fighter)) is None:
        raise Barred("need-shield", "manoeuvre")
    if "shield" in fighter.bound or not arena.arm_is_free(fighter, "left"):
        raise Barred("shield-useless", "manoeuvre")
    if arena.shield_is_slung(fighter):
        raise Barred("two-hands", "manoeuvre")
    move.tn = shield.attack_tn if move.row.uses == "bash" else shield.block_tn
    move.blow = Blow(shield.damage)


def is_improvised(arena: Arena, move: Move) -> bool:
    """Whether he throws a stone from the ground, or the melee weapon in his hand."""
    named, fighter = move.deed.weapon, move.fighter
    if named == fighter.weapon:
        return named != UNARMED and arena.missile(fighter) is None
    return named == IMPROVISED


def _missile_of(arena: Arena, move: Move) -> Missile:
    fighter = move.fighter
    if is_improvised(arena, move):
        return arena.rules.missiles[IMPROVISED]
    missile = arena.missile(fighter)
    if missile is None or move.deed.weapon not in (None, fighter.weapon):
        raise Barred("need-missile", "manoeuvre")
    if missile.span and not fighter.loaded:
        raise Barred("not-loaded", "manoeuvre")
    if not fighter.shots:
        raise Barred("no-shots", "manoeuvre")
    return missile


def can_handle(arena: Arena, fighter: Fighter, missile: Missile) -> bool:
    return arena.arm_is_free(fighter, "right") and (
        missile.hands == 1 or arena.arm_is_free(fighter, "left")
    )


def _with_missile(arena: Arena, move: Move) -> None:
    fighter, missile = move.fighter, _missile_of(arena, move)
    head = arena.head(fighter, missile)
    if not can_handle(arena, fighter, missile):
        raise Barred("weapon-useless", "manoeuvre")
    if arena.figures(fighter)["strength"] < missile.strength + head.strength:
        raise Barred("too-weak", "manoeuvre", strength=missile.strength + head.strength)
    move.tn, move.weapon = missile.tn + head.tn, move.deed.weapon or fighter.weapon
    move.blow = Blow(
        missile.damage + head.damage,
        head.type or missile.type,
        ap=max(0, missile.ap + head.ap),
        shock=head.shock,
        thin=head.thin,
        winged=head.winged,
        muscle=missile.proficiency == "throwing" and arena.rules.thrown_strength,
        missile=True,
        burns=head.burns,
        scatters=head.scatters,
    )
    move.melee_dice = min(fighter.pool, arena.melee_dice(fighter).get(missile.proficiency, 0))
    step = max(min(SHORTEST_RANGE, missile.range), missile.range + head.range)
    move.costs = _shot_costs(arena, move, step)


def _shot_costs(arena: Arena, move: Move, step: int) -> Costs:
    fighter, foe = move.fighter, move.foe
    assert foe is not None
    steps = ceil(distance(fighter, foe) / step) - 1 - arena.bonus(fighter, "range_steps")
    hindrance = 0
    if cover := cover_of(foe):
        aimed_low = move.row.called and move.zone in ZONES_BELOW_WAIST
        hindrance = cover.cost if cover.av or cover.height == "full" or aimed_low else 0
    by_rules = bonuses_of(fighter, "shot_cost")
    eyes = max(0, arena.bonus(fighter, "shot_cost") - sum(by for _, by in by_rules))
    return with_rules((("distance", max(0, steps)), ("cover", hindrance), ("eyes", eyes)), by_rules)


def in_the_scatter(arena: Arena, shot: Move) -> list[Fighter]:
    """Those nearest to the target, of any side, whom the shot may hit as well."""
    target = shot.foe
    if target is None or not shot.blow.scatters:
        return []
    start = shot.fighter.position
    near = [
        other
        for other in arena.fighters.values()
        if other.is_active and other.id not in (target.id, shot.fighter.id)
        if distance(other, target) <= arena.rules.scatter_metres
        # Not those beside the shooter or behind him.
        if (other.position - start) * (target.position - start) > 0 or not distance(other, target)
    ]
    return sorted(near, key=lambda other: distance(other, target))[: shot.blow.scatters]


def cover_of(fighter: Fighter) -> Cover | None:
    cover = fighter.cover
    if cover and cover.av and fighter.prone:
        return Cover(cost=_LYING_BEHIND_COVER, av=cover.av, height="full")
    return cover
