"""The server's backups: where they go, and restoring from them."""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter
from pydantic import Field

from voevoda.app import recovery
from voevoda.app.folders import second_folder
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import RequestBody, ShortText, WarningsResponse, warnings_response
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/backups", tags=["backups"])


@dataclass(frozen=True)
class BackupVersion:
    id: str
    name: str  # of the file
    changed: float
    standing: str
    state: str  # current, deleted or earlier


@dataclass(frozen=True)
class BackupsResponse:
    second_folder: str | None
    versions: list[BackupVersion]


@dataclass(frozen=True)
class BackupWarnings:
    name: str
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class RestoreResponse:
    lines: list[str]
    warnings: list[FaultMessage]


class SecondFolderRequest(RequestBody):
    folder: str | None = Field(max_length=1000, description="On the server's computer.")


class RestoreRequest(RequestBody):
    name: str = Field(max_length=255, description="The file of a game or a ledger.")
    version: ShortText | None = Field(default=None, description="Left out: the last change.")


@router.get("")
def backups(caller: Gm) -> BackupsResponse:
    games, write = caller.games.folder.root, BlockWriter(caller.language)
    second = second_folder(games)
    versions = recovery.versions(games)
    return BackupsResponse(
        str(second) if second else None,
        [BackupVersion(v.id, v.name, v.changed, write(v.standing), v.state) for v in versions],
    )


@router.get("/troubles")
def troubles(caller: Gm) -> list[BackupWarnings]:
    """The files whose last backup failed, or that are older than their backups."""
    found = list(caller.games.folder.backup_warnings.items())
    return [
        BackupWarnings(name, fault_messages(faults, caller.language))
        for name, faults in found
        if faults
    ]


@router.put("/second-folder")
def choose_second_folder(caller: Gm, chosen: SecondFolderRequest) -> WarningsResponse:
    typed = (chosen.folder or "").strip().strip('"')  # as Explorer's "Copy as path" gives it
    return warnings_response(
        caller.games.choose_second_folder(Path(typed) if typed else None), caller.language
    )


@router.post("/restore")
def restore(caller: Gm, asked: RestoreRequest) -> RestoreResponse:
    """A file that already has the name is kept aside."""
    restored = caller.games.folder.restore(asked.name, asked.version)
    lines = list(map(BlockWriter(caller.language), restored.lines))
    return RestoreResponse(lines, fault_messages(restored.warnings, caller.language))
