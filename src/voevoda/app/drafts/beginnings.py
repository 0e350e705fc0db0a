"""What a draft starts from: nothing, a file, an earlier game, or a campaign's forces."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voevoda.app import scenarios
from voevoda.app.campaigns import Campaign
from voevoda.app.drafts.naming import sheets_in
from voevoda.app.drafts.store import CampaignBattle, DraftStore
from voevoda.app.games import OpenGame
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.formats.files.long_form import long_form
from voevoda.formats.files.normalise import normalise_scenario
from voevoda.formats.files.pictures import content_of
from voevoda.formats.files.source import Source
from voevoda.formats.files.specs import specs_of
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.rosters.attach import with_rosters
from voevoda.formats.rosters.places import places_of
from voevoda.kit.drawing.palette import livery
from voevoda.language.translator import Translator
from voevoda.referee.game_setup import system_of
from voevoda.registry import system_class

_SCRIPT = ("turns", "dice")


def editable(source: Source, files: Mapping[str, bytes]) -> dict[str, Any]:
    """The scenario as forms need it: canonical keys, no short forms, and its rosters read in."""
    with source.blamed():
        kind = system_of(source.data)
        source = replace(source, data=normalise_scenario(kind, source.data))
    with suppress(Refusal):  # the preview names the cause
        source = with_rosters(kind, source, files)
    data: dict[str, Any] = long_form(specs_of(kind).scenario, source.data)
    return kind.blueprint.with_places(data) if kind.blueprint.with_places else data


def from_blank(store: DraftStore, system: str, language: str) -> str:
    kind, translate = system_class(system), Translator(language)
    names = map(translate, (Msg("web-first-side"), Msg("web-second-side")))
    sides = {f"~side0{number}": {"name": name} for number, name in enumerate(names, 1)}
    if any("colour" in place.holder.fields for place in places_of(kind)):
        for number, side in enumerate(sides.values()):  # their names are colours
            side["colour"] = livery(number).colour
    head = {"rules": kind.name, "title": translate(Msg("web-new-battle")), "language": language}
    return store.add({**head, **kind.blueprint.blank, "sides": sides}, {})


def from_example(store: DraftStore, text: str) -> str:
    return store.add(_with_names(_unscripted(editable(parse_yaml(text, ""), {})), {}), {})


def from_text(store: DraftStore, text: str, files: Mapping[str, bytes]) -> str:
    return store.add(_with_names(editable(parse_yaml(text, ""), files), files), files, text)


def from_draft(store: DraftStore, id_: str) -> str:
    draft = store.get(id_)
    return store.add(draft.data, store.files(id_), draft.text, draft.battle)


def from_game(store: DraftStore, game: OpenGame) -> str:
    """Its scenario, as it stood before the first turn."""
    info = game.referee.info
    files = {name: content_of(picture)[0] for name, picture in info.pictures.items()}
    scenario = _with_names(_unscripted(editable(Source(info.scenario), files)), files)
    return store.add(scenario | ({"title": info.title} if info.title else {}), files)


def from_campaign(
    store: DraftStore,
    campaign: Campaign,
    ledger: str,
    system: str,
    forces: Sequence[str],
    title: str,
) -> str:
    sides: dict[str, dict[str, list[str]]] = {}
    for id_ in forces:
        faction = campaign.state.force(id_, "forces").faction
        sides.setdefault(faction, {"forces": []})["forces"].append(id_)
    if len(sides) < 2:
        raise Refusal(illegal(Msg("web-fault-one-faction"), "forces"))
    scenario, troops = campaign.muster({"rules": system, "sides": sides})
    mustered = editable(Source(json.loads(json.dumps(scenario))), {})
    return store.add(
        mustered | {"title": title}, {}, None, CampaignBattle(ledger, troops, mustered)
    )


def _unscripted(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in _SCRIPT}


def _with_names(data: dict[str, Any], files: Mapping[str, bytes]) -> dict[str, Any]:
    """A sheet with no name gets the one that the game would give it, so that no id is shown."""
    nameless = [
        (id_, sheet)
        for _, id_, sheet in sheets_in(system_of(data), data)
        if isinstance(sheet, dict) and "name" not in sheet
    ]
    if nameless:
        with suppress(Refusal), scenarios.preview(Source(data), files).game as game:
            names = game.referee.position.names
            for id_, sheet in nameless:
                if names.get(id_, id_) != id_:
                    sheet["name"] = str(names[id_])
    return data
