"""The default bot, and what a searching bot builds on."""

from collections.abc import Iterator

from voevoda.core.dice import Dice
from voevoda.systems.clash.orders import DEFAULTS, Order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn.attack_dice import dice_for
from voevoda.systems.clash.view import View

# A mood lasts one round, so it moves a unit's worth less than its next attack.
_IN_THE_LONG_RUN = {"retreating": 0.5, "wavering": 0.8, "steady": 1, "inspired": 1.2}


def propose(view: View, side: str, dice: Dice) -> dict[str, Order]:
    return {side: DEFAULTS}


def standing_of(battle: Battle, side: str) -> float:
    if battle.outcome is not None:
        return 0 if battle.winner is None else 1 if battle.winner == side else -1
    ours, theirs = (_strength(battle, id_) for id_ in (side, battle.enemy_of(side)))
    return (ours - theirs) / (ours + theirs or 1)


def _strength(battle: Battle, side: str) -> float:
    """Its dice times the hits that it can still take: hits carried over lessen only the latter."""
    active = battle.active_units(side).values()
    dice = sum(unit.br * _IN_THE_LONG_RUN[unit.mood] for unit in active)
    return dice * max(0, sum(unit.toughness for unit in active) - battle.sides[side].pending)


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    """Withdrawal is not among them, since it loses the battle."""
    units = view.fit_units(side).items()
    fit = {id_: unit.br for id_, unit in units if not rules.can(unit, "cannot:commit")}
    led = {leader.unit for leader in view.leaders.values() if leader.status == "active"}
    plans = _checks(rules, view, side)
    yield from ({side: Order(checks=checks)} for checks in plans)
    # A leader is out with his unit; and one large loss puts the break point off.
    for sign in (1, -1):
        losses = sorted(fit, key=lambda id_: (id_ in led, sign * fit[id_]))
        if losses != sorted(fit, key=fit.__getitem__):
            yield {side: Order(checks=plans[0], losses=tuple(losses))}
    # The weakest, if they add no die, only make losses come sooner.
    front = [id_ for id_ in fit if fit[id_] > min(fit.values())]
    rolled = [dice_for(rules, sum(fit[id_] for id_ in ids)) for ids in (front, fit)]
    if front and rolled[0] == rolled[1] and view.frontage(side) is None:
        yield {side: Order(checks=plans[0], commit=tuple(front))}


def _checks(rules: Rules, view: View, side: str) -> list[dict[str, str | None]]:
    """A check costs nothing, so all leaders make one: the same skill, or all but the worst."""
    sheets = {
        id_: leader.sheet
        for id_, leader in view.leaders.items()
        if leader.side == side and leader.can_check
        if not rules.has_power(leader, "cannot:check")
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
