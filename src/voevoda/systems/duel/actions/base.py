"""What the actions share: the fighter who is ordered, their sequence and their words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from voevoda.core.faults import Fault, Kind, Where, illegal, unknown
from voevoda.core.messages import Msg, Term
from voevoda.core.phrasebook import Clause, Named
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.pieces import names_in
from voevoda.systems.duel.declarations import NO_DECLARATION, Colour, Declaration
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Barred, DeclarationContext, Prepared, Prompt
from voevoda.systems.duel.mechanics.prepare import attempt, prepare
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.turn.exchange import Exchange

_WRONG_ROLE = ("no-initiative", "stand-off")  # what a second declaration is for


class Moment(IntEnum):
    """The sequence in which an order is asked for and told."""

    COLOURS = auto()
    BEFORE_EXCHANGE = auto()  # a turn calls `apply` here
    DECLARATION = auto()
    AFTER_EXCHANGE = auto()  # and here
    DRAMA = auto()
    PLAN = auto()


@dataclass(frozen=True)
class Actor:
    """A fighter as his side sees him, and as the earlier keys of his order leave him."""

    arena: Arena  # with the bouts that this exchange has shown so far
    old_bouts: list[Bout]  # as they were before it
    fighter: Fighter
    prompt: Prompt
    context: DeclarationContext
    colour: Colour | None  # the one that he has named
    renounced: Colour | None
    declared: Declaration = NO_DECLARATION

    def unpaired(self) -> Arena:
        return Arena(self.arena.rules, replace(self.arena.fight, bouts=self.old_bouts))

    def attempt(self, declared: Declaration) -> Prepared | None:
        return attempt(self.arena, self.fighter, declared, self.context)

    def fault_of(self, declared: Declaration, *, has_fallback: bool) -> Fault | None:
        """What only this exchange's colours and attacks have made impossible is a warning."""
        try:
            prepare(self.arena, self.fighter, declared, self.context)
        except Barred as barred:
            if attempt(self.unpaired(), self.fighter, declared, self.context) is None:
                return barred.fault
            if not (has_fallback and barred.why in _WRONG_ROLE):
                return replace(barred.fault, kind=Kind.WARNING)
        return None

    def colour_fault(self, declared: Declaration) -> Fault | None:
        """Why his colour, or the one that he has renounced, rules out a first declaration."""
        if not declared.declares or declared.yields or declared.truce:
            return None
        implied = "red" if self.arena.rules.manoeuvre(declared.manoeuvre).can_attack else "blue"
        if self.colour is None and self.renounced == implied:
            colour = Term("duel-colour", implied)
            return illegal(Msg("duel-fault-renounced-implied", colour=colour), "initiative")
        if self.context.colour == "red" and implied == "blue" and self._can_attack(declared.target):
            return illegal(Msg("duel-fault-red"), "manoeuvre")
        return None

    def _can_attack(self, target: str | None) -> bool:
        tried = (
            self.attempt(NO_DECLARATION.model_copy(update={"manoeuvre": id_, "target": target}))
            for id_, row in self.arena.rules.manoeuvres.items()
            if row.can_attack
        )
        return any(prepared and prepared.attack for prepared in tried)


@dataclass(frozen=True)
class Words:
    rules: Rules
    fighter: Named  # anyone in the fight
    declaration: tuple[Clause, ...]
    abilities: Sequence[str]  # that the side can order


class FighterAction(Action):
    def apply(self, exchange: Exchange, fighter: Fighter) -> None:
        """Carry it out at its `moment`. He may be out of the fight by then."""


def goes_past_colours(ask: Ask, actor: Actor) -> bool:
    """A short form ends with a colour, if the rivals' colours are shown before he declares."""
    is_open = actor.arena.rules.declare == "open"
    return ask.more() or not (is_open and ask.given("renounce", "initiative"))


def unknown_ids(arena: Arena, declared: Declaration) -> Iterator[Fault]:
    places: list[tuple[str | None, Where]] = [(declared.target, ("target",))]
    places += [(deed.target, ("extra", at, "target")) for at, deed in enumerate(declared.extra)]
    if declared.check:
        places.append((declared.check.against, ("check", "against")))
    for id_, path in places:
        if id_ is not None and id_ not in arena.fighters:
            yield unknown("fault-unknown-id", id_, names_in(arena.fighters), *path)
