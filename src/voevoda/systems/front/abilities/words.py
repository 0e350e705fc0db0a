"""The words of `if` and `do` that only this system has."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast, get_args

from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Names, Question, Verb, Vocabulary
from voevoda.kit.abilities.play.scope import Act, Scope
from voevoda.systems.front.state import Unit
from voevoda.systems.front.tables import SHAKEN_TURNS, Weight

if TYPE_CHECKING:  # it holds the house rules, which hold these words
    from voevoda.systems.front.turn.context import Turn


def _turn(scope: Scope) -> "Turn":
    turn: Turn = cast("Any", scope.world).turn
    return turn


def _fact(name: str, test: Callable[["Turn", str], object]) -> Question:
    def ask(scope: Scope, id_: str, _: None) -> bool:
        return id_ in _turn(scope).units and bool(test(_turn(scope), id_))

    return Question(f"front-if-{name}", ask)


def _is_spotted(turn: "Turn", id_: str) -> bool:
    unit = turn.units[id_]
    return any(turn.is_spotted(side, unit) for side in turn.battle.sides if side != unit.side)


def _weighs(scope: Scope, id_: str, weights: tuple[str, ...]) -> bool:
    return (unit := _turn(scope).units.get(id_)) is not None and unit.weight in weights


def _has_order(scope: Scope, id_: str, kinds: tuple[str, ...]) -> bool:
    turn = _turn(scope)
    is_this_turn = scope.engine.round == turn.battle.turn
    return is_this_turn and id_ in turn.units and turn.orders[id_].order in kinds


def _order_names(_: Vocabulary) -> list[Names]:
    from voevoda.systems.front.kinds import KINDS  # they import the house rules

    return [Names("front-order", tuple(KINDS))]


_FACTS: dict[str, Callable[["Turn", str], object]] = {
    "engaged": lambda turn, id_: turn.in_contact(turn.units[id_]),
    "dug_in": lambda turn, id_: turn.works_of(turn.units[id_]),
    "led": lambda turn, id_: turn.officers(id_),
    "spotted": _is_spotted,
    "tired": lambda turn, id_: turn.units[id_].tired,
    "shaken": lambda turn, id_: turn.units[id_].shaken,
    "surprised": lambda turn, id_: turn.units[id_].surprised,
}
_WEIGHTS = OneOf(lambda _: [Names("front-weighing", get_args(Weight))], many=True)
QUESTIONS = {
    **{name: _fact(name, test) for name, test in _FACTS.items()},
    "weight": Question("front-if-weight", _weighs, _WEIGHTS),
    "order": Question(
        "front-if-order", _has_order, OneOf(_order_names, many=True), ("piece", "round")
    ),
}


def _unit(act: Act) -> Unit:
    return _turn(act.scope).units[act.target]


def _tire(act: Act) -> None:
    _unit(act).tired = True


def _shake(act: Act) -> None:
    _unit(act).shaken = SHAKEN_TURNS


def _surprise(act: Act) -> None:
    _unit(act).surprised = _turn(act.scope).rules.surprise_turns


def _refresh(act: Act) -> None:
    act.world.update(act.target, tired=False, shaken=0, surprised=0)


def _is_worn(act: Act) -> bool:
    unit = _unit(act)
    return bool(unit.tired or unit.shaken or unit.surprised)


VERBS = {
    "tire": Verb("front-do-tire", _tire, of=(), bites=lambda act: not _unit(act).tired),
    "shake": Verb("front-do-shake", _shake, of=()),
    "surprise": Verb("front-do-surprise", _surprise, of=()),
    "refresh": Verb("front-do-refresh", _refresh, of=(), bites=_is_worn),
}
