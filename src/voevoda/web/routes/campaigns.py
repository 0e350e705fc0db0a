"""Running a campaign. Only the GM may use these routes."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from voevoda.app import campaigns
from voevoda.app.edit_forms import EditForm
from voevoda.app.entry_forms import SchemaForms
from voevoda.app.games import file_content
from voevoda.app.schema_forms import FormOption, form_options
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import campaign_example
from voevoda.formats.files.yaml import parse_yaml
from voevoda.kit.pieces import names_in
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter, without_ids
from voevoda.web.routes.access import Caller, FormatQuery, Gm, ViewerQuery
from voevoda.web.routes.bodies import (
    PostResponse,
    RequestBody,
    ShortText,
    SourceRequest,
    YamlData,
    download,
    html_response,
)
from voevoda.web.routes.campaign_forms import (
    ledger_edit_form,
    ledger_entry_forms,
    new_campaign_form,
)
from voevoda.web.routes.scenarios import CreatedResponse, file_title
from voevoda.web.server.refusals import FaultMessage, fault_messages

router = APIRouter(prefix="/campaigns", tags=["campaigns"])


@dataclass(frozen=True)
class ExampleResponse:
    data: Any
    form: dict[str, Any]  # a JSON Schema


@dataclass(frozen=True)
class CampaignBoard:
    title: str
    step: int
    html: str
    viewers: list[FormOption]
    systems: list[FormOption]
    forces: list[FormOption]  # each one's note is its faction's id
    battles: list[FormOption]  # by file; each one's note is its status
    warnings: list[FaultMessage]


@dataclass(frozen=True)
class ChangeResponse:
    lines: list[str]
    warnings: list[FaultMessage]


class LedgerStepRequest(RequestBody):
    step: int = Field(description="The campaign's `step` when the change was asked for.")


class LedgerEntryRequest(LedgerStepRequest):
    entry: YamlData


class PassTimeRequest(LedgerStepRequest):
    days: int | None = Field(default=None, description="Left out: one strategic turn.")


class LedgerEditRequest(LedgerStepRequest):
    values: dict[str, YamlData] = Field(min_length=1)
    why: ShortText


class LedgerUndoRequest(LedgerStepRequest):
    why: ShortText = ""


@router.get("/example")
def example(
    caller: Gm, rules: Annotated[str, Query(description="Systems, with commas between.")] = ""
) -> ExampleResponse:
    """A campaign to begin from, with a form for these rules or its own."""
    data = parse_yaml(campaign_example(caller.language)["campaign.yaml"], "").data
    return ExampleResponse(
        data, new_campaign_form(rules.split(",") if rules else data["rules"], caller.language)
    )


@router.post("", status_code=201)
def create(caller: Gm, given: SourceRequest) -> CreatedResponse:
    source = given.source()
    path = caller.games.folder.free_path(file_title(source.data), ".ledger")
    return CreatedResponse(
        path.name,
        fault_messages(campaigns.create_ledger(path, source, given.attachments()), caller.language),
    )


@router.get("/{ledger}/board")
def board(caller: Gm, ledger: str, viewer: ViewerQuery = None) -> CampaignBoard:
    write = BlockWriter(caller.language)
    with _open(caller, ledger) as opened, opened.reading():
        opened.check()
        state = opened.state
        names = {id_: faction.name for id_, faction in state.factions.items()}
        post = opened.post(caller.viewer(viewer), caller.language)[1:]
        return CampaignBoard(
            opened.title or ledger,
            opened.step,
            html_response(without_ids(post, names_in(state.forces, state.troops))).html,
            form_options(names | {seat: seat for seat in state.seats}),
            form_options({name: write(Msg(f"{name}-title")) for name in state.systems}),
            [
                FormOption(id_, f.name, f.faction)
                for id_, f in state.forces.items()
                if not f.is_gone
            ],
            [
                FormOption(battle.file, battle.title, battle.status)
                for battle in state.battles.values()
            ],
            fault_messages(opened.out_of_date(), caller.language),
        )


@router.get("/{ledger}/post")
def forum_post(
    caller: Gm, ledger: str, markup: FormatQuery, viewer: ViewerQuery = None
) -> PostResponse:
    with _open(caller, ledger) as opened:
        blocks = opened.post(caller.viewer(viewer, "post"), caller.language)
    return PostResponse(render(blocks, markup, caller.language), [])


@router.get("/{ledger}/file", response_class=Response)
def ledger_file(caller: Gm, ledger: str) -> Response:
    return download(
        file_content(caller.games.folder.existing_path(ledger)), ledger, "application/vnd.sqlite3"
    )


@router.get("/{ledger}/edit")
def edit_form(caller: Gm, ledger: str) -> EditForm:
    with _open(caller, ledger) as opened:
        return ledger_edit_form(opened.state, opened.editable(), caller.language)


@router.get("/{ledger}/entries")
def entry_forms(caller: Gm, ledger: str) -> SchemaForms:
    with _open(caller, ledger) as opened:
        return SchemaForms(list(ledger_entry_forms(opened.state, caller.language)))


@router.post("/{ledger}/entries")
def enter(caller: Gm, ledger: str, given: LedgerEntryRequest) -> ChangeResponse:
    with _open(caller, ledger, given.step) as opened:
        return _change_response(opened.enter(given.entry), caller)


@router.post("/{ledger}/pass")
def pass_time(caller: Gm, ledger: str, given: PassTimeRequest) -> ChangeResponse:
    with _open(caller, ledger, given.step) as opened:
        return _change_response(opened.pass_time(days=given.days), caller)


@router.post("/{ledger}/sync")
def write_battles_back(caller: Gm, ledger: str, given: LedgerStepRequest) -> ChangeResponse:
    with _open(caller, ledger, given.step) as opened:
        return _change_response(opened.sync(), caller)


@router.post("/{ledger}/edit")
def edit(caller: Gm, ledger: str, given: LedgerEditRequest) -> ChangeResponse:
    with _open(caller, ledger, given.step) as opened:
        return _change_response(opened.edit(given.values, given.why), caller)


@router.post("/{ledger}/undo")
def undo(caller: Gm, ledger: str, given: LedgerUndoRequest) -> ChangeResponse:
    with _open(caller, ledger, given.step) as opened:
        return _change_response(opened.undo(given.why), caller)


def _open(caller: Caller, name: str, step: int | None = None) -> campaigns.Campaign:
    return campaigns.Campaign(caller.games.folder.existing_path(name), step)


def _change_response(done: campaigns.CampaignChange, caller: Caller) -> ChangeResponse:
    lines = [BlockWriter(caller.language)(line.text) for line in done.lines]
    return ChangeResponse(lines, fault_messages(done.warnings, caller.language))
