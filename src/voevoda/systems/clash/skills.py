"""What the GM can have a leader or a unit check."""

from collections.abc import Mapping

from voevoda.kit.army.morale import morale_test
from voevoda.kit.skills import SkillTest, sheet_tests
from voevoda.systems.clash.state import Battle


def skill_tests(battle: Battle, id_: str) -> Mapping[str, SkillTest]:
    if leader := battle.leaders.get(id_):
        levels = {str(skill): level for skill, level in leader.sheet.skills.items()}
        return sheet_tests(leader.side, leader.sheet.figures(), levels)
    unit = battle.units.get(id_)
    return {"morale": morale_test(unit.side, unit.morale)} if unit else {}
