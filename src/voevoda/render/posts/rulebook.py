"""A system's options, rulings and tables, each with its origin."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import BaseModel

from voevoda.core.annotations import type_tree
from voevoda.core.house_rules import Origin, Provenance
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Table
from voevoda.core.system import AnySystem, Names
from voevoda.kit.abilities.house_rules import RULE_TABLES, Carrier
from voevoda.referee.secret_rules import without_rules
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.render.posts.house_rules import as_typed
from voevoda.render.posts.rule_list import ListedRule, listed_rules, own_rule_lines, rule_lines
from voevoda.render.posts.word_list import word_list

_MARKS = {Origin.RULEBOOK: "*", Origin.PARENT: "†", Origin.DEFAULT: "°"}
_OWN_RULES = {"abilities": Msg("ability-table-abilities"), "events": Msg("ability-table-events")}
_WIDEST_TABLE = 7  # columns; a wider one is printed a row to a line


@dataclass(frozen=True)
class Rulebook:
    system: AnySystem
    # For a game's: see `PlayerReport`.
    names: Names = field(default_factory=dict)
    hidden: frozenset[str] = frozenset()
    owner: Text | None = None
    is_for_author: bool = True  # if so, it lists the words that rules are written in

    def data(self, language: str) -> dict[str, Any]:
        system, rules, write = self.system, self.system.rules, BlockWriter(language)
        data, options, tables = rules.model_dump(mode="json", by_alias=True), {}, {}
        for name, info in type(rules).model_fields.items():
            provenance = rules.provenance(name)
            meaning = _OWN_RULES.get(name) or Msg(f"{system.name}-rule-{name}")
            about = {"origin": provenance.origin, "meaning": write(meaning)}
            if provenance.is_table:
                rows = self._known_rows(name, data[name])
                tables[name] = {**about, "rows": rows, "origins": dict(provenance.exceptions)}
            else:
                values = list(type_tree(info.annotation).values) or None
                options[name] = {**about, "value": data[name], "values": values}
        rulings = {
            name: {"origin": origin, "meaning": write(Msg(f"{system.name}-ruling-{name}"))}
            for name, origin in rules.rulings.items()
        }
        return {
            "rules": system.name,
            "options": options,
            "rulings": rulings,
            "tables": tables,
            "sentences": list(map(asdict, listed_rules(system, self.names, self.hidden, write))),
        }

    def blocks(self, language: str) -> list[Block]:
        write, data = BlockWriter(language), self.data(language)
        listed = [ListedRule(**rule) for rule in data["sentences"]]
        blocks: list[Block] = [write.heading(Msg(f"{self.system.name}-title"), 1)]
        if self.owner and any(rule.secret for rule in listed):
            blocks += write.blocks([Line(self.owner, style="private")])
        if own := list(write.blocks(own_rule_lines(self.system, listed, language))):
            blocks += [write.heading(Msg("ability-own-rules"), 2), *own]
            blocks.append(write.heading(Msg("ability-system-rules"), 2))
        blocks += write.blocks([Line(Msg("story-rules-intro"))])
        rulings = (
            Line(joined((_origin(ruling["origin"]), ruling["meaning"]), ": "))
            for ruling in data["rulings"].values()
        )
        options = (_option(name, option) for name, option in data["options"].items())
        for title, lines in (("story-rulings", rulings), ("story-options", options)):
            if body := list(write.blocks(lines)):
                blocks += [write.heading(Msg(title), 2), *body]
        for name, table in data["tables"].items():
            rows = () if name in RULE_TABLES else self._table(name)
            built_in = rule_lines(rule for rule in listed if rule.built_in and rule.table == name)
            blocks.append(write.heading(joined((name, _origin(table["origin"])), " — "), 2))
            blocks += write.blocks([Line(table["meaning"]), *rows, *built_in])
        if self.is_for_author and (words := list(write.blocks(word_list(self.system, language)))):
            blocks += [write.heading(Msg("ability-words-title"), 2), *words]
        return blocks

    def _known_rows(self, name: str, rows: dict[str, Any]) -> dict[str, Any]:
        if name in RULE_TABLES:
            return {id_: rule for id_, rule in rows.items() if id_ not in self.hidden}
        return {id_: self._known(row, brief=False) for id_, row in rows.items()}

    def _known(self, row: Any, *, brief: bool) -> Any:
        """A row that named only secret abilities looks like one that names none."""
        if not isinstance(row, dict):
            return row
        known = without_rules(row, self.hidden)
        return known if brief else {column: known.get(column, []) for column in row}

    def _table(self, name: str) -> Iterator[Table | Line]:
        provenance, rows = self.system.rules.provenance(name), getattr(self.system.rules, name)

        def cells(id_: Any, *, brief: bool) -> dict[str, str]:
            data = self._known(_figures(rows[id_], brief=brief), brief=brief)
            return _cells(provenance, str(id_), data)

        whole = {str(id_): cells(id_, brief=False) for id_ in rows}
        columns = list(dict.fromkeys(column for row in whole.values() for column in row))
        if len(columns) <= _WIDEST_TABLE:
            body = tuple((id_, *(row.get(c, "") for c in columns)) for id_, row in whole.items())
            yield Table("", ("", *columns), body)
            return
        for id_ in rows:
            yield Line(str(id_), as_typed(cells(id_, brief=True))[1:-1], "strong")


def _origin(origin: Origin) -> Msg:
    return Msg(f"story-origin-{origin}")


def _option(name: str, option: dict[str, Any]) -> Line:
    others = [as_typed(value) for value in option["values"] or () if value != option["value"]]
    values = " | ".join([as_typed(option["value"]), *others])
    return Line(joined((f"{name}: {values}", _origin(option["origin"])), " — "), option["meaning"])


def _figures(row: Any, *, brief: bool) -> Any:
    """A row as data, less the effects that it carries, which are told as a sentence."""
    if not isinstance(row, BaseModel):
        return row
    effects = set(Carrier.model_fields) if isinstance(row, Carrier) else None
    return row.model_dump(mode="json", by_alias=True, exclude_unset=brief, exclude=effects)


def _cells(provenance: Provenance, id_: str, data: Any) -> dict[str, str]:
    """A row's cells. One whose origin is not the table's carries a mark."""
    cells = {}
    for column, value in data.items() if isinstance(data, dict) else [("", data)]:
        origin = provenance.of(id_, column)
        cells[column] = as_typed(value) + ("" if origin is provenance.origin else _MARKS[origin])
    return cells
