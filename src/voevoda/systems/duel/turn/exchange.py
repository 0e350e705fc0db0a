"""What every step of an exchange shares: the arena, the dice, the events and Drama."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeVar

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.character_sheet import CHECK_TN
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declarations import Drama
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bans import bans_of
from voevoda.systems.duel.mechanics.move import Costs, Move, Shares, share_of, shown
from voevoda.systems.duel.rules import Spend
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import Location, Part, places_of
from voevoda.systems.duel.tables.characters import BONUS_OF
from voevoda.systems.duel.tables.manoeuvres import Ban

Entry = TypeVar("Entry")

BOOST_DICE = 4
_NO_SHARES: Shares = ()
_MOST_DICE = 300  # of one roll, whatever rules add
# What a pool and a manoeuvre's cost are made of.
_BEHIND_A_ROLL = ("pool", "adroitness", "agility", "wit", "grit", "reach")
_BEHIND_A_SHOT = ("shot_cost", "range_steps")
_MOMENTS = {
    "fled": "flees",
    "yielded": "yields",
    "helpless": "collapses",
    "unconscious": "collapses",
}

# Each test's figure, and the one that adds dice to it.
_TESTS: Mapping[ev.Test, tuple[str, str]] = {
    "stability": ("agility", "stability"),
    "grip": ("agility", ""),
    "knockout": ("endurance", "knockout"),
    "bleed": ("endurance", "bleed_test"),
    "brain": ("toughness", ""),
}


def roll_on_table(dice: Dice, name: str, entries: tuple[Entry, ...], shift: int) -> Entry:
    """Roll a d10 on a table with an entry for each face."""
    return entries[max(1, min(10, dice.total(name, 1, 10) + shift)) - 1]


class Exchange:
    abilities: Engine  # `open_exchange` sets it

    def __init__(self, arena: Arena, dice: Dice, drama: Mapping[str, set[Drama]]) -> None:
        self.arena: Arena = arena
        self.rules, self.dice = arena.rules, dice
        self.fight, self.fighters = arena.fight, arena.fighters
        self.events: list[Event] = []
        self._drama = drama
        self.moves: list[Move] = []
        self.moves_of: defaultdict[str, list[Move]] = defaultdict(list)  # the same, by fighter
        self.instant_costs: dict[str, Costs] = {}
        self.struck: set[str] = set()  # those on whom an attack has succeeded
        self.hurt_by: dict[str, str | None] = {}  # who last wounded each
        # What the GM's own rules have done to the declared manoeuvres, or need to know of them.
        self.parted: set[frozenset[str]] = set()
        self.turned: set[str] = set()  # to another side
        self.seizing: list[str] = []  # the initiative
        self.striking_otherwise: set[str] = set()  # than with the weapon in hand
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
        if fighter.status == "dead":
            self.abilities.died(fighter.id, self.hurt_by.get(fighter.id))
        elif moment := _MOMENTS.get(fighter.status):
            self.abilities.note(moment, fighter.id)

    def shares(self, fighter: Fighter, *figures: str, secret: bool = False) -> Shares:
        """What rules add to figures that are about to count, and so are a secret no longer.

        A sum that is `secret` is told only to those who read his sheet.
        """
        if fighter.rule_state is None:
            return ()
        if secret and not self.rules.open_sheets:
            self.abilities.disclose_to_owner(fighter.id, *figures)
        else:
            self.abilities.disclose_figures(fighter.id, *figures, openly=True)
        bonuses = fighter.rule_state.bonuses
        return tuple((b.figure, b.label, int(b.by)) for b in bonuses if b.figure in figures)

    def has_power(self, fighter: Fighter, power: str) -> bool:
        """Ask it only where the power is about to act."""
        if not self.rules.has_power(fighter, power):
            return False
        if giver := self.abilities.holdings.giver(fighter.id, power):
            self.abilities.disclose(fighter.id, giver, openly=True)
        return True

    def is_kept_from(self, fighter: Fighter, ban: Ban) -> bool:
        return self.has_power(fighter, f"cannot:{ban}")

    def is_stopped(self, move: Move) -> bool:
        """Whether rules have made it impossible since it was declared."""
        if not self.abilities.is_on:
            return False
        fighter, foe = move.fighter, move.foe
        if foe and move.role in ("attack", "shot"):
            is_out_of_reach = frozenset((fighter.id, foe.id)) in self.parted
            is_no_foe = foe.side == fighter.side or foe.status in ("fled", "yielded")
            if is_no_foe or is_out_of_reach:
                return True
        return fighter.id in self.turned or any(
            self.is_kept_from(fighter, b) for b in bans_of(move)
        )

    def made(self, id_: str) -> list[str]:
        """His manoeuvres of this exchange, the instant ones too."""
        instants = (instant for instant, _ in self.instant_costs.get(id_, ()))
        return [*(move.id for move in self.moves_of[id_]), *instants]

    def tags(self, move: Move, landed: Location | None = None) -> list[str]:
        """What a rule's `with` finds in a manoeuvre. Until it has landed, where it is aimed."""
        tags, aimed = [move.id, *move.instants], shown(move)
        spot = landed or aimed.location or aimed.zone
        if move.role != "solo":
            tags.append("defence" if move.role == "defence" else "attack")
            tags.append("shot" if move.role == "shot" else "melee")
        if move.role == "shot" or move.row.has("hit", "gap_hit", "throw", "wrench"):
            tags.append(move.blow.type)
        return [*tags, *filter(None, [move.weapon]), *(places_of(spot) if spot else ())]

    def roll(self, move: Move, tn_shift: int = 0) -> int:
        """Roll a manoeuvre, and return its successes."""
        assert move.tn is not None
        fighter = move.fighter
        kind = "attack" if move.role in ("attack", "shot") else "defence"
        name, dice, shares = f"{fighter.id}.{kind}", move.dice + move.free_dice, _NO_SHARES
        if self.abilities.is_on:
            self.shares(fighter, *_BEHIND_A_ROLL, *_BEHIND_A_SHOT * (move.role == "shot"))
            if move.role != "solo" or move.row.has("dodge"):
                figures = kind, f"{kind}_tn"
                once = (share for share in move.shares if share[0] in figures)
                shares = (*self.shares(fighter, *figures), *once)
                dice = max(0, min(_MOST_DICE, dice + share_of(shares, kind)))
                tn_shift += share_of(shares, f"{kind}_tn")
        move.tn = self.arena.tn(fighter, move.tn + tn_shift)
        successes = self.dice.successes(name, dice, 10, at_least=move.tn)
        if self.abilities.is_on:
            foe, tags = move.foe.id if move.foe else None, self.tags(move)
            added = self.abilities.values("rolls", fighter.id, foe, tags, successes=successes)
            shares += tuple(("successes", rule, by) for rule, by in added.get("successes", ()))
            successes = max(0, min(_MOST_DICE, successes + share_of(shares, "successes")))
        move.successes, told = successes, self.performed(move)
        self.events.append(
            replace(told, rolls=(name,), tn=move.tn, successes=successes, by_rules=shares)
        )
        return successes

    def performed(self, move: Move) -> ev.Performed:
        self.shares(move.fighter, "manoeuvre_cost")
        paid = dict(self.instant_costs.get(move.fighter.id, ()))
        costs = (*((id_, paid[id_]) for id_ in move.instants if paid[id_]), *move.costs)
        defends = move.role == "defence"
        return ev.Performed(seen_by=None, move=shown(move), defends=defends, costs=costs)

    def test(self, fighter: Fighter, test: ev.Test, need: int) -> int:
        """Test an attribute, and return how many successes he is short of the need."""
        arena, (figure, bonus) = self.arena, _TESTS[test]
        pool = arena.figures(fighter)[figure] + arena.bonus(fighter, BONUS_OF.get(bonus, ""))
        shares = self.shares(fighter, figure, bonus, secret=test == "bleed")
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
            by_rules=shares,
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
