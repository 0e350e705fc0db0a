"""`realm`, assembled from its parts."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import datetime

from voevoda.core.faults import Fault
from voevoda.core.messages import Msg
from voevoda.core.system import frozen
from voevoda.core.turns import Due, Orders, Reveal
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import Clock, FutureActors, LiveResults, MeasuredPictures
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.realm import army_orders, bot, events, odds, orders, view
from voevoda.systems.realm.abilities.world import engine_of
from voevoda.systems.realm.actions import army as army_actions
from voevoda.systems.realm.actions import house as house_actions
from voevoda.systems.realm.checks import check_orders
from voevoda.systems.realm.gm import edits, entries, powers, results
from voevoda.systems.realm.mechanics.naming import all_names, raiser_of
from voevoda.systems.realm.orders import Order, with_ids
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.blueprint import BLUEPRINT
from voevoda.systems.realm.setup.deployment import deploy, skip_turns
from voevoda.systems.realm.setup.scenario import RealmScenario
from voevoda.systems.realm.show import picture, story, summary
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.resolve import play_turn
from voevoda.systems.realm.view import View


class Realm(
    AbilitySystem[Rules, RealmScenario, World, View, Order],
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
    event_types = events_in(events, army_orders, army_actions, house_actions)
    actions = orders.ACTIONS
    entry_types = entries.ENTRY_TYPES
    pieces = ("provinces", "sides", "armies", "characters")
    examples = ("island", "continent")
    look_aheads, horizon = 500, 3
    turn_cost = 0.03
    foes_answer = True  # against houses that hold, nothing is left to chance
    live_entries = ("battle", "bout", "duel", "hit", "finish", "poison", "stealth")
    newcomers = ("armies", "characters")
    blueprint = BLUEPRINT
    unaimed_keys = ("retreat",)
    success_marks = ("realm-mark-won",)
    success = Msg("realm-success")

    start = with_rules(deploy)
    skip_turns = staticmethod(skip_turns)
    pictures = staticmethod(RealmScenario.pictures)
    with_zone = staticmethod(RealmScenario.with_zone)
    with_picture_sizes = staticmethod(RealmScenario.with_picture_sizes)
    names = staticmethod(all_names)
    future_side = staticmethod(raiser_of)

    split_orders = staticmethod(orders.split_orders)
    actor = with_rules(orders.actor_of)
    choices = with_rules(orders.choices)
    check = with_rules(check_orders)
    engine = with_rules(engine_of)
    resolve = with_rules(play_turn)

    apply = with_rules(entries.apply)
    given_entries = staticmethod(results.entered_results)
    awaited_entries = staticmethod(results.awaited_results)
    declare = staticmethod(powers.declare)
    bring_in = with_rules(powers.bring_in)
    take_out = staticmethod(powers.take_out)
    adjust = staticmethod(powers.adjust)
    accept_edit = with_rules(edits.accept_edit)

    imagine = staticmethod(view.imagine)
    view = with_rules(view.view_of)
    narrate = with_rules(story.narrate)
    summarise = with_rules(summary.summarise)
    losses = staticmethod(story.losses)
    scene = with_rules(picture.draw)
    motion = staticmethod(picture.motion)

    score = staticmethod(bot.score)
    ideas = with_rules(bot.ideas)
    bot = with_rules(bot.propose)
    alive = staticmethod(odds.alive)
    marks = staticmethod(odds.marks)
    fortune = staticmethod(odds.fortune)

    def last_turn(self, state: World) -> int:
        return state.last_turn

    def actors(self, state: World) -> Mapping[str, str]:
        armies = {id_: army.side for id_, army, _ in state.in_the_field()}
        present = {land.owner for land in state.provinces.values()}.union(armies.values())
        return armies | {side: side for side in state.sides if side in present}

    def key(self, state: World) -> Hashable:
        houses = [
            (h.gold, h.extra_gold, h.mustered, h.liege, h.rule_state) for h in state.sides.values()
        ]
        changing = (state.provinces, houses, state.armies, state.characters, state.results)
        return state.turn, state.united, state.relations, frozen(changing)

    def merge_orders(
        self, state: World, orders: Orders[Order], side: str, handed: Mapping[str, Order]
    ) -> Orders[Order]:
        named = {actor: with_ids(state, order) for actor, order in handed.items()}
        return super().merge_orders(state, orders, side, named)

    def awaiting(self, state: World, orders: Orders[Order]) -> Sequence[Due]:
        """Each army's order. A silent house owes its own if it has no army to answer for it.

        It does if there are abilities to order too, so that a bot which plays it can use them.
        """
        owed, armed = list[Due](), set[str | None]()
        for id_, army in state.armies.items():
            if army.at is not None:
                armed.add(side := army.side)
                if id_ not in orders.get(side, ()):
                    owed.append(Due(side, id_))
        excused = () if self.book.ordered else armed
        if silent := [side for side in state.sides if not (side in excused or orders.get(side))]:
            present = armed.union(land.owner for land in state.provinces.values())
            owed += (Due(side, side) for side in silent if side in present)
        return owed

    def deadline(self, state: World) -> datetime | None:
        return state.clock.closes if state.clock else None

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE

    def change_faults(self, before: World, after: World, rules: Rules) -> Iterable[Fault]:
        yield from entries.paused_faults(before, after, new_rules=rules != self.rules)
        yield from edits.new_captains(rules, before, after)
