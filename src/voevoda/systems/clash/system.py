"""`clash` behind the protocol."""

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
from voevoda.core.turns import (
    Change,
    Due,
    Forecast,
    Orders,
    Outcome,
    Resolution,
    Reveal,
    TypedOrder,
)
from voevoda.core.viewers import Viewer
from voevoda.kit.pieces import names_in
from voevoda.systems.clash import guess, odds
from voevoda.systems.clash.bot.appraisal import standing_of
from voevoda.systems.clash.bot.ideas import ideas
from voevoda.systems.clash.campaign.survivors import survivors
from voevoda.systems.clash.checks import check_orders
from voevoda.systems.clash.choices import next_choice
from voevoda.systems.clash.events import EVENTS
from voevoda.systems.clash.gm import edits, entries, powers
from voevoda.systems.clash.orders import DEFAULTS, Order, split_orders
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.deployment import deploy
from voevoda.systems.clash.setup.scenario import ClashScenario
from voevoda.systems.clash.show import losses, picture, story, summary
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn.approach import meet
from voevoda.systems.clash.turn.ending import end_by_decree
from voevoda.systems.clash.turn.pursuit import longest_head_start
from voevoda.systems.clash.turn.resolve import play_turn
from voevoda.systems.clash.view import View, view_of, witness


class Clash(System[Rules, ClashScenario, Battle, View, Order]):
    name = "clash"
    rules_type = Rules
    scenario_type = ClashScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = EVENTS
    foes_answer = True
    look_aheads = 300
    horizon = 1
    turn_cost = 0.03
    entry_types = entries.ENTRY_TYPES
    examples = ("steppe", "raid", "assault")
    newcomers = ("units", "leaders")

    def start(self, scenario: ClashScenario, dice: Dice) -> Change[Battle]:
        battle, warnings = deploy(self.rules, scenario)
        return Change(battle, meet(self.rules, scenario, battle, dice), warnings)

    def sides(self, state: Battle) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Battle) -> Names:
        divisions = (side.divisions for side in state.sides.values())
        return names_in(state.sides, state.units, state.leaders, *divisions)

    def actors(self, state: Battle) -> Mapping[str, str]:
        leaders = {id_: who.side for id_, who in state.leaders.items() if state.can_check(who)}
        return {side: side for side in state.sides} | leaders

    def outcome(self, state: Battle) -> Outcome | None:
        if state.outcome is None:
            return None
        return Outcome((state.winner,) if state.winner else ())

    def key(self, state: Battle) -> Hashable:
        evades = any(side.stance == "evasive" for side in state.sides.values())
        return state.key(longest_head_start(self.rules) if evades else 1)

    def split_orders(self, side: str, data: Any) -> Iterable[TypedOrder]:
        return split_orders(side, data)

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """Checks are optional, and a general who sends only his own accepts the defaults."""
        return [
            Due(id_, id_)
            for id_, side in state.sides.items()
            if not orders.get(id_, {}).keys() & {id_, side.general}
        ]

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        return check_orders(self.rules, view, viewer.side or "", orders)

    def holds(self, order: Order) -> bool:
        return order.only_checks and not any(order.checks.values())

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self.rules, view, side, actor, draft)

    def resolve(
        self, state: Battle, orders: Orders[Order], dice: Dice
    ) -> Resolution[Battle, Order]:
        return play_turn(self.rules, state, orders, dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE

    def apply(self, state: Battle, entry: Any, dice: Dice) -> Change[Battle]:
        return entries.apply(state, entry)

    def declare(self, state: Battle, outcome: Outcome) -> Battle:
        winners = set(outcome.winners)
        return end_by_decree(self.rules, state, winners.pop() if len(winners) == 1 else None)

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
        return witness(self.rules, event, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return summary.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(view)

    def imagine(self, view: View, dice: Dice) -> Battle:
        return guess.imagine(self.rules, view)

    def score(self, state: Battle, side: str) -> float:
        return standing_of(state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return {side: DEFAULTS}

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ({side: order} for order in ideas(self.rules, view, side))

    def alive(self, state: Battle) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(before, events, after, side, actor)

    def solve(self, state: Battle) -> Forecast | None:
        from voevoda.systems.clash.forecast import forecast  # NumPy is slow to load

        return forecast(self.rules, state)

    def fortune(self, state: Battle, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def survivors(self, state: Battle) -> dict[str, Any]:
        return survivors(state)
