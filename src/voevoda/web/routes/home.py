"""The server as a whole: who you are, its games, and sharing it on a network."""

import io
import re
from dataclasses import dataclass
from functools import cache

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from voevoda.app.hosting import summaries
from voevoda.app.hosting.summaries import FileSummary
from voevoda.core.messages import Msg
from voevoda.language.translator import Translator, catalogue_file
from voevoda.web.routes.access import AnyLink, Caller, Gm
from voevoda.web.routes.bodies import RequestBody, ShortText
from voevoda.web.server.refusals import language_of

router = APIRouter(tags=["table"])


@dataclass(frozen=True)
class CallerInfo:
    role: str
    game: str | None
    viewer: str


@dataclass(frozen=True)
class FolderResponse:
    folder: str
    cards: list[FileSummary]


@dataclass(frozen=True)
class SharingResponse:
    switchable: bool
    on: bool
    urls: list[str]  # that other devices can open


class FileRequest(RequestBody):
    title: ShortText | None = None
    archived: bool | None = None


class SharingRequest(RequestBody):
    on: bool


class QrCodeRequest(RequestBody):
    text: str = Field(max_length=500)


@router.get("/strings")
def strings(request: Request) -> dict[str, str]:
    """The page's own strings, with `{name}` where a value goes."""
    return _strings(language_of(request.headers))


@router.get("/me")
def me(caller: AnyLink) -> CallerInfo:
    return CallerInfo(caller.link.role, caller.link.game or None, caller.link.viewer)


@router.get("/table")
def list_files(caller: Gm) -> FolderResponse:
    return FolderResponse(
        str(caller.games.folder.root), summaries.desk(caller.games, caller.language)
    )


@router.put("/table/{file}", status_code=204)
def file_away(caller: Gm, file: str, change: FileRequest) -> None:
    """Rename a game or a campaign, or take it off the desk."""
    if change.title is not None:
        summaries.rename(caller.games, file, change.title)
    if change.archived is not None:
        summaries.archive(caller.games, file, archived=change.archived)


@router.post("/table/sign-out-others", status_code=204)
def sign_out_others(caller: Gm) -> None:
    """Revoke every GM's link but this one."""
    caller.games.links.revoke("gm", "", "gm", sparing=caller.link.hash)


@router.get("/sharing")
def sharing(caller: Gm) -> SharingResponse:
    return _sharing(caller)


@router.put("/sharing")
async def share(caller: Gm, switch: SharingRequest) -> SharingResponse:
    """Listen on this computer's local network too, or stop."""
    caller.games.store.set("sharing", "on" if switch.on else "off")
    if switch.on:  # `serve` does the closing, since that waits for open requests like this one
        await caller.server.listeners.share(True)
    return _sharing(caller)


@router.post("/qr", response_class=Response)
def qr_code(caller: Gm, asked: QrCodeRequest) -> Response:
    """A POST, to keep the link out of addresses and logs."""
    segno.make_qr(asked.text, error="m").save(
        svg := io.BytesIO(), "svg", light="#fff", omitsize=True
    )
    return Response(svg.getvalue(), media_type="image/svg+xml")


def _sharing(caller: Caller) -> SharingResponse:
    listeners = caller.server.listeners
    on = not listeners.is_switchable or caller.games.store.setting("sharing") == "on"
    return SharingResponse(listeners.is_switchable, on, listeners.shared_urls if on else [])


@cache
def _strings(language: str) -> dict[str, str]:
    source = catalogue_file("page", language).read_text(encoding="utf-8")
    translate, worded = Translator(language), {}
    for key, pattern in re.findall(r"^page-([\w-]+) =(.*)$", source, re.MULTILINE):
        placeholders = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", pattern)}
        worded[key] = translate(Msg(f"page-{key}", **placeholders))
    return worded
