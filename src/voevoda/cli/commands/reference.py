"""What comes with a system: its scenarios and its packs."""

from argparse import Namespace

from voevoda.app.systems import bundled_text
from voevoda.cli.output import write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.packs.bundled import pack_titles
from voevoda.registry import system_class


def run_example(terminal: Terminal, args: Namespace) -> None:
    text = bundled_text(args.system, args.example, terminal.language)
    write_text(terminal, text, args.output, is_draft=True)
    if args.example is None:
        names = ", ".join(system_class(args.system).examples)
        terminal.hint(Msg("cli-other-examples", system=args.system, names=names))
        if titles := pack_titles([args.system], terminal.language):
            names = ", ".join(f"{name} ({title})" for name, title in titles.items())
            terminal.hint(Msg("cli-bundled-packs", system=args.system, names=names))
