"""Submitting orders."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voevoda.app.games import OpenGame
from voevoda.app.orders import Receipt, submit, submit_text
from voevoda.app.reports import require_viewer
from voevoda.cli.inputs import open_game, typed_or_pasted
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.formats.files.text import read_text

if TYPE_CHECKING:
    from voevoda.app.readings import SeatReadings


def run_order(terminal: Terminal, args: Namespace) -> None:
    def in_the_file(faults: Iterable[Fault]) -> list[Fault]:
        return [replace(fault, file=fault.file or args.orders) for fault in faults]

    with open_game(terminal, args.game) as game:
        require_viewer(game, args.seat)
        text, folder = read_text(args.orders), Path(args.orders).parent
        try:
            if args.reading is None:
                receipt = submit_text(game, args.seat, text, args.word, terminal.language, folder)
            else:
                receipt = _submit_reading(
                    terminal, game, args, _readings(game, args.seat, text), args.reading
                )
        except Refusal as refusal:
            faults = in_the_file(refusal.faults)
            if args.reading is not None or not (found := _offered(game, args.seat, text)):
                raise Refusal(*faults) from None
            receipt = _submit_reading(terminal, game, args, found, _chosen(terminal, found, faults))
    terminal.print_faults(in_the_file(receipt.faults))
    echoes = [Line(echo.read, Msg("words-echo", typed=echo.typed)) for echo in receipt.echoes]
    heading = [Line(Msg("words-echo-heading"), style="heading")] if echoes else []
    show_lines(terminal, [*heading, *echoes, *receipt.summary])


def run_nickname(terminal: Terminal, args: Namespace) -> None:
    from voevoda.app import readings

    with open_game(terminal, args.game) as game:
        if args.nickname is not None:
            readings.set_nickname(game, args.seat, args.nickname, args.called)
        seat = readings.read(game, args.seat, "")
    lines = [Line(joined((word, seat.names[id_]), " → ")) for word, id_ in seat.nicknames.items()]
    show_lines(terminal, lines or [Line(Msg("cli-no-nicknames"))])


def _readings(game: OpenGame, seat: str, text: str) -> "SeatReadings":
    from voevoda.app import readings

    return readings.read(game, seat, text)


def _offered(game: OpenGame, seat: str, text: str) -> "SeatReadings | None":
    """None for data, and for what can't be a player's post just now."""
    from voevoda.app import readings

    with suppress(Refusal):
        if not readings.is_data(text) and (found := readings.read(game, seat, text)).readings:
            return found
    return None


def _chosen(terminal: Terminal, found: "SeatReadings", faults: list[Fault]) -> int:
    """Show the readings, and ask which is right if there is anyone to ask."""
    terminal.print_faults(faults)
    lines = [Line(text) for text in found.refused]
    for number, reading in enumerate(found.readings, 1):
        lines.append(Line(Msg("cli-reading", number=number), style="heading"))
        for one in reading.orders:
            typed = " … ".join(found.text[start:end] for start, end in one.spans)
            told = Msg("story-order", actor=one.name, order=one.told)
            lines.append(Line(told, Msg("words-echo", typed=typed) if typed else None))
    show_lines(terminal, lines)
    if sys.stdin.isatty():
        terminal.hint(Msg("cli-which-reading"))
        if (answer := typed_or_pasted().strip()).isdecimal():
            return int(answer)
    raise Refusal(unreadable(Msg("cli-no-reading-taken")))


def _submit_reading(
    terminal: Terminal, game: OpenGame, args: Namespace, found: "SeatReadings", number: int
) -> Receipt:
    if not 1 <= number <= len(found.readings):
        raise Refusal(unreadable(Msg("cli-no-such-reading", number=number)))
    reading = found.readings[number - 1]
    word = args.word or reading.word
    return submit(
        game, args.seat, reading.hand_in, by_gm=True, word=word, language=terminal.language
    )
