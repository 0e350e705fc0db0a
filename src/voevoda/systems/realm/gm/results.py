"""The GM's word on a battle. It is kept until the turn's battles are fought."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from pydantic import Field, model_validator

from voevoda.core.choices import FormTemplate, Option
from voevoda.core.events import Event
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Name, reject
from voevoda.systems.realm.events.battles import ResultEntered
from voevoda.systems.realm.gm.base import Entry, combatant, living, require
from voevoda.systems.realm.mechanics.naming import army_name, find, to_id
from voevoda.systems.realm.rules import Count, Rules
from voevoda.systems.realm.state import Result, World
from voevoda.systems.realm.turn.battles import losses_fault, result_fault
from voevoda.systems.realm.view import View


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
            require(at in world.waiting, message, "battle")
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
    require(bool(places), Msg("realm-fault-no-result", at=at), "battle")
    world.results = world.results[: places[-1]] + world.results[places[-1] + 1 :]
    return ResultEntered(seen_by=(), at=at, winner=None, withdrawn=True)


def _losses(world: World, typed: Mapping[str, int]) -> dict[str, int]:
    losses: dict[str, int] = {}
    for name, loss in sorted(typed.items()):
        army = to_id(name, world.armies)
        require(army not in losses, Msg("realm-fault-losses-twice", name=army), "losses")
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


def awaited_results(view: View) -> Iterator[FormTemplate]:
    """A form for each live result that the turn is waiting for."""
    for at in view.waiting:
        armies = view.battles[at].on_card
        houses = dict.fromkeys(armies.values())
        leaders = {view.armies[id_].commander for id_ in armies if id_ in view.armies}
        present = tuple(
            Option(id_, character.name)
            for id_, character in view.characters.items()
            if (character.side in houses or id_ in leaders) and character.status != "dead"
        )
        options = {
            "winner": tuple(Option(house, view.sides[house].name) for house in houses),
            "losses": tuple(Option(id_, _name(view, id_, side)) for id_, side in armies.items()),
            "wounded": present,
            "killed": present,
        }
        yield FormTemplate(view.provinces[at].name, {"battle": at}, options)


def entered_results(world: World) -> Iterator[FormTemplate]:
    """For each result of a battle on the cards, the entry that takes it back."""
    last = {result.at: result for result in world.results}
    for at, result in last.items() if world.paused else ():
        if at in world.battles and world.battles[at].on_card and at not in world.waiting:
            place = world.provinces[at].name
            winner = world.sides[result.winner].name if result.winner else ""
            title = (
                Msg("realm-entered-winner", at=place, winner=winner)
                if winner
                else Msg("realm-entered-auto", at=place)
            )
            yield FormTemplate(title, {"battle": at, "cancel": True})


def _name(view: View, army: str, side: str) -> str:
    """An army raised in the waiting turn is not on the map yet."""
    if army in view.armies:
        return view.armies[army].name
    return army_name(army, side, view.sides[side].name)
