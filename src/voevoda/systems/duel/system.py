"""`duel` behind the protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.choices import Choice, Draft, FormTemplate
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.losses import Loss
from voevoda.core.messages import Msg, Text
from voevoda.core.scene import Scene
from voevoda.core.story import Line, Table
from voevoda.core.system import Names, System
from voevoda.core.turns import (
    Change,
    Due,
    Orders,
    Outcome,
    PlayedTurn,
    Replay,
    Resolution,
    Reveal,
    by_actor,
)
from voevoda.core.viewers import Viewer
from voevoda.kit.extras import PlayedScene, Scenes, Variants
from voevoda.kit.pieces import names_in
from voevoda.systems.duel import amendments, guess, odds
from voevoda.systems.duel.bot.appraisal import standing_of
from voevoda.systems.duel.bot.default import propose
from voevoda.systems.duel.bot.ideas import ideas
from voevoda.systems.duel.campaign.survivors import survivors
from voevoda.systems.duel.checks import check_orders
from voevoda.systems.duel.choices import next_choice
from voevoda.systems.duel.declaring.merging import merge
from voevoda.systems.duel.declaring.stages import Stages
from voevoda.systems.duel.events import EVENTS
from voevoda.systems.duel.gm import edits, entries, powers, scenes
from voevoda.systems.duel.orders import Amendment, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup import roster
from voevoda.systems.duel.setup.deployment import deploy
from voevoda.systems.duel.setup.scenario import DuelScenario
from voevoda.systems.duel.show import losses, picture, story, summary
from voevoda.systems.duel.show import orders as order_words
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.turn.resolve import play_turn
from voevoda.systems.duel.view import View, view_of, witness


class Duel(System[Rules, DuelScenario, Fight, View, Order], Scenes, Variants):
    name = "duel"
    rules_type = Rules
    scenario_type = DuelScenario
    state_type = Fight
    view_type = View
    order_type = Order
    event_types = EVENTS
    examples = ("bridge", "ambush", "tavern")
    newcomers = ("fighters",)
    has_stages = True
    turn_cost = 0.45
    foes_answer = True
    look_aheads = 200
    entry_types = entries.ENTRY_TYPES
    scene_entry = entries.SCENE_ENTRY
    amendment_key = roster.AMENDMENT_KEY
    amendment_type = Amendment

    def start(self, scenario: DuelScenario, dice: Dice) -> Change[Fight]:
        return deploy(self.rules, scenario, dice)

    def sides(self, state: Fight) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Fight) -> Names:
        return state.sides | names_in(state.fighters)

    def actors(self, state: Fight) -> Mapping[str, str]:
        return {id_: fighter.side for id_, fighter in state.fighters.items() if fighter.is_active}

    def outcome(self, state: Fight) -> Outcome | None:
        return state.outcome

    def key(self, state: Fight) -> Hashable:
        return state.key()

    def merge_orders(
        self, state: Fight, orders: Orders[Order], side: str, handed: Mapping[str, Order]
    ) -> Orders[Order]:
        return merge(self.rules, state, orders, side, handed)

    def awaiting(self, state: Fight, orders: Orders[Order]) -> Sequence[Due]:
        due = Stages(self.rules, state, by_actor(orders)).as_far_as_given().due
        return [
            Due(fighter.side, id_, Msg(f"duel-stage-{due[id_]}"))
            for id_, fighter in state.fighters.items()
            if id_ in due
        ]

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterable[Fault]:
        return check_orders(self.rules, view, viewer.side or "", orders)

    def holds(self, order: Order) -> bool:
        return order.declares and not order.acts and order.otherwise is None

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        return next_choice(self.rules, view, actor, draft)

    def resolve(self, state: Fight, orders: Orders[Order], dice: Dice) -> Resolution[Fight, Order]:
        return play_turn(self.rules, state, by_actor(orders), dice)

    def reveal(self) -> Reveal:
        if not self.rules.open_sheets:
            return Reveal.AT_CLOSE  # bleeding tests are secret
        return Reveal.NEXT_TURN if self.rules.drama_after_roll else Reveal.AT_ONCE

    def amendment_forms(self, view: View, viewer: Viewer, post: str) -> Iterable[FormTemplate]:
        return amendments.blanks(self.rules, view, viewer)

    def amend(
        self, turn: PlayedTurn[Fight, Order], amendment: Any, viewer: Viewer
    ) -> Replay[Order]:
        return amendments.amend(self.rules, turn, amendment, viewer)

    def apply(self, state: Fight, entry: Any, dice: Dice) -> Change[Fight]:
        return entries.apply(self.rules, state, entry)

    def end_scene(
        self, state: Fight, entry: Any, scene: PlayedScene[Fight], dice: Dice
    ) -> Change[Fight]:
        return scenes.end_scene(self.rules, state, entry, scene, dice)

    def declare(self, state: Fight, outcome: Outcome) -> Fight:
        return replace(state, awarded_to=outcome.winners)

    def bring_in(self, state: Fight, side: str, id_: str, unit: Any) -> Fight:
        return powers.bring_in(self.rules, state, side, id_, unit)

    def take_out(self, state: Fight, id_: str) -> Fight:
        return powers.take_out(self.rules, state, id_)

    def adjust(self, state: Fight, id_: str, figure: str, by: int) -> Fight:
        return powers.adjust(self.rules, state, id_, figure, by)

    def accept_edit(self, state: Fight) -> Fight:
        return edits.accept_edit(self.rules, state)

    def view(self, state: Fight, viewer: Viewer, orders: Orders[Order]) -> View:
        return view_of(self.rules, state, viewer, orders)

    def witness(self, event: Event, state: Fight, viewer: Viewer) -> Event | None:
        return witness(self.rules, state, event, viewer)

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return story.narrate(events, names)

    def summarise(self, view: View) -> Iterable[Table | Line]:
        return summary.summarise(view)

    def losses(self, start: View, events: Sequence[Event], view: View) -> Iterable[Loss]:
        return losses.losses(view)

    def describe(self, order: Order, names: Names) -> Text:
        return order_words.describe(order, names)

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return picture.draw(self.rules, view, events)

    def imagine(self, view: View, dice: Dice) -> Fight:
        return guess.imagine(self.rules, view)

    def score(self, state: Fight, side: str) -> float:
        return standing_of(self.rules, state, side)

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        return propose(self.rules, view, side, dice)

    def shown_orders(self, view: View) -> Orders[Order]:
        return guess.shown_orders(self.rules, view)

    def ideas(self, view: View, side: str, dice: Dice) -> Iterable[Mapping[str, Order]]:
        return ideas(self.rules, view, side)

    def alive(self, state: Fight) -> Mapping[str, Mapping[str, bool]]:
        return odds.alive(state)

    def marks(
        self, before: Fight, events: Sequence[Event], after: Fight, side: str, actor: str
    ) -> Iterable[Text]:
        return odds.marks(before, events, after, actor)

    def variants(self, view: View, side: str, actor: str, order: Order) -> Sequence[Order]:
        return odds.splits(self.rules, view, actor, order)

    def fortune(self, state: Fight, roll: Roll) -> tuple[str, int] | None:
        return odds.fortune(state, roll)

    def roller(self, state: Fight, roll: Roll) -> str | None:
        return odds.roller(self.rules, roll)

    def survivors(self, state: Fight) -> dict[str, Any]:
        return survivors(self.rules, state)
