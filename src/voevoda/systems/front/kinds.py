"""The keys `order`, `to` and `target`, put together from the kinds of order in `actions/`."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause, Pair, terms
from voevoda.core.schema import Id
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.discovery import classes_in
from voevoda.kit.system import Words
from voevoda.systems.front import actions
from voevoda.systems.front.actions import assaults, dig_in, marches, recovery, retreats, strikes
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.actions.kind import OrderKind, Phrase
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.show.wording import order_text

# Forms and tables list these first, and then the kinds in any other module of `actions`.
_LISTED_FIRST = (marches, assaults, dig_in, retreats, recovery, strikes)
_CLASSES = classes_in(OrderKind, *_LISTED_FIRST, actions)
KINDS: dict[str, OrderKind] = {kind.name: kind() for kind in _CLASSES if "name" in vars(kind)}

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[tuple(KINDS)]


class MainOrder(Action):
    always = True

    order: KindName = "hold"
    to: Point | None = None
    target: Id | None = None

    @property
    def kind(self) -> OrderKind:
        return KINDS[self.order]

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        name = ask.pick(
            "order",
            "front-ask-order",
            offers.rows("front-order", KINDS, actor.test_label),
            partial(_kind_fault, actor),
            required=True,
            default="hold",
            warned_too=not actor.unit.active,  # a broken unit has no other order to take
        )
        for key in ("to", "target"):
            if key != KINDS[name].takes and ask.typed(key) is not None:
                message = Msg("front-fault-spare-key", order=name, key=key, orders=_takers(key))
                ask.require(illegal(message, key))
        KINDS[name].declare(ask, actor)

    def describe(self, names: Names) -> Iterator[Text]:
        yield order_text(self.order, self.to, self.target, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        slots = {"to": Pair("point", whole=False), "target": words.enemy}
        alike: dict[Phrase, dict[str, tuple[str, str]]] = {}
        for name, kind in KINDS.items():
            alike.setdefault(kind.phrase, {})[name] = kind.synonyms
        for phrase, synonyms in alike.items():
            first = next(iter(synonyms))
            order = (
                terms(phrase.slot, "front-order", synonyms, **synonyms) if phrase.slot else first
            )
            taken = {key: slot for key, slot in slots.items() if key == KINDS[first].takes}
            yield Clause({"order": order, **taken}, phrase.en, phrase.ru)


def _kind_fault(actor: Actor, name: str) -> Fault | None:
    if not (actor.unit.active or KINDS[name].is_for_broken):
        return illegal(Msg("front-fault-broken", name=actor.id))
    return actor.ban_fault(*KINDS[name].banned_by) or KINDS[name].fault(actor)


def _takers(key: str) -> str:
    return ", ".join(name for name, kind in KINDS.items() if kind.takes == key)
