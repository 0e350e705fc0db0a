"""A fighter's order in words."""

from collections.abc import Mapping
from typing import Any, get_args

from voevoda.core.phrasebook import (
    Addressee,
    Clause,
    Inner,
    Many,
    Named,
    Number,
    OneOf,
    Phrasebook,
    Spaced,
    Wording,
    only,
    terms,
)
from voevoda.kit.character_sheet import Figure, Skill
from voevoda.kit.phrases import skills
from voevoda.systems.duel import synonyms
from voevoda.systems.duel.orders import COLOURS, SHARES, ActionName, Drama, Fact
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.tables.body import Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import PASS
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
    everyone = {id_: one["name"] or id_ for id_, one in view.fighters.items()}
    own = {id_: name for id_, name in everyone.items() if view.fighters[id_]["side"] == side}
    fighter = Named("fighter", everyone)
    deed = _deed(rules, fighter)
    declaration = _declaration(rules, fighter, deed)
    clauses = (*_before(), *declaration, *_after(declaration))
    return Phrasebook([Addressee(Named("fighter", own), clauses, only(own))], _EXAMPLES)


def _deed(rules: Rules, fighter: Named) -> tuple[Clause, ...]:
    def takes_a_weapon(said: Mapping[str, Any]) -> bool:
        """A blow is struck with what is in the hand, whatever weapon the order names."""
        instants = said.get("instants")
        named = [said.get("manoeuvre"), *(instants if isinstance(instants, list) else ())]
        rows = [row for id_, row in rules.manoeuvres.items() if id_ in named]
        picks = any(row.kind == "shot" or "draw" in row.effects for row in rows)
        return picks or said.get("action") == "ready"

    ids = [id_ for id_, row in rules.manoeuvres.items() if row.kind != "instant"]
    manoeuvre = terms("manoeuvre", "duel-manoeuvre", (*ids, PASS), **synonyms.MANOEUVRES)
    weapon = terms("weapon", "duel-item", (*rules.weapons, *rules.missiles, *rules.shields))
    share = terms("share", "duel-share", SHARES, **synonyms.SHARES)
    return (
        *_aimed(rules, manoeuvre),
        Clause(
            {"target": fighter},
            "(against|at|on|target) {fighter}",
            "(против|по|в|на|цель) {fighter:gent}",
        ),
        Clause(
            {"manoeuvre": manoeuvre, "target": fighter},
            "{manoeuvre} {fighter}",
            "{manoeuvre} {fighter}",
        ),
        Clause({"weapon": weapon}, "weapon: {weapon}", "оружие: {weapon}"),
        Clause({"weapon": weapon}, "[with] [a] {weapon}", "{weapon}", takes_a_weapon),
        Clause(
            {"to": Number("number", whole=False)},
            "to (the|) {number} m mark|to mark {number}",
            "до отметки {number} (м|)",
        ),
        Clause(
            {"dice": Number("count")},
            "[with] {count} (dice|die|d [10])|dice {count}",
            "[на] {count} (кубов|кубиков|костей|дайсов|(к|д) [10])|кубов {count}",
            message="duel-dice",
        ),
        Clause({"dice": share}, "[with] {share}", "{share}"),
    )


def _aimed(rules: Rules, manoeuvre: OneOf) -> tuple[Clause, ...]:
    """The rules heed a place only for a thrust at a joint, and a zone only for all else."""

    def is_at_a_joint(said: Mapping[str, Any]) -> bool:
        row = rules.manoeuvres.get(str(said.get("manoeuvre")))
        return row is not None and "gap_hit" in row.effects

    def is_at_a_zone(said: Mapping[str, Any]) -> bool:
        return "manoeuvre" in said and not is_at_a_joint(said)

    zone = terms("zone", "duel-zone", get_args(Zone), **synonyms.ZONES)
    place = terms("place", "duel-location", get_args(Location))
    part = terms("part", "duel-part", get_args(Part))
    flank = terms("flank", "duel-side", get_args(Flank))
    at = "(at the|at|to|in|)"
    return (
        Clause(
            {"manoeuvre": manoeuvre, "zone": zone},
            "{manoeuvre} at the {zone}",
            "{manoeuvre} в {zone:into}",
            is_at_a_zone,
        ),
        Clause({"manoeuvre": manoeuvre}, "{manoeuvre}", "{manoeuvre}"),
        Clause({"zone": zone}, at + " {zone}", "(в|по|) {zone:into}", is_at_a_zone),
        Clause({"zone": zone}, "zone: {zone}", "зона: {zone}"),
        Clause({"location": place}, at + " {place}", "(в|по) {place:into}", is_at_a_joint),
        Clause({"location": place}, "location: {place}", "место: {place}"),
        Clause({"part": part}, "(by the|by) {part}", "за {part:into}"),
        Clause({"side": flank}, "{flank}", "{flank}"),
        Clause(
            {"side": _WHICH, "zone": zone},
            at + " {which} {zone}",
            "(в|по) {which} {zone}",
            is_at_a_zone,
        ),
    )


