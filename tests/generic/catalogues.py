"""The catalogues of messages, as the tests read them."""

from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse

import voevoda
from voevoda.language.translator import catalogue_file
from voevoda.registry import system_names

PACKAGE = Path(voevoda.__file__).parent
CATALOGUES = [*sorted(f.stem for f in PACKAGE.glob("language/locale/en/*.ftl")), *system_names()]


def source(catalogue, language):
    return catalogue_file(catalogue, language).read_text("utf-8")


@cache
def messages(catalogue, language):
    """Each key, with its text."""
    text = source(catalogue, language)
    entries = parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [e for e in entries if isinstance(e, ast.Message)]
    assert len(found) == len({entry.id.name for entry in found}), "a key is given twice"
    return {entry.id.name: text[entry.value.span.start : entry.span.end] for entry in found}


def all_keys():
    return {key for catalogue in CATALOGUES for key in messages(catalogue, "en")}
