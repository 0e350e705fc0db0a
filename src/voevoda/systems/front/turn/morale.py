"""Morale lost and regained, and the tests that follow a loss."""

from voevoda.kit.terms import nonzero, total
from voevoda.systems.front import events as ev
from voevoda.systems.front.turn.context import Turn, rolls_under

# A unit tests on first falling to its base Morale divided by each of these.
_THRESHOLDS = (2, 4)
LOSSES_PER_MORALE_DIE = 10


def suffer_loss(turn: Turn, id_: str, loss: int, by: str | None) -> None:
    """What follows once a unit has lost that much Strength."""
    unit = turn.units[id_]
    morale_dice = (unit.lost % LOSSES_PER_MORALE_DIE + loss) // LOSSES_PER_MORALE_DIE
    unit.lost += loss
    if not unit.active:
        return
    if not unit.strength:
        turn.set_status(id_, "broken", by)
    elif morale_dice:
        roll_morale(turn, id_, "losses", id_, morale_dice, sign=-1)


def roll_morale(turn: Turn, id_: str, cause: str, by: str, dice: int, *, sign: int) -> None:
    """Change a unit's Morale by some d10, which the unit `by` rolls."""
    unit = turn.units[id_]
    name = f"{by}.morale_loss" if cause == "losses" else f"{by}.effect"
    change = shift_morale(turn, id_, sign * turn.dice.total(name, dice, 10))
    turn.record(
        ev.MoraleChanged(
            seen_by=turn.seeing(id_, by),
            rolls=(name,),
            unit=id_,
            cause=cause,
            by=change,
            morale=unit.morale,
        )
    )
    if change < 0:
        check_morale(turn, id_)


def shift_morale(turn: Turn, id_: str, by: int) -> int:
    """Returns the change, which stops at 0 and at the base."""
    unit = turn.units[id_]
    was, unit.morale = unit.morale, max(0, min(unit.max_morale, unit.morale + by))
    unit.penalty = turn.morale_penalty(unit)
    return unit.morale - was


def check_morale(turn: Turn, id_: str) -> None:
    """After a loss of Morale, the unit may have to test, and may flee."""
    unit = turn.units[id_]
    if unit.morale * _THRESHOLDS[0] > unit.max_morale or turn.shows(id_, "fearless"):
        return
    if not unit.morale:
        turn.set_status(id_, "routed")
    for divisor in _THRESHOLDS[unit.morale_tests :]:
        if unit.active and unit.morale * divisor <= unit.max_morale:
            unit.morale_tests += 1
            if not _passes_morale_test(turn, id_):
                turn.set_status(id_, "routed")


def _passes_morale_test(turn: Turn, id_: str) -> bool:
    unit, rules, name = turn.units[id_], turn.rules, f"{id_}.morale_test"
    is_skilled = not rules.steady_needs_skill or turn.best_skill(id_, "steady") is not None
    steadied = (
        bool(turn.officers(id_)) and is_skilled and turn.passes(id_, "steady", "morale_command")
    )
    turn.abilities.disclose_figures(id_, "morale_test", "tests")
    terms = (*turn.morale_terms(unit), *nonzero(("officer", rules.bonuses["steadied"] * steadied)))
    passed = rolls_under(turn.dice, name, total(terms))
    turn.record(
        ev.Tested(
            seen_by=turn.seeing(id_),
            rolls=(name,),
            unit=id_,
            purpose="morale",
            skill="morale",
            terms=terms,
            passed=passed,
        )
    )
    return passed
