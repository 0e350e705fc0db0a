"""Resolving, publishing, undoing and editing."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from voevoda.app import dice, entries, turns
from voevoda.app.games import OpenGame
from voevoda.cli.inputs import assignments, open_game, typed_or_pasted
from voevoda.cli.output import check_report, report, show_lines, writing_after_save
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg, joined
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import read_text
from voevoda.formats.files.yaml import read_yaml

_NEXT_STEPS = {"dice": "cli-waiting-dice", "entries": "cli-waiting", "draft": "cli-drafted"}
_HINTS = {
    "fault-no-orders": "cli-mean-it",
    "fault-narration-kept": "cli-narration-earlier",
    "fault-entries-kept": "cli-entries-again",
}


def run_turn(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        faces = read_yaml(args.dice) if args.dice else Source({})
        narration = read_text(args.narration) if args.narration else None
        check_report(game, args)
        made = None
        if args.bot or args.bots:
            from voevoda.app.bots import make_orders

            made = make_orders(game, args.bot or (), "default" if args.bots else None)
        retyped = _retyped_dice(terminal, game) if args.ask and not args.dice else ""
        with _hinted(args.game), game.changing(), faces.blamed():
            if retyped:
                dice.withdraw_all(game)
            done = turns.resolve(
                game,
                bots=made,
                draft=args.draft,
                ask=args.ask or None,
                dice=faces.data,
                narration=narration,
                keep_dice=args.keep_dice or None,
                without_orders=args.no_orders,
            )
        if done.without_orders:
            terminal.hint(Msg("cli-no-orders", actors=joined(done.without_orders)))
        warnings = done.warnings
        if args.ask or dice.is_rolled_elsewhere(game):
            warnings += _ask_for_dice(terminal, game, retyped)
        terminal.print_faults(_with_hint(fault, args.game) for fault in faces.locate(warnings))
        stage = turns.stage(game)
        with writing_after_save():
            report(terminal, game, args, draft=stage == "draft")
        if stage in _NEXT_STEPS:
            terminal.hint(Msg(_NEXT_STEPS[stage], game=args.game))


def _retyped_dice(terminal: Terminal, game: OpenGame) -> str:
    """Offer to replace the faces that an undo has kept, since the turn would not ask for them."""
    if turns.stage(game) not in ("orders", "draft") or not (rolls := dice.entered(game)):
        return ""
    for roll in rolls:
        terminal.hint(joined((roll.what, joined(roll.faces)), ": "))
    terminal.hint(Msg("cli-dice-again"))
    return typed_or_pasted().strip()


def _ask_for_dice(terminal: Terminal, game: OpenGame, text: str) -> list[Fault]:
    """Take rolls from standard input until the turn is done, or the GM enters nothing."""
    warnings: list[Fault] = []
    while question := dice.question(game):
        terminal.hint(question)
        if not (text := text or typed_or_pasted()).strip():
            break
        answered, text = dice.answer(game, text), ""
        for echo in answered.echoes:
            terminal.hint(echo)
        warnings += answered.warnings
        if answered.refusal and not sys.stdin.isatty():
            raise answered.refusal
        if answered.refusal:
            terminal.print_faults(replace(fault, line=None) for fault in answered.refusal.faults)
    return warnings


def _with_hint(fault: Fault, game: str) -> Fault:
    hint = _HINTS.get(fault.message.key)
    return fault.hinting(Msg(hint, game=game)) if hint else fault


@contextmanager
def _hinted(game: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(_with_hint(fault, game) for fault in refusal.faults)) from None


def run_publish(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        narration = read_text(args.narration) if args.narration else None
        check_report(game, args)
        terminal.print_faults(
            _with_hint(fault, args.game) for fault in turns.publish(game, narration)
        )
        with writing_after_save():
            report(terminal, game, args)


def run_narrate(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        if args.earlier == (args.story is not None):
            raise Refusal(illegal(Msg("cli-file-or-earlier")))
        text = turns.offered_narration(game) if args.earlier else read_text(args.story)
        if args.earlier and not text:
            raise Refusal(illegal(Msg("cli-no-earlier")))
        terminal.say(Msg("cli-narrated", turn=turns.narrate(game, text)))
        if args.earlier:
            terminal.say(text)


def run_undo(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        undone = turns.undo(game, args.why or "")
        terminal.print_faults(undone.warnings)
        terminal.say(undone.text)
        if undone.announces_seed:
            terminal.hint(Msg("cli-post-the-undo"))


def run_redo(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        done = entries.redo(game, terminal.language)
        terminal.print_faults(done.warnings)
        show_lines(terminal, done.lines)


def run_edit(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        done = entries.edit(game, assignments(args.values), args.why, terminal.language)
        terminal.print_faults(done.warnings)
        show_lines(terminal, done.lines)


def run_dice(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        if args.source:
            dice.choose_source(game, forum=args.source == "forum")
        terminal.say(Msg("cli-dice-forum" if dice.is_rolled_elsewhere(game) else "cli-dice-own"))
        for roll in dice.entered(game):
            terminal.say(
                Msg("cli-dice-entered", what=roll.what, name=roll.name, faces=joined(roll.faces))
            )
