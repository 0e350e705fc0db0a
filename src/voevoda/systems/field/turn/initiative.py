"""Which army acts first, and in what sequence its leaders do."""

from voevoda.systems.field.events.armies import Initiative, Tactics
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.turn.context import Turn

COIN = "initiative.coin"


def initiative(turn: Turn, chains: dict[str, Chain]) -> str:
    event = _contest(turn, {side: c.head for side, c in chains.items() if c.head != side})
    turn.events.append(event)
    return event.first


def _contest(turn: Turn, generals: dict[str, str]) -> Initiative:
    if len(generals) == 1:
        return Initiative(seen_by=None, first=next(iter(generals)), by="general")
    rolls = tuple(f"{side}.initiative" for side in generals)
    checks = tuple(
        (id_, turn.check(id_, roll, "strategy", "intelligence"))
        for id_, roll in zip(generals.values(), rolls, strict=True)
    )
    sides = list(turn.battle.sides)
    if checks:
        one, other = ((c.successes, turn.leaders[id_].figures["intelligence"]) for id_, c in checks)
        if one != other:
            return Initiative(
                seen_by=None,
                rolls=rolls,
                first=sides[other > one],
                by="intelligence" if one[0] == other[0] else "check",
                checks=checks,
            )
    first = sides[turn.dice.total(COIN, 1, 2) - 1]
    return Initiative(seen_by=None, rolls=(*rolls, COIN), first=first, by="coin", checks=checks)


def sequence_of(turn: Turn, chain: Chain) -> list[str]:
    """The army's payers. The points of a missing general are spent last."""
    sequence = chain.leaders
    if chain.has_commanders:
        checks = {id_: turn.check(id_, f"{id_}.tactics", "tactics", "wit") for id_ in sequence}
        sequence = sorted(
            sequence, key=lambda id_: (-checks[id_].successes, -turn.leaders[id_].figures["wit"])
        )
        turn.events.append(
            Tactics(
                seen_by=None,
                rolls=tuple(f"{id_}.tactics" for id_ in checks),
                side=chain.side,
                checks=tuple(checks.items()),
                sequence=tuple(sequence),
            )
        )
    return list(dict.fromkeys([*sequence, chain.head]))
