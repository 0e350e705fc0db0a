"""A caster casts a list of spells. `turn/spells.py` has what each does."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.schema import Id, Model
from voevoda.core.system import Names
from voevoda.kit.abilities.action import with_effects
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, exclude
from voevoda.systems.skirmish.mechanics.magic import castable_spells, casts_left, is_cast_wasted
from voevoda.systems.skirmish.setup.scenario import SpellId
from voevoda.systems.skirmish.turn import spells
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase


class CastOrder(Model):
    name: SpellId
    target: Id


class Cast(UnitAction):
    moment = Moment.ATTACKS

    cast: tuple[CastOrder, ...] = ()

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        rules, left = actor.board.rules, casts_left(actor.unit)
        exclude(ask, "cast", "join")
        if not rules.cast_and_attack:
            exclude(ask, "cast", "attack")
        too_many = illegal(Msg("skirmish-fault-spells", limit=left))
        chosen: tuple[tuple[str, str], ...] = ()
        for at in count():
            name = ask.pick(
                f"cast.{at}.name",
                "skirmish-ask-spell",
                offers.rows("skirmish-spell", castable_spells(rules, actor.unit)),
                partial(_spell_fault, actor, chosen),
                barred=too_many if at == left else actor.ban("cast"),
            )
            if name is None:
                return
            target = ask.pick(
                f"cast.{at}.target",
                "skirmish-ask-target",
                offers.pieces(actor.board.units),
                partial(_target_fault, actor, chosen, name),
                required=True,
            )
            chosen += ((name, target),)

    def describe(self, names: Names) -> Iterator[Text]:
        for cast in self.cast:
            spell, target = Term("skirmish-spell", cast.name), names.get(cast.target, cast.target)
            yield Msg("skirmish-order-cast", name=spell, target=target)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        spell = with_effects(
            terms("spell", "skirmish-spell", words.rules.spells), words.rules, "spells"
        )
        yield Clause(
            {"cast": [{"name": spell, "target": words.anyone}]},
            "cast {spell} (on|at) {unit}|{spell} [on|at] {unit}",
            "[заклинание|колдовать|наложить] {spell} (на|в|по|) {unit:accs}",
        )

    def apply(self, phase: Phase, id_: str) -> None:
        round_, board, mover = phase.round, phase.round.board, phase.round.movers[id_]
        if round_.is_banned(id_, "cast"):
            return
        if not mover.can_pay(board.rules.spell_cost):
            round_.fail(id_, "skirmish-failed-no_points")
            return
        mover.pay(board.rules.spell_cost)
        caster, left = mover.unit, casts_left(mover.unit)
        for cast in self.cast:
            obstacle = spells.obstacle(board, caster, cast.name, board.units[cast.target])
            if why := obstacle if left else "skirmish-failed-cannot_cast":
                round_.fail(id_, why)
                continue
            left -= 1
            if board.rules.spells_per == "battle":
                caster.spells_spent += (cast.name,)
            spells.cast(phase, id_, cast.name, cast.target)


def _spell_fault(caster: Actor, earlier: Sequence[tuple[str, str]], name: str) -> Fault | None:
    rules = caster.board.rules
    if name not in (castable := castable_spells(rules, caster.unit)):
        return unknown("skirmish-fault-spell", name, castable)
    if not rules.repeat_spells and name in dict(earlier):
        return illegal(Msg("skirmish-fault-spell-twice", name=name))
    return None


def _target_fault(
    caster: Actor, earlier: Sequence[tuple[str, str]], name: str, id_: str
) -> Fault | None:
    rules = caster.board.rules
    if fault := caster.target_fault(id_, hostile=rules.spells[name].target == "enemy"):
        return fault
    target = caster.board.units[id_]
    if is_cast_wasted(rules, name, target, again=(name, id_) in earlier):
        return warning(Msg("skirmish-fault-spell-again", name=target.name))
    return None
