"""Building a scenario, and starting a game from it. No file of the server's is ever read."""

from dataclasses import dataclass, replace
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.app import rulebooks, scenarios
from voevoda.app.clickable_map import ClickableMap, clickable_map_of, forces_of
from voevoda.app.schema_forms import FormOption, form_options, suggest_packs
from voevoda.app.systems import rules_with_packs
from voevoda.core.faults import warning
from voevoda.core.messages import Msg, Term
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.limits import MAX_SIDES
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.files.yaml_writer import to_yaml
from voevoda.formats.rosters.convert import read_roster
from voevoda.formats.rosters.places import roster_places
from voevoda.registry import system_class, system_names
from voevoda.render.posts.document import BlockWriter
from voevoda.web import jobs
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import (
    RequestBody,
    ShortText,
    SourceRequest,
    Upload,
    YamlData,
    by_name,
    html_response,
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
class SystemDetails:
    """All that the builder needs to know of a system."""

    title: str
    form: dict[str, Any]  # a scenario's JSON Schema
    rules: dict[str, Any]  # as `voevoda rules --format json` prints them
    places: list[str]  # paths that a click on the map can fill; `*` is any id
    rosters: list[str]  # paths that a spreadsheet can fill


@dataclass(frozen=True)
class ScenarioResponse:
    rules: str
    text: str
    data: Any
    file: str | None  # the upload that it was read from


@dataclass(frozen=True)
class PreviewResponse:
    picture: ClickableMap
    html: str
    ids: list[FormOption]
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class RosterResponse:
    rows: dict[str, Any]
    sides: dict[str, dict[str, Any]]  # the same rows by their side's id, if they name sides
    new_sides: dict[str, str]  # the names by id of those that were not among the given ones
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class CreatedResponse:
    name: str
    warnings: list[FaultMessage]


class ScenarioOddsRequest(SourceRequest):
    vary: ShortText | None = Field(default=None, description="PATH=A..B")
    want: ShortText | None = Field(default=None, description="[SIDE=]PERCENT")


class RosterRequest(RequestBody):
    file: Upload
    of: ShortText | None = None
    sheet: ShortText | None = None
    house_rules: YamlData = None
    packs: YamlData = None
    language: ShortText | None = Field(default=None, description="The scenario's.")
    files: list[Upload] = Field(default=[], max_length=50, description="The packs' files.")
    taken: list[ShortText] = Field(default=[], description="Ids that are in use.")
    sides: dict[ShortText, ShortText] | None = Field(
        default=None, max_length=MAX_SIDES, description="The names of the scenario's sides, by id."
    )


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


@router.get("/systems/{system}")
def system_details(caller: Gm, system: str) -> SystemDetails:
    kind = system_class(system)
    form = form_schema(kind, kind.scenario_type, caller.language)
    if kind.scenario_type.shares("packs"):
        suggest_packs(form, [kind.name], caller.language)
    return SystemDetails(
        BlockWriter(caller.language)(Msg(f"{kind.name}-title")),
        form,
        rulebooks.of_system(system).data(caller.language),
        list(kind.places),
        [".".join(path) for path in roster_places(kind)],
    )


@router.get("/systems/{system}/examples/{example}")
def example(caller: Gm, system: str, example: str) -> ScenarioResponse:
    return _read(SourceRequest(text=example_text(system, example, caller.language)))


@router.post("/systems/{system}/roster")
def roster(caller: Gm, system: str, given: RosterRequest) -> RosterResponse:
    """A spreadsheet or pasted lines, as a scenario holds them."""
    kind, file = system_class(system), given.file
    language = given.language or caller.language
    scenario = {"language": language, "packs": given.packs, "house_rules": given.house_rules}
    rules = rules_with_packs(system, scenario, by_name(given.files)).rules
    troops = read_roster(
        kind,
        file.content,
        file.name,
        of=given.of,
        sheet=given.sheet,
        rules=rules,
        taken=given.taken,
        sides=given.sides,
    )
    warnings = list(troops.warnings)
    if given.sides is None and len(troops.sides) > 1:
        warnings.append(replace(warning(Msg("rosters-several-sides")), file=file.name))
    return RosterResponse(
        troops.rows, troops.sides, troops.new_sides, fault_messages(warnings, caller.language)
    )


@router.post("/scenarios/read")
def read(caller: Gm, given: SourceRequest) -> ScenarioResponse:
    """A scenario both as text and as data. It need not be playable yet."""
    return _read(given)


@router.post("/scenarios/preview")
def preview(caller: Gm, given: SourceRequest) -> PreviewResponse:
    started, language = scenarios.preview(given.source(), given.attachments()), caller.language
    with started.game as game:
        tables, ids = forces_of(game, language)
        picture = clickable_map_of(game, "gm", language)
    return PreviewResponse(
        picture, html_response(tables).html, ids, fault_messages(started.warnings, language)
    )


@router.post("/scenarios/odds")
async def scenario_odds(caller: Gm, given: ScenarioOddsRequest) -> jobs.OddsResponse:
    data = (await to_thread.run_sync(given.source)).data
    arguments = (data, given.attachments(), given.vary, given.want, caller.language)
    return await caller.long_job(jobs.scenario_odds, *arguments)


@router.post("/games", status_code=201)
def start_game(caller: Gm, given: SourceRequest) -> CreatedResponse:
    """A clock that names no time zone takes the header `Time-Zone`, or else the server's."""
    zone = caller.request.headers.get("time-zone")
    started = scenarios.start(given.source(), given.attachments(), zone)
    with started.game as game:
        game.save_as(path := caller.games.folder.free_path(started.title, GAME_SUFFIX))
    return CreatedResponse(
        path.name, fault_messages([*started.warnings, *game.backup_warnings], caller.language)
    )


def file_title(data: Any) -> str:
    """What to name the file after, from data that has not been checked yet."""
    return str(data.get("title") or "") if isinstance(data, dict) else ""


def _read(given: SourceRequest) -> ScenarioResponse:
    rules, data = scenarios.normalised(given.source())
    file = given.upload()
    return ScenarioResponse(
        rules, given.as_text() or to_yaml(data), data, file.name if file else None
    )
