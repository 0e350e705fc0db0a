"""Committing units, and the attack."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil, floor

from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.fighting import Attacked, Committed, NoAttack, Pool
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Hits, Unit, Volley
from voevoda.systems.clash.tables import Deed
from voevoda.systems.clash.turn.context import Round, ranked
from voevoda.systems.clash.turn.pools import Group, groups_of

DIE = 20
_NO_HITS = (Hits(0),)


def commit(round_: Round, side: str) -> None:
    battle = round_.battle
    fit = battle.fit_units(side)
    free, first = fit, list[str]()
    if round_.engine is not None:
        round_.disclose(side, "frontage")
        free = {id_: u for id_, u in fit.items() if not round_.has_power(id_, "cannot:commit")}
        first = [id_ for id_ in free if round_.has_power(id_, "cannot:reserve")]
    ordered = [id_ for id_ in round_.orders[side].commit or () if id_ in free]
    # An army of which nobody can be committed is attacked where it stands.
    wanted = ordered or ranked(free or fit, (), strongest=True)
    chosen = set(list(dict.fromkeys(first + wanted))[: battle.frontage(side)])
    for id_, unit in battle.army(side).items():
        unit.committed = id_ in chosen
        unit.seen |= unit.committed
    round_.events.append(
        Committed(
            side=side,
            units=tuple(id_ for id_ in fit if id_ in chosen),
            reserve=tuple(id_ for id_ in fit if id_ not in chosen),
        )
    )


def attack(round_: Round, id_: str) -> Sequence[Hits]:
    """The hits that the side scores."""
    rules, battle, front = round_.rules, round_.battle, round_.front(id_)
    side, is_surprised = battle.sides[id_], battle.is_surprised(id_)
    units = front if round_.engine is None or is_surprised else dict(_attackers(round_, id_))
    if not units or is_surprised:
        side.br = sum(map(rules.rating_of, units.values()))
        round_.events.append(
            NoAttack(side=id_, why="surprised" if units else "unable" if front else "nobody")
        )
        side.volleys += (Volley(0, 0),)
        return _NO_HITS
    event, hits = roll_attack(round_, id_, units)
    side.br = event.br or 0
    side.volleys += (Volley(event.dice, event.hits),)
    return hits


def _attackers(round_: Round, side: str) -> Iterator[tuple[str, Unit]]:
    for id_, unit in round_.battle.fit_units(side).items():
        if unit.committed:
            is_ready = not round_.has_power(id_, "cannot:commit")
        else:
            is_ready = round_.has_power(id_, "attacks_from_reserve")
        if is_ready and not round_.has_power(id_, "cannot:attack"):
            yield id_, unit


def roll_attack(
    round_: Round, side: str, units: Mapping[str, Unit], alone: str | None = None
) -> tuple[Attacked, Sequence[Hits]]:
    """`alone` is the one unit that attacks, if it does so out of the army's turn."""
    rules, engine = round_.rules, round_.engine
    terms = modifiers(rules, round_.battle, side, round_.deeds.get(side, {}))
    if engine is None:
        name, rating = f"{side}.attack", sum(map(rules.rating_of, units.values()))
        count, need = dice_for(rules, rating), face_needed(rules, terms)
        hits = round_.dice.successes(name, count, DIE, at_least=need)
        event = Attacked(
            side=side,
            rolls=(name,),
            br=rating,
            dice=count,
            hit_on=rules.hit_on,
            terms=terms,
            need=need,
            hits=hits,
        )
        round_.events.append(event)
        return event, (Hits(hits),)
    for unit in units.values():
        unit.seen = True
    engine.disclose_figures(side, "attack", openly=True)
    groups = groups_of(round_, engine, side, units)
    if alone:
        groups[0].roll = f"{alone}.attack"
    return _roll_groups(round_, side, groups, terms, alone)


def _roll_groups(
    round_: Round, side: str, groups: list[Group], terms: Terms, alone: str | None
) -> tuple[Attacked, Sequence[Hits]]:
    rules, engine, enemy = round_.rules, round_.engine, round_.battle.enemy_of(side)
    assert engine is not None
    pools, rolled = dict[str, Pool](), Counter[tuple[str, ...]]()
    for group, count in zip(groups, _dice_by_group(rules, groups), strict=True):
        if count:
            need = face_needed(rules, (*terms, *group.terms))
            hits = round_.dice.successes(group.roll, count, DIE, at_least=need)
            pools[group.roll] = Pool(tuple(group.units), group.terms, count, need, hits)
            rolled[group.kinds] += hits
    harm = {k: engine.harm(alone or side, enemy, hits, k) for k, hits in sorted(rolled.items())}
    event = Attacked(
        side=side,
        rolls=tuple(pools),
        br=round(sum(group.rating for group in groups), 6),
        dice=sum(pool.dice for pool in pools.values()),
        hit_on=rules.hit_on,
        terms=terms,
        need=face_needed(rules, terms),
        hits=sum(hits for hits, _ in harm.values()),
        unit=alone,
        br_terms=_summed([term for group in groups for term in group.rating_terms]),
        pools=tuple(pools.values()) if len(groups) > 1 or groups[0].terms else (),
        hit_terms=tuple(term for _, own in harm.values() for term in own),
    )
    round_.events.append(event)
    return event, [Hits(hits, kinds) for kinds, (hits, _) in harm.items()]


def _dice_by_group(rules: Rules, groups: Collection[Group]) -> list[int]:
    """The army rolls as many as it would whole: a group's fraction of a die goes to the next."""
    *earlier, whole = accumulate((group.rating for group in groups), initial=0.0)
    marks = [*(floor(round(rating, 6)) for rating in earlier), dice_for(rules, whole)]
    return [after - before for before, after in pairwise(marks)]


def _summed(terms: list[tuple[str, float]]) -> tuple[tuple[str, float], ...]:
    sums = defaultdict[str, float](float)
    for label, by in terms:
        sums[label] += by
    return tuple((label, round(by, 6)) for label, by in sums.items() if by)


def dice_for(rules: Rules, rating: float) -> int:
    rating = round(rating, 6)  # a GM's factor such as 0.1 is not exact in binary
    rounded = {"down": floor(rating), "nearest": floor(rating + 0.5), "up": ceil(rating)}
    return max(1, rounded[rules.br_rounding])


def face_needed(rules: Rules, terms: Terms) -> int:
    return min(DIE, max(2, rules.hit_on - total(terms)))


def modifiers(rules: Rules, battle: Battle, id_: str, deeds: Mapping[str, Deed]) -> Terms:
    enemy_id, table = battle.enemy_of(id_), rules.attack_modifiers
    side, enemy = battle.sides[id_], battle.sides[enemy_id]
    return nonzero(
        ("side", side.modifier),
        ("episode", side.episodes.modifier),
        ("enemy_surprised", table["enemy_surprised"] * battle.is_surprised(enemy_id)),
        ("enemy_walls", table["enemy_walls"] * (enemy.walls is not None)),
        ("enemy_high_ground", table["enemy_high_ground"] * (enemy.high_ground and not enemy.walls)),
        *((skill, deed.attack) for skill, deed in deeds.items()),
        *bonuses_of(side, "attack"),
    )
