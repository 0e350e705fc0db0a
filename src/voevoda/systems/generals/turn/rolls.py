"""The kinds of roll, each a pure function of a few numbers, for `Dice.outcome`."""

from typing import Literal

from voevoda.core.dice import Dice

Check = Literal["critical", "success", "failure"]
CRITICAL_UP_TO, FUMBLE_FROM = 4, 17


def judge(roll: int, target: int) -> Check:
    if roll > target or roll >= FUMBLE_FROM:
        return "failure"
    return "critical" if roll <= CRITICAL_UP_TO else "success"


def check(dice: Dice, name: str, target: int) -> Check:
    return judge(dice.total(name, 3, 6), target)


def passes(dice: Dice, name: str, target: int) -> bool:
    return check(dice, name, target) != "failure"


def luck(dice: Dice, first: str, second: str) -> int:
    """What a contest's dice add to the first side's lead."""
    own = dice.total(first, 3, 6)
    return dice.total(second, 3, 6) - own


def die_at_most(dice: Dice, name: str, highest: int) -> bool:
    return dice.total(name, 1, 6) <= highest
