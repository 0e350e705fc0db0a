"""Who fights whom in the coming exchange, and to whom the colours give the initiative."""

from collections.abc import Collection, Mapping

from voevoda.systems.duel.declarations import COLOURS, Colour, Drama, Plan
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import DeclarationContext
from voevoda.systems.duel.mechanics.positions import PositionIndex
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.stages.plans import fitting_steps
from voevoda.systems.duel.state import Bout, Fighter


def plan_of(fighter: Fighter, order: Order) -> Plan | None:
    plan = order.plan or fighter.plan
    return None if plan is None or plan.is_empty else plan


def drama_of(fighter: Fighter, order: Order) -> set[Drama]:
    plan = plan_of(fighter, order)
    return {*order.drama, *(plan.drama if plan else ())}


def _chooses_colour(arena: Arena, fighter: Fighter, unengaged: PositionIndex) -> bool:
    if bouts := arena.bouts(fighter.id):
        return all(bout.initiative is None and not bout.grappling for bout in bouts)
    foes = (arena.fighters[id_] for id_ in unengaged.foes_near(fighter))
    return any(arena.can_reach(fighter, foe) or arena.can_reach(foe, fighter) for foe in foes)


class Pairing:
    """Opens bouts in the arena, which must be a working copy."""

    def __init__(self, arena: Arena, orders: Mapping[str, Order]) -> None:
        self.arena, self._orders = arena, orders
        active = [fighter for fighter in arena.fighters.values() if fighter.is_active]
        self.engaged = {fighter.id for fighter in active if arena.bouts(fighter.id)}
        unengaged = PositionIndex(fighter for fighter in active if fighter.id not in self.engaged)
        choosing = (fighter.id for fighter in active if _chooses_colour(arena, fighter, unengaged))
        self.choosing: Collection[str] = dict.fromkeys(choosing)  # a set that keeps its order
        self.colours: dict[str, Colour] = {}  # named, or implied by a declaration
        self.targets: dict[str, str] = {}
        self.diverted: dict[str, str] = {}  # an attacker, and who turned him away
        self.unpaid: list[tuple[str, str]] = []  # those of them whose Drama is yet to be taken
        self.joined: list[Bout] = []  # opened with no colours
        self.paired: list[tuple[Bout, Colour, Colour]] = []

        picks = {fighter.id: self._intent(fighter) for fighter in active}
        old = len(arena.fight.bouts)
        for colour in COLOURS:
            for id_, (opens, target) in picks.items():
                if opens and self.colours[id_] == colour:
                    self._pick(arena.fighters[id_], target)
        for at, bout in enumerate(arena.fight.bouts):
            if bout.initiative is None and not bout.grappling:
                self._settle(bout, is_new=at >= old)

    def order(self, id_: str) -> Order:
        return self._orders.get(id_, NO_ORDER)

    def engage(self, fighter: Fighter, target: str) -> None:
        """Open a bout for an attack that was settled only after the colours."""
        if fighter.id not in self.choosing:
            self.colours[fighter.id] = "red"
        self.colours.setdefault(fighter.id, "red")
        count = len(self.arena.fight.bouts)
        self._pick(fighter, target)
        for bout in self.arena.fight.bouts[count:]:
            self._settle(bout, is_new=True)

    def divert(self, fighter: Fighter, foe: Fighter, *, in_melee: bool) -> Fighter:
        """Whom the attack falls on: its target may spend Drama to turn it on another."""
        arena, price = self.arena, self.arena.rules.drama_costs["divert"]
        if "divert" not in drama_of(foe, self.order(foe.id)) or fighter.id in self.diverted:
            return foe
        owed = price * (1 + list(self.diverted.values()).count(foe.id))
        if fighter.vendetta == foe.id or foe.drama < owed:
            return foe
        for other in arena.enemies(fighter):
            if other is not foe and (not in_melee or arena.can_reach(fighter, other)):
                self.diverted[fighter.id], self.targets[fighter.id] = foe.id, other.id
                self.unpaid.append((fighter.id, foe.id))
                return other
        return foe

    def _intent(self, fighter: Fighter) -> tuple[bool, str | None]:
        """Note his colour, if it is known. Returns whether he picks a foe, and whom he named."""
        arena, order = self.arena, self.order(fighter.id)
        named, declarations = order.initiative, order.declarations
        plan = plan_of(fighter, order)
        if plan and not declarations and fighter.id in self.choosing:
            named = named or plan.initiative
            steps = fitting_steps(arena, fighter, plan, DeclarationContext(colour=named))
            declarations = next(((step,) for step, _ in steps), ())
        attacks = [d for d in declarations if arena.rules.manoeuvre(d.manoeuvre).can_attack]
        if named is None and not declarations:
            return False, None
        leads = bool(attacks) and attacks[0] is declarations[0]
        self.colours[fighter.id] = named or ("red" if leads else "blue")
        target = next((d.target for d in (*attacks, order) if d.target), None)
        return named is not None or leads, target

    def _pick(self, fighter: Fighter, named: str | None) -> None:
        arena = self.arena
        foe = arena.fighters.get(named or arena.default_target(fighter) or "")
        if foe is None or not foe.is_active or foe.side == fighter.side:
            return
        self.targets[fighter.id] = foe.id
        if arena.bout(fighter.id, foe.id) or not arena.can_reach(fighter, foe):
            return
        if self.colours[fighter.id] != "blue":
            foe = self.divert(fighter, foe, in_melee=True)
        if not arena.bout(fighter.id, foe.id):
            arena.open_bout(fighter, foe)

    def _settle(self, bout: Bout, *, is_new: bool) -> None:
        facing = [id_ for id_ in bout.fighters if self.targets.get(id_) == bout.foe_of(id_)]
        newcomers = [id_ for id_ in facing if bout.foe_of(id_) in self.engaged]
        if is_new and len(newcomers) == 1:
            bout.initiative = newcomers[0]
            self.joined.append(bout)
            return
        first, second = (self._colour_in(id_, facing) for id_ in bout.fighters)
        if first == second:
            bout.tied = first
        else:
            bout.initiative = bout.fighters[COLOURS.index(second) < COLOURS.index(first)]
        self.paired.append((bout, first, second))

    def _colour_in(self, id_: str, facing: list[str]) -> Colour:
        return self.colours[id_] if id_ in facing else "blue"
