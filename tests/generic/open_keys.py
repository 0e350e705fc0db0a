"""The keys that no type can list, because they follow a table or the installed systems.

Each shape of f-string is given here with its keys, read from that table.
"""

from typing import get_args, get_type_hints

from tests.generic.catalogues import messages
from voevoda.bots.lineup import BOTS
from voevoda.campaign import entries as campaign_entries
from voevoda.cli.arguments import COMMANDS, LANGUAGE
from voevoda.core.viewers import GM, PUBLIC
from voevoda.kit.army import line
from voevoda.referee import entries as game_entries
from voevoda.referee.records import Operation
from voevoda.registry import _entries, quartermaster_class, system_class, system_names


def open_keys():
    systems = {name: system_class(name) for name in system_names()}
    masters = {name: quartermaster_class(name) for name in _entries("voevoda.quartermasters")}
    arguments = [LANGUAGE, *(argument for _, taken in COMMANDS.values() for argument in taken)]
    line_fields = ["men", "class", *line._FIELDS]
    # The other tests are told by what they lead to.
    told_tests = {*systems["front"].rules_type().tests, "morale"}
    told_tests -= {"seize", "support_command", "support_tactics"}
    one_part = {
        "{}-title": systems,
        "{}-stat": systems,
        "army-example-{}": line_fields,
        "army-field-{}": ["name", "troops", *line_fields],
        "bots-name-{}": BOTS,
        "cli-argument-{}": [argument.name for argument in arguments],
        "cli-command-{}": [command.replace(" ", "-") for command in COMMANDS],
        "front-pass-{}": told_tests,
        "front-fail-{}": told_tests,
        "page-{}": [key.removeprefix("page-") for key in messages("page", "en")],
        # The start can't be undone, and an episode is entered by its campaign, with no form.
        "story-undone-{}": set(get_args(get_type_hints(Operation)["kind"])) - {"start"},
        "web-entry-{}": game_entries.ENTRY_TYPES.keys() - {"episode"},
        "web-campaign-{}": campaign_entries.ENTRY_TYPES,
        "web-viewer-{}": [GM.id, PUBLIC.id],
    }
    by_system = {
        "{}-rule-{}": {
            name: system.rules_type.model_fields.keys() - {"abilities", "events"}
            for name, system in systems.items()
        },
        "{}-ruling-{}": {name: system.rules_type.rulings for name, system in systems.items()},
        "{}-ledger-{}": {name: master.entry_types for name, master in masters.items()},
    }
    return {
        **{shape: set(map(shape.format, parts)) for shape, parts in one_part.items()},
        **{
            shape: {shape.format(name, part) for name, parts in table.items() for part in parts}
            for shape, table in by_system.items()
        },
        "{}-entry-{}": set(),  # optional: it is asked for only if the translator knows it
        "{}-note-{}": set(),  # checked where each note is made: see `NOTE_MAKERS`
        "{}-journal": set(),  # SQLite's file, and no key
    }