def _declaration(rules: Rules, fighter: Named, deed: tuple[Clause, ...]) -> tuple[Clause, ...]:
    ids = [id_ for id_, row in rules.manoeuvres.items() if row.kind == "instant"]
    instant = terms("instant", "duel-manoeuvre", ids, **synonyms.MANOEUVRES)
    action = terms("action", "duel-action", get_args(ActionName), **synonyms.ACTIONS)
    skill, figure = skills(get_args(Skill)), terms("figure", "sheet-figure", get_args(Figure))
    need = Number("number")
    return (
        Clause({"instants": [instant]}, "{instant}", "{instant}"),
        Clause({"action": action}, "{action}", "{action}"),
        Clause(
            {"check": {"attribute": figure, "skill": skill}},
            "check {figure} + {skill}",
            "проверка: {figure} + {skill}",
        ),
        Clause({"check": {"skill": skill}}, "check {skill}|{skill} check", "проверка: {skill}"),
        Clause({"check": {"attribute": figure}}, "check {figure}", "проверка: {figure}"),
        Clause({"check": {"need": need}}, "needing {number}", "нужно (успехов:|) {number}"),
        Clause({"check": {"against": fighter}}, "opposed by {fighter}", "соперник: {fighter}"),
        Clause({"yield": True}, "yield|surrender", "сдаться|сдаваться"),
        Clause({"truce": True}, "(offer a|) truce", "(предложить|предлагать|) разойтись|перемирие"),
        *deed,
        Clause({"extra": [Inner("deed", deed)]}, "also {deed}", "(ещё|также): {deed}"),
    )


def _before() -> tuple[Clause, ...]:
    colour = terms("colour", "duel-colour", COLOURS)
    return (
        Clause({"renounce": colour}, "renounce {colour}", "(исключить|исключать) {colour}"),
        Clause({"initiative": colour}, "(colour:|choose|) {colour}", "(цвет:|выбирать|) {colour}"),
        Clause({"drop": True}, "drop (the|my|) weapon", "(бросить|бросать) оружие"),
        Clause({"shield_position": _HEIGHT}, "shield {height}", "щит {height}"),
    )


def _after(declaration: tuple[Clause, ...]) -> tuple[Clause, ...]:
    colour = terms("colour", "duel-colour", COLOURS)
    spend = terms("spend", "duel-spend", get_args(Drama), **synonyms.DRAMA)
    spends, other = Many("spends", spend), Inner("declaration", declaration)
    step = Inner("step", (*_conditions(), *declaration))
    steps = Many("steps", step, Wording(";", ";"), adds=True, ends_line=True)
    return (
        Clause(
            {"shield_next": _HEIGHT},
            "(afterwards|after the exchange) shield {height}",
            "после обмена щит {height}",
        ),
        Clause({"drama": spends}, "Drama: {spends}", "Драма: {spends}"),
        Clause(
            {"otherwise": other},
            "(otherwise|in the other role): {declaration}",
            "(иначе|в другой роли): {declaration}",
        ),
        Clause({"plan": {}}, "cancel (the|) plan", "отменить план|план отменён"),
        Clause(
            {"plan": {"initiative": colour}}, "planned colour: {colour}", "цвет плана: {colour}"
        ),
        Clause({"plan": {"drama": spends}}, "planned Drama: {spends}", "Драма плана: {spends}"),
        Clause({"plan": {"steps": steps}}, "plan: {steps}", "план: {steps}"),
    )


def _conditions() -> tuple[Clause, ...]:
    fact = terms("fact", "duel-fact", get_args(Fact), **synonyms.FACTS)
    measure = terms("measure", "duel-measure", get_args(Fact))
    comparison = Spaced("comparison", (measure, _SIGN, Number("number")))
    clauses = [Clause({}, "otherwise|else", "иначе", lambda said: not {"if", "unless"} & set(said))]
    for slot in (fact, comparison):
        gap = f" {{{slot.name}}}"
        clauses += [
            Clause({"if": [slot]}, "if" + gap, "если" + gap),
            Clause({"if": [slot]}, "and" + gap, "и" + gap, lambda said: "unless" not in said),
            Clause({"unless": [slot]}, "(unless|if not)" + gap, "(если не|кроме случая:)" + gap),
        ]
    return tuple(clauses)


_HEIGHT = OneOf("height", {"high": Wording("high", "высоко"), "low": Wording("low", "низко")})
_WHICH = OneOf("which", {"left": Wording("left", "левая"), "right": Wording("right", "правая")})
_SIGN = OneOf("sign", {sign: Wording(sign, sign) for sign in ("<", "<=", "=", ">=", ">")})
