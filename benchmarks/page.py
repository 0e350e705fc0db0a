"""How the pages feel with 10 units and with 500, in Chromium. See docs/benchmarks.md.

python scripts/run.py python -m benchmarks.page
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.web.browsing import Screens, find_chromium, on_screen, places, tap
from tests.web.building import at_draft, cells_of
from tests.web.servers import as_command

RUNS = 5
WATCH_FRAMES = """() => {
    window.frames_ = [];
    const tick = (time) => (frames_.push(time), requestAnimationFrame(tick));
    requestAnimationFrame(tick);
}"""


def scenario(units: int) -> dict[str, Any]:
    """Two armies in ranks of up to 50, a hex apart."""
    width = max(10, min(50, units // 2))
    sides = {}
    for side, front, back, facing in (("north", 13, -1, "s"), ("south", 15, 1, "n")):
        sheets = {
            f"{side}{n}": {
                "name": f"Сотня {n}",
                "template": "knights",
                "at": [n % width, front + back * (n // width)],
                "facing": facing,
            }
            for n in range(units // 2)
        }
        sides[side] = {"units": sheets}
    return {"rules": "skirmish", "map": {"size": [width, 30]}, "sides": sides}


def wait_after(page: Page, action: Callable[[], object], selector: str) -> float:
    start = time.perf_counter()
    action()
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
    return 1000 * (time.perf_counter() - start)


def frames(page: Page, start: list[float]) -> tuple[float, float]:
    """The median and the 95th percentile of a frame's time, while something is dragged."""
    page.mouse.move(*start)
    page.mouse.down()
    page.evaluate(WATCH_FRAMES)
    for across in (200, -200, 0):
        page.mouse.move(start[0] + across, start[1], steps=40)
    times = page.evaluate("frames_.slice(1).map((time, at) => time - frames_[at])")
    page.mouse.up()
    return median(times), quantiles(times, n=20)[-1]


def measure(screens: Screens, server: Any, units: int) -> Iterator[tuple[str, str]]:
    gm = server.gm.start(scenario(units))
    page, at = screens.open(gm.invite("north")), places(gm)
    opening, marks, chances, orders = [], [], [], []
    for n in range(RUNS):
        opening.append(wait_after(page, page.reload, "[data-token]"))
        marks.append(wait_after(page, partial(tap, page, at[f"north{n}"]), ".mark.reach"))
        chances.append(marks[-1] + wait_after(page, list, "[data-chance]"))
        orders.append(wait_after(page, partial(tap, page, at[f"south{n}"]), ".arrow.planned"))
    yield "Opening a player's page", f"{median(opening):.0f}"
    yield "A tap on a unit, to its cells and targets", f"{median(marks):.0f}"
    yield "The same, to the targets' chances", f"{median(chances):.0f}"
    yield "A tap on a target, to the order's arrow", f"{median(orders):.0f}"
    yield "A frame of panning", "{:.0f} / {:.0f}".format(*frames(page, on_screen(page, at["4,5"])))
    page.close()
    page = at_draft(screens, server, game=gm.game)
    unit = on_screen(page, cells_of(page, server)["4,13"])
    yield "A frame of dragging a unit in the editor", "{:.0f} / {:.0f}".format(*frames(page, unit))
    page.close()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        as_command(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        screens = Screens(playwright.chromium.launch(executable_path=find_chromium(playwright)))
        small, large = (dict(measure(screens, server, units)) for units in (10, 500))
    sys.stdout.writelines(f"| {name} | {small[name]} | {large[name]} |\n" for name in small)


if __name__ == "__main__":
    main()
