"""What the GM can have a side's staff or a hero check: 3d6, at or under the skill."""

from voevoda.core.messages import Term
from voevoda.core.viewers import Seen
from voevoda.kit.skills import UnderTest
from voevoda.systems.generals.abilities.vocabulary import SKILLS
from voevoda.systems.generals.mechanics.rolls import passes, skill_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.show.words import term
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import Part, Parts


def skill_tests(rules: Rules, battle: Battle, id_: str) -> dict[str, UnderTest]:
    if hero := battle.heroes.get(id_):
        return {"skill": _test(hero.side, skill_parts(rules, battle, id_, "skill"))}
    side = commander.side if (commander := battle.commanders().get(id_)) else id_
    skills = SKILLS if side in battle.sides else ()
    return {name: _test(side, skill_parts(rules, battle, side, name)) for name in skills}


def _test(side: str, parts: Parts) -> UnderTest:
    terms = tuple((_label(part), part.value) for part in parts)
    return UnderTest(
        name=terms[0][0], terms=terms, side=side, seen=Seen.OWN, count=3, sides=6, passes=passes
    )


def _label(part: Part) -> Term:
    return term("strategy", part.of) if part.of else Term("generals-part", part.what)
