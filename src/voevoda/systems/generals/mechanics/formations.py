"""Formations: who is in them, and whether their sizes and ranks are by the book."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.systems.generals.mechanics.elements import classes_of
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.formations import ELEMENT, FormationKind


def within(battle: Battle, formation: str) -> set[str]:
    """Every unit and formation under it, at any depth."""
    found: set[str] = set()
    waiting = [formation]
    while waiting:
        fresh = set(battle.formations[waiting.pop()].members) - found
        found |= fresh
        waiting += fresh & battle.formations.keys()
    return found


def structure_faults(battle: Battle) -> Iterator[tuple[str, Fault]]:
    """Unknown, repeated and circular members, by the formation that lists them."""
    placed: set[str] = set()
    sides = {
        i: part.side for parts in (battle.units, battle.formations) for i, part in parts.items()
    }
    for id_, formation in battle.formations.items():
        for member in formation.members:
            if sides.get(member) != formation.side:
                own = [other for other, side in sides.items() if side == formation.side]
                yield id_, unknown("fault-unknown-id", member, own, "members")
            elif member in placed:
                yield id_, illegal(Msg("generals-fault-member-twice", name=member), "members")
            placed.add(member)
        if id_ in within(battle, id_):
            yield id_, illegal(Msg("generals-fault-holds-itself", name=id_), "members")


def irregularities(rules: Rules, battle: Battle, id_: str) -> Iterator[Fault]:
    report = warning if rules.ranks == "warn" else illegal
    formation = battle.formations[id_]
    kind, about = rules.formations[formation.kind], Term("generals-formation", formation.kind)
    units = [battle.units[member] for member in formation.members if member in battle.units]
    parts = [battle.formations[m].kind for m in formation.members if m in battle.formations]
    size = sum(part in kind.of for part in parts)
    if ELEMENT in kind.of:
        size += sum(unit.count for unit in units if unit.base_strength >= kind.least_strength)
    if not kind.least <= size <= (kind.most or size):
        wanted = f"{kind.least}+" if kind.most is None else f"{kind.least}–{kind.most}"
        message = Msg(
            "generals-fault-size",
            name=id_,
            kind=about,
            of=joined(_counted(kind, part) for part in kind.of),
            wanted=kind.least if kind.least == kind.most else wanted,
            size=size,
        )
        yield report(message, "members")
    if kind.one_type and len({(u.type, u.base_strength, u.classes) for u in units}) > 1:
        yield report(Msg("generals-fault-mixed", name=id_, kind=about), "members")
    if formation.rank is not None and formation.rank < kind.rank:
        yield report(Msg("generals-fault-rank", name=id_, kind=about, rank=kind.rank), "rank")
    inside = within(battle, id_)
    for other, unit in battle.active(formation.side).items():
        if kind.takes_all in classes_of(rules, unit) and other not in inside:
            yield report(Msg("generals-fault-left-out", name=id_, unit=other), "members")


def _counted(kind: FormationKind, part: str) -> Text:
    if part == ELEMENT and kind.least_strength:
        return Msg("generals-fault-strong-element", least=kind.least_strength)
    return Term("generals-formation", part)
