"""The default bot: it takes and digs in on objectives, spots for its guns, and picks its fights."""

from math import dist
from typing import Any

from voevoda.kit.terms import total
from voevoda.systems.front.board import Board
from voevoda.systems.front.extent import WORLD, extent_of
from voevoda.systems.front.geometry import Point, along, rounded, within
from voevoda.systems.front.orders import STRIKES, Order
from voevoda.systems.front.play.support import mishap_chance
from voevoda.systems.front.routes import FULL, HALF, destination
from voevoda.systems.front.state import Objective, Unit
from voevoda.systems.front.tables import Purpose

Plan = dict[str, Any]

_MEAN_FACE = 5.5
_BEARABLE_MISHAP = 0.2
_RALLY_PAYS = 40  # the chance from which a rally gains more Morale than it loses
_WORN = 0.7
# Where to look for an enemy in fog, as shares of the field, a round at each.
_SEARCH = ((0.5, 0.5), (0.15, 0.85), (0.85, 0.85), (0.85, 0.15), (0.15, 0.15))


def propose(board: Board, side: str) -> dict[str, Order]:
    return _Staff(board, side).orders()


class _Staff:
    def __init__(self, board: Board, side: str) -> None:
        self.board, self.rules, self.units = board, board.rules, board.units
        self.own, self.enemies = board.friends(side), board.enemies(side)
        self.grounded = [id_ for id_ in self.enemies if not self.units[id_].flies]
        self.batteries = [id_ for id_ in self.own if self.units[id_].is_battery]
        self.side, self.reserves = side, board.battle.sides[side].reserves
        self.posts = self._share_objectives()

    def orders(self) -> dict[str, Order]:
        plans = {id_: self._plan(id_) for id_ in self.own}
        for id_, plan in plans.items():
            if self.board.officers(id_) and self._threats(self.units[id_]):
                plan["seize"] = True
        self._call_support(plans)
        for id_, unit in self.units.items():
            if unit.side == self.side and unit.status == "broken" and self.reserves:
                plans[id_] = {"order": "recover"}
        return {id_: Order.model_validate(plan) for id_, plan in plans.items()}

    def _share_objectives(self) -> dict[str, Objective]:
        """One unit to each objective, and the rest to those that are lost or in danger."""
        objectives = list(self.board.battle.objectives.values())
        free = [id_ for id_ in self.own if not self.units[id_].is_battery]
        posts = {}
        for objective in objectives:
            inside = self.board.near(free, objective.at, objective.radius)
            best_dug = max(inside, key=lambda id_: self.units[id_].cover, default=None)
            if (id_ := best_dug or self.board.nearest(free, objective.at)) is not None:
                posts[id_] = objective
                free.remove(id_)
        if wanted := [o for o in objectives if o.holder != self.side or self._is_beset(o)]:
            for id_ in free:
                posts[id_] = min(wanted, key=lambda o: dist(o.at, self.units[id_].at))
        return posts

    def _is_beset(self, objective: Objective) -> bool:
        others = (self.units[id_] for id_ in self.grounded)
        return any(within(e.at, objective.at, objective.radius + e.move * HALF) for e in others)

    def _plan(self, id_: str) -> Plan:
        unit = self.units[id_]
        if self.board.pinning(unit):
            return self._fight(id_)
        if unit.is_battery:
            return self._battery(id_)
        if (post := self.posts.get(id_)) is not None:
            if not within(unit.at, post.at, post.radius):
                return self._advance(id_, post.at)
            rival = self.board.nearest(
                self.board.near(self.grounded, post.at, post.radius), unit.at
            )
            return self._close(id_, rival) if rival else self._stand(id_)
        if (prey := self.board.nearest(self.grounded or self.enemies, unit.at)) is None:
            return self._stand(id_) if self.posts else self._advance(id_, self._search())
        if self._wins(unit, self.units[prey]):
            return self._close(id_, prey)
        if any(self.board.in_range(self.units[b], self.units[prey]) for b in self.batteries):
            return self._spot(id_, self.units[prey])
        return self._stand(id_) if self.posts or self._threats(unit) else self._close(id_, prey)

    def _fight(self, id_: str) -> Plan:
        """Fire needs no order, so the order goes to whatever helps it."""
        unit = self.units[id_]
        if not self._is_dug_in(unit):
            return {"order": "dig_in"}
        for target in self.board.in_contact(unit):
            engaged = self.board.near(self.own, self.units[target].at, self.rules.contact)
            if len(engaged) > 1 and target not in unit.flanking:
                return {"order": "flank", "target": target}
        return self._stand(id_)

    def _stand(self, id_: str) -> Plan:
        unit = self.units[id_]
        if unit.tired:
            return {"order": "hold"}
        if not unit.flies and not self._is_dug_in(unit):
            return {"order": "dig_in"}
        if unit.morale <= _WORN * unit.max_morale and self._chance(id_, "rally") >= _RALLY_PAYS:
            return {"order": "rally"}
        if self.reserves and unit.strength < unit.max_strength and not self.board.in_contact(unit):
            return {"order": "recover"}
        return {"order": "hold"}

    def _close(self, id_: str, target: str) -> Plan:
        unit, goal = self.units[id_], self.units[target].at
        for order, pace in (("attack", HALF), ("charge", FULL)):
            end = destination(self.board, unit, goal, pace, short_by=self.rules.contact)
            if within(end, goal, self.rules.contact):
                return {"order": order, "target": target}
        return self._advance(id_, goal)

    def _advance(self, id_: str, goal: Point) -> Plan:
        """At half pace where that gets as far, to keep every die."""
        unit, goal = self.units[id_], rounded(WORLD.clamp(goal), 2)
        slow, fast = (destination(self.board, unit, goal, pace) for pace in (HALF, FULL))
        if fast == unit.at:
            return self._stand(id_)
        return {"order": "cautious_move" if slow == fast else "move", "to": goal}

    def _spot(self, id_: str, enemy: Unit) -> Plan:
        """Stay near enough to direct the guns, and too far for contact."""
        unit, rules = self.units[id_], self.rules
        if rules.spotter_range <= rules.contact:
            return self._advance(id_, enemy.at)
        if within(unit.at, enemy.at, rules.spotter_range):
            return self._stand(id_)
        gap = (rules.contact + 3 * rules.spotter_range) / 4
        return self._advance(id_, along(enemy.at, unit.at, gap))

    def _battery(self, id_: str) -> Plan:
        unit = self.units[id_]
        reached = [e for e in self.enemies if self.board.in_range(unit, self.units[e])]
        if spotted := [e for e in reached if self.board.can_aim(unit, self.units[e])]:
            return self._bombard(id_, spotted)
        if (prey := self.board.nearest(self.grounded or self.enemies, unit.at)) is None:
            posts = [post.at for post in self.posts.values()]
            if unit.flies or not posts:
                return self._advance(id_, self._search())
            near = min(posts, key=lambda at: dist(at, unit.at))
            return (
                self._stand(id_) if within(unit.at, near, unit.range) else self._advance(id_, near)
            )
        if unit.flies or len(self.batteries) == len(self.own):
            return self._spot(id_, self.units[prey])
        if not reached:
            return self._advance(id_, along(self.units[prey].at, unit.at, 0.8 * unit.range))
        # A spotter may come up before the guns fire.
        return self._stand(id_) if self.rules.auto_barrage else self._bombard(id_, [prey])

    def _bombard(self, id_: str, targets: list[str]) -> Plan:
        unit = self.units[id_]
        strikes = {t: self._damage(unit, self.units[t], strike=True) for t in targets}
        best = max(strikes, key=lambda target: strikes[target])
        barrage = sum(self._damage(unit, self.units[target]) for target in targets)
        barrage /= len(targets) if self.rules.split_fire else 1
        if (self.rules.auto_barrage and barrage >= strikes[best]) or not self.board.in_range(
            unit, self.units[best]
        ):
            return self._stand(id_)
        return {"order": next(o for o, arm in STRIKES.items() if arm == unit.arm), "target": best}

    def _call_support(self, plans: dict[str, Plan]) -> None:
        for id_ in self.batteries:
            battery = self.units[id_]
            if battery.calls_answered >= self.rules.support_per_round:
                continue
            callers = (
                other
                for other in self.own
                if other != id_
                and "support" not in plans[other]
                and mishap_chance(self.board, other) <= _BEARABLE_MISHAP
            )
            targets = [
                target
                for target in self.enemies
                if self.board.in_range(battery, self.units[target])
                and self.board.can_aim(battery, self.units[target])
            ]
            if targets and (caller := next(callers, None)):
                target = min(targets, key=lambda target: self.units[target].morale)
                is_fortified = self.units[target].cover >= self.rules.bonuses["works"]
                is_wavering = self.units[target].morale <= _WORN * self.units[target].max_morale
                mission = "cover" if is_fortified and not is_wavering else "morale"
                plans[caller]["support"] = {"from": id_, "target": target, "mission": mission}

    def _search(self) -> Point:
        battle = self.board.battle
        return extent_of(battle).spot(*_SEARCH[self.rules.round_of(battle.turn) % len(_SEARCH)])

    def _threats(self, unit: Unit) -> bool:
        """Whether the unit and some enemy could be in contact by the end of the turn."""
        others = (self.units[id_] for id_ in self.grounded)
        return any(within(unit.at, e.at, self.rules.contact + e.move + unit.move) for e in others)

    def _is_dug_in(self, unit: Unit) -> bool:
        return unit.cover >= self.board.natural_cover(unit) + self.rules.bonuses["works"]

    def _chance(self, id_: str, purpose: Purpose) -> int:
        return total(self.board.test_terms(id_, purpose))

    def _damage(self, unit: Unit, enemy: Unit, *, strike: bool = False) -> float:
        cover = enemy.cover // 2 if strike else enemy.cover
        mean = self.rules.dice["damage"] * _MEAN_FACE + unit.power - enemy.armour - cover
        return max(1, mean) / (2 if enemy.flies and not (unit.flies or unit.anti_air) else 1)

    def _wins(self, unit: Unit, enemy: Unit) -> bool:
        """Whether the unit would outlast the enemy, with the friends who are already on it."""
        helpers = [self.units[i] for i in self.board.near(self.own, enemy.at, self.rules.contact)]
        dealt = sum(self._damage(friend, enemy) for friend in (unit, *helpers))
        return dealt * unit.strength >= self._damage(enemy, unit) * enemy.strength
