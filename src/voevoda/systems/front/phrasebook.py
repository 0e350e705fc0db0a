"""A unit's order in words."""

from typing import get_args

from voevoda.core.phrasebook import (
    Addressee,
    Clause,
    Many,
    Named,
    OneOf,
    Pair,
    Phrasebook,
    names_of,
    only,
    terms,
)
from voevoda.kit.phrases import HOLD_EN, HOLD_RU, NO_ORDERS
from voevoda.systems.front.orders import AT_A_TARGET, TO_A_POINT, Action, Mission
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.view import View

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
_SYNONYMS = {
    "move": ("move|march|go|advance", "марш|идти|двигаться|переместиться|выдвинуться"),
    "cautious_move": ("cautious move|move cautiously", "осторожный марш|идти осторожно"),
    "disengage": ("disengage", "оторваться|выйти из боя"),
    "attack": ("attack", "атака|атаковать|напасть|нападать"),
    "flank": ("flank|outflank", "обход|обойти"),
    "artillery_strike": (
        "artillery strike|shell|fire",
        "артиллерийский удар|артудар|обстрелять|стрелять|огонь",
    ),
    "air_strike": ("air strike|airstrike|bomb", "авиаудар|бомбить"),
    "withdraw": ("withdraw|retreat", "отступить|отступать|отойти|отходить"),
    "dig_in": ("dig in|entrench", "окопаться|окапываться"),
    "recover": ("recover", "пополниться|пополнение"),
}


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    own = names_of(view.units, lambda unit: unit.side == side)
    enemy = Named("enemy", names_of(view.units, lambda unit: unit.side != side))
    clauses = (*_actions(enemy), *_extras(Named("unit", own), enemy))
    return Phrasebook([Addressee(Named("unit", own), clauses, only(own))], _EXAMPLES)


def _of(name: str, *actions: str) -> OneOf:
    return terms(name, "front-order", actions, **_SYNONYMS)


def _actions(enemy: Named) -> tuple[Clause, ...]:
    point, move = Pair("point", whole=False), _of("move", *TO_A_POINT)
    strike = _of("strike", "artillery_strike", "air_strike")
    assault = _of("assault", "attack", "charge")
    others = (a for a in get_args(Action) if a not in (*TO_A_POINT, *AT_A_TARGET, "hold"))
    action = _of("action", *others)
    return (
        Clause({"order": move, "to": point}, "{move} (to|) {point}", "{move} (на|в|к|до|) {point}"),
        Clause(
            {"order": assault, "target": enemy}, "{assault} {enemy}", "{assault} (на|) {enemy:accs}"
        ),
        Clause(
            {"order": "flank", "target": enemy},
            "(flank|outflank) {enemy}",
            "(обойти|обход) {enemy:accs}",
        ),
        Clause(
            {"order": strike, "target": enemy},
            "{strike} (on|at|) {enemy}",
            "{strike} (по|) {enemy:datv}",
        ),
        Clause({"order": action}, "{action}", "{action}"),
        Clause({"order": "hold"}, HOLD_EN, HOLD_RU),
        NO_ORDERS,
    )


def _extras(battery: Named, enemy: Named) -> tuple[Clause, ...]:
    mission, enemies = terms("mission", "front-mission", get_args(Mission)), Many("enemies", enemy)
    call = {"from": battery, "target": enemy}
    en = "[call] support from {unit} (on|at|against) {enemy}"
    ru = "[вызвать] поддержка [от] {unit:gent} по {enemy:datv}"
    return (
        Clause(
            {"from_rear": True},
            "[order] from the rear",
            "[приказ] из (тыла|штаба)|по приказу из (тыла|штаба)",
        ),
        Clause({"seize": True}, "seize (the initiative|)", "(перехватить|захватить) инициативу"),
        Clause({"support": call | {"mission": mission}}, en + " {mission}", ru + " {mission}"),
        Clause({"support": call}, en, ru),
        Clause(
            {"spare": enemies},
            "(spare|hold fire on) {enemies}",
            "не стрелять по {enemies:datv}|щадить {enemies}",
        ),
    )
