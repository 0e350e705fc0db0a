"""A draft in the editor: saving it, finding what is wrong with it, and starting its game."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voevoda.app import scenarios
from voevoda.app.drafts.beginnings import editable
from voevoda.app.drafts.naming import Named, named
from voevoda.app.drafts.store import DraftStore
from voevoda.app.plain_faults import in_names, rewording
from voevoda.app.rule_menus import sentence_of
from voevoda.app.systems import load_system, rules_with_packs
from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Msg
from voevoda.core.system import AnySystem
from voevoda.formats.files.source import Source
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.files.yaml_writer import to_yaml
from voevoda.formats.rosters.places import places_of
from voevoda.referee.game_setup import system_of
from voevoda.referee.position import strings_in
from voevoda.render.posts.document import BlockWriter

_MOST_ATTEMPTS = 6


@dataclass(frozen=True)
class Checked:
    faults: list[Fault]  # errors, or if there are none the warnings
    sentences: dict[str, str]  # of its abilities and events, by their keys in the draft


def save(store: DraftStore, id_: str, revision: int, data: Any, text: str | None) -> None:
    """A text is kept whatever it says. The forms get it too, once it can be read."""
    if text is None:
        name = system_of(data).name
        data = data | {"rules": name}
    else:
        data = store.get(id_).data
        with suppress(Refusal):
            data = editable(parse_yaml(text, ""), store.files(id_))
    store.save(id_, revision, data, text)


class OpenDraft:
    def __init__(self, store: DraftStore, id_: str, language: str) -> None:
        self.draft, self.language, self._store = store.get(id_), language, store
        self.kind = system_of(self.draft.data)
        self.named: Named = named(self.kind, self.draft.data, language)

    @cached_property
    def files(self) -> dict[str, bytes]:
        return self._store.files(self.draft.id)

    @property
    def text(self) -> str:
        return to_yaml(self.named.data) if self.draft.text is None else self.draft.text

    def source(self) -> Source:
        return Source(self.named.data) if self.draft.text is None else parse_yaml(self.text, "")

    @cached_property
    def system(self) -> AnySystem:
        """Under as many of the draft's house rules as can be read."""
        typed, name = self.named.data, self.kind.name
        scenario = {key: typed.get(key) for key in ("language", "packs", "house_rules")}
        for _ in range(_MOST_ATTEMPTS):
            try:
                return rules_with_packs(name, scenario, self.files if scenario["packs"] else {})
            except Refusal as refusal:
                for fault in refusal.faults:
                    is_a_rule = not fault.file and fault.path[:1] == ("house_rules",)
                    scenario = _without(scenario, fault.path[:3] if is_a_rule else ("packs",))
                scenario = dict.fromkeys(("packs", "house_rules")) | scenario
        return load_system(name)

    @cached_property
    def base_system(self) -> AnySystem:
        """Under the draft's packs alone."""
        scenario = {key: self.named.data.get(key) for key in ("language", "packs")}
        with suppress(Refusal):
            return rules_with_packs(
                self.kind.name, scenario, self.files if scenario["packs"] else {}
            )
        return load_system(self.kind.name)

    def check(self) -> Checked:
        try:
            with self.refusing():
                started = scenarios.preview(self.source(), self.files)
            with started.game:
                faults = list(map(self._plain, started.warnings))
        except Refusal as refusal:
            faults = list(refusal.faults)
        return Checked(faults, dict(self._sentences()))

    def battle_plan(self) -> dict[str, Any]:
        """For a campaign: its troops that are still here, and only what the GM has changed."""
        assert self.draft.battle is not None
        battle, data = self.draft.battle, self.named.data
        plan = _changes(
            battle.mustered,
            data,
            {listing.place for listing in self.kind.blueprint.listings} | {"facing"},
        )
        sides = {}
        for side, sheet in data["sides"].items():
            here = set(strings_in(sheet))
            troops = [id_ for id_ in battle.troops.get(side, ()) if id_ in here]
            sides[side] = plan.get("sides", {}).get(side, {}) | (
                {"troops": troops} if troops else {}
            )
        return plan | {"rules": self.kind.name, "sides": sides}

    def refusing(self) -> AbstractContextManager[None]:
        """Whatever is refused inside is told in names, at its place in the draft."""
        return rewording(self._plain)

    def _plain(self, fault: Fault) -> Fault:
        lists = {place.key for place in places_of(self.kind)}
        if fault.message.key == "fault-missing" and fault.path and fault.path[-1] in lists:
            fault = replace(fault, message=Msg("web-empty-list"))
        return self.named.located(in_names(fault, self.kind.name, self.named.names, self.language))

    def _sentences(self) -> Iterator[tuple[str, str]]:
        data, write = self.named.data, BlockWriter(self.language)
        house_rules = data["house_rules"] if isinstance(data.get("house_rules"), dict) else {}
        tables = (house_rules.get("abilities"), house_rules.get("events"), data.get("events"))
        for number, rules in enumerate(tables):
            for key, rule in rules.items() if isinstance(rules, dict) else ():
                home: Any = "event" if number else "ability"
                if sentence := sentence_of(self.system, rule, home, self.named.names, write):
                    yield self.named.marks.get(key) or key, sentence


def _without(data: Any, path: tuple[Any, ...]) -> Any:
    if not isinstance(data, dict) or not path:
        return None
    first, rest = path[0], path[1:]
    kept = {key: value for key, value in data.items() if key != first}
    return kept | {first: _without(data[first], rest)} if rest and first in data else kept


def _changes(old: dict[str, Any], new: dict[str, Any], places: set[str]) -> dict[str, Any]:
    """Places are kept even if unchanged, or the ledger would line the others up anew."""
    changes = {}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            if inner := _changes(old[key], value, places):
                changes[key] = inner
        elif key in places or key not in old or old[key] != value:
            changes[key] = value
    return changes
