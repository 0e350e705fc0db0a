"""Russian lines as whole sentences, where the names in them can be inflected to agree.

A message leaves its names as they are, so that it suits any. A catalogue may add a variant,
`KEY-prose`, which asks for forms of them: `$unit-number` is `singular` or `plural`, and
`$target-datv` is a case. `$who-gender` is `masc`, `femn`, `neut` or `plur`, and `$does-femn` is a
predicate that agrees with such a subject. If any form is uncertain, the plain message is used.
"""

import re
from collections.abc import Callable
from functools import cache

from voevoda.core.messages import Joined, Msg, Term, Text, joined
from voevoda.language.translator import Translator, catalogue_file

SUFFIX = "-prose"

_PROSE_VARIANT = re.compile(rf"^([\w-]+){SUFFIX} =(.*(?:\n .*)*)", re.MULTILINE)
# All the parts of these take the case.
_CONJUNCTIONS = ("ability-and", "ability-or", "ability-as-well-as", "ability-each-of")
_QUALIFIED = "ability-search"  # words after a noun, `$who`, which alone takes the case
_ABBREVIATION = re.compile(r"[А-Я]{2,}\b")  # it never changes: «к БР»
_FORM = re.compile(r"\$(\w+)-(\w+)")


@cache
def prose_variants(catalogue: str, language: str) -> dict[str, frozenset[tuple[str, str]]]:
    """The keys that have a prose variant, each with the arguments and forms that it asks for."""
    text = catalogue_file(catalogue, language).read_text(encoding="utf-8")
    return {key: frozenset(_FORM.findall(pattern)) for key, pattern in _PROSE_VARIANT.findall(text)}


def in_prose(text: Text, translate: Translator, reword: Callable[[Msg], Text]) -> Text:
    """`reword` is given each message once its forms are chosen, the innermost first."""
    if isinstance(text, Joined):
        return joined((in_prose(part, translate, reword) for part in text.parts), text.separator)
    if not isinstance(text, Msg):
        return text
    args = {name: in_prose(value, translate, reword) for name, value in text.args.items()}
    wanted = prose_variants(text.key.partition("-")[0], translate.language).get(text.key)
    forms = {f"{name}-{form}": form_of(args[name], form, translate) for name, form in wanted or ()}
    if wanted is None or None in forms.values():
        return reword(Msg(text.key, **args))
    return reword(Msg(text.key + SUFFIX, **args, **{n: form or "" for n, form in forms.items()}))


def form_of(text: Text, form: str, translate: Translator) -> str | None:
    from voevoda.formats.words import declension  # its dictionary takes a moment to load

    is_list = isinstance(text, Joined) and text.separator == ", "
    names = list(map(translate, text.parts if isinstance(text, Joined) and is_list else [text]))
    if form == "number":
        is_plural = len(names) != 1 or declension.is_plural(names[0])
        return None if is_plural is None else "plural" if is_plural else "singular"
    if form == "gender":
        return declension.gender_of(translate(text))
    if form in ("femn", "neut", "plur"):
        return declension.agreeing(translate(text), form)
    if form == "listed":
        return declension.as_listed(translate(text))
    if isinstance(text, Term) and _ABBREVIATION.match(names[0]):
        return names[0]
    if isinstance(text, Msg) and text.key.startswith(_QUALIFIED) and "who" in text.args:
        who = form_of(text.args["who"], form, translate)
        return who and translate(Msg(text.key, **text.args | {"who": who}))
    if isinstance(text, Msg) and text.key in _CONJUNCTIONS:
        parts = {name: form_of(part, form, translate) or "" for name, part in text.args.items()}
        return translate(Msg(text.key, **parts)) if all(parts.values()) else None
    changed = [name if form == "nomn" else declension.declined(name, form) for name in names]
    if not changed or not all(changed):
        return None
    *first, last = filter(None, changed)
    return f"{', '.join(first)} и {last}" if first else last
