"""A target for each die, and a target for the sum."""

import re

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.support import example, play, refused
from voevoda import api
from voevoda.odds.api import expression_odds


@pytest.mark.parametrize(
    ("text", "cause", "form"),
    [
        ("3d6<=10", "dice-every-face", "(3d6)<=10"),
        ("3d6<=6", "dice-every-face", "(3d6)<=6"),
        ("2к6 ≥ 7", "dice-no-face", "(2d6)>=7"),
        ("2d6>6", "dice-no-face", "(2d6)>6"),
        ("d8+2d6>=12", "dice-no-face", "(d8+2d6)>=12"),
        ("2d6>=7 - 2d6>=5", "dice-no-face", "(2d6)>=7"),
        ("2d6+1>=8", "fault-dice-notation", "(2d6+1)>=8"),
    ],
)
def test_a_target_meant_for_the_sum_is_refused_with_its_form(text, cause, form):
    assert refused(api.roll, text) == refused(api.odds, text) == [cause]
    with pytest.raises(api.Refusal) as caught:
        api.roll(text)
    assert caught.value.faults[0].hint.args["form"] == form
    assert {api.roll(form, seed) for seed in range(200)} == {0, 1}


def test_the_odds_of_a_sum():
    assert expression_odds("(3d6)<=10").chances == pytest.approx({0: 0.5, 1: 0.5})
    assert expression_odds("(2d6)>=7").chances == pytest.approx({0: 15 / 36, 1: 21 / 36})
    assert expression_odds("(3d6)<=18").chances == {1: 1}


def test_roll_refuses_it_and_tells_the_outcome_of_the_form(run):  # noqa: F811
    assert "(3d6)<=10" in run("roll", "3d6<=10", status=2).err
    lines = [run(f"roll --seed {seed}", "(3d6)<=10").out for seed in range(8)]
    told = [re.search(r"= (\d+), (\w+)", line).groups() for line in lines]
    assert {(int(total) <= 10, word) for total, word in told} == {
        (True, "success"),
        (False, "failure"),
    }


def test_a_blow_is_no_test():
    scenario = example("skirmish") | {"house_rules": {"blow_dice": "(2d6)>=7"}}
    assert refused(play, scenario) == ["skirmish-fault-blow-dice"]


def test_odds_takes_the_form_for_dice_and_not_for_a_file(run):  # noqa: F811
    assert "(2d6)>=7" in run("odds", "2d6>=7", status=2).err
    assert "58.33%" in run("odds", "(2d6)>=7").out
