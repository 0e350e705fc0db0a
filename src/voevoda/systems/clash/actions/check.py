"""Each leader may check one skill, for a bonus that lasts the round."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, cast

from pydantic import Field

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import ACTOR, Clause
from voevoda.core.schema import Id
from voevoda.core.system import Names
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.kit.character_sheet import Check, Figure, Skill, roll_check, skill_name
from voevoda.kit.phrases import skills
from voevoda.kit.pieces import names_in, of_side
from voevoda.kit.terms import Terms, total
from voevoda.systems.clash.actions.base import ArmyActor, LeaderActor, Words
from voevoda.systems.clash.events.fighting import Checked
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Leader, share_of
from voevoda.systems.clash.turn.context import Moment, Round
from voevoda.systems.clash.view import LeaderView

_MOST_DICE = 200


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
                ask.pick(f"checks.{id_}", prompt, offer, barred=_bar(actor.rules, id_, leader))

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
            if skill not in round_.rules.deeds or not round_.battle.can_check(leader):
                continue
            if not round_.has_power(id_, "cannot:check"):
                _roll(round_, id_, skill)


def _bar(rules: Rules, id_: str, leader: LeaderView) -> Fault | None:
    if not leader.can_check:
        return illegal(Msg("clash-fault-cannot-check", name=id_))
    if rules.has_power(leader, "cannot:check"):
        return illegal(Msg("clash-fault-check-banned", name=id_))
    return None


def _odds(rules: Rules, leader: Leader, skill: Skill) -> Text:
    deed = rules.deeds[skill]
    pool = leader.sheet.pool(skill, deed.figure) + share_of(leader, "check_dice")
    return Msg("clash-odds", dice=max(0, pool), need=deed.successes)


def roll_skill(
    round_: Round, id_: str, name: str, skill: Skill, figure: Figure | None
) -> tuple[Check, Terms]:
    """The check, and the dice that the GM's own rules have added to it."""
    leader = round_.battle.leaders[id_]
    pool, terms = leader.sheet.pool(skill, figure), bonuses_of(leader, "check_dice")
    if round_.engine is not None:
        round_.disclose(id_, "check_dice", openly=True)
        added = round_.engine.values("checks", id_, check_dice=pool + total(terms))
        terms += added.get("check_dice", ())
    pool = min(_MOST_DICE, pool + total(terms))
    return roll_check(round_.dice, name, pool, leader.sheet.skill(skill)), terms


def _roll(round_: Round, id_: str, skill: Skill) -> None:
    leader, deed, name = round_.battle.leaders[id_], round_.rules.deeds[skill], f"{id_}.check"
    check, terms = roll_skill(round_, id_, name, skill, deed.figure)
    if check.successes >= deed.successes and skill not in round_.deeds.get(leader.side, ()):
        round_.deeds.setdefault(leader.side, {})[skill] = deed
        if round_.engine is not None:
            round_.engine.carry(f"deeds:{skill}", id_, leader.side)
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
            terms=terms,
        )
    )
