"""Mangled lines get our own errors and nothing else. VOEVODA_FUZZ=N tries N for each system."""

import os
import random
import re

import pytest

from tests.formats.words.games import codec, starter
from tests.generic.games import SYSTEMS
from voevoda.formats.words.guide import guide
from voevoda.formats.words.lines import lines_of
from voevoda.kit.geometry.cell_labels import PAIRS
from voevoda.language.translator import Translator
from voevoda.referee.submissions import try_orders

CASES = int(os.environ.get("VOEVODA_FUZZ", "40"))
NOISE = [
    *"«»“”\"'`()[]{}:;,.-—#*_\\|>&!?\n\t\r\0\u00a0\u0301\u200b½²İß٣🐺",
    *("the", "не", "и", "->", "{move: [1]}", "{plan: 1}", '{"instants": 5}', "{a: {b: []}}", "{}"),
    *('"\\ud800"', "9" * 50, "-0", "1e999", "4,5", "1,5,", "0.1", "word:", "- ", ": ", "[b]"),
]


def pieces(text):
    return re.findall(r"-?\d+(?:[.,]\d+)*|\w+|[<>]=|\S", text)


def mangled(chance, lines, words):
    parts = pieces(chance.choice(lines))
    for _ in range(chance.randrange(4)):
        at = chance.randrange(len(parts) + 1)
        other = pieces(chance.choice(lines))
        new = chance.choice(
            ([], [chance.choice(NOISE)], [chance.choice(words)], other[1:], ["\n", *other])
        )
        parts[at : at + chance.randrange(2)] = new
    return "".join(part + " " * (chance.random() < 0.9) for part in parts)


@pytest.mark.parametrize("system", SYSTEMS)
def test_mangled_lines(system):
    position, chance = starter(system).position, random.Random(system)
    side = {"realm": "tur", "generals": "rebels", "front": "league"}.get(system, "north")
    own_codec, viewer = codec(starter(system), side), position.viewer(side)
    lines = [line for pair in own_codec.book.examples for line in pair]
    helps = [
        line.text for language in ("en", "ru") for line in guide(own_codec.book, language, PAIRS)
    ]
    words = pieces(" ".join(text for text in helps if isinstance(text, str)))
    accepted = 0
    for _ in range(CASES):
        text = mangled(chance, lines, words)
        try:
            trial = try_orders(position, {}, viewer, text, language="ru")
            assert all(map(Translator("ru").fault, trial.faults))
            if trial.ok and trial.echoes:  # what is echoed means what was typed
                again = try_orders(position, {}, viewer, "\n".join(e.read for e in trial.echoes))
                assert {echo.actor for echo in trial.echoes} == set(again.submitted)
                assert all(
                    trial.submitted[actor] == order for actor, order in again.submitted.items()
                )
                accepted += 1
        except Exception as error:
            error.add_note(repr(text))
            raise
    assert 0 < accepted < CASES


@pytest.mark.parametrize(
    ("system", "start", "unit"),
    [
        ("skirmish", "волки через", " 1"),
        ("skirmish", "волки атакуют пехоту", " или пехоту"),
        ("skirmish", "волки ", "{"),
        ("skirmish", "волки атакуют ", "«"),
        ("skirmish", "волки атакуют", " the"),
        ("duel", "план:", " иначе ещё ("),
        ("duel", "иначе", " подъём"),
        ("duel", "план:", " блок;"),
    ],
)
def test_long_repetitions_end(system, start, unit):
    """An exponential parser would never return."""
    line = start + unit * 200 + " ?"
    (fault,) = codec(starter(system), "north").read(lines_of(line)).faults
    assert fault.message.key in ("words-fault-unread-from", "words-fault-tangled")
