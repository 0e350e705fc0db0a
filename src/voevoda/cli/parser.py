"""Reading the command line with argparse, but with help and errors in the user's language."""

import argparse
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from voevoda.cli.arguments import COMMANDS, LANGUAGE, Argument
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal, unknown, unreadable
from voevoda.core.messages import Msg

_HELP_COLUMN = 24


class _Parser(argparse.ArgumentParser):
    """Takes everything as optional text. `parse` validates it: argparse's errors are English."""

    def error(self, message: str) -> NoReturn:
        flag = next((word for word in message.replace(":", " ").split() if word[0] == "-"), "")
        key = "cli-needs-value" if "expected" in message else "cli-bad-arguments"
        raise Refusal(unreadable(Msg(key, name=flag)))


def parse(command: str, words: Sequence[str]) -> argparse.Namespace:
    arguments = (*COMMANDS[command][1], LANGUAGE)
    parser = _Parser(add_help=False, allow_abbrev=False)
    for argument in arguments:
        if argument.flags:
            action = (
                "append"
                if argument.count == "many"
                else "store"
                if argument.value
                else "store_true"
            )
            parser.add_argument(*argument.flags, dest=argument.name, action=action)
    args, rest = parser.parse_known_args(words)
    flags = [flag for argument in arguments for flag in argument.flags]
    stray = [word for word in rest if word.startswith("-") and word.lstrip("-")[:1].isalpha()]
    faults = [unknown("cli-unknown-flag", word.partition("=")[0], flags) for word in stray]
    rest = [word for word in rest if word not in stray and word != "--"]
    for argument in arguments:
        if argument.count in ("*", "+"):
            setattr(args, argument.name, rest)
            rest = []
        elif not argument.flags:
            setattr(args, argument.name, rest.pop(0) if rest else None)
        faults += _validate(argument, args)
    if rest and not stray:
        faults.append(unreadable(Msg("cli-extra", words=" ".join(rest))))
    if faults:
        raise Refusal(*faults, unreadable(Msg("cli-usage", usage=_usage(command))))
    return args


def _validate(argument: Argument, args: argparse.Namespace) -> Iterator[Fault]:
    value: Any = getattr(args, argument.name)
    if value is None or value == []:
        if _is_required(argument):
            yield unreadable(Msg("cli-missing", name=_synopsis(argument)))
    elif argument.choices:
        setattr(args, argument.name, value.lower())
        if value.lower() not in argument.choices:
            yield unknown("fault-unknown-value", value, argument.choices, argument.flags[-1])
    elif argument.least is not None:
        if value.isascii() and value.isdigit() and len(value) < 20 and int(value) >= argument.least:
            setattr(args, argument.name, int(value))
        else:
            yield unreadable(Msg("cli-want-number", least=argument.least), argument.flags[-1])


def _is_required(argument: Argument) -> bool:
    return argument.required or (not argument.flags and argument.count in (None, "+"))


def _synopsis(argument: Argument) -> str:
    more = "..." if argument.count in ("*", "+") else None
    return " ".join(filter(None, (*argument.flags[:1], argument.value, more)))


def _usage(command: str) -> str:
    arguments = COMMANDS[command][1]
    synopses = (_synopsis(a) if _is_required(a) else f"[{_synopsis(a)}]" for a in arguments)
    return " ".join(("voevoda", command, *synopses))


def _about(command: str) -> Msg:
    return Msg(f"cli-command-{command.replace(' ', '-')}")


def show_help(terminal: Terminal, command: str | None) -> None:
    if command is None:
        terminal.say(Msg("cli-about"))
        rows = [(name, _about(name)) for name in COMMANDS]
    else:
        terminal.say(Msg("cli-usage", usage=_usage(command)))
        terminal.say(_about(command))
        arguments = (*COMMANDS[command][1], LANGUAGE)
        rows = [
            (_synopsis(argument), Msg(f"cli-argument-{argument.name}")) for argument in arguments
        ]
    column = _HELP_COLUMN if command else 20
    terminal.say("")
    for name, meaning in rows:
        lines = textwrap.wrap(terminal.translate(meaning), 96 - column)
        lines = lines if len(name) < column - 3 else ["", *lines]
        terminal.say(f"  {name}".ljust(column) + f"\n{' ' * column}".join(lines))
    if command is None:
        terminal.say("")
        terminal.say(Msg("cli-first-steps"))
