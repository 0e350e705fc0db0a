"""The forms for the GM's entries, an assistant's results and a player's amendments."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.ruling_form import ruling_schema
from voevoda.app.schema_forms import (
    FormOption,
    SchemaForm,
    SchemaForms,
    entry_form,
    form_options,
    template_form,
)
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.core.system import AnySystem
from voevoda.core.viewers import GM
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.packs.bundled import pack_titles
from voevoda.formats.packs.reader import PackList
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import LiveResults
from voevoda.language.translator import Translator
from voevoda.referee.checks.entry import skill_tests
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import build_report
from voevoda.referee.position import Position
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import last_story


def entry_forms(game: OpenGame, language: str, *, for_gm: bool) -> SchemaForms:
    """A form for each entry that may be made; first, those that the turn waits for."""
    with game.reading() as referee:
        position, report = referee.position, build_report(referee, "public")
    system, write = position.system, BlockWriter(language)
    schemas = {
        key: form_schema(type(system), model, language, system.rules)
        for key, model in _allowed(system, for_gm).items()
    }
    wanted = system.awaited_entries(position.view(GM)) if isinstance(system, LiveResults) else ()
    awaited = [
        template_form(template, schemas[next(iter(template.filled))], write, awaited=True)
        for template in wanted
    ]
    forms = [
        _common_form(key, schema, position, language)
        if key not in system.entry_types
        else _own_form(key, schema, system.name, language)
        for key, schema in schemas.items()
    ]
    if "check" not in system.entry_types:
        forms = [_check_form(f, forms, position, write) if f.key == "check" else f for f in forms]
    if for_gm and (packs := form_options(pack_titles([system.name], language))):
        schema = form_schema(type(system), PackList, language)
        forms.append(
            SchemaForm("packs", write(Msg("web-entry-packs")), schema, {}, {"packs": packs})
        )
    return SchemaForms(
        [*awaited, *forms], form_options(position.names if for_gm else known_names(report))
    )


def amendment_forms(game: OpenGame, viewer: str, language: str) -> SchemaForms:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with game.reading() as referee:
        report = build_report(referee, viewer)
        post = report.turns[-1].narration or last_story(referee, language)
    system, write = report.system, BlockWriter(language)
    templates = list(system.amendment_forms(report.view, report.viewer, post))
    schema = form_schema(type(system), system.amendment_type, language, system.rules)
    return SchemaForms(
        [template_form(b, schema, write) for b in templates], form_options(known_names(report))
    )


def _allowed(system: AnySystem, for_gm: bool) -> Mapping[str, type[Model]]:
    if for_gm:  # an episode is entered by its campaign
        left_out = (
            *system.entry_types,
            "episode",
            *["do"] * (not isinstance(system, AbilitySystem)),
        )
        common = {key: kind for key, kind in ENTRY_TYPES.items() if key not in left_out}
        return {**system.entry_types, **common}
    live = system.live_entries if isinstance(system, LiveResults) else ()
    return {key: system.entry_types[key] for key in live}


def _own_form(key: str, schema: dict[str, Any], system: str, language: str) -> SchemaForm:
    """The form for a system's own entry, under the system's title for it if there is one."""
    form, translate, title = entry_form(key, schema), Translator(language), f"{system}-entry-{key}"
    return replace(form, title=translate(Msg(title))) if translate.knows(title) else form


def _common_form(key: str, schema: dict[str, Any], position: Position, language: str) -> SchemaForm:
    """An entry that every system has, with the choices that this game gives it."""
    system, write = position.system, BlockWriter(language)
    names, sides = position.names, position.sides
    if key == "house_rules":
        rules = form_schema(type(system), system.rules_type, language, system.rules)
        schema["properties"][key] = {**rules, "title": schema["properties"][key]["title"]}
    if key == "do":
        schema = ruling_schema(schema, position, write)
    seats = form_options(names, list(position.seats))
    options = {
        "side": form_options(names, sides),
        "seat": seats,
        "hand_over": seats,
        "take_out": form_options(names, [id_ for id_ in names if id_ not in sides]),
        "target": form_options(names, [id_ for id_ in names if id_ not in position.seats]),
        "commands": form_options(names, list(system.actors(position.state))),
        "lift": form_options({effect.name: effect.name for effect in position.effects}),
        "result": [*form_options(names, sides), FormOption("draw", write(Msg("story-draw")))],
    }
    return SchemaForm(key, write(Msg(f"web-entry-{key}")), schema, {}, options)


def _check_form(
    form: SchemaForm, forms: list[SchemaForm], position: Position, write: BlockWriter
) -> SchemaForm:
    """A check offers the skills of this game, and the other entries as its effects."""
    names = position.names
    skills = {
        skill: write(test.name)
        for id_ in names
        for skill, test in skill_tests(position, id_).items()
    }
    effects = [other.form | {"title": other.title} for other in forms if other is not form]
    fields = dict(form.form["properties"])
    for branch in ("success", "failure"):
        title = fields[branch]["title"]
        fields[branch] = {"title": title, "type": "array", "items": {"anyOf": effects}}
    options = {"check": form_options(names, [id_ for id_ in names if id_ not in position.seats])}
    if skills:
        options["skill"] = form_options(skills)
    else:
        del fields["skill"]
    shown = [key for key in fields if key != "faces"]
    return replace(form, form=form.form | {"properties": fields, "x-shown": shown}, options=options)
