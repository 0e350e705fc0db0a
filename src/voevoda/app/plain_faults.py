"""Faults for a form, where the GM knows things by their names and never by an id or a key."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Joined, Msg, Text, joined
from voevoda.formats.files.glossary import glossary_of


def in_names(fault: Fault, system: str, names: Mapping[str, str], language: str) -> Fault:
    glossary = glossary_of(system)

    def name(word: str) -> str:
        is_key = word not in names and bool(glossary.names_of(word))
        return glossary.name(word, language) if is_key else names.get(word, word)

    def named(text: Text) -> Text:
        if isinstance(text, Msg):
            # A `value` is what he typed, and a `form` chooses among a message's variants.
            args = {k: v if k in ("value", "form") else named(v) for k, v in text.args.items()}
            return Msg(text.key, **args)
        if isinstance(text, Joined):
            return joined(map(named, text.parts), text.separator)
        return ", ".join(map(name, text.split(", "))) if type(text) is str else text

    message, hint = named(fault.message), fault.hint and named(fault.hint)
    assert isinstance(message, Msg)
    return replace(fault, message=message, hint=hint if isinstance(hint, Msg) else None)


@contextmanager
def rewording(change: Callable[[Fault], Fault]) -> Iterator[None]:
    """Each fault of a refusal inside is changed, and the refusal keeps its kind."""
    try:
        yield
    except Refusal as refusal:
        refusal.faults = tuple(map(change, refusal.faults))
        raise


def refusing_in_names(
    system: str, names: Mapping[str, str], language: str
) -> AbstractContextManager[None]:
    return rewording(lambda fault: in_names(fault, system, names, language))
