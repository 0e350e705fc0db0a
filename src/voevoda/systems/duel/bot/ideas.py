"""What a fighter might do instead of the default bot's order, for a search to try."""

from collections.abc import Iterator
from math import ceil

from voevoda.core.dice import Dice
from voevoda.systems.duel.bot.appraisal import rate
from voevoda.systems.duel.bot.default import GUARDS, Fields, Planner, as_order, planners
from voevoda.systems.duel.declarations import COLOURS
from voevoda.systems.duel.mechanics.move import Move
from voevoda.systems.duel.orders import Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.view import View

_SHARES = (0.3, 0.6, 0.8, 1)  # of the most dice that a manoeuvre can have
_TRICKS = ("feint", "joint_thrust", "hook")


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    """Some may be illegal: the search checks them."""
    if view.round <= rules.max_rounds:
        for planner in planners(rules, view, side):
            yield from ({planner.fighter.id: as_order(fields)} for fields in _changes(planner))


def _changes(planner: Planner) -> Iterator[Fields]:
    if planner.owes_a_colour:
        yield from (planner.with_colour(colour) for colour in COLOURS)
        return
    usual = planner.declared()
    yield usual
    if (prepared := planner.attempt(usual)) is None or (move := prepared.main) is None:
        return
    if move.role == "attack":
        yield from _other_attacks(planner, usual, move)
    elif move.role == "defence":
        yield from _other_answers(planner, usual, move)
    elif move.role == "shot":
        yield from (usual | {"target": foe.id} for foe in planner.arena.enemies(planner.fighter))
        yield usual | {"manoeuvre": "aim"}


def _other_dice(planner: Planner, usual: Fields, move: Move) -> Iterator[Fields]:
    if planner.view.exchange == 1:  # dice that are kept in the second are lost
        yield from (usual | {"dice": ceil(move.most_dice * share)} for share in _SHARES)


def _other_attacks(planner: Planner, usual: Fields, move: Move) -> Iterator[Fields]:
    yield from _other_dice(planner, usual, move)
    all_in = usual | {"dice": "all"}
    if planner.fighter.drama:
        yield all_in | {"drama": (*usual.get("drama", ()), "boost")}
    if "zone" in usual:
        yield usual | {"zone": rate(planner.arena, move, move.dice)[1][1]}
    for id_ in (*(("swing", "thrust", "power_swing") if "zone" in usual else ()), *_TRICKS):
        other = planner.attempt(all_in | {"manoeuvre": id_})
        if id_ != move.id and other and (blow := other.attack):
            zone = rate(planner.arena, blow, blow.dice)[1][0] if blow.row.has("hit") else None
            yield all_in | {"manoeuvre": id_, "zone": zone}
    others = (foe for foe in planner.arena.enemies(planner.fighter) if foe is not move.foe)
    yield from (usual | {"target": foe.id} for foe in others)


def _other_answers(planner: Planner, usual: Fields, move: Move) -> Iterator[Fields]:
    if "extra" in usual:
        yield {key: value for key, value in usual.items() if key != "extra"}
        return
    yield from _other_dice(planner, usual, move)
    yield usual | {"dice": 1}
    all_in = usual | {"dice": "all"}
    yield from (all_in | {"manoeuvre": id_} for id_ in (*GUARDS, "riposte") if id_ != move.id)
    if counter := planner.blow({"instants": ("steal",), "target": move.foe and move.foe.id}):
        yield all_in | counter | {"dice": "all"}
