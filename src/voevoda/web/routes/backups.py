"""The table's backups: where they go, and restoring from them."""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter
from pydantic import Field

from voevoda.app import recovery
from voevoda.app.folders import second_folder
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import Body, Done, Short, done
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(prefix="/backups", tags=["backups"])


@dataclass(frozen=True)
class Version:
    id: str
    name: str  # of the file
    changed: float
    standing: str
    state: str  # current, deleted or earlier


@dataclass(frozen=True)
class Backups:
    second_folder: str | None
    versions: list[Version]


@dataclass(frozen=True)
class Trouble:
    name: str
    warnings: list[Remark]


@dataclass(frozen=True)
class Restored:
    lines: list[str]
    warnings: list[Remark]


class SecondFolder(Body):
    folder: str | None = Field(max_length=1000, description="On the table's computer.")


class Restoring(Body):
    name: str = Field(max_length=255, description="The file of a game or a ledger.")
    version: Short | None = Field(default=None, description="Left out: the last change.")


@router.get("")
def backups(visit: Gm) -> Backups:
    games, write = visit.table.shelf.folder, BlockWriter(visit.language)
    second = second_folder(games)
    versions = recovery.versions(games)
    return Backups(
        str(second) if second else None,
        [Version(v.id, v.name, v.changed, write(v.standing), v.state) for v in versions],
    )


@router.get("/troubles")
def troubles(visit: Gm) -> list[Trouble]:
    """The files whose last backup failed, or that are older than their backups."""
    found = list(visit.table.shelf.backup_warnings.items())
    return [Trouble(name, remarks(faults, visit.language)) for name, faults in found if faults]


@router.put("/second-folder")
def choose_second_folder(visit: Gm, chosen: SecondFolder) -> Done:
    typed = (chosen.folder or "").strip().strip('"')  # as Explorer's "Copy as path" gives it
    return done(visit.table.choose_second_folder(Path(typed) if typed else None), visit.language)


@router.post("/restore")
def restore(visit: Gm, asked: Restoring) -> Restored:
    """Whatever has the name now is kept aside."""
    restored = visit.table.shelf.restore(asked.name, asked.version)
    lines = list(map(BlockWriter(visit.language), restored.lines))
    return Restored(lines, remarks(restored.warnings, visit.language))
