"""Paying for hits with units."""

from typing import Literal

from voevoda.systems.clash.events.fighting import LossesTaken
from voevoda.systems.clash.turn.context import RoundState, ranked


def take_episodes(round_: RoundState) -> None:
    for id_, side in round_.battle.sides.items():
        if side.episodes.hits:
            take_hits(round_, id_, side.episodes.hits, "episode")


def take_hits(round_: RoundState, id_: str, hits: int, cause: Literal["attack", "episode"]) -> None:
    side, front = round_.battle.sides[id_], round_.front(id_)
    lines = [front]
    if round_.rules.hits_reach_reserve:
        active = round_.battle.active_units(id_).items()
        lines.append({key: unit for key, unit in active if key not in front})
    rounds_up = round_.rules.leftover_hits == "round_up"
    pending, destroyed = side.pending + hits, []
    for line in lines:
        for unit_id in ranked(line, round_.orders[id_].losses):
            if line[unit_id].br <= pending or (rounds_up and pending > 0):
                destroyed.append(unit_id)
                pending = max(0, pending - line[unit_id].br)
        if not line.keys() <= set(destroyed):
            break
    else:
        pending = _left_for_reserve(round_, id_, destroyed, pending)
    side.pending = pending
    if destroyed:
        round_.bloodied.add(id_)
    if hits or destroyed:
        round_.events.append(
            LossesTaken(
                side=id_, cause=cause, hits=hits, destroyed=tuple(destroyed), pending=pending
            )
        )
    round_.lose_units(destroyed, "destroyed")


def _left_for_reserve(round_: RoundState, id_: str, destroyed: list[str], spare: float) -> float:
    """The hits that wait for the reserve, once all whom they could reach are destroyed."""
    if round_.battle.active_units(id_).keys() <= set(destroyed):
        return 0
    if round_.rules.spare_hits == "drop":  # only this round's: the older ones must be paid for
        paid = sum(round_.battle.units[key].br for key in destroyed)
        return max(0, round_.battle.sides[id_].pending - paid)
    return spare
