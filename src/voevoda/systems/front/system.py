"""`front`, assembled from its parts."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from voevoda.core.system import frozen
from voevoda.core.turns import Due, Orders, Reveal
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import PaidAmendments, Skills
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.front import actions, events, gm, hot_spots, odds, orders, skills, view
from voevoda.systems.front.abilities.world import engine_of
from voevoda.systems.front.bot import appraisal, default, ideas
from voevoda.systems.front.campaign import quartermaster
from voevoda.systems.front.hot_spots import amendments
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.orders import FrontRules, Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.blueprint import BLUEPRINT
from voevoda.systems.front.setup.deployment import deploy, skip_turns
from voevoda.systems.front.setup.scenario import FrontScenario
from voevoda.systems.front.show import picture, story, summary
from voevoda.systems.front.state import Battle, View
from voevoda.systems.front.turn.resolve import play_turn


class Front(AbilitySystem[Rules, FrontScenario, Battle, View, Order], PaidAmendments, Skills):
    name = "front"
    rules_type = FrontRules
    scenario_type = FrontScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = events_in(events, actions, hot_spots, gm)
    actions = orders.ACTIONS
    entry_types: ClassVar = {"officer": gm.OfficerEntry}
    amendment_key = "hot_spots"
    amendment_type = amendments.HotSpot
    pieces = ("sides", "units", "officers", "objectives")
    dead_status = "broken"
    examples = ("waterworks", "duststorm", "beacon")
    blueprint = BLUEPRINT
    unaimed_keys = ("spare", "from")
    success_marks = ("front-mark-hit",)
    look_aheads = 400
    turn_cost = 0.06

    start = with_rules(deploy)
    skip_turns = staticmethod(skip_turns)
    outcome = with_rules(victory.outcome)
    actor = with_rules(orders.actor_of)
    check = with_rules(orders.check_orders)
    engine = with_rules(engine_of)
    resolve = with_rules(play_turn)

    amendment_forms = with_rules(amendments.forms)
    amend = with_rules(amendments.amend)
    pay_for = staticmethod(amendments.pay)

    apply = with_rules(gm.post_officer)
    bring_in = with_rules(gm.bring_in)
    take_out = staticmethod(gm.take_out)
    adjust = staticmethod(gm.adjust)
    skill_tests = with_rules(skills.skill_tests)
    accept_edit = with_rules(gm.accept_edit)

    imagine = with_rules(view.imagine)
    view = with_rules(view.view_of)
    narrate = staticmethod(story.narrate)
    summarise = with_rules(summary.summarise)
    losses = staticmethod(summary.losses)
    scene = with_rules(picture.draw)
    motion = staticmethod(picture.motion)

    bot = with_rules(default.propose)
    ideas = with_rules(ideas.ideas)
    score = with_rules(appraisal.standing_of)
    marks = staticmethod(odds.marks)
    fortune = staticmethod(odds.fortune)
    survivors = with_rules(quartermaster.survivors)

    def pictures(self, scenario: FrontScenario) -> Iterable[str]:
        return [scenario.map.picture] if scenario.map and scenario.map.picture else []

    def last_turn(self, state: Battle) -> int | None:
        return state.max_turns

    def actors(self, state: Battle) -> Mapping[str, str]:
        return {id_: unit.side for id_, unit in state.units.items() if unit.on_field}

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

    def reveal(self) -> Reveal:
        return Reveal.AT_CLOSE if self.rules.fog else Reveal.NEXT_TURN
