"""A commander who fights his house's wars. Only an ambitious one starts any."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from voevoda.core.dice import Dice
from voevoda.systems.realm.choices import can_raise
from voevoda.systems.realm.mechanics.commanders import awaits_successor, free_commanders
from voevoda.systems.realm.orders import ArmyOrder, Order
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, World

# Plans this close to the best are worth a throw, so that the bot can't be read like a book.
_CLOSE_ENOUGH = 2.0
_MOST_PLANS = 3

# Checking an order takes longer than choosing it, and the same few recur.
_order: Callable[..., Order] = lru_cache(maxsize=4096)(Order)


def propose(rules: Rules, world: World, side: str, dice: Dice) -> dict[str, Order]:
    council = _Council(rules, world, side)
    if not (armies := world.armies_of(side)):
        return {side: Order(new=council.new_army())}
    orders: dict[str, Order] = {}
    gold = world.purse(side)
    for id_, army in armies.items():
        order, heir = _order(), None
        if awaits_successor(world, army):
            taken = [other.commander for other in orders.values()]
            heir = next(iter(free_commanders(rules, world, side, taken)), None)
        if not world.why_leaderless(rules, heir or army.commander):
            order = council.choose(army, gold, dice)
        if heir:
            order = order.model_copy(update={"commander": heir})
        orders[id_], gold = order, gold - order.cost(rules)
    return orders


def _is_idle(world: World, side: str) -> bool:
    wealths = world.wealths()
    return not any(wealths[foe] or world.armies_of(foe) for foe in world.relations.enemies(side))


def _prey(world: World, side: str) -> tuple[str, ...]:
    """The weakest camp next door to the house's own, unless it is the stronger."""
    camp_of = world.relations.camp

    def might(camp: tuple[str, ...]) -> int:
        return sum(army.strength for _, army, _ in world.in_the_field() if army.side in camp)

    own = camp_of(side)
    reached = [at for at, land in world.provinces.items() if land.owner in own]
    neighbours = set()
    for at in reached:
        for place in world.provinces[at].neighbours:
            if (owner := world.provinces[place].owner) is not None:
                neighbours.add(camp_of(owner))
            elif place not in reached:  # nobody's land parts no neighbours
                reached.append(place)
    castled = {land.owner for land in world.provinces.values() if land.castle}
    open_to_war = (
        camp
        for camp in sorted(neighbours - {own})
        if might(camp) <= might(own) and (might(camp) or castled.intersection(camp))
    )
    return min(open_to_war, key=might, default=())


