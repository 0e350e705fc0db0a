"""Rolling a check: by the GM's own dice, or by a skill as the system rolls it."""

from dataclasses import dataclass

from voevoda.core.dice import Dice
from voevoda.core.dice.expression import Expression, Target
from voevoda.core.messages import Term
from voevoda.kit.character_sheet import roll_check
from voevoda.kit.skills import LabelledTerms, PoolTest, SkillTest, UnderTest
from voevoda.referee.checks.event import Workings


@dataclass(frozen=True)
class DiceCheck:
    notation: str
    expression: Expression
    modifier: int
    target: int
    is_low_good: bool

    def roll(self, dice: Dice, name: str) -> tuple[bool, Workings]:
        total = self.expression.roll(dice, name) + self.modifier
        passed = Target("<=" if self.is_low_good else ">=", self.target).is_met(total)
        terms = _modifier_terms(self.modifier)
        return passed, Workings(
            "low" if self.is_low_good else "high", terms, self.notation, self.target
        )


@dataclass(frozen=True)
class SkillCheck:
    test: SkillTest
    modifier: int
    target: int

    def roll(self, dice: Dice, name: str) -> tuple[bool, Workings]:
        test, target = self.test, self.target
        terms = (*test.terms, *_modifier_terms(self.modifier))
        skill = sum(value for _, value in terms)
        if isinstance(test, PoolTest):
            made = roll_check(dice, name, skill, test.level, roll_all=test.roll_all)
            return made.successes >= target, Workings("pool", terms, target=target, sure=made.sure)
        notation = f"{test.count}d{test.sides}"
        if isinstance(test, UnderTest):
            return test.passes(dice, name, skill), Workings("under", terms, notation)
        total = dice.total(name, test.count, test.sides) + skill
        return total >= target, Workings("high", terms, notation, target)


def _modifier_terms(modifier: int) -> LabelledTerms:
    return ((Term("checks-term", "modifier"), modifier),) if modifier else ()
