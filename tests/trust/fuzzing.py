"""Seeded bad input. VOEVODA_FUZZ gives the number of cases; scripts/fuzz.py sets it."""

import copy
import os

from voevoda.core.faults import Refusal
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator

ODD_VALUES = (
    *(None, True, False, 0, 1, -1, 2, 7, 100, -100, 10**6, 10**12, -(10**12), 10**30, 10**400),
    *(0.5, -0.5, 1e300, float("nan"), float("inf")),
    *("", " ", "0", "-1", "gm", "public", "draw", "a.b", "ё", "\0", "\ud800", "{ $x }", "x" * 300),
    *(
        [],
        [[]],
        [0],
        [-1, -1],
        [1, 2, 3],
        [999, 999],
        ["x"],
        [None],
        {},
        {"": None},
        {"x": {"y": 1}},
    ),
)
ODD_TEXT = (
    *"0123456789 \t\n.,;:+-−–*/%<>=≥()[]{}#'\"\\\0\u00a0\u200b\ud800²٣½ßİёЁ🎲",
    *("9" * 30, "9" * 5000, "1e9", "nan", "inf", "-0", "0,5", "  ", "x" * 300),
)


def cases(in_ci):
    return int(os.environ.get("VOEVODA_FUZZ") or in_ci)


def places(data, path=()):
    """Every path in JSON-like data, with its value."""
    yield path, data
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, (*path, key))


def spoilt_data(data, random, words=()):
    """A copy with a value or two replaced, dropped, repeated or put under another key."""
    holder = [copy.deepcopy(data)]
    for _ in range(random.choice((1, 1, 1, 2))):
        found = list(places(holder))[1:]
        (*above, key), _ = random.choice(found)
        parent = holder
        for step in above:
            parent = parent[step]
        pool = random.choice((ODD_VALUES, words or ODD_VALUES, [value for _, value in found]))
        other, how = copy.deepcopy(random.choice(pool)), random.randrange(6)
        if how > 1 or parent is holder:
            parent[key] = other
        elif how:
            del parent[key]
        elif isinstance(parent, list):
            parent.insert(key, copy.deepcopy(parent[key]))
        else:
            parent[other if isinstance(other, str) else "x"] = parent.pop(key)
    return holder[0]


def spoilt_text(text, random, words=()):
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(text))
        end, other = start + random.choice((0, 0, 1, 2, 8)), random.randint(0, len(text))
        piece = random.choice(("", text[other : other + 9], random.choice(ODD_TEXT + tuple(words))))
        text = text[:start] + piece + text[end:]
    return text


def is_accepted(action, given):
    """Whether `action(given)` returns. It may only refuse, in words of both languages."""
    try:
        try:
            action(given)
        except Refusal as refusal:
            assert refusal.faults
            for language in LANGUAGES:
                assert all(map(Translator(language).fault, refusal.faults))
            return False
    except Exception as error:
        error.add_note(f"The input: {given!a:.2000}")
        raise
    return True
