"""The default bot. It plans on the battle as its side imagines it, and rolls no dice."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from voevoda.core.dice.enumerated import outcomes
from voevoda.kit import hexes
from voevoda.kit.hexes import Hex
from voevoda.systems.skirmish import blow, routes
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.magic import castable_spells, casts_left
from voevoda.systems.skirmish.orders import Cast, CommandOrder, Order
from voevoda.systems.skirmish.play.commands import BOOST_PRICE, command_mark, commands_of
from voevoda.systems.skirmish.play.spells import obstacle
from voevoda.systems.skirmish.reach import ATTACK_COST, Means, is_immune, means_from
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.spells import Spell

_TARGETS_WEIGHED = 4  # the nearest; planning a route to every enemy would be too slow
_COMMAND_RANGE = 5  # commands are kept until the enemy is this near


def propose(board: Board, side: str) -> dict[str, Order]:
    own = {id_: unit for id_, unit in board.units.items() if unit.side == side and unit.can_act}
    planner = _Planner(board, side, own)
    if duel := planner.lone_duel():
        return duel
    return {id_: Order.model_validate(planner.order(id_, unit)) for id_, unit in own.items()}


class _Planner:
    def __init__(self, board: Board, side: str, own: dict[str, Unit]) -> None:
        self.board, self.side, self.own = board, side, own
        self.enemies = board.enemies(side)
        self.shooters: Counter[str] = Counter()
        self.commanded: set[tuple[str, str]] = set()
        self.posts = self._assign_posts()

    def lone_duel(self) -> dict[str, Order] | None:
        """Two lone units face to face only trade blows: exact odds are measured on that."""
        if len(self.own) != 1 or len(self.enemies) != 1:
            return None
        ((id_, unit),), ((foe_id, foe),) = self.own.items(), self.enemies.items()
        if hexes.distance(unit.hex, foe.hex) != 1 or unit.attack is None:
            return None
        facing = self.board.arc(unit, foe.hex) == self.board.arc(foe, unit.hex) == "front"
        return {id_: Order(attack=(foe_id,))} if facing else None

    def order(self, id_: str, unit: Unit) -> dict[str, Any]:
        order = self._action(id_, unit)
        if command := self._command(unit):
            order["command"] = command
        if unit.hero_class and self.board.rules.classes[unit.hero_class].stealth:
            order["hide"] = True
        # Keep a point of morale, so that one blow in the flank doesn't rout the unit.
        if (unit.morale or 0) > BOOST_PRICE and self._gap(unit) <= unit.mobility + 1:
            order["boost"] = "attack" if unit.attack and unit.missile is None else "defence"
        return order

    def _action(self, id_: str, unit: Unit) -> dict[str, Any]:
        casts = list(self._casts(unit))
        is_hostile = any(self.board.rules.spells[cast.name].target == "enemy" for cast in casts)
        fights_better = (unit.attack or 0) > (unit.magic or 0) and self._gap(
            unit
        ) <= unit.mobility - 1
        if casts and not fights_better and (is_hostile or self._gap(unit) <= _COMMAND_RANGE):
            return {"cast": casts}
        post = self.posts.get(id_)
        if post == unit.at or (post is None and self.board.own_wall(unit)):
            return self._attack_on_the_spot(unit)
        if post is not None and self._gap(unit) > 1:
            return {"move": post}
        return self._advance(unit)

    def _gap(self, unit: Unit) -> int:
        return min(
            (hexes.distance(unit.hex, foe.hex) for foe in self.enemies.values()), default=999
        )

    def _assign_posts(self) -> dict[str, Hex]:
        """A foot unit for each objective: to hold it, or to keep the enemy from holding it."""
        posts: dict[str, Hex] = {}
        for goal in self.board.battle.objectives.values():
            free = [i for i, u in self.own.items() if i not in posts and u.attack and not u.is_hero]
            ways = (
                (hexes.distance(self.own[id_].hex, at) / self.own[id_].mobility, id_, at)
                for id_ in free
                for at in goal.hexes
                if self.board.occupants.get(at, id_) == id_
            )
            if way := min(ways, default=None):
                _, id_, at = way
                if routes.plan(self.board, self.own[id_], routes.hex_goal(at)).arrives:
                    posts[id_] = at
        return posts

    def _attack_on_the_spot(self, unit: Unit) -> dict[str, Any]:
        worth = {
            id_: self._worth(unit, unit.hex, id_, means)
            for id_, foe in self.enemies.items()
            if (means := means_from(self.board, unit, unit.hex, foe))
        }
        if not any(worth.values()):
            return {}
        return {"attack": self._claim(unit, max(worth, key=worth.__getitem__)), "move": unit.hex}

    def _advance(self, unit: Unit) -> dict[str, Any]:
        armed = unit.attack is not None or unit.missile is not None
        nearest = sorted(self.enemies, key=lambda i: hexes.distance(unit.hex, self.enemies[i].hex))
        usual: Means = "melee" if unit.missile is None else "shot"
        exposed = [
            i for i in nearest if not is_immune(self.board, unit, unit.hex, self.enemies[i], usual)
        ]
        worth = {id_: self._prospect(unit, id_) for id_ in exposed[:_TARGETS_WEIGHED] if armed}
        ranked = sorted((id_ for id_ in worth if worth[id_]), key=lambda id_: -worth[id_])
        wall = self._wall_to_batter(unit)
        if wall and not (ranked and self._is_way_open()):
            return {"attack": wall}
        if ranked:
            return {"attack": [self._claim(unit, ranked[0]), *ranked[1:2]]}
        if not armed or not nearest:
            return {}
        # Nothing can be hurt yet: wait near the gate that the machines are breaking, or close in.
        return {} if self._gap(unit) <= 3 else {"attack": (exposed or nearest)[0]}

    def _prospect(self, unit: Unit, id_: str) -> float:
        """What an attack on that enemy is worth, the less the longer it takes to get there."""
        route = routes.plan(
            self.board, unit, routes.attack_goal(self.board, unit, self.enemies[id_])
        )
        at = unit.hex
        for direction in route.steps:
            at = hexes.neighbours(at)[direction]
        means = means_from(self.board, unit, at, self.enemies[id_]) if route.arrives else None
        if means is None:
            return 0
        rounds = max(1, -(-(route.cost + min(ATTACK_COST, unit.mobility)) // unit.mobility))
        return self._worth(unit, at, id_, means) / rounds**2

    def _worth(self, unit: Unit, at: Hex, id_: str, means: Means) -> float:
        board, foe = self.board, self.enemies[id_]
        if is_immune(board, unit, at, foe, means):
            return 0
        attack = blow.attack_terms(board, unit, foe, means)
        defence = blow.defence_terms(
            board, unit, foe, board.arc(foe, at) if means == "melee" else "front"
        )
        share = _mean_damage(blow.stakes_of(board, attack, defence, foe), foe.hp) / max(1, foe.hp)
        is_wasted = means != "melee" and self.shooters[id_] >= board.rules.shooters_per_hex
        return share * _menace(foe) * (0.01 if is_wasted else 1)

    def _claim(self, unit: Unit, id_: str) -> str:
        self.shooters[id_] += unit.missile is not None and "machine" not in unit.traits
        return id_

    def _wall_to_batter(self, unit: Unit) -> str | None:
        battle = self.board.battle
        walls = {
            id_: hexes.distance(unit.hex, wall.at) + wall.hp + wall.defence
            for id_, wall in battle.walls.items()
            if unit.breach is not None
            and not wall.broken
            and not battle.allied(self.side, wall.side)
        }
        return min(walls, key=walls.__getitem__, default=None)

    def _is_way_open(self) -> bool:
        """Whether the side's foot can get at anyone without a breach."""
        return any(
            routes.plan(
                self.board, unit, routes.attack_goal(self.board, unit, foe, melee_only=True)
            ).arrives
            for unit in [u for u in self.own.values() if u.attack is not None][:1]
            for foe in self.enemies.values()
            if not self.board.is_high(foe.hex)
        )

    def _casts(self, caster: Unit) -> Iterator[Cast]:
        best = []
        for name in castable_spells(self.board.rules, caster):
            spell = self.board.rules.spells[name]
            worth = {
                id_: self._spell_worth(caster, spell, unit)
                for id_, unit in self.board.units.items()
                if unit.on_field
                and self.board.battle.allied(self.side, unit.side) == (spell.target == "friend")
                and obstacle(self.board, caster, Cast(name=name, target=id_)) is None
            }
            if worth and worth[target := max(worth, key=worth.__getitem__)] > 0:
                best.append((worth[target], Cast(name=name, target=target)))
        best.sort(key=lambda pair: -pair[0])
        return (cast for _, cast in best[: casts_left(caster)])

    def _spell_worth(self, caster: Unit, spell: Spell, target: Unit) -> float:
        if spell.stat == "invisible":
            return 0.1  # it costs nothing beside other spells, and someone may be hiding
        amount = abs(spell.amount(caster.magic or 0))
        if spell.stat != "hp":
            applies = getattr(target, spell.stat) is not None and target.status == "active"
            return amount * _menace(target) / 10 if applies else 0
        if spell.target == "friend":
            return 2 * min(amount, target.max_hp - target.hp)
        return sum(
            min(amount, unit.hp) * (-2 if self.board.battle.allied(self.side, unit.side) else 1)
            for unit in self.board.units.values()
            if unit.on_field and hexes.distance(unit.hex, target.hex) <= spell.radius
        ) + 1 / (1 + max(0, target.hp))

    def _command(self, hero: Unit) -> CommandOrder | None:
        worth = {}
        for name, command in commands_of(self.board, hero).items() if hero.commands != 0 else ():
            mark = command_mark(hero, name)
            for id_, unit in (self.enemies if command.hostile else self.own).items():
                is_new = mark not in unit.marks and (mark, id_) not in self.commanded
                is_near = command.hostile or self._gap(unit) <= _COMMAND_RANGE
                if unit is not hero and is_new and is_near and not command.shift:
                    gains = (
                        abs(by) * (0.3 if stat in ("morale", "saves") else 1)
                        for stat, by in command.change.items()
                        if getattr(unit, stat) is not None
                    )
                    worth[name, id_] = (sum(gains) + 3 * command.poison + 0.1) * _menace(unit)
        if not worth:
            return None
        name, id_ = max(worth, key=worth.__getitem__)
        self.commanded.add((command_mark(hero, name), id_))
        return CommandOrder(name=name, target=id_)


def _menace(unit: Unit) -> int:
    return 2 + max(
        0, *(figure or 0 for figure in (unit.attack, unit.missile, unit.magic, unit.breach))
    )


@cache
def _mean_damage(stakes: blow.Stakes, hp: int) -> float:
    spread = outcomes(lambda dice: dice.outcome(blow.strike, "", "", stakes))
    return sum(min(damage, hp) * chance for (damage, _), chance in spread)


def standing_of(board: Board, side: str) -> float:
    """The side's share of the strength left on the field, from -1 to 1."""
    battle = board.battle
    if battle.outcome is not None:
        return 0 if not battle.outcome.winners else 1 if side in battle.outcome.winners else -1
    ours = theirs = 0
    for unit in board.units.values():
        strength = (
            unit.hp * (_menace(unit) + max(0, unit.defence)) if unit.status == "active" else 0
        )
        if battle.allied(side, unit.side):
            ours += strength
        else:
            theirs += strength
    return (ours - theirs) / (ours + theirs + 1)
