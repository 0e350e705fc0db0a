"""Resolving, publishing, undoing and editing."""

import sys
from argparse import Namespace
from dataclasses import replace

from voevoda.bots.lineup import Lineup, read_lineup
from voevoda.cli.commands.orders import entered_count, entered_lines, show_lines
from voevoda.cli.inputs import assignments, open_game, typed_or_pasted
from voevoda.cli.output import report
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, joined
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import parse
from voevoda.core.spelling import tidy
from voevoda.files.text import read_text
from voevoda.files.yaml import Source, read_yaml
from voevoda.referee.account import account_of
from voevoda.referee.asking import answer_dice, dice_question
from voevoda.referee.game import Game


def run_turn(terminal: Terminal, values: Namespace) -> None:
    if values.draft:
        values.viewer = values.viewer or "gm"
    with open_game(terminal, values.game) as game:
        dice = read_yaml(values.dice) if values.dice else Source({})
        narration = read_text(values.narration) if values.narration else None
        # The report is made inside, so that a bad `--as` or `-o` leaves the turn unresolved.
        with game.atomically():
            bots = read_lineup(values.bot, game.position, "default" if values.bots else None)
            silent = [] if values.bots else _without_orders(game, bots)
            with dice.blamed():
                game.supply(parse(SuppliedFaces, tidy(dice.data, SuppliedFaces)))
                if narration is not None:
                    game.narrate(narration, coming_turn=True)
                bot = bots if bots.names else None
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


def _without_orders(game: Game, bots: Lineup) -> list[str]:
    account = account_of(game, "gm")
    if account.coming is None or account.coming.waiting is not None:
        return []
    return [
        account.names.get(status.actor, status.actor)
        for status in account.coming.orders
        if status.status == "missing" and bots.name_for(status.side, status.actor) is None
    ]


def _ask_for_dice(terminal: Terminal, game: Game) -> list[Fault]:
    """Take rolls from standard input until the turn is done, or the GM enters nothing."""
    warnings: list[Fault] = []
    while question := dice_question(game):
        terminal.hint(question)
        if not (text := typed_or_pasted()).strip():
            break
        answered = answer_dice(game, text)
        warnings = answered.warnings
        if refusal := answered.refusal:
            if not sys.stdin.isatty():
                raise refusal
            terminal.complain(replace(fault, line=None) for fault in refusal.faults)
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
        show_lines(terminal, entered_lines(game, before, terminal.language))
