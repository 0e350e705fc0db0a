"""What comes with a system: its scenarios and its rules."""

from argparse import Namespace

from voevoda.app.systems import load_system
from voevoda.cli.output import deliver, deliver_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import example_text
from voevoda.registry import system_class
from voevoda.render.posts.rulebook import rules_data, rules_page


def run_example(terminal: Terminal, values: Namespace) -> None:
    text = example_text(values.system, values.example, terminal.language)
    deliver_text(terminal, text, values.output, is_draft=True)
    if values.example is None:
        names = ", ".join(system_class(values.system).examples)
        terminal.hint(Msg("cli-other-examples", system=values.system, names=names))


def run_rules(terminal: Terminal, values: Namespace) -> None:
    system, language = load_system(values.system), terminal.language
    deliver(
        terminal, values, lambda: rules_page(system, language), lambda: rules_data(system, language)
    )
