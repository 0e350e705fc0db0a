"""The forms that found a campaign and make its entries."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from voevoda.app.blanks import BlankForm, Offer, marked_form, offers
from voevoda.campaign.books import Books
from voevoda.campaign.entries import ENTRY_TYPES
from voevoda.campaign.founding import CampaignSheet
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import TroopKind
from voevoda.files.json_schema import Schema, form_schema
from voevoda.registry import quartermaster_class, system_class, system_names
from voevoda.reports.document import Writer

# Keys that systems don't have, or that mean something else in them.
_OWN_KEYS = (
    *("factions", "places", "turn_days", "money", "income", "limit", "reserves", "forces"),
    *("raise", "hire", "split", "merge", "move", "troops"),
)
_ROSTERS: dict[str, TroopKind] = {"units": "unit", "characters": "character"}


def founding_form(systems: Sequence[str], language: str) -> Schema:
    write = Writer(language)
    form = form_schema(system_class(systems[0]), CampaignSheet, language)
    named = [{"const": name, "title": write(Msg(f"{name}-title"))} for name in system_names()]
    form["properties"]["rules"]["items"] = {"oneOf": named}
    form["properties"]["house_rules"]["propertyNames"] = {"oneOf": named}
    faction = form["properties"]["factions"]["additionalProperties"]
    for record in (form, faction, faction["properties"]["forces"]["additionalProperties"]):
        _complete(record, systems, language)
    return form


def entry_blanks(books: Books, language: str) -> Iterator[BlankForm]:
    for key, model in ENTRY_TYPES.items():
        schema = form_schema(system_class(books.systems[0]), model, language)
        _complete(schema, books.systems, language)
        form = marked_form(key, schema, _options(key, books))
        yield replace(form, title=Writer(language)(Msg(f"web-campaign-{key}")))


def _complete(record: Schema, systems: Sequence[str], language: str) -> None:
    """Give it a campaign's own titles, and the keys that its systems read in a troop's sheet."""
    for key, field in record["properties"].items():
        if key in _OWN_KEYS:
            field["title"] = Writer(language)(Msg(f"web-key-{key}"))
        if key in _ROSTERS:
            sheets = (_sheet(name, _ROSTERS[key], language) for name in systems)
            field["additionalProperties"] = {"type": "object", "properties": {**ChainMap(*sheets)}}


def _sheet(system: str, troop: TroopKind, language: str) -> dict[str, Schema]:
    """The fields of that list in a scenario's side which has most of the keys that are kept."""
    kind, master = system_class(system), quartermaster_class(system)
    if troop not in master.keeps:
        return {}
    kept = master(kind.rules_type()).keys(troop)
    sides = form_schema(kind, kind.scenario_type, language)["properties"]["sides"]
    lists = sides["additionalProperties"]["properties"].values()
    sheets = ((one.get("additionalProperties") or one).get("properties", {}) for one in lists)
    return max(({key: s[key] for key in s if key in kept} for s in sheets), key=len)


def _options(key: str, books: Books) -> dict[str, list[Offer]]:
    def named(things: dict[str, Any]) -> list[Offer]:
        return offers({id_: thing.name for id_, thing in things.items()})

    factions, places = named(books.factions), named(books.places)
    forces = named({id_: force for id_, force in books.forces.items() if not force.is_gone})
    troops = named({id_: troop for id_, troop in books.troops.items() if not troop.is_disbanded})
    prisoners = offers({id_: books.troops[p.troop].name for id_, p in books.prisoners.items()})
    return {
        **dict.fromkeys(("faction", "side", "from", "base_of"), factions),
        **dict.fromkeys(("hire", "split", "merge", "move", "siege", "commands"), forces),
        **dict.fromkeys(("troops", "reinforce", "change"), troops),
        **dict.fromkeys(("release", "execute"), prisoners),
        **({"into": forces} if key == "merge" else {}),
        "at": places,
        "to": places if key == "move" else factions,
        "disband": [*forces, *troops],
        "abandon": offers({id_: battle.title for id_, battle in books.unfinished.items()}),
    }
