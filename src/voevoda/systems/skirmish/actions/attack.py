"""A unit goes for an enemy, and strikes or shoots. All do it at once: see `turn/attacks.py`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.phrasebook import Clause, Many, Wording
from voevoda.core.schema import Id
from voevoda.core.spelling import canonical
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, exclude
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.turn.context import Moment

_Target = Annotated[Id, AfterValidator(lambda id_: NEAREST if canonical(id_) == NEAREST else id_)]


class Attack(UnitAction):
    moment = Moment.ATTACKS

    attack: tuple[_Target, ...] = ()  # the first of these that is still there
    melee: bool = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        battle, unit, more = actor.board.battle, actor.unit, ask.more()
        things = battle.units | battle.walls

        def offer(earlier: Sequence[str]) -> offers.Offer[str]:
            if earlier and not more:
                return offers.pieces({})
            others = (id_ for id_ in things if id_ not in earlier)
            return offers.pieces(things, others, special={NEAREST: Msg("skirmish-nearest")})

        exclude(ask, "attack", "join")
        targets = ask.pick_list(
            "attack",
            lambda at: "skirmish-ask-attack-else" if at else "skirmish-ask-attack",
            offer,
            lambda _, id_: _target_fault(actor, id_),
            barred=actor.ban("attack"),
        )
        if more or unit.missile is not None:
            foes = {NEAREST, *actor.board.occupants.values()}.intersection(targets)
            barred = _unarmed(actor) if foes and unit.attack is None else needs_attack(ask)
            ask.flag("melee", "skirmish-ask-melee", barred=barred)

    def describe(self, names: Names) -> Iterator[Text]:
        if self.attack:
            called: dict[str, Text] = {**names, NEAREST: Msg("skirmish-nearest")}
            targets = joined((called.get(id_, id_) for id_ in self.attack), " / ")
            yield Msg(
                "skirmish-order-melee" if self.melee else "skirmish-order-attack", targets=targets
            )

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"attack": Many("enemies", words.enemy, Wording("or|else|or else", "или|иначе"))},
            "[then] (attack|charge|shoot [at]|fire (at|on)) {enemies}",
            "[затем] (атаковать|атака [на]|[идти] в атаку на|(напасть|нападать) на|натиск на|бить)"
            " {enemies:accs}"
            "|[затем] ((стрелять|огонь|залп|ударить|бить) (по|в)|обстрелять) {enemies}",
        )
        yield Clause({"melee": True}, "in melee|melee", "врукопашную|в ближнем бою")


def needs_attack(ask: Ask) -> Fault | None:
    """A refused attack counts as given, so that one mistake draws one fault."""
    is_given = ask.given("attack") or ask.typed("attack")
    return None if is_given else warning(Msg("skirmish-fault-needs-attack"))


def _target_fault(actor: Actor, id_: str) -> Fault | None:
    battle, unit = actor.board.battle, actor.unit
    if (wall := battle.walls.get(id_)) is not None:
        if battle.allied(unit.side, wall.side):
            return illegal(Msg("skirmish-fault-friend", name=id_))
        if unit.breach is None:
            return illegal(Msg("skirmish-fault-no-breach", name=actor.id))
        return warning(Msg("skirmish-fault-gone", name=id_)) if wall.broken else None
    known = None if id_ in battle.units else battle.units | battle.walls
    if id_ != NEAREST and (fault := actor.target_fault(id_, hostile=True, known=known)):
        return fault
    return None if unit.is_armed else _unarmed(actor)


def _unarmed(actor: Actor) -> Fault:
    return illegal(Msg("skirmish-fault-unarmed", name=actor.id))
