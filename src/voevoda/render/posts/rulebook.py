"""A system's options, rulings and tables, each with its origin."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from voevoda.core.annotations import type_tree
from voevoda.core.house_rules import HouseRules, Origin, Provenance
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line, Table
from voevoda.core.system import AnySystem
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.render.posts.story import as_typed

_MARKS = {Origin.RULEBOOK: "*", Origin.PARENT: "†", Origin.DEFAULT: "°"}
_OWN_RULES = {"abilities": Msg("ability-table-abilities"), "events": Msg("ability-table-events")}
_WIDEST_TABLE = 7  # columns; a wider one is printed a row to a line


def rules_data(system: AnySystem, language: str) -> dict[str, Any]:
    rules: HouseRules = system.rules
    write, data = BlockWriter(language), rules.model_dump(mode="json", by_alias=True)
    options, tables = {}, {}
    for name, field in type(rules).model_fields.items():
        provenance = rules.provenance(name)
        meaning = _OWN_RULES.get(name) or Msg(f"{system.name}-rule-{name}")
        about = {"origin": provenance.origin, "meaning": write(meaning)}
        if provenance.is_table:
            tables[name] = {**about, "rows": data[name], "origins": dict(provenance.exceptions)}
        else:
            values = list(type_tree(field.annotation).values) or None
            options[name] = {**about, "value": data[name], "values": values}
    rulings = {
        name: {"origin": origin, "meaning": write(Msg(f"{system.name}-ruling-{name}"))}
        for name, origin in rules.rulings.items()
    }
    return {"rules": system.name, "options": options, "rulings": rulings, "tables": tables}


def rules_page(system: AnySystem, language: str) -> list[Block]:
    write, data = BlockWriter(language), rules_data(system, language)
    rulings = (
        Line(joined((_origin(r["origin"]), r["meaning"]), ": ")) for r in data["rulings"].values()
    )
    blocks = [
        write.heading(Msg(f"{system.name}-title"), 1),
        *write.blocks([Line(Msg("story-rules-intro"))]),
    ]
    options = (_option(name, option) for name, option in data["options"].items())
    for title, lines in (("story-rulings", list(rulings)), ("story-options", list(options))):
        if lines:
            blocks += [write.heading(Msg(title), 2), *write.blocks(lines)]
    for name, table in data["tables"].items():
        blocks.append(write.heading(joined((name, _origin(table["origin"])), " — "), 2))
        blocks += write.blocks([Line(table["meaning"]), *_table(system.rules, name)])
    return blocks


def _origin(origin: Origin) -> Msg:
    return Msg(f"story-origin-{origin}")


def _option(name: str, option: dict[str, Any]) -> Line:
    others = [as_typed(value) for value in option["values"] or () if value != option["value"]]
    values = " | ".join([as_typed(option["value"]), *others])
    return Line(joined((f"{name}: {values}", _origin(option["origin"])), " — "), option["meaning"])


def _table(rules: HouseRules, name: str) -> Iterator[Table | Line]:
    provenance, rows = rules.provenance(name), getattr(rules, name)
    whole = {str(id_): _cells(provenance, str(id_), row, brief=False) for id_, row in rows.items()}
    columns = list(dict.fromkeys(column for cells in whole.values() for column in cells))
    if len(columns) <= _WIDEST_TABLE:
        body = tuple((id_, *(cells.get(c, "") for c in columns)) for id_, cells in whole.items())
        yield Table("", ("", *columns), body)
        return
    for id_, row in rows.items():
        yield Line(
            str(id_), as_typed(_cells(provenance, str(id_), row, brief=True))[1:-1], "strong"
        )


def _cells(provenance: Provenance, id_: str, row: Any, *, brief: bool) -> dict[str, str]:
    """A row's cells. One whose origin is not the table's carries a mark."""
    data = row
    if isinstance(row, BaseModel):
        data = row.model_dump(mode="json", by_alias=True, exclude_unset=brief)
    cells = {}
    for column, value in data.items() if isinstance(data, dict) else [("", data)]:
        origin = provenance.of(id_, column)
        cells[column] = as_typed(value) + ("" if origin is provenance.origin else _MARKS[origin])
    return cells
