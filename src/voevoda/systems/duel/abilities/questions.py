"""The words of `if` that only a duel has."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast, get_args

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg, Text
from voevoda.kit.abilities.language.numbers import Spans
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Names, Question, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import Wording
from voevoda.kit.abilities.play import measures
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.character_sheet import Figure, Skill
from voevoda.systems.duel.tables.body import Location
from voevoda.systems.duel.tables.weapons import UNARMED

if TYPE_CHECKING:
    from voevoda.systems.duel.abilities.world import Lists
    from voevoda.systems.duel.state import Fighter
    from voevoda.systems.duel.turn.exchange import Exchange

CHECKED = Names("duel-stat", (*get_args(Figure), *get_args(Skill)))


class _Score(Shape):
    """`{health: {at_least: 2}}`: what is checked, and the bounds on its successes."""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return dict.fromkeys(CHECKED.ids, Spans())

    def read(self, data: Any, reader: Reader) -> Any:
        if len(checks := reader.record(data, self.keys(reader.vocabulary))) != 1:
            reader.refuse(unreadable(Msg("duel-fault-one-score")))
        return checks.popitem()

    def text(self, value: Any, wording: Wording) -> Text:
        name, spans = value
        return Msg("duel-score", what=wording.figure(name), successes=Spans().text(spans, wording))


def _scores(scope: Scope, id_: str, wanted: Any) -> bool:
    name, spans = wanted
    if not id_:
        return False
    scope.engine.show(scope, id_)
    return measures.is_within(scope, cast("Lists", scope.world).score(id_, name), spans)


def _state(name: str, holds: Callable[["Exchange", "Fighter"], object]) -> Question:
    def ask(scope: Scope, id_: str, _: None) -> bool:
        exchange = cast("Lists", scope.world).exchange
        return id_ in exchange.fighters and bool(holds(exchange, exchange.fighters[id_]))

    return Question(f"duel-if-{name}", ask)


def _any_of(name: str, names: Names, own: Callable[["Exchange", "Fighter"], Any]) -> Question:
    def ask(scope: Scope, id_: str, wanted: tuple[str, ...]) -> bool:
        exchange = cast("Lists", scope.world).exchange
        fighter = exchange.fighters.get(id_)
        return fighter is not None and not set(wanted).isdisjoint(own(exchange, fighter))

    return Question(f"duel-if-{name}", ask, OneOf(lambda _: [names], many=True))


QUESTIONS: Mapping[str, Question] = {
    "prone": _state("prone", lambda _, f: f.prone),
    "unaware": _state("unaware", lambda _, f: f.unaware),
    "helpless": _state("helpless", lambda _, f: f.is_defenceless),
    "armed": _state("armed", lambda _, f: f.weapon != UNARMED),
    "engaged": _state("engaged", lambda e, f: e.arena.bouts(f.id)),
    "grappling": _state("grappling", lambda e, f: e.arena.grapple(f.id)),
    "has_initiative": _state(
        "has_initiative", lambda e, f: any(b.initiative == f.id for b in e.arena.bouts(f.id))
    ),
    "wields": _any_of(
        "wields",
        Names("duel-item", ("@weapons", "@missiles", "@shields")),
        lambda _, f: (f.weapon, f.shield),
    ),
    "wears": _any_of("wears", Names("duel-item", ("@armour",)), lambda _, f: f.armour),
    "covered": _any_of(
        "covered",
        Names("duel-location", get_args(Location)),
        lambda e, f: (spot for piece in e.arena.armour(f).values() for spot in piece.covers),
    ),
    "makes": _any_of("makes", Names("duel-manoeuvre", ("@manoeuvres",)), lambda e, f: e.made(f.id)),
    "exchange": Question(
        "duel-if-exchange",
        lambda scope, _, spans: measures.is_within(scope, scope.world.state.exchange, spans),
        Spans(),
        (),
        is_general=True,
    ),
    "scores": Question("duel-if-scores", _scores, _Score(), ("piece", "dice")),
}
