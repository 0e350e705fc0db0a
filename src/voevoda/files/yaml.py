"""YAML read with its line numbers, so that a fault can be pointed at."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.reader import ReaderError

from voevoda.core.faults import Fault, Kind, Refusal, Where
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.files.text import file_refusal, read_text

MAX_VALUES = 500_000  # after aliases are expanded
MAX_DEPTH = 40

_WHOLE = re.compile(r"[-+]?(0|[1-9]\d{0,17})", re.ASCII)
_FRACTION = re.compile(r"[-+]?\d{1,17}\.\d{1,17}", re.ASCII)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # left by copying from a chat
_CURLY = re.compile(r"[“„‘]([^“”„]*)[”“’]")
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


@dataclass(frozen=True)
class Source:
    """Data, and where each part of it was typed."""

    data: Any
    name: str | None = None
    lines: dict[Where, int] = field(default_factory=dict)

    def locate(self, faults: Iterable[Fault]) -> list[Fault]:
        placed = [
            fault if fault.file else replace(fault, file=self.name, line=self._line(fault.path))
            for fault in faults
        ]
        return sorted(placed, key=lambda fault: fault.line or 0)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Point whatever is refused inside the block at this source."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*self.locate(refusal.faults)) from None

    def _line(self, path: Where) -> int | None:
        keys = _loosely(path)
        nearest = (self.lines.get(keys[:depth]) for depth in range(len(keys), 0, -1))
        return next((line for line in nearest if line), None)


def _loosely(path: Where) -> Where:
    return tuple(canonical(str(key)) for key in path)


def read_yaml(name: str) -> Source:
    return parse_yaml(read_text(name), name)


def parse_yaml(text: str, name: str) -> Source:
    try:
        root = YAML(typ="base", pure=True).compose(_without_tabs(_FENCE.sub("", text), name))
    except MarkedYAMLError as error:
        raise _syntax_refusal(error, name) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise file_refusal(name, Msg("fault-yaml-character"), line) from None
    except RecursionError:
        raise file_refusal(name, Msg("fault-yaml-large")) from None
    reader = _Reader(name)
    data = None if root is None else reader.value(root, ())
    if reader.faults:
        raise Refusal(*reader.faults)
    return Source(data, name, reader.lines)


def _without_tabs(text: str, name: str) -> str:
    tabbed = re.search(r"^ *\t\s*?[^\s#]", text, re.MULTILINE)
    if tabbed and re.search(r"^ +[^\s#]", text, re.MULTILINE):
        # Nobody can tell how many spaces the author's tab stood for.
        line = text.count("\n", 0, tabbed.start()) + 1
        raise file_refusal(name, Msg("fault-yaml-tabs"), line)
    indented = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.MULTILINE)
    return indented.replace("\t", " ")


def _syntax_refusal(error: MarkedYAMLError, name: str) -> Refusal:
    told = f"{error.context} {error.problem}"
    key = next((key for sign, key in _SYNTAX if sign in told), "fault-yaml-other")
    opened = key in ("fault-yaml-brace", "fault-yaml-bracket", "fault-yaml-quote")
    use_context = (opened or key == "fault-yaml-no-colon") and error.context_mark
    mark = error.context_mark if use_context else error.problem_mark
    return file_refusal(name, Msg(key), mark.line + 1 if mark else None)


class _Reader:
    """Turns nodes into data. Keys stay text, and so does any value but a plain number or truth."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: dict[Where, int] = {}
        self.faults: list[Fault] = []
        self._values = 0

    def value(self, node: Node, path: Where) -> Any:
        self._values += 1
        if self._values > MAX_VALUES or len(path) > MAX_DEPTH:
            raise file_refusal(self.name, Msg("fault-yaml-large"))
        if isinstance(node, ScalarNode):
            return _scalar(node)
        if isinstance(node, MappingNode):
            return self._mapping(node, path)
        return [self._item(item, item, (*path, str(at))) for at, item in enumerate(node.value)]

    def _item(self, start: Node, node: Node, path: Where) -> Any:
        self.lines[path] = start.start_mark.line + 1
        return self.value(node, path)

    def _mapping(self, node: MappingNode, path: Where) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, item in node.value:
            if not isinstance(key_node, ScalarNode):
                self._fault(Msg("fault-yaml-key"), key_node)
            elif (key := _unquoted(key_node.value)) == "<<":
                inherited |= self._merged(item, path)
            elif key in own:
                self._fault(Msg("fault-key-twice", name=key), key_node)
            else:
                own[key] = self._item(key_node, item, (*path, canonical(key)))
        return inherited | own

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


def _unquoted(text: str) -> str:
    curly = _CURLY.fullmatch(text)
    return curly[1] if curly else text


def _scalar(node: ScalarNode) -> Any:
    text: str = node.value
    if node.style:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _FRACTION.fullmatch(text) else _unquoted(text)
