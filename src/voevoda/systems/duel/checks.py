"""Who can be ordered, and the fighter as his side's view shows him to the actions."""

from collections.abc import Iterator, Mapping

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Term
from voevoda.core.viewers import Viewer
from voevoda.kit.pieces import not_own
from voevoda.systems.duel.actions.base import Actor
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Prompt
from voevoda.systems.duel.orders import ACTIONS, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.view import View, arena_of


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    arena, side = arena_of(rules, view), viewer.side or ""
    for id_, order in orders.items():
        fighter = arena.fighters.get(id_)
        if fighter is None or fighter.side != side:
            yield not_own(id_, side, arena.fighters).under(id_)
        elif not fighter.is_active and (order.acts or order.initiative or order.drop):
            yield illegal(Msg("duel-fault-out", status=Term("duel-status", fighter.status)), id_)
        elif id_ in view.prompts or not fighter.is_active:  # else he is another seat's
            yield from (f.under(id_) for f in ACTIONS.faults(_actor(arena, view, id_), order))


def actor_of(rules: Rules, view: View, side: str, id_: str) -> Actor:
    return _actor(arena_of(rules, view), view, id_)


def _actor(arena: Arena, view: View, id_: str) -> Actor:
    fighter, prompt = arena.fighters[id_], view.prompts.get(id_, Prompt())
    colours = prompt.colour, view.renounced.get(id_)
    return Actor(arena, view.bouts, fighter, prompt, prompt.context(), *colours)
