"""`field` behind the protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.losses import Loss
from voevoda.core.messages import Text
from voevoda.core.scene import Scene
from voevoda.core.story import Line, Table
from voevoda.core.system import Names, System, frozen
from voevoda.core.turns import Change, Due, Orders, Outcome, Resolution, Reveal, TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.kit.pieces import names_in
from voevoda.systems.field import odds
from voevoda.systems.field.bot.appraisal import standing_of
from voevoda.systems.field.bot.default import propose
from voevoda.systems.field.bot.ideas import ideas
from voevoda.systems.field.campaign.survivors import survivors
from voevoda.systems.field.checks import check_orders
from voevoda.systems.field.choices import next_choice
from voevoda.systems.field.events import EVENTS
from voevoda.systems.field.gm import entries, powers
from voevoda.systems.field.gm.edits import accept_edit
from voevoda.systems.field.guess import imagine
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.orders import Order, split_orders
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup import deployment
from voevoda.systems.field.setup.scenario import FieldScenario
from voevoda.systems.field.show import losses, picture, story, summary
from voevoda.systems.field.state import Battle
from voevoda.systems.field.turn.resolve import play_turn
from voevoda.systems.field.view import View, view_of, witness


class Field(System[Rules, FieldScenario, Battle, View, Order]):
    name = "field"
    rules_type = Rules
    scenario_type = FieldScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = EVENTS
    examples = ("hill", "host", "outpost", "siege")
    newcomers = ("units", "leaders")
    places = ("map.terrain.*", "sides.*.units.*.at")
    entry_types = entries.ENTRY_TYPES
    look_aheads = 280
    turn_cost = 0.14

    def start(self, scenario: FieldScenario, dice: Dice) -> Change[Battle]:
        return deployment.deploy(self.rules, scenario)

    def sides(self, state: Battle) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Battle) -> Names:
        divisions = (army.divisions for army in state.sides.values())
        return names_in(state.sides, state.units, state.leaders, *divisions)

    def actors(self, state: Battle) -> Mapping[str, str]:
        groups = (state.units, state.leaders)
        active = {id_: g[id_].side for g in groups for id_ in g if g[id_].status == "active"}
        return active | {side: side for side in state.sides}

    def outcome(self, state: Battle) -> Outcome | None:
        return state.outcome

    def key(self, state: Battle) -> Hashable:
        leaders = [replace(leader, spent=0) for leader in state.leaders.values()]
        return state.turn, frozen(
            (state.sides, leaders, state.units, state.episodes, state.outcome)
        )

    def split_orders(self, side: str, data: Any) -> Iterable[TypedOrder]:
        return split_orders(side, data)

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """Deeds and withdrawals are never owed, nor is an order that could not reach its unit."""
        board = Board(self.rules, state)
        return [
            Due(chain.side, id_)
            for chain in (Chain(board, side) for side in state.sides)
            for id_ in board.army(chain.side)
            if id_ not in orders.get(chain.side, {}) and chain.takes_orders(id_)
        ]

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        return check_orders(imagine(self.rules, view), viewer.side or "", orders)

    def holds(self, order: Order) -> bool:
        return not order.given(*Order.model_fields.keys() - {"repeat"})

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(imagine(self.rules, view), side, actor, draft)

    def resolve(
        self, state: Battle, orders: Orders[Order], dice: Dice
    ) -> Resolution[Battle, Order]:
        return play_turn(self.rules, state, orders, dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE

    def apply(self, state: Battle, entry: Any, dice: Dice) -> Change[Battle]:
        return entries.apply(self.rules, state, entry, dice)

    def declare(self, state: Battle, outcome: Outcome) -> Battle:
        return replace(state, outcome=outcome)

    def bring_in(self, state: Battle, side: str, id_: str, unit: Any) -> Battle:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: Battle, id_: str) -> Battle:
        return powers.take_out(self.rules, state, id_)

    def adjust(self, state: Battle, id_: str, figure: str, by: int) -> Battle:
        return powers.adjust(state, id_, figure, by)

    def accept_edit(self, state: Battle) -> Battle:
        return accept_edit(self.rules, state)

    def view(self, state: Battle, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(self.rules, state, viewer)

    def witness(self, event: Event, state: Battle, viewer: Viewer) -> Event | None:
        return witness(self.rules, state, event, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(view, imagine(self.rules, view))

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return summary.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(self.rules, view, events)

    def imagine(self, view: View, dice: Dice) -> Battle:
        return imagine(self.rules, view).battle

    def score(self, state: Battle, side: str) -> float:
        return standing_of(state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return propose(imagine(self.rules, view), side)

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ideas(imagine(self.rules, view), side)

    def fortune(self, state: Battle, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def alive(self, state: Battle) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(events, actor)

    def survivors(self, state: Battle) -> dict[str, Any]:
        return survivors(Board(self.rules, state))
