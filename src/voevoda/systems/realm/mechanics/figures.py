"""Figures that the house rules set for all, as the GM's own rules change them for one piece.

These are asked for every order, so each returns at once for a piece that no rule has touched.
"""

from voevoda.kit.abilities.state import Holder, bonuses_of
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, House, Province, World

SPEED = 1  # in borders a turn


def bonus(piece: Holder, figure: str) -> int:
    return sum(by for _, by in bonuses_of(piece, figure)) if piece.rule_state else 0


def order_cost(rules: Rules, world: World, id_: str) -> int:
    """An army that is still to be raised pays the usual."""
    army = world.armies.get(id_)
    if army is None or army.rule_state is None:
        return rules.order_cost
    return max(0, rules.order_cost + bonus(army, "order_cost"))


def siege_turns(rules: Rules, land: Province) -> int:
    return max(1, rules.siege_turns + bonus(land, "siege_turns"))


def army_limit(rules: Rules, house: House) -> int:
    return max(0, rules.army_limits[house.rank] + bonus(house, "army_limit"))


def is_closed(rules: Rules, land: Province, army: Army | None) -> bool:
    """Whether a rule keeps the army out. It is None if it is still to be raised."""
    if land.rule_state is None or not rules.has_power(land, "impassable"):
        return False
    return army is None or not rules.has_power(army, "flies")


def forbids(rules: Rules, world: World, side: str, id_: str, key: str) -> bool:
    """Whether a rule bans an army's order. Raising troops is banned for a house or a home too."""
    army = world.armies.get(id_)
    if army and army.rule_state and rules.has_power(army, f"cannot:{key}"):
        return True
    if key not in ("levy", "muster"):
        return False
    raisers = (world.sides[side], world.home_of(side))
    return any(one.rule_state and rules.has_power(one, f"cannot:{key}") for one in raisers)


def reach(rules: Rules, world: World, id_: str, at: str) -> tuple[str, ...]:
    """Where an army can march. Only a flier passes through a closed province or an enemy."""
    army, provinces = world.armies.get(id_), world.provinces
    if army is None or army.rule_state is None:
        return provinces[at].neighbours
    met = () if rules.has_power(army, "flies") else world.in_the_field()
    held = {place for _, one, place in met if world.hostile(army.side, one.side)}
    found, edge = {at}, [at]
    for _ in range(min(SPEED + bonus(army, "speed"), len(provinces))):
        new = {to for place in edge for to in provinces[place].neighbours} - found
        found |= new
        edge = [to for to in new - held if not is_closed(rules, provinces[to], army)]
    return tuple(sorted(found - {at}))
