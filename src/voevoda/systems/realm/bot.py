"""The default bot, and what a searching one needs: other plans to try, and a score."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter

from voevoda.core.dice import Dice
from voevoda.systems.realm.army_orders import (
    ARMY_ACTIONS,
    MAIN,
    ArmyOrder,
    Command,
    army_actor,
    command_faults,
)
from voevoda.systems.realm.mechanics.characters import awaits_successor, free_commanders
from voevoda.systems.realm.mechanics.figures import is_closed, order_cost, siege_turns
from voevoda.systems.realm.mechanics.musters import raising_fault
from voevoda.systems.realm.orders import Order
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, World

# Plans this close to the best are chosen among by a roll, so that the bot is not predictable.
_CLOSE_ENOUGH = 2.0
_MOST_PLANS = 3
_STRENGTH_VALUE = 0.5  # the wealth that a point of strength is worth while there is time to use it
_TURNS_TO_USE_IT = 3
_BY_RULES = ("realm-fault-banned", "realm-fault-impassable", "realm-fault-out-of-reach")
_NO_WAY = frozenset[str]()

# Validating an order takes longer than choosing it, and the same few recur.
_order: Callable[..., Order] = lru_cache(maxsize=4096)(Order)


def propose(rules: Rules, world: World, side: str, dice: Dice) -> dict[str, Order]:
    """It fights its house's wars. Only an ambitious bot starts any."""
    if not (armies := world.armies_of(side)):
        return {side: _order(new=_new_army(rules, world, side))}
    orders: dict[str, Order] = {}
    planner, gold = _Planner(rules, world, side), world.purse(side)
    for id_, army in armies.items():
        order, heir, fee = _order(), None, order_cost(rules, world, id_)
        if awaits_successor(world, army):
            taken = [other.commander for other in orders.values()]
            heir = next(iter(free_commanders(rules, world, side, taken)), None)
        if not world.why_leaderless(rules, heir or army.commander):
            order = planner.choose(id_, gold, fee, dice)
        if heir:
            order = order.model_copy(update={"commander": heir})
        orders[id_], gold = order, gold - order.cost(fee)
    if rules.book.ordered:
        orders[side] = _order()  # for the referee to add the house's abilities to
    return orders


