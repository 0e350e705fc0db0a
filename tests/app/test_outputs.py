"""What leaves the GM's screen: whose view it has, and what it may be written over."""

import csv
import io
import json
import sqlite3
import stat
from pathlib import Path, PureWindowsPath

import pytest

from tests.app.battles import TWO_UNITS, shown
from tests.planted import unpacked
from tests.support import data
from voevoda.storage import database

FILES = [
    "show game -o out.txt",
    "show game --format json -o out.txt",
    "turn game --draft -o out.txt",
    "turn game --draft --format json -o out.txt",
    "turn game --draft --format discord --details -o out.txt",
    "new other battle.yaml -o out.txt",
    "play battle.yaml --format json -o out.txt",
    "odds game --runs 2 --jobs 1 -o out.txt",
    "odds battle.yaml --runs 2 --jobs 1 --format json -o out.txt",
]


@pytest.mark.parametrize("command", FILES)
def test_a_file_is_the_publics_unless_a_viewer_is_named(run, fight, command):
    Path("battle.yaml").write_text(f"{TWO_UNITS}turns: [{{}}]", "utf-8")
    run(command)
    assert "shade" not in Path("out.txt").read_text("utf-8").lower()
    run(f"{command.replace('other', 'third')} --as gm")
    assert "shade" in Path("out.txt").read_text("utf-8").lower()


def test_a_draft_in_a_post_format_is_the_publics_view_of_that_draft(run, fight):
    post = run("turn game --draft --format discord").out
    assert "Shade" not in post and "Draft" in post and "Turn 1" in post
    assert "Turn 1" not in run("show game --format discord").out
    assert "Shade" in run("show game").out and "Shade" in run("show game --format json").out


def test_a_campaigns_file_is_the_publics(run):
    run("campaign example war")
    run("campaign new ledger war/campaign.yaml")
    run("campaign show ledger --format json -o out.json")
    assert json.loads(Path("out.json").read_text("utf-8"))["factions"] == {}


@pytest.mark.parametrize(
    "route", ["/map?svg", "/spreadsheet?csv", "/spreadsheet?xlsx", "/chronicle?"]
)
def test_a_download_is_the_publics_and_a_secret_one_says_whose_it_is(server, route):
    gm, (path, kind) = server.gm.start(data(TWO_UNITS)), route.split("?")
    public = gm.request("GET", path, kind=kind)
    assert "Shade" not in unpacked(public.content)
    secret = gm.request("GET", path, kind=kind, **{"as": "north"})
    assert "Shade" in unpacked(secret.content) and "Private: north" in unpacked(secret.content)
    assert "private-north" in secret.headers["content-disposition"]
    assert "Shade" in [token["name"] for token in gm.get("/scene")["tokens"]]


@pytest.mark.parametrize(
    ("viewer", "mark"), [("gm", "For the GM only"), ("north", "Private: north")]
)
def test_every_part_of_a_secret_post_says_whose_it_is(run, fight, viewer, mark):
    run("turn game --narration -", stdin="A long story. " * 400)
    parts = run(f"show game --format discord --as {viewer}").out.split("a new message starts here")
    assert len(parts) > 2 and all(mark in part for part in parts)


def test_the_mark_on_a_sheet_leaves_its_table_where_it_was(run, fight):
    run("export game --losses --as gm -o losses.csv")
    rows = list(csv.DictReader(io.StringIO(Path("losses.csv").read_text("utf-8-sig"))))
    assert (rows[0]["Side"], rows[0]["For the GM only"]) == ("north", "")


@pytest.mark.parametrize(
    "command",
    [
        "roster skirmish mine.csv -o mine.csv",
        "turn game --narration mine.csv -o mine.csv",
        "show game -o mine.csv",
        "export game -o mine.csv",
        "schema skirmish -o mine.csv",
    ],
)
def test_no_output_destroys_what_voevoda_did_not_write(run, fight, command):
    Path("mine.csv").write_text(mine := "name,template\nWolves,infantry\n")
    assert "will not be overwritten" in run(command, status=2).err
    assert (Path("mine.csv").read_text(), shown(run)["turn"]) == (mine, 0)


def test_an_output_replaces_our_own_until_the_gm_edits_it(run, fight):
    for command in (
        "show game -o post.txt",
        "turn game -o post.txt",
        "packet game out",
        "packet game out",
    ):
        run(command)
    for name, command in (
        ("post.txt", "show game -o post.txt"),
        ("out/public/post.txt", "packet game out"),
    ):
        Path(name).write_text(edited := f"{Path(name).read_text('utf-8')}P.S.", "utf-8")
        run(command, status=2)
        assert Path(name).read_text("utf-8") == edited


def test_an_error_in_looking_at_a_game_does_not_let_it_be_overwritten(run, fight, monkeypatch):
    def refuses_uris(name, **options):
        if options.get("uri"):
            raise sqlite3.OperationalError("invalid uri authority")
        return connect(name, **options)

    connect, content = sqlite3.connect, fight.read_bytes()
    monkeypatch.setattr(sqlite3, "connect", refuses_uris)
    run("rules skirmish -o game", status=2)
    assert fight.read_bytes() == content


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\share\a b#.voevoda", "file:////nas/share/a%20b%23.voevoda"),
        (r"C:\g", "file:///C:/g"),
    ],
)
def test_a_windows_path_gives_sqlite_no_authority(path, uri):
    assert database.sqlite_uri(PureWindowsPath(path)) == uri


def test_a_game_and_its_backup_are_the_owners_alone(fight):
    for path in (fight, *Path(".voevoda").rglob("*.backup"), Path(".voevoda")):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


def test_a_commit_syncs_the_folder_too(fight):
    db = database.connect(fight, None)
    assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA
    db.close()
