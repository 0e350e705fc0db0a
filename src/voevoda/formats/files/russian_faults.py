"""Faults name the canonical words. These name them as one who writes in Russian does."""

from collections.abc import Collection
from dataclasses import replace

from voevoda.core.faults import Fault, Kind, Where, suggest
from voevoda.core.messages import Msg
from voevoda.formats.files.glossary import Glossary, all_glossaries, is_russian

_UNKNOWN_WORD_FAULTS = ("fault-unknown-key", "fault-unknown-value", "fault-unknown-entry")


def with_russian_hint(fault: Fault) -> Fault:
    """If an unknown key or word was typed in Russian, suggest the nearest Russian name."""
    typed = str(fault.message.args.get("name"))
    is_a_word = fault.message.key in _UNKNOWN_WORD_FAULTS or fault.scopes
    if not (fault.kind is Kind.UNKNOWN and is_a_word and is_russian(typed)):
        return fault
    glossary = _glossary_with(fault.known, fault.scopes)
    names = [_name(glossary, word, fault.scopes) for word in fault.known]
    return fault.hinting(suggest(typed, names) or fault.hint)


def with_russian_word(fault: Fault, typed_path: Where) -> Fault:
    """If its place was typed in Russian, so is the word that its message names."""
    word = fault.message.args.get("name")
    typed = {key: str(own) for key, own in zip(fault.path, typed_path, strict=True) if key != own}
    is_a_word = fault.scopes and fault.kind is not Kind.UNKNOWN
    if not (is_a_word and isinstance(word, str) and any(map(is_russian, typed.values()))):
        return fault
    name = _name(_glossary_with([word], fault.scopes), word, fault.scopes)
    name = typed.get(word, name).replace("_", " ")
    return replace(fault, message=Msg(fault.message.key, **fault.message.args | {"name": name}))


def _glossary_with(words: Collection[str], scopes: tuple[str, ...]) -> Glossary:
    """A fault does not name its system, so take the glossary that has most of its words."""
    return max(all_glossaries(), key=lambda g: sum(bool(g.names_of(w, scopes)) for w in words))


def _name(glossary: Glossary, word: str, scopes: tuple[str, ...]) -> str:
    return glossary.name(word, "ru", *scopes) if glossary.names_of(word, scopes) else word
