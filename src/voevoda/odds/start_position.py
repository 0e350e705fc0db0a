"""The position that the odds play a battle from, as one viewer knows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voevoda.bots.lineup import read_lineup
from voevoda.core.dice import Dice
from voevoda.core.dice.refereed import Refereed
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import faults_under
from voevoda.core.scenario import Scenario, SuppliedFaces
from voevoda.core.schema import dump
from voevoda.core.system import AnySystem
from voevoda.core.turns import Orders
from voevoda.core.viewers import Viewer
from voevoda.formats.files.pictures import size_of
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import MeasuredPictures
from voevoda.odds.subjects import Caption, GameSubject, ScenarioSubject, Subject, snapshot
from voevoda.referee.ability_bot import work_factor
from voevoda.referee.bots import fill_orders
from voevoda.referee.game import Game
from voevoda.referee.game_setup import open_position, read_scenario
from voevoda.referee.playing import play
from voevoda.referee.position import Position, load_orders, load_position, strings_in
from voevoda.registry import system_class

_STRONG_TURN = 1000  # the work of one side's search
_RESOLVING = 0.35  # the share of a turn's work that is not the bots'


class StartPosition:
    """For anyone but the GM, it is built only from his view and his own orders.

    It is pickled as the data that it was made from, since rules need not be picklable.
    """

    def __init__(self, subject: Subject, bots: Sequence[str] = ()) -> None:
        if isinstance(subject, GameSubject):
            with Game.open(subject.path) as game:
                subject = snapshot(game, subject.viewer)
        self._source = subject, tuple(bots)
        roll_start: Callable[[Dice], Position] | None = None
        # The true position and orders: for the GM, and for checking an order as a submission.
        self.submitted: Orders[Any] = {}
        if isinstance(subject, ScenarioSubject):
            system, scenario = _read(subject)
            title, roll_start = scenario.title, partial(_start, system, scenario)
            self.actual = roll_start(probe := _Probe())
            roll_start = roll_start if probe.is_used else None
        else:
            title = subject.title
            self.actual = load_position(system_class(subject.rules), subject.position)
            self.submitted = load_orders(self.actual.system, subject.orders)
        self.system = self.actual.system
        self.viewer = self.actual.viewer(subject.viewer)
        with faults_under("--bot"):
            self.lineup = read_lineup(bots, self.actual)
        self._draw, self.example = roll_start, self.actual
        self.orders = self.actual.with_standing(self.submitted)
        if not self.viewer.is_gm:
            view = self.actual.view(self.viewer, self.submitted)
            self.orders = self.known_orders(self.submitted)
            imagine = partial(_imagined, _as_known(self.actual, self.viewer), view)
            self.example = imagine(probe := _Probe())
            self._draw = imagine if probe.is_used else None
        self.units = self._units(None if self.viewer.is_gm else view)
        self.sides, names = self.example.sides, self.example.names
        listed = {id_: names.get(id_, id_) for id_ in (self.viewer.id, *self.sides, *self.units)}
        self.caption = Caption.of(self.system.name, title, self.viewer, listed)
        plain = len(self.system.names(self.example.state)) * self.system.turn_cost
        strong = sum(self._is_strong(side) for side in self.sides)
        factor = (
            work_factor(self.system, self.example.state)
            if isinstance(self.system, AbilitySystem)
            else 1
        )
        self.turn_work = plain * factor + strong * _STRONG_TURN
        self.resolving_work = plain * _RESOLVING

    def __reduce__(self) -> tuple[Any, ...]:
        return StartPosition, self._source

    def draw(self, dice: Dice) -> Position:
        """A position to play from. The dice make the starting rolls, or guess at secrets."""
        return self._draw(dice) if self._draw else self.example

    def known_orders(self, submitted: Orders[Any]) -> Orders[Any]:
        """Of the orders in force, the viewer's own and those that a stage has shown him."""
        shown = self.system.shown_orders(self.actual.view(self.viewer, submitted))
        own = _own(self.actual.with_standing(submitted), self.viewer)
        return {side: {**shown.get(side, {}), **own.get(side, {})} for side in {**shown, **own}}

    def all_orders(self, position: Position, given: Orders[Any], dice: Dice) -> Orders[Any]:
        return fill_orders(self.system, position.state, given, dice, self.lineup)

    def turn(self, position: Position, given: Orders[Any], dice: Dice) -> Position:
        """Bots give all but the orders given: they replace standing orders too."""
        return play(position, self.all_orders(position, given, dice), dice)[0]

    def survivors(self, position: Position) -> list[str]:
        sides = self.system.alive(position.state).values()
        return [id_ for units in sides for id_ in units if units[id_] and id_ in self.units]

    def _units(self, view: Any) -> dict[str, str]:
        """The living, with their sides; without those that `imagine` made up."""
        seen = None if view is None else set(strings_in(dump(self.system.view_type, view)))
        return {
            id_: side
            for side, units in self.system.alive(self.example.state).items()
            for id_, lives in units.items()
            if lives and (seen is None or id_ in seen)
        }

    def _is_strong(self, side: str) -> bool:
        named = (name for viewer, name in self.lineup.chosen if viewer.side == side)
        return "strong" in (self.lineup.name_for(side, side), *named)


