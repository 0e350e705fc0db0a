"""`front` behind the protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from voevoda.core.choices import Choice, Draft, FormTemplate
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.losses import Loss
from voevoda.core.messages import Text
from voevoda.core.scene import Scene
from voevoda.core.schema import Model
from voevoda.core.story import Line, Table
from voevoda.core.system import Names, System, frozen
from voevoda.core.turns import Change, Due, Orders, Outcome, Replay, Resolution, Reveal, by_actor
from voevoda.core.viewers import Viewer
from voevoda.kit.extras import PaidAmendments
from voevoda.systems.front import amendments, guess, odds
from voevoda.systems.front.amendments import HotSpot, LastTurn
from voevoda.systems.front.bot.appraisal import standing_of
from voevoda.systems.front.bot.default import Staff
from voevoda.systems.front.bot.ideas import ideas
from voevoda.systems.front.campaign.survivors import survivors
from voevoda.systems.front.checks import check_orders
from voevoda.systems.front.choices import next_choice
from voevoda.systems.front.events import EVENTS
from voevoda.systems.front.gm import edits, entries, powers
from voevoda.systems.front.guess import as_known
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.orders import Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup import deployment
from voevoda.systems.front.setup.scenario import FrontScenario
from voevoda.systems.front.show import losses, picture, story, summary, wording
from voevoda.systems.front.state import Battle
from voevoda.systems.front.turn.resolve import play_turn
from voevoda.systems.front.view import View, view_of, witness


class Front(System[Rules, FrontScenario, Battle, View, Order], PaidAmendments):
    name = "front"
    rules_type = Rules
    scenario_type = FrontScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = EVENTS
    examples = ("waterworks", "duststorm")
    places = ("sides.*.units.*.at", "terrain.*.at", "objectives.*.at")
    entry_types: ClassVar[Mapping[str, type[Model]]] = {"officer": entries.Posting}
    amendment_key = "hot_spots"
    amendment_type = HotSpot
    look_aheads = 400
    turn_cost = 0.06

    def start(self, scenario: FrontScenario, dice: Dice) -> Change[Battle]:
        return Change(deployment.deploy(self.rules, scenario))

    def pictures(self, scenario: FrontScenario) -> Iterable[str]:
        return [scenario.map.picture] if scenario.map and scenario.map.picture else []

    def sides(self, state: Battle) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Battle) -> Names:
        return state.names()

    def actors(self, state: Battle) -> Mapping[str, str]:
        return {id_: u.side for id_, u in state.units.items() if u.status in ("active", "broken")}

    def outcome(self, state: Battle) -> Outcome | None:
        ended = victory.ending(self.rules, state)
        return ended[1] if ended else None

    def key(self, state: Battle) -> Hashable:
        units = [replace(unit, initiative=None) for unit in state.units.values()]
        return state.turn, frozen((units, state.sides, state.objectives))

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """A broken unit owes an order only while there are reserves to refill it."""
        return [
            due
            for due in super().awaiting(state, orders)
            if state.units[due.actor].active or state.sides[due.side].reserves
        ]

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        return check_orders(self._board(view), viewer.side or "", orders)

    def holds(self, order: Order) -> bool:
        return order.holds

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self._board(view), actor, draft)

    def resolve(
        self, state: Battle, orders: Orders[Order], dice: Dice
    ) -> Resolution[Battle, Order]:
        return play_turn(self.rules, state, by_actor(orders), dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_CLOSE if self.rules.fog else Reveal.NEXT_TURN

    def amendment_forms(self, view: View, viewer: Viewer, post: str) -> Iterable[FormTemplate]:
        return amendments.blanks(view, viewer, post)

    def amend(self, turn: LastTurn, amendment: HotSpot, viewer: Viewer) -> Replay[Order]:
        return amendments.amend(self.rules, turn, amendment, viewer)

    def pay_for(self, state: Battle, amendment: HotSpot) -> Battle:
        return amendments.pay(state, amendment)

    def apply(self, state: Battle, entry: entries.Posting, dice: Dice) -> Change[Battle]:
        return entries.post_officer(self.rules, state, entry)

    def bring_in(self, state: Battle, side: str, id_: str, unit: Any) -> Battle:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: Battle, id_: str) -> Battle:
        return powers.take_out(state, id_)

    def adjust(self, state: Battle, id_: str, figure: str, by: int) -> Battle:
        return powers.adjust(state, id_, figure, by)

    def accept_edit(self, state: Battle) -> Battle:
        return edits.accept_edit(self.rules, state)

    def view(self, state: Battle, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(self.rules, state, viewer)

    def witness(self, event: Event, state: Battle, viewer: Viewer) -> Event | None:
        return witness(event, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(self.rules, view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return wording.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(self.rules, view, events)

    def imagine(self, view: View, dice: Dice) -> Battle:
        return guess.imagine(self.rules, view, dice)

    def score(self, state: Battle, side: str) -> float:
        return standing_of(self.rules, state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return Staff(self._board(view), side).orders()

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ideas(self._board(view), side)

    def fortune(self, state: Battle, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def alive(self, state: Battle) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(events, actor)

    def survivors(self, state: Battle) -> dict[str, Any]:
        return survivors(state)

    def _board(self, view: View) -> Board:
        return Board(self.rules, as_known(view))
