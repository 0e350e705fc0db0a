"""A side's order in words."""

from voevoda.core.phrasebook import Addressee, Clause, Named, Phrasebook
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.generals.actions.base import Approaching, Fighting, Words
from voevoda.systems.generals.orders import ACTIONS
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.view import View

_EXAMPLES = (
    ("all-out attack, risk -1", "тотальная атака, риск -1"),
    ("Lada: risk 2", "Лада: риск 2"),
    ("if the enemy retreats, let them go", "если противник отступит, дать уйти"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    """The other phase's orders are read too, so that their refusal can say why."""
    unit = Named("unit", names_in(of_side(view.units, side)))
    words = Words(rules, unit, Named("hero", names_in(of_side(view.heroes, side))))
    clauses = (
        *ACTIONS.clauses(words, Approaching),
        *ACTIONS.clauses(words, Fighting),
        Clause({}, "no action|hold", "без действий|ждать", lambda said: not said),
    )
    army = Named("side", {side: view.sides[side].name or side})
    return Phrasebook([Addressee(army, clauses, side)], _EXAMPLES)
