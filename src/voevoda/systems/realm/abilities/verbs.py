"""The words of `do` that only a realm has: castles, fealty and treaties."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from voevoda.core.events import Event
from voevoda.kit.abilities.language.verbs import OPTIONAL
from voevoda.kit.abilities.language.vocabulary import Shape, Verb
from voevoda.kit.abilities.play.scope import Act
from voevoda.kit.abilities.play.targets import select
from voevoda.systems.realm.abilities.questions import Someone, realm_of
from voevoda.systems.realm.events.own_rules import CastleChanged, Freed, Revolted, Sworn
from voevoda.systems.realm.events.turn import Treaty

_SOMEONE = Someone()


def _verb(name: str, change: Callable[[Act], Iterator[Event]], shape: Shape | None = None) -> Verb:
    """`change` yields each event before it changes anything, so it can be asked for the first."""

    def act(act: Act) -> None:
        realm = realm_of(act.scope)
        for event in change(act):
            realm.events.append(event)
        realm.state.settle_loyalties()

    def bites(act: Act) -> bool:
        return shape is not None or next(change(act), None) is not None  # a search may roll dice

    return Verb(f"realm-do-{name}", act, shape, bites=bites)


def _set_castle(act: Act, *, stands: bool) -> Iterator[Event]:
    at = act.world.place(act.target)
    if (land := realm_of(act.scope).state.provinces[at]).castle != stands:
        yield CastleChanged(seen_by=None, at=at, stands=stands)
        land.castle, land.siege = stands, 0


def _revolt(act: Act) -> Iterator[Event]:
    at = act.world.place(act.target)
    if (land := realm_of(act.scope).state.provinces[at]).owner is not None:
        yield Revolted(seen_by=None, at=at, loser=land.owner)
        land.owner, land.siege = None, 0


def _go_free(act: Act) -> Iterator[Event]:
    side = act.world.side_of(act.target) or ""
    if (house := realm_of(act.scope).state.sides.get(side)) and house.liege:
        yield Freed(seen_by=None, side=side, liege=house.liege)
        house.liege = None


def _pairs(act: Act) -> list[tuple[str, str]]:
    """The target's house with each other house that the word names."""
    side = act.world.side_of(act.target)
    others = set(filter(None, map(act.world.side_of, select(act.scope, act.value))))
    return [(side, other) for other in sorted(others) if side and other != side]


def _swear(act: Act) -> Iterator[Event]:
    houses = realm_of(act.scope).state.sides
    for side, liege in _pairs(act)[:1]:
        if houses[side].liege != liege:
            yield Sworn(seen_by=None, side=side, liege=liege)
            houses[side].liege = liege


def _leave_alliance(act: Act) -> Iterator[Event]:
    state, side = realm_of(act.scope).state, act.world.side_of(act.target)
    if side and state.relations.allies(side):
        yield Treaty(seen_by=None, change="leave", sides=(side,))
        state.relations = state.relations.without(side)


def _declare_war(act: Act) -> Iterator[Event]:
    state = realm_of(act.scope).state
    for side, foe in _pairs(act):
        if foe in state.relations.allies(side):
            yield from _leave_alliance(act)
        if not state.hostile(side, foe):
            yield Treaty(seen_by=None, change="war", sides=(side, foe))
            state.relations = state.relations.at_war(side, foe)


def _make_peace(act: Act) -> Iterator[Event]:
    state = realm_of(act.scope).state
    for side, foe in _pairs(act):
        if state.hostile(side, foe):
            yield Treaty(seen_by=None, change="peace", sides=(side, foe))
            state.relations = state.relations.at_peace(side, foe)


def _ally(act: Act) -> Iterator[Event]:
    state = realm_of(act.scope).state
    for side, other in _pairs(act):
        if other not in state.relations.allies(side):
            allied = state.relations.allied(side, other)
            yield Treaty(seen_by=None, change="alliance", sides=allied.camp(side))
            state.relations = allied


VERBS = {
    # A province can change sides too.
    **{
        name: replace(verb, of=("army", "character", "province"))
        for name, verb in OPTIONAL["change_side"].items()
    },
    "build_castle": _verb("build_castle", partial(_set_castle, stands=True)),
    "raze_castle": _verb("raze_castle", partial(_set_castle, stands=False)),
    "revolt": _verb("revolt", _revolt),
    "go_free": _verb("go_free", _go_free),
    "swear_to": _verb("swear_to", _swear, _SOMEONE),
    "leave_alliance": _verb("leave_alliance", _leave_alliance),
    "war": _verb("war", _declare_war, _SOMEONE),
    "peace": _verb("peace", _make_peace, _SOMEONE),
    "ally": _verb("ally", _ally, _SOMEONE),
}
