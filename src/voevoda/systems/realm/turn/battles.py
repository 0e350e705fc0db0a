"""Who fights in each province, and who wins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors
from voevoda.core.messages import Msg, joined
from voevoda.kit.abilities.state import bonuses_of
from voevoda.systems.realm.events.base import Terms
from voevoda.systems.realm.events.battles import (
    BattleCard,
    Decider,
    Fighter,
    Fought,
    Host,
    Routed,
    houses_by_army,
)
from voevoda.systems.realm.state import Battle, Result
from voevoda.systems.realm.turn.clashes import in_the_open
from voevoda.systems.realm.turn.context import Turn


@dataclass
class Battlefield:
    """The fighting in one province."""

    at: str
    fighters: dict[str, Fighter]  # the led armies that met an enemy
    routed: list[str]
    fought: set[str] = field(default_factory=set)
    results: list[Result] = field(default_factory=list)  # those used
    # For the GM's own rules: each army's chief enemy, before any has suffered.
    foes: dict[str, str | None] = field(default_factory=dict)
    card: BattleCard | None = None  # of the fight whose result is owed

    def record(self, turn: Turn, *, waiting: bool) -> Battle:
        strength = {id_: fighter.total for id_, fighter in self.fighters.items()}
        strength |= dict.fromkeys(self.routed, 0)
        unbeaten = {f.side for id_, f in self.fighters.items() if id_ not in turn.beaten}
        on_card = houses_by_army(self.card.hosts if self.card else ())
        return Battle(
            dict(sorted(strength.items())),
            () if waiting else tuple(sorted(unbeaten)),
            on_card,
            len(self.results) if waiting else 0,
            self.troops(on_card),
        )

    def troops(self, armies: Iterable[str]) -> dict[str, int]:
        """Their strength, less what the GM's results of earlier fights here have taken."""
        return {
            id_: self.fighters[id_].strength - sum(r.losses.get(id_, 0) for r in self.results)
            for id_ in armies
        }


def fight_battles(turn: Turn, manned: Iterable[str]) -> list[Battlefield]:
    world = turn.world
    fields = [found for at in manned if len(turn.armies_at(at)) > 1 and (found := _meet(turn, at))]
    for battlefield in fields:
        _fight_out(turn, battlefield)
    if turn.dice.refereed and world.results:
        used = {battlefield.at: len(battlefield.results) for battlefield in fields}
        entered = Counter(result.at for result in world.results)
        refuse_errors(
            _withdrawable(illegal(Msg("realm-fault-no-battle", at=at)), at)
            for at in sorted(entered)
            if entered[at] > used.get(at, 0)
        )
    return fields


def result_fault(
    result: Result, houses: Mapping[str, str], troops: Mapping[str, int]
) -> Fault | None:
    """Why a result can't be that of a fight between these armies, each given with its house."""

    def absent(name: str, present: Iterable[str]) -> Msg:
        return Msg("realm-fault-not-in-battle", name=name, at=result.at, names=joined(present))

    if result.winner is not None and result.winner not in houses.values():
        return illegal(absent(result.winner, sorted(set(houses.values()))), "winner")
    for army in result.losses:
        if army not in houses:
            return illegal(absent(army, houses), "losses", army)
    return losses_fault(result, troops)


def losses_fault(result: Result, troops: Mapping[str, int]) -> Fault | None:
    """An army can't lose more than it has. One whose `troops` are not known yet passes."""
    for army, loss in result.losses.items():
        if loss > troops.get(army, loss):
            message = Msg("realm-fault-losses", name=army, loss=loss, limit=troops[army])
            return illegal(message, "losses", army)
    return None


def _withdrawable(fault: Fault, at: str) -> Fault:
    return Fault(fault.kind, fault.message, hint=Msg("realm-hint-cancel", at=at))


def _meet(turn: Turn, at: str) -> Battlefield | None:
    world, out = turn.world, in_the_open(turn, at)
    led = [id_ for id_ in out if id_ not in turn.leaderless]

    def faces(id_: str, others: Iterable[str]) -> bool:
        return not world.relations.enemies(out[id_]).isdisjoint(map(out.get, others))

    routed = [id_ for id_ in out if id_ in turn.leaderless and faces(id_, led)]
    fighters = {
        id_: Fighter(
            id_,
            out[id_],
            world.armies[id_].commander,
            world.armies[id_].strength,
            tuple((name, size) for name, size in _bonuses(turn, id_, at, out) if size),
        )
        for id_ in led
        if faces(id_, out)
    }
    return Battlefield(at, fighters, routed) if fighters else None


