"""`clash`, assembled from its parts."""

from collections.abc import Hashable, Mapping, Sequence

from voevoda.core.dice import Dice
from voevoda.core.system import Names
from voevoda.core.turns import Change, Due, Orders, Outcome, Reveal
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import Skills
from voevoda.kit.pieces import names_in
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.clash import actions, bot, events, gm, odds, orders, skills, view
from voevoda.systems.clash.abilities.world import engine_of
from voevoda.systems.clash.campaign import survivors
from voevoda.systems.clash.orders import Order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.blueprint import BLUEPRINT
from voevoda.systems.clash.setup.deployment import deploy, skip_turns
from voevoda.systems.clash.setup.meeting import meet
from voevoda.systems.clash.setup.scenario import ClashScenario
from voevoda.systems.clash.show import picture, story, summary
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn.ending import declare_result
from voevoda.systems.clash.turn.pursuit import longest_head_start
from voevoda.systems.clash.turn.resolve import play_turn
from voevoda.systems.clash.view import View


class Clash(AbilitySystem[Rules, ClashScenario, Battle, View, Order], Skills):
    name = "clash"
    rules_type = Rules
    scenario_type = ClashScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = events_in(events, actions)
    actions = orders.ACTIONS
    entry_types = gm.ENTRY_TYPES
    pieces = ("sides", "units", "leaders")
    dead_status = "destroyed"
    examples = ("steppe", "raid", "assault")
    blueprint = BLUEPRINT
    unaimed_keys = ("commit", "losses")
    newcomers = ("units", "leaders")
    foes_answer = True
    look_aheads = 300
    horizon = 1
    turn_cost = 0.03

    split_orders = staticmethod(orders.split_orders)
    join_orders = staticmethod(orders.join_orders)
    actor = with_rules(orders.actor_of)
    check = with_rules(orders.check_orders)
    holds = staticmethod(orders.holds)
    skip_turns = staticmethod(skip_turns)
    engine = with_rules(engine_of)
    resolve = with_rules(play_turn)

    apply = with_rules(gm.apply)
    declare = with_rules(declare_result)
    bring_in = with_rules(gm.bring_in)
    take_out = staticmethod(gm.take_out)
    adjust = staticmethod(gm.adjust)
    skill_tests = staticmethod(skills.skill_tests)
    accept_edit = with_rules(gm.accept_edit)

    knows_figures = with_rules(view.knows_figures)
    imagine = with_rules(view.imagine)
    view = with_rules(view.view_of)
    narrate = staticmethod(story.narrate)
    summarise = staticmethod(summary.summarise)
    losses = staticmethod(summary.losses)
    scene = staticmethod(picture.draw)

    ideas = with_rules(bot.ideas)
    score = staticmethod(bot.standing_of)
    bot = staticmethod(bot.propose)
    marks = staticmethod(odds.marks)
    solve = with_rules(odds.solve)
    survivors = staticmethod(survivors.survivors)

    def start(self, scenario: ClashScenario, dice: Dice) -> Change[Battle]:
        battle, warnings = deploy(self.rules, scenario)
        return Change(battle, meet(self.rules, scenario, battle, dice), warnings)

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

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """Checks are optional, and a general who sends only his own accepts the defaults."""
        return [
            Due(id_, id_)
            for id_, side in state.sides.items()
            if not orders.get(id_, {}).keys() & {id_, side.general}
        ]

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE
