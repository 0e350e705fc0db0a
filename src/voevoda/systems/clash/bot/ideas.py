"""Orders that the default bot does not give, for a search to try."""

from collections.abc import Iterator

from voevoda.systems.clash.checks import room_for
from voevoda.systems.clash.orders import Order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.turn.attack import dice_for
from voevoda.systems.clash.view import View


def ideas(rules: Rules, view: View, side: str) -> Iterator[Order]:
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
