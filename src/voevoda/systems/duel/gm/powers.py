"""What a GM can do in every system: bring in, take out and modify."""

from typing import Any

from voevoda.core.faults import Refusal, find, illegal, refuse_errors, require_known
from voevoda.core.messages import Msg
from voevoda.core.scenario import require_free_id
from voevoda.core.schema import parse
from voevoda.systems.duel.amendments import AMENDMENT_KEY
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.roster import (
    admit,
    budget_faults,
    check_fighter_count,
    fighter_faults,
)
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.tables.characters import FIGURES
from voevoda.systems.duel.turn import body

_LARGEST_MODIFIER = 60


def bring_in(rules: Rules, before: Fight, side: str, id_: str, typed: Any) -> Fight:
    require_free_id(id_, before.fighters, reserved=[AMENDMENT_KEY])
    check_fighter_count(len(before.fighters) + 1)
    arena = Arena(rules, before.working_copy())
    sheet = parse(FighterSheet, typed, rules=rules)
    fighter = admit(arena, side, id_, sheet)
    refuse_errors([*fighter_faults(arena, fighter), *budget_faults(rules, sheet, fighter)])
    return arena.fight


def take_out(rules: Rules, before: Fight, id_: str) -> Fight:
    """He leaves the scene alive, as if he had fled."""
    arena = Arena(rules, before.working_copy())
    fighter = find(arena.fighters, id_)
    if fighter.is_gone:
        raise Refusal(illegal(Msg("duel-barred-target-out", name=id_)))
    body.put_out(fighter, "fled")
    arena.prune_bouts()
    return arena.fight


def adjust(rules: Rules, before: Fight, id_: str, figure: str, by: int) -> Fight:
    fight = before.working_copy()
    fighter = find(fight.fighters, id_, "target")
    require_known("fault-unknown-figure", figure, FIGURES, "figure")
    if abs(by) > _LARGEST_MODIFIER:
        raise Refusal(illegal(Msg("fault-want-at-most", limit=_LARGEST_MODIFIER, value=by), "by"))
    summed = {**fighter.modifiers, figure: fighter.modifiers.get(figure, 0) + by}
    with Arena(rules, fight).changing_bonuses(fighter):
        fighter.modifiers = {name: value for name, value in summed.items() if value}
    return fight
