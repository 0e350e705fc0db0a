"""The packs that come with a system. As in its examples, one file holds both languages."""

from collections.abc import Iterable
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from voevoda.formats.files.examples import in_language
from voevoda.formats.files.glossary import folded, is_russian
from voevoda.formats.files.normalise import language_named
from voevoda.formats.files.yaml import parse_yaml
from voevoda.registry import system_folder


def pack_folder(system: str) -> Traversable:
    return system_folder(system) / "packs"


def pack_names(system: str) -> list[str]:
    files = folder.iterdir() if (folder := pack_folder(system)).is_dir() else ()
    return sorted(file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml"))


def pack_text(system: str, name: str, language: str) -> str:
    return in_language(pack_folder(system) / f"{name}.yaml", language)


def pack_titles(systems: Iterable[str], language: str) -> dict[str, str]:
    """By name."""
    return {
        name: _title(pack_text(system, name, language))
        for system in systems
        for name in pack_names(system)
    }


def pack_called(system: str, typed: str) -> str | None:
    """The name of the pack that was meant by its name, or by its title in either language."""
    if typed in (names := pack_names(system)):
        return typed
    for name in names:
        titles = (_title(pack_text(system, name, language)) for language in ("ru", "en"))
        if folded(typed) in map(folded, (name, *titles)):
            return name
    return None


def pack_language(*documents: Any) -> str:
    """The first `language` that these scenarios or campaigns give; else Russian if they have any.

    It names a pack's rows for good, so it must not depend on who is looking.
    """
    named = next(filter(None, map(language_named, documents)), None)
    return named or ("ru" if is_russian(repr(documents)) else "en")


@cache
def _title(text: str) -> str:
    return str(parse_yaml(text, "").data["title"])
