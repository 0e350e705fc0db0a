"""Orders to armies, and a house's own, in words."""

from itertools import islice

from voevoda.core.phrasebook import Addressee, Clause, Inner, Named, Number, Phrasebook, names_of
from voevoda.kit.phrases import NO_ORDERS
from voevoda.systems.realm.mechanics.naming import army_name, free_army_ids
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.view import View, imagine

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
    free = islice(free_army_ids(imagine(view), side), _FREE_IDS)
    own = Named(
        "army",
        names_of(view.armies, lambda army: army.side == side),
        unlisted={id_: army_name(id_, side, house) for id_ in free},
    )
    for_army = _army(view, side)
    ally = Named("house", {id_: one.name for id_, one in view.sides.items() if id_ != side})
    for_house = (
        Clause(
            {"give": {ally: Number("number")}},
            "give {number} (gold|) to {house}|give {house} {number} [gold]",
            "(передать|дать|отдать) {house:datv} (золото: {number}|{number} [золота|золотых])"
            "|(передать|дать|отдать) {number} [золота|золотых] {house}",
        ),
        Clause({"new": [Inner("order", for_army)]}, "new army: {order}", "новый отряд: {order}"),
        NO_ORDERS,
    )
    addressees = (
        Addressee(own, for_army),
        Addressee(Named("house", {side: house}), for_house, side),
    )
    return Phrasebook(addressees, _EXAMPLES)


def _army(view: View, side: str) -> tuple[Clause, ...]:
    province = Named("province", names_of(view.provinces, lambda _: True))
    enemy = Named("enemy", names_of(view.armies, lambda army: army.side != side))
    person = Named("character", names_of(view.characters, lambda one: one.side == side))
    return (
        Clause(
            {"move": province},
            "(move|march|go) (to|) {province}|→ {province}",
            "(идти|двигаться|перейти|переместиться|выдвинуться|перемещение|марш) (в|на|к|)"
            " {province:into}|→ {province}",
        ),
        Clause(
            {"attack": enemy},
            "attack {enemy}",
            "(атаковать|(атака|напасть|нападать|нападение) [на]) {enemy:accs}",
        ),
        Clause(
            {"besiege": province},
            "(besiege|siege [of]) {province}",
            "(осадить|осаждать|осада) {province:into}",
        ),
        Clause({"defend": True}, "defend", "оборона|обороняться|защищаться|держать оборону"),
        Clause({"disband": True}, "disband", "роспуск|распустить"),
        Clause({"levy": True}, "levy", "пополнение|пополниться|пополнить"),
        Clause(
            {"muster": Number("number")},
            "muster [strength] {number}",
            "созыв, сила {number}|(созыв|созвать) {number}",
        ),
        Clause(
            {"commander": person},
            "(led by|commander|successor) {character}",
            "(командует|командующий|командир|преемник) {character}",
        ),
        Clause({"sally": True}, "sally|come out and give battle", "выйти за врата|вылазка"),
        # A bare "retreat to" would be taken for a march, which this is not.
        Clause(
            {"retreat": province},
            "if beaten, retreat (to|) {province}",
            "при поражении (отступать|отступить|отход) (в|на|к|) {province:into}",
        ),
        Clause({}, "hold|stay|wait", "стоять|ждать", lambda said: said.keys() <= _WITH_HOLD),
    )


_WITH_HOLD = {"retreat", "sally", "commander"}
