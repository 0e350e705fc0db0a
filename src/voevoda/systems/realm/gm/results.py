"""The GM's word on a battle. It is kept until the turn's battles are fought."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from pydantic import Field, model_validator

from voevoda.core.events import Event
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Name, reject
from voevoda.systems.realm.events import ResultEntered
from voevoda.systems.realm.gm.entry import Entry, combatant, living, need
from voevoda.systems.realm.mechanics.naming import find, meant
from voevoda.systems.realm.rules import Count, Rules
from voevoda.systems.realm.state import Result, World
from voevoda.systems.realm.turn.battles import losses_fault, result_fault


class BattleResult(Entry):
    battle: Name
    winner: Name | None = None
    auto: bool = False
    cancel: bool = False
    losses: dict[Name, Count] = Field(default_factory=dict)
    wounded: tuple[Name, ...] = ()
    killed: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if sum((self.winner is not None, self.auto, self.cancel)) != 1:
            reject(unreadable(Msg("realm-fault-result-form")))
        return self

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        at = find("province", self.battle, world.provinces, "battle")
        if self.cancel:
            yield _withdraw(world, at)
            return
        result = Result(
            at,
            None if self.winner is None else find("house", self.winner, world.sides, "winner"),
            _losses(world, self.losses),
            _fallen(world, self.wounded, "wounded"),
            _fallen(world, self.killed, "killed"),
        )
        if world.paused:
            message = Msg("realm-fault-not-owed", at=at, names=joined(world.waiting or "—"))
            need(at in world.waiting, message, "battle")
            fault = result_fault(result, world.battles[at].on_card, world.battles[at].troops)
        else:
            fault = losses_fault(result, _most_troops(world))
        if fault:
            raise Refusal(fault)
        world.results = (*world.results, result)
        # Entered early, it would tell the players where the armies are going.
        yield ResultEntered(seen_by=(), at=at, winner=result.winner)


def _withdraw(world: World, at: str) -> Event:
    places = [index for index, result in enumerate(world.results) if result.at == at]
    need(bool(places), Msg("realm-fault-no-result", at=at), "battle")
    world.results = world.results[: places[-1]] + world.results[places[-1] + 1 :]
    return ResultEntered(seen_by=(), at=at, winner=None, withdrawn=True)


def _losses(world: World, typed: Mapping[str, int]) -> dict[str, int]:
    losses: dict[str, int] = {}
    for name, loss in sorted(typed.items()):
        army = meant(name, world.armies)
        need(army not in losses, Msg("realm-fault-losses-twice", name=army), "losses")
        losses[army] = loss
    return losses


def _most_troops(world: World) -> dict[str, int]:
    """What each army may bring to the coming turn's battle: at home, a levy can join it first."""
    troops = {}
    for id_, army, at in world.in_the_field():
        is_home = at == world.sides[army.side].home
        troops[id_] = army.strength + (max(world.provinces[at].population - 1, 0) if is_home else 0)
    return troops


def _fallen(world: World, typed: Sequence[str], key: str) -> tuple[str, ...]:
    return tuple(sorted({combatant(world, living(world, name, key), key) for name in typed}))
