"""Who fires at whom, and what a damage roll does."""

from collections.abc import Sequence
from math import dist

from voevoda.core.dice import Dice
from voevoda.kit.abilities.state import bonuses_of, split_figure
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.front.events import FireStyle, Hit
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import SLACK
from voevoda.systems.front.state import Unit
from voevoda.systems.front.tables import MOST, MOST_DICE
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import suffer_loss

_TAGS = {
    "contact": ("melee",),
    "barrage": ("shot",),
    "strike": ("shot", "strike"),
    "support": ("shot", "support"),
}


def open_fire(turn: Turn, id_: str) -> None:
    """A unit's own fire, in its place in the turn."""
    unit = turn.units[id_]
    if unit.active and id_ not in turn.withdrawing:
        _fire(turn, id_, _targets(turn, id_))
        if unit.range > turn.rules.contact:
            turn.guns[id_] = unit


def reaction_fire(turn: Turn, id_: str) -> None:
    """Quicker units fire at a unit that has come within reach, and at those that it now spots.

    Otherwise the slower of two units could strike and go unanswered.
    """
    unit, rules = turn.units[id_], turn.rules
    at, sight = unit.at, max(turn.furthest_spotting, rules.contact)
    near = turn.enemies_near(unit.side, at, sight)
    if not (near or any(turn.can(gun, "needs_no_spotter") for gun in turn.guns.values())):
        return  # no enemy is near enough to spot it, or to be spotted by it
    margin = sight + 2 * SLACK
    guns = [other for other, gun in turn.guns.items() if dist(gun.at, at) <= gun.range + margin]
    quicker = {other for other in (*near, *guns) if other in turn.fired}
    for other in sorted(quicker, key=turn.places.__getitem__):
        shooter, done = turn.units[other], turn.fired[other]
        targets = [
            (target, style)
            for target in (near if shooter.side == unit.side else [id_])
            if target not in done and (style := _style(turn, other, target))
        ]
        if targets and shooter.active:
            _fire(turn, other, targets)


def exchange_fire(turn: Turn) -> None:
    """Everyone's fire, as a phase of its own."""
    volleys = ((id_, _targets(turn, id_)) for id_ in turn.acting() if id_ not in turn.withdrawing)
    # Simultaneous fire is all aimed before any of it lands.
    for id_, targets in list(volleys) if turn.rules.simultaneous_fire else volleys:
        _fire(turn, id_, targets)


def _fire(turn: Turn, id_: str, targets: Sequence[tuple[str, FireStyle]]) -> None:
    fired_at = turn.fired.setdefault(id_, set())
    fired_at.update(target for target, _ in targets)
    shared_by = len(fired_at) if turn.rules.split_fire else 1
    for target, style in targets:
        if turn.units[target].active and turn.units[target].side != turn.units[id_].side:
            hit(turn, id_, target, style, shared_by=shared_by)
    if targets:
        turn.run_rules()


def _targets(turn: Turn, id_: str) -> Sequence[tuple[str, FireStyle]]:
    unit, order = turn.units[id_], turn.orders[id_]
    found: list[tuple[str, FireStyle]] = []
    reached = turn.within_range(unit)
    aimed_at = order.target if order.kind.is_strike and order.target not in order.spare else None
    if aimed_at and turn.ban(unit, *order.kind.banned_by):
        aimed_at = None
    if aimed_at and aimed_at not in reached and turn.is_enemy(unit.side, aimed_at):
        turn.lapse(id_, "out_of_range")
    for target in reached:
        if target != aimed_at:
            if style := _style(turn, id_, target):
                found.append((target, style))
        elif turn.can_aim(unit, turn.units[target]):
            found.append((target, "strike"))
        else:
            turn.lapse(id_, "no_spotter")
    return found


def _style(turn: Turn, id_: str, target: str) -> FireStyle | None:
    """How a unit fires at an enemy with no order to, if it does."""
    unit, enemy, order = turn.units[id_], turn.units[target], turn.orders[id_]
    if target in order.spare or not enemy.active:
        return None
    if turn.touch(unit, enemy):
        return None if turn.is_stopped(id_, "attack") else "contact"
    is_free = turn.rules.auto_barrage and not order.kind.is_strike
    if is_free and turn.in_range(unit, enemy) and turn.can_aim(unit, enemy):
        return None if turn.is_stopped(id_, "attack", "shoot") else "barrage"
    return None


