"""What the GM can have a unit or an officer check: d100, at or under the skill."""

from typing import get_args

from voevoda.core.messages import Term
from voevoda.core.viewers import Seen
from voevoda.kit.skills import UnderTest
from voevoda.kit.terms import Terms
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle
from voevoda.systems.front.tables import Skill
from voevoda.systems.front.turn.context import rolls_under


def skill_tests(rules: Rules, battle: Battle, id_: str) -> dict[str, UnderTest]:
    """A unit checks by its best officer, and an officer by himself; failing that, by its rating."""
    board, officer = Board(rules, battle), battle.officers.get(id_)
    if (unit := battle.units.get(officer.unit or "" if officer else id_)) is None:
        return {}
    officers = [officer] if officer else board.officers(id_)
    tests = {}
    for skill in get_args(Skill):
        terms = board.skill_terms(unit, skill, officers)
        tests[skill] = _test(skill, unit.side, terms, is_public=not officers)
    if not officer:
        tests["morale"] = _test("morale", unit.side, board.morale_terms(unit), is_public=True)
    return tests


def _test(skill: str, side: str, terms: Terms, *, is_public: bool) -> UnderTest:
    return UnderTest(
        name=Term("front-skill", skill),
        terms=tuple((Term("front-term", name), value) for name, value in terms),
        side=side,
        seen=Seen.ALL if is_public else Seen.OWN,
        count=1,
        sides=100,
        passes=rolls_under,
    )
