"""A fighter's order in words."""

from voevoda.core.phrasebook import Addressee, Named, Phrasebook, only
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.duel.abilities.world import engine_of
from voevoda.systems.duel.actions.base import Words
from voevoda.systems.duel.actions.wording import declaration_phrases
from voevoda.systems.duel.orders import ACTIONS
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.view import View

_EXAMPLES = (
    ("Ivan: renounce blue", "Иван: исключаю синий"),
    ("Ivan: red", "Иван: красный"),
    ("Ivan: swing at the head, 5 dice", "Иван: рубящий в голову, 5 кубов"),
    (
        "Ivan: plan: if wounded >= 3, flee; if attacked, block, half the pool; swing at the neck",
        "Иван: план: если худшая рана >= 3 — бегство; если атакуют — блок, половина пула; "
        "рубящий в шею",
    ),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    anyone = Named("fighter", names_in(view.fighters))
    own = Named("fighter", names_in(of_side(view.fighters, side)))
    held = held_by_side(lambda: engine_of(rules, view, NO_DICE), rules, side)
    clauses = ACTIONS.clauses(Words(rules, anyone, declaration_phrases(rules, anyone), held))
    return Phrasebook([Addressee(own, clauses, only(own.names))], _EXAMPLES)
