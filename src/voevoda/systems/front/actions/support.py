"""A unit calls on a battery for support. `turn/support.py` plays the call."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.schema import Id, Model
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.systems.front.actions.base import Actor, ExtraAction, Moment, RuleWords
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.support import call_support, mishap_chance


class Call(Model):
    battery: Id = Field(alias="from")
    target: Id
    mission: Annotated[str, row_of("missions")] = "attack"


class Support(ExtraAction):
    moment = Moment.AFTER_ORDER
    tests: ClassVar = {
        "support_command": SkillTest(skill="command", modifier=-10),
        "support_tactics": SkillTest(skill="tactics", modifier=-20),
    }

    support: Call | None = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board = actor.board
        risk = Msg("front-cost-mishap", chance=round(100 * mishap_chance(board, actor.id)))
        batteries = offers.pieces(board.units, partial(_batteries, actor), lambda _: risk)
        id_ = ask.pick("support.from", "front-ask-battery", batteries, partial(_call_fault, actor))
        if id_ is None:
            return
        battery = replace(actor, id=id_, unit=board.units[id_])
        ask.pick(
            "support.target",
            "front-ask-support-target",
            battery.offer_units(board.within_range(battery.unit)),
            battery.aim_fault,
            required=True,
            warned_too=True,
        )
        missions = offers.rows("front-mission", board.rules.missions)
        ask.pick("support.mission", "front-ask-mission", missions, required=True, default="attack")

    def describe(self, names: Names) -> Iterator[Text]:
        if call := self.support:
            mission = Term("front-mission", call.mission)
            battery, target = names[call.battery], names[call.target]
            yield Msg("front-calling", battery=battery, target=target, mission=mission)

    @staticmethod
    def phrases(words: RuleWords) -> Iterator[Clause]:
        mission = terms("mission", "front-mission", words.rules.missions)
        call = {"from": words.own, "target": words.enemy}
        en = "[call] support from {unit} (on|at|against) {enemy}"
        ru = "[вызвать] поддержка [от] {unit:gent} по {enemy:datv}"
        yield Clause({"support": call | {"mission": mission}}, en + " {mission}", ru + " {mission}")
        yield Clause({"support": call}, en, ru)

    def apply(self, turn: Turn, id_: str) -> None:
        if call := self.support:
            call_support(turn, id_, call.battery, call.target, call.mission)


def _batteries(actor: Actor) -> list[str]:
    return [id_ for id_ in actor.board.units if _can_answer(actor, id_)]


def _can_answer(actor: Actor, id_: str) -> bool:
    unit = actor.board.units[id_]
    is_friend = id_ != actor.id and unit.side == actor.unit.side
    return is_friend and unit.active and actor.board.answers_calls(unit)


def _call_fault(actor: Actor, battery: str) -> Fault | None:
    board = actor.board
    if banned := actor.ban_fault("call"):
        return banned
    if battery not in board.units or not _can_answer(actor, battery):
        known = {id_: board.units[id_].name for id_ in _batteries(actor)}
        key = "front-fault-no-battery" if board.rules.air_support else "front-fault-no-artillery"
        return unknown(key, battery, known)
    left = board.calls_left(board.units[battery])
    if left > actor.calls.get(battery, 0):
        return None
    key = "front-fault-battery-called" if left > 0 else "front-fault-battery-spent"
    return illegal(Msg(key, name=battery))
