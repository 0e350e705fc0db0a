"""An attack under the GM's own rules: units with modifiers of their own roll their dice apart."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.terms import Terms, total
from voevoda.systems.clash.state import Unit
from voevoda.systems.clash.turn.context import Round


@dataclass(slots=True)
class Group:
    """Units that roll together."""

    roll: str
    rating: float = 0
    terms: Terms = ()  # on top of the army's
    kinds: tuple[str, ...] = ()  # of damage
    units: list[str] = field(default_factory=list)
    rating_terms: list[tuple[str, float]] = field(default_factory=list)  # the rules' shares


def groups_of(round_: Round, engine: Engine, side: str, units: Mapping[str, Unit]) -> list[Group]:
    """The group that has nothing of its own is the last, and makes the army's usual roll."""
    groups: defaultdict[tuple[Terms, tuple[str, ...], str], list[Group]] = defaultdict(list)
    for id_ in sorted(units):
        own = _alone(round_, engine, id_, units[id_])
        roller = id_ if round_.rules.can(units[id_], "reroll:attack") else ""
        groups[own.terms, own.kinds, roller].append(own)
    rerolling = [parts[0] for (_, _, roller), parts in groups.items() if roller]
    merged = [_merged(side, parts) for (_, _, roller), parts in groups.items() if not roller]
    merged.sort(key=lambda group: (not (group.terms or group.kinds), -total(group.terms)))
    if merged:
        merged[-1].roll = f"{side}.attack"
    return [*rerolling, *merged]


def _alone(round_: Round, engine: Engine, id_: str, unit: Unit) -> Group:
    rules, enemy = round_.rules, round_.battle.enemy_of(unit.side)
    engine.disclose_figures(id_, "attack", openly=True)
    engine.disclose_figures(id_, "br")
    terms, factor = bonuses_of(unit, "attack"), rules.mood_ratings.get(unit.mood, 1)
    added = engine.attack(id_, enemy, attack=total(terms), br=unit.br + unit.br_bonus)
    powers = unit.rule_state.powers if unit.rule_state else ()
    kinds = sorted({name.removeprefix("deals:") for name, _ in powers if name.startswith("deals:")})
    more = added.get("br", ())
    return Group(
        f"{id_}.attack",
        rules.rating_of(unit, sum(by for _, by in more)),
        (*terms, *added.get("attack", ())),
        tuple(kind for kind in kinds if round_.has_power(id_, f"deals:{kind}")),
        [id_],
        [(label, by * factor) for label, by in (*bonuses_of(unit, "br"), *more)],
    )


def _merged(side: str, parts: list[Group]) -> Group:
    first = parts[0]
    return Group(
        f"{side}.attack.{first.units[0]}",
        sum(part.rating for part in parts),
        first.terms,
        first.kinds,
        [id_ for part in parts for id_ in part.units],
        [term for part in parts for term in part.rating_terms],
    )
