"""The ideas and the score that a search builds on. The default bot gives the default order."""

from collections.abc import Iterator

from voevoda.systems.clash.checks import room_for
from voevoda.systems.clash.orders import Order
from voevoda.systems.clash.play.attack import dice_for
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.view import View

# A mood lasts one round, so it moves a unit's worth less than its next attack.
_IN_THE_LONG_RUN = {"retreating": 0.5, "wavering": 0.8, "steady": 1, "inspired": 1.2}


def ideas_for(rules: Rules, view: View, side: str) -> Iterator[Order]:
    """Withdrawal is not among them, since it loses the battle."""
    fit = {id_: unit.br or 0 for id_, unit in view.army(side).items() if unit.can_fight}
    led = {leader.unit for leader in view.leaders.values() if leader.status == "active"}
    plans = _checks(rules, view, side)
    yield from (Order(checks=checks) for checks in plans)
    # A leader is out with his unit; and one large loss puts the break point off.
    for sign in (1, -1):
        losses = sorted(fit, key=lambda id_: (id_ in led, sign * fit[id_]))
        if losses != sorted(fit, key=fit.__getitem__):
            yield Order(checks=plans[0], losses=tuple(losses))
    # The weakest, if they add no die, only make losses come sooner.
    front = [id_ for id_ in fit if fit[id_] > min(fit.values())]
    dice = [dice_for(rules, sum(fit[id_] for id_ in units)) for units in (front, fit)]
    if front and dice[0] == dice[1] and room_for(view, side) is None:
        yield Order(checks=plans[0], commit=tuple(front))


def _checks(rules: Rules, view: View, side: str) -> list[dict[str, str | None]]:
    """A check costs nothing, so all make one: the same, or all but the one worst at it."""
    sheets = {
        id_: leader.sheet
        for id_, leader in view.leaders.items()
        if leader.side == side and leader.can_check and leader.sheet
    }
    skills = sorted(rules.deeds, key=lambda skill: -rules.deeds[skill].attack)
    if not skills or not sheets:
        return [{}]
    plans: list[dict[str, str | None]] = [dict.fromkeys(sheets, skill) for skill in skills]
    if len(sheets) > 1:
        main = skills[0]
        worst = min(sheets, key=lambda id_: sheets[id_].pool(main, rules.deeds[main].figure))
        plans += [plans[0] | {worst: skill} for skill in skills[1:]]
    return plans


def standing_of(battle: Battle, side: str) -> float:
    if battle.outcome is not None:
        return 0 if battle.winner is None else 1 if battle.winner == side else -1
    ours, theirs = (_strength(battle, id_) for id_ in (side, battle.enemy_of(side)))
    return (ours - theirs) / (ours + theirs or 1)


def _strength(battle: Battle, side: str) -> float:
    """Dice times endurance, as hits that are carried over silence no dice."""
    active = [unit for unit in battle.army(side).values() if unit.status == "active"]
    dice = sum(unit.br * _IN_THE_LONG_RUN[unit.mood] for unit in active)
    return dice * max(0, sum(unit.br for unit in active) - battle.sides[side].pending)
