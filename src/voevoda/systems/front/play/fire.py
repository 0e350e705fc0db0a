"""Who fires at whom, and what a damage roll does."""

from collections.abc import Sequence

from voevoda.core.dice import Dice
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.front import events as ev
from voevoda.systems.front.orders import STRIKES
from voevoda.systems.front.play.context import Turn
from voevoda.systems.front.play.morale import roll_morale

LOSSES_PER_MORALE_DIE = 10


def exchange_fire(turn: Turn) -> None:
    volleys = ((id_, _targets(turn, id_)) for id_ in turn.acting() if id_ not in turn.withdrawing)
    # Simultaneous fire is all aimed before any of it lands.
    for id_, targets in list(volleys) if turn.rules.simultaneous_fire else volleys:
        shared_by = len(targets) if turn.rules.split_fire else 1
        for target, style in targets:
            if turn.units[target].active:
                hit(turn, id_, target, style, shared_by=shared_by)


def _targets(turn: Turn, id_: str) -> Sequence[tuple[str, ev.Style]]:
    unit, order = turn.units[id_], turn.orders[id_]
    is_strike = order.order in STRIKES
    found: list[tuple[str, ev.Style]] = []
    reached = [target for target in turn.within_range(unit) if target not in order.spare]
    aimed_at = order.target if is_strike and order.target not in order.spare else None
    if aimed_at and aimed_at not in reached and turn.is_enemy(unit.side, aimed_at):
        turn.lapse(id_, "out_of_range")
    for target in reached:
        enemy = turn.units[target]
        if target == aimed_at:
            if turn.can_aim(unit, enemy):
                found.append((target, "strike"))
            else:
                turn.lapse(id_, "no_spotter")
        elif turn.touch(unit, enemy):
            found.append((target, "contact"))
        elif turn.rules.auto_barrage and not is_strike and turn.can_aim(unit, enemy):
            found.append((target, "barrage"))
    return found


def hit(
    turn: Turn, id_: str, target: str, style: ev.Style, *, shared_by: int = 1, exact: int = 0
) -> None:
    shooter, victim = turn.units[id_], turn.units[target]
    name = f"{id_}.support" if style == "support" else f"{id_}.damage.{target}"
    fewer, terms = _fewer_dice(turn, id_, target, style), _terms(turn, id_, target, style, exact)
    count = max(1, turn.rules.dice["damage"] - total(fewer))
    halved = victim.flies and not shooter.flies and not shooter.anti_air
    divisor = shared_by * (2 if halved else 1)
    loss = turn.dice.outcome(_loss, name, count, total(terms), divisor, victim.strength)
    victim.strength -= loss
    turn.tell(
        ev.Hit(
            seen_by=turn.seeing(target),
            rolls=(name,),
            shooter=id_,
            shooter_seen_by=turn.seeing(id_),
            target=target,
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


def _loss(dice: Dice, name: str, count: int, added: int, divisor: int, strength: int) -> int:
    return min(strength, max(0, dice.total(name, count, 10) + added) // divisor)


def _fewer_dice(turn: Turn, id_: str, target: str, style: ev.Style) -> Terms:
    dice, hurry = turn.rules.dice, turn.hurried.get(id_)
    return nonzero(
        ("moving", dice["moving"] * (hurry == "moving")),
        ("charge", dice["charge"] * (hurry == "charge")),
        ("cowed", dice["charge"] * ((id_, target) in turn.cowed)),
        ("tired", dice["tired"] * turn.units[id_].tired),
        ("support", dice["support"] * (style == "support")),
    )


def _terms(turn: Turn, id_: str, target: str, style: ev.Style, exact: int) -> Terms:
    shooter, victim, bonuses = turn.units[id_], turn.units[target], turn.rules.bonuses
    return nonzero(
        ("power", shooter.power),
        ("exact", exact),
        ("surprise", bonuses["surprise"] * bool(victim.surprised)),
        ("flank", bonuses["flank"] * (target in shooter.flanking)),
        ("withdrawing", bonuses["withdrawing"] * (target in turn.withdrawing)),
        ("armour", -victim.armour),
        ("cover", -(victim.cover // 2 if style == "strike" else victim.cover)),
    )
