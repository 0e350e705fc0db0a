"""An attack under the GM's own rules: units with modifiers of their own roll their dice apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from math import floor
from typing import Any

from voevoda.kit.abilities.language.moments import HARM
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.terms import Terms, total
from voevoda.systems.clash.events.fighting import Attacked, Pool
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Hits, Unit
from voevoda.systems.clash.turn.attack_dice import DIE, dice_for, face_needed, modifiers
from voevoda.systems.clash.turn.context import Round


@dataclass(slots=True)
class Group:
    """Units that roll together."""

    roll: str
    ratings: dict[str, float]  # by unit
    terms: Terms = ()  # on top of the army's
    kinds: tuple[str, ...] = ()  # of damage
    rating_terms: list[tuple[str, float]] = field(default_factory=list)  # the rules' shares


def roll_in_pools(
    round_: Round, side: str, units: Mapping[str, Unit], alone: str | None = None
) -> tuple[Attacked, Sequence[Hits]]:
    """`alone` is the one unit that attacks, if it does so out of the army's turn."""
    rules, engine, enemy = round_.rules, round_.engine, round_.battle.enemy_of(side)
    assert engine is not None
    terms = modifiers(rules, round_.battle, side, round_.deeds.get(side, {}))
    engine.disclose_figures(side, "attack", openly=True)
    for unit in units.values():
        unit.seen = True
    manner = "shot" if alone else "melee"
    groups = _groups_of(round_, engine, side, units, manner)
    if alone:
        groups[0].roll = f"{alone}.attack"
    ratings = {id_: rating for group in groups for id_, rating in group.ratings.items()}
    dice, pools = _dice_by_unit(rules, ratings), dict[str, Pool]()
    rolled, hit_terms = Counter[tuple[str, ...]](), list[tuple[str, int]]()
    for group in groups:
        if counts := {id_: dice[id_] for id_ in group.ratings if dice[id_]}:
            need, tags = face_needed(rules, (*terms, *group.terms)), (manner, *group.kinds)
            hits, added = _roll_pool(engine, group.roll, counts, need, enemy, tags)
            ids = tuple(group.ratings)
            pools[group.roll] = Pool(ids, group.terms, sum(counts.values()), need, hits)
            rolled[tags] += max(0, hits + total(added))
            hit_terms += added
    scored = []
    for tags, hits in sorted(rolled.items()):
        taken, own = engine.harm(alone or side, enemy, hits, tags, is_a_blow=False)
        scored.append(Hits(taken, tags))
        hit_terms += own
    event = Attacked(
        side=side,
        rolls=tuple(pools),
        br=round(sum(ratings.values()), 6),
        dice=sum(dice.values()),
        hit_on=rules.hit_on,
        terms=terms,
        need=face_needed(rules, terms),
        hits=sum(hits.count for hits in scored),
        unit=alone,
        br_terms=_summed([term for group in groups for term in group.rating_terms]),
        pools=tuple(pools.values()) if len(groups) > 1 or groups[0].terms else (),
        hit_terms=_summed(hit_terms),
    )
    round_.events.append(event)
    return event, scored


def _roll_pool(
    engine: Engine, roll: str, counts: Mapping[str, int], need: int, enemy: str, tags: Iterable[str]
) -> tuple[int, Terms]:
    """The hits, and what rules add to them. They are told apart by unit only if a rule asks."""
    if "hits" not in engine.book.listeners and "hits" not in engine.book.deeds:
        return engine.dice.successes(roll, sum(counts.values()), DIE, at_least=need), ()
    scored = engine.dice.successes_by_part(roll, list(counts.values()), DIE, at_least=need)
    terms: Terms = ()
    for id_, hits in zip(counts, scored, strict=True):
        added = engine.values("hits", id_, enemy, tags, harm=hits).get(HARM, ()) if hits else ()
        for label, by in added:  # a unit's penalty can't cancel the hits of others
            terms, hits = (*terms, (label, max(by, -hits))), max(0, hits + by)
    return sum(scored), terms


def _dice_by_unit(rules: Rules, ratings: Mapping[str, float]) -> dict[str, int]:
    """The army rolls as many as it would whole: a unit's fraction of a die goes to the next."""
    *earlier, whole = accumulate(ratings.values(), initial=0.0)
    marks = [*(floor(round(rating, 6)) for rating in earlier), dice_for(rules, whole)]
    return {
        id_: after - before for id_, (before, after) in zip(ratings, pairwise(marks), strict=True)
    }


def _summed(terms: Iterable[tuple[str, Any]]) -> tuple[tuple[str, Any], ...]:
    sums = defaultdict[str, Any](int)
    for label, by in terms:
        sums[label] += by
    return tuple((label, round(by, 6)) for label, by in sums.items() if by)


def _groups_of(
    round_: Round, engine: Engine, side: str, units: Mapping[str, Unit], manner: str
) -> list[Group]:
    """The group that has nothing of its own is the last, and makes the army's usual roll."""
    groups: defaultdict[tuple[Terms, tuple[str, ...], str], list[Group]] = defaultdict(list)
    for id_ in sorted(units):
        own = _alone(round_, engine, id_, units[id_], manner)
        roller = id_ if round_.rules.can(units[id_], "reroll:attack") else ""
        groups[own.terms, own.kinds, roller].append(own)
    rerolling = [parts[0] for (_, _, roller), parts in groups.items() if roller]
    merged = [_merged(side, parts) for (_, _, roller), parts in groups.items() if not roller]
    merged.sort(key=lambda group: (not (group.terms or group.kinds), -total(group.terms)))
    if merged:
        merged[-1].roll = f"{side}.attack"
    return [*rerolling, *merged]


def _alone(round_: Round, engine: Engine, id_: str, unit: Unit, manner: str) -> Group:
    rules, enemy = round_.rules, round_.battle.enemy_of(unit.side)
    engine.disclose_figures(id_, "attack", openly=True)
    engine.disclose_figures(id_, "br")
    terms, factor = bonuses_of(unit, "attack"), rules.mood_ratings.get(unit.mood, 1)
    added = engine.attack(id_, enemy, [manner], attack=total(terms), br=unit.br + unit.br_bonus)
    powers = unit.rule_state.powers if unit.rule_state else ()
    kinds = sorted({name.removeprefix("deals:") for name, _ in powers if name.startswith("deals:")})
    more = added.get("br", ())
    return Group(
        f"{id_}.attack",
        {id_: rules.rating_of(unit, sum(by for _, by in more))},
        (*terms, *added.get("attack", ())),
        tuple(kind for kind in kinds if round_.has_power(id_, f"deals:{kind}")),
        [(label, by * factor) for label, by in (*bonuses_of(unit, "br"), *more)],
    )


def _merged(side: str, parts: list[Group]) -> Group:
    first = parts[0]
    return Group(
        f"{side}.attack.{min(first.ratings)}",
        {id_: rating for part in parts for id_, rating in part.ratings.items()},
        first.terms,
        first.kinds,
        [term for part in parts for term in part.rating_terms],
    )
