"""Who fires at whom, and what a damage roll does."""

from collections.abc import Sequence
from math import dist

from voevoda.core.dice import Dice
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.front.events import FireStyle, Hit
from voevoda.systems.front.mechanics.geometry import SLACK
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Unit
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import roll_morale

LOSSES_PER_MORALE_DIE = 10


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
    at, sight = unit.at, max(rules.spotter_range, rules.contact)
    if not (near := turn.enemies_near(unit.side, at, sight)):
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
        if turn.units[target].active:
            hit(turn, id_, target, style, shared_by=shared_by)


def _targets(turn: Turn, id_: str) -> Sequence[tuple[str, FireStyle]]:
    unit, order = turn.units[id_], turn.orders[id_]
    found: list[tuple[str, FireStyle]] = []
    reached = turn.within_range(unit)
    aimed_at = order.target if order.kind.is_strike and order.target not in order.spare else None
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
        return "contact"
    is_free = turn.rules.auto_barrage and not order.kind.is_strike
    if is_free and turn.in_range(unit, enemy) and turn.can_aim(unit, enemy):
        return "barrage"
    return None


def hit(
    turn: Turn, id_: str, target: str, style: FireStyle, *, shared_by: int = 1, exact: int = 0
) -> None:
    shooter, victim = turn.units[id_], turn.units[target]
    fewer, terms = _fewer_dice(turn, id_, target, style), _terms(turn, id_, target, style, exact)
    count = max(turn.rules.fewest_dice, turn.rules.dice["damage"] - total(fewer))
    name, first_die = f"{id_}.damage.{target}", 1
    if style == "support":
        name, first_die = turn.support_roll(id_, count)
    halved = is_halved(turn.rules, shooter, victim)
    divisor = shared_by * (2 if halved else 1)
    loss = turn.dice.outcome(_loss, name, count, total(terms), divisor, victim.strength)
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
            loss=loss,
            strength=victim.strength,
        )
    )
    morale_dice = (victim.lost % LOSSES_PER_MORALE_DIE + loss) // LOSSES_PER_MORALE_DIE
    victim.lost += loss
    if not victim.strength:
        turn.set_status(target, "broken")
    elif morale_dice:
        roll_morale(turn, target, "losses", target, morale_dice, sign=-1)


def is_halved(rules: Rules, shooter: Unit, victim: Unit) -> bool:
    return rules.aircraft_half_damage and victim.flies and not (shooter.flies or shooter.anti_air)


def _loss(dice: Dice, name: str, count: int, added: int, divisor: int, strength: int) -> int:
    return min(strength, max(0, dice.total(name, count, 10) + added) // divisor)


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
