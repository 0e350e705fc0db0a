"""All that the editor needs to show a draft: forms, palettes, the bare grid and the rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from voevoda.app.drafts.editing import OpenDraft
from voevoda.app.references import newcomer_schema, reference_keys, with_references
from voevoda.app.rule_menus import Menu, abilities_of, rule_menus
from voevoda.app.schema_forms import FormOption, suggest_packs
from voevoda.core.blueprint import Listing
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.core.system import AnySystem
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.glossary import Glossary
from voevoda.formats.files.limits import MAX_SIDES
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import Record, WordList, rows_of, specs_of
from voevoda.formats.rosters.places import Place, places_of
from voevoda.kit.drawing.grid_layout import GridLayout, SquareLayout
from voevoda.kit.drawing.ground import ground
from voevoda.kit.drawing.hex_layout import HexLayout
from voevoda.kit.drawing.palette import livery
from voevoda.kit.geometry.grids import GRIDS
from voevoda.kit.labelled_cells import labels_of
from voevoda.language.translator import Translator
from voevoda.render.maps.page import PageWriter, ShapeData, Spot
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.rulebook import Rulebook

_USUAL_COLUMNS = 4


@dataclass(frozen=True)
class PaletteItem:
    key: str
    value: str
    label: str
    figures: dict[str, Any]  # of its row, which a sheet has unless it says otherwise


@dataclass(frozen=True)
class ListTool:
    listing: Listing
    palette: list[PaletteItem]
    headings: list[str]  # all that a spreadsheet may call its columns, in lower case


@dataclass(frozen=True)
class Brush:
    value: str
    label: str
    colour: str
    signs: list[ShapeData]  # about the middle of a cell


@dataclass(frozen=True)
class BareGrid:
    width: float
    height: float
    cells: list[Spot]
    facings: list[str]  # clockwise from north


@dataclass(frozen=True)
class HouseRule:
    name: str
    meaning: str
    origin: str
    usual: Any
    is_table: bool


@dataclass(frozen=True)
class Toolkit:
    title: str
    form: Schema
    newcomer: Schema  # the sheet of someone whom a rule summons
    board: Literal["grid", "plane", "provinces"] | None
    grid: BareGrid | None  # None if the draft's own can't be read
    brushes: list[Brush]
    lists: list[ListTool]
    references: list[str]  # the keys that take ids
    colours: list[str]  # of the sides, in their order
    house_rules: list[HouseRule]
    rulings: list[HouseRule]
    menus: list[Menu]
    abilities: list[FormOption]  # but for the draft's own


def toolkit_of(draft: OpenDraft) -> Toolkit:
    kind, system, language = draft.kind, draft.system, draft.language
    write, blueprint = BlockWriter(language), kind.blueprint
    form = with_references(form_schema(kind, kind.scenario_type, language, system.rules), kind)
    if kind.scenario_type.shares("packs"):
        suggest_packs(form, [kind.name], language)
    # The usual values are the packs', and not those that the GM has typed over them.
    book = Rulebook(draft.base_system).data(language)
    glossary = specs_of(kind).glossary

    def listed(section: str, usual: str = "") -> list[HouseRule]:
        return [
            HouseRule(
                name,
                _in_words(rule["meaning"], glossary, write),
                rule["origin"],
                rule.get(usual),
                section == "tables",
            )
            for name, rule in book[section].items()
        ]

    return Toolkit(
        write(Msg(f"{kind.name}-title")),
        form,
        newcomer_schema(system, language),
        blueprint.board,
        _grid(draft),
        list(_brushes(system, language)),
        [_tool(system, place, language) for place in _in_order(kind)],
        sorted(reference_keys(kind)),
        [livery(number).colour for number in range(MAX_SIDES)],
        [*listed("options", "value"), *listed("tables", "rows")],
        listed("rulings"),
        rule_menus(system, write),
        abilities_of(draft.base_system, write),
    )


def _in_words(meaning: str, glossary: Glossary, write: BlockWriter) -> str:
    """A meaning names keys as a file does. A form shows them by their titles."""

    def title(key: re.Match[str]) -> str:
        if key[0] == "null":
            return write(Msg("web-no-value"))
        return glossary.name(key[0], write.language) if glossary.names_of(key[0]) else key[0]

    # In English only an underscore tells a key from a word.
    keys = r"\b[a-z][a-z_\d]+\b" if write.language == "ru" else r"\b([a-z]+_[a-z_\d]+|null)\b"
    return re.sub(keys, title, meaning)


def _in_order(kind: type[AnySystem]) -> list[Place]:
    """As the blueprint lists them, and then the others."""
    order = [listing.path for listing in kind.blueprint.listings]
    places = {".".join(place.pattern): place for place in places_of(kind)}
    return [places[path] for path in dict.fromkeys((*order, *places)) if path != "sides"]


def _tool(system: AnySystem, place: Place, language: str) -> ListTool:
    path, row = ".".join(place.pattern), place.row_spec
    columns = tuple(key for key in row.fields if key != "name")[:_USUAL_COLUMNS]
    usual = Listing(path, columns, look="unit" if place.key == system.newcomers[0] else None)
    listing = next((one for one in system.blueprint.listings if one.path == path), usual)
    names = (
        n
        for key in (*row.fields, "name", "side", "unit")
        for n in (key, *row.keys.glossary.names_of(key, row.keys.scopes))
    )
    palette = [item for key in listing.kinds for item in _palette(system, row, key, language)]
    return ListTool(listing, palette, sorted({name.casefold() for name in names}))


def _palette(system: AnySystem, row: Record, key: str, language: str) -> Iterator[PaletteItem]:
    field = row.fields[key]
    words = field.shorthand if isinstance(field, Record) else field
    assert isinstance(words, WordList)
    for table in words.tables:
        for id_, figures in rows_of(table, system.rules_type, system.rules).items():
            data = (
                figures.model_dump(mode="json", by_alias=True) if isinstance(figures, Model) else {}
            )
            yield PaletteItem(key, id_, words.title(id_, language), data)


def _grid(draft: OpenDraft) -> BareGrid | None:
    if (read := draft.kind.blueprint.grid) is None:
        return None
    typed = draft.draft.data.get("map")
    size = {k: v for k, v in typed.items() if k != "terrain"} if isinstance(typed, dict) else {}
    with suppress(Refusal):
        kind, columns, rows = read(size)
        layout = (HexLayout if kind == "hex" else SquareLayout)(columns, rows)
        cells = (
            next(layout.cell(at, ground("plain"))) for at in product(range(columns), range(rows))
        )
        writer = PageWriter(Translator(draft.language), labels_of(draft.system.rules).text)
        return BareGrid(layout.width, layout.height, writer.spots(cells), list(GRIDS[kind].facings))
    return None


def _brushes(system: AnySystem, language: str) -> Iterator[Brush]:
    glossary, writer = specs_of(type(system)).glossary, PageWriter(Translator(language))
    for kind, row in getattr(system.rules, "terrain", {}).items() if system.blueprint.board else ():
        look = ground(kind, getattr(row, "colour", None))
        signs = writer.shapes(GridLayout.signs((0, 0), look))
        yield Brush(kind, glossary.title(kind, language, "terrain"), look.colour, signs)
