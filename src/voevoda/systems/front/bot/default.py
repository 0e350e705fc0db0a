"""The default bot: it takes and digs in on objectives, spots for its guns, and picks its fights."""

from collections import deque
from collections.abc import Callable
from functools import cached_property, lru_cache
from math import dist
from typing import Any

from voevoda.core.dice import Dice
from voevoda.kit.terms import total
from voevoda.systems.front.actions.support import Call
from voevoda.systems.front.bot.appraisal import damage
from voevoda.systems.front.kinds import KINDS
from voevoda.systems.front.mechanics.board import Board, index_of
from voevoda.systems.front.mechanics.extent import WORLD, extent_of
from voevoda.systems.front.mechanics.geometry import SLACK, Point, along, rounded, within
from voevoda.systems.front.mechanics.routes import FULL, HALF, destination
from voevoda.systems.front.orders import Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Objective, Unit, View
from voevoda.systems.front.turn.support import mishap_chance

Plan = dict[str, Any]

_MAX_MISHAP_CHANCE = 0.2
_RALLY_PAYS = 40  # the chance from which a rally gains more Morale than it loses
_LOW_MORALE = 0.7  # of its base
# Where to look for an enemy in fog, one round at each: shares of the field's width and height.
_SEARCH = ((0.5, 0.5), (0.15, 0.85), (0.85, 0.85), (0.85, 0.15), (0.15, 0.15))


# Validating an order takes longer than choosing it, and the same few recur.
_order: Callable[..., Order] = lru_cache(maxsize=4096)(Order)
_call: Callable[..., Call] = lru_cache(maxsize=4096)(Call)


def propose(rules: Rules, view: View, side: str, dice: Dice) -> dict[str, Order]:
    return Planner(Board(rules, view), side).orders()


