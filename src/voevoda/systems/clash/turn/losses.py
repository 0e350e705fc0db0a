"""Paying for hits with units."""

from typing import Literal

from voevoda.kit.abilities.state import bonuses_of
from voevoda.systems.clash.events.by_rules import UnitHit
from voevoda.systems.clash.events.fighting import LossesTaken, Toughness
from voevoda.systems.clash.state import Hits, Unit
from voevoda.systems.clash.turn.context import Round, ranked

_Line = dict[str, Unit]


def take_episodes(round_: Round) -> None:
    """The hits that have waited for the armies to commit: the GM's, and those of his rules."""
    for id_, side in round_.battle.sides.items():
        if side.episodes.hits:
            take_hits(round_, id_, Hits(side.episodes.hits), "episode")
        due, side.hits_due = side.hits_due, ()
        for hits in due:
            take_hits(round_, id_, hits, "rule")


def take_hits(
    round_: Round,
    id_: str,
    hits: Hits,
    cause: Literal["attack", "episode", "rule"],
    source: str | None = None,
) -> None:
    side = round_.battle.sides[id_]
    if not (hits.count or side.pending):
        return
    lines = [front := round_.front(id_)]
    if round_.rules.hits_reach_reserve:
        active = round_.battle.active_units(id_).items()
        lines.append({key: unit for key, unit in active if key not in front})
    toughness: tuple[Toughness, ...] = ()
    if round_.engine is not None:
        lines = [rank for line in lines for rank in _ranks(round_, line, hits.kinds)]
        toughness = _changed_toughness(round_, lines)
    rounds_up = round_.rules.leftover_hits == "round_up"
    pending, destroyed, standing = side.pending + hits.count, list[str](), _Line()
    for line in lines:
        for unit_id in ranked(line, round_.loss_order(id_)) if pending else ():
            if (price := line[unit_id].toughness) <= pending or (rounds_up and pending > 0):
                destroyed.append(unit_id)
                pending = max(0, round(pending - price, 6))
        if standing := {key: unit for key, unit in line.items() if key not in destroyed}:
            break
    else:
        pending = _left_for_reserve(round_, id_, destroyed, pending)
    # An army's carried hits fall on any unit, so those that some are immune to can't join them.
    is_kept_apart = bool(hits.kinds) and pending > side.pending and _has_immune(round_, id_, hits)
    apart = round(pending - side.pending, 6) if is_kept_apart else 0
    side.pending = pending = side.pending if is_kept_apart else pending
    if destroyed:
        round_.bloodied.add(id_)
    if hits.count or destroyed:
        round_.events.append(
            LossesTaken(
                side=id_,
                cause=cause,
                hits=hits.count,
                destroyed=tuple(destroyed),
                pending=pending,
                toughness=toughness,
            )
        )
    if destroyed:
        round_.lose_units(destroyed, "destroyed", source or round_.battle.enemy_of(id_))
    if apart and standing:
        wound(round_, ranked(standing, round_.loss_order(id_))[0], apart, is_open=False)


def wound(round_: Round, id_: str, hits: float, *, is_open: bool = True) -> None:
    """Hits too few to destroy the unit stay on it. What is left of an attack tells of its BR."""
    assert round_.engine is not None
    unit, world = round_.battle.units[id_], round_.engine.world
    unit.hits_taken += hits
    seen_by = world.audience(id_) if is_open else world.figures_audience(id_)
    round_.events.append(
        UnitHit(seen_by=seen_by, side=unit.side, unit=id_, hits=hits, left=unit.toughness)
    )


def _has_immune(round_: Round, side: str, hits: Hits) -> bool:
    units = round_.battle.active_units(side).values()
    return any(round_.rules.can(unit, f"immune:{kind}") for unit in units for kind in hits.kinds)


def _ranks(round_: Round, line: _Line, kinds: tuple[str, ...]) -> list[_Line]:
    """Hits reach a rank once the one before it is destroyed. The immune are in none."""
    first, middle, last = ranks = [_Line(), _Line(), _Line()]
    for id_, unit in line.items():
        if any(round_.has_power(id_, f"immune:{kind}") for kind in kinds):
            continue
        if round_.has_power(id_, "lost_first"):
            first[id_] = unit
        else:
            (last if round_.has_power(id_, "lost_last") else middle)[id_] = unit
    return ranks


def _changed_toughness(round_: Round, lines: list[_Line]) -> tuple[Toughness, ...]:
    found = []
    for id_, unit in (pair for line in lines for pair in line.items()):
        round_.disclose(id_, "toughness")
        terms = bonuses_of(unit, "toughness")
        if unit.hits_taken:
            terms += (("hits_taken", -unit.hits_taken),)
        if terms:
            found.append(Toughness(id_, unit.toughness, (("br", unit.br), *terms)))
    return tuple(found)


def _left_for_reserve(round_: Round, id_: str, destroyed: list[str], spare: float) -> float:
    """The hits that wait for the reserve, once all whom they could reach are destroyed."""
    if round_.battle.active_units(id_).keys() <= set(destroyed):
        return 0
    if round_.rules.spare_hits == "drop":  # only this round's: the older ones must be paid for
        paid = sum(round_.battle.units[key].toughness for key in destroyed)
        return max(0, round_.battle.sides[id_].pending - paid)
    return spare
