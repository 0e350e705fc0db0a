"""What one actor may be ordered to do, as a form that is filled in field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.taps import Reach, Taps
from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault, Refusal, illegal, unknown
from voevoda.core.messages import Msg, Text
from voevoda.core.scene import Scene
from voevoda.core.turns import ByActor
from voevoda.kit.extras import Variants
from voevoda.referee.forms import Form, aims_of, answers_of, order_form
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.referee.submissions import CheckedOrders


@dataclass(frozen=True)
class FormField:
    choice: Choice
    answer: Any
    diagram: Scene | None


@dataclass(frozen=True)
class FilledForm:
    fields: tuple[FormField, ...]
    answers: dict[str, Any]
    reach: Reach
    situation: tuple[Text, ...]
    is_unlike_the_order: bool = False  # the actor's order says more than the form can
    order: Any = None  # once it is whole
    description: Text | None = None  # if it is legal
    aims: Sequence[Any] = ()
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


class ActorForm:
    """The form of one of a seat's actors. Use it while the game is being read."""

    def __init__(self, game: OpenGame, seat: str, actor: str) -> None:
        self._referee = game.referee
        listed = self._referee.statuses(seat, optional=True)
        if not (own := next((status for status in listed if status.actor == actor), None)):
            raise Refusal(illegal(Msg("web-fault-no-actor")))
        self._status, self._report = own, build_report(self._referee, own.holder)
        self.holder, self.taps = own.holder, Taps(self.form, self._is_sound)
        self._forms: dict[str, Form] = {}

    def form(self, answers: Mapping[str, Any]) -> Form:
        """Kept, since a tap and its reach ask for the same form several times."""
        if (key := repr(answers)) not in self._forms:
            status = self._status
            self._forms[key] = order_form(self._report, status.side, status.actor, answers)
        return self._forms[key]

    def fill(self, answers: Mapping[str, Any] | None) -> FilledForm:
        """With no `answers`, those of the order that the actor has."""
        system, view, names = self._report.system, self._report.view, self._report.names
        side, actor = self._status.side, self._status.actor
        # One who owes an answer to a new stage adds it to what he has said, and starts afresh.
        given = None if self._status.status == "missing" else self._status.order
        if answers is None and given is not None:
            answers = answers_of(self._report, side, actor, given)
        made = self.form(answers or {})
        draft = {choice.key: answer for choice, answer in made.fields}
        filled = FilledForm(
            tuple(FormField(c, a, system.diagram(view, actor, draft, c)) for c, a in made.fields),
            dict(answers or {}),
            self.taps.reach(answers or {}),
            tuple(system.situation(view, actor, names)),
            answers is None and given is not None,
            made.order,
        )
        if made.order is None:
            return filled
        checked = self._check(made.order)
        if (order := checked.submitted.get(actor)) is None:
            return replace(filled, faults=checked.faults)
        return replace(
            filled,
            description=system.describe(order, names),
            aims=aims_of(system, order),
            faults=checked.faults,
            comparable=isinstance(system, Variants)
            and bool(system.variants(view, side, actor, order)),
        )

    def _check(self, order: Any) -> CheckedOrders:
        return self._referee.try_submit(self.holder, ByActor({self._status.actor: order}))

    def _is_sound(self, order: Any) -> bool:
        return not self._check(order).faults
