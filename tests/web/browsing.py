"""Real browsers, found on this computer or installed, and pages that fail on any error."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from tests.web.servers import PATIENCE

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1360, "height": 820}}

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")

expect.set_options(timeout=PATIENCE * 500)


def find_chromium(playwright):
    candidates = [*map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def install_package(name):
    """From the system's packages, where we may install them."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    script = f"apt-get update && apt-get install -y --no-install-recommends {name}"
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(script, shell=True, env=quiet, check=False).returncode == 0


def install_browser(package, name):
    if not install_package(package):
        subprocess.run([sys.executable, "-m", "playwright", "install", name], check=True)


@cache
def axe_source():
    return (ROOT / "frontend/node_modules/axe-core/axe.min.js").read_text("utf-8")


class Screens:
    """Each page has a browser profile of its own, as each person has."""

    def __init__(self, browser):
        self._browser, self._contexts, self.errors = browser, [], []

    def open(self, visitor, size=DESKTOP, locale="en-GB", **options):
        context = self._browser.new_context(locale=locale, **size, **options)
        context.set_default_timeout(PATIENCE * 500)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", self._heard)
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("request", lambda request: self._asked(request.url, visitor))
        page.on("response", lambda r: r.status >= 500 and self.errors.append(r.url))
        page.goto(visitor.link)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _heard(self, message):
        is_a_refusal = "Failed to load resource" in message.text
        if message.type == "error" and not is_a_refusal:  # such as a breach of the page's policy
            self.errors.append(message.text)

    def _asked(self, url, visitor):
        if not url.removeprefix("blob:").startswith(visitor.url):
            self.errors.append(f"left the server for {url}")
        if visitor.token and visitor.token in url:
            self.errors.append(f"the token is in {url}")


def at_game(screens, gm, **options):
    page = screens.open(gm, **options)
    page.locator(f'a[href="#/games/{quote(gm.game)}"]').click()
    return page


def press(page, name, **options):
    page.get_by_role("button", name=name, exact=True).first.click(**options)


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def on_screen(page, point):
    """Where a point of the map is now, once the map has been scrolled into view."""
    expect(page.locator(".layers")).to_have_attribute(
        "transform", re.compile("^(?!translate.0,0.)")
    )
    script = """(layers, [x, y]) => {
        layers.closest(".map-window").scrollIntoView({ block: "nearest" });
        const at = new DOMPoint(x, y).matrixTransform(layers.getScreenCTM());
        return [at.x, at.y];
    }"""
    return page.locator(".layers").evaluate(script, list(point))


def tap(page, point):
    is_phone = page.viewport_size == PHONE["viewport"]
    (page.touchscreen.tap if is_phone else page.mouse.click)(*on_screen(page, point))


def drag(page, start, end):
    """Between two points of the screen."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def places(visitor):
    """Points of a game's map, by a token's id, or by a cell's or a province's name."""
    scene = visitor.get("/scene")
    spots = {spot["name"]: spot["at"] for spot in scene["spots"]}
    return spots | {token["id"]: token["at"] for token in scene["tokens"]}


def state_of(gm):
    return gm.get("/export", **{"as": "gm"})["state"]


def check_accessibility(page):
    """Against WCAG 2.1 A and AA, in both themes."""
    page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source()} }} }}")
    script = """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] }))
        .violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])"""
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")  # nothing is caught mid-fade
    violations = page.evaluate(script, ["color-contrast"])
    page.emulate_media(color_scheme="light")
    violations += page.evaluate(script, ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    assert not violations, violations
    assert fits_the_screen(page)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
