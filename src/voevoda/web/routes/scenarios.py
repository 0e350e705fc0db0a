"""Building a scenario, and starting a game from it. No file of the server's is ever read."""

from dataclasses import dataclass, replace
from typing import Any

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from voevoda.core.faults import warning
from voevoda.core.messages import Msg, Term
from voevoda.files.examples import example_text
from voevoda.files.json_schema import form_schema
from voevoda.files.limits import MAX_SIDES
from voevoda.files.respelling import respell_scenario
from voevoda.files.yaml import parse_yaml
from voevoda.files.yaml_writer import to_yaml
from voevoda.maps.game_map import map_of
from voevoda.referee.account import account_of
from voevoda.referee.game import Game
from voevoda.referee.lots import Seeds
from voevoda.referee.opening import system_of
from voevoda.referee.position import build_system
from voevoda.registry import system_class, system_names
from voevoda.reports.document import Writer
from voevoda.reports.rulebook import rules_data
from voevoda.rosters.converting import read_roster
from voevoda.rosters.places import roster_places
from voevoda.web import jobs
from voevoda.web.routes.access import Gm
from voevoda.web.routes.blanks import Offer, offers
from voevoda.web.routes.board import Picture, picture_of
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
    write, cards = Writer(visit.language), []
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
        Writer(visit.language)(Msg(f"{kind.name}-title")),
        form_schema(kind, kind.scenario_type, visit.language),
        rules_data(build_system(kind, {}), visit.language),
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
    rules = build_system(kind, given.house_rules or {}).rules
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
    source = given.source()
    with source.blamed():
        game, warnings = Game.start(source.data, Seeds(0), given.attachments())
    with game:
        account = account_of(game, "gm")
    system, language = account.system, visit.language
    return Preview(
        picture_of(system.scene(account.view, ()), map_of(account, language)),
        page(Writer(language).blocks(system.summarise(account.view))).html,
        offers(account.names),
        remarks(source.locate(warnings), language),
    )


@router.post("/scenarios/odds")
async def scenario_odds(visit: Gm, given: Balancing) -> jobs.Figures:
    data = (await to_thread.run_sync(given.source)).data
    arguments = (data, given.attachments(), given.vary, given.want, visit.language)
    return await visit.long_job(jobs.scenario_odds, *arguments)


@router.post("/games", status_code=201)
def start_game(visit: Gm, given: Typed) -> Started:
    source = given.source()
    with source.blamed():
        game, warnings = Game.start(source.data, None, given.attachments())
    with game:
        path = visit.table.shelf.free_path(game.heading.title or game.heading.rules, GAME_SUFFIX)
        game.save_as(path)
    return Started(path.name, remarks(source.locate(warnings), visit.language))


def file_title(data: Any) -> str:
    """What to name the file after, from data that has not been checked yet."""
    return str(data.get("title") or "") if isinstance(data, dict) else ""


def _read(given: Typed) -> Read:
    source = given.source()
    with source.blamed():
        kind = system_of(source.data)
        data = respell_scenario(kind, source.data)
    return Read(kind.name, given.as_text() or to_yaml(data), data)
