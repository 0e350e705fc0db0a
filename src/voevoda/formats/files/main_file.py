"""Which of the files that were uploaded together is the scenario or the campaign."""

from collections.abc import Mapping
from contextlib import suppress

from voevoda.core.faults import Refusal
from voevoda.formats.files.glossary import folded, glossary_of
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml

_SUFFIXES = (".yaml", ".yml", ".json", ".txt")


def main_file(files: Mapping[str, bytes]) -> str:
    """Packs are YAML too, but have no sides. A file that can't be read is the next best guess."""
    texts = [name for name in files if name.lower().endswith(_SUFFIXES)] or list(files)[:1]
    if len(texts) == 1:
        return texts[0]
    return max(texts, key=lambda name: _likeness(name, files[name]))


def _likeness(name: str, content: bytes) -> int:
    with suppress(Refusal):
        data = parse_yaml(decode_text(content, name), name).data
        marks = glossary_of(None).index(["sides", "factions"])
        return 2 * (isinstance(data, dict) and any(folded(key) in marks for key in data))
    return 1
