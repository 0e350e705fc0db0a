"""The system's own words of `do`. Its `World` carries them out."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast, get_args

from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Names, Verb
from voevoda.kit.abilities.play.scope import Act
from voevoda.kit.army.morale import Mood

if TYPE_CHECKING:
    from voevoda.systems.clash.abilities.world import Armies


def _armies(act: Act) -> "Armies":
    return cast("Armies", act.world)


VERBS: Mapping[str, Verb] = {
    "volley": Verb(
        "clash-do-volley",
        lambda act: _armies(act).volley(act.target),
        causes=("attacks", "attacked", "hits", "hurt", "dies", "kills"),
        of=("unit",),
        bites=lambda act: _armies(act).can_volley(act.target),
    ),
    "test_morale": Verb(
        "clash-do-test_morale",
        lambda act: _armies(act).test_morale(act.target),
        causes=("tests_morale", "flees"),
        of=("unit",),
        bites=lambda act: _armies(act).feels_fear(act.target),
    ),
    "mood": Verb(
        "clash-do-mood",
        lambda act: _armies(act).set_mood(act.target, act.value),
        OneOf(lambda _: [Names("army-mood", get_args(Mood))]),
        of=("unit",),
    ),
}
