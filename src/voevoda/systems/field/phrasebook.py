"""Orders to units, leaders and a whole army, in words."""

from voevoda.core.phrasebook import Addressee, Named, Phrasebook, names_of
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.phrases import NEAREST_ENEMY, NO_ORDERS
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.actions.base import ArmyActor, LeaderActor, UnitActor, Words
from voevoda.systems.field.orders import ACTIONS
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import ANY
from voevoda.systems.field.view import View, imagined_board

_EXAMPLES = (
    ("Bowmen: shoot at the nearest enemy", "Лучники: стрелять по ближайшему"),
    ("knights march to 3,3, ready", "витязи марш на 3,3, наготове"),
    (
        "Swordsmen: march towards the slingers, attack anyone",
        "Мечники идут к пращникам и атакуют любого",
    ),
    ("Guard: march to 5,3, form a shield wall", "Дружина: марш на 5,3, стена щитов"),
    ("Oleg: oratory check for the guard", "Олег: проверка оратора для дружины"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    nearest = {ANY: NEAREST_ENEMY}
    words = Words(
        rules,
        own=Named("unit", names_of(view.units, lambda unit: unit.side == side)),
        anyone=Named("unit", names_of(view.units, lambda _: True), nearest),
        enemy=Named("enemy", names_of(view.units, lambda unit: unit.side != side), nearest),
        pieces=Named("unit", names_of({**view.units, **view.leaders}, lambda _: True)),
        abilities=held_by_side(
            lambda: engine_of(rules, imagined_board(rules, view).battle, NO_DICE), rules, side
        ),
    )
    leader = Named("leader", names_of(view.leaders, lambda one: one.side == side))
    army = Named("side", {side: view.sides[side].name or side})
    addressees = (
        Addressee(words.own, (*ACTIONS.clauses(words, UnitActor), NO_ORDERS)),
        Addressee(leader, (*ACTIONS.clauses(words, LeaderActor), NO_ORDERS)),
        Addressee(army, (*ACTIONS.clauses(words, ArmyActor), NO_ORDERS), side),
    )
    return Phrasebook(addressees, _EXAMPLES)
