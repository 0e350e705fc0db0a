"""Servers to test against: in a thread of this process, or as the real command."""

import asyncio
import base64
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import httpx

from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.web.serve import serve
from voevoda.web.server.limits import Rate, Rates
from voevoda.web.server.listeners import Listeners, bind
from voevoda.web.server.state import ServerState

PATIENCE = 120  # seconds; only a failing test waits so long


class Visitor:
    """Someone with a link. Paths are those under /api, or under one game."""

    def __init__(self, url, token, game=None):
        self.url, self.token, self.game = url, token, game
        self.link = f"{url}/#k={token}"
        self._base = f"{url}/api" + (f"/games/{quote(game)}" if game else "")

    def request(self, method, path, body=None, headers=(), **query):
        signed = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return httpx.request(
            method,
            self._base + path,
            json=body,
            params=query,
            headers=signed | dict(headers),
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # there is no TLS here, and loading certificates is slow
        )

    def get(self, path, **query):
        return _accepted(self.request("GET", path, **query))

    def post(self, path, **body):
        return _accepted(self.request("POST", path, body))

    def put(self, path, **body):
        return _accepted(self.request("PUT", path, body))

    def refused(self, path, **body):
        """The status of a POST that must be refused, and the code of its first fault."""
        answer = self.request("POST", path, body)
        assert answer.is_client_error, answer.text
        return answer.status_code, answer.json()["faults"][0]["code"]

    @property
    def board(self):
        return self.get("/board")

    def change(self, path, **body):
        """A change that carries the game's present step."""
        return self.post(path, step=self.board["backstage"]["step"], **body)

    def at(self, game):
        return Visitor(self.url, self.token, game)

    def holding(self, link):
        """Whoever was given that link to this game."""
        return Visitor(*link.split("/#k="), self.game)

    def start(self, scenario):
        """The GM at a new game."""
        return self.at(self.post("/games", data=scenario)["name"])

    def invite(self, seat=None, role="player"):
        return Visitor(self.url, self.post("/links", role=role, seat=seat)["token"], self.game)

    @contextmanager
    def stream(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        address = f"{self._base}/events"
        with httpx.stream("GET", address, headers=headers, timeout=PATIENCE, trust_env=False) as s:
            assert s.status_code == 200
            yield (line for line in s.iter_lines() if line.startswith("event"))


def _accepted(answer):
    assert answer.is_success, f"{answer.status_code} {answer.text}"
    is_json = answer.content and answer.headers.get("content-type") == "application/json"
    return answer.json() if is_json else answer.content


def upload(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}


def endless(*_):
    """A job for a worker."""
    time.sleep(10 * PATIENCE)


def eventually(condition):
    ends = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < ends, "it never happened"
        time.sleep(0.05)
    return result


@dataclass
class RunningServer:
    folder: Path
    gm: Visitor
    state: ServerState | None = None
    process: subprocess.Popen | None = None

    def add_game(self, game, name):
        """The GM at a game that was made without the server."""
        game.save_as(self.folder / name)
        return self.gm.at(name)


@contextmanager
def in_thread(folder, rates=None, network=list):
    """`network` stands for the computer's own addresses, which no test listens on."""
    free = Rate(1e6, 1e6)
    listeners = Listeners(bind("127.0.0.1", 0), find_addresses=network)
    state = ServerState(HostedGames(folder), listeners, rates=rates or Rates(free, free, free))
    thread = threading.Thread(target=asyncio.run, args=(serve(state, "en", list),))
    thread.start()
    try:
        yield RunningServer(
            folder, Visitor(listeners.own_url, state.games.links.issue("gm")), state
        )
    finally:
        state.stopping = True
        thread.join()


@contextmanager
def as_command(folder, *flags, env=None):
    command = [sys.executable, "-m", "voevoda", "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, env=env) as process:
        try:
            link = next(line for line in process.stdout if b"#k=" in line).decode().strip()
            yield RunningServer(folder, Visitor(*link.split("/#k=")), process=process)
        finally:
            process.terminate()
