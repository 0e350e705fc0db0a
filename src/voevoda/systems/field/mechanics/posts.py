"""Leaders changing posts: who may take which, and the chain of command that results."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import Army, Post

PostObstacle: TypeAlias = Literal["post_taken", "no_division", "generals_own", "low_leadership"]


class Claim(NamedTuple):
    post: Post
    division: str | None  # the one that he would command


def claims_in(board: Board, side: str, orders: Mapping[str, Order]) -> dict[str, Claim]:
    """A commander takes the division of the unit that he is with, or joins."""
    divisions = board.battle.sides[side].divisions
    claims = {}
    for id_, order in orders.items():
        if order.post:
            unit = order.join or board.leaders[id_].unit
            homes = (name for name, division in divisions.items() if unit in division.units)
            claims[id_] = Claim(
                order.post, next(homes, None) if order.post == "commander" else None
            )
    return claims


def with_new_posts(
    board: Board, side: str, claims: Mapping[str, Claim]
) -> tuple[Army, dict[str, PostObstacle]]:
    """The army after the changes that can be made, and what bars each of the others.

    All leave their posts before any takes a new one, so two leaders can swap. One who is barred
    keeps his old post, which may bar another in turn.
    """
    barred: dict[str, PostObstacle] = {}
    while going := {id_: claim for id_, claim in claims.items() if id_ not in barred}:
        army = _vacated(board, side, going)
        for id_, claim in going.items():
            if bar := _take(board, army, id_, claim):
                barred[id_] = bar
                break
        else:
            return army, barred
    return board.battle.sides[side], barred


def _vacated(board: Board, side: str, leaving: Mapping[str, Claim]) -> Army:
    """Those who are out lose their posts too, or their return could leave the general no troops."""
    army = board.battle.sides[side]

    def kept(id_: str | None) -> str | None:
        return id_ if id_ and id_ not in leaving and board.leaders[id_].is_in else None

    divisions = {id_: replace(d, commander=kept(d.commander)) for id_, d in army.divisions.items()}
    return replace(army, general=kept(army.general), divisions=divisions)


def _take(board: Board, army: Army, id_: str, claim: Claim) -> PostObstacle | None:
    if claim.post == "officer":
        return None
    if claim.post == "general":
        if army.general:
            return "post_taken"
        if len(army.divisions) > board.leaders[id_].leadership:
            return "low_leadership"
        army.general = id_
    elif claim.division is None:
        return "no_division"
    elif (division := army.divisions[claim.division]).commander not in (None, army.general):
        return "post_taken"
    else:
        army.divisions[claim.division] = replace(division, commander=id_)
    return None if _leaves_the_general_troops(board, army) else "generals_own"


def _leaves_the_general_troops(board: Board, army: Army) -> bool:
    own = (d for d in army.divisions.values() if d.commander in (None, army.general))
    has_troops = any(board.units[unit].at for division in own for unit in division.units)
    return has_troops or not army.general or not army.divisions
