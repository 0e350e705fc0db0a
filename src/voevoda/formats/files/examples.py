"""The scenarios that come with a system. One file holds both languages: `<<English|Русский>>`."""

import re
from importlib.resources import files
from importlib.resources.abc import Traversable

from voevoda.core.faults import Refusal, unknown
from voevoda.registry import system_class, system_folder

_BOTH = re.compile(r"<<(?P<en>[^|]*)\|(?P<ru>.*?)>>", re.DOTALL)


def example_text(system: str, name: str | None, language: str) -> str:
    """A bundled scenario in one language; with no name, the starter."""
    names = system_class(system).examples
    if name is not None and name not in names:
        raise Refusal(unknown("fault-unknown-example", name, names))
    file = system_folder(system) / "scenarios" / f"{name or names[0]}.yaml"
    return in_language(file, language)


def campaign_example(language: str) -> dict[str, str]:
    """The files of the bundled campaign, by name."""
    folder = files("voevoda") / "campaign" / "example"
    return {file.name: in_language(file, language) for file in folder.iterdir()}


def in_language(file: Traversable, language: str) -> str:
    return _BOTH.sub(lambda both: both[language], file.read_text(encoding="utf-8"))
