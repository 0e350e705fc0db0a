"""What every step of an exchange shares: the arena, the dice, the events and Drama."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeVar

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.viewers import Audience
from voevoda.kit.character_sheet import CHECK_TN
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declarations import Drama
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Costs, Move, shown
from voevoda.systems.duel.rules import Spend
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import Part

Entry = TypeVar("Entry")

BOOST_DICE = 4

# Each test's figure, and the bonus that adds dice to it.
_TESTS: Mapping[ev.Test, tuple[str, str]] = {
    "stability": ("agility", "stability"),
    "grip": ("agility", ""),
    "knockout": ("endurance", "knockout"),
    "bleed": ("endurance", "bleeding"),
    "brain": ("toughness", ""),
}


def roll_on_table(dice: Dice, name: str, entries: tuple[Entry, ...], shift: int) -> Entry:
    """Roll a d10 on a table with an entry for each face."""
    return entries[max(1, min(10, dice.total(name, 1, 10) + shift)) - 1]


class Exchange:
    def __init__(self, arena: Arena, dice: Dice, drama: Mapping[str, set[Drama]]) -> None:
        self.arena, self.rules, self.dice = arena, arena.rules, dice
        self.fight, self.fighters = arena.fight, arena.fighters
        self.events: list[Event] = []
        self._drama = drama
        self.moves: list[Move] = []
        self.moves_of: defaultdict[str, list[Move]] = defaultdict(list)  # the same, by fighter
        self.instant_costs: dict[str, Costs] = {}
        self.struck: set[str] = set()  # those on whom an attack has succeeded
        # What this exchange leaves for the next.
        self.bound: defaultdict[str, list[Literal["weapon", "shield"]]] = defaultdict(list)
        self.ripostes: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def sheet_readers(self, fighter: Fighter) -> Audience:
        return None if self.rules.open_sheets else (fighter.side,)

    def note(
        self,
        fighter: Fighter,
        what: ev.Happening,
        *,
        other: Fighter | None = None,
        item: str | None = None,
        part: Part | None = None,
        number: float | None = None,
        secret: bool = False,
    ) -> None:
        event = ev.Happened(
            seen_by=self.sheet_readers(fighter) if secret else None,
            fighter=fighter.id,
            what=what,
            other=other.id if other else None,
            item=item,
            part=part,
            number=number,
        )
        self.events.append(event)

    def note_status(self, fighter: Fighter) -> None:
        self.events.append(
            ev.StatusChanged(seen_by=None, fighter=fighter.id, status=fighter.status)
        )

    def roll(self, move: Move, tn_shift: int = 0) -> int:
        """Roll a manoeuvre, and return its successes."""
        assert move.tn is not None
        fighter = move.fighter
        name = f"{fighter.id}.{'attack' if move.role in ('attack', 'shot') else 'defence'}"
        move.tn = self.arena.tn(fighter, move.tn + tn_shift)
        move.successes = self.dice.successes(name, move.dice + move.free_dice, 10, at_least=move.tn)
        self.events.append(
            replace(self.performed(move), rolls=(name,), tn=move.tn, successes=move.successes)
        )
        return move.successes

    def performed(self, move: Move) -> ev.Performed:
        paid = dict(self.instant_costs.get(move.fighter.id, ()))
        costs = (*((id_, paid[id_]) for id_ in move.instants if paid[id_]), *move.costs)
        defends = move.role == "defence"
        return ev.Performed(seen_by=None, move=shown(move), defends=defends, costs=costs)

    def test(self, fighter: Fighter, test: ev.Test, need: int) -> int:
        """Test an attribute, and return how many successes he is short of the need."""
        arena, (figure, bonus) = self.arena, _TESTS[test]
        pool = arena.figures(fighter)[figure] + arena.bonus(fighter, bonus)
        pool -= arena.test_penalty(fighter) + (self.fight.terrain if test == "stability" else 0)
        name = f"{fighter.id}.{test}"
        successes = self.dice.successes(name, max(0, pool), 10, at_least=CHECK_TN)
        event = ev.Tested(
            seen_by=self.sheet_readers(fighter) if test == "bleed" else None,
            rolls=(name,),
            fighter=fighter.id,
            test=test,
            need=need,
            successes=successes,
        )
        self.events.append(event)
        return max(0, need - successes)

    def pay_drama(
        self, fighter: Fighter, instruction: Drama, price: Spend | None = None
    ) -> int | None:
        """The points that he paid, or None if he gave no such instruction or can't afford it."""
        cost = self.rules.drama_cost(price or instruction)
        if instruction not in self._drama.get(fighter.id, ()) or fighter.drama < cost:
            return None
        fighter.drama -= cost
        return cost

    def boost(self, fighter: Fighter, tn: int, *, failing: bool) -> int:
        """The successes that Drama adds to an attack or a check."""
        cost = self.pay_drama(fighter, "boost")
        if cost is None and failing:
            cost = self.pay_drama(fighter, "boost_on_fail")
        if cost is None:
            return 0
        name = f"{fighter.id}.drama"
        self.events.append(
            ev.DramaSpent(
                seen_by=None, rolls=(name,), fighter=fighter.id, spend="boost", cost=cost, tn=tn
            )
        )
        return self.dice.successes(name, BOOST_DICE, 10, at_least=tn)
