"""The form in which the GM edits any stored value that has a name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.app import entries
from voevoda.app.games import OpenGame
from voevoda.app.references import with_references
from voevoda.app.rule_menus import abilities_of
from voevoda.app.schema_forms import FormOption, form_options
from voevoda.core.house_rules import HouseRules
from voevoda.core.system import AnySystem
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.value_names import named_fields
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class EditForm:
    form: Schema
    values: dict[str, Any]
    lists: dict[str, list[FormOption]]


def game_edit_form(game: OpenGame, language: str) -> EditForm:
    position = game.referee.position
    system, values = position.system, entries.editable(game)
    made = edit_form(
        type(system), system.state_type, values, position.names, language, system.rules
    )
    made.lists["abilities"] = abilities_of(system, BlockWriter(language))
    return made


def edit_form(
    kind: type[AnySystem],
    state_type: Any,
    values: dict[str, Any],
    names: Mapping[str, str],
    language: str,
    rules: HouseRules | None = None,
) -> EditForm:
    own, russian = (form_schema(kind, state_type, one, rules) for one in (language, "ru"))
    lists = {
        key: form_options(names, [id_ for id_ in group if id_ in names])
        for key, group in values.items()
        if isinstance(group, dict)
    }
    return EditForm(with_references(named_fields(own, russian), kind), values, lists)
