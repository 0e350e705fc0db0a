"""The words of `if` and `do` that only this system has."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from voevoda.kit.abilities.language.numbers import Spans
from voevoda.kit.abilities.language.shapes import OneOf, fixed
from voevoda.kit.abilities.language.vocabulary import Names, Need, Question, Shape, Verb
from voevoda.kit.abilities.play import effects, measures
from voevoda.kit.abilities.play.scope import Act, Scope

if TYPE_CHECKING:
    from voevoda.systems.generals.abilities.world import Theatre

LEADERS = ("leader", "hero")
STRATEGIES = Names("generals-strategy", ("@strategies",))
_TERRAIN = Names("generals-terrain", ("@terrain",))
_CLASSES = Names("generals-class", ("@classes",))
_KINDS = Names("generals-kind", ("attack", "defence", "retreat", "raid", "skirmish"))
_POSTURES = Names("generals-posture", ("march", "camp", "dug_in"))
_CONDITIONS = {
    "night": ("night", True),
    "day": ("night", False),
    "bad_weather": ("bad_weather", True),
    "clear": ("bad_weather", False),
}


def _world(of: Scope | Act) -> "Theatre":
    return cast("Theatre", of.world)


def _any_of(names: Names, *, is_quoted: bool = True) -> OneOf:
    return OneOf(lambda _: [names], many=True, is_quoted=is_quoted)


def _of_side(
    message: str,
    test: Callable[["Theatre", str, Any], object],
    shape: Shape | None = None,
    *needs: Need,
) -> Question:
    """Asked of any piece, it is about his side."""

    def ask(scope: Scope, id_: str, value: Any) -> bool:
        side = scope.world.side_of(id_)
        return side is not None and bool(test(_world(scope), side, value))

    return Question(message, ask, shape, ("piece", *needs))


def _of_battle(
    message: str, test: Callable[["Theatre", Any], bool], shape: Shape | None = None
) -> Question:
    def ask(scope: Scope, _: str, value: Any) -> bool:
        return test(_world(scope), value)

    return Question(message, ask, shape, (), is_general=True)


def _plays_kind(world: "Theatre", side: str, kinds: tuple[str, ...]) -> bool:
    name = world.strategies.get(side)
    return name is not None and world.rules.strategies[name].kind in kinds


def _is_day(scope: Scope, _: str, spans: Any) -> bool:
    world = _world(scope)
    return world.state.battle is None and measures.is_within(scope, world.day, spans)


def _is_wounded(scope: Scope, id_: str, _: None) -> bool:
    world = _world(scope)
    return world.side_of(id_) is not None and world.health(world.leader_for(id_)) == "wounded"


QUESTIONS = {
    "night": _of_battle("generals-if-night", lambda world, _: world.state.night),
    "bad_weather": _of_battle("generals-if-bad_weather", lambda world, _: world.state.bad_weather),
    "road": _of_battle("generals-if-road", lambda world, _: world.state.road),
    "encounter": _of_battle(
        "generals-if-encounter", lambda world, _: world.state.battle == "encounter"
    ),
    "in": _of_battle(
        "generals-if-in", lambda world, kinds: world.state.terrain in kinds, _any_of(_TERRAIN)
    ),
    "day": Question("generals-if-day", _is_day, Spans(), (), is_general=True),
    "plays": _of_side(
        "generals-if-plays",
        lambda world, side, names: world.strategies.get(side) in names,
        _any_of(STRATEGIES),
        "round",
    ),
    "plays_kind": _of_side("generals-if-plays_kind", _plays_kind, _any_of(_KINDS), "round"),
    "played": _of_side(
        "generals-if-played",
        lambda world, side, names: world.state.last_strategy(side) in names,
        _any_of(STRATEGIES),
    ),
    "superiority": _of_side(
        "generals-if-superiority",
        lambda world, side, classes: any(world.field.superiority(side, c) for c in classes),
        _any_of(_CLASSES),
    ),
    "posture": _of_side(
        "generals-if-posture",
        lambda world, side, postures: world.state.sides[side].posture in postures,
        _any_of(_POSTURES, is_quoted=False),
    ),
    "initiative": _of_side(
        "generals-if-initiative", lambda world, side, _: world.state.initiative == side
    ),
    "surprised": _of_side(
        "generals-if-surprised", lambda world, side, _: world.state.was_surprised(side)
    ),
    "confused": _of_side(
        "generals-if-confused", lambda world, side, _: world.state.sides[side].confused
    ),
    "at_base": _of_side(
        "generals-if-at_base", lambda world, side, _: world.state.sides[side].at_base
    ),
    "wounded": Question("generals-if-wounded", _is_wounded),
}


def _change_conditions(act: Act) -> None:
    _world(act).change_conditions(*_CONDITIONS[act.value])


VERBS = {
    "confuse": Verb(
        "generals-do-confuse",
        lambda act: _world(act).confuse(act.target),
        of=("side",),
        bites=lambda act: _world(act).can_be_confused(act.target),
    ),
    "rally": Verb(
        "generals-do-rally",
        lambda act: _world(act).rally(act.target),
        of=("side",),
        causes=("rallies",),
        bites=lambda act: _world(act).state.sides[act.target].confused,
    ),
    "wound": Verb(
        "generals-do-wound",
        lambda act: _world(act).wound(act.target),
        of=LEADERS,
    ),
    "cure": Verb(
        "generals-do-cure",
        lambda act: _world(act).cure(act.target),
        of=LEADERS,
        bites=lambda act: _world(act).health(act.target) == "wounded",
    ),
    "cannot_play": Verb(
        "generals-do-cannot_play",
        effects.give_powers,
        _any_of(STRATEGIES),
        lasts=True,
        argument="cannot_play",
        of=("side",),
    ),
    "terrain": Verb(
        "generals-do-terrain",
        lambda act: _world(act).change_conditions("terrain", act.value),
        OneOf(lambda _: [_TERRAIN]),
        needs=(),
    ),
    "conditions": Verb(
        "generals-do-conditions",
        _change_conditions,
        fixed("generals-comes", *_CONDITIONS),
        needs=(),
    ),
}
