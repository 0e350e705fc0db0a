"""The GM's entries and dice rolled elsewhere. An assistant may enter only what happened live."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fastapi import APIRouter

from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.core.viewers import GM
from voevoda.files.json_schema import form_schema
from voevoda.language.translator import Translator
from voevoda.referee.account import account_of
from voevoda.referee.asking import answer_dice
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.forms import known_names
from voevoda.referee.game import Game
from voevoda.referee.position import Position
from voevoda.reports.document import Writer
from voevoda.web.routes.access import AssistantOrGm, Gm, Visit, forbidden
from voevoda.web.routes.blanks import BlankForm, Blanks, Offer, blank_form, marked_form, offers
from voevoda.web.routes.bodies import Data, Done, Stepped, Words, done

router = APIRouter(prefix="/games/{game}", tags=["entries"])


class Entering(Stepped):
    entry: Data


class Rolled(Stepped):
    text: Words


@router.get("/entries")
def entry_forms(visit: AssistantOrGm, game: str) -> Blanks:
    """A form for each entry that this link may make; first, those that the turn waits for."""
    with visit.reading(game) as opened:
        position, account = opened.position, account_of(opened, "public")
    system, write = position.system, Writer(visit.language)
    schemas = {
        key: form_schema(type(system), model, visit.language, system.rules)
        for key, model in _allowed(visit, position).items()
    }
    awaited = [
        blank_form(blank, schemas[next(iter(blank.filled))], write, awaited=True)
        for blank in system.awaited_entries(position.view(GM))
    ]
    forms = [
        _common_form(key, schema, position, visit.language)
        if key in ENTRY_TYPES
        else _own_form(key, schema, system.name, visit.language)
        for key, schema in schemas.items()
    ]
    return Blanks(
        [*awaited, *forms], offers(position.names if visit.is_gm else known_names(account))
    )


@router.post("/entries")
def enter(visit: AssistantOrGm, game: str, given: Entering) -> Done:
    """One entry or, from the GM, a list of them."""
    with visit.changing(game) as opened:
        given.check(opened)
        if visit.is_gm:
            return done(opened.enter(given.entry), visit.language)
        _enter_live(opened, given.entry)
    return Done([])  # the warnings would tell of secret orders


@router.post("/dice")
def enter_dice(visit: Gm, game: str, given: Rolled) -> Done:
    """Bare numbers or pasted forum lines, a roll a line. Those before a bad line are kept."""
    with visit.changing(game) as opened:
        given.check(opened)
        answered = answer_dice(opened, given.text)
    if answered.refusal is not None:
        raise answered.refusal
    return done(answered.warnings, visit.language)


def _allowed(visit: Visit, position: Position) -> Mapping[str, type[Model]]:
    system = position.system
    if visit.is_gm:  # an episode is entered by its campaign
        return {k: t for k, t in {**system.entry_types, **ENTRY_TYPES}.items() if k != "episode"}
    return {key: system.entry_types[key] for key in system.live_entries}


def _enter_live(game: Game, entry: Any) -> None:
    system = game.position.system
    if not isinstance(entry, dict):
        raise forbidden()
    # Held to the form's own keys, so that no other spelling can mark another kind of entry.
    kind = next((key for key in {**ENTRY_TYPES, **system.entry_types} if key in entry), "")
    if kind not in system.live_entries:
        raise forbidden()
    fields = system.entry_types[kind].model_fields
    if not entry.keys() <= {field.alias or name for name, field in fields.items()}:
        raise forbidden()
    try:
        game.enter(entry)
    except Refusal as refusal:  # a hint could name what the public can't see
        raise Refusal(*(replace(fault, hint=None) for fault in refusal.faults)) from None


def _own_form(key: str, schema: dict[str, Any], system: str, language: str) -> BlankForm:
    """A system may give its entry a title that says more than the key's."""
    form, word, title = marked_form(key, schema), Translator(language), f"{system}-entry-{key}"
    return replace(form, title=word(Msg(title))) if word.knows(title) else form


def _common_form(key: str, schema: dict[str, Any], position: Position, language: str) -> BlankForm:
    """An entry that every system has, with the choices that this game gives it."""
    system, write = position.system, Writer(language)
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
