"""A force marches, camps or digs in."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import get_args

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Term, Text
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.decimals import exact
from voevoda.systems.generals.actions.base import Approaching, DayAction, Words
from voevoda.systems.generals.events.approach import Marched
from voevoda.systems.generals.mechanics.logistics import force_speed
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Movement

MOVES: tuple[Movement, ...] = get_args(Movement)
_MARCHES = ("advance", "forced", "withdraw")


class Move(DayAction):
    move: Movement | None = None

    @staticmethod
    def declare(ask: Ask, actor: Approaching) -> None:
        def check(move: Movement) -> Fault | None:
            if move in _MARCHES and actor.rules.has_power(actor.own, "cannot:move"):
                return illegal(actor.message("generals-fault-cannot-move"))
            if move in _MARCHES and not force_speed(actor.rules, actor.battle, actor.side):
                return warning(actor.message("generals-fault-immobile"))
            return None

        offer = offers.rows("generals-move", MOVES)
        if ask.pick("move", "generals-ask-move", offer, check, required=True) in _MARCHES:
            ask.expect(replace(actor, at_base=False))

    def describe(self, names: Names) -> Iterator[Text]:
        if self.move:
            yield Term("generals-move", self.move)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"move": terms("move", "generals-move", MOVES)}, "{move}", "{move}")

    def march(self, rules: Rules, battle: Battle, id_: str) -> Marched:
        """It begins every day: without a move, the force stays as it is."""
        side, miles = battle.sides[id_], Fraction(0)
        move = self.move
        if move is None or (move in _MARCHES and rules.has_power(side, "cannot:move")):
            move = "dig_in" if side.posture == "dug_in" else "camp"
        side.forced = move == "forced"
        if move in _MARCHES:
            pace = exact(rules.forced_march if side.forced else 1)
            miles = force_speed(rules, battle, id_) * pace
            side.posture, side.at_base = "march", False
        else:
            side.posture = "camp" if move == "camp" else "dug_in"
        return Marched(seen_by=(id_,), side=id_, move=move, miles=float(miles))
