from collections import Counter
from itertools import product

import pytest

from tests.support import refused
from voevoda.core.dice import proof
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.refereed import FacesWanted, Refereed
from voevoda.core.dice.sampled import Sampled
from voevoda.odds.expression import distribution

SEED = bytes(range(32))


def refereed(supplied=None, words=None, turn=1, **keywords):
    return Refereed(SEED, turn, words or {}, supplied or {}, **keywords)


def merged(play):
    chances = Counter()
    for value, chance in outcomes(play):
        chances[value] += chance
    return dict(chances)


def brute_force(count, sides, value):
    tally = Counter(map(value, product(range(1, sides + 1), repeat=count)))
    return {key: ways / sides**count for key, ways in tally.items()}


def test_a_roll_depends_on_its_name_and_not_on_other_rolls():
    first, second = refereed(), refereed()
    second.total("other", 5, 6)
    assert first.faces("a", 9, 20) == second.faces("a", 9, 20) != second.faces("b", 9, 20)


def test_a_name_used_again_goes_on_to_its_next_dice():
    whole, parts = refereed(), refereed()
    assert whole.total("a", 5, 100) == parts.total("a", 2, 100) + parts.total("a", 3, 100)
    assert [roll.first for roll in parts.rolls] == [0, 2]


def test_the_turn_and_the_words_change_the_dice():
    readings = (refereed(), refereed(turn=2), refereed(words={"north": "щит"}))
    assert len({dice.faces("a", 9, 20) for dice in readings}) == 3


def test_seeded_faces_are_even():
    tally = Counter(proof.face(SEED, 1, {}, "a", die, 6) for die in range(6000))
    assert sorted(tally) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in tally.values()) < 20.5  # χ², p = 0.001


def test_supplied_faces_come_first_and_then_the_seeds():
    dice = refereed({"a": [6, 5]})
    assert dice.total("a", 2, 6) == 11
    assert dice.total("a", 1, 6) == proof.face(SEED, 1, {}, "a", 2, 6)
    assert [roll.supplied for roll in dice.rolls] == [2, 0]


@pytest.mark.parametrize(
    ("faces", "fault"),
    [([7, 1], "fault-face-range"), ([0, 1], "fault-face-range"), ([3], "fault-faces-few")],
)
def test_bad_faces(faces, fault):
    assert refused(refereed({"a": faces}).total, "a", 2, 6) == [fault]


def test_unused_faces_are_a_warning_with_a_guess():
    dice = refereed({"wolfs.attack": [4]})
    dice.total("wolves.attack", 1, 6)
    (fault,) = dice.unused()
    assert fault.hint.args == {"name": "wolves.attack"}


def test_asking_stops_at_the_first_roll_not_given():
    dice = refereed({"a": [2]}, ask=True)
    assert dice.total("a", 1, 6) == 2
    with pytest.raises(FacesWanted):
        dice.total("a", 1, 6)


def test_an_amended_die_counts_as_changed_but_is_recorded_as_rolled():
    dice = refereed({"a": [6, 5, 4]}, amended={("a", 0): 1, ("a", 2): 0})
    assert dice.total("a", 3, 6) == 6
    assert dice.rolls[0].faces == (6, 5, 4)


@pytest.mark.parametrize(
    ("ask", "value"),
    [
        (lambda dice: dice.total("a", 3, 4), sum),
        (lambda dice: dice.faces("a", 3, 4), lambda faces: tuple(sorted(faces))),
        (lambda dice: dice.successes("a", 3, 4, at_least=4), lambda faces: faces.count(4)),
    ],
)
def test_the_readings_agree_with_brute_force(ask, value):
    exact = brute_force(3, 4, value)
    assert merged(ask) == pytest.approx(exact)
    dice = Sampled(1)
    tally = Counter(ask(dice) for _ in range(20_000))
    assert {key: count / 20_000 for key, count in tally.items()} == pytest.approx(exact, abs=0.015)


def test_later_rolls_may_depend_on_earlier_ones():
    def explode(dice):
        first = dice.total("a", 1, 2)
        return first + (dice.total("a", 1, 3) if first == 2 else 0)

    assert merged(explode) == pytest.approx({1: 1 / 2, 3: 1 / 6, 4: 1 / 6, 5: 1 / 6})


def beats(dice, bonus):
    return dice.total("a", 1, 6) + bonus > dice.total("b", 1, 6)


def test_an_outcome_branches_only_on_its_results():
    ways = list(outcomes(lambda dice: dice.outcome(beats, 1)))
    assert len(ways) == 2
    assert dict(ways) == pytest.approx({True: 21 / 36, False: 15 / 36})


def test_a_tree_that_is_too_wide_is_given_up_at_once():
    with pytest.raises(TooManyOutcomes):
        next(iter(outcomes(lambda dice: dice.faces("a", 30, 20))))
    with pytest.raises(TooManyOutcomes):
        list(outcomes(lambda dice: [dice.total("a", 1, 6) for _ in range(20)]))


@pytest.mark.parametrize(
    ("text", "count", "value"),
    [
        ("3d6+2", 3, lambda f: sum(f) + 2),
        ("2Д6 − 1", 2, lambda f: sum(f) - 1),
        ("к6", 1, sum),
        ("-d6+2к6", 3, lambda f: f[1] + f[2] - f[0]),
        ("3d6>=5", 3, lambda f: sum(x >= 5 for x in f)),
        ("2d6 > 4 - 2d6<3", 4, lambda f: sum(x > 4 for x in f[:2]) - sum(x < 3 for x in f[2:])),
        ("(2d6)>=7", 2, lambda f: int(sum(f) >= 7)),
        ("( 3к6 − 1 ) ≤ 10", 3, lambda f: int(sum(f) - 1 <= 10)),
        ("(d6-d6)>-1", 2, lambda f: int(f[0] >= f[1])),
        ("(3d6>=5)<2", 3, lambda f: int(sum(x >= 5 for x in f) < 2)),
    ],
)
def test_notation(text, count, value):
    assert distribution(read_expression(text)) == pytest.approx(brute_force(count, 6, value))


@pytest.mark.parametrize("text", ["", "3d", "2d6 3", "d6+", "2d6>=", "2x6", "0d6", "2d0", "9999d6"])
def test_bad_notation(text):
    assert refused(read_expression, text)[0] in ("fault-dice-notation", "fault-dice-limits")


def test_the_parts_of_a_roll_get_its_dice_in_order():
    dice = refereed({"attack": [6, 1, 1, 5, 6]})
    assert dice.successes_by_part("attack", [2, 1, 2], 6, at_least=5) == (1, 0, 2)
    assert [roll.faces for roll in dice.rolls] == [(6, 1, 1, 5, 6)]
    chances = merged(lambda dice: dice.successes_by_part("attack", [1, 2], 2, at_least=2))
    assert chances[1, 1] == pytest.approx(1 / 4)