def _read(subject: ScenarioSubject) -> tuple[AnySystem, Scenario]:
    system, scenario = read_scenario(subject.data)
    if not isinstance(system, MeasuredPictures):
        return system, scenario
    names = list(system.pictures(scenario))
    sizes = {name: size_of(name, subject.pictures.get(name, "")) for name in names}
    return system, system.with_picture_sizes(scenario, sizes)


def _start(system: AnySystem, scenario: Scenario, dice: Dice) -> Position:
    dice = _Supplied(scenario.dice, dice) if scenario.dice else dice
    return open_position(system, scenario, dice)[0]


def _own(orders: Orders[Any], viewer: Viewer) -> Orders[Any]:
    side = viewer.side or ""
    own = {a: order for a, order in orders.get(side, {}).items() if viewer.commands(side, a)}
    return {side: own} if own else {}


def _as_known(position: Position, viewer: Viewer) -> Position:
    """The position with no state, and with only the effects and orders that the viewer knows."""
    system, state = position.system, position.state
    actors = system.actors(state)
    effects = tuple(
        effect
        for effect in position.effects
        if viewer.commands(actors.get(effect.target, ""), effect.target)
        and position.view(viewer)
        != replace(
            position, state=system.adjust(state, effect.target, effect.figure, -effect.by)
        ).view(viewer)
    )
    standing = _own(position.standing, viewer)
    return replace(
        position, state=None, standing=standing, effects=effects, verdict=position.outcome
    )


def _imagined(known: Position, view: Any, dice: Dice) -> Position:
    return replace(known, state=known.system.imagine(view, dice))


class _Probe(Dice):
    """Fixed dice that note whether anything asked for them."""

    def __init__(self) -> None:
        self._dice = Sampled(0)
        self.is_used = False

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        self.is_used = True
        return self._dice.faces(name, count, sides)


class _Supplied(Dice):
    """The scenario's own faces for its starting rolls, and other dice for the rest."""

    def __init__(self, faces: SuppliedFaces, others: Dice) -> None:
        self._left = {name: len(given) for name, given in faces.items()}
        self._given, self._others = Refereed(b"", 0, {}, faces), others

    def _dice_for(self, name: str, count: int) -> Dice:
        if self._left.get(name, 0) <= 0:
            return self._others
        self._left[name] -= count
        return self._given

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        return self._dice_for(name, count).faces(name, count, sides)

    def total(self, name: str, count: int, sides: int) -> int:
        return self._dice_for(name, count).total(name, count, sides)

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        return self._dice_for(name, count).successes(name, count, sides, at_least=at_least)
