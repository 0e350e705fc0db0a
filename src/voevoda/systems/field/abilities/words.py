"""The tests and effects that only this system has. Said of a leader, most mean his unit."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast, get_args

from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Names, Question, Shape, Verb
from voevoda.kit.abilities.play.scope import Act, Scope
from voevoda.kit.abilities.play.targets import select
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.morale import Mood
from voevoda.kit.character_sheet import Skill
from voevoda.systems.field.state import Stance, Unit

if TYPE_CHECKING:
    from voevoda.systems.field.abilities.world import Battlefield

_MOODS = Names("army-mood", get_args(Mood))
_CLASSES = Names("army-class", get_args(UnitClass))
_FORMATIONS = Names("field-formation", ("@formations",))
_STANCES = Names("field-stance", get_args(Stance))
_WEAPONS = Names("army-weapon", ("@weapons",))
_SKILLS = Names("sheet-skill", get_args(Skill))
_RETREAT = ("retreats", "moves", "enters", "flees")
_BLOW = ("attacks", "attacked", "hits", "hurt", "after_attack", "after_attacked")


def _field(scope: Scope) -> "Battlefield":
    return cast("Battlefield", scope.world)


def _one_of(names: Names, *, many: bool = False) -> Shape:
    return OneOf(lambda _: [names], many=many)


def _of_unit(name: str, test: Callable[[Unit, Any], bool], names: Names | None = None) -> Question:
    def ask(scope: Scope, id_: str, value: Any) -> bool:
        unit = _field(scope).unit_of(id_)
        return unit is not None and test(unit, value)

    return Question(f"field-if-{name}", ask, _one_of(names, many=True) if names else None)


def _has_weapon(scope: Scope, id_: str, rows: tuple[str, ...]) -> bool:
    unit = _field(scope).unit_of(id_)
    return unit is not None and not set(rows).isdisjoint(_field(scope).weapons_of(unit))


def _is_general(scope: Scope, id_: str, _: None) -> bool:
    world = _field(scope)
    army = world.state.sides.get(world.side_of(id_) or "")
    leader = world.bearer(id_, ("leader",))
    return army is not None and leader is not None and leader == army.general


def _is_led(scope: Scope, id_: str, _: None) -> bool:
    return scope.world.bearer(id_, ("leader",)) is not None


def _is_in_same_division(scope: Scope, id_: str, _: None) -> bool:
    world = _field(scope)
    return scope.relation(id_) == "friend" and world.division_of(id_) == world.division_of(scope.me)


def _passes_check(scope: Scope, id_: str, skill: Skill) -> bool:
    scope.engine.show(scope, id_)
    return _field(scope).check(id_, skill)


def _strike(act: Act) -> None:
    _field(act.scope).strike(act.target, select(act.scope, act.value))


def _verb(
    name: str, act: Callable[[Act], None], shape: Shape | None = None, **more: Any
) -> tuple[str, Verb]:
    return name, Verb(f"field-do-{name}", act, shape, of=("unit",), **more)


def _setter(name: str, value: Callable[[Act], Any]) -> dict[str, Any]:
    """The parts of a verb that sets one field of a unit."""
    return {
        "act": lambda act: _field(act.scope).set_condition(act.target, name, value(act)),
        "bites": lambda act: _field(act.scope).can_change(act.target, name, value(act)),
    }


QUESTIONS = {
    "mood": _of_unit("mood", lambda unit, moods: unit.mood in moods, _MOODS),
    "formation": _of_unit("formation", lambda unit, rows: unit.formation in rows, _FORMATIONS),
    "stance": _of_unit("stance", lambda unit, stances: unit.stance in stances, _STANCES),
    "class": _of_unit("class", lambda unit, classes: unit.class_ in classes, _CLASSES),
    "disordered": _of_unit("disordered", lambda unit, _: unit.disordered),
    "unseen": _of_unit("unseen", lambda unit, _: unit.unseen),
    "weapon": Question("field-if-weapon", _has_weapon, _one_of(_WEAPONS, many=True)),
    "general": Question("field-if-general", _is_general),
    "led": Question("field-if-led", _is_led),
    "same_division": Question(
        "field-if-same_division", _is_in_same_division, needs=("piece", "self")
    ),
    "check": Question("field-if-check", _passes_check, _one_of(_SKILLS), ("piece", "dice")),
}

VERBS = dict(
    [
        _verb("mood", shape=_one_of(_MOODS), **_setter("mood", lambda act: act.value)),
        _verb(
            "formation", shape=_one_of(_FORMATIONS), **_setter("formation", lambda act: act.value)
        ),
        _verb("disorder", **_setter("disordered", lambda _: True)),
        _verb("reform", **_setter("disordered", lambda _: False)),
        _verb(
            "test_morale",
            lambda act: _field(act.scope).test_morale(act.target),
            causes=("tests_morale", "fails_morale", *_RETREAT),
        ),
        _verb("retreat", lambda act: _field(act.scope).retreat(act.target), causes=_RETREAT),
        _verb("strike", _strike, SELECTOR, causes=(*_BLOW, "dies", "kills")),
    ]
)
