"""Orders to units, leaders and a whole army, in words."""

from typing import get_args

from voevoda.core.phrasebook import Addressee, Clause, Named, Phrasebook, names_of, terms
from voevoda.kit.geometry.grids import Compass
from voevoda.kit.phrases import (
    CELL,
    HOLD_EN,
    HOLD_RU,
    NEAREST_ENEMY,
    NO_ORDERS,
    PATH,
    REPEAT,
    face,
    facings,
    skills,
)
from voevoda.systems.field.orders import ANY
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.view import View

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
_PACES = {
    "march": ("march|move|go|advance", "марш|идти|двигаться|перейти|переместиться|выдвинуться"),
    "run": ("run", "бег|бежать|бегом"),
    "charge": ("charge", "натиск"),
}


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    own = Named("unit", names_of(view.units, lambda unit: unit.side == side))
    leader = Named("leader", names_of(view.leaders, lambda one: one.side == side))
    hostile = names_of(view.units, lambda unit: unit.side != side)
    enemy = Named("enemy", hostile, {ANY: NEAREST_ENEMY})
    skill = skills(rules.deeds)
    check_en, check_ru = "({skill} check|[check] {skill})", "(проверка:|проверка навыка|) {skill}"
    deeds = (
        Clause(
            {"check": skill, "target": own},
            check_en + " (for|on) {unit}",
            check_ru + " для {unit:gent}",
        ),
        Clause({"check": skill}, check_en, check_ru),
        Clause(
            {"join": own},
            "join {unit}",
            "(перейти|присоединиться|присоединяться) (к|в [отряд]) {unit:datv}",
        ),
        Clause(
            {"post": "general"},
            "become [the] general|(take command of|lead) the army",
            "стать генералом|возглавить армию|принять командование армией",
        ),
        Clause(
            {"post": "commander"},
            "become [a] commander|(take command of|lead) the division",
            "стать командиром [подразделения]|возглавить подразделение"
            "|принять командование подразделением",
        ),
        Clause(
            {"post": "officer"},
            "become [an] officer|step down",
            "стать офицером|(сдать|сложить) командование",
        ),
        NO_ORDERS,
    )
    whole_army = (
        Clause({"withdraw": True}, "leave the field", "(оставить|покинуть) поле (боя|)"),
        Clause({"withdraw": False}, "fight on", "продолжать бой"),
        NO_ORDERS,
    )
    addressees = (
        Addressee(own, (*_moves(view, enemy), *_actions(rules, enemy))),
        Addressee(leader, deeds),
        Addressee(Named("side", {side: view.sides[side].name or side}), whole_army, side),
    )
    return Phrasebook(addressees, _EXAMPLES)


def _moves(view: View, enemy: Named) -> tuple[Clause, ...]:
    pace = terms("pace", "field-pace", _PACES, **_PACES)
    goal = Named("unit", names_of(view.units, lambda _: True), {ANY: NEAREST_ENEMY})
    return (
        Clause(
            {"move": pace, "to": CELL},
            "{pace} (to|) [hex|cell] {cell}",
            "{pace} (на|в|) [гекс|клетку] {cell}",
        ),
        Clause({"move": pace, "path": PATH}, "{pace} via {cells}", "{pace} через {cells}"),
        Clause(
            {"move": pace, "towards": goal},
            "{pace} (towards|toward) {unit}",
            "{pace} (к|ко) {unit:datv}",
        ),
        Clause(
            {"move": "march", "towards": enemy, "attack": enemy},
            "(advance on|close with) {enemy}",
            "идти в атаку на {enemy:accs}",
        ),
        Clause({"move": pace}, "{pace}", "{pace}"),
        Clause({"move": "hold"}, HOLD_EN, HOLD_RU),
        Clause({"move": "wait"}, "wait", "ждать [без активации]"),
        NO_ORDERS,
        face(facings(get_args(Compass))),
    )


def _actions(rules: Rules, enemy: Named) -> tuple[Clause, ...]:
    formation = terms("formation", "field-formation", rules.formations)
    return (
        Clause(
            {"formation": formation},
            "(form|form a|formation|in|) {formation}",
            "строй: {formation}|[построиться|перестроиться|встать] [в] {formation}",
        ),
        Clause(
            {"attack": enemy},
            "[then] attack {enemy}",
            "[затем] (атаковать|атака [на]|в атаку на|(напасть|нападать) на|бить) {enemy:accs}",
        ),
        Clause(
            {"shoot": enemy},
            "[then] (shoot|fire|volley) (at|on|) {enemy}",
            "[затем] (залп|стрелять|огонь) (по|в) {enemy:datv}|[затем] (обстрелять|залп) {enemy}",
        ),
        Clause(
            {"stance": "defend"},
            "defend",
            "защищаться|обороняться|оборона|(в|держать) оборону|[в] защите",
        ),
        Clause({"stance": "ready"}, "ready", "наготове|приготовиться|изготовиться"),
        REPEAT,
    )