def _bonuses(
    turn: Turn, id_: str, at: str, present: Mapping[str, str]
) -> Iterator[tuple[str, int]]:
    rules, order, army = turn.rules, turn.order(id_), turn.world.armies[id_]
    if order.attack and order.attack in present and turn.order(order.attack).attack != id_:
        yield "attack", rules.attack_bonus
        yield from _by_rules(turn, id_, "attack_bonus")
        if id_ in turn.traitors:
            yield "backstab", rules.backstab_bonus
    if order.defend and not (turn.besiegers(at) and turn.world.holds(army.side, at)):
        yield "defence", rules.defend_bonus
        yield from _by_rules(turn, id_, "defend_bonus")
    yield "modifier", army.modifier
    yield from _by_rules(turn, id_, "strength")
    yield from turn.rule_bonuses.get(id_, ())


def _by_rules(turn: Turn, id_: str, figure: str) -> Terms:
    if (army := turn.world.armies[id_]).rule_state is None:
        return ()
    turn.abilities.disclose_figures(id_, figure)
    return bonuses_of(army, figure)


def _fight_out(turn: Turn, battlefield: Battlefield) -> None:
    """Fight after fight, until no enemies are left unbeaten or a live result is missing."""
    world, at = turn.world, battlefield.at
    for id_ in battlefield.routed:
        turn.beaten.add(id_)
        turn.tell(Routed(seen_by=None, army=id_, at=at))
    results = iter(world.results_at(at))
    while hosts := _hosts(turn, battlefield):
        houses, result = houses_by_army(hosts), next(results, None)
        if result and (fault := result_fault(result, houses, battlefield.troops(houses))):
            if turn.dice.refereed:
                raise Refusal(_withdrawable(fault, at))
            result = None  # bots are playing on, with orders that the GM did not expect
        if result:
            battlefield.results.append(result)
        elif turn.rules.battle == "live" and turn.dice.refereed:
            battlefield.card = BattleCard(seen_by=None, at=at, hosts=hosts)
            return
        fought = _decide(turn, at, hosts, result)
        turn.tell(fought)
        battlefield.fought.update(houses)
        turn.beaten.update(id_ for id_ in houses if world.hostile(fought.winners[0], houses[id_]))


def _hosts(turn: Turn, battlefield: Battlefield) -> tuple[Host, ...]:
    """Each camp that still has an unbeaten enemy here, in the order of its first house."""
    world = turn.world
    standing = [f for id_, f in battlefield.fighters.items() if id_ not in turn.beaten]
    camps: dict[tuple[str, ...], list[Fighter]] = {}
    houses = {fighter.side for fighter in standing}
    for fighter in standing:
        if not houses.isdisjoint(world.relations.enemies(fighter.side)):
            camps.setdefault(world.relations.camp(fighter.side), []).append(fighter)
    hosts = (Host(tuple(fighters)) for fighters in camps.values())
    return tuple(sorted(hosts, key=lambda host: host.houses))


def _decide(turn: Turn, at: str, hosts: tuple[Host, ...], result: Result | None) -> Fought:
    with_dice = result is None and turn.rules.battle == "dice"
    rolls = [f"battle.{at}.{host.houses[0]}" for host in hosts] if with_dice else []
    decided_by: Decider = "dice" if with_dice else "strength"
    if result and result.winner:
        best, decided_by = [host for host in hosts if result.winner in host.houses], "gm"
    else:
        luck = [turn.dice.total(name, 1, 6) for name in rolls] or [0] * len(hosts)
        sums = [host.total + die for host, die in zip(hosts, luck, strict=True)]
        best = [host for host, total in zip(hosts, sums, strict=True) if total == max(sums)]
    if len(best) > 1:
        best, decided_by = _holders(turn, at, best) or best, "holder"
    if len(best) > 1:
        rolls.append(f"lot.{at}")
        best, decided_by = [best[turn.dice.total(rolls[-1], 1, len(best)) - 1]], "lot"
    return Fought(
        seen_by=None,
        rolls=tuple(rolls),
        at=at,
        hosts=hosts,
        winners=tuple(best[0].houses),
        decided_by=decided_by,
        with_dice=with_dice,
    )


def _holders(turn: Turn, at: str, hosts: Sequence[Host]) -> list[Host]:
    return [host for host in hosts if any(turn.origin[f.army] == at for f in host.fighters)]
