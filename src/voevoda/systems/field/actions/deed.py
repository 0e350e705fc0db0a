"""A leader checks a skill or goes over to another unit. `turn/deeds.py` carries it out."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.core.told import NAME, ToldAs
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.character_sheet import skill_name
from voevoda.kit.phrases import skills
from voevoda.kit.pieces import names_in
from voevoda.systems.field.actions.base import LeaderAction, LeaderActor, Words

_DeedId = Annotated[str, row_of("deeds")]
_SKILL = ToldAs(lambda skill, _: skill_name(skill))


class Deed(LeaderAction):
    check: Annotated[_DeedId | None, Described("field-order-check", skill=_SKILL)] = None
    target: Annotated[Id | None, Described("field-order-target", name=NAME)] = None
    join: Annotated[Id | None, Described("field-order-join", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, actor: LeaderActor) -> None:
        deeds, friends = actor.board.rules.deeds, actor.board.army(actor.leader.side)

        def check(id_: str) -> Fault | None:
            if id_ in friends:
                return None
            return unknown("field-fault-unknown-friend", id_, names_in(friends))

        skill = ask.pick("check", "field-ask-check", offers.Offer(deeds, skill_name))
        needless = illegal(Msg("field-fault-needless-target", name=actor.id))
        barred = None if skill and deeds[skill].has_target else needless
        ask.pick("target", "field-ask-target", offers.pieces(friends), check, barred=barred)
        both = illegal(Msg("field-fault-one-of", unit=actor.id, names="check, join"))
        ask.pick(
            "join",
            "field-ask-join",
            offers.pieces(friends),
            lambda id_: check(id_) or _already_there(actor, id_),
            barred=both if skill else None,
        )

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        skill = skills(words.rules.deeds)
        en, ru = "({skill} check|[check] {skill})", "(проверка:|проверка навыка|) {skill}"
        yield Clause(
            {"check": skill, "target": words.own}, en + " (for|on) {unit}", ru + " для {unit:gent}"
        )
        yield Clause({"check": skill}, en, ru)
        yield Clause(
            {"join": words.own},
            "join {unit}",
            "(перейти|присоединиться|присоединяться) (к|в [отряд]) {unit:datv}",
        )


def _already_there(actor: LeaderActor, id_: str) -> Fault | None:
    if id_ != actor.leader.unit:
        return None
    return warning(Msg("field-warning-already-there", name=actor.leader.name))
