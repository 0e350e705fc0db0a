"""The editor's drafts. No file of the server's is ever read for them."""

from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic import Field

from voevoda.app import live_map, scenarios
from voevoda.app.campaigns import Campaign
from voevoda.app.drafts import beginnings, editing
from voevoda.app.drafts.editing import OpenDraft
from voevoda.app.drafts.store import Draft, DraftStore
from voevoda.app.drafts.toolkit import Toolkit, toolkit_of
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.pictures import content_of, read_picture
from voevoda.render.maps.page import MapData
from voevoda.render.posts.document import BlockWriter
from voevoda.web import jobs
from voevoda.web.routes.access import Caller, Gm
from voevoda.web.routes.bodies import (
    RequestBody,
    ShortText,
    SourceRequest,
    Upload,
    YamlData,
    by_name,
)
from voevoda.web.routes.scenarios import GAME_SUFFIX, CreatedResponse, file_title, saved_game
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/drafts", tags=["drafts"])


@dataclass(frozen=True)
class DraftSummary:
    id: str
    title: str
    system: str  # its title
    changed: float


@dataclass(frozen=True)
class DraftResponse:
    id: str
    revision: int
    data: dict[str, Any]
    text: str | None
    files: list[str]


@dataclass(frozen=True)
class CheckResponse:
    faults: list[FaultMessage]
    sentences: dict[str, str]


@dataclass(frozen=True)
class TextResponse:
    text: str


class NewDraftRequest(RequestBody):
    """From a blank of `system`, unless another key says what to start from."""

    system: ShortText = ""
    example: ShortText | None = None
    game: ShortText | None = None
    draft: ShortText | None = None
    files: list[Upload] = Field(default=[], max_length=50, description="A scenario is among them.")
    ledger: ShortText | None = None
    forces: list[ShortText] = Field(default=[], description="Of the ledger.")
    title: ShortText = ""


class SaveRequest(RequestBody):
    revision: int = Field(description="The one that was changed.")
    data: YamlData = None
    text: str | None = Field(
        default=None, description="The scenario as a file, in place of `data`."
    )


class FilesRequest(RequestBody):
    files: list[Upload] = Field(max_length=50)


class DraftOddsRequest(RequestBody):
    vary: list[ShortText] = Field(default=[], description="The path of a number to try a range of.")
    title: str = Field(default="", max_length=500, description="What the GM calls that number.")
    least: float = 0
    most: float = 0
    want: float | None = Field(default=None, description="The first side's wins, in percent.")


def store_of(caller: Caller) -> DraftStore:
    return DraftStore(caller.games.folder.root)


def opened(caller: Caller, draft: str) -> OpenDraft:
    return OpenDraft(store_of(caller), draft, caller.language)


@router.get("")
def list_drafts(caller: Gm) -> list[DraftSummary]:
    write = BlockWriter(caller.language)
    return [
        DraftSummary(d.id, file_title(d.data), write(Msg(f"{d.data['rules']}-title")), d.changed)
        for d in store_of(caller).all()
    ]


@router.post("", status_code=201)
def new_draft(caller: Gm, asked: NewDraftRequest) -> DraftResponse:
    return _response(caller, store_of(caller).get(_begin(caller, asked)))


@router.get("/{draft}")
def read_draft(caller: Gm, draft: str) -> DraftResponse:
    return _response(caller, store_of(caller).get(draft))


@router.put("/{draft}")
def save_draft(caller: Gm, draft: str, given: SaveRequest) -> DraftResponse:
    text = given.text and given.text.encode(errors="replace").decode()
    editing.save(store := store_of(caller), draft, given.revision, given.data, text)
    return _response(caller, store.get(draft))


@router.delete("/{draft}", status_code=204)
def delete_draft(caller: Gm, draft: str) -> None:
    store_of(caller).delete(draft)


@router.get("/{draft}/toolkit")
def toolkit(caller: Gm, draft: str) -> Toolkit:
    return toolkit_of(opened(caller, draft))


