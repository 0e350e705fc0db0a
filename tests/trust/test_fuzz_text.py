"""Dice notation and the unit line answer any text with a value or a refusal."""

from random import Random

from tests.trust.fuzzing import cases, is_accepted, spoilt_text
from voevoda.core.dice.notation import MAX_DICE, MAX_SIDES, read_expression
from voevoda.core.schema import parse
from voevoda.kit.army.labels import write_line
from voevoda.kit.army.line import read_line
from voevoda.kit.army.rules import ArmyRules
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.language.translator import Translator

EXPRESSIONS = ("3d6+2", "8d10>=7", "20d10>=7 - 20d10>=6", "2д6", "2К6 − 1", "d20<5+3d4≤2", "7")
LINES = (
    "Ополчение, 120 крестьяне, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, Мораль -2, "
    "Ближний бой: 2 копья 11+, Дальний бой: 2 Метательное 11+",
    "Guard, 60 knights, Move 3/6/9, HM, AC 6, HD 1.5, Morale +2, Melee: 3 lance 10+",
)


def test_fuzz_dice_notation():
    def read(text):
        pools = read_expression(text).pools
        assert sum(pool.count for pool in pools) <= MAX_DICE
        for pool in pools:
            assert pool.count >= 1
            assert 1 <= pool.sides <= MAX_SIDES
            assert 0 <= pool.value([pool.sides] * pool.count) * pool.sign <= MAX_DICE * MAX_SIDES

    random, words = Random(1), ("d", "д", "к", ">=", "0", "1000", "1001", "d0")
    texts = (spoilt_text(random.choice(EXPRESSIONS), random, words) for _ in range(cases(2000)))
    assert {is_accepted(read, text) for text in texts} == {True, False}


def test_fuzz_the_unit_line():
    rules = ArmyRules()

    def read(text):
        read_line(text)
        profile = profile_of(parse(TypedUnit, {"line": text}, rules=rules), rules, "company")
        assert Translator("ru")(write_line(profile))

    random, words = Random(2), ("ХД ", "АВ", "Мораль", "1-1", "1+1", "тыс", "нет", "/", "+", ", ")
    texts = (spoilt_text(random.choice(LINES), random, words) for _ in range(cases(400)))
    assert {is_accepted(read, text) for text in texts} == {True, False}
