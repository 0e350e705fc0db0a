"""Bots against bots on mirrored scenarios. See docs/bots.md.

Every game is seeded by its number and saved as it ends, so a run that is stopped goes on from
where it was. The rivals swap sides from game to game, and each pair of games has the same dice.
"""

import argparse
import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from math import sqrt
from pathlib import Path
from typing import Any

from voevoda.bots.lineup import BOTS
from voevoda.core.dice import Dice
from voevoda.core.dice.sampled import Sampled
from voevoda.core.scenario import Scenario
from voevoda.core.system import AnySystem
from voevoda.formats.files.yaml import read_yaml
from voevoda.referee.bots import Bot, fill_orders
from voevoda.referee.game_setup import open_position, read_scenario
from voevoda.referee.playing import play

SCENARIOS = Path(__file__).parent / "mirrored"
# The tested bot, its rival, and the share of decided games that it should win.
MATCHES = {"default": ("random", 0.85), "strong": ("default", 0.6)}


@dataclass(frozen=True)
class Result:
    system: str
    bot: str
    number: int
    points: int  # 1 won, 0 drawn, -1 lost
    turns: int
    seconds: float  # of CPU, that the tested bot took


@cache
def mirrored(name: str) -> tuple[AnySystem, Scenario]:
    return read_scenario(read_yaml(str(SCENARIOS / f"{name}.yaml")).data)


def play_game(name: str, bot: str, number: int, substitute: Bot | None = None) -> Result:
    """`substitute` plays in place of the tested bot."""
    tested, rival = substitute or BOTS[bot], BOTS[MATCHES[bot][0]]
    system, scenario = mirrored(name)
    dice, bots_dice = Sampled(f"dice/{number // 2}"), Sampled(f"bots/{number}")
    position, _ = open_position(system, scenario, dice)
    own, turns, seconds = position.sides[number % 2], 0, 0.0

    def either(
        system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
    ) -> Mapping[str, Any]:
        nonlocal seconds
        began = time.process_time()
        orders = (tested if side == own else rival)(system, view, side, actors, dice)
        seconds += (time.process_time() - began) * (side == own)
        return orders

    while (outcome := position.outcome) is None:
        orders = fill_orders(system, position.state, {}, bots_dice, either)
        position, turns = play(position, orders, dice)[0], turns + 1
    return Result(name, bot, number, outcome.points(own), turns, round(seconds, 3))


def wilson(won: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = won + z * z / 2, z * sqrt(won * (games - won) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def table(results: Sequence[Result]) -> Iterator[str]:
    yield "| System | Match | Won | Lost | Drawn | Of decided (95%) | Target | Seconds a turn |"
    yield "| --- | --- | ---: | ---: | ---: | --- | --- | ---: |"
    for bot, system in sorted({(result.bot, result.system) for result in results}):
        games = [result for result in results if (result.bot, result.system) == (bot, system)]
        won, lost, drawn = (sum(game.points == points for game in games) for points in (1, -1, 0))
        rival, target = MATCHES[bot]
        share, verdict = "—", "missed"
        if decided := won + lost:
            low, high = wilson(won, decided)
            share = f"{won / decided:.0%} ({low:.0%}–{high:.0%})"
            verdict = "met" if won / decided >= target else "missed"
        pace = sum(game.seconds for game in games) / max(1, sum(game.turns for game in games))
        cells = (f"`{system}`", f"{bot} v {rival}", won, lost, drawn, share)
        yield f"| {' | '.join(map(str, cells))} | {target:.0%}: {verdict} | {pace:.3f} |"


def saved(file: Path) -> list[Result]:
    """A line that a stopped run left unfinished is played again."""
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    return [Result(**json.loads(line)) for line in lines if line.endswith("}")]


def main() -> None:
    systems = sorted(file.stem for file in SCENARIOS.glob("*.yaml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(systems))
    parser.add_argument("--games", type=int, default=200, help="for each system and match")
    parser.add_argument("--bot", choices=list(MATCHES), help="try only this one")
    parser.add_argument("--results", type=Path, help="a file to keep games in, and to go on from")
    asked = parser.parse_args()
    if unknown := set(asked.systems) - set(systems):
        parser.error(f"no scenario in {SCENARIOS} for: {', '.join(sorted(unknown))}")
    known = {(r.system, r.bot, r.number): r for r in saved(asked.results)} if asked.results else {}
    wanted = [
        (system, bot, number)
        for bot in ([asked.bot] if asked.bot else MATCHES)
        for number in range(asked.games)
        for system in asked.systems or systems
    ]
    try:
        for game in (game for game in wanted if game not in known):
            known[game] = play_game(*game)
            if asked.results:
                with asked.results.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps(asdict(known[game])))
    except KeyboardInterrupt:
        print("\nStopped. The games so far:")
    print(*table([known[game] for game in wanted if game in known]), sep="\n")


if __name__ == "__main__":
    main()
