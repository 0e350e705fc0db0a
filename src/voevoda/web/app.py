"""The application: the API under /api, and the page that uses it."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.render.posts.dialects.html import stylesheet
from voevoda.web.routes import (
    backups,
    campaigns,
    draft_imports,
    drafts,
    entries,
    home,
    links,
    orders,
    readings,
    scenarios,
    turns,
    views,
    wordings,
)
from voevoda.web.server.guard import Guard
from voevoda.web.server.refusals import HttpRefusal, RefusalResponse, refusal_response
from voevoda.web.server.state import ServerState

_ROUTE_MODULES = (
    home,
    backups,
    scenarios,
    drafts,
    draft_imports,
    views,
    orders,
    readings,
    wordings,
    entries,
    turns,
    links,
    campaigns,
)
_ABOUT = (
    "Send a link's token as `Authorization: Bearer TOKEN`, and `Accept-Language: ru` for Russian. "
    "A refusal changes nothing: 401 no such link, 403 not this link's, 404 no such game, "
    "409 too late, 413 too large, 422 bad input, 429 too often."
)


def build_api(server: ServerState | None = None) -> FastAPI:
    api = FastAPI(
        title="Voevoda",
        version=version("voevoda"),
        description=_ABOUT,
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages load their scripts from the internet
        redoc_url=None,
        responses={"4XX": {"model": RefusalResponse}},
    )
    api.state.server = server
    for subject in _ROUTE_MODULES:
        api.include_router(subject.router, prefix="/api")
    for error_type in (Refusal, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(error_type, _refuse)
    return api


def build_app(server: ServerState) -> ASGIApp:
    # On Windows the registry often says otherwise, and a browser then refuses the file.
    for suffix, media in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(media, suffix)
    app = build_api(server)
    app.add_route("/post.css", lambda _: Response(stylesheet(), media_type="text/css"))
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=3)
    return Guard(app, server.games.links, server.names, server.rates)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, RequestValidationError):
        places = (problem["loc"][1:] for problem in error.errors()[:20])
        refusal = Refusal(*(unreadable(Msg("web-fault-request"), *place) for place in places))
    elif isinstance(error, HTTPException):
        key = "web-fault-request" if error.status_code == 400 else "web-fault-no-route"
        refusal = HttpRefusal(error.status_code, Msg(key))
    else:
        refusal = HttpRefusal(500, Msg("web-fault-ours"))
    return refusal_response(refusal, request.headers)
