"""The forms that create a campaign and make its entries."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from voevoda.app.edit_forms import EditForm, edit_form, sheets_of
from voevoda.app.references import marked
from voevoda.app.schema_forms import FormOption, SchemaForm, entry_form, form_options, suggest_packs
from voevoda.campaign.entries import ENTRY_TYPES, system_entries
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.setup import CampaignSpec
from voevoda.campaign.state import CampaignState
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import TroopKind
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.kit.pieces import names_in
from voevoda.registry import quartermaster_class, system_class, system_names
from voevoda.render.posts.document import BlockWriter

# Keys that systems don't have, or that mean something else in them.
_OWN_KEYS = (
    *("factions", "places", "turn_days", "money", "income", "limit", "reserves", "forces"),
    *("raise", "hire", "split", "merge", "move", "troops"),
    *("sell", "price", "work", "earns"),
    *("prisoners", "captor", "working", "full", "arrives", "besieged"),
)
_REFERENCES = {
    **dict.fromkeys(("at", "base", "place"), ("places",)),
    **dict.fromkeys(("side", "base_of", "faction", "captor"), ("factions",)),
    "commands": ("forces",),
}
_ROSTERS: dict[str, TroopKind] = {"units": "unit", "characters": "character"}


def new_campaign_form(systems: Sequence[str], language: str) -> Schema:
    write = BlockWriter(language)
    form = form_schema(system_class(systems[0]), CampaignSpec, language)
    empty = CampaignState(tuple(systems), {}, turn_days=1, seats={}, places={}, factions={})
    stance = _stance_field(Quartermasters(empty), write)
    named = [{"const": name, "title": write(Msg(f"{name}-title"))} for name in system_names()]
    form["properties"]["rules"]["items"] = {"oneOf": named}
    form["properties"]["house_rules"]["propertyNames"] = {"oneOf": named}
    suggest_packs(form, systems, language)
    faction = form["properties"]["factions"]["additionalProperties"]
    for record in (form, faction, faction["properties"]["forces"]["additionalProperties"]):
        _complete(record, systems, stance, language)
    return marked(form, _REFERENCES)


def ledger_entry_forms(state: CampaignState, language: str) -> Iterator[SchemaForm]:
    quartermasters, write = Quartermasters(state), BlockWriter(language)
    stance = _stance_field(quartermasters, write)
    for key, model in ENTRY_TYPES.items():
        schema = form_schema(system_class(state.systems[0]), model, language)
        _complete(schema, state.systems, stance, language)
        if key == "stance":
            if stance is None:
                continue
            force = {**schema["properties"][key], "title": write(Msg("web-key-move"))}
            schema["properties"] = {key: force, "to": stance}
        form = entry_form(key, schema, _options(key, state))
        yield replace(form, title=write(Msg(f"web-campaign-{key}")))
    characters = form_options({id_: troop.name for id_, troop in state.characters.items()})
    for key, system in system_entries(quartermasters).items():
        quartermaster = quartermasters.by_system[system]
        schema = form_schema(
            system_class(system), quartermaster.entry_types[key], language, quartermaster.rules
        )
        named = (name for name, field in schema["properties"].items() if field.get("x-id"))
        form = entry_form(key, schema, dict.fromkeys(named, characters))
        yield replace(form, title=write(Msg(f"{system}-ledger-{key}")))


def ledger_edit_form(state: CampaignState, values: dict[str, Any], language: str) -> EditForm:
    names = names_in(state.factions, state.places, state.forces, state.troops)
    names |= {id_: state.troops[held.troop].name for id_, held in state.prisoners.items()}

    def schema(language: str) -> Schema:
        whole = form_schema(system_class(state.systems[0]), CampaignState, language)
        for fields in (whole["properties"], *sheets_of(whole)):
            _add_titles(fields, language)
            for key in ("side", "kind", "stance"):  # entries change these
                fields.pop(key, None)
            if "sheet" in fields:
                sheets = (_sheet(s, k, language) for s in state.systems for k in _ROSTERS.values())
                known = {"type": "object", "properties": {**ChainMap(*sheets)}}
                fields["sheet"] = {"title": fields["sheet"]["title"], **known}
        return marked(whole, _REFERENCES)

    return edit_form(schema, values, names, language)


def _add_titles(fields: dict[str, Schema], language: str) -> None:
    for key in _OWN_KEYS:
        if key in fields:
            fields[key]["title"] = BlockWriter(language)(Msg(f"web-key-{key}"))


def _stance_field(quartermasters: Quartermasters, write: BlockWriter) -> Schema | None:
    """The choice of a force's stance. None if the campaign's systems have no stances."""
    named = [{"const": id_, "title": write(name)} for id_, name in quartermasters.stances().items()]
    return {"title": write(Msg("web-key-stance")), "oneOf": named} if named else None


def _complete(record: Schema, systems: Sequence[str], stance: Schema | None, language: str) -> None:
    """Add a campaign's own titles to a schema, and the keys that its systems read in a sheet."""
    fields = record["properties"]
    if {"at", "stance"} <= fields.keys():  # a new force
        del fields["stance"]
        if stance:
            fields["stance"] = stance
    _add_titles(fields, language)
    for key, field in fields.items():
        if key in _ROSTERS:
            sheets = (_sheet(name, _ROSTERS[key], language) for name in systems)
            field["additionalProperties"] = {"type": "object", "properties": {**ChainMap(*sheets)}}


def _sheet(system: str, troop: TroopKind, language: str) -> dict[str, Schema]:
    """The fields of a troop's sheet in that system.

    They come from whichever list in a scenario's side has most of the keys that the ledger keeps.
    """
    kind, quartermaster = system_class(system), quartermaster_class(system)
    if troop not in quartermaster.keeps:
        return {}
    kept = quartermaster(kind.rules_type()).keys(troop)
    sides = form_schema(kind, kind.scenario_type, language)["properties"]["sides"]
    lists = sides["additionalProperties"]["properties"].values()
    sheets = ((one.get("additionalProperties") or one).get("properties", {}) for one in lists)
    return max(({key: s[key] for key in s if key in kept} for s in sheets), key=len)


def _options(key: str, state: CampaignState) -> dict[str, list[FormOption]]:
    def named(things: dict[str, Any]) -> list[FormOption]:
        return form_options({id_: thing.name for id_, thing in things.items()})

    factions, places = named(state.factions), named(state.places)
    forces = named({id_: force for id_, force in state.forces.items() if not force.is_gone})
    troops = named({id_: troop for id_, troop in state.troops.items() if not troop.is_disbanded})
    prisoners = form_options(
        {id_: state.troops[p.troop].name for id_, p in state.prisoners.items()}
    )
    return {
        **dict.fromkeys(("faction", "side", "from", "base_of"), factions),
        **dict.fromkeys(("hire", "split", "merge", "move", "siege", "commands"), forces),
        **dict.fromkeys(("troops", "reinforce", "change"), troops),
        **dict.fromkeys(("release", "sell", "work", "execute"), prisoners),
        **{
            "merge": {"into": forces},
            "move": {"to": places},
            "pay": {"to": factions},
            "stance": {"stance": forces},
        }.get(key, {}),
        "at": places,
        "disband": [*forces, *troops],
        "abandon": form_options({id_: battle.title for id_, battle in state.unfinished.items()}),
    }
