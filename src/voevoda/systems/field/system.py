"""`field`, assembled from its parts."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from voevoda.core.system import Names, frozen
from voevoda.core.turns import Due, Orders, Outcome, Reveal
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.in_force import InForce
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import Skills
from voevoda.kit.labelled_cells import LabelledCells
from voevoda.kit.pieces import names_in
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.field import actions, checks, events, gm, odds, orders, skills, view
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.bot import default, ideas
from voevoda.systems.field.campaign import survivors
from voevoda.systems.field.events.units import narrate
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.orders import Order
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.blueprint import BLUEPRINT
from voevoda.systems.field.setup.deployment import deploy
from voevoda.systems.field.setup.scenario import FieldScenario
from voevoda.systems.field.show import picture, summary
from voevoda.systems.field.state import Battle
from voevoda.systems.field.turn.resolve import play_turn
from voevoda.systems.field.view import View


class Field(LabelledCells, AbilitySystem[Rules, FieldScenario, Battle, View, Order], Skills):
    name = "field"
    rules_type = Rules
    scenario_type = FieldScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = events_in(events, actions)
    actions = orders.ACTIONS
    entry_types = gm.ENTRY_TYPES
    pieces = ("sides", "units", "leaders")
    dead_status = "destroyed"
    examples = ("hill", "host", "outpost", "siege")
    newcomers = ("units", "leaders")
    blueprint = BLUEPRINT
    success_marks = ("field-mark-hit",)
    look_aheads = 280
    turn_cost = 0.14

    start = with_rules(deploy)
    split_orders = staticmethod(orders.split_orders)
    actor = with_rules(checks.actor_of)
    check = with_rules(checks.check_orders)
    resolve = with_rules(play_turn)
    engine = with_rules(engine_of)

    apply = with_rules(gm.apply)
    bring_in = with_rules(gm.bring_in)
    take_out = with_rules(gm.take_out)
    adjust = staticmethod(gm.adjust)
    skill_tests = staticmethod(skills.skill_tests)
    accept_edit = with_rules(gm.accept_edit)

    knows_figures = with_rules(view.knows_figures)
    imagine = with_rules(view.imagine)
    view = with_rules(view.view_of)
    narrate = staticmethod(narrate)
    summarise = with_rules(summary.summarise)
    losses = staticmethod(summary.losses)
    scene = with_rules(picture.draw)
    motion = staticmethod(picture.motion)

    bot = with_rules(default.propose)
    score = staticmethod(ideas.score)
    ideas = with_rules(ideas.ideas)
    marks = staticmethod(odds.marks)
    fortune = staticmethod(odds.fortune)
    survivors = with_rules(survivors.survivors)

    def names(self, state: Battle) -> Names:
        divisions = (army.divisions for army in state.sides.values())
        return names_in(state.sides, state.units, state.leaders, *divisions)

    def in_force(self, state: Battle, viewer: Viewer, names: Names) -> InForce:
        return super().in_force(view.in_sight(self.rules, state, viewer), viewer, names)

    def skip_turns(self, state: Battle, count: int) -> Battle:
        return replace(state, turn=count)

    def last_turn(self, state: Battle) -> int:
        return self.rules.max_turns

    def actors(self, state: Battle) -> Mapping[str, str]:
        groups = (state.units, state.leaders)
        active = {id_: g[id_].side for g in groups for id_ in g if g[id_].status == "active"}
        return active | {side: side for side in state.sides}

    def key(self, state: Battle) -> Hashable:
        leaders = [replace(leader, spent=0) for leader in state.leaders.values()]
        terrain = state.map.terrain if self.book.is_custom else None  # only rules change it
        return state.turn, frozen(
            (state.sides, leaders, state.units, state.episodes, state.outcome, terrain)
        )

    def awaiting(self, state: Battle, orders: Orders[Order]) -> Sequence[Due]:
        """Deeds and withdrawals are never owed, nor is an order that could not reach its unit."""
        board = Board(self.rules, state)
        return [
            Due(chain.side, id_)
            for chain in (Chain(board, side) for side in state.sides)
            for id_ in board.army(chain.side)
            if id_ not in orders.get(chain.side, {}) and chain.takes_orders(id_)
        ]

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE

    def declare(self, state: Battle, outcome: Outcome) -> Battle:
        return replace(state, outcome=outcome)
