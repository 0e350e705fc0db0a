"""A hundred players submit orders at once, beside a running odds job. See docs/benchmarks.md.

python scripts/run.py python benchmarks/crowd.py
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

import httpx

from voevoda import api

PLAYERS = 100
FACINGS = ("ne", "se", "sw")  # each player changes his mind twice


def scenario() -> dict[str, Any]:
    sides: dict[str, Any] = {"north": {"units": {}}, "south": {"units": {}}}
    players = {}
    for number in range(PLAYERS):
        side, row = ("north", 2) if number % 2 else ("south", 5)
        unit = {"template": "infantry", "at": [number // 2, row], "facing": "n"}
        sides[side]["units"][f"unit{number}"] = unit
        players[f"player{number}"] = {"side": side, "commands": [f"unit{number}"]}
    size = [PLAYERS // 2, 8]
    return {"rules": "skirmish", "map": {"size": size}, "sides": sides, "players": players}


class Crowd:
    def __init__(self, client: httpx.AsyncClient) -> None:
        self.client, self.statuses, self.waits = client, Counter[int](), list[float]()

    async def call(self, token: str, method: str, path: str, body: Any = None) -> Any:
        signed = {"Authorization": f"Bearer {token}"}
        answer = await self.client.request(method, path, json=body, headers=signed)
        self.statuses[answer.status_code] += 1
        return answer.json()

    async def watch(self, token: str, game: str, is_open: asyncio.Event) -> None:
        """As a page does: it holds the stream, and loads its board at each change."""
        signed = {"Authorization": f"Bearer {token}"}
        async with self.client.stream("GET", f"{game}/events", headers=signed) as stream:
            async for line in stream.aiter_lines():
                if line.startswith("event"):
                    await self.call(token, "GET", f"{game}/board")
                    is_open.set()

    async def play(self, token: str, game: str, number: int) -> None:
        for facing in FACINGS:
            start, orders = time.perf_counter(), {f"unit{number}": {"face": facing}}
            await self.call(token, "POST", f"{game}/orders", {"turn": 1, "orders": orders})
            self.waits.append(time.perf_counter() - start)


async def run_load(url: str, gm: str) -> tuple[Crowd, float, int]:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(
        base_url=f"{url}/api", timeout=300, limits=limits, trust_env=False
    ) as client:
        crowd = Crowd(client)
        game = "/games/" + (await crowd.call(gm, "POST", "/games", {"data": scenario()}))["name"]
        places = ({"role": "player", "seat": f"player{number}"} for number in range(PLAYERS))
        tokens = [(await crowd.call(gm, "POST", f"{game}/links", p))["token"] for p in places]
        opened = [asyncio.Event() for _ in tokens]
        pages = [
            asyncio.create_task(crowd.watch(token, game, is_open))
            for token, is_open in zip(tokens, opened, strict=True)
        ]
        await asyncio.gather(*(is_open.wait() for is_open in opened))
        jobs, is_over = 0, False

        async def keep_odds_running() -> None:
            nonlocal jobs
            while not is_over:
                jobs += "html" in await crowd.call(gm, "GET", f"{game}/odds")

        odds = asyncio.create_task(keep_odds_running())
        await asyncio.sleep(2)  # for its worker to start
        start = time.perf_counter()
        await asyncio.gather(*(crowd.play(token, game, n) for n, token in enumerate(tokens)))
        seconds, is_over = time.perf_counter() - start, True
        await odds
        for page in pages:
            page.cancel()
    return crowd, seconds, jobs


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "voevoda", "serve", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                link = next(line for line in server.stdout or () if b"#k=" in line)
                crowd, seconds, jobs = asyncio.run(run_load(*link.decode().strip().split("/#k=")))
            finally:
                server.kill()  # so that only what is on the disk counts
        with api.Game.open(next(Path(folder).glob("?*.voevoda"))) as game:
            game.turn()
            units = game.report()["state"]["units"].values()
    lost = sum(unit["facing"] != FACINGS[-1] for unit in units)
    failed = sum(count for status, count in crowd.statuses.items() if status >= 400)
    print(f"{PLAYERS} players made {len(crowd.waits)} hand-ins in {seconds:.1f} s.")
    print(f"A hand-in took {median(crowd.waits):.2f} s, and at worst {max(crowd.waits):.2f} s.")
    print(f"Odds jobs run beside them: {jobs}. Answers by status: {dict(crowd.statuses)}.")
    print(f"Orders lost: {lost}. Requests refused or failed: {failed}.")
    sys.exit(1 if lost or failed or not jobs else 0)


if __name__ == "__main__":
    main()
