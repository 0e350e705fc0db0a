"""The form in which the GM edits any stored value that has a name."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.app import entries
from voevoda.app.games import OpenGame
from voevoda.app.references import with_references
from voevoda.app.rule_menus import abilities_of
from voevoda.app.schema_forms import FormOption, option_lists
from voevoda.core.messages import Msg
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
    system, kind = position.system, type(position.system)

    def schema(language: str) -> Schema:
        whole = form_schema(kind, system.state_type, language, system.rules)
        for sheet in sheets_of(whole):
            sheet.pop("id", None)
            if "side" in sheet:  # in `duel` the word also means a flank
                sheet["side"]["title"] = BlockWriter(language)(Msg("web-key-side"))
        return with_references(whole, kind)

    made = edit_form(schema, entries.editable(game), position.names, language)
    made.lists["abilities"] = abilities_of(system, BlockWriter(language))
    return made


def edit_form(
    schema: Callable[[str], Schema], values: dict[str, Any], names: Mapping[str, str], language: str
) -> EditForm:
    """`schema` gives that of the values, in a language."""
    own = schema(language)
    russian = own if language == "ru" else schema("ru")
    return EditForm(named_fields(own, russian), values, option_lists(values, names))


def sheets_of(state: Schema) -> Iterator[dict[str, Schema]]:
    """The fields of what each of a state's lists holds."""
    for group in state.get("properties", {}).values():
        yield (group.get("additionalProperties") or {}).get("properties", {})
