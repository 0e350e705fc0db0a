"""What the GM can have a fighter check."""

from dataclasses import replace
from typing import Any

from voevoda.core.messages import Term
from voevoda.kit.character_sheet import USUAL_FIGURE
from voevoda.kit.skills import PoolTest, sheet_tests
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.turn.skills import check_pool


def skill_tests(rules: Rules, fight: Fight, id_: str) -> dict[str, PoolTest]:
    """The sheet's pools, with all that a check ordered in a turn would add or take."""
    if (fighter := fight.fighters.get(id_)) is None:
        return {}
    arena, levels = Arena(rules, fight), {str(skill): n for skill, n in fighter.skills.items()}

    def as_now(name: Any, test: PoolTest) -> PoolTest:
        skill = name if name in USUAL_FIGURE else None
        pool = check_pool(arena, fighter, skill, USUAL_FIGURE.get(name, name))
        other = pool - sum(value for _, value in test.terms)
        terms = (*test.terms, (Term("checks-term", "other"), other)) if other else test.terms
        return replace(test, terms=terms, roll_all=rules.master_rolls_all)

    tests = sheet_tests(fighter.side, arena.figures(fighter), levels)
    return {name: as_now(name, test) for name, test in tests.items()}
