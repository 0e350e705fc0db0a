"""The system's own words of `if`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, get_args

from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Names, Question
from voevoda.kit.abilities.play.scope import Scope
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.morale import Mood
from voevoda.systems.clash.tables import Stance

if TYPE_CHECKING:
    from voevoda.systems.clash.state import Battle


def _of_army(name: str, test: Callable[["Battle", str], object]) -> Question:
    def ask(scope: Scope, id_: str, _: None) -> bool:
        return bool(test(scope.world.state, scope.world.side_of(id_) or ""))

    return Question(f"clash-if-{name}", ask)


def _any_of(prefix: str, *ids: str) -> OneOf:
    return OneOf(lambda _: [Names(prefix, ids)], many=True)


def _is_committed(scope: Scope, id_: str, _: None) -> bool:
    """An army is, and so is a leader who has no unit."""
    unit = scope.world.state.unit_of(id_)
    return unit is None or bool(scope.world.state.units[unit].committed)


def _has_mood(scope: Scope, id_: str, moods: tuple[str, ...]) -> bool:
    return any(unit.mood in moods for unit in scope.world.state.troops_of(id_))


def _has_class(scope: Scope, id_: str, classes: tuple[str, ...]) -> bool:
    return any(unit.class_ in classes for unit in scope.world.state.troops_of(id_))


def _has_stance(scope: Scope, id_: str, stances: tuple[str, ...]) -> bool:
    return scope.world.state.sides[scope.world.side_of(id_)].stance in stances


def _is_general(scope: Scope, id_: str, _: None) -> bool:
    return any(side.general == id_ for side in scope.world.state.sides.values())


def _is_led(scope: Scope, id_: str, _: None) -> bool:
    battle: Battle = scope.world.state
    leaders = battle.active_leaders(scope.world.side_of(id_) or "").values()
    return any(id_ in (leader.unit, leader.side) for leader in leaders)


def _is_in_same_unit(scope: Scope, id_: str, _: None) -> bool:
    battle: Battle = scope.world.state
    return battle.unit_of(id_) is not None and battle.unit_of(id_) == battle.unit_of(scope.me)


def _is_in_same_division(scope: Scope, id_: str, _: None) -> bool:
    """An army that has no divisions is one."""
    battle: Battle = scope.world.state
    if scope.relation(id_) != "friend":
        return False
    return _division(battle, scope.side or "", id_) == _division(battle, scope.side or "", scope.me)


def _division(battle: "Battle", side: str, id_: str) -> str | None:
    divisions, unit = battle.sides[side].divisions.items(), battle.unit_of(id_)
    commanded = [key for key, division in divisions if division.commander == id_]
    joined = [key for key, division in divisions if unit in division.units]
    return next(iter(commanded + joined), None)


def _is_situation(scope: Scope, _: str, situations: Any) -> bool:
    return scope.world.state.situation in situations


QUESTIONS: Mapping[str, Question] = {
    "committed": Question("clash-if-committed", _is_committed),
    "mood": Question("clash-if-mood", _has_mood, _any_of("army-mood", *get_args(Mood))),
    "class": Question("clash-if-class", _has_class, _any_of("army-class", *get_args(UnitClass))),
    "general": Question("clash-if-general", _is_general),
    "led": Question("clash-if-led", _is_led),
    "same_unit": Question("clash-if-same_unit", _is_in_same_unit, None, ("piece", "self")),
    "same_division": Question(
        "clash-if-same_division", _is_in_same_division, None, ("piece", "self")
    ),
    "stance": Question("clash-if-stance", _has_stance, _any_of("clash-stance", *get_args(Stance))),
    "surprised": _of_army("surprised", lambda battle, side: battle.is_surprised(side)),
    "enveloped": _of_army("enveloped", lambda battle, side: battle.sides[side].enveloped),
    "trapped": _of_army("trapped", lambda battle, side: battle.sides[side].trapped),
    "high_ground": _of_army("high_ground", lambda battle, side: battle.sides[side].high_ground),
    "walls": _of_army("walls", lambda battle, side: battle.sides[side].walls),
    "situation": Question(
        "clash-if-situation",
        _is_situation,
        _any_of("clash-situation", "@situations"),
        needs=(),
        is_general=True,
    ),
}