def hit(
    turn: Turn, id_: str, target: str, style: FireStyle, *, shared_by: int = 1, exact: int = 0
) -> None:
    shooter, victim = turn.units[id_], turn.units[target]
    fewer, terms = _fewer_dice(turn, id_, target, style), _terms(turn, id_, target, style, exact)
    if turn.abilities.is_on:
        fewer, terms = _with_rules(turn, id_, target, style, fewer, terms)
    count = max(turn.rules.fewest_dice, min(MOST_DICE, turn.rules.dice["damage"] - total(fewer)))
    name = f"{id_}.support" if style == "support" else f"{id_}.damage.{target}"
    halved = is_halved(turn, shooter, victim)
    divisor = shared_by * (2 if halved else 1)
    # Rules need the whole damage. Without them, exact odds branch less if it stops at the Strength.
    most = MOST if turn.abilities.is_on else victim.strength
    damage = turn.dice.outcome(_loss, name, count, total(terms), divisor, most)
    first_die = turn.first_die(name, count)
    damage, by_rules = turn.abilities.harm(id_, target, damage, _TAGS[style])
    loss = min(damage, victim.strength)
    victim.strength -= loss
    turn.record(
        Hit(
            seen_by=turn.seeing(target),
            rolls=(name,),
            shooter=id_,
            shooter_seen_by=turn.seeing(id_),
            target=target,
            first_die=first_die,
            style=style,
            fewer_dice=fewer,
            terms=terms,
            shared_by=shared_by,
            halved=halved,
            by_rules=by_rules,
            loss=loss,
            strength=victim.strength,
        )
    )
    suffer_loss(turn, target, loss, id_)


def is_halved(board: Board, shooter: Unit, victim: Unit) -> bool:
    if not (board.rules.aircraft_half_damage and victim.flies):
        return False
    # The key `anti_air` gives the ability of that name, which the GM may have changed.
    by_key = shooter.anti_air and "anti_air" in board.rules.book.fixed_powers(("anti_air",))
    return not (shooter.flies or by_key or board.can(shooter, "anti_air"))


def _loss(dice: Dice, name: str, count: int, added: int, divisor: int, most: int) -> int:
    return min(most, max(0, dice.total(name, count, 10) + added) // divisor)


def _fewer_dice(turn: Turn, id_: str, target: str, style: FireStyle) -> Terms:
    dice, hurry = turn.rules.dice, turn.hurried.get(id_)
    return nonzero(
        ("moving", dice["moving"] * (hurry == "moving")),
        ("charge", dice["charge"] * (hurry == "charge")),
        ("cowed", dice["charge"] * ((id_, target) in turn.cowed)),
        ("tired", dice["tired"] * turn.units[id_].tired),
        ("support", dice["support"] * (style == "support")),
    )


def _terms(turn: Turn, id_: str, target: str, style: FireStyle, exact: int) -> Terms:
    shooter, victim, bonuses = turn.units[id_], turn.units[target], turn.rules.bonuses
    cover = turn.rules.cover_against_strike(victim.cover) if style == "strike" else victim.cover
    return nonzero(
        ("power", shooter.power),
        ("exact", exact),
        ("surprise", bonuses["surprise"] * bool(victim.surprised)),
        ("flank", bonuses["flank"] * (target in shooter.flanking)),
        ("withdrawing", bonuses["withdrawing"] * (target in turn.withdrawing)),
        ("armour", -victim.armour),
        ("cover", -cover),
    )


def _with_rules(
    turn: Turn, id_: str, target: str, style: FireStyle, fewer: Terms, terms: Terms
) -> tuple[Terms, Terms]:
    """The same dice and terms, with each rule's share named after the figure that it changes."""
    shooter, victim, abilities = turn.units[id_], turn.units[target], turn.abilities
    abilities.disclose_figures(id_, "power", "damage_dice", *(["range"] * (style != "contact")))
    abilities.disclose_figures(target, "armour", "cover")
    if victim.flies:
        turn.shows(id_, "anti_air")
    dice, cover, own = bonuses_of(shooter, "damage_dice"), bonuses_of(victim, "cover"), dict(terms)
    if style == "strike":
        cover = tuple((rule, turn.rules.cover_against_strike(by)) for rule, by in cover)
    cover = (("cover", -own.get("cover", 0)), *cover)
    added = abilities.attack(
        id_,
        target,
        _TAGS[style],
        power=shooter.power,
        damage_dice=turn.rules.dice["damage"] + total(dice) - total(fewer),
        armour=victim.armour,
        cover=total(cover),
    )
    power = (*split_figure(shooter, "power", shooter.power), *added.get("power", ()))
    armour = (*split_figure(victim, "armour", victim.armour), *added.get("armour", ()))
    others = (term for term in terms if term[0] not in ("power", "armour", "cover"))
    return (
        (*fewer, *_negated((*dice, *added.get("damage_dice", ())))),
        nonzero(*power, *others, *_negated((*armour, *cover, *added.get("cover", ())))),
    )


def _negated(terms: Terms) -> Terms:
    return tuple((name, -value) for name, value in terms)
