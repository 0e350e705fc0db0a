"""A leader checks a skill or goes over to another unit."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.core.told import NAME, ToldAs
from voevoda.core.viewers import both
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.character_sheet import USUAL_FIGURE, skill_name
from voevoda.kit.phrases import skills
from voevoda.kit.pieces import names_in
from voevoda.systems.field.actions.base import LeaderAction, LeaderActor, Words
from voevoda.systems.field.events.leaders import DeedDone, Joined
from voevoda.systems.field.mechanics.chain import Reach, reach_of
from voevoda.systems.field.turn.context import Turn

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

        barred = None
        if actor.board.rules.has_power(actor.leader, "cannot:check"):
            barred = illegal(Msg("field-fault-banned", unit=actor.id, deed=Msg("field-ban-check")))
        skill = ask.pick("check", "field-ask-check", offers.Offer(deeds, skill_name), barred=barred)
        if skill and deeds[skill].target == "enemy":
            enemies = offers.pieces(actor.board.enemies(actor.leader.side))
            ask.pick("target", "field-ask-enemy", enemies, required=True)
        else:
            needless = illegal(Msg("field-fault-needless-target", name=actor.id))
            barred = None if skill and deeds[skill].has_target else needless
            ask.pick("target", "field-ask-target", offers.pieces(friends), check, barred=barred)
        clash = illegal(Msg("field-fault-one-of", unit=actor.id, names="check, join"))
        ask.pick(
            "join",
            "field-ask-join",
            offers.pieces(friends),
            lambda id_: check(id_) or _already_there(actor, id_),
            barred=clash if skill else None,
        )

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        skill = skills(words.rules.deeds)
        en, ru = "({skill} check|[check] {skill})", "(проверка:|проверка навыка|) {skill}"
        yield Clause(
            {"check": skill, "target": words.own}, en + " (for|on) {unit}", ru + " для {unit:gent}"
        )
        if any(deed.target == "enemy" for deed in words.rules.deeds.values()):
            enemy = replace(words.enemy, specials={})
            yield Clause(
                {"check": skill, "target": enemy},
                en + " against {enemy}",
                ru + " против {enemy:gent}",
            )
        yield Clause({"check": skill}, en, ru)
        yield Clause(
            {"join": words.own},
            "join {unit}",
            "(перейти|присоединиться|присоединяться) (к|в [отряд]) {unit:datv}",
        )

    def apply(self, turn: Turn, id_: str) -> None:
        leader = turn.leaders[id_]
        unit_id = self.join or self.target or leader.unit
        unit = turn.units[unit_id]
        deed = next((row for skill, row in turn.rules.deeds.items() if skill == self.check), None)
        is_hostile = deed is not None and deed.target == "enemy"
        if not leader.is_in:
            turn.lapse(leader.side, id_, "leader_out")
        elif turn.is_lost_to(leader.side, unit_id):
            turn.lapse(leader.side, id_, "goal_unseen" if unit.unseen else "goal_gone")
        elif (unit.side != leader.side) != is_hostile or (
            deed and turn.rules.has_power(leader, "cannot:check")
        ):
            turn.lapse(leader.side, id_, "impossible")
        elif turn.rules.deeds_in_zone and reach_of(turn, leader, unit.cell) is not Reach.INSIDE:
            turn.lapse(leader.side, id_, "outside_zone")
        elif self.check:
            _check(turn, id_, self.check, unit_id)
        else:
            turn.attach(leader, unit_id)
            turn.events.append(Joined(seen_by=unit.audience, leader=id_, unit=unit_id))


def _already_there(actor: LeaderActor, id_: str) -> Fault | None:
    if id_ != actor.leader.unit:
        return None
    return warning(Msg("field-warning-already-there", name=actor.leader.name))


def _check(turn: Turn, id_: str, name: str, unit_id: str) -> None:
    leader, unit, roll = turn.leaders[id_], turn.units[unit_id], f"{id_}.check"
    skill, deed = next(row for row in turn.rules.deeds.items() if row[0] == name)
    check = turn.check(id_, roll, skill, deed.figure or USUAL_FIGURE[skill])
    succeeds = check.successes >= deed.successes
    once = turn.rules.deeds_once
    morale = deed.morale if succeeds and not (once and unit.heartened) else 0
    control = deed.control if succeeds and not (once and leader.climbed) else 0
    rallied = succeeds and deed.rallies and unit.mood in ("wavering", "retreating")
    unit.morale += morale
    unit.heartened |= morale != 0
    leader.control += control
    leader.climbed |= control != 0
    if rallied:
        unit.mood = "steady"
    turn.events.append(
        DeedDone(
            seen_by=both(unit.audience, turn.units[leader.unit].audience),
            rolls=(roll,),
            leader=id_,
            skill=skill,
            target=unit_id if deed.has_target else None,
            check=check,
            needed=deed.successes,
            morale=morale,
            control=control,
            rallied=rallied,
        )
    )
    if succeeds:
        turn.abilities.carry(f"deeds:{skill}", id_, unit_id)
