"""YAML read with its line numbers, so that a fault can name its line."""

import re
import warnings
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLWarning
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.reader import ReaderError

from voevoda.core.faults import Fault, Kind, Refusal, Where
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical, unquoted
from voevoda.formats.files.limits import MAX_TEXT_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import file_refusal, read_text
from voevoda.formats.files.yaml_repair import repair_yaml

_WHOLE = re.compile(r"[-+]?(0|[1-9]\d{0,17})", re.ASCII)
_FRACTION = re.compile(r"[-+]?\d{1,17}\.\d{1,17}", re.ASCII)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_SEPARATORS = (re.compile(r"[,\[{]"), re.compile(r"[-?:]\s"))
_SURROGATE = re.compile("[\ud800-\udfff]")
_SYNTAX = (
    ("mapping values are not allowed", "fault-yaml-colon"),
    ("could not find expected ':'", "fault-yaml-no-colon"),
    ("flow mapping", "fault-yaml-brace"),
    ("flow sequence", "fault-yaml-bracket"),
    ("flow node", "fault-yaml-bracket"),
    ("quoted scalar", "fault-yaml-quote"),
    ("single document", "fault-yaml-documents"),
    ("while parsing a block", "fault-yaml-indent"),
)


def read_yaml(name: str) -> Source:
    return parse_yaml(read_text(name), name)


def parse_yaml(text: str, name: str) -> Source:
    # Each separator means a value. Counting them first spares a minute of parsing.
    counts = (separator.subn("", text)[1] for separator in _SEPARATORS)
    if len(text) > MAX_TEXT_BYTES or max(counts) > MAX_YAML_VALUES:
        raise _too_large(name)
    text = repair_yaml(text, name)
    try:
        with warnings.catch_warnings(action="ignore", category=YAMLWarning):
            root = YAML(typ="base", pure=True).compose(text)
    except MarkedYAMLError as error:
        raise _syntax_refusal(error, name) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise file_refusal(name, Msg("fault-yaml-character"), line) from None
    except RecursionError:
        raise _too_large(name) from None
    except (ValueError, OverflowError, AssertionError):  # a bad escape or `%YAML` line
        raise file_refusal(name, Msg("fault-yaml-other")) from None
    reader = _Reader(name)
    data = None if root is None else reader.value(root, ())
    if reader.faults:
        raise Refusal(*reader.faults)
    return Source(data, name, reader.lines)


def _too_large(name: str) -> Refusal:
    return file_refusal(name, Msg("fault-yaml-large", depth=MAX_YAML_DEPTH, limit=MAX_YAML_VALUES))


def _syntax_refusal(error: MarkedYAMLError, name: str) -> Refusal:
    told = f"{error.context} {error.problem}"
    key = next((key for sign, key in _SYNTAX if sign in told), "fault-yaml-other")
    opened = key in ("fault-yaml-brace", "fault-yaml-bracket", "fault-yaml-quote")
    use_context = (opened or key == "fault-yaml-no-colon") and error.context_mark
    mark = error.context_mark if use_context else error.problem_mark
    return file_refusal(name, Msg(key), mark.line + 1 if mark else None)


class _Reader:
    """Turns nodes into data. Keys stay text, as do all values but numbers, booleans and null."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: dict[Where, int] = {}
        self.faults: list[Fault] = []
        self._values = self._characters = 0

    def value(self, node: Node, path: Where) -> Any:
        self._values += 1
        if self._values > MAX_YAML_VALUES or len(path) > MAX_YAML_DEPTH:
            raise _too_large(self.name)
        if isinstance(node, ScalarNode):
            return self._text(node) if node.style else plain_scalar(self._text(node))
        if isinstance(node, MappingNode):
            return self._mapping(node, path)
        return [self._item(item, item, (*path, str(at))) for at, item in enumerate(node.value)]

    def _text(self, node: ScalarNode) -> str:
        text: str = node.value
        self._characters += len(text)
        if self._characters > MAX_TEXT_BYTES:
            raise _too_large(self.name)
        if _SURROGATE.search(text):  # JSON escapes an emoji as two halves
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return text

    def _item(self, start: Node, node: Node, path: Where) -> Any:
        self.lines[path] = start.start_mark.line + 1
        return self.value(node, path)

    def _mapping(self, node: MappingNode, path: Where) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, item in node.value:
            if not isinstance(key_node, ScalarNode):
                self._fault(Msg("fault-yaml-key"), key_node)
            elif (key := self._key(key_node)) == "<<" and not key_node.style:
                inherited |= self._merged(item, path)
            elif key in own:
                self._fault(Msg("fault-key-twice", name=key), key_node)
            else:
                own[key] = self._item(key_node, item, (*path, canonical(key)))
        return inherited | own

    def _key(self, node: ScalarNode) -> str:
        return self._text(node) if node.style else unquoted(self._text(node))

    def _merged(self, node: Node, path: Where) -> dict[str, Any]:
        found = self.value(node, (*path, "<<"))
        parts = found if isinstance(found, list) else [found]
        if not all(isinstance(part, dict) for part in parts):
            self._fault(Msg("fault-want-mapping", value="<<"), node)
            return {}
        return {key: item for part in reversed(parts) for key, item in part.items()}

    def _fault(self, message: Msg, node: Node) -> None:
        line = node.start_mark.line + 1
        self.faults.append(Fault(Kind.UNREADABLE, message, file=self.name, line=line))


def plain_scalar(text: str) -> Any:
    """What a value without straight quotes stands for."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _WHOLE.fullmatch(text):
        return int(text)
    if _FRACTION.fullmatch(text):
        return float(text)
    return text if text.startswith("«") else unquoted(text)  # a ship's name keeps its «»
