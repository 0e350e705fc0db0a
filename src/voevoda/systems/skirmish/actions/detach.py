"""A hero leaves his unit as the round opens. Either he or the unit may be told so."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import ACTOR, Clause
from voevoda.core.schema import Id, Model
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.phrases import CELL
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, name_and_hex
from voevoda.systems.skirmish.events import Detached
from voevoda.systems.skirmish.mechanics.attachment import joining_fault, take_back
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase

_REAR_FIRST = (3, 2, 4, 1, 5, 0)  # turns from the unit's facing


class DetachOrder(Model):
    hero: Id
    to: Hex | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"hero": data} if isinstance(data, str | int) else data


class Detach(UnitAction):
    moment = Moment.OPENING
    actor_type = Actor

    detach: DetachOrder | None = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board = actor.board
        heroes = [actor.id] if actor.unit.attached_to else board.leaders.get(actor.id, [])
        id_ = ask.pick(
            "detach.hero",
            "skirmish-ask-detach",
            offers.pieces(board.units, (h for h in heroes if board.units[h].status == "active")),
            partial(_hero_fault, actor, heroes),
            barred=joining_fault(board.rules),
            warned_too=True,
        )
        if id_ is not None:
            hero = board.units[id_]
            around, check = hexes.neighbours(hero.hex), partial(_exit_fault, actor, hero)
            ask.pick("detach.to", "skirmish-ask-detach-to", offers.cells(around), check)

    def describe(self, names: Names) -> Iterator[Text]:
        if order := self.detach:
            yield Msg("skirmish-order-detach", hero=name_and_hex(order.hero, order.to, names))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        himself = (
            ACTOR,
            "leave (the|his|her|) unit",
            "((выйти|выходить) из отряда|(покинуть|покидать) отряд|отсоединиться)",
        )
        by_the_unit = (
            words.hero,
            "(detach|release) {hero}",
            "(отпустить|отсоединить|отделить|вывести) {hero:accs}",
        )
        for hero, en, ru in (himself, by_the_unit):
            yield Clause(
                {"detach": {"hero": hero, "to": CELL}}, en + " to {cell}", ru + " на {cell}"
            )
            yield Clause({"detach": {"hero": hero}}, en, ru)

    def apply(self, phase: Phase, id_: str) -> None:
        round_, board, order = phase.round, phase.round.board, self.detach
        if order is None or (host_id := board.units[order.hero].attached_to) is None:
            return
        hero, host = board.units[order.hero], board.units[host_id]
        if round_.is_banned(order.hero, "move"):
            return
        if hero.status != "active" or (to := _exit(board, hero, host, order.to)) is None:
            round_.fail(id_, "skirmish-failed-cannot_detach")
            return
        path, seen_by = (host.hex, to), board.audience(host)
        round_.events.append(Detached(seen_by=seen_by, unit=order.hero, host=host_id, path=path))
        board.detach(order.hero, to)
        round_.abilities.note("enters", order.hero)
        for stat, by in take_back(hero, host).items():
            phase.modify(host_id, stat, by, willingly=True)


def _hero_fault(actor: Actor, heroes: Sequence[str], id_: str) -> Fault | None:
    if id_ not in heroes:
        key = "skirmish-fault-not-attached" if id_ == actor.id else "skirmish-fault-not-leader"
        return illegal(Msg(key, hero=id_, name=actor.id))
    hero = actor.board.units[id_]
    host = actor.board.units[hero.attached_to or ""]
    if hero.status != "active":
        return warning(Msg("skirmish-fault-unconscious", name=hero.name))
    if host.morale is not None and 0 <= host.morale < hero.lends.get("morale", 0):
        return warning(Msg("skirmish-fault-will-flee", name=host.name))
    return None


def _exit_fault(actor: Actor, hero: Unit, to: Hex) -> Fault | None:
    if to not in hexes.neighbours(hero.hex):
        return illegal(Msg("skirmish-fault-detach-to", at=cell_label(hero.hex)))
    if other := actor.board.seen_at(hero.side, to):
        return actor.entry_fault(to, hero) or warning(Msg("skirmish-fault-taken", name=other.name))
    return actor.entry_fault(to, hero)


def _exit(board: Board, hero: Unit, host: Unit, wanted: Hex | None) -> Hex | None:
    around = hexes.neighbours(host.hex)
    exits = (around[(host.direction + turn) % 6] for turn in _REAR_FIRST)
    return next((at for at in exits if wanted in (None, at) and board.has_room(hero, at)), None)
