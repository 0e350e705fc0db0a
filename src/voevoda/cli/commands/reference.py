"""What comes with a system: its scenarios, its packs and its rules."""

from argparse import Namespace

from voevoda.app.systems import bundled_text, load_system
from voevoda.cli.output import write_report, write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.packs.bundled import pack_titles
from voevoda.registry import system_class
from voevoda.render.posts.rulebook import rules_data, rules_page


def run_example(terminal: Terminal, args: Namespace) -> None:
    text = bundled_text(args.system, args.example, terminal.language)
    write_text(terminal, text, args.output, is_draft=True)
    if args.example is None:
        names = ", ".join(system_class(args.system).examples)
        terminal.hint(Msg("cli-other-examples", system=args.system, names=names))
        if titles := pack_titles([args.system], terminal.language):
            names = ", ".join(f"{name} ({title})" for name, title in titles.items())
            terminal.hint(Msg("cli-bundled-packs", system=args.system, names=names))


def run_rules(terminal: Terminal, args: Namespace) -> None:
    system, language = load_system(args.system), terminal.language
    write_report(
        terminal, args, lambda: rules_page(system, language), lambda: rules_data(system, language)
    )
