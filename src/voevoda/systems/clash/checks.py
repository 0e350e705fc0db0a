"""What is wrong with a side's orders, judged only by what that side knows."""

from collections.abc import Iterator, Mapping

from voevoda.core.faults import Fault, Kind, illegal, suggest, unknown
from voevoda.core.messages import Msg
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.clash.orders import Order, frontage
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import UnitView, View


def check_orders(
    rules: Rules, view: View, side: str, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    for actor, order in orders.items():
        faults = [
            *_commit_faults(view, side, order),
            *_listing_faults(view.army(side), order.losses, "losses"),
            *_catch_faults(view, side, order),
            *_check_faults(view, side, order),
        ]
        if bar := withdrawal_bar(rules, view, side, order.withdraw):
            faults.append(illegal(bar, "withdraw"))
        yield from (fault.under(actor) for fault in faults)


def room_for(view: View, side: str) -> int | None:
    return frontage(view.sides[side].walls, view.sides[view.enemy_of(side)].walls)


def withdrawal_bar(rules: Rules, view: View, side: str, withdraw: bool | str) -> Msg | None:
    if withdraw and view.sides[side].trapped and not rules.trapped_withdraws:
        return Msg("clash-fault-trapped", side=side)
    if withdraw == "now" and view.rounds == 0:
        return Msg("clash-fault-too-soon", side=side)
    return None


def _commit_faults(view: View, side: str, order: Order) -> Iterator[Fault]:
    if order.commit is None:
        return
    army, room = view.army(side), room_for(view, side)
    if not order.commit:
        yield illegal(Msg("clash-fault-commit-nobody", side=side), "commit")
    if room is not None and len(order.commit) > room:
        yield illegal(Msg("clash-fault-no-room", side=side, room=room), "commit")
    yield from _listing_faults(army, order.commit, "commit")
    for index, id_ in enumerate(order.commit):
        if (unit := army.get(id_)) and not unit.can_fight:
            why = Msg(f"clash-unfit-{unit.mood if unit.status == 'active' else unit.status}")
            yield illegal(Msg("clash-fault-unfit", name=id_, why=why), "commit", index)


def _listing_faults(army: dict[str, UnitView], ids: tuple[str, ...], key: str) -> Iterator[Fault]:
    for index, id_ in enumerate(ids):
        if id_ not in army:
            yield unknown("army-fault-unknown-unit", id_, names_in(army), key, index)
        elif id_ in ids[:index]:
            yield illegal(Msg("clash-fault-listed-twice", name=id_), key, index)


def _catch_faults(view: View, side: str, order: Order) -> Iterator[Fault]:
    """A unit that the side has not seen may be named: a refusal would tell if it exists."""
    for index, id_ in enumerate(order.catch):
        if id_ not in view.units:
            hint = suggest(id_, names_in(view.army(view.enemy_of(side))))
            unseen = Msg("clash-fault-catch-unseen", name=id_)
            yield Fault(Kind.WARNING, unseen, ("catch", index), hint)
        elif view.units[id_].side == side:
            yield illegal(Msg("clash-fault-catch-own", name=id_), "catch", index)


def _check_faults(view: View, side: str, order: Order) -> Iterator[Fault]:
    leaders = of_side(view.leaders, side)
    for id_, skill in order.checks.items():
        if id_ not in leaders:
            yield unknown("army-fault-unknown-leader", id_, names_in(leaders), "checks", id_)
        elif skill is not None and not leaders[id_].can_check:
            yield illegal(Msg("clash-fault-cannot-check", name=id_), "checks", id_)
