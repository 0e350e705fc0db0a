"""Handing orders in, and asking what may be ordered."""

import sys
from argparse import Namespace
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.terminal import Terminal
from voevoda.core.choices import Choice, assemble
from voevoda.core.faults import (
    Fault,
    Refusal,
    faults_under,
    illegal,
    refuse_errors,
    unknown,
    unreadable,
    warning,
)
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.files.text import read_text
from voevoda.files.yaml import Source, parse_yaml
from voevoda.referee.account import account_of
from voevoda.referee.game import Game
from voevoda.referee.hand_ins import Echo
from voevoda.referee.orders import split_amendments
from voevoda.reports.document import Writer
from voevoda.reports.formats.terminal import draw
from voevoda.reports.post import last_story
from voevoda.reports.story import as_typed, order_lines, tell


def run_order(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        game.position.viewer(values.seat)
        text = read_text(values.orders)
        source = _as_yaml(text, values)
        with source.blamed():
            if source.data is None and values.word is None:
                raise Refusal(unreadable(Msg("fault-empty")))
            data, key, amendments = split_amendments(game.position, source.data)
            if key and data:
                raise Refusal(illegal(Msg("cli-amendments-apart"), key))
            if key:
                post = last_story(game, terminal.language)
                with faults_under(key):
                    warnings = game.amend(values.seat, amendments, post, for_gm=True)
                lines = _amended(game, values.seat, terminal.language)
            elif values.seat == "gm":
                warnings, lines = _enter(game, data, terminal.language)
            else:
                warnings, lines = _hand_in(terminal, game, text, values)
        terminal.complain(source.locate(warnings))
        show_lines(terminal, lines)


def _as_yaml(text: str, values: Namespace) -> Source:
    """A player's file that is not YAML may be words; the GM's entries may not."""
    try:
        return parse_yaml(text, values.orders)
    except Refusal:
        if values.seat == "gm":
            raise
        return Source(text, values.orders)


def _hand_in(
    terminal: Terminal, game: Game, text: str, values: Namespace
) -> tuple[list[Fault], list[Line]]:
    def in_the_file(faults: Iterable[Fault]) -> list[Fault]:
        return [replace(fault, file=values.orders) for fault in faults]

    with game.atomically():
        trial = game.try_hand_in(values.seat, text, language=terminal.language)
        refuse_errors(in_the_file(trial.faults))
        warnings = in_the_file(game.hand_in(values.seat, text, word=values.word))
    lines = [*_echoed(trial.echoes), *_handed_in(game, values.seat)]
    return [*warnings, *_lateness(game)], lines


def _echoed(echoes: Sequence[Echo]) -> list[Line]:
    lines = [Line(echo.read, Msg("words-echo", typed=echo.typed)) for echo in echoes]
    return [Line(Msg("words-echo-heading"), style="heading"), *lines] if lines else []


def show_lines(terminal: Terminal, lines: Iterable[Line]) -> None:
    draw(list(Writer(terminal.language).blocks(lines)), sys.stdout)


def entered_lines(game: Game, after: int, language: str) -> list[Line]:
    """What the GM has entered since the last turn, but for its first events."""
    account = account_of(game, "gm")
    events = account.coming.entered.events[after:] if account.coming else ()
    return list(tell(account.system, events, account.names, language))


def entered_count(game: Game) -> int:
    coming = account_of(game, "gm").coming
    return len(coming.entered.events) if coming else 0


def _enter(game: Game, entries: Any, language: str) -> tuple[list[Fault], list[Line]]:
    with game.atomically():
        before = entered_count(game)
        warnings = game.enter(entries)
        heading = Line(Msg("cli-entered"), style="heading")
        return warnings, [heading, *entered_lines(game, before, language)]


def _lateness(game: Game) -> list[Fault]:
    deadline = game.position.system.deadline(game.position.state)
    if deadline is None or datetime.now() <= deadline:
        return []
    return [warning(Msg("cli-late", time=f"{deadline:%Y-%m-%d %H:%M}"))]


def _handed_in(game: Game, seat: str) -> list[Line]:
    account = account_of(game, seat)
    statuses = account.coming.orders if account.coming else ()
    heading = Msg("cli-orders-taken", seat=account.names[seat], turn=account.turn + 1)
    lines = [Line(heading, style="heading"), *order_lines(account.system, statuses, account.names)]
    word = game.desk.words.get(seat)
    return lines if word is None else [*lines, Line(Msg("cli-word", word=word))]


def _amended(game: Game, seat: str, language: str) -> list[Line]:
    account = account_of(game, seat)
    told = tell(account.system, account.turns[-1].amendments.events, account.names, language)
    return [Line(Msg("cli-amended", turn=account.turn), style="heading"), *told]


def run_choices(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        position = game.position
        actors = position.system.actors(position.state)
        viewer = position.viewer(values.seat)
        sides = {actor: side for actor, side in actors.items() if viewer.commands(side, actor)}
        if values.actor is None or "=" in values.actor:
            values.answers[:0] = filter(None, [values.actor])
            values.actor = _sole_actor(sides, values.seat)
        # The GM is offered what the actor's own seat would be.
        side = sides.get(values.actor)
        account = account_of(game, position.holder(side, values.actor) if side else values.seat)
    if values.actor not in sides:
        known = {actor: account.names.get(actor, actor) for actor in sides}
        raise Refusal(unknown("fault-unknown-id", values.actor, known))
    answers = assignments(values.answers)
    draft: dict[str, Any] = {}
    while choice := account.system.choices(account.view, sides[values.actor], values.actor, draft):
        if choice.key in answers:
            draft[choice.key] = _checked(choice, answers.pop(choice.key))
            continue
        show_lines(terminal, _offered(choice))
        if not choice.optional:
            return
        draft[choice.key] = None
    if answers:
        raise Refusal(*(illegal(Msg("cli-not-asked"), key) for key in answers))
    if order := assemble(draft):
        terminal.say(Msg("cli-order-so-far", order=as_typed(order)))


def _sole_actor(actors: Collection[str], seat: str) -> str:
    if seat not in actors and len(actors) != 1:
        raise Refusal(illegal(Msg("cli-which-actor", names=", ".join(actors))))
    return seat if seat in actors else next(iter(actors))


def _checked(choice: Choice, answer: Any) -> Any:
    if answer is None and choice.optional:
        return None
    offered = {as_typed(option.value): option.value for option in choice.options}
    if as_typed(answer) in offered:
        return offered[as_typed(answer)]
    if choice.kind == "number" and type(answer) is int and choice.bounds:
        if choice.bounds[0] <= answer <= choice.bounds[1]:
            return answer
    elif choice.kind == "point" and isinstance(answer, list):
        return answer
    raise Refusal(unknown("fault-unknown-value", as_typed(answer), list(offered), choice.key))


def _offered(choice: Choice) -> Iterable[Line]:
    key = "cli-choice-optional" if choice.optional else "cli-choice"
    yield Line(Msg(key, key=choice.key, prompt=choice.prompt), style="heading")
    if choice.kind == "cell":
        yield Line(" ".join(as_typed(option.value).replace(" ", "") for option in choice.options))
    elif choice.options:
        for option in choice.options:
            yield Line(
                joined(filter(None, (as_typed(option.value), option.label, option.cost)), " — ")
            )
    else:
        half = len(choice.bounds) // 2
        ends = (joined(choice.bounds[:half], "; "), joined(choice.bounds[half:], "; "))
        yield Line(joined(ends, " … "))
