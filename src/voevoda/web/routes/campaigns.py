"""Keeping a campaign, which is the GM's alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from voevoda.campaign import keeping
from voevoda.campaign.books import Books
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.syncing import Synced, out_of_date, sync
from voevoda.campaign.view import view_of
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.files.examples import campaign_example
from voevoda.files.yaml import parse_yaml
from voevoda.reports.campaign import campaign_post, note_lines
from voevoda.reports.document import Block, Writer
from voevoda.reports.formats import render
from voevoda.storage.copies import copy_of
from voevoda.web.routes.access import As, Format, Gm, Visit
from voevoda.web.routes.blanks import Blanks, Offer, offers
from voevoda.web.routes.bodies import Body, Data, Post, Short, Typed, download, moved_on, page
from voevoda.web.routes.campaign_forms import entry_blanks, founding_form
from voevoda.web.routes.scenarios import GAME_SUFFIX, Started, file_title
from voevoda.web.server.refusals import Remark, remarks

router = APIRouter(prefix="/campaigns", tags=["campaigns"])

_EDITABLE = ("factions", "places", "forces", "troops", "prisoners")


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
    with source.blamed(), Ledger.create(path, source.data):
        return Started(path.name, [])


@router.get("/{ledger}/board")
def board(visit: Gm, ledger: str, viewer: As = None) -> Chronicle:
    write = Writer(visit.language)
    with _open(visit, ledger) as opened, opened.journal.transaction(write=False):
        books = opened.books
        names = {id_: faction.name for id_, faction in books.factions.items()}
        return Chronicle(
            opened.title.title or ledger,
            opened.journal.last_number(),
            page(_post(visit, opened, viewer)[1:]).html,
            offers(names | {seat: seat for seat in books.seats}),
            offers({name: write(Msg(f"{name}-title")) for name in books.systems}),
            [Offer(id_, f.name, f.faction) for id_, f in books.forces.items() if not f.is_gone],
            [Offer(battle.file, battle.title, battle.status) for battle in books.battles.values()],
            remarks(out_of_date(opened), visit.language),
        )


@router.get("/{ledger}/post")
def forum_post(visit: Gm, ledger: str, markup: Format, viewer: As = "public") -> Post:
    with _open(visit, ledger) as opened:
        return Post(render(_post(visit, opened, viewer), markup, visit.language))


@router.get("/{ledger}/file", response_class=Response)
def ledger_file(visit: Gm, ledger: str) -> Response:
    return download(copy_of(visit.table.shelf.path(ledger)), ledger, "application/vnd.sqlite3")


@router.get("/{ledger}/state")
def state(visit: Gm, ledger: str) -> Any:
    """Every value that an edit can change."""
    with _open(visit, ledger) as opened:
        books = dump(Books, opened.books)
    return {key: books[key] for key in _EDITABLE}


@router.get("/{ledger}/entries")
def entry_forms(visit: Gm, ledger: str) -> Blanks:
    with _open(visit, ledger) as opened:
        return Blanks(list(entry_blanks(opened.books, visit.language)), [])


@router.post("/{ledger}/entries")
def enter(visit: Gm, ledger: str, given: Entering) -> Written:
    with _changing(visit, ledger, given) as opened:
        return _written(keeping.enter(opened, given.entry), visit)


@router.post("/{ledger}/pass")
def pass_time(visit: Gm, ledger: str, given: Passing) -> Written:
    with _changing(visit, ledger, given) as opened:
        return _written(keeping.pass_time(opened, days=given.days), visit)


@router.post("/{ledger}/battle")
def start_battle(visit: Gm, ledger: str, given: Battle) -> Written:
    source = given.source()
    with _changing(visit, ledger, given) as opened, source.blamed():
        path = visit.table.shelf.free_path(file_title(source.data), GAME_SUFFIX)
        begun = keeping.start_battle(opened, path, source.data, given.attachments())
    return replace(_written(begun, visit), game=path.name)


@router.post("/{ledger}/sync")
def write_battles_back(visit: Gm, ledger: str, given: Change) -> Written:
    with _changing(visit, ledger, given) as opened:
        return _written(sync(opened), visit)


@router.post("/{ledger}/edit")
def edit(visit: Gm, ledger: str, given: Editing) -> Written:
    with _changing(visit, ledger, given) as opened:
        return _written(keeping.edit(opened, given.values, given.why), visit)


@router.post("/{ledger}/undo")
def undo(visit: Gm, ledger: str, given: Undoing) -> Written:
    with _changing(visit, ledger, given) as opened:
        return _written(keeping.undo(opened, given.why), visit)


def _open(visit: Visit, name: str) -> Ledger:
    return Ledger.open(visit.table.shelf.path(name))


@contextmanager
def _changing(visit: Visit, name: str, change: Change) -> Iterator[Ledger]:
    with _open(visit, name) as ledger, ledger.journal.transaction():
        if change.step != ledger.journal.last_number():
            raise moved_on()
        yield ledger


def _post(visit: Visit, ledger: Ledger, viewer: str | None) -> list[Block]:
    return campaign_post(*view_of(ledger, visit.viewer(viewer)), visit.language)


def _written(done: Synced, visit: Visit) -> Written:
    lines = [Writer(visit.language)(line.text) for line in note_lines(done.notes)]
    return Written(lines, remarks(done.warnings, visit.language))
