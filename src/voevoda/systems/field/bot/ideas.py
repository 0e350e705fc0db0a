"""For a searching bot: plans that the default bot does not make, and a position's score."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from voevoda.core.dice import Dice
from voevoda.kit.records import recast
from voevoda.systems.field.bot.default import best_options, plan
from voevoda.systems.field.bot.options import BRACE, Option, order, under_rules, worth
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.orders import Order
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import ANY, Battle, Unit
from voevoda.systems.field.view import View, imagined_board

_by_worth = attrgetter("worth")
_MOST_UNITS = 12  # those with the most to do get ideas of their own
_BEST_UNFINISHED = 0.95  # only a battle that is over scores more
_MOODS = {"retreating": 0.6, "wavering": 0.9, "steady": 1, "inspired": 1.05}


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    """Each is a whole plan, since a dearer order for one unit may leave another without."""
    board = imagined_board(rules, view)
    chain = Chain(board, side)
    usual = best_options(chain)
    aimed = {id_: _best_blow(board, board.units[id_]) for id_ in usual}
    bold = {id_: max(aimed[id_] or option, option, key=_by_worth) for id_, option in usual.items()}

    def planned(wanted: dict[str, Option]) -> dict[str, Order]:
        return plan(chain, {i: under_rules(board, board.units[i], o) for i, o in wanted.items()})

    yield planned(bold)
    for caution in (_stand_ready, _close_up):
        yield planned({id_: aimed[id_] or caution(board, board.units[id_]) for id_ in usual})
    yield planned({id_: _stand_ready(board, board.units[id_]) for id_ in usual})
    for id_ in islice(sorted(usual, key=lambda id_: -bold[id_].worth), _MOST_UNITS):
        unit = board.units[id_]
        for option in (_stand_ready(board, unit), _close_up(board, unit)):
            yield planned(bold | {id_: option._replace(worth=bold[id_].worth)})


def _stand_ready(board: Board, unit: Unit) -> Option:
    if not board.targets(unit, shot=False):
        return Option(BRACE, order(stance="ready"))
    return Option(BRACE, order(attack=ANY))


def _close_up(board: Board, unit: Unit) -> Option:
    pace = "march" if board.keeps_pace(unit.formation, "march") else "hold"
    return Option(BRACE, order(move=pace, towards=ANY if pace == "march" else None, stance="ready"))


def _best_blow(board: Board, unit: Unit) -> Option | None:
    """Of all the targets and all the cells to strike from, flanks and rear included."""
    if board.is_falling_back(unit):
        return None
    volleys = (
        Option(worth(board, unit, board.units[id_], shot=True), order(shoot=id_))
        for id_ in board.targets(unit, shot=True)
    )
    return max((*volleys, *_marches(board, unit)), key=_by_worth, default=None)


def _marches(board: Board, unit: Unit) -> Iterator[Option]:
    foes = board.foes(unit.side)
    if not unit.melee or not board.keeps_pace(unit.formation, "march"):
        return
    for way in routes.ways(board, unit, "march", clear=True):
        for id_ in foes.within(way.end, 1):
            face = board.grid.heading(way.end, foes.places[id_])
            gain = worth(board, recast(unit, Unit, at=way.end), board.units[id_], shot=False)
            yield Option(gain, order(move="march", path=way.path, face=face, attack=ANY))


def score(battle: Battle, side: str) -> float:
    if battle.outcome is not None:
        return battle.outcome.points(side)
    strength = dict.fromkeys(battle.sides, 0.0)
    for unit in battle.units.values():
        if unit.at:
            strength[unit.side] += _strength(unit)
    whole = sum(strength.values())
    return _BEST_UNFINISHED * (2 * strength[side] - whole) / whole if whole else 0


def _strength(unit: Unit) -> float:
    """Losses don't weaken its blows, but from half its hp each hit may rout it."""
    lasts = (unit.hp + (1 if unit.is_halved else 2)) * (10 + max(0, unit.armour)) / 10
    arms = (unit.melee, unit.ranged if unit.ammo else None)
    hits = max((one.attacks * max(1, 21 - one.to_hit) / 20 for one in arms if one), default=0)
    readiness = _MOODS[unit.mood] * (0.95 if unit.disordered else 1)
    return lasts * (0.5 + hits) * readiness
