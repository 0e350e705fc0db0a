"""What the GM's own rules forbid a fighter to do."""

from collections.abc import Iterable, Iterator

from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bonuses import gifts_of
from voevoda.systems.duel.mechanics.move import Barred, Move
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.manoeuvres import Ban, Manoeuvre


def bans_of(move: Move) -> Iterator[Ban]:
    """Those that would forbid it."""
    row, role = move.row, move.role
    applying: dict[Ban, bool] = {
        "act": True,
        "attack": role in ("attack", "shot"),
        "shoot": role == "shot",
        "defend": (role == "defence" and not row.has("escape")) or row.has("dodge"),
        "parry": role == "defence" and row.uses == "guard",
        "block": row.uses == "block",
        "grapple": row.has("clinch", "hold", "throw", "wrench", "choke"),
        "move": row.has("step", "escape", "shift_range"),
        "flee": row.has("escape"),
        "stand": row.has("stand"),
    }
    return (ban for ban, applies in applying.items() if applies)


def require_unbanned(arena: Arena, fighter: Fighter, bans: Iterable[Ban], key: str) -> None:
    """A ban that is still a secret bars no declaration: it stops the deed itself."""
    for ban in bans:
        if arena.rules.has_power(fighter, f"cannot:{ban}") and not _is_secret(arena, fighter, ban):
            raise Barred("banned", key)


def require_entitled(arena: Arena, fighter: Fighter, id_: str, row: Manoeuvre, key: str) -> None:
    if row.limit is not None and fighter.made.get(id_, 0) >= row.limit:
        raise Barred("spent", key)
    if row.only_with and _marks(arena, fighter).isdisjoint(row.only_with):
        raise Barred("not-his", key)


def _is_secret(arena: Arena, fighter: Fighter, ban: Ban) -> bool:
    if (kept := fighter.rule_state) is None:
        return False
    givers = {rule for power, rule in kept.powers if power == f"cannot:{ban}"}
    states = [arena.fight.rule_state, *(other.rule_state for other in arena.fighters.values())]
    known = {rule for state in states if state for rule in state.shown}
    known.update(change.rule for change in kept.laid)
    return bool(givers) and givers <= arena.rules.book.secrets - known


def _marks(arena: Arena, fighter: Fighter) -> set[str]:
    marks = {*fighter.traits, *arena.abilities(fighter), *gifts_of(arena.rules, fighter).marks}
    if kept := fighter.rule_state:
        marks.update(change.name for change in kept.laid if change.kind == "status")
        marks.update(power.removeprefix("has:") for power, _ in kept.powers)
    return marks
