"""An action, and an order as the sum of a system's actions."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from inspect import get_annotations
from operator import attrgetter
from types import ModuleType
from typing import Any, ClassVar, TypeAlias, TypeVar

from voevoda.core.choices import Choice, Draft, assemble
from voevoda.core.faults import Fault, only_warnings
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Model
from voevoda.core.system import Names
from voevoda.core.told import ToldAs
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.checker import Checker
from voevoda.kit.actions.forms import completions, next_choice
from voevoda.kit.discovery import classes_in


class Described:
    """Annotates a key of an action with the message that describes it.

    The keyword is the message's argument: `Described("skirmish-order-join", unit=NAME)`.
    """

    def __init__(self, key: str, **argument: ToldAs) -> None:
        self._key, self._argument = key, argument

    def text(self, value: Any, names: Names) -> Msg:
        return Msg(self._key, **{a: told.text(value, names) for a, told in self._argument.items()})


class Action(Model):
    """One thing that an order can say. Its fields are the keys that it adds to the order.

    A system's order inherits from all its actions, so `self` is the whole order. Methods are called
    through each action's own class.
    """

    # When in a turn it takes effect. Actions are asked for and told in this sequence.
    moment: ClassVar[int] = 0
    # Where a system has several kinds of actor, the kind that takes this action.
    actor_type: ClassVar[type] = object
    # Whether it is checked and told even if the order has none of its keys.
    always: ClassVar[bool] = False

    @classmethod
    def acts_at(cls, moment: int) -> bool:
        """Whether a turn calls its `apply` then. Its arguments are up to each system."""
        return moment == cls.moment and "apply" in vars(cls)

    @staticmethod
    def declare(ask: Ask, actor: Any) -> None:
        """Ask for each field in turn. It runs many times, so it must change nothing."""
        raise NotImplementedError

    def describe(self, names: Names) -> Iterable[Text]:
        """Its parts of the order's description, after those of its `Described` keys."""
        return ()

    def is_passive(self) -> bool:
        """Whether an order with nothing else in it is still an order to do nothing."""
        return False

    @staticmethod
    def phrases(words: Any) -> Iterable[Clause]:
        """How it is said. `words` has the slots for the names that a side can see."""
        return ()


OrderT = TypeVar("OrderT", bound=Action)
_Test: TypeAlias = Callable[[Action], bool]


def with_actions_in(package: ModuleType) -> Callable[[type[OrderT]], type[OrderT]]:
    """Add to an order every action in the package, so that a new one needs only its own file."""

    def extended(order: type[OrderT]) -> type[OrderT]:
        found = (action for action in classes_in(Action, package) if _own_fields(action))
        others = [action for action in found if not issubclass(order, action)]
        metaclass: Any = type(order)
        namespace = {"__module__": order.__module__, "__doc__": order.__doc__}
        whole: type[OrderT] = metaclass(order.__name__, (order, *others), namespace)
        return whole

    return extended


class Actions:
    """The actions that an order inherits from, and all that follows from them.

    An `actor` is whatever the system's declarations need to know of the one who is ordered.
    """

    def __init__(
        self, order: type[Action], *, hold: Text | None = None, separator: str = "; "
    ) -> None:
        """`hold` describes an order to do nothing, where no action is `always` told."""
        bases = (base for base in order.__mro__ if issubclass(base, Action))
        declared = (base for base in bases if base is not Action and "declare" in vars(base))
        self.all = sorted(declared, key=attrgetter("moment"))
        self._hold, self._separator = hold, separator
        self._is_given = {action: _presence_test(action) for action in self.all}
        self._by_moment: dict[int, list[tuple[type[Action], _Test]]] = {}

    def given(self, order: Action) -> list[type[Any]]:
        """The actions that the order has a key of."""
        return [action for action, is_given in self._is_given.items() if is_given(order)]

    def due(self, moment: int, orders: Mapping[str, OrderT]) -> list[tuple[str, Any, OrderT]]:
        """Each actor with an action to `apply` at this moment, that action, and his order."""
        if (acting := self._by_moment.get(moment)) is None:
            acting = [pair for pair in self._is_given.items() if pair[0].acts_at(moment)]
            self._by_moment[moment] = acting
        return [
            (id_, action, order)
            for id_, order in orders.items()
            for action, is_given in acting
            if is_given(order)
        ]

    def holds(self, order: Action) -> bool:
        return all(action.is_passive(order) for action in self.given(order))

    def keys_of(self, actor_type: type) -> list[str]:
        """The keys that this kind of actor takes."""
        return [key for action in self._taken_by(actor_type) for key in _own_fields(action)]

    def faults(self, actor: Any, order: Action) -> list[Fault]:
        """Errors and warnings in one actor's order, taken alone."""
        checker = Checker(actor, order)
        for action, is_given in self._is_given.items():
            if (action.always or is_given(order)) and isinstance(actor, action.actor_type):
                checker.run(action.declare)
        if only_warnings(checker.faults):
            checker.refuse_unasked()
        return checker.faults

    def next_choice(self, actor: Any, draft: Draft) -> Choice | None:
        return next_choice((a.declare for a in self._taken_by(type(actor))), actor, draft)

    def instances(
        self, action: type[Action], actor: Any, earlier: Draft | None = None
    ) -> Iterator[dict[str, Any]]:
        """The legal ways to give one action, as typed orders: lazily, and the shortest first.

        `earlier` are a form's answers to the actions before it. By default those are left out,
        but for the shortest answer to any that is `always` there. A list may have no end.
        """
        taken = self._taken_by(type(actor))
        if action not in taken:
            return
        if earlier is None:
            earlier = {}
            for other in (other for other in taken[: taken.index(action)] if other.always):
                earlier = next(completions(other.declare, actor, earlier, {}), earlier)
        orders = map(assemble, completions(action.declare, actor, earlier, {}))
        yield from filter(assemble(earlier).__ne__, orders)

    def describe(self, order: Action, names: Names) -> Text:
        if self._hold is not None and self.holds(order):
            return self._hold
        given = self.given(order)

        def is_told(action: type[Action]) -> bool:
            own, others = action.actor_type, (other.actor_type for other in given)
            is_same_actor = all(issubclass(own, kind) or issubclass(kind, own) for kind in others)
            return action in given or (action.always and is_same_actor)

        parts = (part for a in filter(is_told, self.all) for part in _description(a, order, names))
        return joined(parts, self._separator)

    def clauses(self, words: Any, actor_type: type = object) -> list[Clause]:
        """The phrases of the actions that this kind of actor takes."""
        return [clause for action in self._taken_by(actor_type) for clause in action.phrases(words)]

    def _taken_by(self, actor_type: type) -> list[type[Action]]:
        return [action for action in self.all if issubclass(actor_type, action.actor_type)]


def _own_fields(action: type[Action]) -> list[str]:
    """Those that it declares, and those that it takes from a model that is no action."""
    models = (base for base in action.__bases__ if not issubclass(base, Action))
    taken = [name for model in models for name in getattr(model, "model_fields", ())]
    return [name for name in (*taken, *get_annotations(action)) if name in action.model_fields]


def _description(action: type[Action], order: Action, names: Names) -> Iterator[Text]:
    for key in _own_fields(action):
        field, value = action.model_fields[key], getattr(order, key)
        if value != field.get_default(call_default_factory=True):
            yield from (m.text(value, names) for m in field.metadata if isinstance(m, Described))
    yield from action.describe(order, names)


def _presence_test(action: type[Action]) -> _Test:
    values = attrgetter(*_own_fields(action))
    defaults = values(action.model_construct())
    return lambda order: bool(values(order) != defaults)
