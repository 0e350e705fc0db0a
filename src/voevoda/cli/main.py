"""The `voevoda` command. It imports only what the chosen command needs, to start quickly."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

from voevoda.cli.arguments import COMMANDS
from voevoda.cli.errors import OutputLost
from voevoda.cli.parser import parse, show_help
from voevoda.cli.terminal import Terminal, prepare_streams
from voevoda.core.faults import Refusal, unknown
from voevoda.core.messages import Msg
from voevoda.language.choice import LANGUAGES, system_language

OUTPUT_LOST = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if arguments is None else arguments)
    prepare_streams()
    terminal = Terminal(_chosen_language(argv), system_language())
    try:
        status = _run(terminal, argv)
        sys.stdout.flush()  # here, where a failure can still be explained
        return status
    except OutputLost as lost:
        terminal.hint(Msg("storage-output", cause=lost.faults[0].message))
        return OUTPUT_LOST
    except Refusal as refusal:
        terminal.print_faults(refusal.faults)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        _drop_output()
        return 0
    except OSError as error:
        # Code that writes files raises its own refusals, so this error is from standard output.
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _drop_output()
        terminal.hint(Msg("storage-output", cause=error.strerror or ""))
        return OUTPUT_LOST


def _drop_output() -> None:
    """Keep Python from failing again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _chosen_language(argv: list[str]) -> str | None:
    """Found before the other arguments are parsed, so that errors in them use this language."""
    flat = [part.lower() for word in argv for part in word.split("=", 1)]
    chosen = (after for word, after in pairwise(flat) if word == "--lang")
    return next((language for language in chosen if language in LANGUAGES), None)


def _run(terminal: Terminal, argv: list[str]) -> int:
    if argv[:1] == ["--version"]:
        from importlib.metadata import version

        terminal.say(f"voevoda {version('voevoda')}")
        return 0
    if argv and argv[0].startswith("--lang"):  # it may come before the command too
        cut = 1 if "=" in argv[0] else 2
        argv = argv[cut:] + argv[:cut] if argv[cut:] else []
    if argv[:1] == ["help"]:
        argv = [*argv[1:], "--help"]
    if argv[:1] == ["campaign"]:  # its commands have two words
        is_bare = not argv[1:] or argv[1].startswith("-")
        argv = ["--help"] if is_bare else [" ".join(argv[:2]), *argv[2:]]
    command = None if not argv or argv[0].startswith("-") else argv[0]
    if command is not None and command not in COMMANDS:
        raise Refusal(unknown("cli-unknown-command", command, list(COMMANDS)))
    wants_help = not argv or "-h" in argv or "--help" in argv
    if command is None or wants_help:
        show_help(terminal, command)
        return 0 if wants_help else BAD_INPUT
    args = parse(command, argv[1:])
    module = import_module(f"voevoda.cli.commands.{COMMANDS[command][0]}")
    status: int | None = getattr(module, f"run_{command.replace(' ', '_')}")(terminal, args)
    return status or 0
