"""The strategies that a side may play, and the troops that it may hire."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Term
from voevoda.systems.generals.abilities.vocabulary import BAN_ON_KIND
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Side, Unit
from voevoda.systems.generals.tables.troops import OUTFIT, OutfitKey

Ban = Literal[
    "confused", "steady", "ambush", "encounter", "surprised", "unprepared", "vehicles", "marching",
    "rule",
]  # fmt: skip
_WITHOUT_ORDERS = ("rally", "defence", "mobile_defence", "attack")


def ban_on(field: Battlefield, side: str, name: str) -> Ban | None:
    """Why the side may not play that strategy this round, if it may not."""
    ban = _rulebook_ban(field, side, name)
    if ban or field.battle.sides[side].rule_state is None or not _is_barred(field, side, name):
        return ban
    # Rules that bar every strategy leave the side the one that it plays without orders.
    own = field.battle.sides[side]
    usual = [n for n in field.rules.strategies if _rulebook_ban(field, side, n) is None]
    usual = [n for n in usual if not is_pointless(own, n)]
    is_cornered = all(_is_barred(field, side, other) for other in usual)
    return None if is_cornered and name == _without_orders(usual) else "rule"


def _is_barred(field: Battlefield, side: str, name: str) -> bool:
    """By the GM's own rules. A rally and a parley are barred only by their names."""
    kind = name if name in ("rally", "parley") else BAN_ON_KIND[field.rules.strategies[name].kind]
    bans = f"cannot:{kind}", f"cannot_play:{name}"
    return any(field.rules.has_power(field.battle.sides[side], ban) for ban in bans)


def _rulebook_ban(field: Battlefield, side: str, name: str) -> Ban | None:
    battle, strategy = field.battle, field.rules.strategies[name]
    if battle.sides[side].confused:
        return None if name in ("rally", "full_retreat") else "confused"
    if name == "rally" and field.rules.steady_rally == "refuse":
        return "steady"
    if strategy.kind == "defence" and battle.springs_ambush(side):
        return "ambush"
    if strategy.deliberate and battle.battle == "encounter":
        return "encounter"
    if strategy.deliberate and field.rules.deliberate == "prepared":
        if battle.was_surprised(side):
            return "surprised"
        if strategy.kind == "defence" and (battle.rounds or not field.defence_bonus(side)):
            return "unprepared"
    stands_or_runs = strategy.kind in ("defence", "retreat") and name != "mobile_defence"
    if stands_or_runs and _is_caught_moving(field, side):
        return field.rules.encounter_limit
    return None


def is_pointless(side: Side, name: str) -> bool:
    return name == "rally" and not side.confused


def legal_strategies(field: Battlefield, side: str) -> list[str]:
    """Those that draw neither an error nor a warning."""
    allowed = (name for name in field.rules.strategies if ban_on(field, side, name) is None)
    return [name for name in allowed if not is_pointless(field.battle.sides[side], name)]


def idle_strategy(field: Battlefield, side: str) -> str:
    return _without_orders(legal_strategies(field, side))


def _without_orders(legal: Sequence[str]) -> str:
    return next((name for name in (*_WITHOUT_ORDERS, *legal) if name in legal), "attack")


def is_stalemate(rules: Rules, strategies: Iterable[str]) -> bool:
    """Whether both strategies turn into skirmishes."""
    kinds = {rules.strategies[name].kind for name in strategies}
    return rules.defences_skirmish and kinds == {"defence"}


def is_open_strategy(rules: Rules, name: str) -> bool:
    """Whether everyone learns that it was played."""
    return rules.reveal_strategies or name == "parley" or rules.strategies[name].kind == "retreat"


def _is_caught_moving(field: Battlefield, side: str) -> bool:
    battle, rules = field.battle, field.rules
    if battle.battle != "encounter" or battle.rounds:
        return False
    if rules.encounter_limit == "marching":
        return battle.sides[side].posture == "march"
    return any(rules.speeds[unit.mobility].vehicle for unit in field.forces[side].units.values())


def is_locked(rules: Rules, key: OutfitKey, name: str, unlocked: Collection[str]) -> bool:
    row = rules.quality[name] if OUTFIT[key] == "quality" else rules.gear[name]
    return row.locked and name not in unlocked


def locked_grades(rules: Rules, id_: str, unit: Unit, unlocked: Collection[str]) -> Iterator[Fault]:
    """The grades and gear that a hired unit has, and its side has not unlocked."""
    for key, grade in _locked(rules, unit, unlocked):
        yield illegal(Msg("generals-fault-locked", name=id_, grade=grade), key)


def starting_grade_faults(
    rules: Rules, id_: str, unit: Unit, unlocked: Collection[str]
) -> Iterator[Fault]:
    """The same of a unit that the GM puts in the field himself."""
    report = warning if rules.starting_grades == "warn" else illegal
    for key, grade in _locked(rules, unit, unlocked):
        yield report(Msg("generals-fault-starting-grade", name=id_, grade=grade), key)


def _locked(rules: Rules, unit: Unit, unlocked: Collection[str]) -> Iterator[tuple[str, Term]]:
    for key, table in OUTFIT.items():
        if (name := getattr(unit, key)) and is_locked(rules, key, name, unlocked):
            yield key, Term(f"generals-{table}", name)
