"""The stages of an exchange: who owes what now, what is shown, and what plans have answered."""

from bisect import insort
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal, TypeAlias

from voevoda.systems.duel.declaring.move import Barred, Footing, Move, Prepared
from voevoda.systems.duel.declaring.pairing import Pairing, is_attack, make_free_changes, plan_of
from voevoda.systems.duel.declaring.plans import fitting_steps, is_idle_guard
from voevoda.systems.duel.declaring.prepare import may_attack, prepare
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.ground import Ground
from voevoda.systems.duel.orders import SILENCE, Declaration, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.body import Flank, Location, Part, Zone

Stage: TypeAlias = Literal["renounce", "initiative", "declare", "answer"]


@dataclass(frozen=True, slots=True)
class Shown:
    """A manoeuvre as others see it declared."""

    fighter: str
    manoeuvre: str
    target: str | None = None
    dice: int = 0
    instants: tuple[str, ...] = ()
    zone: Zone | None = None
    side: Flank | None = None
    location: Location | None = None
    part: Part | None = None


def shown(move: Move) -> Shown:
    effects = move.row.effects
    at_zone = "hit" in effects or move.row.called
    at_spot = "gap_hit" in effects
    return Shown(
        move.fighter.id,
        move.id,
        move.foe.id if move.foe and (move.role != "solo" or "aim" in effects) else None,
        move.dice + move.free_dice if move.tn else 0,
        move.instants,
        move.zone if at_zone else None,
        move.flank if at_zone or at_spot else None,
        (move.deed.location or "chest") if at_spot else None,
        move.part if {"hold", "wrench"} & set(effects) else None,
    )


