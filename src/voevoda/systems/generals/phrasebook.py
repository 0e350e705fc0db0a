"""A side's order in words."""

from voevoda.core.phrasebook import Addressee, Clause, Named, Phrasebook
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.generals.abilities.world import engine_of
from voevoda.systems.generals.actions.base import Words
from voevoda.systems.generals.orders import ACTIONS
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.view import View, imagine

_EXAMPLES = (
    ("all-out attack, risk -1", "тотальная атака, риск -1"),
    ("Lada: risk 2", "Лада: риск 2"),
    ("if the enemy retreats, let them go", "если противник отступит, дать уйти"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    """The other phase's orders are read too, so that their refusal can say why."""
    unit = Named("unit", names_in(of_side(view.units, side)))
    hero = Named("hero", names_in(of_side(view.heroes, side)))
    named = {i: c for i, c in view.commanders().items() if view.sides[c.side].commander_name}
    anyone = Named("anyone", names_in(named, view.sides, view.units, view.heroes))
    held = held_by_side(
        lambda: engine_of(rules, imagine(rules, view, NO_DICE), NO_DICE), rules, side
    )
    words = Words(rules, unit, hero, anyone, held)
    clauses = (
        *(clause for action in ACTIONS.all for clause in action.phrases(words)),
        Clause({}, "no action|hold", "без действий|ждать", lambda said: not said),
    )
    army = Named("side", {side: view.sides[side].name or side})
    return Phrasebook([Addressee(army, clauses, side)], _EXAMPLES)
