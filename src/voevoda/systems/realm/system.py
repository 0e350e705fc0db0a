"""`realm` behind the protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from voevoda.core.choices import Choice, Draft, FormTemplate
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
from voevoda.kit.extras import Clock, FutureActors, LiveResults, MeasuredPictures
from voevoda.systems.realm import odds
from voevoda.systems.realm.bot.appraisal import standing_of
from voevoda.systems.realm.bot.default import propose
from voevoda.systems.realm.bot.ideas import ideas
from voevoda.systems.realm.checks import check_orders
from voevoda.systems.realm.choices import next_choice
from voevoda.systems.realm.events import EVENTS
from voevoda.systems.realm.gm import edits, entries, powers
from voevoda.systems.realm.gm.blanks import awaited_results
from voevoda.systems.realm.mechanics.clock import zone_of
from voevoda.systems.realm.mechanics.naming import all_names, raiser_of
from voevoda.systems.realm.orders import Order, split_orders, with_ids
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.deployment import deploy
from voevoda.systems.realm.setup.scenario import RealmScenario
from voevoda.systems.realm.show import losses, picture, story, summary
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.resolve import play_turn
from voevoda.systems.realm.view import View, imagine, view_of


class Realm(
    System[Rules, RealmScenario, World, View, Order],
    Clock,
    FutureActors,
    LiveResults,
    MeasuredPictures,
):
    name = "realm"
    rules_type = Rules
    scenario_type = RealmScenario
    state_type = World
    view_type = View
    order_type = Order
    event_types = EVENTS
    entry_types = entries.ENTRY_TYPES
    examples = ("island", "continent")
    look_aheads, horizon = 500, 3
    turn_cost = 0.03
    foes_answer = True  # against houses that hold, nothing is left to chance
    live_entries = ("battle", "bout", "duel", "hit", "finish", "poison", "stealth")
    newcomers = ("armies", "characters")
    places = ("provinces.*.pos", "provinces.*.neighbours", "sides.*.home", "sides.*.armies.*.at")

    def start(self, scenario: RealmScenario, dice: Dice) -> Change[World]:
        return deploy(self.rules, scenario)

    def pictures(self, scenario: RealmScenario) -> Iterable[str]:
        return [scenario.map.picture] if scenario.map else []

    def with_zone(self, scenario: RealmScenario, zone: str) -> RealmScenario:
        if scenario.clock is None or scenario.clock.time_zone or zone_of(zone) is None:
            return scenario
        clock = scenario.clock.model_copy(update={"time_zone": zone})
        return scenario.model_copy(update={"clock": clock})

    def with_picture_sizes(
        self, scenario: RealmScenario, sizes: Mapping[str, tuple[int, int]]
    ) -> RealmScenario:
        if scenario.map is None or scenario.map.size:
            return scenario
        measured = scenario.map.model_copy(update={"size": sizes[scenario.map.picture]})
        return scenario.model_copy(update={"map": measured})

    def sides(self, state: World) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: World) -> Names:
        return all_names(state)

    def actors(self, state: World) -> Mapping[str, str]:
        armies = {id_: army.side for id_, army, _ in state.in_the_field()}
        present = {land.owner for land in state.provinces.values()}.union(armies.values())
        return armies | {side: side for side in state.sides if side in present}

    def future_side(self, state: World, id_: str) -> str | None:
        return raiser_of(state, id_)

    def outcome(self, state: World) -> Outcome | None:
        return state.outcome

    def key(self, state: World) -> Hashable:
        houses = [(house.gold, house.extra_gold, house.mustered) for house in state.sides.values()]
        changing = (state.provinces, houses, state.armies, state.characters, state.results)
        return state.turn, state.united, state.relations, frozen(changing)

    def split_orders(self, side: str, data: Any) -> Iterable[TypedOrder]:
        return split_orders(side, data)

    def merge_orders(
        self, state: World, orders: Orders[Order], side: str, handed: Mapping[str, Order]
    ) -> Orders[Order]:
        named = {actor: with_ids(state, order) for actor, order in handed.items()}
        return super().merge_orders(state, orders, side, named)

    def awaiting(self, state: World, orders: Orders[Order]) -> Sequence[Due]:
        """Each army's order. A house's own is optional, unless it has no army to answer for it."""
        armed = {army.side for _, army, _ in state.in_the_field()}
        return [
            due
            for due in super().awaiting(state, orders)
            if due.actor != due.side or not (due.side in armed or orders.get(due.side))
        ]

    def deadline(self, state: World) -> datetime | None:
        return state.clock.closes if state.clock else None

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        side, world = viewer.side or "", imagine(view)
        if world.paused:
            return []  # the orders are locked, and battles are being fought on them
        own = {actor: order for actor, order in orders.items() if viewer.commands(side, actor)}
        return check_orders(self.rules, world, side, own)

    def holds(self, order: Order) -> bool:
        return order.holds

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self.rules, imagine(view), side, actor, draft)

    def resolve(self, state: World, orders: Orders[Order], dice: Dice) -> Resolution[World, Order]:
        return play_turn(self.rules, state, orders, dice)

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE

    def apply(self, state: World, entry: Any, dice: Dice) -> Change[World]:
        return entries.apply(self.rules, state, entry)

    def awaited_entries(self, view: View) -> Iterable[FormTemplate]:
        return awaited_results(view)

    def declare(self, state: World, outcome: Outcome) -> World:
        return powers.declare(state, outcome)

    def change_faults(self, before: World, after: World, rules: Rules) -> Iterable[Fault]:
        yield from entries.disturbances(before, after, new_rules=rules != self.rules)
        yield from edits.new_captains(rules, before, after)

    def bring_in(self, state: World, side: str, id_: str, unit: Any) -> World:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: World, id_: str) -> World:
        return powers.take_out(state, id_)

    def adjust(self, state: World, id_: str, figure: str, by: int) -> World:
        return powers.adjust(state, id_, figure, by)

    def accept_edit(self, state: World) -> World:
        return edits.accept_edit(self.rules, state)

    def view(self, state: World, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(state, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(self.rules, view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(start, events, view)

    def describe(self, order: Order, names: Names) -> Text:
        return summary.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(self.rules, view, events)

    def imagine(self, view: View, dice: Dice) -> World:
        return imagine(view)

    def score(self, state: World, side: str) -> float:
        return standing_of(state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return propose(self.rules, imagine(view), side, dice)

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ideas(self.rules, imagine(view), side)

    def fortune(self, state: World, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def alive(self, state: World) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: World, events: Sequence[Event], after: World, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(events, after, side, actor)
