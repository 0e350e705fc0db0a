"""`voevoda serve` and `voevoda shortcut` as real processes."""

import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import example
from tests.web.servers import Visitor, as_command
from voevoda.cli.main import main
from voevoda.web.launcher import launcher

VOEVODA = [sys.executable, "-m", "voevoda"]


def test_an_acknowledged_order_and_its_link_survive_a_kill(tmp_path):
    with as_command(tmp_path) as server:
        north = server.gm.start(example("skirmish")).invite("north")
        north.post("/orders", turn=1, orders={"wolves": {"move": [2, 2]}})
        server.process.kill()
    with as_command(tmp_path) as server:
        again = Visitor(server.gm.url, north.token, north.game)
        assert "2,2" in again.board["orders"][0]["told"]


def test_the_command_line_and_the_server_write_at_once(tmp_path):
    with as_command(tmp_path) as server, ThreadPoolExecutor(10) as pool:
        gm = server.gm.start(example("skirmish"))
        north, game = gm.invite("north"), str(tmp_path / gm.game)

        def submit(order):
            if order["side"] == "north":
                while not all(process.done() for process in typed):
                    north.post("/orders", turn=1, orders={order["actor"]: {"face": "n"}})
                return north.post("/orders", turn=1, orders={order["actor"]: {"face": "s"}})
            text = f"{order['actor']}: {{face: s}}".encode()
            return subprocess.run([*VOEVODA, "order", game, "south", "-"], input=text, check=True)

        orders = gm.board["orders"]
        typed = [pool.submit(submit, order) for order in orders if order["side"] == "south"]
        posted = [pool.submit(submit, order) for order in orders if order["side"] == "north"]
        assert all(hand.result() for hand in (*typed, *posted))
        assert len({order["told"] for order in gm.board["orders"]}) == 1
        with north.stream() as events:
            next(events)
            assert main(["turn", game]) == 0
            next(events)
            assert north.board["last_turn"] == 1
    assert main(["verify", game]) == 0


def test_a_second_start_gives_a_link_and_a_busy_port_is_named(tmp_path, capsys):
    with as_command(tmp_path / "games", "--url", "https://Games.example.org/") as server:
        assert server.gm.url == "https://games.example.org"
    with as_command(tmp_path / "games") as server:
        assert main(["serve", str(tmp_path / "games"), "--no-browser"]) == 0
        url, token = capsys.readouterr().out.split()[-1].split("/#k=")
        assert Visitor(url, token).get("/me")["role"] == "gm"
        port = url.rpartition(":")[2]
        assert main(["serve", str(tmp_path), "--port", port, "--no-browser", "--lang", "en"]) == 2
        assert f"Port {port} is taken" in capsys.readouterr().err
    assert server.process.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="it needs a POSIX shell")
def test_a_launcher_keeps_an_awkward_folder_whole(tmp_path):
    folder = tmp_path / "Мои игры 100% $HOME 'a'"
    arguments = ["-m", "voevoda", "serve", str(folder)]
    suffix, script = launcher(folder, "Воевода", "darwin")
    assert (suffix, shlex.split(script.decode().splitlines()[1])[2:]) == (".command", arguments)
    suffix, batch = launcher(folder, "Воевода", "win32")
    assert suffix == ".cmd"
    assert f'"serve" "{tmp_path}/Мои игры 100%% $HOME \'a\'"' in batch.decode()
    suffix, entry = launcher(folder, "Воевода", "linux")
    assert suffix == ".desktop"
    assert f'"serve" "{tmp_path}/Мои игры 100%% \\\\$HOME \'a\'"' in entry.decode()


def test_shortcut_writes_a_launcher_but_never_over_a_file(tmp_path):
    command = ["shortcut", str(tmp_path / "games"), "-o", str(file := tmp_path / "open")]
    assert main(command) == 0
    assert os.access(file, os.X_OK)
    file.write_text("mine")
    assert (main(command), file.read_text()) == (2, "mine")
