"""The names that people use for a system's keys and values. docs/files.md describes the file."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from voevoda.core.spelling import canonical
from voevoda.kit.army.vocabulary import plain, skeleton
from voevoda.registry import system_folder, system_names

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def is_russian(text: str) -> bool:
    return _CYRILLIC.search(text) is not None


def folded(name: str) -> str:
    """A key for comparing names: it ignores case, spaces, punctuation and look-alike letters."""
    return "".join(filter(str.isalnum, skeleton(canonical(plain(name)))))


@dataclass(frozen=True, eq=False)
class Glossary:
    # By word, or by `scope.word` where a word has another sense in some model, key or table.
    names: Mapping[str, tuple[str, ...]]
    # What a model's short form, or a key that is typed as free text, may hold.
    takes: Mapping[str, Sequence[str]]
    # By a scenario's key for a table of pairs: the list, and the field that the pairs fill.
    links: Mapping[str, Sequence[str]]
    # The keys of a submission that are no actor's id, and those by which an item names its actor.
    own_keys: Sequence[str] = ()
    naming_keys: Sequence[str] = ()

    def names_of(self, word: str, scopes: Iterable[str] = ()) -> list[str]:
        keys = (*(f"{scope}.{word}" for scope in scopes), word)
        return [name for key in keys for name in self.names.get(key, ())]

    def name(self, word: str, language: str, *scopes: str) -> str:
        """A word's first name in `language`, or else the word itself with spaces."""
        names = self.names_of(word, scopes)
        fitting = (name for name in names if is_russian(name) == (language == "ru"))
        return next(fitting, word.replace("_", " "))

    def title(self, word: str, language: str, *scopes: str) -> str:
        name = self.name(word, language, *scopes)
        return name[:1].upper() + name[1:]

    def index(self, words: Iterable[str], scopes: Sequence[str] = ()) -> dict[str, str]:
        """Words by folded name. A shared name goes to the word that lists it first."""
        ranked = sorted(
            (rank, folded(name), word)
            for word in words
            for rank, name in enumerate((word, *self.names_of(word, scopes)))
        )
        return {name: word for _, name, word in reversed(ranked) if name}


@cache
def glossary_of(system: str | None) -> Glossary:
    """The system's own `locale/glossary.toml`, laid over the one that all systems share."""
    parts = [_read(files("voevoda.language") / "locale" / "glossary.toml")]
    if system is not None:
        parts.append(_read(system_folder(system) / "locale" / "glossary.toml"))
    names: dict[str, tuple[str, ...]] = {}
    for part in parts:
        scoped = {
            f"{scope}.{word}": text
            for scope, words in part.get("in", {}).items()
            for word, text in words.items()
        }
        for key, text in (part.get("names", {}) | scoped).items():
            names[key] = (*(name.strip() for name in text.split("|")), *names.get(key, ()))
    takes = {key: words for part in parts for key, words in part.get("takes", {}).items()}
    return Glossary(names, takes, parts[-1].get("links", {}), **parts[-1].get("orders", {}))


def all_glossaries() -> list[Glossary]:
    return [glossary_of(system) for system in system_names()]


@cache
def spellings(word: str) -> frozenset[str]:
    """The folded names that a word has in any system and sense."""
    return frozenset(
        folded(name)
        for glossary in all_glossaries()
        for key, names in glossary.names.items()
        if key.rpartition(".")[2] == word
        for name in names
    )


def _read(file: Traversable) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