class Planner:
    def __init__(self, board: Board, side: str) -> None:
        self.board, self.rules, self.units = board, board.rules, board.units
        self.own = board.friends(side)
        self.ground_enemies = board.index(
            id_ for id_ in board.enemies(side) if not self.units[id_].flies
        )
        self.fastest = max((self.units[id_].move for id_ in self.ground_enemies.places), default=0)
        self.batteries = [id_ for id_ in self.own if self.units[id_].is_battery]
        self.side, self.reserves = side, board.battle.sides[side].reserves
        self.posts = self._share_objectives()

    def orders(self) -> dict[str, Order]:
        plans = {id_: self.allowed(id_, self._plan(id_)) for id_ in self.own}
        for id_, plan in plans.items():
            is_strike = KINDS[plan["order"]].is_strike  # it must land before the target leaves
            if self.board.officers(id_) and (is_strike or self._may_meet_enemy(self.units[id_])):
                plan["seize"] = not self.board.ban(self.units[id_], "seize")
        self._call_support(plans)
        for id_, unit in self.units.items():
            is_broken = unit.side == self.side and unit.status == "broken"
            if is_broken and self.reserves and not self.board.ban(unit, "recover"):
                plans[id_] = {"order": "recover"}
        for id_, plan in plans.items():
            if self.is_better_from_rear(id_, plan["order"]):
                plan["from_rear"] = True
        return {id_: _order(**plan) for id_, plan in plans.items()}

    def allowed(self, id_: str, plan: Plan) -> Plan:
        """The plan, or if a rule forbids it, the nearest thing that none does."""
        unit = self.units[id_]
        is_ruled = unit.rule_state or unit.traits
        if not (is_ruled and self.board.ban(unit, *KINDS[plan["order"]].banned_by)):
            return plan
        if plan["order"] in ("attack", "charge") and not self.board.ban(unit, "move"):
            return self.allowed(id_, self.advance(id_, self.units[plan["target"]].at))
        can_dig = not (unit.flies or self.board.ban(unit, "dig_in"))
        return {"order": "dig_in" if can_dig and not self._is_dug_in(unit) else "hold"}

    def is_better_from_rear(self, id_: str, action: str) -> bool:
        skill = self.board.best_skill(id_, action)
        return skill is not None and skill < self.units[id_].rating

    def _share_objectives(self) -> dict[str, Objective]:
        """One unit to each objective, and the rest to those that are lost or in danger."""
        objectives = self.board.battle.objectives
        free = self.board.index(id_ for id_ in self.own if not self.units[id_].is_battery)
        posts = {}
        for objective in objectives.values():
            inside = free.within(objective.at, objective.radius + SLACK)
            best_dug = max(inside, key=lambda id_: self.units[id_].cover, default=None)
            if (id_ := best_dug or free.nearest(objective.at, SLACK)) is not None:
                posts[id_] = objective
                free.move(id_, None)
        wanted = index_of(
            {
                id_: o.at
                for id_, o in objectives.items()
                if o.holder != self.side or self._is_threatened(o)
            }
        )
        for id_, at in free.places.items():
            if nearest := wanted.nearest(at):
                posts[id_] = objectives[nearest]
        return posts

    def _is_threatened(self, objective: Objective) -> bool:
        return self._can_come(objective.at, objective.radius, HALF)

    def _can_come(self, at: Point, limit: float, pace: float) -> bool:
        """Whether a ground enemy could be within the limit after a move at that pace."""
        near = self.ground_enemies.within(at, limit + self.fastest * pace + SLACK)
        return any(within(at, self.units[e].at, limit + self.units[e].move * pace) for e in near)

    def _nearest_enemy(self, unit: Unit) -> str | None:
        return self.ground_enemies.nearest(unit.at, SLACK) or self.board.nearest_enemy(
            self.side, unit.at
        )

    @cached_property
    def _in_battery_range(self) -> set[str]:
        return {
            enemy for id_ in self.batteries for enemy in self.board.within_range(self.units[id_])
        }

    def _plan(self, id_: str) -> Plan:
        unit = self.units[id_]
        if self.board.is_engaged(unit):
            return self._plan_in_contact(id_)
        if unit.is_battery:
            return self._plan_battery(id_)
        if (post := self.posts.get(id_)) is not None:
            if not within(unit.at, post.at, post.radius):
                return self.advance(id_, post.at)
            rival = self.board.nearest(
                self.ground_enemies.within(post.at, post.radius + SLACK), unit.at
            )
            return self.close_with(id_, rival) if rival else self._plan_in_place(id_)
        if (enemy := self._nearest_enemy(unit)) is None:
            return self._plan_in_place(id_) if self.posts else self.advance(id_, self._search_point)
        if self._outlasts(unit, self.units[enemy]):
            return self.close_with(id_, enemy)
        if enemy in self._in_battery_range:
            return self._spot_for_guns(id_, self.units[enemy])
        return (
            self._plan_in_place(id_)
            if self.posts or self._may_meet_enemy(unit)
            else self.close_with(id_, enemy)
        )

    def _plan_in_contact(self, id_: str) -> Plan:
        """A unit fires with no order, so it digs in or flanks meanwhile."""
        unit = self.units[id_]
        if not self._is_dug_in(unit):
            return {"order": "dig_in"}
        for target in self.board.in_contact(unit):
            engaged = self.board.friends_near(self.side, self.units[target].at, self.rules.contact)
            if len(engaged) > 1 and target not in unit.flanking:
                return {"order": "flank", "target": target}
        return self._plan_in_place(id_)

    def _plan_in_place(self, id_: str) -> Plan:
        unit = self.units[id_]
        if unit.tired:
            return {"order": "hold"}
        if not unit.flies and not self._is_dug_in(unit):
            return {"order": "dig_in"}
        if (
            unit.morale <= _LOW_MORALE * unit.max_morale
            and self._chance(id_, "rally") >= _RALLY_PAYS
        ):
            return {"order": "rally"}
        if self.reserves and unit.strength < unit.max_strength and not self.board.in_contact(unit):
            return {"order": "recover"}
        return {"order": "hold"}

    def close_with(self, id_: str, target: str) -> Plan:
        unit, goal = self.units[id_], self.units[target].at
        for order, pace in (("attack", HALF), ("charge", FULL)):
            end = destination(self.board, unit, goal, pace, short_by=self.rules.contact)
            if within(end, goal, self.rules.contact):
                return {"order": order, "target": target}
        return self.advance(id_, goal)

    def advance(self, id_: str, goal: Point) -> Plan:
        """At half pace if that gets as far, since a full move costs a damage die."""
        unit, goal = self.units[id_], rounded(WORLD.clamp(goal), 2)
        if (fast := destination(self.board, unit, goal, FULL)) == unit.at:
            return self._plan_in_place(id_)
        is_near = within(unit.at, fast, unit.move * HALF * self.rules.best_speed)
        slow = destination(self.board, unit, goal, HALF) if is_near else None
        return {"order": "cautious_move" if slow == fast else "move", "to": goal}

    def _spot_for_guns(self, id_: str, enemy: Unit) -> Plan:
        """Stay near enough to direct the guns, and too far for contact."""
        unit, contact = self.units[id_], self.rules.contact
        spotting = self.rules.spotter_range + unit.bonus("spotting")
        if spotting <= contact:
            return self.advance(id_, enemy.at)
        if within(unit.at, enemy.at, spotting):
            return self._plan_in_place(id_)
        gap = (contact + 3 * spotting) / 4
        return self.advance(id_, along(enemy.at, unit.at, gap))

    def _plan_battery(self, id_: str) -> Plan:
        unit = self.units[id_]
        if spotted := self._spotted(unit):
            return self._bombard(id_, spotted)
        if (enemy := self._nearest_enemy(unit)) is None:
            posts = [post.at for post in self.posts.values()]
            if unit.flies or not posts:
                return self.advance(id_, self._search_point)
            near = min(posts, key=lambda at: dist(at, unit.at))
            return (
                self._plan_in_place(id_)
                if within(unit.at, near, unit.range)
                else self.advance(id_, near)
            )
        if unit.flies or len(self.batteries) == len(self.own):
            return self._spot_for_guns(id_, self.units[enemy])
        if not self.board.within_range(unit):
            return self.advance(id_, along(self.units[enemy].at, unit.at, 0.8 * unit.range))
        # A spotter may come up during the turn.
        return self._plan_in_place(id_) if self.rules.auto_barrage else self._bombard(id_, [enemy])

    def _bombard(self, id_: str, targets: list[str]) -> Plan:
        unit = self.units[id_]
        strikes = {t: damage(self.board, unit, self.units[t], strike=True) for t in targets}
        best = max(strikes, key=lambda target: strikes[target])
        barrage = sum(damage(self.board, unit, self.units[target]) for target in targets)
        barrage /= len(targets) if self.rules.split_fire else 1
        is_barrage_better = self.rules.auto_barrage and barrage >= strikes[best]
        if is_barrage_better or not self.board.in_range(unit, self.units[best]):
            return self._plan_in_place(id_)
        return self.strike(id_, best)

    def strike(self, id_: str, target: str) -> Plan:
        order = "air_strike" if self.units[id_].flies else "artillery_strike"
        return {"order": order, "target": target}

    def _call_support(self, plans: dict[str, Plan]) -> None:
        """Every unit that can call safely does, and the batteries answer in turn."""
        board, units = self.board, self.units
        calls = {id_: board.calls_left(units[id_]) for id_ in self.batteries}
        ready = deque(
            call
            for id_ in self.batteries
            if board.answers_calls(units[id_]) and calls[id_] > 0 and (call := self._call_on(id_))
        )
        for caller in self.own:
            if not ready:
                return
            call = next((call for call in ready if call.battery != caller), None)
            if not call or board.ban(units[caller], "call"):
                continue
            if mishap_chance(board, caller) <= _MAX_MISHAP_CHANCE:
                plans[caller]["support"] = call
                ready.remove(call)
                calls[call.battery] -= 1
                if calls[call.battery]:
                    ready.append(call)

    def _call_on(self, battery: str) -> Call | None:
        if not (targets := self._spotted(self.units[battery])):
            return None
        target = min(targets, key=lambda target: self.units[target].morale)
        enemy = self.units[target]
        is_fortified = enemy.cover >= self.rules.bonuses["works"]
        is_wavering = enemy.morale <= _LOW_MORALE * enemy.max_morale
        mission = "cover" if is_fortified and not is_wavering else "morale"
        return _call(**{"from": battery}, target=target, mission=mission)

    def _spotted(self, battery: Unit) -> list[str]:
        reached = self.board.within_range(battery)
        return [id_ for id_ in reached if self.board.can_aim(battery, self.units[id_])]

    @cached_property
    def _search_point(self) -> Point:
        battle = self.board.battle
        # With no landmarks, each side would search only the ground that it stands on.
        has_landmarks = battle.map or battle.objectives or battle.terrain
        field = extent_of(battle, also=() if has_landmarks else [(0, 0)])
        return field.spot(*_SEARCH[self.rules.round_of(battle.turn) % len(_SEARCH)])

    def _may_meet_enemy(self, unit: Unit) -> bool:
        """Whether the unit and some enemy could be in contact by the end of the turn."""
        return self._can_come(unit.at, self.rules.contact + unit.move, FULL)

    def _is_dug_in(self, unit: Unit) -> bool:
        return unit.cover >= self.board.natural_cover(unit) + self.rules.bonuses["works"]

    def _chance(self, id_: str, purpose: str) -> int:
        from_rear = self.is_better_from_rear(id_, purpose)
        return total(self.board.test_terms(id_, purpose, from_rear=from_rear))

    def _outlasts(self, unit: Unit, enemy: Unit) -> bool:
        """Whether the unit would outlast the enemy, with the friends who are already on it."""
        engaged = self.board.friends_near(self.side, enemy.at, self.rules.contact)
        attackers = (unit, *(self.units[id_] for id_ in engaged))
        dealt = sum(damage(self.board, friend, enemy) for friend in attackers)
        return dealt * unit.strength >= damage(self.board, enemy, unit) * enemy.strength
