"""The exact end of a fight between two lone units that stand face to face.

While both stand, what befalls one doesn't depend on the other's hp. So each unit's hp is followed
alone, and the chance that the fight goes on is the product of two sums.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from voevoda.core.dice.distributions import Distribution
from voevoda.core.turns import Forecast
from voevoda.kit.geometry import hexes
from voevoda.systems.skirmish.mechanics import blow
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import ATTACK_COST, attack_mode, is_immune
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, Unit

_NEGLIGIBLE = 1e-17  # less than a float can show beside 1
# The powers that it follows, or that make no difference to such a fight.
_MODELLED = {"strikes_first", "parries", "flies", "steadfast", "warded", "siege_engine"}


class _Blows(NamedTuple):
    """One phase: how many blows each of the two takes in it."""

    blows: tuple[int, int]
    is_answer: bool = False


@dataclass(slots=True)
class _Fighter:
    unit: Unit
    blow: Distribution[int]  # the damage of one blow at him
    standing: dict[int, float]  # hp above 0, to its chance
    death: float = 0

    @property
    def miss(self) -> float:
        return dict(self.blow).get(0, 0)

    def suffer(self, blows: int) -> tuple[float, float, float]:
        """The chances that he still stands, that he has just fainted, and has just died."""
        spread = self.standing
        for _ in range(blows):
            struck: defaultdict[int, float] = defaultdict(float)
            for hp, chance in spread.items():
                for damage, share in self.blow:
                    struck[max(hp - damage, -1)] += chance * share
            spread = struck
        at_zero, below = spread.pop(0, 0), spread.pop(-1, 0)
        self.standing = spread
        fainted, died = (at_zero, below) if self.unit.is_hero else (0, at_zero + below)
        return sum(spread.values()), fainted, died


def forecast(rules: Rules, battle: Battle) -> Forecast | None:
    """None unless blows alone decide the battle, and a draw by quiet rounds is out of question."""
    pair = {id_: unit for id_, unit in battle.units.items() if unit.status == "active"}
    if len(pair) != 2 or battle.outcome is not None:
        return None
    board, (one, other) = Board(rules, battle), pair.values()
    if any(unit.poisoned and unit.on_field for unit in battle.units.values()):
        return None
    if not (_only_strikes(board, one, other) and _only_strikes(board, other, one)):
        return None
    fighters = _fighter(board, one, other), _fighter(board, other, one)
    phases, rounds = list(_phases(rules, one, other)), max(1, rules.max_rounds - battle.round)
    quiet = prod(f.miss ** phase.blows[i] for phase in phases for i, f in enumerate(fighters))
    quiet_left = max(1, rules.quiet_rounds - battle.quiet)
    if (rounds - quiet_left) * quiet**quiet_left > _NEGLIGIBLE:
        return None
    wins, draw, turns = _fight(fighters, phases, rounds)
    ends = {battle.team_of(f.unit.side): win for f, win in zip(fighters, wins, strict=True)}
    survival = {id_: float(unit.status != "dead") for id_, unit in battle.units.items()}
    survival |= {id_: max(0, 1 - f.death) for id_, f in zip(pair, fighters, strict=True)}
    return Forecast(ends | {(): draw}, turns, survival)


def _only_strikes(board: Board, unit: Unit, foe: Unit) -> bool:
    """Whether the unit will strike the foe in the front every round, and nothing will change."""
    battle = board.battle
    if battle.allied(unit.side, foe.side) or not board.is_face_to_face(unit, foe):
        return False
    direction = hexes.bearing(unit.hex, foe.hex, unit.direction)
    return (
        attack_mode(board, unit, unit.hex, foe) == "melee"
        and board.rules.arcs[0] == "front"
        and not board.turn_price(unit.direction, direction)
        and not is_immune(board, unit, unit.hex, foe, "melee")
        and not (unit.invisible or unit.is_fleeing)
        and board.rules.book.fixed_powers((*unit.traits, *unit.conditions)) <= _MODELLED
        and not any(unit.hex in goal.hexes for goal in battle.objectives.values())
    )


def _fighter(board: Board, unit: Unit, foe: Unit) -> _Fighter:
    figures = blow.figures_against(board, foe, unit, "melee", "front")
    return _Fighter(unit, blow.damage_chances(figures), {unit.hp: 1.0})


def _phases(rules: Rules, one: Unit, other: Unit) -> Iterator[_Blows]:
    """A round, as `turn.attacks.fight` orders it."""
    for mobility in sorted({one.mobility, other.mobility}, reverse=True):
        attacks = min(rules.attacks_per_round, max(1, mobility // ATTACK_COST))
        by_one, by_other = (attacks * (unit.mobility == mobility) for unit in (one, other))
        one_first, other_first = (rules.has_power(unit, "strikes_first") for unit in (one, other))
        yield _Blows((by_other * other_first, by_one * one_first))
        yield _Blows((by_other * (not other_first), by_one * (not one_first)))
        answers = rules.retaliations_per_round * rules.retaliation
        yield _Blows((min(by_one, answers), min(by_other, answers)), is_answer=True)


def _fight(
    fighters: tuple[_Fighter, _Fighter], phases: list[_Blows], rounds: int
) -> tuple[list[float], float, float]:
    """Each one's chance to win, that of a draw, and the expected rounds. Counts their deaths."""
    wins, draw, turns, going_on = [0.0, 0.0], 0.0, 0.0, 1.0
    for _ in range(rounds):
        turns += going_on
        for index, phase in enumerate(phases):
            fates = [f.suffer(blows) for f, blows in zip(fighters, phase.blows, strict=True)]
            for me, fighter in enumerate(fighters):
                (_, fainted, died), (foe_stands, *foe_falls) = fates[me], fates[1 - me]
                # One who has fainted is still struck by a foe whose step is yet to come.
                later = sum(p.blows[me] for p in phases[index + 1 :] if not p.is_answer)
                finished = fainted * (1 - fighter.miss**later)
                fighter.death += (died + finished) * foe_stands + died * sum(foe_falls)
                wins[1 - me] += (fainted + died) * foe_stands
            draw += prod(fainted + died for _, fainted, died in fates)
            going_on = prod(stands for stands, _, _ in fates)
        if going_on < _NEGLIGIBLE:
            break
    return wins, draw + going_on, turns
