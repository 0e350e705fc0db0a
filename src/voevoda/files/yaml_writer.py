"""Data as YAML that a person would have typed: a unit to a line, and few quotation marks."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.resolver import VersionedResolver

from voevoda.files.text import clean_text
from voevoda.files.yaml import plain_scalar

_LONGEST_LINE = 160
_TAG = "tag:yaml.org,2002:"


def to_yaml(data: Any) -> str:
    """`parse_yaml` reads the text back as the same data."""
    writer = YAML(typ="safe", pure=True)
    writer.allow_unicode, writer.width = True, 1 << 30
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.serialize(_node(data, is_root=True), text := io.StringIO())
    return text.getvalue().removesuffix("...\n")


def _node(data: Any, *, is_root: bool = False) -> Node:
    if isinstance(data, dict):
        pairs = [(_scalar(str(key)), _node(value)) for key, value in data.items()]
        return MappingNode(f"{_TAG}map", pairs, flow_style=not is_root and _fits_a_line(data))
    if isinstance(data, list | tuple):
        items = [_node(item) for item in data]
        return SequenceNode(f"{_TAG}seq", items, flow_style=not is_root and _fits_a_line(data))
    return _scalar(data)


def _fits_a_line(data: Any) -> bool:
    """A list of plain values does, and so does a short mapping that is no list of sheets."""
    if isinstance(data, dict):
        values = list(data.values())
        has_own_figures = any(not isinstance(value, dict | list | tuple) for value in values)
        is_short = len(str(data).replace("'", "")) <= _LONGEST_LINE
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
    if clean_text(value) != value or not value.replace("\n", "").isprintable():
        style = '"'
    elif "\n" in value:
        style = '"' if "```" in value else "|"
    elif plain_scalar(value) != value:
        style = "'"
    return ScalarNode(f"{_TAG}str", value, style=style)


def _number(value: float) -> str:
    text = repr(value)
    return f"{value:.17f}" if "e" in text else text
