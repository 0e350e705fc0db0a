"""Who is addressed in a house's orders in words, and the names that those can use."""

from itertools import islice

from voevoda.core.phrasebook import Addressee, Named, Phrasebook, names_of
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.phrases import NO_ORDERS
from voevoda.kit.pieces import names_in
from voevoda.systems.realm.abilities.world import engine_of
from voevoda.systems.realm.actions.base import HouseActor, Words
from voevoda.systems.realm.actions.use import Use
from voevoda.systems.realm.army_orders import army_clauses
from voevoda.systems.realm.mechanics.naming import army_name, free_army_ids
from voevoda.systems.realm.orders import ACTIONS
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.view import View

_EXAMPLES = (
    (
        "tur1 move to White Ford, if beaten retreat to Horn Crag",
        "Туры 1: идти в Белый Брод, при поражении отступать в Турий Рог",
    ),
    ("Tur 2: defend", "tur2 оборона"),
    ("give 1 gold to Sych", "передать Сычам 1 золото"),
)
_FREE_IDS = 20  # any later one is read in quotation marks


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    house = view.sides[side].name or side
    free = islice(free_army_ids(view, side), _FREE_IDS)
    own = Named(
        "army",
        names_of(view.armies, lambda army: army.side == side),
        unlisted={id_: army_name(id_, side, house) for id_ in free},
    )
    words = Words(
        Named("province", names_of(view.provinces, lambda _: True)),
        Named("enemy", names_of(view.armies, lambda army: army.side != side)),
        Named("character", names_of(view.characters, lambda one: one.side == side)),
        Named("house", {id_: one.name for id_, one in view.sides.items() if id_ != side}),
        Named("anyone", names_in(view.provinces, view.sides, view.armies, view.characters)),
        rules,
        held_by_side(lambda: engine_of(rules, view, NO_DICE), rules, side),
    )
    for_house = [*ACTIONS.clauses(words, HouseActor), NO_ORDERS]
    addressees = (
        Addressee(own, [*army_clauses(words), *Use.phrases(words)]),
        Addressee(Named("house", {side: house}), for_house, side),
    )
    return Phrasebook(addressees, _EXAMPLES)