def ideas(rules: Rules, world: World, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    """Each order that starts no war, for each army and for all that can carry it out together."""
    takers: dict[tuple[str, str | bool], list[str]] = {}
    tried = {key: action for key, action in MAIN.items() if key not in ("disband", "muster")}
    for id_, army in world.armies_of(side).items():
        if world.why_leaderless(rules, army.commander):
            continue
        actor = army_actor(rules, world, side, id_)
        for key, action in tried.items():
            for typed in ARMY_ACTIONS.instances(action, actor):
                if not action.fault(actor, typed[key]):  # a war draws a warning
                    takers.setdefault((key, typed[key]), []).append(id_)
    for (key, target), ids in takers.items():
        order = _order(**{key: target})
        yield from ({id_: order} for id_ in ids)
        if len(ids) > 1 and not order.levy:
            yield dict.fromkeys(ids, order)


def _new_army(rules: Rules, world: World, side: str) -> tuple[ArmyOrder, ...]:
    commander, gold = next(iter(free_commanders(rules, world, side)), None), world.purse(side)
    strength = min(gold, world.home_of(side).population)
    ways = [ArmyOrder(muster=strength, commander=commander)] if strength else []
    if world.relations.enemies(side) and gold >= rules.order_cost:
        ways.append(ArmyOrder(levy=True, commander=commander))
    return tuple(way for way in ways if not raising_fault(rules, world, side, [way]))[:1]


def _has_no_foe(world: World, side: str) -> bool:
    wealths = world.wealths()
    return not any(wealths[foe] or world.armies_of(foe) for foe in world.relations.enemies(side))


def _prey(world: World, side: str) -> tuple[str, ...]:
    """The weakest neighbouring camp that is no stronger than the house's own."""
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
            elif place not in reached:  # camps on either side of unowned land are neighbours
                reached.append(place)
    castled = {land.owner for land in world.provinces.values() if land.castle}
    open_to_war = (
        camp
        for camp in sorted(neighbours - {own})
        if might(camp) <= might(own) and (might(camp) or castled.intersection(camp))
    )
    return min(open_to_war, key=might, default=())


class _Planner:
    def __init__(self, rules: Rules, world: World, side: str) -> None:
        self.rules, self.world, self.side = rules, world, side
        self.home = world.sides[side].home
        self.may_levy = world.provinces[self.home].owner == side
        camp, at_war = world.relations.camp(side), world.relations.enemies(side)
        prey = _prey(world, side) if rules.bots == "ambitious" and _has_no_foe(world, side) else ()
        enemies = at_war.union(prey)
        # A march declares no war, so until there is one only a castle is worth marching on.
        self.enemy_land = {
            at
            for at, land in world.provinces.items()
            if land.owner in at_war or (land.castle and land.owner in prey)
        }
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
        self.goals = self.enemy_land.union(filter(self.foes.get, self.foes))

    def choose(self, id_: str, gold: int, fee: int, dice: Dice) -> Order:
        army = self.world.armies[id_]
        assert army.at is not None
        plans = sorted(self._plans(army, army.at), key=itemgetter(0), reverse=True)
        if has_bans := self._is_under_rules(army, army.at):
            plans = [plan for plan in plans if self._is_allowed(id_, plan[1])] or [(0, _order())]
        if gold < fee:
            plans = [(worth, order) for worth, order in plans if not order.main]
        good = [
            order for worth, order in plans[:_MOST_PLANS] if worth > plans[0][0] - _CLOSE_ENOUGH
        ]
        order = good[dice.total("plan", 1, len(good)) - 1] if len(good) > 1 else good[0]
        self.may_levy = self.may_levy and not order.levy
        if order.defend and gold >= 2 * fee and (way := self._way_back(army.at)):
            wary = _order(defend=True, retreat=way)
            return order if has_bans and not self._is_allowed(id_, wary) else wary
        return order

    def _is_under_rules(self, army: Army, at: str) -> bool:
        """Whether any of the GM's own rules could forbid one of its plans."""
        provinces = self.world.provinces
        for place in provinces[at].neighbours:  # a plain loop, as every sampled turn asks
            if provinces[place].rule_state:
                return True
        house = self.world.sides[self.side]
        return bool(army.rule_state or house.rule_state or provinces[self.home].rule_state)

    def _is_allowed(self, id_: str, order: Order) -> bool:
        faults = command_faults(self.rules, self.world, Command(self.side, id_, order, (id_,)))
        return not any(fault.message.key in _BY_RULES for fault in faults)

    def _plans(self, army: Army, at: str) -> Iterator[tuple[float, Order]]:
        """Each with what it is worth. One of them is always free."""
        world = self.world
        land, threat = world.provinces[at], self._threat(at)
        if world.is_besieged(self.side, at):
            is_last_chance = land.siege + 1 >= siege_turns(self.rules, land)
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
        onward = self._ways_to_the_enemy(army, at)
        for place in (at, *land.neighbours):
            if place in onward or place in self.goals:
                yield from self._advances(army, at, place, onward)

    def _advances(
        self, army: Army, at: str, place: str, onward: set[str]
    ) -> Iterator[tuple[float, Order]]:
        world, land = self.world, self.world.provinces[place]
        force = self.friends[place] + (army.strength if place != at else 0)
        prize = 2 + land.wealth / 2 if place in self.enemy_land else 0
        if place in self.targets and force + self.rules.attack_bonus > self.foes[place]:
            relief = 3 if world.is_besieged(self.side, place) else 0
            margin = min(2, force - self.foes[place])
            worth = 2.5 + margin + relief + (0 if land.castle else prize / 2)
            yield worth, _order(attack=self.targets[place])
        if prize and land.castle and force >= self.foes[place]:
            yield (prize / 2 if land.siege else prize), _order(besiege=place)
        elif place != at and not self.foes[place]:
            if prize:
                yield prize, _order(move=place)
            elif place in onward:
                yield 1.5, _order(move=place)

    def _threat(self, at: str) -> int:
        return max(self.foes[place] for place in (at, *self.world.provinces[at].neighbours))

    def _way_back(self, at: str) -> str | None:
        """Where to retreat to, if the armies there may be beaten."""
        ways = [place for place in self.world.provinces[at].neighbours if not self.foes[place]]
        if self._threat(at) + self.rules.attack_bonus <= self.friends[at]:
            return None
        return min(ways, key=lambda place: not self.world.holds(self.side, place), default=None)

    def _ways_to_the_enemy(self, army: Army, at: str) -> set[str]:
        """The first marches of the shortest ways to an enemy's province or army."""
        provinces, seen = self.world.provinces, {at}
        if at in self.goals:
            return set()
        layer = {at: _NO_WAY}  # each province, with the first marches that lead to it
        while layer:
            further: dict[str, frozenset[str]] = {}
            for place, firsts in layer.items():
                for to in provinces[place].neighbours:
                    land = provinces[to]
                    if to not in seen and not (
                        land.rule_state and is_closed(self.rules, land, army)
                    ):
                        ways = firsts or frozenset((to,))
                        further[to] = further[to] | ways if to in further else ways
            if found := self.goals.intersection(further):
                return set().union(*map(further.__getitem__, found))
            seen.update(layer := further)
        return set()


def score(world: World, side: str) -> float:
    """The house against its best rival, by wealth and, less, by arms."""
    if (outcome := world.outcome) is not None:
        return outcome.points(side)
    worth: dict[str, float] = dict(world.wealths())
    arms = _STRENGTH_VALUE * min(1, (world.last_turn - world.turn) / _TURNS_TO_USE_IT)
    for _, army, _ in world.in_the_field():
        worth[army.side] += army.strength * arms
    own = worth.pop(side)
    rival = max(worth.values(), default=0)
    return (own - rival) / (own + rival) if own + rival else 0
