"""Choosing where each unit goes and whom it attacks."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from voevoda.core.dice import Dice
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.bot.appraisal import attack_worth
from voevoda.systems.skirmish.bot.powers import Powers
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import (
    ATTACK_COST,
    AttackMode,
    attack_mode,
    can_shoot,
    is_immune,
    is_siege_engine,
)
from voevoda.systems.skirmish.orders import Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit, View

_TARGETS_WEIGHED = 4  # the nearest; planning a route to every enemy would be too slow
_OUT_OF_SIGHT = 999
_CASTING_WORTH = 0.5  # less than this is not worth standing still for


def propose(rules: Rules, view: View, side: str, dice: Dice) -> dict[str, Order]:
    planner = _Planner(Board(rules, view), side)
    return planner.lone_duel() or {
        id_: order_of(**planner.order(id_, unit)) for id_, unit in planner.own.items()
    }


@lru_cache(maxsize=4096)
def order_of(**fields: Any) -> Order:
    """Sampled battles give the same orders again and again, and validating one is slow."""
    return Order.model_validate(fields)


class _Planner:
    def __init__(self, board: Board, side: str) -> None:
        self.board, self.side, self.enemies = board, side, board.enemies(side)
        self.own = {i: u for i, u in board.units.items() if u.side == side and u.can_act}
        # Long marches are planned as if friends will have moved on, or armies would scatter.
        self.open_field = board.without(self.own)
        self.powers = Powers(board, side, self.enemies)
        self.shooters: Counter[str] = Counter()
        self.stops: set[Hex] = set()
        self.posts = self._assign_posts()

    def lone_duel(self) -> dict[str, Order] | None:
        """Two lone units face to face only trade blows: exact odds are measured on that."""
        if len(self.own) != 1 or len(self.enemies) != 1:
            return None
        ((id_, unit),), ((foe_id, foe),) = self.own.items(), self.enemies.items()
        can_strike = unit.attack is not None and self._may(unit, "attack")
        is_duel = can_strike and self.board.is_face_to_face(unit, foe)
        return {id_: order_of(attack=(foe_id,))} if is_duel else None

    def order(self, id_: str, unit: Unit) -> dict[str, Any]:
        gap, _ = next(self.board.enemies_by_distance(unit), (_OUT_OF_SIGHT, None))
        order = self._action(id_, unit, gap)
        if "move" not in order and "attack" not in order:
            self.stops.add(unit.hex)
        return order | self.powers.side_actions(unit, gap)

    def _may(self, unit: Unit, deed: str) -> bool:
        return not self.board.rules.has_power(unit, f"cannot:{deed}")

    def _action(self, id_: str, unit: Unit, gap: int) -> dict[str, Any]:
        casts = self.powers.best_casts(unit) if unit.spells and self._may(unit, "cast") else []
        would_rather_fight = (unit.attack or 0) > (unit.magic or 0) and gap < unit.mobility
        if sum(worth for worth, _ in casts) >= _CASTING_WORTH and not would_rather_fight:
            return {"cast": tuple(cast for _, cast in casts)}
        if not self._may(unit, "move"):
            return {key: on for key, on in self._attack_on_the_spot(unit).items() if key != "move"}
        post = self.posts.get(id_)
        if post == unit.at or (post is None and self.board.own_wall(unit)):
            return self._attack_on_the_spot(unit)
        if post is not None and gap > 1:
            return self._march(unit, routes.hex_goal(self.board, post))
        return self._advance(unit, gap)

    def _assign_posts(self) -> dict[str, Hex]:
        """A unit for each objective: to hold it, or to keep the enemy from holding it."""
        posts: dict[str, Hex] = {}
        for goal in self.board.battle.objectives.values():
            ways = (
                (hexes.distance(unit.hex, at) / unit.mobility, id_, at)
                for id_, unit in self.own.items()
                if id_ not in posts and unit.attack and not unit.is_hero
                for at in goal.hexes
                if self.board.occupants.get(at, id_) == id_
            )
            if way := min(ways, default=None):
                _, id_, at = way
                if routes.can_reach(
                    self.open_field, self.own[id_], routes.hex_goal(self.board, at)
                ):
                    posts[id_] = at
        return posts

    def _attack_on_the_spot(self, unit: Unit) -> dict[str, Any]:
        self.stops.add(unit.hex)
        if not self._may(unit, "attack"):
            return {}
        worth = {
            id_: self._worth(unit, unit.hex, id_, mode)
            for id_ in self.board.units_near(unit.hex, max(1, unit.range or 1))
            if id_ in self.enemies
            and (mode := attack_mode(self.board, unit, unit.hex, self.enemies[id_]))
        }
        if not any(worth.values()):
            return {}
        return {"attack": self._claim(unit, max(worth, key=worth.__getitem__)), "move": unit.hex}

    def _advance(self, unit: Unit, gap: int) -> dict[str, Any]:
        board, enemies = self.board, self.enemies
        usual: AttackMode = "shot" if can_shoot(board, unit) else "melee"
        nearest = (id_ for _, id_ in board.enemies_by_distance(unit)) if unit.is_armed else ()
        hurtable = (i for i in nearest if not is_immune(board, unit, unit.hex, enemies[i], usual))
        exposed = list(islice(hurtable, _TARGETS_WEIGHED))
        may_attack = self._may(unit, "attack")
        wall = self._wall_to_batter(unit) if may_attack else None
        if wall and not (exposed and self._is_way_open):
            return {"attack": wall}
        worth = {id_: self._worth_now(unit, id_) for id_ in exposed if may_attack}
        if ranked := sorted(filter(worth.__getitem__, worth), key=lambda id_: -worth[id_]):
            return {"attack": (self._claim(unit, ranked[0]), *ranked[1:2])}
        goals = (routes.attack_goal(self.open_field, unit, enemies[id_]) for id_ in exposed)
        if goal := next((g for g in goals if routes.can_reach(self.open_field, unit, g)), None):
            return self._march(unit, goal)
        # Nobody can be reached: draw near, but leave room for the machines.
        if exposed and gap > 4:
            return self._march(unit, routes.hex_goal(board, enemies[exposed[0]].hex))
        return {}

    def _march(self, unit: Unit, goal: routes.Goal) -> dict[str, Any]:
        """As far along the route as this round's points go, to a hex that no friend has chosen."""
        at, facing, spent, stop = unit.hex, unit.direction, 0, None
        for direction in routes.plan(self.open_field, unit, goal).steps:
            at = hexes.neighbours(at)[direction]
            spent += self.board.turn_price(facing, direction)
            spent += self.board.entry_cost(unit, at) or 0
            if spent > unit.mobility and stop is not None:
                break
            facing, stop = direction, stop if at in self.stops else at
        if stop is None:
            return {}
        self.stops.add(stop)
        return {"move": stop}

    def _worth_now(self, unit: Unit, id_: str) -> float:
        """What an attack on that enemy is worth, if it can be made this round."""
        board, foe = self.board, self.enemies[id_]
        spare = max(0, unit.mobility - ATTACK_COST)
        if hexes.distance(unit.hex, foe.hex) > spare + max(1, unit.range or 1):
            return 0
        route = routes.plan(board, unit, routes.attack_goal(board, unit, foe))
        if route.cost > spare and attack_mode(board, unit, unit.hex, foe) is None:
            return 0  # before the steps are worked out
        at = route.end(unit.hex)
        mode = attack_mode(board, unit, at, foe)
        if mode is None or (at != unit.at and route.cost > spare):
            return 0
        # One that takes the whole round just to turn to is the last choice.
        return self._worth(unit, at, id_, mode) * (1 if route.cost <= spare else 0.1)

    def _worth(self, unit: Unit, at: Hex, id_: str, mode: AttackMode) -> float:
        is_wasted = mode != "melee" and self.shooters[id_] >= self.board.rules.shooters_per_hex
        worth = attack_worth(self.board, unit, at, self.enemies[id_], mode)
        return worth * (0.01 if is_wasted else 1)

    def _claim(self, unit: Unit, id_: str) -> str:
        self.shooters[id_] += unit.missile is not None and not is_siege_engine(self.board, unit)
        return id_

    def _wall_to_batter(self, unit: Unit) -> str | None:
        if unit.breach is None:
            return None
        battle = self.board.battle
        effort = {
            id_: hexes.distance(unit.hex, wall.at) + wall.hp + wall.defence
            for id_, wall in battle.walls.items()
            if wall.high and not wall.broken and not battle.allied(self.side, wall.side)
        }
        return min(effort, key=effort.__getitem__, default=None)

    @cached_property
    def _is_way_open(self) -> bool:
        """Whether the side's foot can get at anyone without a breach."""
        field = self.open_field
        return any(
            routes.can_reach(field, unit, routes.attack_goal(field, unit, foe, melee_only=True))
            for unit in [unit for unit in self.own.values() if unit.attack is not None][:1]
            for foe in self.enemies.values()
            if not field.is_high(foe.hex)
        )
