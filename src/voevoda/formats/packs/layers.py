"""Laying one system's packs over each other. A row is never made of two packs' cells."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.faults import Fault, Where, warning
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.packs.reader import Part, is_table


@dataclass(frozen=True)
class _Setting:
    """An option, or one row of a table."""

    path: Where
    value: Any

    @property
    def key(self) -> Where:
        return _key(self.path)


class Layers:
    """The packs' house rules, under the `own` ones of whatever includes them.

    What is `in_force` already, in a running game or in a battle's campaign, no pack changes.
    """

    def __init__(
        self,
        kind: type[AnySystem],
        parts: Iterable[Part],
        own: Mapping[str, Any],
        in_force: Mapping[str, Any],
    ) -> None:
        self._kind = kind
        # A table that is named and left empty must not wipe out the packs' rows.
        self._own = {k: v for k, v in own.items() if v is not None or not is_table(kind, k)}
        self._in_force = {setting.key: setting.value for setting in self._settings(in_force)}
        self._laid: dict[Where, tuple[_Setting, Part]] = {}
        self.warnings: list[Fault] = []
        for part in parts:
            for setting in self._settings(part.rules):
                self._lay(setting, part)

    @property
    def house_rules(self) -> dict[str, Any]:
        rules: dict[Any, Any] = {}
        for setting, _ in self._laid.values():
            *table, name = setting.path
            (rules.setdefault(table[0], {}) if table else rules)[name] = setting.value
        whole: dict[str, Any] = overlay(rules, self._own)
        return whole

    def blame(self, fault: Fault) -> Fault:
        """Locate a fault in its pack, if it has one. Its path starts inside the house rules."""
        keys = (_key(fault.path[:depth]) for depth in (1, 2))
        if (key := next((key for key in keys if key in self._laid), None)) is None:
            return fault
        part = self._laid[key][1]
        if _depth(self._own, fault.path) >= _depth(part.rules, fault.path):
            return fault
        return _in_pack(fault, part)

    def _lay(self, setting: _Setting, part: Part) -> None:
        name = str(setting.path[-1])
        if setting.key in self._in_force:
            if self._in_force[setting.key] != setting.value:
                self._warn(Msg("packs-in-force", name=name), setting, part)
            return
        old, other = self._laid.get(setting.key, (setting, part))
        if old.value != setting.value and other.source is not part.source:
            self._warn(Msg("packs-replaced", name=name, other=other.pack), setting, part)
        self._laid[setting.key] = setting, part

    def _warn(self, message: Msg, setting: _Setting, part: Part) -> None:
        self.warnings.append(_in_pack(warning(message, *setting.path), part))

    def _settings(self, rules: Mapping[str, Any]) -> Iterator[_Setting]:
        for name, value in rules.items():
            if isinstance(value, dict) and is_table(self._kind, canonical(name)):
                yield from (_Setting((name, id_), row) for id_, row in value.items())
            else:
                yield _Setting((name,), value)


def _key(path: Where) -> Where:
    return tuple(map(canonical, path))


def _in_pack(fault: Fault, part: Part) -> Fault:
    return part.source.locate([replace(fault, path=(*part.path, *fault.path))])[0]


def _depth(data: Any, path: Where) -> int:
    """How far along the path the data has keys."""
    if not path or not isinstance(data, dict):
        return 0
    inner = {canonical(key): value for key, value in data.items()}
    key = canonical(path[0])
    return 1 + _depth(inner[key], path[1:]) if key in inner else 0
