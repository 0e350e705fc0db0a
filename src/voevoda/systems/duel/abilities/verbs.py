"""The words of `do` that only a duel has."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast

from voevoda.kit.abilities.language.numbers import AMOUNT
from voevoda.kit.abilities.language.vocabulary import Verb
from voevoda.kit.abilities.play import measures
from voevoda.kit.abilities.play.scope import Act
from voevoda.systems.duel.tables.weapons import UNARMED

if TYPE_CHECKING:
    from voevoda.systems.duel.abilities.world import Lists
    from voevoda.systems.duel.state import Fighter


def _amount(act: Act) -> int:
    return max(0, int(measures.amount(act.scope, act.value, act.target)))


def _verb(
    name: str,
    do: Callable[["Lists", "Fighter", Act], None],
    bites: Callable[["Fighter"], bool],
    **rest: Any,
) -> Verb:
    return Verb(
        f"duel-do-{name}",
        lambda act: do(cast("Lists", act.world), act.world.piece(act.target), act),
        of=(),
        bites=lambda act: bites(act.world.piece(act.target)),
        **rest,
    )


VERBS: Mapping[str, Verb] = {
    "fall": _verb("fall", lambda w, f, _: w.fell(f), lambda f: not f.prone, causes=("falls",)),
    "stand": _verb("stand", lambda w, f, _: w.lift(f), lambda f: f.prone and f.is_active),
    "disarm": _verb("disarm", lambda w, f, _: w.disarm(f), lambda f: f.weapon != UNARMED),
    "shock": _verb(
        "shock",
        lambda w, f, act: w.shock(f, _amount(act)),
        lambda f: f.is_active,
        shape=AMOUNT,
        causes=("falls",),
    ),
    "faint": _verb(
        "faint",
        lambda w, f, act: w.knock_out(f, _amount(act)),
        lambda f: f.status != "unconscious",
        shape=AMOUNT,
        causes=("collapses",),
    ),
    "wake": _verb("wake", lambda w, f, _: w.wake(f), lambda f: f.status == "unconscious"),
    "yield": _verb(
        "yield", lambda w, f, _: w.surrender(f), lambda f: f.is_active, causes=("yields",)
    ),
    "take_initiative": _verb(
        "take_initiative", lambda w, f, _: w.give_initiative(f), lambda f: f.is_active
    ),
}
