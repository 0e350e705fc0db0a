"""The rules that are always on. Their modifiers are written into the pieces' figures, so that
checks, bots and tables need not know of them, and are worked out anew whenever things change.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from voevoda.kit.abilities.play import measures
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.abilities.play.steps import perform_steps, rule_targets
from voevoda.kit.abilities.state import BATTLE, Bonus, Change

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine

# By piece and rule, whose rule it is that touches the piece.
Sources = Mapping[tuple[str, str], Holding]


class Settled(NamedTuple):
    changes: Mapping[str, Collection[Change]]  # by piece
    sources: Sources
    may_vary: bool = True  # with no rule firing: as pieces move, fight and fall


def settle(engine: "Engine") -> Settled:
    """First those that give statuses, which may be such rules themselves; then all the rest."""
    holdings, book = engine.holdings, engine.book
    holdings.granted = {}
    granting = _gather(engine, _held(engine, book.granting) if book.granting else ())
    grants = [found for found in granting if found[1].kind == "status"]
    for id_, change, _ in grants:
        holdings.granted.setdefault(id_, []).append(change.name)
    held = list(_held(engine, book.always_on)) if book.always_on else []
    others = [found for found in _gather(engine, held) if found[1].kind != "status"]
    holdings.granted = None

    changes: defaultdict[str, dict[tuple[str, ...], Change]] = defaultdict(dict)
    sources: dict[tuple[str, str], Holding] = {}
    for id_, change, holding in (*grants, *others):
        # A name counts once: of two banners, the stronger.
        same = changes[id_].setdefault(key := (change.rule, change.kind, change.name), change)
        changes[id_][key] = max(same, change, key=lambda one: abs(one.amount))
        sources.setdefault((id_, change.rule), holding)
    for id_, piece in holdings.holders():
        if id_ in changes or piece.rule_state is not None:
            write(engine, id_, changes[id_].values())
    holdings.changed.clear()
    of_ground = {*book.of_places, *(z.ability for z in engine.world.rule_state(BATTLE).zones)}
    may_vary = any(h.rule.key in book.varying for h in held) or bool(book.always_on & of_ground)
    return Settled({id_: own.values() for id_, own in changes.items()}, sources, may_vary)


def write(engine: "Engine", id_: str, standing: Iterable[Change]) -> None:
    """Bring a piece's figures and powers into line with these changes and those laid on it."""
    world, book, kept = engine.world, engine.book, engine.world.rule_state(id_)
    standing = [
        replace(c, kind="power", name=f"has:{c.name}") if c.kind == "status" else c
        for c in standing
    ]
    # Of rules that set a figure, the one with the highest priority comes last, and so counts.
    changes = sorted((*kept.laid, *standing), key=lambda c: (book.priority(c.rule), c.rule))
    numbers = [change for change in changes if change.kind in ("set", "add", "times")]
    bonuses: list[Bonus] = []
    for name in sorted({change.name for change in numbers} | {b.figure for b in kept.bonuses}):
        figure = engine.vocabulary.figures[name]
        old = sum(bonus.by for bonus in kept.bonuses if bonus.figure == name)
        if (value := world.figure(id_, name) if figure.is_stored else old) is None:
            continue
        own = (change for change in numbers if change.name == name)
        shares = list(measures.shares(value - old, own, is_whole=figure.is_whole))
        bonuses += (Bonus(name, rule, book.label(rule), by) for rule, by in shares)
        if figure.is_stored and (by := round(sum(by for _, by in shares) - old, 6)):
            world.add(id_, name, by)
    powers = tuple(sorted({(c.name, c.rule) for c in changes if c.kind == "power"}))
    if (tuple(bonuses), powers) != (kept.bonuses, kept.powers):
        world.keep(id_, bonuses=tuple(bonuses), powers=powers)


def _gather(engine: "Engine", held: Iterable[Holding]) -> Iterator[tuple[str, Change, Holding]]:
    for holding in held:
        scope = engine.scope(holding)
        scope.gathered = []
        perform_steps(scope, rule_targets(scope))
        yield from ((id_, change, holding) for id_, change in scope.gathered)


def _held(engine: "Engine", keys: frozenset[str]) -> Iterator[Holding]:
    book, holdings, world = engine.book, engine.holdings, engine.world
    found = [Holding(rule, BATTLE) for key, rule in book.events.items() if key in keys]
    for id_ in filter(world.is_awake, holdings.pieces()):
        traits = () if world.hands_powers_on(id_) else getattr(world.piece(id_), "traits", ())
        found += (
            holding
            for holding in holdings.of(id_)
            if holding.rule.key in keys
            and not (holding.rule.key in book.fixed and holding.rule.key in traits)
        )
    # Rerolls are counted for each who rolls, so `uses` doesn't switch such a rule off.
    known = world.rule_state(BATTLE).has_secrets
    return (holding for holding in found if known or not holdings.is_hidden(holding))
