"""Turning a roster into YAML, and printing a system's JSON Schema."""

from argparse import Namespace

from voevoda.app.systems import editor_schema
from voevoda.cli.output import write_text
from voevoda.cli.terminal import Terminal
from voevoda.formats.files.json_writer import to_json
from voevoda.formats.files.limits import MAX_ROSTER_BYTES
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import read_bytes
from voevoda.formats.files.yaml_writer import to_yaml
from voevoda.formats.rosters.convert import as_scenario_keys
from voevoda.registry import system_class


def run_roster(terminal: Terminal, args: Namespace) -> None:
    kind, content = system_class(args.system), read_bytes(args.roster, MAX_ROSTER_BYTES)
    with Source(None).blamed():
        keys, warnings = as_scenario_keys(kind, content, args.roster, of=args.of, sheet=args.sheet)
    write_text(terminal, to_yaml(keys), args.output)
    terminal.print_faults(warnings)


def run_schema(terminal: Terminal, args: Namespace) -> None:
    schema = editor_schema(args.system, terminal.language, of_orders=args.of_orders)
    write_text(terminal, to_json(schema), args.output)
