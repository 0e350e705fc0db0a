"""Run the rows asked for, and print or write their table."""

import argparse
import cProfile
import platform
import pstats
import re
import sys
import time
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from suite import dice, exact, growth, orders, sampling
from suite.measuring import Result, Row, clear_caches, figure
from voevoda.odds.workers import cores

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "benchmarks.md"
ROWS = dice.ROWS | exact.ROWS | orders.ROWS | sampling.ROWS | growth.ROWS
PEERS = ("icepool", "dyce", "d20", "diplomacy")
HEAD = (
    "| Work | Voevoda | Peer or baseline | Ratio | Goal | |\n| --- | --- | --- | --- | --- | --- |"
)


def line(result: Result) -> str:
    ratio, goal = f"{figure(result.ratio)}× as fast", ""
    if result.most:
        ratio, goal = f"{figure(result.ratio)}× the time", f"≤ {result.most:g}×"
    elif result.least:
        goal = f"≥ {result.least:g}×"
    verdict = goal and ("met" if result.is_met else "**missed**")
    return f"| {' | '.join((result.work, result.ours, result.baseline, ratio, goal, verdict))} |"


def profile(row: Row, length: int) -> str:
    """The functions that take the most time themselves."""
    work = row.ours()
    clear_caches()
    with cProfile.Profile() as profiler:
        work()
    stats = pstats.Stats(profiler).stats  # type: ignore[attr-defined]
    total = sum(own for _, _, own, _, _ in stats.values())
    lines = ["  own  with callees     calls  function"]
    for (file, _, name), (_, calls, own, whole, _) in sorted(
        stats.items(), key=lambda item: -item[1][2]
    )[:length]:
        place = "" if file == "~" else "/".join(Path(file).parts[-2:]) + ": "
        lines.append(f"{own / total:5.0%} {whole / total:13.0%} {calls:9,}  {place}{name}")
    return "\n".join(lines)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.machine()
    peers = ", ".join(f"{peer} {version(peer)}" for peer in PEERS)
    python = f"Python {platform.python_version()}"
    return f"Measured on {cores()} cores of {processor}, {platform.system()}, {python}, {peers}."


def write(lines: Sequence[str], missed: Sequence[str]) -> None:
    parts = ["\n".join((HEAD, *lines)), machine()]
    for name in missed:
        parts.append(f"The profile of `{name}`:\n\n```text\n{profile(ROWS[name], 10)}\n```")
    before, mark, rest = PAGE.read_text("utf-8").partition("<!-- results -->\n")
    after = rest[rest.index("<!-- end of results -->") :]
    PAGE.write_text(before + mark + "\n\n".join(parts) + "\n" + after, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run.py", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="a row's name, or a part of it")
    parser.add_argument("--list", action="store_true", help="name the rows")
    parser.add_argument("--profile", action="store_true", help="profile our side of each row")
    parser.add_argument("--write", action="store_true", help="rewrite docs/benchmarks.md")
    given = parser.parse_args()
    if stray := [part for part in given.rows if not any(part in name for name in ROWS)]:
        parser.error(f"no row is called {stray[0]}; the rows are {', '.join(ROWS)}")
    if given.write and (given.rows or given.profile):
        parser.error("--write takes one whole run")
    names = [name for name in ROWS if any(part in name for part in given.rows or [""])]
    if given.list or given.profile:
        for name in names:
            print(f"{name}\n{profile(ROWS[name], 30)}\n" if given.profile else name)
        return
    print(HEAD)
    start, lines, missed = time.perf_counter(), [], []
    for name in names:
        results = list(ROWS[name].measure())
        lines += map(line, results)
        missed += [] if all(result.is_met for result in results) else [name]
        print(*map(line, results), sep="\n", flush=True)
    print(f"\n{machine()}\nMissed: {', '.join(missed) or 'none'}.")
    if given.write:
        write(lines, missed)
    print(f"It took {time.perf_counter() - start:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
