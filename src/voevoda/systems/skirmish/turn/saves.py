"""The tests that the GM's own rules call for."""

from voevoda.kit.abilities.state import split_figure
from voevoda.systems.skirmish.events import MORALE_TARGET, MoraleTested, SaveTested
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import figures_audience


def roll_saves(round_: Round, id_: str, against: str | None) -> bool:
    """As against a spell, with the magic of whoever forces it."""
    board, unit = round_.board, round_.board.units[id_]
    forcer = board.units[against] if against else None
    magic = (forcer.magic or 0) if forcer else 0
    round_.abilities.disclose_figures(id_, "saves")
    if against:
        round_.abilities.disclose_figures(against, "magic")
    rolls = f"{id_}.danger", f"{id_}.save"
    power = magic + round_.dice.total(rolls[0], 1, 6)
    passed = bool(round_.dice.successes(rolls[1], 1, 6, at_least=power - unit.saves))
    round_.events.append(
        SaveTested(
            seen_by=board.audience(unit),
            rolls=rolls,
            unit=id_,
            saves=split_figure(unit, "saves", unit.saves),
            magic=magic,
            magic_seen_by=figures_audience(board, forcer) if forcer else None,
            passed=passed,
        )
    )
    return passed


def roll_morale(round_: Round, id_: str) -> bool:
    """Those who have no morale, or no fear, pass with no roll."""
    unit, roll = round_.board.units[id_], f"{id_}.morale"
    if unit.morale is None or round_.shows_power(id_, "fearless"):
        return True
    round_.abilities.disclose_figures(id_, "morale")
    passed = bool(round_.dice.successes(roll, 1, 6, at_least=MORALE_TARGET - unit.morale))
    round_.events.append(
        MoraleTested(
            seen_by=round_.board.audience(unit),
            rolls=(roll,),
            unit=id_,
            morale=split_figure(unit, "morale", unit.morale),
            passed=passed,
        )
    )
    return passed
