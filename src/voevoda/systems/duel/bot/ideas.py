"""What a fighter might do instead of the default bot's order, for a search to try."""

from collections.abc import Iterator
from math import ceil

from voevoda.systems.duel.bot.blows import rate
from voevoda.systems.duel.bot.default import GUARDS, Fields, Mind, as_order, minds
from voevoda.systems.duel.declaring.move import Move
from voevoda.systems.duel.orders import COLOURS, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.view import View

_SHARES = (0.3, 0.6, 0.8, 1)  # of the most dice that a manoeuvre can have
_TRICKS = ("feint", "joint_thrust", "hook")


def ideas(rules: Rules, view: View, side: str) -> Iterator[dict[str, Order]]:
    """Some may be illegal: the search checks them."""
    if view.round <= rules.max_rounds:
        for mind in minds(rules, view, side):
            yield from ({mind.fighter.id: as_order(fields)} for fields in _changes(mind))


def _changes(mind: Mind) -> Iterator[Fields]:
    if mind.owes_a_colour:
        yield from (mind.under(colour) for colour in COLOURS)
        return
    usual = mind.declared()
    yield usual
    if (prepared := mind.attempt(usual)) is None or not prepared.moves:
        return
    move = prepared.moves[0]
    if move.role == "attack":
        yield from _other_attacks(mind, usual, move)
    elif move.role == "defence":
        yield from _other_answers(mind, usual, move)
    elif move.role == "shot":
        yield from (usual | {"target": foe.id} for foe in mind.arena.enemies(mind.fighter))
        yield usual | {"manoeuvre": "aim"}


def _splits(mind: Mind, usual: Fields, move: Move) -> Iterator[Fields]:
    if mind.view.exchange == 1:  # dice that are kept in the second are lost
        yield from (usual | {"dice": ceil(move.most_dice * share)} for share in _SHARES)


def _other_attacks(mind: Mind, usual: Fields, move: Move) -> Iterator[Fields]:
    yield from _splits(mind, usual, move)
    all_in = usual | {"dice": "all"}
    if mind.fighter.drama:
        yield all_in | {"drama": (*usual.get("drama", ()), "boost")}
    if "zone" in usual:
        yield usual | {"zone": rate(mind.arena, move, move.dice)[1][1]}
    for id_ in (*(("swing", "thrust", "power_swing") if "zone" in usual else ()), *_TRICKS):
        other = mind.attempt(all_in | {"manoeuvre": id_})
        if id_ != move.id and other and (blow := other.attack):
            yield all_in | {"manoeuvre": id_, "zone": rate(mind.arena, blow, blow.dice)[1][0]}
    others = (foe for foe in mind.arena.enemies(mind.fighter) if foe is not move.foe)
    yield from (usual | {"target": foe.id} for foe in others)


def _other_answers(mind: Mind, usual: Fields, move: Move) -> Iterator[Fields]:
    if "extra" in usual:
        yield {key: value for key, value in usual.items() if key != "extra"}
        return
    yield from _splits(mind, usual, move)
    yield usual | {"dice": 1}
    all_in = usual | {"dice": "all"}
    yield from (all_in | {"manoeuvre": id_} for id_ in (*GUARDS, "riposte") if id_ != move.id)
    if counter := mind.blow({"instants": ("steal",), "target": move.foe and move.foe.id}):
        yield all_in | counter | {"dice": "all"}
