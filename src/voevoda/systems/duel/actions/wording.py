"""A declaration in words: how it is read back to its author, and how he can say it."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Clause, Inner, Named, Number, OneOf, Wording, terms
from voevoda.core.system import Names
from voevoda.kit.character_sheet import Figure, Skill
from voevoda.kit.phrases import skills
from voevoda.systems.duel.actions import synonyms
from voevoda.systems.duel.declarations import ROUND_ACTIONS, SHARES, CheckOrder, Declaration, Deed
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.show.words import check_name, dice_name, item_name, manoeuvre_name
from voevoda.systems.duel.tables.body import Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import PASS

_WHICH = OneOf("which", {"left": Wording("left", "левая"), "right": Wording("right", "правая")})


def describe_declaration(declared: Declaration, names: Names) -> Text:
    parts: list[Text] = list(map(manoeuvre_name, declared.instants))
    if declared.action:
        parts.append(Term("duel-action", declared.action))
    if declared.check:
        parts.append(_describe_check(declared.check, names))
    if declared.yields or declared.truce:
        parts.append(Msg("duel-order-yield" if declared.yields else "duel-order-truce"))
    parts += describe_deed(declared, names)
    for deed in declared.extra:
        parts.append(Msg("duel-order-extra", order=joined(describe_deed(deed, names))))
    return joined(parts)


def describe_deed(deed: Deed, names: Names) -> Iterator[Text]:
    if deed.manoeuvre:
        yield manoeuvre_name(deed.manoeuvre)
    if deed.weapon:
        yield item_name(deed.weapon)
    if deed.target:
        yield Msg("duel-order-target", foe=names.get(deed.target, deed.target))
    for key in ("zone", "location", "part", "side"):
        if value := getattr(deed, key):
            yield Term(f"duel-{key}", value)
    if deed.to is not None:
        yield Msg("duel-order-to", to=deed.to)
    if deed.dice:
        yield dice_name(deed.dice)


def _describe_check(check: CheckOrder, names: Names) -> Text:
    what = check_name(check.attribute, check.skill)
    if check.against:
        return Msg("duel-order-contest", what=what, foe=names.get(check.against, check.against))
    return Msg("duel-order-check", what=what, need=check.need)


def declaration_phrases(rules: Rules, fighter: Named) -> tuple[Clause, ...]:
    ids = [id_ for id_, row in rules.manoeuvres.items() if row.kind == "instant"]
    instant = terms("instant", "duel-manoeuvre", ids, **synonyms.MANOEUVRES)
    action = terms("action", "duel-action", ROUND_ACTIONS, **synonyms.ACTIONS)
    skill, figure = skills(get_args(Skill)), terms("figure", "sheet-figure", get_args(Figure))
    need, deed = Number("number"), _deed_phrases(rules, fighter)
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


def _deed_phrases(rules: Rules, fighter: Named) -> tuple[Clause, ...]:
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
        *_aim_phrases(rules, manoeuvre),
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


def _aim_phrases(rules: Rules, manoeuvre: OneOf) -> tuple[Clause, ...]:
    """A thrust at a joint is aimed at a location, and any other manoeuvre at a zone."""

    def is_at_a_joint(said: Mapping[str, Any]) -> bool:
        return rules.manoeuvre(str(said.get("manoeuvre"))).has("gap_hit")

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
