"""Real Chromium, found on this computer or installed, and pages that fail on any error."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from tests.web.servers import PATIENCE

PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1360, "height": 820}}

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")

expect.set_options(timeout=PATIENCE * 500)


def find_chromium(playwright):
    candidates = [*map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def install_chromium():
    """From the system's packages where we may install them, and else Playwright's own build."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        script = "apt-get update && apt-get install -y --no-install-recommends chromium"
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(script, shell=True, env=quiet, check=False).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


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


def spot(page, pick):
    """What is drawn last for a pick lies on top."""
    return page.locator(f'.spot[data-pick="{pick}"]').last


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
