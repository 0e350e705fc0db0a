"""What a unit does after its move: one blow, one volley or a stance."""

from collections.abc import Iterator
from typing import Annotated, get_args

from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.army.labels import weapon_name
from voevoda.systems.field.actions.base import TARGET, Target, UnitAction, UnitActor, Words
from voevoda.systems.field.events.units import StanceTaken
from voevoda.systems.field.mechanics.powers import bans_blow, has_impact
from voevoda.systems.field.state import ANY, Stance
from voevoda.systems.field.tables import Pace
from voevoda.systems.field.turn.attacks import Attack, strike
from voevoda.systems.field.turn.context import Turn


class Fight(UnitAction):
    attack: Annotated[Target | None, Described("field-order-attack", name=TARGET)] = None
    shoot: Annotated[Target | None, Described("field-order-shoot", name=TARGET)] = None
    stance: Stance | None = None

    @staticmethod
    def declare(ask: Ask, actor: UnitActor) -> None:
        pace = ask.answers.get("move")
        if pace is None:  # it has been refused
            return
        actor.pick_unit(ask, "attack", "field-ask-attack", _attack_fault(actor, pace))
        barred = actor.one_of(ask, "shoot", "attack") or _shot_fault(actor, pace)
        actor.pick_unit(ask, "shoot", "field-ask-shoot", barred)
        barred = actor.one_of(ask, "stance", "attack", "shoot") or _pace_fault(actor, pace)
        stances = offers.rows("field-stance", get_args(Stance))
        ask.pick("stance", "field-ask-stance", stances, barred=barred)

    def describe(self, names: Names) -> Iterator[Text]:
        if self.stance:
            yield Msg(f"field-stance-{self.stance}")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"attack": words.enemy},
            "[then] attack {enemy}",
            "[затем] (атаковать|атака [на]|в атаку на|(напасть|нападать) на|бить) {enemy:accs}",
        )
        yield Clause(
            {"shoot": words.enemy},
            "[then] (shoot|fire|volley) (at|on|) {enemy}",
            "[затем] (залп|стрелять|огонь) (по|в) {enemy:datv}|[затем] (обстрелять|залп) {enemy}",
        )
        yield Clause(
            {"stance": "defend"},
            "defend",
            "защищаться|обороняться|оборона|(в|держать) оборону|[в] защите",
        )
        yield Clause({"stance": "ready"}, "ready", "наготове|приготовиться|изготовиться")

    def apply(self, turn: Turn, id_: str) -> None:
        unit = turn.units[id_]
        if self.stance:
            unit.stance = self.stance
            turn.has_readied |= self.stance == "ready"
            unit.aiming = self.stance == "ready" and turn.activated[id_] == "hold"
            seen_by = (unit.side,) if self.stance == "ready" else unit.audience
            turn.events.append(StanceTaken(seen_by=seen_by, unit=id_, stance=self.stance))
            turn.settle()
        if (wanted := self.attack or self.shoot) is None:
            return
        shot, charged = self.shoot is not None, id_ in turn.charged
        targets = [other for other in turn.targets(unit, shot=shot) if wanted in (other, ANY)]
        if targets and not turn.is_falling_back(unit):
            impact = charged and has_impact(turn.rules, unit)
            turn.struck.add(id_)
            strike(turn, Attack(id_, targets[0], shot, charging=charged, impact=impact))
        elif bans_blow(turn.rules, unit, shot=shot) and id_ not in turn.unordered:
            turn.lapse(unit.side, id_, "banned")
        elif id_ not in turn.unordered:
            turn.lapse(unit.side, id_, "retreating" if targets else "no_target")


def _pace_fault(actor: UnitActor, pace: str) -> Fault | None:
    keys = {
        "wait": "field-fault-waits",
        "run": "field-fault-after-run",
        "charge": "field-fault-after-charge",
    }
    return actor.fault(keys[pace]) if pace in keys else None


def _attack_fault(actor: UnitActor, pace: str) -> Fault | None:
    if pace != "charge" and (fault := _pace_fault(actor, pace)):
        return fault
    if actor.unit.melee is None:
        return actor.fault("field-fault-unarmed")
    return _ban(actor, "melee")


def _ban(actor: UnitActor, deed: str) -> Fault | None:
    """One that comes during the turn costs the unit its attack, and not its move."""
    return actor.ban("attack", deed) if actor.chain else None


def _shot_fault(actor: UnitActor, pace: Pace) -> Fault | None:
    unit = actor.unit
    if fault := _pace_fault(actor, pace):
        return fault
    if unit.ranged is None:
        return actor.fault("field-fault-unarmed")
    if not actor.board.shoots_after(unit, pace):
        return actor.fault("field-fault-shoots-standing", weapon=weapon_name(unit.ranged.weapon))
    return actor.fault("field-fault-no-ammo") if unit.ammo == 0 else _ban(actor, "shoot")
