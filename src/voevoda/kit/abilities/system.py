"""A system that takes the GM's own rules, as the referee, the odds and the posts use it."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, cast

from voevoda.core.dice import Dice
from voevoda.core.dice.sampled import Sampled
from voevoda.core.events import Event
from voevoda.core.faults import Refusal, refuse_errors
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.system import Names, RulesT, ScenarioT, ViewT, frozen
from voevoda.core.turns import Change, StateT
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities import checks, story
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.conditional import Conditional, condition_text
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.kit.abilities.in_force import InForce, in_force
from voevoda.kit.abilities.language.records import read_rule
from voevoda.kit.abilities.language.rule import RULING, Home, Rule
from voevoda.kit.abilities.language.sentence import sentence
from voevoda.kit.abilities.play import events, secrets, standing
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import BATTLE
from voevoda.kit.actions.action import OrderT
from voevoda.kit.system import DeclaredSystem

RULE_EVENTS: tuple[type[Event], ...] = tuple(events.RuleEvent.__subclasses__())


class NoDice(Dice):
    """For an engine that is only asked questions."""

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        raise AssertionError(name)


NO_DICE = NoDice()


def as_known(
    engine_of: Callable[[RulesT, StateT, Dice], Engine],
    rules: RulesT,
    state: StateT,
    viewer: Viewer,
) -> StateT:
    """The state for a system to build the viewer's view from. `engine_of` is its `engine`."""
    if cast("Any", state).rule_state is None or viewer.is_gm:
        return state
    known: StateT = secrets.conceal(engine_of(rules, state, NO_DICE), viewer)
    return known


class AbilitySystem(DeclaredSystem[RulesT, ScenarioT, StateT, ViewT, OrderT]):
    """Its house rules are `AbilityRules`, and its scenario is an `AbilityScenario`."""

    @abstractmethod
    def engine(self, state: Any, dice: Dice, /) -> Engine:
        """An engine over a working copy of the state, between two turns."""

    @property
    def book(self) -> Book:
        assert isinstance(self.rules, AbilityRules)
        return self.rules.book

    def describe(self, order: OrderT, names: Names, /) -> Text:
        titles: dict[str, Any] = {
            f"ability.{key}": self.book.title(key) for key in self.book.ordered
        }
        if not isinstance(order, Conditional) or order.when is None:
            return super().describe(order, {**names, **titles} if titles else names)
        assert isinstance(self.rules, AbilityRules)
        return Msg(
            "ability-order-if",
            order=self.describe(order.unconditional(), names),
            condition=condition_text(order, self.book, names),
            then=self.describe(order.consequence(self.rules), names),
        )

    def engine_of_view(self, view: ViewT) -> Engine:
        """Over the battle as a viewer may think it to be."""
        return self.engine(self.imagine(view, Sampled(0)), NO_DICE)

    def has_rules_in_play(self, state: Any) -> bool:
        """If so, no fast path can be trusted with the battle."""
        return self.engine(state, NO_DICE).is_on

    def rules_key(self, state: Any) -> Hashable:
        """What `key` must add if there are rules, which can ask about anything."""
        if not (self.book.is_custom or state.rule_state) or self.outcome(state) is not None:
            return None
        engine = self.engine(state, NO_DICE)
        return engine.round, state.rule_state, frozen(dict(engine.world.groups()))

    def check_rules(self, state: Any, since: Any = None) -> None:
        """Refuse the rules that name what this battle lacks; with `since`, those that are new."""
        if self.book.is_custom:
            old = {key: rule.data for key, rule in since.book.all.items()} if since else {}
            new = [rule for key, rule in self.book.all.items() if rule.data != old.get(key)]
            refuse_errors(checks.battle_faults(self.engine(state, NO_DICE), new))

    def check_edit(self, before: Any, after: Any) -> None:
        worlds = (self.engine(state, NO_DICE).world for state in (before, after))
        refuse_errors(checks.edit_faults(*worlds))

    def refresh(self, state: Any, dice: Dice, *, is_the_start: bool = False) -> Change[Any]:
        """The state with its rules in force, after its start or a change between turns."""
        engine = self.engine(state, dice)
        if not engine.is_on:
            return Change(state)
        engine.world.keep(BATTLE, has_secrets=bool(self.book.secrets))
        engine.settle()
        if is_the_start:
            engine.fire("battle_start")
        engine.run()
        return Change(engine.world.state, engine.world.events)

    def as_first_seen(self, earlier: Any, state: Any, told: Sequence[Event]) -> Change[Any]:
        """`earlier` is the state before its rules were put in force, and `told` what they did."""
        if not told:
            return Change(state)
        engine = self.engine(state, NO_DICE)
        told = secrets.before_first_sight(engine, self.engine(earlier, NO_DICE).world, told)
        return Change(engine.world.state, told)

    def begin(self, state: Any, dice: Dice, /) -> Change[Any]:
        """The rolls that open a game, if `start` has left them until the rules are in force."""
        return Change(state)

    def read_ruling(self, state: Any, name: str, data: Any) -> Rule:
        """What the GM does by hand, once: a rule with no `when` that is checked like any other."""
        reader = self.book.reader()
        rule = read_rule(name or RULING, name or Msg("ability-ruling"), data, "ruling", reader)
        refuse_errors(checks.name_faults(self.book, [rule]))
        refuse_errors(checks.battle_faults(self.engine(state, NO_DICE), [rule]))
        return rule

    def perform(self, state: Any, rule: Rule, dice: Dice) -> Change[Any]:
        engine = self.engine(state, dice)
        engine.perform(rule, BATTLE, None)
        engine.settle()
        engine.run()
        return Change(engine.world.state, engine.world.events)

    def without_modifiers(self, state: Any) -> Any:
        """The state as the next battle inherits it."""
        engine = self.engine(state, NO_DICE)
        if not engine.is_on:
            return state
        for id_ in engine.holdings.pieces():
            engine.world.keep(id_, laid=())
            standing.write(engine, id_, ())
        return engine.world.state

    def in_force(self, state: Any, viewer: Viewer, names: Mapping[str, str]) -> InForce:
        return in_force(self.engine(state, NO_DICE), viewer, self.book.wording(names))

    def sentence(self, rule: Rule, names: Mapping[str, str]) -> Text:
        return sentence(rule, self.book.wording(names))

    def worded(self, seen: Sequence[Event], names: Mapping[str, str]) -> list[Event]:
        """The events for `narrate`, with the rules' own put into words."""

        def explain(fired: events.RuleFired) -> Text | None:
            rule = self.read_stored(fired.rule, fired.definition, fired.home)
            return self.sentence(rule, names) if rule else None

        return story.worded(seen, self.book.wording(names), explain)

    def read_stored(self, key: str, data: Any, home: Home) -> Rule | None:
        """A rule as it stood earlier in the game. None if it names a row that an undo took away."""
        title = Term(self.book.vocabulary.ability_prefix, key) if home == "ability" else key
        try:
            return read_rule(key, title, data, home, self.book.reader())
        except Refusal:
            return None
