"""A link lives as long as its seat, whatever becomes of the files."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.app.battles import TWO_UNITS
from tests.support import data
from tests.web.servers import Visitor, eventually, in_thread
from voevoda import api
from voevoda.app.hosting.links import hash_of

SEATED = data(TWO_UNITS) | {"players": {"Вася": {"side": "north"}}}
NAMESAKE = {"player": "Вася", "side": "south"}


def status(visitor):
    return visitor.request("GET", "/board").status_code


@pytest.mark.parametrize(
    "entries",
    [
        [{"hand_over": "Вася", "to": "Петя"}, NAMESAKE],
        [{"take_out": "Вася"}, {"player": "Вася", "side": "north"}],
        [NAMESAKE],
    ],
)
def test_a_link_does_not_pass_to_a_namesake(server, entries):
    gm = server.gm.start(SEATED)
    old = gm.invite("Вася")
    gm.change("/entries", entry=entries)
    gm.change("/turn", bot="default", draft=False)
    assert (status(old), gm.get("/links")) == (403, [])
    new = gm.invite("Вася")
    gm.change("/turn", bot="default", draft=False)
    assert status(new) == 200
    while gm.board["last_turn"] or gm.get("/export")["events"]:
        gm.change("/undo")
    assert status(new) == 403  # the first Вася is back


def test_a_link_outlives_a_change_of_command(server):
    gm = server.gm.start(SEATED)
    link = gm.invite("Вася")
    gm.change("/entries", entry={"player": "Вася", "side": "north", "commands": ["reds"]})
    assert status(link) == 200


def test_a_link_follows_its_renamed_game_and_not_an_older_copy(server):
    gm = server.gm.start(SEATED)
    link = gm.invite("Вася")
    shutil.copy(server.folder / gm.game, server.folder / "a copy")
    link.post("/orders", turn=1, rest_hold=True)
    (server.folder / gm.game).rename(server.folder / "renamed")
    eventually(lambda: link.at(None).get("/me")["game"] == "renamed")
    assert status(link.at("renamed")) == 200


@pytest.mark.parametrize(
    "harm", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:5000])]
)
def test_lost_links_come_back_by_themselves_but_revoked_ones_do_not(tmp_path, harm):
    with in_thread(tmp_path) as server:
        gm = server.gm.start(SEATED)
        links = gm.invite("Вася"), gm.invite("south")
        gm.post("/links/revoke", role="player", seat="south")
    harm(tmp_path / ".voevoda" / "table.sqlite")
    with in_thread(tmp_path) as server:
        assert [status(Visitor(server.gm.url, link.token, link.game)) for link in links] == [
            200,
            401,
        ]


def test_a_format_1_server_keeps_its_links_and_deadlines(tmp_path):
    with api.Game.start(SEATED) as game:
        game.enter([{"hand_over": "Вася", "to": "Петя"}, NAMESAKE])
        game.save_as(tmp_path / "game")
    with closing(sqlite3.connect(tmp_path / "game")) as db:
        (identity,) = db.execute("SELECT hash FROM journal WHERE number = 1").fetchone()
    (tmp_path / ".voevoda").mkdir(exist_ok=True)
    with closing(sqlite3.connect(tmp_path / ".voevoda" / "table.sqlite")) as db, db:
        db.executescript("""
            CREATE TABLE links (hash TEXT PRIMARY KEY, role, game, identity, viewer);
            CREATE TABLE deadlines (game TEXT PRIMARY KEY, identity, body);
            CREATE TABLE settings (name TEXT PRIMARY KEY, value);
            PRAGMA user_version = 1;
        """)
        for token, seat in (("a", "north"), ("b", "Вася")):
            db.execute(
                "INSERT INTO links VALUES (?, 'player', 'game', ?, ?)",
                (hash_of(token), identity, seat),
            )
        db.execute("INSERT INTO links VALUES (?, 'gm', '', '', 'gm')", (hash_of("c"),))
        body = '{"at": 4e9, "every_hours": 24, "turn": 1, "was_silent": null, "done": false}'
        db.execute("INSERT INTO deadlines VALUES ('game', ?, ?)", (identity, body))
    with in_thread(tmp_path) as server:
        north, namesake, gm = (Visitor(server.gm.url, token, "game") for token in "abc")
        assert (north.board["due"]["at"], status(namesake)) == (4e9, 401)
        assert gm.board["backstage"]["deadline"]["every_hours"] == 24


def test_a_link_does_not_pass_to_a_namesake_in_an_older_copy(server):
    gm = server.gm.start(data(TWO_UNITS))
    older = (server.folder / gm.game).read_bytes()
    gm.change("/entries", entry=NAMESAKE)
    old = gm.invite("Вася")
    (server.folder / gm.game).write_bytes(older)
    gm.change("/entries", entry={"player": "Вася", "side": "north"})
    assert status(old) == 403
