"""`duel`, assembled from its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.core.system import Names
from voevoda.core.turns import Due, Orders, Outcome, Reveal, by_actor
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import Scenes, Skills, Variants
from voevoda.kit.pieces import alive_by_side, names_in
from voevoda.kit.system import events_in, with_rules
from voevoda.systems.duel import actions, amendments, checks, events, odds, orders, view
from voevoda.systems.duel.abilities.world import engine_of
from voevoda.systems.duel.bot import appraisal, default, ideas
from voevoda.systems.duel.campaign import survivors
from voevoda.systems.duel.gm import edits, entries, powers, scenes, skills
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.blueprint import BLUEPRINT
from voevoda.systems.duel.setup.deployment import deploy
from voevoda.systems.duel.setup.scenario import DuelScenario
from voevoda.systems.duel.show import form, picture, summary
from voevoda.systems.duel.stages import merging
from voevoda.systems.duel.stages.declaring import Stages
from voevoda.systems.duel.stages.pairing import plan_of
from voevoda.systems.duel.stages.ready_plan import ready_plan
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.turn import first_aid
from voevoda.systems.duel.turn.resolve import begin, play_turn
from voevoda.systems.duel.view import View


class Duel(AbilitySystem[Rules, DuelScenario, Fight, View, Order], Scenes, Variants, Skills):
    name = "duel"
    rules_type = Rules
    scenario_type = DuelScenario
    state_type = Fight
    view_type = View
    order_type = Order
    event_types = events_in(events, actions, amendments, entries, first_aid)
    actions = orders.ACTIONS
    pieces = ("fighters",)
    examples = ("bridge", "ambush", "tavern")
    blueprint = BLUEPRINT
    success_marks = ("duel-chance-lands",)
    newcomers = ("fighters",)
    has_stages = True
    turn_cost = 0.45
    foes_answer = True
    look_aheads = 200
    entry_types = entries.ENTRY_TYPES
    scene_entry = entries.SCENE_ENTRY
    amendment_key = amendments.AMENDMENT_KEY
    amendment_type = amendments.Amendment

    start = with_rules(deploy)
    begin = with_rules(begin)
    engine = with_rules(engine_of)
    key = staticmethod(Fight.key)
    merge_orders = with_rules(merging.merge_orders)
    actor = with_rules(checks.actor_of)
    check = with_rules(checks.check_orders)
    holds = staticmethod(Order.holds)
    resolve = with_rules(play_turn)
    amend = with_rules(amendments.amend)
    amendment_forms = with_rules(amendments.forms)

    apply = with_rules(entries.apply)
    end_scene = with_rules(scenes.end_scene)
    bring_in = with_rules(powers.bring_in)
    take_out = with_rules(powers.take_out)
    adjust = with_rules(powers.adjust)
    skill_tests = with_rules(skills.skill_tests)
    accept_edit = with_rules(edits.accept_edit)

    knows_figures = with_rules(view.knows_figures)
    imagine = with_rules(view.imagine)
    shown_orders = with_rules(view.shown_orders)
    view = with_rules(view.view_of)
    narrate = staticmethod(events.narrate)
    summarise = staticmethod(summary.summarise)
    losses = staticmethod(summary.losses)
    scene = with_rules(picture.draw)
    situation = staticmethod(form.situation)
    diagram = with_rules(form.diagram)
    motion = staticmethod(picture.motion)

    bot = with_rules(default.propose)
    ideas = with_rules(ideas.ideas)
    score = with_rules(appraisal.standing_of)
    marks = staticmethod(odds.marks)
    variants = with_rules(odds.dice_variants)
    fortune = staticmethod(odds.fortune)
    roller = with_rules(odds.roller)
    survivors = with_rules(survivors.survivors)

    def names(self, state: Fight) -> Names:
        return state.sides | names_in(state.fighters)

    def skip_turns(self, state: Fight, count: int) -> Fight:
        return replace(state, round=count // 2 + 1, exchange=2 if count % 2 else 1)

    def actors(self, state: Fight) -> Mapping[str, str]:
        return {id_: fighter.side for id_, fighter in state.fighters.items() if fighter.is_active}

    def alive(self, state: Fight) -> Mapping[str, Mapping[str, bool]]:
        return alive_by_side(state.sides, state.fighters, dead="dead")

    def awaiting(self, state: Fight, orders: Orders[Order]) -> Sequence[Due]:
        due = Stages(self.rules, state, by_actor(orders)).as_far_as_given().due
        return [
            Due(fighter.side, id_, Msg(f"duel-stage-{due[id_]}"))
            for id_, fighter in state.fighters.items()
            if id_ in due
        ]

    def plays_on(self, state: Fight, happened: Sequence[Event]) -> bool:
        return self.rules.play_on and not state.is_peaceful and not any(map(_is_news, happened))

    def advise(self, state: Fight, actor: str, order: Order, names: Names) -> Text | None:
        fighter = state.fighters[actor]
        if not order.manoeuvre or plan_of(fighter, order) or state.is_peaceful:
            return None
        plan = ready_plan(self.rules, fighter, order.declarations, None)
        offered = NO_ORDER.model_copy(update={"plan": plan})
        return Msg("duel-ready-plan", name=fighter.name, plan=self.describe(offered, names))

    def reveal(self) -> Reveal:
        if not self.rules.open_sheets:
            return Reveal.AT_CLOSE  # bleeding tests are secret
        return Reveal.NEXT_TURN if self.rules.drama_after_roll else Reveal.AT_ONCE

    def declare(self, state: Fight, outcome: Outcome) -> Fight:
        return replace(state, awarded_to=outcome.winners)


def _is_news(event: Event) -> bool:
    """What a player would want to see before his plan goes on."""
    is_a_wound = isinstance(event, events.Hit) and event.level > 0
    return is_a_wound or isinstance(event, events.StatusChanged | events.DramaSpent)
