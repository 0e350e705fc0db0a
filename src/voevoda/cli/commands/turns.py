"""Resolving, publishing, undoing and editing."""

import re
import sys
from argparse import Namespace

from voevoda.cli.commands.orders import entered_count, entered_lines, show_lines
from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.output import report
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import parse
from voevoda.core.spelling import tidy
from voevoda.files.text import read_text
from voevoda.files.yaml import Source, read_yaml
from voevoda.referee.account import account_of
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game


def run_turn(terminal: Terminal, values: Namespace) -> None:
    if values.draft:
        values.viewer = values.viewer or "gm"
    with open_game(terminal, values.game) as game:
        dice = read_yaml(values.dice) if values.dice else Source({})
        narration = read_text(values.narration) if values.narration else None
        # The report is made inside, so that a bad `--as` or `-o` leaves the turn unresolved.
        with game.atomically():
            silent = [] if values.bots else _without_orders(game)
            with dice.blamed():
                game.supply(parse(SuppliedFaces, tidy(dice.data, SuppliedFaces)))
                if narration is not None:
                    game.narrate(narration, coming_turn=True)
                bot = default_bot if values.bots else None
                warnings = game.turn(bot=bot, ask=values.ask, draft=values.draft)
            show = report(terminal, game, values)
        if silent:
            terminal.hint(Msg("cli-no-orders", actors=joined(silent)))
        if values.ask and game.dice_wanted:
            warnings = _ask_for_dice(terminal, game)
            show = report(terminal, game, values)
        terminal.complain(dice.locate(warnings))
        show()
        if game.desk.wait is not None:
            terminal.hint(
                Msg("cli-waiting-dice" if game.dice_wanted else "cli-waiting", game=values.game)
            )
        elif values.draft:
            terminal.hint(Msg("cli-drafted", game=values.game))


def _without_orders(game: Game) -> list[str]:
    account = account_of(game, "gm")
    if account.coming is None or account.coming.waiting is not None:
        return []
    missing = (status.actor for status in account.coming.orders if status.status == "missing")
    return [account.names.get(actor, actor) for actor in missing]


def _ask_for_dice(terminal: Terminal, game: Game) -> list[Fault]:
    """Take rolls from standard input until the turn is done. Each is kept once typed."""
    warnings: list[Fault] = []
    while wanted := game.dice_wanted:
        terminal.hint(Msg("cli-ask-dice", name=wanted.name, count=wanted.count, sides=wanted.sides))
        if not (line := sys.stdin.readline().strip()):
            break
        try:
            if not re.fullmatch(r"\d{1,4}([\s,;+]+\d{1,4})*", line):
                raise Refusal(unreadable(Msg("cli-want-faces", text=line)))
            warnings = game.answer(tuple(map(int, re.findall(r"\d+", line))))
        except Refusal as refusal:
            if not sys.stdin.isatty():
                raise  # the lines after it were meant for other rolls
            terminal.complain(refusal.faults)
    return warnings


def run_publish(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        narration = read_text(values.narration) if values.narration else None
        with game.atomically():
            warnings = game.publish(narration)
            show = report(terminal, game, values)
        terminal.complain(warnings)
        show()


def run_narrate(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        game.narrate(read_text(values.narration))
        terminal.say(Msg("cli-narrated", turn=game.desk.turn + game.desk.drafting))


def run_undo(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        undone, warnings = game.undo(values.why or "")
        terminal.complain(warnings)
        terminal.say(Msg(f"story-undone-{undone.kind}", turn=undone.turn))


def run_edit(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        with game.atomically():
            before = entered_count(game)
            warnings = game.edit(assignments(values.values), values.why)
        terminal.complain(warnings)
        show_lines(terminal, entered_lines(game, before))
