"""An army's orders, and its leaders' checks, in words."""

from dataclasses import replace

from voevoda.core.phrasebook import Addressee, Many, Named, Phrasebook, Wording, names_of
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.phrases import NO_ORDERS
from voevoda.kit.pieces import names_in
from voevoda.systems.clash.actions.base import ArmyActor, LeaderActor, Words
from voevoda.systems.clash.orders import ACTIONS
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import View, engine_of_view

_EXAMPLES = (
    (
        "commit the Town Regiment, hunters and Varangians",
        "в бой идут городовой полк, охотники и варяги",
    ),
    ("lose first the hunters, then the Varangians", "первыми терять охотников, затем варягов"),
    ("do not pursue", "не преследовать"),
    ("Oleg: oratory check", "Олег: проверка оратора"),
)
_IN_TURN = Wording(",|and|, and|then|, then", ",|и|затем|, затем|потом|, потом")


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    army = Named("side", {side: view.sides[side].name or side})
    leader = Named("leader", names_of(view.leaders, lambda one: one.side == side))
    own = Named("unit", names_of(view.units, lambda unit: unit.side == side))
    enemy = Named("enemy", names_of(view.units, lambda unit: unit.side != side))
    words = Words(
        rules,
        Many("units", own, _IN_TURN),
        Many("enemies", enemy, _IN_TURN),
        Named("unit", names_in(view.sides, view.units, view.leaders)),
        held_by_side(lambda: engine_of_view(rules, view), rules, side),
    )
    addressees = (
        Addressee(army, ACTIONS.clauses(replace(words, leader=leader), ArmyActor), side),
        Addressee(leader, (*ACTIONS.clauses(words, LeaderActor), NO_ORDERS)),
    )
    return Phrasebook(addressees, _EXAMPLES)
