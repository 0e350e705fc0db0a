"""What the editor reads from other programs' files: armies and maps. Nothing here is stored."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from voevoda.app.drafts.imports import ImportedRows, read_map, read_rows
from voevoda.app.map_import import LegendRow
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import RequestBody, ShortText, Upload, by_name
from voevoda.web.routes.drafts import opened
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/drafts/{draft}", tags=["drafts"])


class RosterRequest(RequestBody):
    file: Upload
    of: ShortText = Field(description="The key of the list that it fills.")
    sheet: ShortText | None = None


class MapRequest(RequestBody):
    files: list[Upload] = Field(min_length=1, max_length=50, description="With its tilesets.")
    legend: dict[ShortText, ShortText] = Field(
        default={}, description="Terrain, by a tile's number."
    )


@dataclass(frozen=True)
class RosterResponse:
    read: ImportedRows
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class MapResponse:
    keys: dict[str, Any]
    legend: list[LegendRow]
    warnings: list[FaultMessage]


@router.post("/roster")
def roster(caller: Gm, draft: str, given: RosterRequest) -> RosterResponse:
    """A spreadsheet or pasted lines, as a draft holds them."""
    rows, warnings = read_rows(
        opened(caller, draft), given.file.content, given.file.name, given.of, given.sheet
    )
    return RosterResponse(rows, fault_messages(warnings, caller.language))


@router.post("/map")
def tiled_map(caller: Gm, draft: str, given: MapRequest) -> MapResponse:
    read = read_map(opened(caller, draft), by_name(given.files), given.legend)
    return MapResponse(read.keys, read.legend, fault_messages(read.warnings, caller.language))
