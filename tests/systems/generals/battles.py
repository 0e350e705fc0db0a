"""Small battles between the sides a and b, equal in all that a test does not set."""

from tests.support import data, play, result
from voevoda.core.house_rules import overlay
from voevoda.referee.game import Game
from voevoda.referee.turn_seeds import SeedSource

SPARED = [6, 6, 6]
TANKS = (
    "units: {u: {name: Steel, type: tank, count: 7, training: elite}, v: {strength: 1, count: 100}}"
)


def scenario(a="{}", b="{}", *, turns=(), rules=None, **keys):
    sides = {
        side: {"units": {f"{side}1": {"strength": 10}}, **data(sheet)}
        for side, sheet in (("a", a), ("b", b))
    }
    base = {"rules": "generals", "house_rules": rules or {}, "sides": sides, "turns": list(turns)}
    return overlay(base, keys)


def game(*sides, **keys):
    return play(scenario(*sides, **keys))


def state(*sides, **keys):
    return result(game(*sides, **keys))["state"]


def warnings(*sides, **keys):
    return [fault.message.key for fault in Game.start(scenario(*sides, **keys), SeedSource(1))[1]]


def faces(total):
    """Three dice that add up to it."""
    return [(total + index) // 3 for index in range(3)]


def turn(a=None, b=None, **totals):
    """Orders, and 3d6 totals or lists of faces by roll name, written with `_` for the dot."""
    dice = {
        name.replace("_", "."): roll if isinstance(roll, list) else faces(roll)
        for name, roll in totals.items()
    }
    orders = {side: order for side, order in (("a", a), ("b", b)) if order}
    return {"orders": orders, "dice": dice}


def fought(a, b, a_roll=10, b_roll=10, **totals):
    """A round in which the commanders are spared, unless their misfortunes are given."""
    spared = {"a_misfortune": SPARED, "b_misfortune": SPARED}
    return turn(a, b, a_strategy=a_roll, b_strategy=b_roll, **spared | totals)


def both(position, figure):
    return position["sides"]["a"][figure], position["sides"]["b"][figure]


def seen(played, viewer):
    return result(played, viewer)["state"]
