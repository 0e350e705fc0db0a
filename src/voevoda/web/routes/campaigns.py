"""Keeping a campaign, which is the GM's alone."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from voevoda.app import campaigns
from voevoda.app.form_templates import Blanks, Offer, offers
from voevoda.app.games import file_content
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import campaign_example
from voevoda.formats.files.yaml import parse_yaml
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter
from voevoda.web.routes.access import As, Format, Gm, Visit
from voevoda.web.routes.bodies import Body, Data, Post, Short, Typed, download, page
from voevoda.web.routes.campaign_forms import entry_blanks, founding_form
from voevoda.web.routes.scenarios import GAME_SUFFIX, Started, file_title
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(prefix="/campaigns", tags=["campaigns"])


@dataclass(frozen=True)
class Sample:
    data: Any
    form: dict[str, Any]  # a JSON Schema


@dataclass(frozen=True)
class Chronicle:
    title: str
    step: int
    html: str
    viewers: list[Offer]
    systems: list[Offer]
    forces: list[Offer]  # each one's note is its faction's id
    battles: list[Offer]  # by file; each one's note is its status
    warnings: list[Remark]


@dataclass(frozen=True)
class Written:
    lines: list[str]
    warnings: list[Remark]
    game: str | None = None


class Change(Body):
    step: int = Field(description="The campaign's `step` when the change was asked for.")


class Entering(Change):
    entry: Data


class Passing(Change):
    days: int | None = Field(default=None, description="Left out: one strategic turn.")


class Editing(Change):
    values: dict[str, Data] = Field(min_length=1)
    why: Short


class Undoing(Change):
    why: Short = ""


class Battle(Change, Typed):
    pass


@router.get("/example")
def sample(
    visit: Gm, rules: Annotated[str, Query(description="Systems, with commas between.")] = ""
) -> Sample:
    """A campaign to begin from, with a form for these rules or its own."""
    data = parse_yaml(campaign_example(visit.language)["campaign.yaml"], "").data
    return Sample(data, founding_form(rules.split(",") if rules else data["rules"], visit.language))


@router.post("", status_code=201)
def found(visit: Gm, given: Typed) -> Started:
    source = given.source()
    path = visit.table.shelf.free_path(file_title(source.data), ".ledger")
    return Started(path.name, remarks(campaigns.found(path, source), visit.language))


@router.get("/{ledger}/board")
def board(visit: Gm, ledger: str, viewer: As = None) -> Chronicle:
    write = BlockWriter(visit.language)
    with _open(visit, ledger) as opened, opened.reading():
        opened.check()
        state = opened.state
        names = {id_: faction.name for id_, faction in state.factions.items()}
        return Chronicle(
            opened.title or ledger,
            opened.step,
            page(opened.post(visit.viewer(viewer), visit.language)[1:]).html,
            offers(names | {seat: seat for seat in state.seats}),
            offers({name: write(Msg(f"{name}-title")) for name in state.systems}),
            [Offer(id_, f.name, f.faction) for id_, f in state.forces.items() if not f.is_gone],
            [Offer(battle.file, battle.title, battle.status) for battle in state.battles.values()],
            remarks(opened.out_of_date(), visit.language),
        )


@router.get("/{ledger}/post")
def forum_post(visit: Gm, ledger: str, markup: Format, viewer: As = None) -> Post:
    with _open(visit, ledger) as opened:
        blocks = opened.post(visit.viewer(viewer, "post"), visit.language)
    return Post(render(blocks, markup, visit.language))


@router.get("/{ledger}/file", response_class=Response)
def ledger_file(visit: Gm, ledger: str) -> Response:
    return download(file_content(visit.table.shelf.path(ledger)), ledger, "application/vnd.sqlite3")


@router.get("/{ledger}/state")
def state(visit: Gm, ledger: str) -> Any:
    """Every value that an edit can change."""
    with _open(visit, ledger) as opened:
        return opened.editable()


@router.get("/{ledger}/entries")
def entry_forms(visit: Gm, ledger: str) -> Blanks:
    with _open(visit, ledger) as opened:
        return Blanks(list(entry_blanks(opened.state, visit.language)), [])


@router.post("/{ledger}/entries")
def enter(visit: Gm, ledger: str, given: Entering) -> Written:
    with _open(visit, ledger, given.step) as opened:
        return _written(opened.enter(given.entry), visit)


@router.post("/{ledger}/pass")
def pass_time(visit: Gm, ledger: str, given: Passing) -> Written:
    with _open(visit, ledger, given.step) as opened:
        return _written(opened.pass_time(days=given.days), visit)


@router.post("/{ledger}/battle")
def start_battle(visit: Gm, ledger: str, given: Battle) -> Written:
    source = given.source()
    with _open(visit, ledger, given.step) as opened, source.blamed():
        path = visit.table.shelf.free_path(file_title(source.data), GAME_SUFFIX)
        begun = opened.start_battle(path, source.data, given.attachments())
    return replace(_written(begun, visit), game=path.name)


@router.post("/{ledger}/sync")
def write_battles_back(visit: Gm, ledger: str, given: Change) -> Written:
    with _open(visit, ledger, given.step) as opened:
        return _written(opened.sync(), visit)


@router.post("/{ledger}/edit")
def edit(visit: Gm, ledger: str, given: Editing) -> Written:
    with _open(visit, ledger, given.step) as opened:
        return _written(opened.edit(given.values, given.why), visit)


@router.post("/{ledger}/undo")
def undo(visit: Gm, ledger: str, given: Undoing) -> Written:
    with _open(visit, ledger, given.step) as opened:
        return _written(opened.undo(given.why), visit)


def _open(visit: Visit, name: str, step: int | None = None) -> campaigns.Campaign:
    return campaigns.Campaign(visit.table.shelf.path(name), step)


def _written(done: campaigns.Written, visit: Visit) -> Written:
    lines = [BlockWriter(visit.language)(line.text) for line in done.lines]
    return Written(lines, remarks(done.warnings, visit.language))
