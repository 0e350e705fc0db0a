"""What comes with a system: its scenarios and its rules."""

from argparse import Namespace

from voevoda.app.systems import load_system
from voevoda.cli.output import write_report, write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import example_text
from voevoda.registry import system_class
from voevoda.render.posts.rulebook import rules_data, rules_page


def run_example(terminal: Terminal, args: Namespace) -> None:
    text = example_text(args.system, args.example, terminal.language)
    write_text(terminal, text, args.output, is_draft=True)
    if args.example is None:
        names = ", ".join(system_class(args.system).examples)
        terminal.hint(Msg("cli-other-examples", system=args.system, names=names))


def run_rules(terminal: Terminal, args: Namespace) -> None:
    system, language = load_system(args.system), terminal.language
    write_report(
        terminal, args, lambda: rules_page(system, language), lambda: rules_data(system, language)
    )
