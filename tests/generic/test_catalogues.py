"""The two languages say the same things, and the code asks for nothing that they lack."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import voevoda
from voevoda.language.translator import catalogue_file
from voevoda.registry import system_names
from voevoda.render.posts.prose import SUFFIX

PACKAGE = Path(voevoda.__file__).parent
CATALOGUES = [*sorted(f.stem for f in PACKAGE.glob("language/locale/en/*.ftl")), *system_names()]


def messages(catalogue, language):
    """Each key, with its text."""
    text = catalogue_file(catalogue, language).read_text("utf-8")
    entries = parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [e for e in entries if isinstance(e, ast.Message)]
    assert len(found) == len({entry.id.name for entry in found}), "a key is given twice"
    return {entry.id.name: text[entry.value.span.start : entry.span.end] for entry in found}


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_both_languages_have_the_same_keys_and_arguments(catalogue):
    english, russian = (
        {key: set(re.findall(r"\$\w+", text)) for key, text in messages(catalogue, lang).items()}
        for lang in ("en", "ru")
    )
    assert english == {key: args for key, args in russian.items() if not key.endswith(SUFFIX)}


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_russian_plurals_have_all_three_forms(catalogue):
    for key, text in messages(catalogue, "ru").items():
        if "[one]" in text:
            assert "[few]" in text or "[other]" in text, key
            assert "[many]" in text or "[other]" in text, key


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_every_key_in_the_code_is_in_the_catalogue(catalogue):
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    known = messages(catalogue, "en")
    asked = set(re.findall(rf'"({catalogue}-[\w-]+)"', source))
    # A Term names only the start of its keys.
    assert {k for k in asked - set(known) if not any(m.startswith(f"{k}-") for m in known)} == set()
