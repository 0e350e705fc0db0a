"""The forms for the GM's entries and edits, an assistant's results and a player's amendments."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.references import newcomer_schema, with_references
from voevoda.app.rule_menus import Menu, abilities_of, rule_menus
from voevoda.app.schema_forms import (
    FormOption,
    SchemaForm,
    entry_form,
    form_options,
    option_lists,
    template_form,
)
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg, Term, joined
from voevoda.core.schema import Model
from voevoda.core.system import AnySystem
from voevoda.core.viewers import GM
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.packs.bundled import pack_titles
from voevoda.formats.packs.reader import PackList
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import LiveResults
from voevoda.language.translator import Translator
from voevoda.referee.checks.entry import skill_tests
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.referee.position import Position
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import last_story
from voevoda.render.posts.story import event_lines

_MOST_TRIED = 60  # ids; each trial copies the state


@dataclass(frozen=True)
class SchemaForms:
    forms: list[SchemaForm]
    lists: dict[str, list[FormOption]] = field(default_factory=dict)  # for `x-refers`
    menus: list[Menu] = field(default_factory=list)  # for `x-rule`
    newcomer: Schema = field(default_factory=dict)


def entry_forms(game: OpenGame, language: str, *, for_gm: bool) -> SchemaForms:
    """A form for each entry that may be made; first, those that the turn waits for."""
    with game.reading() as referee:
        position, report = referee.position, build_report(referee, "public")
    system, write = position.system, BlockWriter(language)
    schemas = {
        key: with_references(
            form_schema(type(system), model, language, system.rules), type(system), key
        )
        for key, model in _allowed(system, for_gm).items()
    }
    live = list(_live_forms(position, schemas, write))
    forms = [
        _common_form(key, schema, position, language)
        if key not in system.entry_types
        else _own_form(key, schema, system.name, language)
        for key, schema in schemas.items()
    ]
    if not for_gm:
        return SchemaForms([*live, *forms], _lists(report.view, known_names(report)))
    # One with nothing to choose from could only be refused.
    forms = [form for form in forms if form.options.get(form.key) != []]
    if "check" not in system.entry_types:
        forms = [_check_form(f, forms, position, write) if f.key == "check" else f for f in forms]
    if packs := form_options(pack_titles([system.name], language)):
        schema = form_schema(type(system), PackList, language)
        forms.append(
            SchemaForm("packs", write(Msg("web-entry-packs")), schema, {}, {"packs": packs})
        )
    lists = _lists(position.state, position.names) | {"abilities": abilities_of(system, write)}
    return SchemaForms(
        [*live, *forms], lists, rule_menus(system, write), newcomer_schema(system, language)
    )


def amendment_forms(game: OpenGame, viewer: str, language: str) -> SchemaForms:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with game.reading() as referee:
        report = build_report(referee, viewer)
        post = report.turns[-1].narration or last_story(referee, language)
    system, write = report.system, BlockWriter(language)
    templates = list(system.amendment_forms(report.view, report.viewer, post))
    schema = with_references(
        form_schema(type(system), system.amendment_type, language, system.rules), type(system)
    )
    lists = _lists(report.view, known_names(report))
    return SchemaForms(
        [template_form(template, schema, write) for template in templates],
        lists | {"rolls": list(_rolls(report, write))},
    )


def _lists(state: Any, names: Mapping[str, str]) -> dict[str, list[FormOption]]:
    """The things of a state or a view that are among `names`, list by list."""
    groups = {key: getattr(state, key, None) for key in getattr(state, "__dataclass_fields__", ())}
    lists = option_lists(groups, names)
    return {key: found for key, found in lists.items() if found} | {"pieces": form_options(names)}


def _rolls(report: PlayerReport, write: BlockWriter) -> Iterator[FormOption]:
    """Each roll of the last turn that the viewer saw: what it decided, and its dice."""
    played, faces = report.turns[-1].played, dict[str, list[int]]()
    for roll in played.rolls:
        faces.setdefault(roll.name, []).extend(roll.faces)
    for event in played.events:
        for name in (name for name in event.rolls if name in faces):
            lines = event_lines(report.system, [event], report.names, write.language)
            told = next((line.text for line in lines if line.style != "heading"), "")
            yield FormOption(name, write(joined((told, " [", joined(faces.pop(name)), "]"), "")))


def _live_forms(
    position: Position, schemas: Mapping[str, Schema], write: BlockWriter
) -> Iterator[SchemaForm]:
    if isinstance(system := position.system, LiveResults):
        for template in system.awaited_entries(position.view(GM)):
            yield template_form(template, schemas[next(iter(template.filled))], write, awaited=True)
        for template in system.given_entries(position.state):
            yield replace(template_form(template, {}, write), is_withdrawal=True)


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
    system, write, fields = position.system, BlockWriter(language), schema["properties"]
    names, sides, state = position.names, position.sides, position.state
    pieces = [id_ for id_ in names if id_ not in sides and id_ not in position.seats]
    seats = form_options(names, list(position.seats))
    options = {
        "side": form_options(names, sides),
        "seat": seats,
        "hand_over": seats,
        "commands": form_options(names, list(system.actors(state))),
        "lift": form_options({effect.name: effect.name for effect in position.effects}),
        "result": [*form_options(names, sides), FormOption("draw", write(Msg("story-draw")))],
    }
    if key == "house_rules":
        rules = with_references(
            form_schema(type(system), system.rules_type, language, system.rules), type(system)
        )
        fields[key] = {**rules, "title": fields[key]["title"]}
    elif key == "bring_in":
        fields["unit"] = {**newcomer_schema(system, language), "title": fields["unit"]["title"]}
        fields[key] = {**fields[key], "title": write(Msg("web-key-newcomer"))}
    elif key == "take_out":
        gone = _accepted(pieces, lambda id_: system.take_out(state, id_))
        options[key] = [*form_options(names, gone), *seats]
    elif key == "effect":
        options |= _effect_options(position, [*pieces, *sides], write)
    if not seats:
        fields.pop("seat", None)
    options = {name: listed for name, listed in options.items() if name in fields}
    return SchemaForm(key, write(Msg(f"web-entry-{key}")), schema, {}, options)


def _effect_options(
    position: Position, ids: Sequence[str], write: BlockWriter
) -> dict[str, list[FormOption]]:
    """Only the pieces that take a modifier, and only the figures that do."""
    system, state, figures = position.system, position.state, dict[str, None]()

    def attempt(id_: str) -> None:
        try:
            system.adjust(state, id_, "", 0)
        except Refusal as refusal:  # which lists the figures that he has
            fault = refusal.faults[0]
            if fault.path[:1] != ("figure",) or not fault.known:
                raise
            figures.update(dict.fromkeys(fault.known))

    targets = form_options(position.names, _accepted(ids, attempt))
    named = [FormOption(name, write(Term(f"{system.name}-stat", name))) for name in figures]
    return {"target": targets, "figure": named} if named else {"effect": []}


def _accepted(ids: Sequence[str], attempt: Callable[[str], object]) -> list[str]:
    """Those that are not refused. In a large battle the later ones are offered untried."""
    accepted = []
    for id_ in ids[:_MOST_TRIED]:
        with suppress(Refusal):
            attempt(id_)
            accepted.append(id_)
    return [*accepted, *ids[_MOST_TRIED:]]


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
    effects = [_with_options(other) for other in forms if other is not form]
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


def _with_options(form: SchemaForm) -> Schema:
    """Its schema alone, to stand inside another form."""
    fields = dict(form.form["properties"])
    for key, options in form.options.items():
        words = {"oneOf": [{"const": option.value, "title": option.label} for option in options]}
        fields[key] = fields[key] | ({"items": words} if "items" in fields[key] else words)
    return form.form | {"title": form.title, "properties": fields}
