"""An army spends its tactics points."""

from collections.abc import Mapping, Sequence

from voevoda.core.faults import only_warnings
from voevoda.systems.field.actions.base import UnitActor
from voevoda.systems.field.events.armies import DivisionActivated, Payment, Stage
from voevoda.systems.field.events.units import Lapse
from voevoda.systems.field.mechanics.chain import Chain, Reach
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.state import ANY
from voevoda.systems.field.turn.activation import activate
from voevoda.systems.field.turn.context import Play


def pay_for_divisions(play: Play, chain: Chain, orders: Mapping[str, Order]) -> dict[str, Order]:
    """The orders to units that can go ahead."""
    paid: dict[str | None, bool] = {None: True}
    going = {}
    for id_, order in orders.items():
        division = chain.division_to_activate(id_)
        if division is not None and division not in paid:
            paid[division] = chain.pay(chain.head, chain.division_cost)
            if paid[division]:
                play.events.append(
                    DivisionActivated(
                        seen_by=(chain.side,),
                        division=division,
                        payer=chain.head,
                        cost=chain.division_cost,
                        left=chain.points[chain.head],
                    )
                )
        if paid[division]:
            going[id_] = order
        else:
            play.lapse(chain.side, id_, "division_idle")
    return going


def manoeuvre(play: Play, chain: Chain, payers: Sequence[str], orders: Mapping[str, Order]) -> None:
    start = len(play.events)
    places = {payer: place for place, payer in enumerate(payers)}
    for id_ in sorted(orders, key=lambda id_: places[chain.payer(id_)]):
        if not play.is_over:
            _carry_out(play, chain, id_, orders[id_])
    for id_, unit in play.army(chain.side).items():
        is_free = unit.at and id_ not in play.activated and id_ not in play.halted
        if is_free and not play.is_over and chain.reach(id_) is Reach.BEYOND:
            activate(play, id_, None, None)
    if len(play.events) > start:
        # The heading alone must not betray an order that lapsed.
        is_public = any(event.seen_by is None for event in play.events[start:])
        seen_by = None if is_public else (chain.side,)
        play.events.insert(start, Stage(seen_by=seen_by, side=chain.side))


def _carry_out(play: Play, chain: Chain, id_: str, order: Order) -> None:
    if why := _obstacle(play, chain, id_, order):
        play.lapse(chain.side, id_, why)
        return
    if id_ in chain.independent:
        activate(play, id_, order, None)
        return
    payer = chain.payer(id_)
    cost, terms = chain.price(id_, formation=order.formation is not None)
    if chain.pay(payer, cost):
        activate(play, id_, order, Payment(payer, cost, terms, chain.points[payer]))
    else:
        play.lapse(chain.side, id_, "no_points")


def _obstacle(play: Play, chain: Chain, id_: str, order: Order) -> Lapse | None:
    unit = play.units[id_]
    if unit.at is None:
        return "unit_gone"
    if id_ in play.halted:
        return "retreated"
    if id_ not in chain.independent and chain.has_fallen(chain.payer(id_)):
        return "payer_out"
    if not chain.takes_orders(id_):
        return "out_of_reach"
    if order.pace in ("run", "charge") and play.is_pinned(unit):
        return "engaged"
    if order.towards and order.towards != ANY and play.units[order.towards].at is None:
        return "goal_gone"
    if not order.repeat and unit == play.before.units[id_]:
        return None  # it was checked as it was handed in, and nothing has befallen the unit since
    faults = ACTIONS.faults(UnitActor(play, id_, unit, None), order)
    return None if only_warnings(faults) else "impossible"
