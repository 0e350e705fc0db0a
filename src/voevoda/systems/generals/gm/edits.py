"""What follows from the GM's edit, and what an edit can't do."""

from collections.abc import Collection, Iterator
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.systems.generals.mechanics.logistics import unload
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.roster import GROUPS, roster_faults
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.ending import verdict


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    if len(edited.sides) != 2:
        raise Refusal(illegal(Msg("generals-fault-two-sides", count=len(edited.sides)), "sides"))
    refuse_errors(_loose_names(rules, edited))
    battle = edited.working_copy()
    unload(battle)
    refuse_errors(
        fault if fault.path[0] in GROUPS else fault.under("sides", side)
        for side, fault in roster_faults(battle)
    )
    if battle.phase == "battle" and (ending := verdict(battle)):
        battle.outcome = ending[0]
    return battle


def _loose_names(rules: Rules, battle: Battle) -> Iterator[Fault]:
    for path, value, known in _references(rules, battle):
        for name in value if isinstance(value, tuple) else (value,):
            if name is not None and name not in known:
                yield unknown("fault-unknown-value", name, list(known), *path)
    for key, opening in (("surprise", battle), ("opening", battle.opening)):
        if opening.surprise != "none" and opening.initiative is None:
            yield illegal(Msg("generals-fault-whose-surprise"), key)


def _references(rules: Rules, battle: Battle) -> Iterator[tuple[Where, Any, Collection[str]]]:
    """Each name, or tuple of names, in the state, with those that it may be."""
    yield ("terrain",), battle.terrain, rules.terrain
    yield ("initiative",), battle.initiative, battle.sides
    yield ("opening", "initiative"), battle.opening.initiative, battle.sides
    yield ("outcome",), battle.outcome.winners if battle.outcome else (), battle.sides
    for id_, side in battle.sides.items():
        yield ("sides", id_, "unlocked"), side.unlocked, [*rules.quality, *rules.gear]
    for group in GROUPS:
        for id_, part in getattr(battle, group).items():
            yield (group, id_, "side"), part.side, battle.sides
    for id_, formation in battle.formations.items():
        yield ("formations", id_, "kind"), formation.kind, rules.formations
    tables: dict[str, Collection[str]] = {
        "type": rules.templates,
        "classes": rules.classes,
        "counters": rules.classes,
        "mobility": rules.speeds,
        **{
            k: rules.names_for(k) for k in ("features", "equipment", "training", "weapon", "armour")
        },
    }
    for id_, unit in battle.units.items():
        yield from ((("units", id_, key), getattr(unit, key), tables[key]) for key in tables)
    for index, past in enumerate(battle.rounds):
        named = (past.winner, *past.strategies, *past.casualties, *past.position)
        yield ("rounds", index), named, battle.sides
        yield ("rounds", index, "strategies"), tuple(past.strategies.values()), rules.strategies
