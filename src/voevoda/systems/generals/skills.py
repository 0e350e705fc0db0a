"""What the GM can have a side's staff or a hero check: 3d6, at or under the skill."""

from voevoda.core.messages import Term
from voevoda.core.viewers import Seen
from voevoda.kit.skills import LabelledTerms, UnderTest
from voevoda.systems.generals.mechanics.rolls import command_skill, passes, wound
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import Part


def skill_tests(rules: Rules, battle: Battle, id_: str) -> dict[str, UnderTest]:
    if hero := battle.heroes.get(id_):
        hurt = _terms(wound(rules)) if hero.status == "wounded" else ()
        return {"skill": _test(hero.side, ((Term("generals-stat", "skill"), hero.skill), *hurt))}
    if (side := battle.sides.get(id_)) is None:
        return {}
    skills = (
        command_skill(rules, side, "strategy"),
        command_skill(rules, side, "leadership"),
        (Part("intelligence", side.intelligence),),
        (Part("administration", side.administration),),
    )
    return {parts[0].what: _test(id_, _terms(*parts)) for parts in skills}


def _terms(*parts: Part) -> LabelledTerms:
    return tuple((Term("generals-part", part.what), part.value) for part in parts)


def _test(side: str, terms: LabelledTerms) -> UnderTest:
    return UnderTest(
        name=terms[0][0], terms=terms, side=side, seen=Seen.OWN, count=3, sides=6, passes=passes
    )
