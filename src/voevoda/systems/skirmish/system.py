"""`skirmish` behind the protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.losses import Loss
from voevoda.core.messages import Text
from voevoda.core.scene import Scene
from voevoda.core.story import Line, Table
from voevoda.core.system import Names, System
from voevoda.core.turns import Change, Due, Forecast, Orders, Outcome, Resolution, Reveal
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.kit.pieces import names_in
from voevoda.systems.skirmish import odds
from voevoda.systems.skirmish.bot.appraisal import standing_of
from voevoda.systems.skirmish.bot.default import propose
from voevoda.systems.skirmish.bot.ideas import ideas
from voevoda.systems.skirmish.campaign.survivors import survivors
from voevoda.systems.skirmish.checks import check_orders
from voevoda.systems.skirmish.choices import next_choice
from voevoda.systems.skirmish.events import EVENTS
from voevoda.systems.skirmish.forecast import forecast
from voevoda.systems.skirmish.gm import edits, powers
from voevoda.systems.skirmish.guess import imagine
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.orders import Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup import deployment
from voevoda.systems.skirmish.setup.scenario import SkirmishScenario
from voevoda.systems.skirmish.show import losses, picture, story, summary
from voevoda.systems.skirmish.state import Battle
from voevoda.systems.skirmish.turn.resolve import play_turn
from voevoda.systems.skirmish.view import View, view_of, witness


class Skirmish(System[Rules, SkirmishScenario, Battle, View, Order]):
    name = "skirmish"
    rules_type = Rules
    scenario_type = SkirmishScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = EVENTS
    examples = ("ford", "siege", "barrow")
    look_aheads = 200
    turn_cost = 0.2
    places = ("map.terrain.*", "sides.*.units.*.at", "walls.*.at", "objectives.*.hexes")

    def start(self, scenario: SkirmishScenario, dice: Dice) -> Change[Battle]:
        return deployment.deploy(self.rules, scenario)

    def sides(self, state: Battle) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Battle) -> Names:
        return names_in(state.sides, state.units, state.walls, state.objectives)

    def actors(self, state: Battle) -> Mapping[str, str]:
        """An attached hero can be told to leave his unit."""
        return {
            id_: unit.side
            for id_, unit in state.units.items()
            if unit.can_act or (unit.status == "active" and self.rules.join_in_battle)
        }

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """An attached hero owes no order."""
        return [due for due in super().awaiting(state, orders) if state.units[due.actor].can_act]

    def outcome(self, state: Battle) -> Outcome | None:
        return state.outcome

    def key(self, state: Battle) -> Hashable:
        return state.key()

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        return check_orders(self._board(view), viewer.side or "", orders)

    def holds(self, order: Order) -> bool:
        return order.holds

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self._board(view), actor, draft)

    def resolve(
        self, state: Battle, orders: Orders[Order], dice: Dice
    ) -> Resolution[Battle, Order]:
        given: dict[str, Order] = {}
        for side in state.sides:
            if self.rules.idle == "bot":
                given |= self.bot(self.view(state, side_viewer(side), {}), side, dice)
            given |= orders.get(side, {})
        return play_turn(self.rules, state, given, dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_CLOSE if self.rules.secret_rolls else Reveal.AT_ONCE

    def bring_in(self, state: Battle, side: str, id_: str, unit: Any) -> Battle:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: Battle, id_: str) -> Battle:
        return powers.take_out(self.rules, state, id_)

    def adjust(self, state: Battle, id_: str, figure: str, by: int) -> Battle:
        return powers.adjust(state, id_, figure, by)

    def accept_edit(self, state: Battle) -> Battle:
        return edits.accept_edit(self.rules, state)

    def view(self, state: Battle, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(self.rules, state, viewer)

    def witness(self, event: Event, state: Battle, viewer: Viewer) -> Event | None:
        return witness(self.rules, state, event, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return summary.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(self.rules, view, events)

    def imagine(self, view: View, dice: Dice) -> Battle:
        return imagine(view)

    def score(self, state: Battle, side: str) -> float:
        return standing_of(state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return propose(self._board(view), side)

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ideas(self._board(view), side)

    def alive(self, state: Battle) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(before, events, after, actor)

    def solve(self, state: Battle) -> Forecast | None:
        return forecast(self.rules, state)

    def fortune(self, state: Battle, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def survivors(self, state: Battle) -> dict[str, Any]:
        return survivors(state)

    def _board(self, view: View) -> Board:
        return Board(self.rules, imagine(view))
