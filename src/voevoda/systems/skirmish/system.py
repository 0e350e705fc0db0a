"""`skirmish`, assembled from its parts."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from voevoda.core.messages import Msg
from voevoda.core.system import frozen
from voevoda.core.turns import Due, Orders, Reveal
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import Skills
from voevoda.kit.labelled_cells import LabelledCells
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.skirmish import actions, events, gm, odds, orders, skills, view
from voevoda.systems.skirmish.abilities.world import engine_of
from voevoda.systems.skirmish.bot import appraisal, default, ideas
from voevoda.systems.skirmish.campaign import survivors
from voevoda.systems.skirmish.forecast import forecast
from voevoda.systems.skirmish.orders import Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.blueprint import BLUEPRINT
from voevoda.systems.skirmish.setup.deployment import deploy
from voevoda.systems.skirmish.setup.scenario import SkirmishScenario
from voevoda.systems.skirmish.show import picture, story, summary
from voevoda.systems.skirmish.state import Battle, View
from voevoda.systems.skirmish.turn.resolve import play_turn


class Skirmish(LabelledCells, AbilitySystem[Rules, SkirmishScenario, Battle, View, Order], Skills):
    name = "skirmish"
    rules_type = Rules
    scenario_type = SkirmishScenario
    state_type = view_type = Battle
    order_type = Order
    event_types = events_in(events, actions)
    actions = orders.ACTIONS
    pieces = ("sides", "units", "walls", "objectives")
    examples = ("ford", "siege", "barrow", "cinders")
    look_aheads = 200
    turn_cost = 0.2
    blueprint = BLUEPRINT
    # Every blow does some damage, so the chance of a hit would say nothing.
    success_marks = ("skirmish-mark-hard-hit", "skirmish-mark-spell")
    success = Msg("skirmish-success")

    start = with_rules(deploy)
    key = staticmethod(Battle.key)
    actor = with_rules(orders.actor_of)
    check = with_rules(orders.check_orders)
    engine = with_rules(engine_of)
    resolve = with_rules(play_turn)

    bring_in = with_rules(gm.bring_in)
    take_out = with_rules(gm.take_out)
    adjust = staticmethod(gm.adjust)
    skill_tests = with_rules(skills.skill_tests)
    accept_edit = with_rules(gm.accept_edit)

    knows_figures = with_rules(view.knows_figures)
    view = with_rules(view.view_of)
    narrate = staticmethod(story.narrate)
    summarise = staticmethod(summary.summarise)
    losses = staticmethod(summary.losses)
    scene = with_rules(picture.draw)
    motion = staticmethod(picture.motion)

    bot = with_rules(default.propose)
    ideas = with_rules(ideas.ideas)
    score = staticmethod(appraisal.score)
    marks = staticmethod(odds.marks)
    solve = with_rules(forecast)
    survivors = with_rules(survivors.survivors)

    def rules_key(self, state: Battle) -> Hashable:
        """Rules can change the ground too."""
        key = super().rules_key(state)
        return key and (key, frozen(state.map.terrain))

    def skip_turns(self, state: Battle, count: int) -> Battle:
        return replace(state, round=count)

    def last_turn(self, state: Battle) -> int:
        return self.rules.max_rounds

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

    def reveal(self) -> Reveal:
        return Reveal.AT_CLOSE if self.rules.secret_rolls else Reveal.AT_ONCE
