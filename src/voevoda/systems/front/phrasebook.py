"""A unit's order in words. Each action has its own phrases."""

from voevoda.core.phrasebook import Addressee, Named, Phrasebook, names_of, only
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.phrases import NO_ORDERS
from voevoda.systems.front.abilities.world import engine_of
from voevoda.systems.front.actions.base import ActiveActor, RuleWords
from voevoda.systems.front.orders import ACTIONS
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import View

_EXAMPLES = (
    (
        "1st Rifles: forced march to 9; 2.5, seize the initiative",
        "1-й стрелковый: форсированный марш на 9; 2,5, перехватить инициативу",
    ),
    (
        "militia attack the Mine Guards, support from the howitzers on the mortars",
        "ополчение атакует охрану копей, поддержка гаубиц по миномётам",
    ),
    ("Lizard Riders: move to 9,8, spare the carriers", "Конница: марш на 9,8, щадить мотострелков"),
    ("Howitzers: dig in", "Гаубицы: окопаться"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    own = Named("unit", names_of(view.units, lambda unit: unit.side == side))
    enemy = Named("enemy", names_of(view.units, lambda unit: unit.side != side))
    anyone = Named("unit", names_of(view.units, lambda _: True))
    abilities = held_by_side(lambda: engine_of(rules, view, NO_DICE), rules, side)
    words = RuleWords(own, enemy, rules, anyone, abilities)
    clauses = [*ACTIONS.clauses(words, ActiveActor), NO_ORDERS]
    return Phrasebook([Addressee(own, clauses, only(own.names))], _EXAMPLES)
