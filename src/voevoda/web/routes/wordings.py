"""The GM's own wordings of the sentences in his posts."""

from fastapi import APIRouter

from voevoda.app import wordings
from voevoda.app.wordings import SentenceRow
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import RequestBody, WarningsResponse

router = APIRouter(prefix="/games/{game}", tags=["orders"])


class WordingRequest(RequestBody):
    example: str
    text: str = ""


@router.get("/wordings")
def list_sentences(caller: Gm, game: str) -> list[SentenceRow]:
    with caller.reading(game) as opened:
        return wordings.sentences(opened, caller.language)


@router.post("/wordings")
def reword(caller: Gm, game: str, given: WordingRequest) -> WarningsResponse:
    with caller.changing(game) as opened:
        wordings.reword(opened, given.example, given.text, caller.language)
    return WarningsResponse([])
