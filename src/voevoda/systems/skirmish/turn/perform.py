"""Carrying out the actions that act at one moment of a round."""

from collections.abc import Mapping

from voevoda.systems.skirmish.orders import ACTIONS, Order
from voevoda.systems.skirmish.turn.context import Moment, Round
from voevoda.systems.skirmish.turn.phase import Phase


def perform(round_: Round, moment: Moment, orders: Mapping[str, Order]) -> None:
    """As one phase, for those who are still in the fight."""
    if due := ACTIONS.due(moment, orders):
        phase, units = Phase(round_, moment), round_.board.units
        for id_, action, order in due:
            if units[id_].can_act or moment is Moment.OPENING:
                action.apply(order, phase, id_)
        phase.apply()