class _Council:
    def __init__(self, rules: Rules, world: World, side: str) -> None:
        self.rules, self.world, self.side = rules, world, side
        self.home = world.sides[side].home
        self.may_levy = world.provinces[self.home].owner == side
        camp, at_war = world.relations.camp(side), world.relations.enemies(side)
        prey = _prey(world, side) if rules.bots == "ambitious" and _is_idle(world, side) else ()
        self.at_war, self.prey, enemies = at_war, prey, at_war.union(prey)
        self.friends = dict.fromkeys(world.provinces, 0)
        self.foes = dict.fromkeys(world.provinces, 0)
        self.targets: dict[str, str] = {}  # by province, the first enemy who is in the open
        for id_, army in world.armies.items():
            if army.side in camp and army.at:
                self.friends[army.at] += army.strength
            elif army.side in enemies and army.at:
                self.foes[army.at] += army.strength
                if not army.inside:
                    self.targets.setdefault(army.at, id_)

    def new_army(self) -> tuple[ArmyOrder, ...]:
        rules, world, side = self.rules, self.world, self.side
        commander, gold = next(iter(free_commanders(rules, world, side)), None), world.purse(side)
        strength = min(gold, world.provinces[self.home].population)
        ways = [ArmyOrder(muster=strength, commander=commander)] if strength else []
        if world.relations.enemies(side) and gold >= rules.order_cost:
            ways.append(ArmyOrder(levy=True, commander=commander))
        return tuple(way for way in ways if can_raise(rules, world, side, [way]))[:1]

    def choose(self, army: Army, gold: int, dice: Dice) -> Order:
        assert army.at is not None
        plans = [plan for plan in self._plans(army, army.at) if plan[1].cost(self.rules) <= gold]
        plans.sort(key=lambda plan: -plan[0])
        good = [
            order for worth, order in plans[:_MOST_PLANS] if worth > plans[0][0] - _CLOSE_ENOUGH
        ]
        order = good[dice.total("plan", 1, len(good)) - 1] if len(good) > 1 else good[0]
        self.may_levy = self.may_levy and not order.levy
        if order.defend and gold >= 2 * self.rules.order_cost:
            return self._with_retreat(order, army.at)
        return order

    def _plans(self, army: Army, at: str) -> Iterator[tuple[float, Order]]:
        """Each with what it is worth. One of them is always free."""
        world = self.world
        land, threat = world.provinces[at], self._threat(at)
        if world.is_besieged(self.side, at):
            is_last_chance = land.siege + 1 >= self.rules.siege_turns
            yield 0, _order(sally=is_last_chance or self.friends[at] > self.foes[at])
            return
        yield -_CLOSE_ENOUGH, _order()
        if army.besieging:
            yield 1, _order(defend=True)
            return
        if threat:
            is_alone = self.friends[at] == army.strength
            guards = land.wealth * 0.7 if is_alone and world.holds(self.side, at) else 0
            yield 1 + guards, _order(defend=True)
            if at == self.home and self.may_levy and land.population > max(2, army.strength):
                yield (4 if threat > self.friends[at] else 0), _order(levy=True)
        onward = self._ways_to_the_enemy(at)
        for place in (at, *land.neighbours):
            yield from self._advances(army, at, place, onward)

    def _advances(
        self, army: Army, at: str, place: str, onward: set[str]
    ) -> Iterator[tuple[float, Order]]:
        world, land = self.world, self.world.provinces[place]
        force = self.friends[place] + (army.strength if place != at else 0)
        prize = 2 + land.wealth / 2 if self._is_enemy_land(place) else 0
        if place in self.targets and force + self.rules.attack_bonus > self.foes[place]:
            relief = 3 if world.is_besieged(self.side, place) else 0
            margin = min(2, force - self.foes[place])
            yield (
                2.5 + margin + relief + (0 if land.castle else prize / 2),
                _order(attack=self.targets[place]),
            )
        if prize and land.castle and force >= self.foes[place]:
            yield (prize / 2 if land.siege else prize), _order(besiege=place)
        elif place != at and not self.foes[place]:
            if prize:
                yield prize, _order(move=place)
            elif place in onward:
                yield 1.5, _order(move=place)

    def _threat(self, at: str) -> int:
        return max(self.foes[place] for place in (at, *self.world.provinces[at].neighbours))

    def _with_retreat(self, order: Order, at: str) -> Order:
        ways = [place for place in self.world.provinces[at].neighbours if not self.foes[place]]
        if not ways or self._threat(at) + self.rules.attack_bonus <= self.friends[at]:
            return order
        way = min(ways, key=lambda place: not self.world.holds(self.side, place))
        return order.model_copy(update={"retreat": way})

    def _is_enemy_land(self, at: str) -> bool:
        """A march declares no war, so until there is one only a castle is worth marching on."""
        land = self.world.provinces[at]
        return land.owner in self.at_war or (land.castle and land.owner in self.prey)

    def _ways_to_the_enemy(self, at: str) -> set[str]:
        """The first marches of the shortest ways to an enemy's province or army."""
        provinces, seen = self.world.provinces, {at}
        layer = {at: set[str]()}  # each province, with the first marches that lead to it
        while layer:
            if found := [to for to in layer if self.foes[to] or self._is_enemy_land(to)]:
                return set().union(*(layer[to] for to in found))
            further: dict[str, set[str]] = {}
            for place, firsts in layer.items():
                for to in provinces[place].neighbours:
                    if to not in seen:
                        further.setdefault(to, set()).update(firsts or (to,))
            layer = further
            seen.update(layer)
        return set()
