"""The systems, and starting a game from a scenario. No file of the server's is ever read."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from voevoda.app import scenarios
from voevoda.app.schema_forms import FormOption, form_options
from voevoda.core.messages import Msg, Term
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.source import Source
from voevoda.formats.files.yaml import parse_yaml
from voevoda.registry import system_class, system_names
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import Caller, Gm
from voevoda.web.routes.bodies import (
    SourceRequest,
)
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(tags=["scenarios"])

GAME_SUFFIX = ".voevoda"


@dataclass(frozen=True)
class SystemSummary:
    name: str
    title: str
    about: str
    examples: list[FormOption]


@dataclass(frozen=True)
class CreatedResponse:
    name: str
    warnings: list[FaultMessage]


@router.get("/systems")
def systems(caller: Gm) -> list[SystemSummary]:
    write, cards = BlockWriter(caller.language), []
    for name in system_names():
        texts = {e: example_text(name, e, caller.language) for e in system_class(name).examples}
        titles = {e: str(parse_yaml(text, e).data.get("title", e)) for e, text in texts.items()}
        about = write(Term("web-about", name))
        title = write(Msg(f"{name}-title"))
        cards.append(
            SystemSummary(name, title, "" if about == name else about, form_options(titles))
        )
    return cards


@router.post("/games", status_code=201)
def start_game(caller: Gm, given: SourceRequest) -> CreatedResponse:
    """A clock that names no time zone takes the header `Time-Zone`, or else the server's."""
    return saved_game(caller, given.source(), given.attachments())


def saved_game(caller: Caller, source: Source, files: dict[str, bytes]) -> CreatedResponse:
    started = scenarios.start(source, files, caller.request.headers.get("time-zone"))
    with started.game as game:
        game.save_as(path := caller.games.folder.free_path(started.title, GAME_SUFFIX))
    return CreatedResponse(
        path.name, fault_messages([*started.warnings, *game.backup_warnings], caller.language)
    )


def file_title(data: Any) -> str:
    """What to name the file after, from data that has not been checked yet."""
    return str(data.get("title") or "") if isinstance(data, dict) else ""
