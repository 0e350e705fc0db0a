"""Building a scenario, and starting a game from it. No file of the server's is ever read."""

from dataclasses import dataclass, replace
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.app import scenarios
from voevoda.app.form_templates import Offer, offers
from voevoda.app.picture import Picture, forces_of, picture_of
from voevoda.app.systems import load_system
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
from voevoda.render.posts.rulebook import rules_data
from voevoda.web import jobs
from voevoda.web.routes.access import Gm
from voevoda.web.routes.bodies import Body, Data, Short, Typed, Upload, page
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(tags=["scenarios"])

GAME_SUFFIX = ".voevoda"


@dataclass(frozen=True)
class SystemCard:
    name: str
    title: str
    about: str
    examples: list[Offer]


@dataclass(frozen=True)
class Toolkit:
    """All that the builder needs to know of a system."""

    title: str
    form: dict[str, Any]  # a scenario's JSON Schema
    rules: dict[str, Any]  # as `voevoda rules --format json` prints them
    places: list[str]  # paths that a click on the map can fill; `*` is any id
    rosters: list[str]  # paths that a spreadsheet can fill


@dataclass(frozen=True)
class Read:
    rules: str
    text: str
    data: Any


@dataclass(frozen=True)
class Preview:
    picture: Picture
    html: str
    ids: list[Offer]
    warnings: list[Remark]


@dataclass(frozen=True)
class Roster:
    rows: dict[str, Any]
    sides: dict[str, dict[str, Any]]  # the same rows by their side's id, if they name sides
    new_sides: dict[str, str]  # the names by id of those that were not among the given ones
    warnings: list[Remark]


@dataclass(frozen=True)
class Started:
    name: str
    warnings: list[Remark]


class Balancing(Typed):
    vary: Short | None = Field(default=None, description="PATH=A..B")
    want: Short | None = Field(default=None, description="[SIDE=]PERCENT")


class Listing(Body):
    file: Upload
    of: Short | None = None
    sheet: Short | None = None
    house_rules: Data = None
    taken: list[Short] = Field(default=[], description="Ids that are in use.")
    sides: dict[Short, Short] | None = Field(
        default=None, max_length=MAX_SIDES, description="The names of the scenario's sides, by id."
    )


@router.get("/systems")
def systems(visit: Gm) -> list[SystemCard]:
    write, cards = BlockWriter(visit.language), []
    for name in system_names():
        texts = {e: example_text(name, e, visit.language) for e in system_class(name).examples}
        titles = {e: str(parse_yaml(text, e).data.get("title", e)) for e, text in texts.items()}
        about = write(Term("web-about", name))
        title = write(Msg(f"{name}-title"))
        cards.append(SystemCard(name, title, "" if about == name else about, offers(titles)))
    return cards


@router.get("/systems/{system}")
def toolkit(visit: Gm, system: str) -> Toolkit:
    kind = system_class(system)
    return Toolkit(
        BlockWriter(visit.language)(Msg(f"{kind.name}-title")),
        form_schema(kind, kind.scenario_type, visit.language),
        rules_data(load_system(system), visit.language),
        list(kind.places),
        [".".join(path) for path in roster_places(kind)],
    )


@router.get("/systems/{system}/examples/{example}")
def example(visit: Gm, system: str, example: str) -> Read:
    return _read(Typed(text=example_text(system, example, visit.language)))


@router.post("/systems/{system}/roster")
def roster(visit: Gm, system: str, given: Listing) -> Roster:
    """A spreadsheet or pasted lines, as a scenario holds them."""
    kind, file = system_class(system), given.file
    rules = load_system(system, given.house_rules).rules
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
    return Roster(troops.rows, troops.sides, troops.new_sides, remarks(warnings, visit.language))


@router.post("/scenarios/read")
def read(visit: Gm, given: Typed) -> Read:
    """A scenario both as text and as data. It need not be playable yet."""
    return _read(given)


@router.post("/scenarios/preview")
def preview(visit: Gm, given: Typed) -> Preview:
    started, language = scenarios.preview(given.source(), given.attachments()), visit.language
    with started.game as game:
        tables, ids = forces_of(game, language)
        picture = picture_of(game, "gm", language)
    return Preview(picture, page(tables).html, ids, remarks(started.warnings, language))


@router.post("/scenarios/odds")
async def scenario_odds(visit: Gm, given: Balancing) -> jobs.Figures:
    data = (await to_thread.run_sync(given.source)).data
    arguments = (data, given.attachments(), given.vary, given.want, visit.language)
    return await visit.long_job(jobs.scenario_odds, *arguments)


@router.post("/games", status_code=201)
def start_game(visit: Gm, given: Typed) -> Started:
    """A clock that names no time zone takes that of the header `Time-Zone`, or else the table's."""
    zone = visit.request.headers.get("time-zone")
    started = scenarios.start(given.source(), given.attachments(), zone)
    with started.game as game:
        game.save_as(path := visit.table.shelf.free_path(started.title, GAME_SUFFIX))
    return Started(path.name, remarks([*started.warnings, *game.backup_warnings], visit.language))


def file_title(data: Any) -> str:
    """What to name the file after, from data that has not been checked yet."""
    return str(data.get("title") or "") if isinstance(data, dict) else ""


def _read(given: Typed) -> Read:
    rules, data = scenarios.normalised(given.source())
    return Read(rules, given.as_text() or to_yaml(data), data)
