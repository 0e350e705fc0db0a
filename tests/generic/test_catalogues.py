"""The two languages say the same things, and the code asks for nothing that they lack."""

import re

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from tests.generic.catalogues import CATALOGUES, PACKAGE, messages, source
from voevoda.render.posts.prose import SUFFIX

CATEGORIES = {"zero", "one", "two", "few", "many"}  # and `other`, which any choice may have
PLURAL_FORMS = {"en": {"one", "other"}, "ru": {"one", "few", "many"}}


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_both_languages_have_the_same_keys_and_arguments(catalogue):
    english, russian = (
        {key: set(re.findall(r"\$\w+", text)) for key, text in messages(catalogue, lang).items()}
        for lang in ("en", "ru")
    )
    assert english == {key: args for key, args in russian.items() if not key.endswith(SUFFIX)}


class Selects(Visitor):
    """Gathers the names of the variants of each select expression, however deep it stands."""

    def __init__(self, entry):
        self.found = []
        self.visit(entry)

    def visit_SelectExpression(self, node):
        keys = (variant.key for variant in node.variants)
        self.found.append({key.name for key in keys if isinstance(key, ast.Identifier)})
        self.generic_visit(node)


def missing_forms(text, language):
    return [
        (entry.id.name, form)
        for entry in parse(text).body
        for names in Selects(entry).found
        if names & CATEGORIES
        for form in sorted(PLURAL_FORMS[language] - names)
    ]


@pytest.mark.parametrize("language", PLURAL_FORMS)
def test_every_plural_has_all_its_forms(language):
    texts = (source(catalogue, language) for catalogue in CATALOGUES)
    assert [missing for text in texts for missing in missing_forms(text, language)] == []


PLANTED = """\
whole = { $n ->
    [0] никого
    [one] ход
    [few] хода
   *[many] ходов
}
no-plural = { $side ->
    [left] слева
   *[other] справа
}
other-for-two = { $n ->
    [one] ход
   *[other] ходов
}
nested = { $n ->
    [one] ход
    [few] хода
   *[many] ходов и { $m ->
        [1] день
        [few] дня
       *[many] дней
    }
}
-term = { $n ->
    [one] ход
    [few] хода
   *[other] ходов
}
"""


def test_a_missing_plural_form_is_found():
    assert missing_forms(PLANTED, "ru") == [
        ("other-for-two", "few"),
        ("other-for-two", "many"),
        ("nested", "one"),
        ("term", "many"),
    ]
    assert missing_forms("a = { $n ->\n [one] turn\n *[many] turns\n}", "en") == [("a", "other")]


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_every_key_in_the_code_is_in_the_catalogue(catalogue):
    """These are written in full; test_built_keys.py has the f-strings."""
    code = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    known, key = messages(catalogue, "en"), rf'"({catalogue}-[\w-]+)"'
    assert set(re.findall(rf"Msg\(\s*{key}", code)) - set(known) == set()
    # A Term names only the start of its keys.
    others = set(re.findall(key, code)) - set(known)
    assert {k for k in others if not any(m.startswith(f"{k}-") for m in known)} == set()
    # Neither test could follow a key that is built in another way.
    assert re.findall(rf'"{catalogue}-[^"\s]*"(?:\.format\(| [+%] )', code) == []
