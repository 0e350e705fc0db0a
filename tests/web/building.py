"""Steps in the editor, in Russian unless the page was opened otherwise."""

import re

from playwright.sync_api import expect

from tests.web.browsing import DESKTOP, drag, on_screen


def at_draft(screens, server, size=DESKTOP, locale="ru-RU", **start):
    """The editor, at a new draft."""
    made = server.gm.request("POST", "/drafts", start, {"Accept-Language": locale}).json()
    page = screens.open(server.gm, size, locale)
    expect(page.locator("main")).to_be_visible()
    page.goto(f"{server.gm.url}/#/build/{made['id']}")
    expect(page.locator(".palette")).to_be_visible()
    return page


def draft_of(page):
    return f"/drafts/{page.url.rpartition('/')[2]}"


def cells_of(page, server):
    grid = server.gm.get(f"{draft_of(page)}/toolkit")["grid"]
    return {cell["name"]: cell["at"] for cell in grid["cells"]}


def palette(page, name):
    return page.locator(".palette").get_by_role("button", name=name, exact=True)


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drop(page, name, point):
    drag(page, centre(palette(page, name)), on_screen(page, point))


def paste(field, rows):
    script = """(field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    field.evaluate(script, "".join("\t".join(row) + "\r\n" for row in rows))


def saved(page):
    expect(page.locator(".saving")).to_have_text(re.compile("^(Сохранено|Saved)$"))


def started(page, server):
    page.locator(".bar .main").click()
    expect(page.locator(".table.gm")).to_be_visible()
    return server.gm.at(page.evaluate("decodeURIComponent(location.hash.split('/')[2])"))
