"""Each leader may check one skill, for a bonus that lasts the round."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, cast

from pydantic import Field

from voevoda.core.faults import illegal, unknown
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import ACTOR, Clause
from voevoda.core.schema import Id
from voevoda.core.system import Names
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.kit.character_sheet import Skill, skill_name
from voevoda.kit.phrases import skills
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.clash.actions.base import ArmyActor, LeaderActor, Words
from voevoda.systems.clash.events.fighting import Checked
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Leader
from voevoda.systems.clash.turn.context import Moment, Round


class MakeChecks(Action):
    moment = Moment.OPENING

    checks: dict[Id, Annotated[str, row_of("deeds")] | None] = Field(default_factory=dict)

    @staticmethod
    def declare(ask: Ask, actor: ArmyActor | LeaderActor) -> None:
        leaders = of_side(actor.view.leaders, actor.side)
        for id_ in ask.typed("checks") or ():
            if id_ not in leaders:
                fault = unknown("army-fault-unknown-leader", id_, names_in(leaders))
                ask.require(fault.under("checks", id_))
        for id_, leader in leaders.items():
            if actor.id in (actor.side, id_):
                prompt = Msg("clash-ask-check", leader=leader.name)
                offer = Offer(actor.rules.deeds, skill_name, partial(_odds, actor.rules, leader))
                away = illegal(Msg("clash-fault-cannot-check", name=id_))
                ask.pick(f"checks.{id_}", prompt, offer, barred=None if leader.can_check else away)

    def describe(self, names: Names) -> Iterator[Text]:
        for skill in self.checks.values():
            if skill is None:
                yield Msg("clash-order-no-check")
            else:
                yield Msg("clash-order-check", skill=skill_name(skill))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        skill = skills(words.rules.deeds)
        if leader := words.leader:
            yield Clause(
                {"checks": {leader: skill}},
                "{skill} check by {leader}",
                "проверка за {leader:accs}: {skill}",
            )
            yield Clause(
                {"checks": {leader: None}}, "no check by {leader}", "без проверки за {leader:accs}"
            )
        else:
            yield Clause(
                {"checks": {ACTOR: skill}},
                "{skill} check|[check] {skill}",
                "проверка: {skill}|[проверка навыка] {skill}",
            )
            yield Clause({"checks": {ACTOR: None}}, "no check", "без проверки")

    def apply(self, round_: Round, side: str) -> None:
        for id_, leader in of_side(round_.battle.leaders, side).items():
            skill = cast(Skill, self.checks.get(id_))
            if skill in round_.rules.deeds and round_.battle.can_check(leader):
                _roll(round_, id_, skill)


def _odds(rules: Rules, leader: Leader, skill: Skill) -> Text:
    deed = rules.deeds[skill]
    return Msg("clash-odds", dice=leader.sheet.pool(skill, deed.figure), need=deed.successes)


def _roll(round_: Round, id_: str, skill: Skill) -> None:
    leader, deed, name = round_.battle.leaders[id_], round_.rules.deeds[skill], f"{id_}.check"
    check = leader.sheet.check(round_.dice, name, skill, deed.figure)
    if check.successes >= deed.successes:
        round_.deeds.setdefault(leader.side, {})[skill] = deed
    round_.events.append(
        Checked(
            side=leader.side,
            rolls=(name,),
            leader=id_,
            skill=skill,
            sure=check.sure,
            successes=check.successes,
            needed=deed.successes,
            attack=deed.attack,
            morale=deed.morale,
        )
    )
