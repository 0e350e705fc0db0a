"""The table as a whole: who you are, its games, and sharing it on a network."""

import io
import re
from dataclasses import dataclass
from functools import cache

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from voevoda.app.hosting.summaries import Card, card_of
from voevoda.core.messages import Msg
from voevoda.language.translator import Translator, catalogue_file
from voevoda.web.routes.access import AnyLink, Gm, Visit
from voevoda.web.routes.bodies import Body
from voevoda.web.server.refusals import language_of

router = APIRouter(tags=["table"])


@dataclass(frozen=True)
class Me:
    role: str
    game: str | None
    viewer: str


@dataclass(frozen=True)
class Shelved:
    folder: str
    cards: list[Card]


@dataclass(frozen=True)
class Sharing:
    switchable: bool
    on: bool
    urls: list[str]  # that other devices can open


class Switch(Body):
    on: bool


class Coded(Body):
    text: str = Field(max_length=500)


@router.get("/strings")
def strings(request: Request) -> dict[str, str]:
    """The page's own words, with `{name}` where a value goes."""
    return _strings(language_of(request.headers))


@router.get("/me")
def me(visit: AnyLink) -> Me:
    return Me(visit.link.role, visit.link.game or None, visit.link.viewer)


@router.get("/table")
def shelved(visit: Gm) -> Shelved:
    shelf = visit.table.shelf
    return Shelved(str(shelf.folder), [card_of(path, visit.language) for path in shelf.files()])


@router.post("/table/sign-out-others", status_code=204)
def sign_out_others(visit: Gm) -> None:
    """End every GM's link but this one."""
    visit.table.links.revoke("gm", "", "gm", sparing=visit.link.hash)


@router.get("/sharing")
def sharing(visit: Gm) -> Sharing:
    return _sharing(visit)


@router.put("/sharing")
async def share(visit: Gm, switch: Switch) -> Sharing:
    """Listen on this computer's local network too, or stop."""
    visit.table.store.set("sharing", "on" if switch.on else "off")
    if switch.on:  # closing waits for open requests, maybe this one, so the clock does it
        await visit.host.listeners.share(True)
    return _sharing(visit)


@router.post("/qr", response_class=Response)
def qr_code(visit: Gm, coded: Coded) -> Response:
    """A POST, to keep the link out of addresses and logs."""
    segno.make_qr(coded.text, error="m").save(
        svg := io.BytesIO(), "svg", light="#fff", omitsize=True
    )
    return Response(svg.getvalue(), media_type="image/svg+xml")


def _sharing(visit: Visit) -> Sharing:
    listeners = visit.host.listeners
    on = not listeners.is_switchable or visit.table.store.setting("sharing") == "on"
    return Sharing(listeners.is_switchable, on, listeners.shared_urls if on else [])


@cache
def _strings(language: str) -> dict[str, str]:
    source = catalogue_file("page", language).read_text(encoding="utf-8")
    word, worded = Translator(language), {}
    for key, pattern in re.findall(r"^page-([\w-]+) =(.*)$", source, re.MULTILINE):
        blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", pattern)}
        worded[key] = word(Msg(f"page-{key}", **blanks))
    return worded
