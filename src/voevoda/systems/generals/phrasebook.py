"""A side's order in words."""

from typing import get_args

from voevoda.core.messages import Msg
from voevoda.core.phrasebook import (
    Addressee,
    Clause,
    Inner,
    Many,
    Named,
    Number,
    OneOf,
    Phrasebook,
    Quoted,
    Wording,
    names_of,
    terms,
)
from voevoda.systems.generals.orders import Move
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.tables.troops import OUTFIT
from voevoda.systems.generals.view import View

_EXAMPLES = (
    ("all-out attack, risk -1", "тотальная атака, риск -1"),
    ("Lada: risk 2", "Лада: риск 2"),
    ("if the enemy retreats, let them go", "если противник отступит, дать уйти"),
)
# A plain retreat is both kinds, so that the refusal offers both.
_STRATEGIES = {
    "attack": ("attack", "атака|атаковать|в атаку|идти в атаку"),
    "defence": ("defence|defense|defend", "оборона|обороняться|защищаться|держать оборону"),
    "fighting_retreat": (
        "fighting retreat|retreat",
        "отступление с боем|отступать с боем|отступать",
    ),
    "full_retreat": ("full retreat|retreat", "полное отступление|отступать"),
}
_WISHES = ("pursue", "hold", "none")


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    unit = Named("unit", names_of(view.units, lambda one: one.side == side))
    hero = Named("hero", names_of(view.heroes, lambda one: one.side == side))
    clauses = (
        *_day(rules, unit),
        *_round(rules, hero),
        Clause({}, "no action|hold", "без действий|ждать", lambda said: not said),
    )
    army = Named("side", {side: view.sides[side].name or side})
    return Phrasebook([Addressee(army, clauses, side)], _EXAMPLES)


def _round(rules: Rules, hero: Named) -> tuple[Clause, ...]:
    strategy = terms("strategy", "generals-strategy", rules.strategies, **_STRATEGIES)
    risk = Number("number")
    wish = OneOf("wish", {id_: Wording(label=Msg(f"generals-wish-{id_}")) for id_ in _WISHES})
    return (
        Clause({"strategy": strategy}, "[strategy] {strategy}", "[стратегия] {strategy}"),
        Clause({"risk": risk}, "risk {number}", "риск {number}"),
        Clause(
            {"heroes": {hero: risk}},
            "{hero} risks {number}|{hero}: risk {number}",
            "{hero} рискует (на|) {number}|{hero}: риск {number}|риск {hero} {number}",
        ),
        Clause(
            {"if_slow": strategy},
            "if (the enemy is|) slow, {strategy}",
            "если (противник|враг) медлит — {strategy}",
        ),
        Clause(
            {"accept_parley": True},
            "accept (a|) parley",
            "согласиться на переговоры|принять переговоры",
        ),
        Clause(
            {"pursuit": wish},
            "if the enemy retreats, {wish}",
            "если (противник|враг) (отступит|отступает) — {wish}",
        ),
        Clause({"pursuit": "pursue"}, "pursue", "преследовать"),
        Clause({"pursuit": "none"}, "(do not|don't) pursue", "не преследовать"),
    )


def _day(rules: Rules, unit: Named) -> tuple[Clause, ...]:
    move, units = terms("move", "generals-move", get_args(Move)), Many("units", unit)
    id_, count = Quoted("id"), Number("number")
    type_ = terms("type", "generals-type", rules.templates)
    sheet = Inner("sheet", _sheet(rules, type_, unit), keeps_blanks=True)
    return (
        Clause({"move": move}, "{move}", "{move}"),
        Clause({"disband": units}, "disband {units}", "распустить {units:accs}"),
        Clause({"hire": {id_: sheet}}, "hire {id}: {sheet}", "нанять {id}: {sheet}"),
        Clause(
            {"hire": {id_: {"type": type_, "count": count}}},
            "hire {number} {type} as {id}",
            "нанять {number} {type} как {id}",
        ),
    )


def _sheet(rules: Rules, type_: OneOf, carrier: Named) -> tuple[Clause, ...]:
    """A player's own figures are rare, and are typed as data, for the GM to approve."""
    grades = {k: terms(k, f"generals-{p}", rules.names_for(k)) for k, p in OUTFIT.items()}
    features = Many("features", terms("feature", "generals-feature", rules.names_for("features")))
    return (
        Clause({"type": type_}, "{type}", "{type}"),
        Clause({"count": Number("number")}, "count {number}|(x|×) {number}", "{number} (шт|штук)"),
        Clause({"name": Quoted("text")}, "named {text}", "название {text}"),
        *(Clause({key: slot}, f"{{{key}}}", f"{{{key}}}") for key, slot in grades.items()),
        Clause({"carried_by": carrier}, "carried by {unit}", "транспорт: {unit}"),
        Clause({"features": features}, "features: {features}", "особенности: {features}"),
    )
