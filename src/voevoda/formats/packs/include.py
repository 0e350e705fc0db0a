"""Writes packs into the house rules of what names them, which then needs no other file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voevoda.core.faults import faults_under
from voevoda.core.schema import Model, by_id, canonical_keys, parse
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.normalise import normalise
from voevoda.formats.files.source import Source
from voevoda.formats.packs.bundled import pack_language
from voevoda.formats.packs.layers import Layers
from voevoda.formats.packs.reader import read_packs
from voevoda.registry import system_class


def with_packs(
    kind: type[AnySystem],
    source: Source,
    files: Attachments,
    *,
    in_force: Mapping[str, Any] | None = None,
    within: Any = None,
) -> Source:
    """`source` is a normalised scenario or entry. The result locates faults in the packs' files.

    `within` is the campaign or the scenario that it adds to, and `in_force` the house rules there.
    """
    if "packs" not in source.data or not kind.scenario_type.shares("packs"):
        return source
    data = dict(source.data)
    language = pack_language(within, data)
    with source.blamed():
        parts = read_packs(data.pop("packs") or [], [kind.name], files, language)
        layers = Layers(kind, parts, by_id(data.get("house_rules"), "house_rules"), in_force or {})
    return replace(
        source,
        data=data | {"house_rules": layers.house_rules},
        inserts={**source.inserts, ("house_rules",): layers.blame},
        warnings=(*source.warnings, *layers.warnings),
    )


def campaign_with_packs(source: Source, files: Attachments) -> Source:
    """A campaign's house rules are kept by system."""
    if not isinstance(source.data, dict) or "packs" not in map(canonical, source.data):
        return source
    with source.blamed():
        data = parse(_CampaignRules, _only(source.data, ("rules", "packs", "house_rules")))
        with faults_under("rules"):
            kinds = {canonical(name): system_class(canonical(name)) for name in data.rules}
        parts = read_packs(data.packs or [], list(kinds), files, pack_language(source.data))
        own = canonical_keys(data.house_rules)
        layers = {}
        for name, kind in kinds.items():
            with faults_under("house_rules", name):
                typed = normalise(kind, kind.rules_type, by_id(own.get(name)))
            layers[name] = Layers(kind, (part for part in parts if part.system == name), typed, {})
    rest = {k: v for k, v in source.data.items() if canonical(k) not in ("packs", "house_rules")}
    return replace(
        source,
        data=rest | {"house_rules": own | {name: of.house_rules for name, of in layers.items()}},
        inserts={("house_rules", name): of.blame for name, of in layers.items()},
        warnings=tuple(dict.fromkeys(w for of in layers.values() for w in of.warnings)),
    )


class _CampaignRules(Model):
    rules: tuple[str, ...]
    packs: Any
    house_rules: dict[str, Any] | None = None


def _only(data: dict[Any, Any], keys: tuple[str, ...]) -> dict[Any, Any]:
    return {key: value for key, value in data.items() if canonical(key) in keys}
