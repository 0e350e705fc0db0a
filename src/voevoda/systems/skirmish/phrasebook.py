"""A unit's order in words."""

from collections.abc import Mapping
from typing import Any, get_args

from voevoda.core.phrasebook import (
    ACTOR,
    Addressee,
    Clause,
    Many,
    Named,
    Phrasebook,
    Wording,
    names_of,
    only,
    terms,
)
from voevoda.kit.geometry.hexes import FACINGS
from voevoda.kit.phrases import CELL, HOLD_EN, HOLD_RU, NEAREST_ENEMY, PATH, REPEAT, face, facings
from voevoda.systems.skirmish.orders import NEAREST, Boost, Poison
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.view import View

_EXAMPLES = (
    ("White Wolves: attack the infantry", "Белые волки: атаковать пехоту"),
    ("guard move to 5,4, repeat", "дружина идёт на 5,4, повторять"),
    ("Hunters: shoot at the bowmen or the nearest", "Охотники: стрелять по лучникам или любому"),
    ("Riders: via 8,1 8,2, face south-west", "Всадники: через 8,1 8,2, лицом на юго-запад"),
    ("Axemen: hold", "Секирщики: стоять"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    team = view.sides[side].team
    own = names_of(view.units, lambda unit: unit.side == side)
    hostile = names_of(view.units | view.walls, lambda one: view.sides[one.side].team != team)
    enemy = Named("enemy", hostile, {NEAREST: NEAREST_ENEMY})
    heroes = names_of(view.units, lambda u: u.side == side and isinstance(u, Unit) and u.is_hero)
    clauses = (
        *_attachment(Named("unit", own), Named("hero", heroes)),
        *_powers(rules, Named("unit", names_of(view.units, lambda _: True))),
        *_deeds(Many("enemies", enemy, Wording("or|else|or else", "или|иначе"))),
    )
    return Phrasebook([Addressee(Named("unit", own), clauses, only(own))], _EXAMPLES)


def _deeds(enemies: Many) -> tuple[Clause, ...]:
    poison = terms("figure", "skirmish-stat", get_args(Poison))
    return (
        Clause(
            {"move": CELL},
            "(move|go|advance|march|charge|ride|run) (to|) [hex] {cell}",
            "(идти|двигаться|движение|перейти|переместиться|выдвинуться|скакать|бежать|марш|натиск"
            "|ход|ходить|вперёд) (на|в|) [гекс|клетку] {cell}",
        ),
        Clause(
            {"move": CELL},
            "(retreat|fall back) (to|) [hex] {cell}",
            "(отойти|отходить|отступить|отступать) (на|в|) [гекс|клетку] {cell}",
            _moves_first,
        ),
        Clause({"move": CELL}, "(to|→) {cell}", "(на|→) {cell}", _moves_first),
        Clause(
            {"path": PATH},
            "(move|go|) via {cells}|path {cells}",
            "(идти|двигаться|) через {cells}|путь {cells}",
        ),
        Clause(
            {"attack": enemies},
            "[then] (attack|charge|shoot [at]|fire (at|on)) {enemies}",
            "[затем] (атаковать|атака [на]|[идти] в атаку на|(напасть|нападать) на|натиск на|бить)"
            " {enemies:accs}"
            "|[затем] ((стрелять|огонь|залп|ударить|бить) (по|в)|обстрелять) {enemies}",
        ),
        Clause({"melee": True}, "in melee|melee", "врукопашную|в ближнем бою"),
        Clause(
            {"poison": poison},
            "poison {figure}",
            "яд: {figure}|яд на {figure}|отравить {figure}",
        ),
        face(facings(FACINGS)),
        Clause({"hide": True}, "hide", "уйти в невидимость|скрыться|спрятаться|прятаться"),
        REPEAT,
        Clause(
            {},
            f"{HOLD_EN}|wait",
            f"{HOLD_RU}|ждать|держать оборону|обороняться|(пропустить|пропускать) ход",
            _stays,
        ),
    )


def _moves_first(said: Mapping[str, Any]) -> bool:
    """Nobody can strike and then fall back, and `attack the infantry on 6,7` is no move."""
    keys = list(said)
    return "attack" not in keys or ("move" in keys and keys.index("move") < keys.index("attack"))


def _stays(said: Mapping[str, Any]) -> bool:
    """A unit that is told to attack goes to its target, so it can't be told to hold as well."""
    return not {"move", "path", "attack", "join"} & said.keys()


def _attachment(unit: Named, hero: Named) -> tuple[Clause, ...]:
    en, ru = "(detach|release) {hero}", "(отпустить|отсоединить|отделить|вывести) {hero:accs}"
    out_en = "leave (the|his|her|) unit"
    out_ru = "((выйти|выходить) из отряда|(покинуть|покидать) отряд|отсоединиться)"
    return (
        Clause(
            {"join": unit},
            "join {unit}|attach to {unit}",
            "(присоединиться|присоединяться|примкнуть) к {unit:datv}|возглавить {unit:accs}",
        ),
        Clause(
            {"detach": {"hero": ACTOR, "to": CELL}}, out_en + " to {cell}", out_ru + " на {cell}"
        ),
        Clause({"detach": {"hero": ACTOR}}, out_en, out_ru),
        Clause({"detach": {"hero": hero, "to": CELL}}, en + " to {cell}", ru + " на {cell}"),
        Clause({"detach": {"hero": hero}}, en, ru),
    )


def _powers(rules: Rules, unit: Named) -> tuple[Clause, ...]:
    spell = terms("spell", "skirmish-spell", rules.spells)
    known = dict.fromkeys(name for kind in rules.classes.values() for name in kind.commands)
    command = terms("command", "skirmish-command", known)
    boost, facing = terms("figure", "skirmish-stat", get_args(Boost)), facings(FACINGS)
    given = {"name": command, "target": unit}
    en, ru = "command {command} (on|for) {unit}", "команда {command} (на|для) {unit:accs}"
    return (
        Clause(
            {"command": given | {"to": CELL, "face": facing}},
            en + " to {cell} facing {facing}",
            ru + " на {cell} лицом на {facing}",
        ),
        Clause({"command": given | {"to": CELL}}, en + " to {cell}", ru + " на {cell}"),
        Clause({"command": given}, en, ru),
        Clause({"boost": [boost]}, "boost {figure}", "(усиление:|усилить) {figure}"),
        Clause(
            {"cast": [{"name": spell, "target": unit}]},
            "cast {spell} (on|at) {unit}|{spell} [on|at] {unit}",
            "[заклинание|колдовать|наложить] {spell} (на|в|по|) {unit:accs}",
        ),
    )
