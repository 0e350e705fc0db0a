"""The stages of an exchange: who owes what now, what is shown, and what plans have answered."""

from bisect import insort
from collections.abc import Collection, Mapping
from itertools import chain

from voevoda.systems.duel.declarations import Declaration
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import drop_weapon
from voevoda.systems.duel.mechanics.move import (
    Barred,
    DeclarationContext,
    Prepared,
    ShownMove,
    Stage,
    shown,
)
from voevoda.systems.duel.mechanics.positions import PositionIndex
from voevoda.systems.duel.mechanics.prepare import may_attack, prepare
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.stages.pairing import Pairing, plan_of
from voevoda.systems.duel.stages.plans import fitting_steps
from voevoda.systems.duel.state import Fight, Fighter


class Stages:
    """The coming exchange as far as its orders go, laid out on a working copy of the fight."""

    def __init__(self, rules: Rules, fight: Fight, orders: Mapping[str, Order]) -> None:
        arena = self.arena = Arena(rules, fight.working_copy())
        self._active = [fighter for fighter in arena.fighters.values() if fighter.is_active]
        self.set_aside: dict[str, int] = {}  # the dice that ordered abilities will cost
        for fighter in self._active:
            order = orders.get(fighter.id, NO_ORDER)
            if order.use and (dice := rules.dice_for(order.use[0].name)) <= fighter.pool:
                fighter.pool, self.set_aside[fighter.id] = fighter.pool - dice, dice
            fighter.shield_position = order.shield_position or fighter.shield_position
            if order.drop:
                drop_weapon(fighter)
        self.pairing = Pairing(arena, orders)
        self._is_open = rules.declare == "open"
        self.due: dict[str, Stage] = {}
        self.colours_are_shown = False
        self.shown: dict[str, ShownMove] = {}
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
        is_begun = any(
            order.declarations or order.drama or order.shield_next or order.use for order in orders
        )
        return not is_begun and not all(plan and plan.steps for plan in plans)

    def to_the_end(self) -> "Stages":
        """Settle every declaration: whoever still owes one does nothing."""
        self.colours_are_shown = True
        self._declare_in_turn([], asking=False)
        return self

    def context(self, id_: str, *, all_known: bool = False) -> DeclarationContext:
        pairing = self.pairing
        threats = {
            attacker: self.shown[attacker].dice if attacker in self.shown else 0
            for attacker in self._attackers.get(id_, ())
            if all_known or attacker in self.shown
        }
        is_choosing = id_ in pairing.choosing
        colour = pairing.colours.get(id_) if is_choosing else None
        knows_pick = is_choosing and self.colours_are_shown
        target = pairing.targets.get(id_) if knows_pick else None
        return DeclarationContext(colour, target, threats, trims=True)

    def _declare_in_turn(self, blocked: Collection[str], *, asking: bool) -> None:
        pending = {fighter.id: fighter for fighter in self._active}
        while open_ := [f for id_, f in pending.items() if not (id_ in blocked or id_ in self.due)]:
            free = PositionIndex(filter(self._is_free, pending.values()))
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
        free: PositionIndex,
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
        return bout.tied == "red" and self._red_order(one) < self._red_order(other)

    def _red_order(self, fighter: Fighter) -> tuple[int, bool]:
        """When both are red, the one with the lower value declares first."""
        return self.arena.figures(fighter)["adroitness"], not fighter.npc

    def _declare(self, fighter: Fighter, *, asking: bool) -> bool:
        """Returns whether the fighter's part is settled."""
        id_ = fighter.id
        context = self.context(id_, all_known=not self._is_open)
        found = self._as_typed(fighter, context)
        if found is None and (found := self._as_planned(fighter, context)):
            self.planned.add(id_)
        if found is None:
            if asking and not self._has_nothing_to_say(fighter, context):
                self.due[id_] = "answer" if context.threats else "declare"
            return id_ not in self.due
        self.chosen[id_], prepared = found
        if (attack := prepared.attack) and attack.foe:
            insort(self._attackers.setdefault(attack.foe.id, []), id_, key=self._ranks.__getitem__)
            if self._is_open and self._precedes(fighter, attack.foe, []):
                self.shown[id_] = shown(attack)
        return True

    def _has_nothing_to_say(self, fighter: Fighter, context: DeclarationContext) -> bool:
        bouts = self.arena.bouts(fighter.id)
        plan = plan_of(fighter, self.pairing.order(fighter.id))
        if bouts and plan and plan.steps:
            can_act = context.threats or any(may_attack(fighter, bout) for bout in bouts)
            if not (can_act and fighter.pool):
                return True  # he could only pass, so the game need not wait for him
        if context.threats or not bouts:
            return not context.threats and fighter.action is not None
        is_stand_off = all(bout.tied == "blue" for bout in bouts)
        return is_stand_off and fighter.id in self.pairing.choosing

    def _as_typed(
        self, fighter: Fighter, context: DeclarationContext
    ) -> tuple[Declaration, Prepared] | None:
        """Of the order and its `otherwise`, the one that suits the role he was given."""
        arena = self.arena
        candidates = list(self.pairing.order(fighter.id).declarations)
        bout = arena.bout(fighter.id, self.pairing.targets.get(fighter.id))
        if bout and may_attack(fighter, bout):
            candidates.sort(key=lambda d: not arena.rules.manoeuvre(d.manoeuvre).can_attack)
        for declared in candidates:
            try:
                return self._aimed(fighter, declared, context)
            except Barred as barred:
                self.lapsed.setdefault(fighter.id, barred)
        return None

    def _as_planned(
        self, fighter: Fighter, context: DeclarationContext
    ) -> tuple[Declaration, Prepared] | None:
        arena = self.arena
        plan = plan_of(fighter, self.pairing.order(fighter.id))
        if plan is None or (fighter.action and not arena.bouts(fighter.id)):
            return None
        for step, prepared in fitting_steps(arena, fighter, plan, context):
            is_idle = prepared.main and prepared.main.is_idle_defence(context)
            if is_idle or (context.colour == "red" and not prepared.attack):
                continue
            try:
                return self._aimed(fighter, step, context)
            except Barred:
                continue
        return None

    def _aimed(
        self, fighter: Fighter, declared: Declaration, context: DeclarationContext
    ) -> tuple[Declaration, Prepared]:
        """The declaration with the foe that its attack or shot really falls on."""
        arena, pairing, id_ = self.arena, self.pairing, fighter.id
        row = arena.rules.manoeuvre(declared.manoeuvre)
        is_picked = declared.target is None and row.can_attack

        def aimed() -> tuple[Declaration, Prepared]:
            is_turned = id_ in pairing.diverted and (row.can_attack or row.kind == "shot")
            whole = declared
            if is_turned or (is_picked and id_ in pairing.targets and not context.threats):
                whole = declared.model_copy(update={"target": pairing.targets[id_]})
            return whole, prepare(arena, fighter, whole, context)

        found = aimed()
        if (move := found[1].main) is None or move.foe is None:
            return found
        if move.role == "shot":
            pairing.divert(fighter, move.foe, in_melee=False)
        elif move.role == "attack" and move.bout is None and not move.foe.is_defenceless:
            pairing.engage(fighter, move.foe.id)
        else:
            return found
        return aimed()