class Stages:
    """The coming exchange as far as its orders go, laid out on a working copy of the fight."""

    def __init__(self, rules: Rules, fight: Fight, orders: Mapping[str, Order]) -> None:
        arena = self.arena = Arena(rules, fight.working_copy())
        self._active = [fighter for fighter in arena.fighters.values() if fighter.is_active]
        for fighter in self._active:
            make_free_changes(fighter, orders.get(fighter.id, SILENCE))
        self.pairing = Pairing(arena, orders)
        self._is_open = rules.declare == "open"
        self.due: dict[str, Stage] = {}
        self.colours_are_shown = False
        self.shown: dict[str, Shown] = {}
        self.chosen: dict[str, Declaration] = {}
        self.lapsed: dict[str, Barred] = {}
        self.planned: set[str] = set()
        self._ranks = {id_: rank for rank, id_ in enumerate(arena.fighters)}
        self._attackers: dict[str, list[str]] = {}  # by their target, in the fighters' order

    def as_far_as_given(self) -> "Stages":
        """Find who owes an order, and the declarations that he may see."""
        pairing = self.pairing
        if not self._is_open:
            for fighter in self._active:
                order = pairing.order(fighter.id)
                plan = plan_of(fighter, order)
                if not (order.declarations or fighter.action or (plan and plan.steps)):
                    self.due[fighter.id] = "declare"
            return self
        undecided = [id_ for id_ in pairing.choosing if id_ not in pairing.colours]
        silent = [id_ for id_ in undecided if pairing.order(id_).renounce is None]
        self.due = dict.fromkeys(silent or undecided, "renounce" if silent else "initiative")
        self.colours_are_shown = not undecided
        if not self.greys_test_first():
            self._declare_in_turn(pairing.choosing if undecided else [], asking=True)
        return self

    def greys_test_first(self) -> bool:
        """Whether the turn is only two greys' test, so that they can declare knowing its result."""
        pairing = self.pairing
        colours = [(first, second) for _, first, second in pairing.paired]
        if not self._is_open or len(self._active) != 2 or colours != [("grey", "grey")]:
            return False
        orders = [pairing.order(fighter.id) for fighter in self._active]
        plans = map(plan_of, self._active, orders)
        is_begun = any(order.declarations or order.drama or order.shield_next for order in orders)
        return not is_begun and not all(plan and plan.steps for plan in plans)

    def to_the_end(self) -> "Stages":
        """Settle every declaration: whoever still owes one does nothing."""
        self.colours_are_shown = True
        self._declare_in_turn([], asking=False)
        return self

    def footing(self, id_: str, *, all_known: bool = False) -> Footing:
        pairing = self.pairing
        threats = {
            attacker: self.shown[attacker].dice if attacker in self.shown else 0
            for attacker in self._attackers.get(id_, ())
            if all_known or attacker in self.shown
        }
        is_choosing = id_ in pairing.choosing
        colour = pairing.colours.get(id_) if is_choosing else None
        knows_pick = is_choosing and self.colours_are_shown
        return Footing(colour, pairing.targets.get(id_) if knows_pick else None, threats)

    def _declare_in_turn(self, blocked: Collection[str], *, asking: bool) -> None:
        pending = {fighter.id: fighter for fighter in self._active}
        while open_ := [f for id_, f in pending.items() if not (id_ in blocked or id_ in self.due)]:
            free = Ground(filter(self._is_free, pending.values()))
            ready = [f for f in open_ if not self._waits(f, pending, free, blocked)]
            if not ready and not self.due:
                ready = open_  # each waits for the next in a ring, so all declare at once
            if not ready:
                return
            for fighter in ready:
                if self._declare(fighter, asking=asking):
                    del pending[fighter.id]

    def _waits(
        self,
        fighter: Fighter,
        pending: Mapping[str, Fighter],
        free: Ground,
        blocked: Collection[str],
    ) -> bool:
        """Whether one who has yet to declare goes before him."""
        foes = [bout.foe_of(fighter.id) for bout in self.arena.bouts(fighter.id)]
        near = free.foes_near(fighter) if fighter.id in self.pairing.engaged else ()
        rivals = (pending[id_] for id_ in chain(foes, near) if id_ in pending)
        return any(self._precedes(rival, fighter, blocked) for rival in rivals)

    def _is_free(self, fighter: Fighter) -> bool:
        return fighter.action is None and not self.arena.bouts(fighter.id)

    def _precedes(self, one: Fighter, other: Fighter, blocked: Collection[str]) -> bool:
        if one.side == other.side:
            return False
        arena, engaged = self.arena, self.pairing.engaged
        if (bout := arena.bout(one.id, other.id)) is None:
            return self._is_free(one) and other.id in engaged and arena.can_reach(one, other)
        if one.id in blocked or bout.initiative == one.id:
            return True
        return bout.tied == "red" and self._haste(one) < self._haste(other)

    def _haste(self, fighter: Fighter) -> tuple[int, bool]:
        """When both are red, the lesser declares first."""
        return self.arena.figures(fighter)["adroitness"], not fighter.npc

    def _declare(self, fighter: Fighter, *, asking: bool) -> bool:
        """Returns whether the fighter's part is settled."""
        id_ = fighter.id
        footing = replace(self.footing(id_, all_known=not self._is_open), trims=True)
        found = self._as_typed(fighter, footing)
        if found is None and (found := self._as_planned(fighter, footing)):
            self.planned.add(id_)
        if found is None:
            if asking and not self._has_nothing_to_say(fighter, footing):
                self.due[id_] = "answer" if footing.threats else "declare"
            return id_ not in self.due
        self.chosen[id_], prepared = found
        if (attack := prepared.attack) and attack.foe:
            insort(self._attackers.setdefault(attack.foe.id, []), id_, key=self._ranks.__getitem__)
            if self._is_open and self._precedes(fighter, attack.foe, []):
                self.shown[id_] = shown(attack)
        return True

    def _has_nothing_to_say(self, fighter: Fighter, footing: Footing) -> bool:
        bouts = self.arena.bouts(fighter.id)
        plan = plan_of(fighter, self.pairing.order(fighter.id))
        if bouts and plan and plan.steps:
            can_act = footing.threats or any(may_attack(fighter, bout) for bout in bouts)
            if not (can_act and fighter.pool):
                return True  # asking him would cost the game a day, for nothing
        if footing.threats or not bouts:
            return not footing.threats and fighter.action is not None
        only_stares = all(bout.tied == "blue" for bout in bouts)
        return only_stares and fighter.id in self.pairing.choosing

    def _as_typed(self, fighter: Fighter, footing: Footing) -> tuple[Declaration, Prepared] | None:
        """Of the order and its `otherwise`, the one that suits the role he was given."""
        arena = self.arena
        candidates = list(self.pairing.order(fighter.id).declarations)
        bout = arena.bout(fighter.id, self.pairing.targets.get(fighter.id))
        if bout and may_attack(fighter, bout):
            candidates.sort(key=lambda declared: not is_attack(arena, declared))
        for declared in candidates:
            try:
                return self._aimed(fighter, declared, footing)
            except Barred as barred:
                self.lapsed.setdefault(fighter.id, barred)
        return None

    def _as_planned(
        self, fighter: Fighter, footing: Footing
    ) -> tuple[Declaration, Prepared] | None:
        arena = self.arena
        plan = plan_of(fighter, self.pairing.order(fighter.id))
        if plan is None or (fighter.action and not arena.bouts(fighter.id)):
            return None
        for step, prepared in fitting_steps(arena, fighter, plan, footing):
            attack = prepared.attack
            if is_idle_guard(prepared, footing) or (footing.colour == "red" and not attack):
                continue
            try:
                return self._aimed(fighter, step, footing)
            except Barred:
                continue
        return None

    def _aimed(
        self, fighter: Fighter, declared: Declaration, footing: Footing
    ) -> tuple[Declaration, Prepared]:
        """The declaration with the foe that its attack or shot really falls on."""
        arena, pairing = self.arena, self.pairing

        def aimed() -> tuple[Declaration, Prepared]:
            row, id_ = arena.rules.manoeuvres.get(declared.manoeuvre or ""), fighter.id
            is_picked = declared.target is None and is_attack(arena, declared)
            is_turned = id_ in pairing.diverted and row and row.kind in ("attack", "shot", "either")
            whole = declared
            if is_turned or (is_picked and id_ in pairing.targets and not footing.threats):
                whole = declared.model_copy(update={"target": pairing.targets[id_]})
            return whole, prepare(arena, fighter, whole, footing)

        found = aimed()
        move = next(iter(found[1].moves), None)
        if move and move.foe and move.role == "attack" and move.foe.is_defenceless:
            return found
        if move and move.foe and move.role == "shot":
            pairing.divert(fighter, move.foe, in_melee=False)
        elif move and move.foe and move.role == "attack" and move.bout is None:
            pairing.engage(fighter, move.foe.id)
        else:
            return found
        return aimed()
