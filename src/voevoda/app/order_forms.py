"""What one actor may be ordered to do, as a form that is filled in field by field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault, Refusal, illegal, unknown
from voevoda.core.messages import Msg, Text
from voevoda.core.turns import ByActor
from voevoda.kit.extras import Variants
from voevoda.referee.forms import order_form
from voevoda.referee.player_report import PlayerReport, build_report


@dataclass(frozen=True)
class FilledForm:
    fields: tuple[tuple[Choice, Any], ...]  # each with its answer, or None
    order: Any = None  # once it is whole
    description: Text | None = None  # if it is legal
    faults: tuple[Fault, ...] = ()
    comparable: bool = False  # it has amounts, of which the odds can find the best


@dataclass(frozen=True)
class Questions:
    _report: PlayerReport
    _side: str
    _actor: str

    def next(self, answers: Draft) -> Choice | None:
        return self._report.system.choices(self._report.view, self._side, self._actor, answers)


def questions(game: OpenGame, seat: str, actor: str | None) -> Questions:
    """With no `actor`, the seat's only one. The GM is offered what the actor's player would be."""
    with game.reading() as referee:
        position = referee.position
        viewer, actors = position.viewer(seat), position.system.actors(position.state)
        sides = {id_: side for id_, side in actors.items() if viewer.commands(side, id_)}
        if actor is None and seat not in sides and len(sides) != 1:
            raise Refusal(illegal(Msg("cli-which-actor", names=", ".join(sides))))
        actor = actor or (seat if seat in sides else next(iter(sides)))
        if actor not in sides:
            known = {id_: position.names.get(id_, id_) for id_ in sides}
            raise Refusal(unknown("fault-unknown-id", actor, known))
        return Questions(
            build_report(referee, position.holder(sides[actor], actor)), sides[actor], actor
        )


def fill(game: OpenGame, seat: str, actor: str, answers: Mapping[str, Any]) -> FilledForm:
    with game.reading() as referee:
        listed = referee.statuses(seat, optional=True)
        if not (own := next((status for status in listed if status.actor == actor), None)):
            raise Refusal(illegal(Msg("web-fault-no-actor")))
        report = build_report(referee, own.holder)
        made = order_form(report, own.side, actor, answers)
        if made.order is None:
            return FilledForm(made.fields)
        checked = referee.try_submit(own.holder, ByActor({actor: made.order}))
    if (order := checked.submitted.get(actor)) is None:
        return FilledForm(made.fields, made.order, None, checked.faults)
    system = report.system
    description = system.describe(order, report.names)
    variants = isinstance(system, Variants) and system.variants(report.view, own.side, actor, order)
    return FilledForm(made.fields, made.order, description, checked.faults, bool(variants))
