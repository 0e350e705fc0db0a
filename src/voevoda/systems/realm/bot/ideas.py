"""Plans that the default bot does not make, for a search to try. None starts a war."""

from collections.abc import Iterator

from voevoda.systems.realm.checks import victim
from voevoda.systems.realm.choices import legal_orders
from voevoda.systems.realm.orders import Order
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


def ideas(rules: Rules, world: World, side: str) -> Iterator[dict[str, Order]]:
    """Each order for each army, and for all those that can carry it out together."""
    takers: dict[tuple[str, str | bool], list[str]] = {}
    for id_, army in world.armies_of(side).items():
        if world.why_leaderless(rules, army.commander):
            continue
        for order in legal_orders(rules, world, side, id_):
            foe = victim(world, order)
            if order.main and not order.disband and (foe is None or world.hostile(side, foe)):
                takers.setdefault((order.main, getattr(order, order.main)), []).append(id_)
    for (key, target), ids in takers.items():
        order = Order.model_validate({key: target})
        yield from ({id_: order} for id_ in ids)
        if len(ids) > 1 and not order.levy:
            yield dict.fromkeys(ids, order)
