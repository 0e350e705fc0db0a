from typing import get_args

import pytest

from voevoda.core.dice.refereed import Refereed
from voevoda.core.faults import Refusal
from voevoda.core.schema import parse
from voevoda.kit.character_sheet import (
    ATTRIBUTES,
    DERIVED,
    USUAL_FIGURE,
    Check,
    Sheet,
    Skill,
    figure_name,
    roll_check,
    skill_name,
    tell_pool,
)
from voevoda.language.translator import Translator


def given(*faces):
    return Refereed(b"seed", 1, {}, {"check": faces})


def test_derived_figures_round_down():
    sheet = Sheet(strength=7, agility=5, endurance=3, willpower=5, wit=6, perception=4)
    assert [sheet.figure(name) for name in DERIVED] == [5, 7, 10, 3, 2, 7, 4]


def test_a_derived_figure_can_be_given():
    assert parse(Sheet, {"willpower": 8, "grit": 0}).figure("grit") == 0


def test_a_check_rolls_the_attribute_and_the_skill():
    sheet = parse(Sheet, {"wit": 3, "skills": {"Tactics": 2}})
    assert sheet.check(given(7, 6, 10, 1, 2), "check", "tactics") == Check(5, 0, 2)
    assert sheet.pool("oratory", "charisma") == 5


def test_half_a_masters_dice_succeed_unrolled():
    assert roll_check(given(7, 1, 1), "check", 5, 10) == Check(3, 2, 3)
    assert roll_check(given(7, 1, 1, 8, 1), "check", 5, 10, roll_all=True) == Check(5, 2, 4)
    assert roll_check(given(), "check", -2, 10) == Check(0, 0, 0)


@pytest.mark.parametrize(
    "typed", [{"skills": {"tactcs": 1}}, {"skills": {"drill": 11}}, {"wit": 0}]
)
def test_a_bad_sheet_is_refused(typed):
    with pytest.raises(Refusal):
        parse(Sheet, typed)


def test_every_figure_and_skill_has_a_russian_name():
    assert set(USUAL_FIGURE) == set(get_args(Skill))
    names = [*map(figure_name, ATTRIBUTES + DERIVED), *map(skill_name, USUAL_FIGURE)]
    assert [name for name in map(Translator("ru"), names) if name.isascii()] == []


def test_a_pool_is_told_highest_first():
    assert Translator("en")(tell_pool([3, 9, 7])) == "9 7 3 at 7+: 2 successes"
