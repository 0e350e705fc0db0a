"""An army spends its tactics points."""

from collections.abc import Mapping, Sequence
from functools import partial

from voevoda.core.faults import only_warnings
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.conditional import reaction
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.system import NO_DICE
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.actions.base import UnitActor
from voevoda.systems.field.events.armies import DivisionActivated, Payment, Stage
from voevoda.systems.field.events.units import Lapse
from voevoda.systems.field.mechanics.chain import Chain, Reach
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.state import ANY, Unit
from voevoda.systems.field.turn.activation import activate
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.view import imagine, view_of


def pay_for_divisions(turn: Turn, chain: Chain, orders: Mapping[str, Order]) -> dict[str, Order]:
    """The orders to units that can go ahead."""
    paid: dict[str | None, bool] = {None: True}
    going = {}
    for id_, order in orders.items():
        division = chain.division_to_activate(id_)
        if division is not None and division not in paid:
            paid[division] = chain.pay(chain.head, chain.division_cost)
            if paid[division]:
                turn.events.append(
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
            turn.lapse(chain.side, id_, "division_idle")
    return going


def manoeuvre(turn: Turn, chain: Chain, payers: Sequence[str], orders: Mapping[str, Order]) -> None:
    start = len(turn.events)
    places = {payer: place for place, payer in enumerate(payers)}
    for id_ in sorted(orders, key=lambda id_: places[chain.payer(id_)]):
        if turn.is_over:
            break
        order = reaction(
            orders[id_], id_, chain.side, partial(_seen, turn, chain.side), turn.events
        )
        if not order.waits:
            _carry_out(turn, chain, id_, order)
    for id_, unit in turn.army(chain.side).items():
        is_free = unit.at and id_ not in turn.activated and id_ not in turn.halted
        if is_free and not turn.is_over and chain.reach(id_) is Reach.BEYOND:
            activate(turn, id_, None, None)
    if len(turn.events) > start:
        # If all its orders lapsed, a public heading would show that there were some.
        is_public = any(event.seen_by is None for event in turn.events[start:])
        seen_by = None if is_public else (chain.side,)
        turn.events.insert(start, Stage(seen_by=seen_by, side=chain.side))


def _seen(turn: Turn, side: str) -> Engine:
    view = view_of(turn.rules, turn.battle, side_viewer(side), {})
    return engine_of(turn.rules, imagine(turn.rules, view, NO_DICE), NO_DICE)


def _carry_out(turn: Turn, chain: Chain, id_: str, order: Order) -> None:
    if why := _obstacle(turn, chain, id_, order):
        turn.lapse(chain.side, id_, why)
        return
    if id_ in chain.independent:
        activate(turn, id_, order, None)
        return
    payer = chain.payer(id_)
    turn.disclose(id_, "order_cost")
    cost, terms = chain.price(id_, formation=order.formation is not None)
    if chain.pay(payer, cost):
        activate(turn, id_, order, Payment(payer, cost, terms, chain.points[payer]))
    else:
        turn.lapse(chain.side, id_, "no_points")


def _is_plain(unit: Unit, order: Order) -> bool:
    """Whether it is a melee attack from the spot, which no wound or retreat can make illegal."""
    return order.model_fields_set == {"attack"} and unit.melee is not None


def _obstacle(turn: Turn, chain: Chain, id_: str, order: Order) -> Lapse | None:
    unit = turn.units[id_]
    if unit.at is None:
        return "unit_gone"
    if id_ in turn.halted:
        return "changed_sides" if id_ in turn.turncoats else "retreated"
    if id_ not in chain.independent and chain.has_fallen(chain.payer(id_)):
        return "payer_out"
    if why := chain.obstacle(id_, order.pace):
        return why
    if order.towards and order.towards != ANY and turn.is_lost_to(chain.side, order.towards):
        goal = turn.units.get(order.towards)
        return "goal_gone" if goal and not goal.unseen else "goal_unseen"
    if not (order.repeat or turn.abilities.is_on) and unit == turn.before.units[id_]:
        return None  # it was legal as the turn began, and the unit has not changed since
    if _is_plain(unit, order):
        return None
    faults = ACTIONS.faults(UnitActor(turn, id_, unit, None), order)
    return None if only_warnings(faults) else "impossible"
