"""Whether a new character keeps to the points that he was given."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED, figure_name, skill_name
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.state import Fighter


def boon_points_spent(fighter: Fighter) -> int:
    return sum(fighter.boons.values()) - sum(fighter.banes.values())


def budget_faults(rules: Rules, sheet: FighterSheet, fighter: Fighter) -> Iterator[Fault]:
    if sheet.budget is None:
        return
    budget, scores = rules.budgets[sheet.budget], {a: getattr(sheet, a) for a in ATTRIBUTES}
    boon_points = budget.boon_points if sheet.boon_points is None else sheet.boon_points
    spending = [
        (Msg("duel-budget-attributes"), sum(scores.values()), budget.attributes, "budget"),
        *((figure_name(id_), n, budget.best_attribute, id_) for id_, n in scores.items()),
        (Msg("duel-budget-skills"), sum(sheet.skills.values()), budget.skills, "skills"),
        *((skill_name(id_), n, budget.best_skill, "skills") for id_, n in sheet.skills.items()),
        (Msg("duel-school"), sheet.school, budget.school, "school"),
        (Msg("duel-budget-boons"), boon_points_spent(fighter), boon_points, "budget"),
    ]
    for what, spent, limit, key in spending:
        if spent > limit:
            yield illegal(Msg("duel-fault-budget", what=what, spent=spent, limit=limit), key)
    for name in DERIVED:
        if getattr(sheet, name) is not None:
            yield illegal(Msg("duel-fault-budget-derived", figure=figure_name(name)), name)