@router.get("/{draft}/check")
def check(caller: Gm, draft: str) -> CheckResponse:
    checked = opened(caller, draft).check()
    return CheckResponse(fault_messages(checked.faults, caller.language), checked.sentences)


@router.get("/{draft}/text")
def as_text(caller: Gm, draft: str) -> TextResponse:
    return TextResponse(opened(caller, draft).text)


@router.get("/{draft}/scene")
def scene(caller: Gm, draft: str) -> MapData:
    """The game's first map. Its pictures go by the names of their files."""
    with (own := opened(caller, draft)).refusing():
        started = scenarios.preview(own.source(), own.files)
    with started.game as game:
        return live_map.preview_map(game, caller.language)


@router.post("/{draft}/files", status_code=204)
def attach(caller: Gm, draft: str, given: FilesRequest) -> None:
    store_of(caller).attach(draft, by_name(given.files))


@router.delete("/{draft}/files", status_code=204)
def detach(caller: Gm, draft: str, name: str) -> None:
    store_of(caller).detach(draft, name)


@router.get("/{draft}/picture", response_class=Response)
def picture(caller: Gm, draft: str, key: str) -> Response:
    content, media = content_of(read_picture(store_of(caller).files(draft), key))
    return Response(content, media_type=media)


@router.post("/{draft}/odds")
async def odds(caller: Gm, draft: str, asked: DraftOddsRequest) -> jobs.OddsResponse:
    own = await to_thread.run_sync(opened, caller, draft)
    data, files = await to_thread.run_sync(lambda: (own.source().data, own.files))
    ids = {mark: id_ for id_, mark in own.named.marks.items()}
    path = ".".join(ids.get(key, key) for key in asked.vary)
    vary = f"{path}={asked.least:g}..{asked.most:g}" if path else None
    want = None if asked.want is None else f"{asked.want:g}"
    return await caller.long_job(
        jobs.scenario_odds, data, files, vary, asked.title, want, caller.language
    )


@router.post("/{draft}/start", status_code=201)
def start(caller: Gm, draft: str) -> CreatedResponse:
    """The draft stays, as a saved scenario, unless it was a campaign's battle."""
    with (own := opened(caller, draft)).refusing():
        if own.draft.battle is None:
            return saved_game(caller, own.source(), own.files)
        folder, plan = caller.games.folder, own.battle_plan()
        with Campaign(folder.existing_path(own.draft.battle.ledger)) as campaign:
            path = folder.free_path(file_title(plan), GAME_SUFFIX)
            begun = campaign.start_battle(path, plan, own.files)
    store_of(caller).delete(draft)
    return CreatedResponse(path.name, fault_messages(begun.warnings, caller.language))


def _begin(caller: Caller, asked: NewDraftRequest) -> str:
    store, language = store_of(caller), caller.language
    if asked.draft:
        return beginnings.from_draft(store, asked.draft)
    if asked.game:
        with caller.reading(asked.game) as game:
            return beginnings.from_game(store, game)
    if asked.ledger:
        with Campaign(caller.games.folder.existing_path(asked.ledger)) as campaign:
            return beginnings.from_campaign(
                store, campaign, asked.ledger, asked.system, asked.forces, asked.title
            )
    if asked.files:
        given = SourceRequest.model_construct(files=asked.files)
        main = given.upload()
        files = {
            name: content
            for name, content in by_name(asked.files).items()
            if main and name != main.name
        }
        return beginnings.from_text(store, given.as_text() or "", files)
    if asked.example:
        return beginnings.from_example(store, example_text(asked.system, asked.example, language))
    return beginnings.from_blank(store, asked.system, language)


def _response(caller: Caller, draft: Draft) -> DraftResponse:
    files = store_of(caller).file_names(draft.id)
    return DraftResponse(draft.id, draft.revision, draft.data, draft.text, files)
