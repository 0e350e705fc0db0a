"""The GM's entries and dice rolled elsewhere. An assistant may enter only what happened live."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import Field

from voevoda.app import dice, entries
from voevoda.app.entry_forms import entry_forms as forms_of
from voevoda.app.form_templates import Blanks
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import AssistantOrGm, Gm
from voevoda.web.routes.bodies import Body, Data, Done, Stepped, Words, done
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(prefix="/games/{game}", tags=["entries"])


class Entering(Stepped):
    entry: Data


class Rolled(Stepped):
    text: Words


class Correction(Stepped):
    faces: dict[str, tuple[int, ...]] = Field(
        description="By roll name. With none, it is asked for again."
    )


class DiceSource(Body):
    forum: bool = Field(description="The game's dice are rolled elsewhere.")


@dataclass(frozen=True)
class Taken:
    echoes: list[str]  # which roll took which faces
    warnings: list[Remark]


@router.get("/entries")
def entry_forms(visit: AssistantOrGm, game: str) -> Blanks:
    """A form for each entry that this link may make; first, those that the turn waits for."""
    with visit.reading(game) as opened:
        return forms_of(opened, visit.language, for_gm=visit.is_gm)


@router.post("/entries")
def enter(visit: AssistantOrGm, game: str, given: Entering) -> Done:
    """One entry or, from the GM, a list of them."""
    with visit.changing(game, given.step) as opened:
        if visit.is_gm:
            return done(entries.enter(opened, given.entry, visit.language).warnings, visit.language)
        entries.enter_live(opened, given.entry)
    return Done([])


@router.post("/redo")
def redo(visit: Gm, game: str, asked: Stepped) -> Done:
    """Make the coming turn's undone entries and edits again, where they are still legal."""
    with visit.changing(game, asked.step) as opened:
        return done(entries.redo(opened, visit.language).warnings, visit.language)


@router.post("/dice")
def enter_dice(visit: Gm, game: str, given: Rolled) -> Taken:
    """Bare numbers or pasted forum lines, a roll a line. Those before a bad line are kept."""
    with visit.changing(game, given.step) as opened:
        answered = dice.answer(opened, given.text)
    if answered.refusal is not None:
        raise answered.refusal
    echoes = list(map(BlockWriter(visit.language), answered.echoes))
    return Taken(echoes, remarks(answered.warnings, visit.language))


@router.post("/dice/correct")
def correct_dice(visit: Gm, game: str, given: Correction) -> Done:
    """Replace faces that were entered for the coming turn."""
    with visit.changing(game, given.step) as opened:
        return done(dice.correct(opened, given.faces), visit.language)


@router.put("/dice/source", status_code=204)
def choose_dice_source(visit: Gm, game: str, source: DiceSource) -> None:
    with visit.changing(game) as opened:
        dice.choose_source(opened, forum=source.forum)
