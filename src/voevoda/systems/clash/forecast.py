"""The exact end of a battle in which nobody rolls morale.

Each army loses its units from the weakest, so it only ever goes down a ladder of states, and the
battle is a chain over pairs of rungs. Rounds that change nothing are solved, not cut off.
"""

from dataclasses import dataclass, replace
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voevoda.core.turns import Forecast
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Episodes, Unit
from voevoda.systems.clash.turn import attack_dice
from voevoda.systems.clash.turn.context import ranked

Chances: TypeAlias = NDArray[np.float64]

MOST_RATING = 400  # of one army: the work grows as the fourth power of it


@dataclass(frozen=True, slots=True)
class _Ladder:
    """The states of one army. On the last rung it is destroyed."""

    units: list[str]  # in the order of their loss
    lost: NDArray[np.intp]  # by rung: how many of them
    dice: list[int]  # by rung but the last
    paid: Chances  # by rung: the hits that bring it there

    def after(self, most_hits: int) -> NDArray[np.intp]:
        """By rung but the last, and by the hits taken there: the next rung."""
        owed = self.paid[:-1, None] + np.arange(most_hits + 1)
        return np.minimum(np.searchsorted(self.paid, owed), len(self.dice))


def forecast(rules: Rules, battle: Battle) -> Forecast | None:
    """None unless both armies fight whole and steady, round after round, until one is destroyed."""
    if battle.outcome is not None or not all(_is_solvable(rules, battle, s) for s in battle.sides):
        return None
    first, second = battle.sides
    ladders = {side: _ladder(rules, battle, side) for side in battle.sides}
    # The first round stands apart, as one army may be surprised in it.
    spread = np.outer(*(_first_round(rules, battle, side, ladders) for side in battle.sides))
    later = replace(battle, rounds=battle.rounds + 1)
    hits = {side: _hits(rules, later, side, ladder.dice) for side, ladder in ladders.items()}
    turns = 1 + _fight_out(spread, ladders[first], ladders[second], hits[first], hits[second])
    left = {first: spread[:-1, -1], second: spread[-1, :-1]}  # the winner's rungs
    ends: dict[tuple[str, ...], float] = {(side,): float(left[side].sum()) for side in left}
    survival = {id_: float(unit.status != "destroyed") for id_, unit in battle.units.items()}
    for side, ladder in ladders.items():
        for rank, id_ in enumerate(ladder.units):
            survival[id_] = float(left[side][ladder.lost[:-1] <= rank].sum())
    return Forecast(ends | {(): float(spread[-1, -1])}, turns, survival)


def _undestroyed(battle: Battle, side: str) -> dict[str, Unit]:
    return {id_: unit for id_, unit in battle.army(side).items() if unit.status != "destroyed"}


def _is_solvable(rules: Rules, battle: Battle, id_: str) -> bool:
    side, units = battle.sides[id_], _undestroyed(battle, id_).values()
    return (
        0 < len(units) <= (battle.frontage(id_) or len(units))
        and all(unit.status == "active" and unit.mood == "steady" for unit in units)
        and not (rules.morale and not all(rules.can(unit, "fearless") for unit in units))
        and all(_is_plain(rules, unit) for unit in units)
        and not side.hits_due
        and side.episodes == Episodes()
        and side.pending < min(unit.br for unit in units)
        and not (side.pending and rules.leftover_hits == "round_up")
        and sum(max(unit.br, rules.rating_of(unit)) for unit in units) <= MOST_RATING
    )


def _is_plain(rules: Rules, unit: Unit) -> bool:
    """Abilities that only give powers need no engine, so the caller has not ruled them out."""
    powers = rules.book.fixed_powers((*unit.traits, *unit.keyed_traits))
    return powers <= {"fearless", "no_wounded"} and not unit.hits_taken


def _ladder(rules: Rules, battle: Battle, side: str) -> _Ladder:
    units, pending = _undestroyed(battle, side), battle.sides[side].pending
    order = ranked(units, ())
    prices = np.cumsum([0.0, *(units[id_].br for id_ in order)])
    carries = rules.leftover_hits == "carry"
    paid = np.arange(ceil(prices[-1] - pending) + 1.0) if carries else prices
    lost = np.searchsorted(prices[1:], paid + pending, side="right")
    ratings = [rules.rating_of(units[id_]) for id_ in order]
    dice = [attack_dice.dice_for(rules, sum(ratings[count:])) for count in lost[:-1]]
    return _Ladder(order, lost, dice, paid)


def _first_round(rules: Rules, battle: Battle, side: str, ladders: dict[str, _Ladder]) -> Chances:
    """The chance of each of the side's rungs after one round."""
    enemy, ladder = battle.enemy_of(side), ladders[side]
    hits = _hits(rules, battle, enemy, ladders[enemy].dice[:1])
    return _by_rung(ladder.after(hits.shape[1] - 1)[0], hits, len(ladder.paid)).ravel()


def _hits(rules: Rules, battle: Battle, side: str, dice: list[int]) -> Chances:
    """For each number of dice, the chance of each number of hits."""
    need = attack_dice.face_needed(rules, attack_dice.modifiers(rules, battle, side, {}))
    chance = 0 if battle.is_surprised(side) else (attack_dice.DIE + 1 - need) / attack_dice.DIE
    table = np.zeros((max(dice) + 1, max(dice) + 1))
    table[0, 0] = 1
    for count in range(max(dice)):
        table[count + 1] = table[count] * (1 - chance)
        table[count + 1, 1:] += table[count, :-1] * chance
    return table[dice]


def _by_rung(rungs: NDArray[np.intp], chances: Chances, width: int) -> Chances:
    """Row by row, the chances of hits summed by the rung that they lead to."""
    rungs, chances = np.broadcast_arrays(rungs, chances)
    places = rungs + width * np.arange(len(rungs))[:, None]
    sums = np.bincount(places.ravel(), chances.ravel(), width * len(rungs))
    return np.asarray(sums, np.float64).reshape(-1, width)


def _fight_out(
    spread: Chances, one: _Ladder, other: _Ladder, by_one: Chances, by_other: Chances
) -> float:
    """Move all of `spread` to its last row and column, and return the expected rounds."""
    one_after, other_after = one.after(by_other.shape[1] - 1), other.after(by_one.shape[1] - 1)
    rounds, (rows, columns) = 0.0, spread.shape
    for rung in range(rows - 1):
        # Both are indexed by the other army's rung, and then by where the army that is hit lands.
        one_moves = _by_rung(one_after[rung], by_other, rows)
        other_moves = _by_rung(other_after, by_one[rung], columns)
        # The rounds fought at each pair: those that arrive, and those that stay on this rung.
        staying = one_moves[:, rung, None] * other_moves[:, :-1]
        fought = np.linalg.solve(np.eye(columns - 1) - staying.T, spread[rung, :-1])
        spread[rung:] += (one_moves[:, rung:].T * fought) @ other_moves
        spread[rung, :-1] = 0
        rounds += float(fought.sum())
    return rounds
