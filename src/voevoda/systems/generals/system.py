"""`generals` behind the protocol."""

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
from voevoda.core.turns import Change, Orders, Outcome, Resolution, Reveal, TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.kit.extras import Matrix, MatrixGame
from voevoda.kit.pieces import names_in
from voevoda.systems.generals import odds
from voevoda.systems.generals.bot.appraisal import standing_of
from voevoda.systems.generals.bot.default import propose
from voevoda.systems.generals.bot.ideas import ideas
from voevoda.systems.generals.bot.matrix import strategy_matrix
from voevoda.systems.generals.campaign.survivors import survivors
from voevoda.systems.generals.checks import order_faults
from voevoda.systems.generals.choices import next_choice
from voevoda.systems.generals.events import EVENTS
from voevoda.systems.generals.gm import edits, powers
from voevoda.systems.generals.guess import imagine
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.deployment import deploy
from voevoda.systems.generals.setup.scenario import GeneralsScenario
from voevoda.systems.generals.show import losses, picture, story, summary
from voevoda.systems.generals.show import orders as order_wording
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.day import skip_approach
from voevoda.systems.generals.turn.resolve import play_turn
from voevoda.systems.generals.view import View, view_of


class Generals(System[Rules, GeneralsScenario, Battle, View, Order], MatrixGame):
    name = "generals"
    rules_type = Rules
    scenario_type = GeneralsScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = EVENTS
    examples = ("ambush", "fleet")
    newcomers = ("units", "heroes")
    turn_cost = 0.25
    foes_answer = True
    look_aheads = 200  # on the march; in battle the strong bot plays by `matrix`

    def start(self, scenario: GeneralsScenario, dice: Dice) -> Change[Battle]:
        battle, warnings = deploy(self.rules, scenario)
        events = [] if battle.distance else list(skip_approach(self.rules, battle, dice))
        return Change(battle, events, warnings)

    def sides(self, state: Battle) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Battle) -> Names:
        return names_in(state.sides, state.units, state.heroes, state.formations)

    def actors(self, state: Battle) -> Mapping[str, str]:
        return {} if state.outcome else {side: side for side in state.sides}

    def outcome(self, state: Battle) -> Outcome | None:
        return state.outcome

    def key(self, state: Battle) -> Hashable:
        rows = self.rules.strategies.items()
        fading = [
            n for n, row in rows if row.repeat_modifier or row.later_margin_factor is not None
        ]
        habits = [
            (state.has_played(side, name), state.last_strategy(side) == name)
            for side in state.sides
            for name in fading
        ]
        sides = {id_: replace(side, target=None, upkeep=None) for id_, side in state.sides.items()}
        rest = replace(state, sides=sides, units={}, margin=0, days=(), rounds=())
        units = tuple(state.units.items())
        return len(state.days), len(state.rounds), tuple(habits), units, frozen(rest)

    def split_orders(self, side: str, data: Any) -> Iterable[TypedOrder]:
        if isinstance(data, dict) and list(data) == [side] and side not in Order.model_fields:
            return [TypedOrder(side, data[side], (side,))]
        return [] if data == {} else [TypedOrder(side, data)]

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        for side, order in orders.items():
            yield from (fault.under(side) for fault in order_faults(self._field(view), side, order))

    def holds(self, order: Order) -> bool:
        return not order.given_keys()

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self._field(view), side, draft)

    def resolve(
        self, state: Battle, orders: Orders[Order], dice: Dice
    ) -> Resolution[Battle, Order]:
        return play_turn(self.rules, state, orders, dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_CLOSE

    def bring_in(self, state: Battle, side: str, id_: str, unit: Any) -> Battle:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: Battle, id_: str) -> Battle:
        return powers.take_out(state, id_)

    def adjust(self, state: Battle, id_: str, figure: str, by: int) -> Battle:
        return powers.adjust(state, id_, figure, by)

    def accept_edit(self, state: Battle) -> Battle:
        return edits.accept_edit(self.rules, state)

    def declare(self, state: Battle, outcome: Outcome) -> Battle:
        return replace(state, outcome=outcome)

    def view(self, state: Battle, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(self.rules, state, viewer)

    def witness(self, event: Event, state: Battle, viewer: Viewer) -> Event | None:
        return event if state.outcome is not None or event.reaches(viewer) else None

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(self.rules, view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return order_wording.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(view)

    def imagine(self, view: View, dice: Dice) -> Battle:
        return imagine(self.rules, view)

    def score(self, state: Battle, side: str) -> float:
        return standing_of(Field(self.rules, state), side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return {} if view.outcome else {side: propose(self._field(view), side, dice)}

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return [{side: order} for order in ideas(self._field(view), side)]

    def matrix(self, view: View, side: str) -> Matrix[Order] | None:
        return strategy_matrix(self._field(view), side)

    def alive(self, state: Battle) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(Field(self.rules, state))

    def marks(
        self, before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(before, events, after, side)

    def fortune(self, state: Battle, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def survivors(self, state: Battle) -> dict[str, Any]:
        return survivors(self.rules, state)

    def _field(self, view: View) -> Field:
        return Field(self.rules, imagine(self.rules, view))
