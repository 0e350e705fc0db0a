"""The forms for the GM's entries, an assistant's results and a player's amendments."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voevoda.app.form_templates import BlankForm, Blanks, Offer, blank_form, marked_form, offers
from voevoda.app.games import OpenGame
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.core.system import AnySystem
from voevoda.core.viewers import GM
from voevoda.formats.files.form_schema import form_schema
from voevoda.kit.extras import LiveResults
from voevoda.language.translator import Translator
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import build_report
from voevoda.referee.position import Position
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import last_story


def entry_forms(game: OpenGame, language: str, *, for_gm: bool) -> Blanks:
    """A form for each entry that may be made; first, those that the turn waits for."""
    with game.reading() as referee:
        position, account = referee.position, build_report(referee, "public")
    system, write = position.system, BlockWriter(language)
    schemas = {
        key: form_schema(type(system), model, language, system.rules)
        for key, model in _allowed(system, for_gm).items()
    }
    wanted = system.awaited_entries(position.view(GM)) if isinstance(system, LiveResults) else ()
    awaited = [
        blank_form(blank, schemas[next(iter(blank.filled))], write, awaited=True)
        for blank in wanted
    ]
    forms = [
        _common_form(key, schema, position, language)
        if key in ENTRY_TYPES
        else _own_form(key, schema, system.name, language)
        for key, schema in schemas.items()
    ]
    return Blanks([*awaited, *forms], offers(position.names if for_gm else known_names(account)))


def amendment_forms(game: OpenGame, viewer: str, language: str) -> Blanks:
    """What the viewer can spend on the last turn: Drama, Hot Spots."""
    with game.reading() as referee:
        account = build_report(referee, viewer)
        post = account.turns[-1].narration or last_story(referee, language)
    system, write = account.system, BlockWriter(language)
    blanks = list(system.amendment_forms(account.view, account.viewer, post))
    schema = form_schema(type(system), system.amendment_type, language, system.rules)
    return Blanks([blank_form(b, schema, write) for b in blanks], offers(known_names(account)))


def _allowed(system: AnySystem, for_gm: bool) -> Mapping[str, type[Model]]:
    if for_gm:  # an episode is entered by its campaign
        return {k: t for k, t in {**system.entry_types, **ENTRY_TYPES}.items() if k != "episode"}
    live = system.live_entries if isinstance(system, LiveResults) else ()
    return {key: system.entry_types[key] for key in live}


def _own_form(key: str, schema: dict[str, Any], system: str, language: str) -> BlankForm:
    """A system may give its entry a title that says more than the key's."""
    form, word, title = marked_form(key, schema), Translator(language), f"{system}-entry-{key}"
    return replace(form, title=word(Msg(title))) if word.knows(title) else form


def _common_form(key: str, schema: dict[str, Any], position: Position, language: str) -> BlankForm:
    """An entry that every system has, with the choices that this game gives it."""
    system, write = position.system, BlockWriter(language)
    names, sides = position.names, position.sides
    if key == "house_rules":
        rules = form_schema(type(system), system.rules_type, language, system.rules)
        schema["properties"][key] = {**rules, "title": schema["properties"][key]["title"]}
    seats = offers(names, list(position.seats))
    options = {
        "side": offers(names, sides),
        "seat": seats,
        "hand_over": seats,
        "take_out": offers(names, [id_ for id_ in names if id_ not in sides]),
        "target": offers(names, [id_ for id_ in names if id_ not in position.seats]),
        "commands": offers(names, list(system.actors(position.state))),
        "lift": offers({effect.name: effect.name for effect in position.effects}),
        "result": [*offers(names, sides), Offer("draw", write(Msg("story-draw")))],
    }
    return BlankForm(key, write(Msg(f"web-entry-{key}")), schema, {}, options)
