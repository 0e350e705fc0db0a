"""The order in which units act."""

from voevoda.kit.terms import nonzero
from voevoda.systems.front import events as ev
from voevoda.systems.front.turn.context import Turn


def roll_initiative(turn: Turn) -> None:
    active = [id_ for id_, unit in turn.units.items() if unit.active]
    seized = {id_ for id_ in active if turn.orders[id_].seize and _seizes(turn, id_)}
    rolled = [_initiative(turn, id_, seized=id_ in seized) for id_ in active]
    rolled.sort(key=lambda event: (-event.total, -turn.units[event.unit].rating))
    turn.events += rolled
    turn.places = {event.unit: place for place, event in enumerate(rolled)}


def _initiative(turn: Turn, id_: str, *, seized: bool) -> ev.Initiative:
    unit, rules = turn.units[id_], turn.rules
    lasts = rules.initiative_every == "round"
    rolls: tuple[str, ...] = ()
    if lasts and unit.round_initiative is not None:
        base, term = unit.round_initiative, ("round", unit.round_initiative)
    else:
        rolls, term = (f"{id_}.initiative",), ("bonus", max(0, unit.rating - unit.penalty) // 10)
        base = turn.dice.total(rolls[0], 1, 10) + term[1]
    unit.round_initiative = base if lasts else None
    edge = rules.bonuses["seized"] * seized
    unit.initiative = base + edge
    terms = (term, *nonzero(("seized", edge)))
    return ev.Initiative(
        seen_by=turn.seeing(id_), rolls=rolls, unit=id_, terms=terms, total=unit.initiative
    )


def _seizes(turn: Turn, id_: str) -> bool:
    unit = turn.units[id_]
    if (foe := turn.nearest_enemy(unit.side, unit.at)) is None:
        return False
    own, rival = _standing(turn, id_, id_, "seize"), _standing(turn, foe, id_, "seize_foe")
    won = own[0] >= 0 and own > rival
    turn.tell(ev.Seized(seen_by=turn.seeing(id_), unit=id_, won=won))
    return won


def _standing(turn: Turn, id_: str, asker: str, roll: str) -> tuple[int, int, int]:
    """Degrees (below zero on a failure), the skill's tens digit, and then the lower roll."""
    face, margin = turn.margin(id_, "seize", asker, roll)
    skill = turn.test_terms(id_, "seize")[0][1]
    return margin // 10, skill // 10, -face
