"""Units and leaders leaving the battle, and its end."""

from voevoda.core.events import Event
from voevoda.core.turns import Outcome
from voevoda.systems.field.events.armies import Ended
from voevoda.systems.field.events.leaders import LeaderOut
from voevoda.systems.field.events.units import UnitLost
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.state import Battle, Gone


def remove_unit(board: Board, id_: str, status: Gone) -> list[Event]:
    """An unseen unit stays so only if it is no loss. The caller sees to the end of the battle."""
    unit = board.units[id_]
    unit.unseen &= status == "withdrawn"
    events: list[Event] = [UnitLost(seen_by=unit.audience, unit=id_, status=status, at=unit.cell)]
    board.place(id_, None)
    unit.status, unit.stance, unit.aiming = status, None, False
    unit.rout_losses = board.rules.rout_losses if status == "routed" else 0
    is_a_loss = status != "withdrawn"
    board.battle.sides[unit.side].lost_a_unit |= is_a_loss
    for leader_id, leader in board.leaders.items():
        if leader.unit == id_ and leader.is_in:
            events.append(remove_leader(board.battle, leader_id, is_a_loss=is_a_loss))
            leader.has_fallen = status == "destroyed"
    return events


def remove_leader(battle: Battle, id_: str, *, is_a_loss: bool = True) -> Event:
    leader = battle.leaders[id_]
    army = battle.sides[leader.side]
    army.lost_its_general |= is_a_loss and army.general == id_ and leader.is_in
    leader.status, leader.has_fallen = "out", is_a_loss
    return LeaderOut(seen_by=battle.units[leader.unit].audience, leader=id_)


def defeat_of(battle: Battle, losers: tuple[str, ...]) -> Outcome:
    return Outcome(tuple(side for side in battle.sides if side not in losers))


def end_if_empty(board: Board) -> list[Event]:
    sides = board.battle.sides
    if all(board.foes(side, unseen_too=True).places for side in sides):
        return []
    empty = tuple(side for side in sides if not board.army(side))
    board.battle.outcome = defeat_of(board.battle, empty)
    return [Ended(seen_by=None, cause="no_units", losers=empty)]
