"""Who is calling. Every route names the roles that it serves by the type of its `caller`."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Query, Request
from fastapi.security import HTTPBearer
from pydantic import AfterValidator

from voevoda.app.errors import forbidden
from voevoda.app.games import OpenGame
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.app.hosting.links import Link, Role
from voevoda.app.viewers import Destination, viewer_for
from voevoda.core.faults import Refusal, unknown
from voevoda.core.messages import Msg
from voevoda.render.posts.dialects import MARKUPS
from voevoda.web.server.refusals import HttpRefusal, language_of
from voevoda.web.server.state import ServerState

T = TypeVar("T")


@dataclass(frozen=True)
class Caller:
    server: ServerState
    link: Link
    language: str
    request: Request

    @property
    def games(self) -> HostedGames:
        return self.server.games

    @property
    def is_gm(self) -> bool:
        return self.link.role == "gm"

    @property
    def visitor(self) -> str:
        return f"{self.link.hash} {self.request.client.host if self.request.client else ''}"

    def viewer(self, asked: str | None, destination: Destination = "screen") -> str:
        """The GM may look as anyone; the rest, as themselves or as the public."""
        viewer = viewer_for(destination, asked, self.link.viewer)
        if self.is_gm or viewer in (self.link.viewer, "public"):
            return viewer
        raise forbidden()

    @contextmanager
    def reading(self, name: str) -> Iterator[OpenGame]:
        with self.games.folder.reading(name) as game:
            self.games.admit(self.link, game)
            yield game

    @contextmanager
    def changing(self, name: str, step: int | None = None) -> Iterator[OpenGame]:
        with self.games.changing(self.link, name, step) as game:
            yield game

    def path(self, name: str) -> str:
        """The game's path, for a worker process to open. Access is checked first."""
        with self.reading(name):
            return str(self.games.folder.existing_path(name))

    async def long_job(self, job: Callable[..., T], *arguments: Any) -> T:
        """Run a job, and cancel it if the caller disconnects, so that it delays no other."""
        running = asyncio.create_task(self.server.workers.gm.run(self.visitor, job, *arguments))
        try:
            while not (self.server.stopping or await self.request.is_disconnected()):
                if (await asyncio.wait([running], timeout=0.2))[0]:
                    return running.result()
        finally:
            running.cancel()
        raise HttpRefusal(409, Msg("web-fault-stopped"))


_BEARER = HTTPBearer(auto_error=False, description="The part of a link after `#k=`.")


def _admitting(*roles: Role) -> Callable[..., Coroutine[Any, Any, Caller]]:
    async def admit(request: Request, _: Annotated[object, Depends(_BEARER)]) -> Caller:
        link: Link = request.state.link
        is_own_game = request.path_params.get("game", link.game) == link.game
        if link.role != "gm" and not (link.role in roles and is_own_game):
            raise forbidden()
        return Caller(request.app.state.server, link, language_of(request.headers), request)

    return admit


Gm = Annotated[Caller, Depends(_admitting())]
PlayerOrGm = Annotated[Caller, Depends(_admitting("player"))]
AssistantOrGm = Annotated[Caller, Depends(_admitting("assistant"))]
AnyLink = Annotated[Caller, Depends(_admitting("player", "spectator", "assistant"))]


def _known_format(name: str) -> str:
    if name not in MARKUPS:
        raise Refusal(unknown("fault-unknown-value", name, list(MARKUPS), "format"))
    return name


FormatQuery = Annotated[
    str, Query(alias="format", description=", ".join(MARKUPS)), AfterValidator(_known_format)
]
ViewerQuery = Annotated[
    str | None, Query(alias="as", description="A side, a seat, `public` or `gm`.")
]
TurnQuery = Annotated[int | None, Query(ge=0, le=10**9, description="A past turn; 0 is the start.")]
