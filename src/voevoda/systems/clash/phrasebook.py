"""An army's orders, and its leaders' checks, in words."""

from voevoda.core.phrasebook import (
    ACTOR,
    Addressee,
    Clause,
    Many,
    Named,
    OneOf,
    Phrasebook,
    Wording,
    names_of,
)
from voevoda.kit.phrases import NO_ORDERS, skills
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import View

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
    leader = Named("leader", names_of(view.leaders, lambda one: one.side == side))
    skill = skills(rules.deeds)
    own_check = (
        Clause(
            {"checks": {ACTOR: skill}},
            "{skill} check|[check] {skill}",
            "проверка: {skill}|[проверка навыка] {skill}",
        ),
        Clause({"checks": {ACTOR: None}}, "no check", "без проверки"),
        NO_ORDERS,
    )
    army = Named("side", {side: view.sides[side].name or side})
    addressees = (
        Addressee(army, _army(view, side, leader, skill), side),
        Addressee(leader, own_check),
    )
    return Phrasebook(addressees, _EXAMPLES)


def _army(view: View, side: str, leader: Named, skill: OneOf) -> tuple[Clause, ...]:
    own = Named("unit", names_of(view.units, lambda unit: unit.side == side))
    foe = Named("enemy", names_of(view.units, lambda unit: unit.side != side))
    units, enemies = Many("units", own, _IN_TURN), Many("enemies", foe, _IN_TURN)
    return (
        Clause(
            {"commit": units},
            "(commit|send in) {units}",
            "в бой (идут|идёт|): {units}|(ввести|бросить|послать) в бой {units}"
            "|{units} [идут|идёт] в бой",
        ),
        Clause(
            {},
            "commit (everyone|all)|fight on|attack [with everyone]",
            "в бой (идут|) все|все [идут] в бой|сражаться|атаковать [всеми силами]",
            lambda said: "commit" not in said and said.get("withdraw") != "now",
        ),
        Clause(
            {"losses": units},
            "lose first {units}|losses {units}",
            "первыми терять {units:accs}|терять [первыми] {units}|потери: {units}",
        ),
        Clause(
            {"catch": enemies},
            "catch (first|) {enemies}",
            "(первыми|) (настигать|догонять) {enemies:accs}",
        ),
        Clause(
            {"checks": {leader: skill}},
            "{skill} check by {leader}",
            "проверка за {leader:accs}: {skill}",
        ),
        Clause({"checks": {leader: None}}, "no check by {leader}", "без проверки за {leader:accs}"),
        Clause(
            {"withdraw": "now"},
            "(withdraw|retreat) (at once|now)",
            "(отступить|отступать) (немедленно|сразу)|немедленно (отступить|отступать)",
        ),
        Clause(
            {"withdraw": True},
            "(withdraw|retreat|fall back) (after this round|after the round|)",
            "(после раунда|) (отступить|отступать)|(отступить|отступать) после раунда",
        ),
        Clause({"withdraw": False}, "(do not|don't) (withdraw|retreat)", "не отступать"),
        Clause({"pursue": False}, "(do not|don't) pursue|no pursuit", "не преследовать"),
        Clause({"pursue": True}, "pursue", "преследовать"),
    )
