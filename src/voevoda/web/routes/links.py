"""Giving out a game's links, and taking them back."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from voevoda.app.hosting.links import hash_of
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import RequestBody, ShortText

router = APIRouter(prefix="/games/{game}/links", tags=["links"])

_MARK_LENGTH = 12


class LinkRequest(RequestBody):
    role: Literal["player", "spectator", "assistant"]
    seat: ShortText | None = None

    @property
    def viewer(self) -> str:
        return (self.seat or "") if self.role == "player" else "public"


@dataclass(frozen=True)
class LinkInfo:
    role: str
    viewer: str
    mark: str  # tells this link from the one before it


@dataclass(frozen=True)
class NewLinkResponse:
    token: str  # shown this once
    mark: str


@router.get("")
def list_links(caller: Gm, game: str) -> list[LinkInfo]:
    links = caller.games.live_links(game)
    return [LinkInfo(link.role, link.viewer, link.hash[:_MARK_LENGTH]) for link in links]


@router.post("")
def issue_link(caller: Gm, game: str, asked: LinkRequest) -> NewLinkResponse:
    """A new link, which revokes the earlier one for the same role and seat."""
    token = caller.games.invite(game, asked.role, asked.viewer)
    return NewLinkResponse(token, hash_of(token)[:_MARK_LENGTH])


@router.post("/revoke", status_code=204)
def revoke_link(caller: Gm, game: str, asked: LinkRequest) -> None:
    caller.games.links.revoke(asked.role, game, asked.viewer)
