"""Giving out a game's links, and taking them back."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from voevoda.app.hosting.links import hash_of
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import Body, Short

router = APIRouter(prefix="/games/{game}/links", tags=["links"])

_MARK_LENGTH = 12


class Place(Body):
    role: Literal["player", "spectator", "assistant"]
    seat: Short | None = None

    @property
    def viewer(self) -> str:
        return (self.seat or "") if self.role == "player" else "public"


@dataclass(frozen=True)
class Given:
    role: str
    viewer: str
    mark: str  # tells this link from the one before it


@dataclass(frozen=True)
class Issued:
    token: str  # shown this once
    mark: str


@router.get("")
def given_links(visit: Gm, game: str) -> list[Given]:
    links = visit.table.live_links(game)
    return [Given(link.role, link.viewer, link.hash[:_MARK_LENGTH]) for link in links]


@router.post("")
def issue_link(visit: Gm, game: str, place: Place) -> Issued:
    """A new link, which ends the one given for that place before."""
    token = visit.table.invite(game, place.role, place.viewer)
    return Issued(token, hash_of(token)[:_MARK_LENGTH])


@router.post("/revoke", status_code=204)
def revoke_link(visit: Gm, game: str, place: Place) -> None:
    visit.table.links.revoke(place.role, game, place.viewer)
