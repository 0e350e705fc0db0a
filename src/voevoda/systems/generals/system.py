"""`generals`, assembled from its parts."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from voevoda.core.events import Event
from voevoda.core.system import Names, frozen
from voevoda.core.turns import Outcome
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.play.events import RuleEvent
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import MatrixGame, Skills
from voevoda.kit.pieces import names_in
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.generals import actions, events, gm, odds, orders, skills, view
from voevoda.systems.generals.abilities.world import engine_of
from voevoda.systems.generals.blueprint import BLUEPRINT
from voevoda.systems.generals.bot import appraisal, default, matrix
from voevoda.systems.generals.campaign import survivors
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import GeneralsScenario, skip_turns
from voevoda.systems.generals.show import picture, story, summary
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn import resolve
from voevoda.systems.generals.view import View


class Generals(AbilitySystem[Rules, GeneralsScenario, Battle, View, Order], MatrixGame, Skills):
    name = "generals"
    rules_type = Rules
    scenario_type = GeneralsScenario
    state_type = Battle
    view_type = View
    order_type = Order
    event_types = events_in(events, actions)
    actions = orders.ACTIONS
    pieces = ("sides", "units", "heroes", "formations")
    examples = ("ambush", "fleet")
    blueprint = BLUEPRINT
    newcomers = ("units", "heroes")
    turn_cost = 0.25
    foes_answer = True
    look_aheads = 200  # on the march; in battle the strong bot plays by `matrix`

    start = with_rules(resolve.start)
    begin = with_rules(resolve.begin)
    engine = with_rules(engine_of)
    skip_turns = staticmethod(skip_turns)
    split_orders = staticmethod(orders.split_orders)
    actor = with_rules(orders.actor_of)
    check = with_rules(orders.check_orders)
    resolve = with_rules(resolve.play_turn)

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
    scene = staticmethod(picture.draw)

    bot = with_rules(default.propose)
    ideas = with_rules(default.ideas)
    matrix = with_rules(matrix.strategy_matrix)
    score = with_rules(appraisal.score)
    alive = with_rules(odds.alive)
    marks = staticmethod(odds.marks)
    fortune = staticmethod(odds.fortune)
    survivors = with_rules(survivors.survivors)

    def key(self, state: Battle) -> Hashable:
        rows = self.rules.strategies.items()
        fading = [
            n for n, row in rows if row.repeat_modifier or row.later_margin_factor is not None
        ]
        habits: list[Hashable] = [
            (state.has_played(side, name), state.last_strategy(side) == name)
            for side in state.sides
            for name in fading
        ]
        if self.book.is_custom:  # rules can ask what a side played last, and for how long
            last = ((side, state.last_strategy(side) or "") for side in state.sides)
            habits += [(name, state.streak(side, name)) for side, name in last]
        sides = {id_: replace(side, target=None, upkeep=None) for id_, side in state.sides.items()}
        rest = replace(state, sides=sides, units={}, margin=0, days=(), rounds=())
        units = tuple(state.units.items())
        return len(state.days), len(state.rounds), tuple(habits), units, frozen(rest)

    def last_turn(self, state: Battle) -> int:
        """Of the approach, or of a battle that has begun."""
        is_met = state.battle or not state.distance
        return self.rules.max_rounds if is_met else self.rules.max_days

    def names(self, state: Battle) -> Names:
        return {**names_in(state.commanders()), **super().names(state)}

    def actors(self, state: Battle) -> Mapping[str, str]:
        return {} if state.outcome else {side: side for side in state.sides}

    def declare(self, state: Battle, outcome: Outcome) -> Battle:
        return replace(state, outcome=outcome)

    def witness(self, event: Event, state: Battle, viewer: Viewer) -> Event | None:
        """The end of the game opens all secrets, but for the GM's rules that nobody has seen."""
        if state.outcome is None or (isinstance(event, RuleEvent) and event.seen_by == ()):
            return super().witness(event, state, viewer)
        return event
