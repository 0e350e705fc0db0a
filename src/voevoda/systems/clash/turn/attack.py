"""Committing units, and the attack."""

from collections.abc import Iterator, Mapping, Sequence

from voevoda.systems.clash.events.fighting import Attacked, Committed, NoAttack
from voevoda.systems.clash.state import Hits, Unit, Volley
from voevoda.systems.clash.turn.attack_dice import DIE, dice_for, face_needed, modifiers
from voevoda.systems.clash.turn.context import Round, ranked
from voevoda.systems.clash.turn.pools import roll_in_pools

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
    chosen = {*first, *(ordered or free or fit)}
    if (room := battle.frontage(side)) is not None and room < len(chosen):
        wanted = ordered or ranked(free or fit, (), strongest=True)
        chosen = set(list(dict.fromkeys(first + wanted))[:room])
    for id_, unit in battle.units.items():
        if id_ in chosen:
            unit.committed = unit.seen = True
        elif unit.side == side and unit.status != "absent":
            unit.committed = False
    round_.events.append(
        Committed(
            side=side,
            units=tuple([id_ for id_ in fit if id_ in chosen]),
            reserve=tuple([id_ for id_ in fit if id_ not in chosen]),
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
    event, hits = (roll_in_pools if round_.engine else _roll_as_one)(round_, id_, units)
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


def _roll_as_one(
    round_: Round, side: str, units: Mapping[str, Unit]
) -> tuple[Attacked, Sequence[Hits]]:
    rules, name = round_.rules, f"{side}.attack"
    terms = modifiers(rules, round_.battle, side, round_.deeds.get(side, {}))
    rating = sum(map(rules.rating_of, units.values()))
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
