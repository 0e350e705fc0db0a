"""What a general might order besides the defaults, for a search to weigh."""

from collections.abc import Iterator

from voevoda.systems.clash.checks import room_for
from voevoda.systems.clash.orders import Order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import View


def ideas_for(rules: Rules, view: View, side: str) -> Iterator[Order]:
    """The likeliest first. Withdrawal is not among them, since it loses the battle."""
    fit = {id_: unit.br or 0 for id_, unit in view.army(side).items() if unit.can_fight}
    strongest = sorted(fit, key=lambda id_: -fit[id_])
    led = {leader.unit for leader in view.leaders.values() if leader.status == "active"}
    # Few large losses put the break point off, and a leader is out with his unit.
    large_first = tuple(sorted(strongest, key=lambda id_: id_ in led))
    leaders_last = tuple(sorted(fit, key=lambda id_: (id_ in led, fit[id_])))
    # Hits that cover no committed unit destroy nothing yet.
    fronts = [
        tuple(id_ for id_ in strongest if fit[id_] >= least)[: room_for(view, side)]
        for least in sorted(set(fit.values()))[1:3]
    ]
    for checks in _checks(rules, view, side):
        yield Order(checks=checks, losses=large_first)
        yield Order(checks=checks, losses=leaders_last)
        yield from (Order(checks=checks, losses=large_first, commit=front) for front in fronts)


def _checks(rules: Rules, view: View, side: str) -> list[dict[str, str | None]]:
    """A check costs nothing, so all make one: the same, or each that which he is best at."""
    sheets = {
        id_: leader.sheet
        for id_, leader in view.leaders.items()
        if leader.side == side and leader.can_check and leader.sheet
    }
    skills = sorted(rules.deeds, key=lambda skill: -rules.deeds[skill].attack)
    if not skills:
        return [{}]
    own_best: dict[str, str | None] = {
        id_: max(skills, key=lambda skill: sheet.pool(skill, rules.deeds[skill].figure))
        for id_, sheet in sheets.items()
    }
    plans = [own_best, *(dict.fromkeys(sheets, skill) for skill in skills)]
    return [plan for index, plan in enumerate(plans) if plan not in plans[:index]]
