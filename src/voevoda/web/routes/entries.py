"""The GM's entries and dice rolled elsewhere. An assistant may enter only what happened live."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from voevoda.app import dice, entries
from voevoda.app.entry_forms import SchemaForms
from voevoda.app.entry_forms import entry_forms as forms_of
from voevoda.app.plain_faults import refusing_in_names
from voevoda.app.rule_menus import sentence_of
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import AssistantOrGm, Gm
from voevoda.web.routes.bodies import (
    LongText,
    RequestBody,
    StepRequest,
    Upload,
    WarningsResponse,
    YamlData,
    by_name,
    warnings_response,
)
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/games/{game}", tags=["entries"])


class EntryRequest(StepRequest):
    entry: YamlData
    files: list[Upload] = Field(default=[], max_length=50, description="The packs that it names.")


class SentenceRequest(RequestBody):
    rule: YamlData
    home: Literal["ability", "event", "ruling"]


@dataclass(frozen=True)
class SentenceResponse:
    sentence: str | None


class DiceRequest(StepRequest):
    text: LongText


class DiceCorrectionRequest(StepRequest):
    faces: dict[str, tuple[int, ...]] = Field(
        description="By roll name. With none, it is asked for again."
    )


class DiceSourceRequest(RequestBody):
    forum: bool = Field(description="The game's dice are rolled elsewhere.")


@dataclass(frozen=True)
class DiceResponse:
    echoes: list[str]  # which roll took which faces
    warnings: list[FaultMessage]


@router.get("/entries")
def entry_forms(caller: AssistantOrGm, game: str) -> SchemaForms:
    """A form for each entry that this link may make; first, those that the turn waits for."""
    with caller.reading(game) as opened:
        return forms_of(opened, caller.language, for_gm=caller.is_gm)


@router.post("/entries")
def enter(caller: AssistantOrGm, game: str, given: EntryRequest) -> WarningsResponse:
    """One entry or, from the GM, a list of them."""
    with caller.changing(game, given.step) as opened:
        if caller.is_gm:
            position = opened.referee.position
            with refusing_in_names(position.system.name, position.names, caller.language):
                entered = entries.enter(opened, given.entry, caller.language, by_name(given.files))
            return warnings_response(entered.warnings, caller.language)
        entries.enter_live(opened, given.entry)
    return WarningsResponse([])


@router.post("/sentence")
def sentence(caller: Gm, game: str, asked: SentenceRequest) -> SentenceResponse:
    """What a rule that is being composed says, if it can be read yet."""
    with caller.reading(game) as opened:
        position, write = opened.referee.position, BlockWriter(caller.language)
        return SentenceResponse(
            sentence_of(position.system, asked.rule, asked.home, position.names, write)
        )


@router.post("/redo")
def redo(caller: Gm, game: str, asked: StepRequest) -> WarningsResponse:
    """Make the coming turn's undone entries and edits again, where they are still legal."""
    with caller.changing(game, asked.step) as opened:
        return warnings_response(entries.redo(opened, caller.language).warnings, caller.language)


@router.post("/dice")
def enter_dice(caller: Gm, game: str, given: DiceRequest) -> DiceResponse:
    """Bare numbers or pasted forum lines, a roll a line. Those before a bad line are kept."""
    with caller.changing(game, given.step) as opened:
        answered = dice.answer(opened, given.text)
    if answered.refusal is not None:
        raise answered.refusal
    echoes = list(map(BlockWriter(caller.language), answered.echoes))
    return DiceResponse(echoes, fault_messages(answered.warnings, caller.language))


@router.post("/dice/correct")
def correct_dice(caller: Gm, game: str, given: DiceCorrectionRequest) -> WarningsResponse:
    """Replace faces that were entered for the coming turn."""
    with caller.changing(game, given.step) as opened:
        return warnings_response(dice.correct(opened, given.faces), caller.language)


@router.put("/dice/source", status_code=204)
def choose_dice_source(caller: Gm, game: str, source: DiceSourceRequest) -> None:
    with caller.changing(game) as opened:
        dice.choose_source(opened, forum=source.forum)
