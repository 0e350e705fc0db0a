"""Asking what may be ordered."""

from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from voevoda.app.order_forms import questions
from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.choices import Choice, assemble
from voevoda.core.faults import Refusal, illegal, unknown
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.render.posts.house_rules import as_typed


def run_choices(terminal: Terminal, args: Namespace) -> None:
    if args.actor is not None and "=" in args.actor:
        args.actor, args.answers = None, [args.actor, *args.answers]
    with open_game(terminal, args.game) as game:
        asked = questions(game, args.seat, args.actor)
    answers = assignments(args.answers)
    draft: dict[str, Any] = {}
    while choice := asked.next(draft):
        # As in a file, a list of one item may be written as that item.
        if (key := choice.key) in answers or (key := key.removesuffix(".0")) in answers:
            draft[choice.key] = _checked(choice, answers.pop(key))
            continue
        show_lines(terminal, _offered(choice))
        if not choice.optional:
            return
        draft[choice.key] = None
    if answers:
        raise Refusal(*(illegal(Msg("cli-not-asked"), key) for key in answers))
    if order := assemble(draft):
        terminal.say(Msg("cli-order-so-far", order=as_typed(order)))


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
                joined(
                    filter(None, (as_typed(option.value), option.label, option.cost, option.about)),
                    " — ",
                )
            )
    else:
        half = len(choice.bounds) // 2
        ends = (joined(choice.bounds[:half], "; "), joined(choice.bounds[half:], "; "))
        yield Line(joined(ends, " … "))
