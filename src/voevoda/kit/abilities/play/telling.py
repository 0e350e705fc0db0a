"""Telling that a rule has fired, to those who see it, which ends its secrecy."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from voevoda.core.viewers import Audience, both
from voevoda.kit.abilities.play import events
from voevoda.kit.abilities.play.scope import Scope

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine
    from voevoda.kit.abilities.play.standing import Sources

_SHEET_KEYS = ("summon", "unit")
_OPEN_ON_A_SHEET = ("name", "template", "type", "class")


def show(scope: Scope, targets: Iterable[str], *, in_figures: bool = False) -> None:
    """Each audience is told once, and only of the targets that it sees."""
    world, rule, holder = scope.world, scope.rule, scope.holding.holder
    if (rule.is_built_in and rule.home == "carried") or None in scope.told:
        return
    audience_of = world.figures_audience if in_figures else partial(world.witnesses, rule)
    is_untold = _gives_a_secret(scope)
    groups: dict[Audience, list[str]] = {}
    for id_ in targets:
        audience = () if is_untold else audience_of(id_) if id_ else None
        groups.setdefault(audience, []).extend(filter(None, [id_]))
    holder_seen_by = world.witnesses(rule, holder) if holder else None
    for seen_by, ids in groups.items():
        if seen_by in scope.told:
            continue
        scope.told.add(seen_by)
        world.events.append(
            events.RuleFired(
                seen_by=seen_by,
                moment=scope.moment,
                holder=holder or None,
                holder_seen_by=holder_seen_by,
                targets=tuple(ids),
                home=rule.home,
                definition=_definition(scope, ids),
                **events.named(rule),
            )
        )
        if both(seen_by, holder_seen_by) is None:
            scope.engine.holdings.uncover(scope.holding)


def announce_events(engine: "Engine", sources: "Sources") -> None:
    """An event that is always on is told as it first takes hold, unless it was made secret."""
    touched: dict[str, list[str]] = {}
    for (id_, key), holding in sources.items():
        if holding.rule.secret is None and engine.holdings.is_hidden(holding):
            touched.setdefault(key, []).append(id_)
    for key, ids in touched.items():
        scope = engine.scope(sources[ids[0], key])
        show(scope, [""])


def _gives_a_secret(scope: Scope) -> bool:
    """The GM's ruling that hands out a secret ability, or lays a trap, is told to no player."""
    given = (*scope.rule.mentioned("status"), *scope.rule.mentioned("zone"))
    return scope.rule.home == "ruling" and not scope.engine.book.secrets.isdisjoint(given)


def _definition(scope: Scope, seen: list[str]) -> Any:
    """A ruling that lists its targets names to each audience only those that it sees."""
    rule = scope.rule
    data = _outline(rule.data) if _has_private_parts(scope) else rule.data
    if rule.home != "ruling" or not rule.to or not all(isinstance(id_, str) for id_ in rule.to):
        return data
    named = [id_ for id_ in rule.to if id_ in seen]
    return data | {"to": named} if 0 < len(named) < len(rule.to) else data


def _has_private_parts(scope: Scope) -> bool:
    return any(mention.kind in ("sheet", "entry") for mention in scope.rule.mentions)


def _outline(data: Any) -> Any:
    """A rule as typed, without its newcomers' figures and its entries."""
    if isinstance(data, list):
        return list(map(_outline, data))
    if not isinstance(data, dict):
        return data
    outline: dict[str, Any] = {
        key: {} if key == "entry" else _outline(value) for key, value in data.items()
    }
    for key in (key for key in _SHEET_KEYS if isinstance(data.get(key), dict)):
        outline[key] = {k: value for k, value in data[key].items() if k in _OPEN_ON_A_SHEET}
    return outline
