"""Finding the packs that a list names, and reading each into house rules by system."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.faults import Refusal, Where, faults_under, illegal, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, Name, by_id, parse
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments, read_attachment
from voevoda.formats.files.glossary import folded, glossary_of
from voevoda.formats.files.limits import MAX_PACK_BYTES, MAX_PACKS, MEGABYTE
from voevoda.formats.files.normalise import normalise, system_called
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.packs.bundled import pack_called, pack_text, pack_titles
from voevoda.registry import system_class, system_names


class PackList(Model):
    """The key that includes packs. Alone, it is the GM's entry that adds them to a game."""

    packs: Annotated[tuple[Name, ...], Field(max_length=MAX_PACKS)]


class _Heading(Model):
    rules: tuple[str, ...] = Field(min_length=1)
    title: Name = ""


@dataclass(frozen=True, eq=False)
class Part:
    """The house rules that one place in a pack gives to one system, with canonical keys."""

    source: Source
    path: Where
    system: str
    rules: dict[str, Any]

    @property
    def pack(self) -> str:
        return self.source.name or ""


def read_packs(typed: Any, systems: Sequence[str], files: Attachments, language: str) -> list[Part]:
    """The parts for those systems, in order. `typed` is what stands under the key `packs`."""
    names = parse(PackList, {"packs": typed}).packs
    parts: list[Part] = []
    size = 0
    for index, name in enumerate(names):
        with faults_under("packs", index):
            if "." in name:
                content = read_attachment(files, name, MAX_PACK_BYTES)
                if (size := size + len(content)) > MAX_PACK_BYTES:
                    raise Refusal(unreadable(Msg("packs-large", limit=MAX_PACK_BYTES // MEGABYTE)))
                texts = {decode_text(content, name): systems}
            else:
                texts = _bundled(name, systems, language)
            for text, wanted in texts.items():
                parts += _parts_for(parse_yaml(text, name), wanted)
    return parts


def is_table(kind: type[AnySystem], name: str) -> bool:
    rules = kind.rules_type
    return name in rules.model_fields and rules.provenance(name).is_table


def _bundled(typed: str, systems: Sequence[str], language: str) -> dict[str, Sequence[str]]:
    """Each system may have a pack of this name. Their texts, with the systems that have each."""
    texts: dict[str, Sequence[str]] = {}
    for system in systems:
        if name := pack_called(system, typed):
            text = pack_text(system, name, language)
            texts[text] = [*texts.get(text, ()), system]
    if not texts:
        raise Refusal(unknown("packs-unknown", typed, pack_titles(systems, language)))
    return texts


def _parts_for(source: Source, wanted: Sequence[str]) -> list[Part]:
    with source.blamed():
        systems, body = _split_heading(source.data)
        parts = [part for part in _parts(source, systems, body) if part.system in wanted]
    if not set(systems).intersection(wanted):
        own, needed = ", ".join(systems), ", ".join(wanted)
        raise Refusal(
            illegal(Msg("packs-other-system", name=source.name or "", own=own, needed=needed))
        )
    return parts


def _split_heading(data: Any) -> tuple[list[str], dict[str, Any]]:
    """The systems that a pack is for, and all its other keys."""
    words = glossary_of(None).index(_Heading.model_fields)
    heading, body = {}, {}
    for typed, value in by_id(data).items():
        if (key := words.get(folded(typed))) is None:
            body[typed] = value
        elif key in heading:
            raise Refusal(unreadable(Msg("fault-key-twice", name=typed), typed))
        else:
            heading[key] = value
    if not heading.get("rules"):
        raise Refusal(unreadable(Msg("packs-no-system", systems=", ".join(system_names()))))
    with_aliases = map(system_called, parse(_Heading, heading).rules)
    with faults_under("rules"):
        return [system_class(name).name for name in dict.fromkeys(with_aliases)], body


def _parts(source: Source, systems: Sequence[str], body: dict[str, Any]) -> Iterator[Part]:
    """Keys at the top or in `house_rules` serve all; those under a system's name, that one."""
    wrappers = glossary_of(None).index(["house_rules"])
    shared = [key for key in body if folded(key) in wrappers]
    own = {key: system for key in body if (system := system_called(key)) in systems}
    top = {key: value for key, value in body.items() if key not in own and key not in shared}
    for system in systems:
        yield _part(source, (), system, top)
        for key in (*shared, *(key for key in own if own[key] == system)):
            yield _part(source, (key,), system, body[key])


def _part(source: Source, path: Where, system: str, data: Any) -> Part:
    kind = system_class(system)
    with faults_under(*path):
        rules = normalise(kind, kind.rules_type, by_id(data))
        tables = {name: by_id(rows, name) for name, rows in rules.items() if is_table(kind, name)}
    return Part(source, path, system, rules | tables)
