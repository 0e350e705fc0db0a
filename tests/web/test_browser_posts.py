"""Pasting players' posts, and rewording the GM's own, in real Chromium."""

from playwright.sync_api import expect

from tests.support import example
from tests.web.browsing import at_game, check_accessibility, press, tab, unfold
from tests.web.servers import eventually


def test_a_thread_is_read_and_a_corrected_name_is_remembered(screens, server):
    gm = server.gm.start(example("skirmish"))
    page = at_game(screens, gm)
    press(page, "Paste players' posts")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").first.fill(
        "The North: Hi! The hunters hold. Fluffies, wreck the infantry!\nThe South: pikemen hold"
    )
    north = dialog.locator(".readings").first
    expect(north.locator("mark").first).to_be_visible()
    unfold(north, "Was a name not recognised?")
    north.get_by_label("The word").fill("Fluffies")
    north.get_by_label("It means").select_option(label="White Wolves")
    press(north, "Remember")
    expect(north.locator(".read-orders")).to_contain_text("White Wolves: attack")
    check_accessibility(page)

    def given():
        return {order["actor"] for order in gm.board["orders"] if order["status"] != "missing"}

    assert given() == set()
    north.locator(".main").click()
    eventually(lambda: given() == {"hunters", "wolves"})


def test_a_sentence_is_reworded(screens, server):
    gm = server.gm.start(example("skirmish"))
    page = at_game(screens, gm)
    press(page, "Publish at once")
    tab(page, "Story")
    unfold(page, "Your own wording")
    press(page, "Turn {1}")
    page.get_by_label("Your wording").fill("Day {1} of the war")
    press(page, "Save")
    expect(page.get_by_role("heading", name="Day 1 of the war")).to_be_visible()
    check_accessibility(page)
    assert "Day 1 of the war" in gm.get("/post", format="vk")["parts"][0]
