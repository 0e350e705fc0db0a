"""Data as YAML that a person would have typed: a unit to a line, and few quotation marks."""

import io
import re
from typing import Any
from unicodedata import combining, is_normalized

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.resolver import VersionedResolver

from voevoda.formats.files.yaml import plain_scalar

_MAX_LINE_LENGTH = 160
# What `yaml_repair` would change, or what ruamel leaves unquoted but can't read in brackets.
_NEEDS_QUOTES = re.compile(r"^[:?–—−•·«]|^<<$|[«“„‘].*[,:#\[\]{}]|[,:#\[\]{}].*[»”“’]")
_TAG = "tag:yaml.org,2002:"


def to_yaml(data: Any) -> str:
    """`parse_yaml` reads the text back as the same data."""
    return _written(_node(data, is_root=True))


def to_yaml_line(row: dict[str, Any]) -> str:
    """A mapping of one key, on one line."""
    root = _node(row, is_root=True)
    root.value[0][1].flow_style = True  # all that is inside brackets follows suit
    return _written(root).removesuffix("\n")


def _written(root: Node) -> str:
    writer = YAML(typ="safe", pure=True)
    writer.allow_unicode, writer.width = True, 1 << 30
    writer.brace_single_entry_mapping_in_flow_sequence = True
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.serialize(root, text := io.StringIO())
    written = text.getvalue().removesuffix("\n...\n").removesuffix("\n") + "\n"
    return "".join(f"\\U{ord(c):08x}" if _needs_escape(c) else c for c in written)


def _needs_escape(letter: str) -> bool:
    """Whether `clean_text` would change or drop it on reading, unless it is escaped."""
    is_whole = not combining(letter) and is_normalized("NFC", letter)
    return letter != "\n" and not (letter.isprintable() and is_whole)


def _node(data: Any, *, is_root: bool = False) -> Node:
    if isinstance(data, dict):
        pairs = [(_scalar(str(key)), _node(value)) for key, value in data.items()]
        return MappingNode(f"{_TAG}map", pairs, flow_style=not is_root and _fits_a_line(data))
    if isinstance(data, list | tuple):
        items = [_node(item) for item in data]
        return SequenceNode(f"{_TAG}seq", items, flow_style=not is_root and _fits_a_line(data))
    return _scalar(data)


def _fits_a_line(data: Any) -> bool:
    """True for a list without mappings, and for a short mapping that has a scalar of its own."""
    if isinstance(data, dict):
        values = list(data.values())
        has_own_figures = any(not isinstance(value, dict | list | tuple) for value in values)
        is_short = len(str(data).replace("'", "")) <= _MAX_LINE_LENGTH
        is_flat = not any(_holds_mappings(value) for value in values)
        return not data or (has_own_figures and is_short and is_flat and "\\n" not in str(data))
    return not _holds_mappings(data)


def _holds_mappings(data: Any) -> bool:
    parts = data.values() if isinstance(data, dict) else data if type(data) in (list, tuple) else ()
    return any(isinstance(part, dict) or _holds_mappings(part) for part in parts)


def _scalar(value: Any) -> ScalarNode:
    if not isinstance(value, str):
        text = (
            _number(value) if type(value) is float else str(value).lower().replace("none", "null")
        )
        return ScalarNode(VersionedResolver().resolve(ScalarNode, text, (True, False)), text)
    style = None
    if any(map(_needs_escape, value)):
        style = '"'
    elif "\n" in value:
        is_prose = "```" not in value and "code]" not in value.casefold() and value.strip() != ""
        style = "|" if is_prose and not value.endswith("\n\n") else '"'
    elif plain_scalar(value) != value or _NEEDS_QUOTES.search(value):
        style = "'"
    return ScalarNode(f"{_TAG}str", value, style=style)


def _number(value: float) -> str:
    text = repr(value)
    return f"{value:.17f}" if "e" in text else text
