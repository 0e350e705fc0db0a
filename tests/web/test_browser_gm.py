"""The rest of the GM's work in real Chromium: the desk, changing, posting and campaigns."""

import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import example
from tests.web.browsing import at_game, check_accessibility, press, state_of, tab, unfold
from tests.web.building import started
from tests.web.servers import eventually, in_thread


def test_the_gm_enters_edits_undoes_looks_back_and_copies_the_post(screens, server):
    gm = server.gm.start(example("skirmish"))
    page = at_game(screens, gm, permissions=["clipboard-read", "clipboard-write"])
    press(page, "Publish at once")
    expect(page.get_by_text("After turn 1")).to_be_visible()
    page.get_by_label("Where it will be posted").select_option(label="Forum: MyBB, Rusff")
    press(page, "Copy the post")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == gm.get("/post", format="mybb")["parts"][0]
    )
    with page.expect_download() as download:
        press(page, "Download the map")
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")

    tab(page, "Changes")
    page.get_by_role("combobox", name="Make an entry").select_option(label="Seat a player")
    page.locator(".field input").first.fill("masha")
    page.get_by_label("Side").select_option(label="The North")
    press(page, "Enter")
    unfold(page, "Edit any value")
    page.get_by_label("What to edit").select_option(label="White Wolves")
    page.get_by_label("Hit points", exact=True).fill("1")
    check_accessibility(page)
    page.get_by_label("Why").fill("A pit")
    press(page, "Make the edit")
    eventually(lambda: state_of(gm)["units"]["wolves"]["hp"] == 1)
    expect(page.get_by_label("Why")).to_have_value("")
    page.get_by_label("Whose view").select_option(label="View: masha")
    tab(page, "Story")
    expect(page.locator(".post")).to_contain_text("A pit")
    tab(page, "Changes")
    unfold(page, "Undo")
    press(page, "Undo the last step")
    eventually(lambda: state_of(gm)["units"]["wolves"]["hp"] > 1)
    press(page, "The turn before")
    expect(page.get_by_text("The start", exact=True)).to_be_visible()


def test_the_gm_sets_a_deadline_and_prints_the_codes(screens, server):
    gm = server.gm.start(example("generals"))
    page = at_game(screens, gm, timezone_id="Europe/Moscow")
    tab(page, "Players")
    page.get_by_label("are due by").fill("2096-10-02T10:06")
    page.get_by_label("If a player stays silent").select_option(label="A bot plays for him")
    press(page, "Set the deadline")
    deadline = eventually(lambda: gm.board["backstage"]["deadline"])
    assert (deadline["at"], deadline["silent"]) == (3_999_999_960, "bot")
    press(page, "Make links for everyone")
    expect(page.get_by_label("The link of Spectators")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="Print the QR codes").click()
    expect(page.get_by_role("img", name="QR code")).to_have_count(3)
    holder = gm.holding(page.locator(".cutout code").first.inner_text())
    assert holder.at(None).get("/me")["viewer"] == "rebels"


def test_a_campaign_goes_from_its_founding_through_a_battle(screens, server):
    page = screens.open(server.gm)
    page.get_by_role("link", name="New campaign").click()
    unfold(page, "The Duchy")
    money = page.locator(".field", has=page.get_by_label("Treasury"))
    money.locator("input").fill("plenty")
    press(page, "Begin the campaign")
    expect(money.get_by_role("alert")).to_be_visible()
    check_accessibility(page)
    money.locator("input").fill("777")
    press(page, "Begin the campaign")
    expect(page.locator(".post")).to_contain_text("Treasury: 777.")
    expect(page.locator(".post")).to_contain_text("The Duke's Host — Highkeep")  # with no id
    page.get_by_role("combobox", name="Make an entry").select_option(label="Move a force")
    page.locator(".field select").nth(0).select_option(label="The Duke's Host")
    page.locator(".field select").nth(1).select_option(label="Salt Ford")
    press(page, "Enter")
    expect(page.locator(".toast")).to_contain_text("Salt Ford")
    unfold(page, "Begin a battle")
    page.get_by_label("Title").fill("At the ford")
    for force in ("The Duke's Host", "The Vanguard"):
        page.get_by_role("checkbox", name=force).check()
    check_accessibility(page)
    ledger = page.url
    press(page, "Open in the editor")
    expect(page.locator("[data-piece]").first).to_be_visible()
    check_accessibility(page)
    started(page, server).change("/entries", entry={"result": "duchy"})
    page.goto(ledger)
    press(page, "Write the results in")
    expect(page.get_by_text("written in", exact=True)).to_be_visible()
    press(page, "Let time pass")
    expect(page.locator(".post")).to_contain_text(re.compile("day 7", re.IGNORECASE))


def test_the_desk_sorts_games_by_what_they_need_and_renames_and_archives(screens, tmp_path):
    with in_thread(tmp_path) as server:
        waiting, due, idle = (
            server.gm.start(example(n, language="ru")) for n in ("generals", "field", "duel")
        )
        waiting.change("/turn", draft=True, bot="default")
        due.put("/deadline", at=time.time() + 7200)
        shutil.copy(tmp_path / idle.game, tmp_path / "У моста (конфликтующая копия).voevoda")
        page = screens.open(server.gm, locale="ru-RU")
        expect(page.locator("section.yours")).to_contain_text(waiting.board["title"])
        expect(page.locator("section.due")).to_contain_text("Ждём: Княжеская рать")
        expect(page.locator("section.running .shelved")).to_have_count(1)
        unfold(page, "Лишние копии")
        expect(page.locator(".fold .banner")).to_contain_text("конфликтующая копия")
        check_accessibility(page)
        press(page, "Ещё: У моста")
        page.get_by_label("Название").fill("На переправе")
        check_accessibility(page)
        press(page, "Переименовать")
        press(page, "Ещё: На переправе")
        press(page, "Убрать в архив")
        expect(page.locator("summary", has_text="Архив")).to_be_visible()
        expect(page.locator("section.running")).to_have_count(0)
        assert idle.board["title"] == "На переправе"


def test_a_private_map_is_saved_under_a_name_of_its_own(screens, server):
    page, names = at_game(screens, server.gm.start(example("front"))), set()
    tab(page, "Story")
    for viewer in (0, 1):
        page.get_by_label("Whose view").select_option(index=viewer)
        expect(page.get_by_role("heading", name="Private post")).to_have_count(viewer)
        with page.expect_download() as download:
            press(page, "Download the map")
        names.add(download.value.suggested_filename)
    assert len(names) == 2


def test_a_second_tab_drops_a_replaced_link(screens, server):
    page = at_game(screens, server.gm.start(example("generals")))
    tab(page, "Players")
    press(page, "Make links for everyone")
    link = page.get_by_label("The link of Spectators")
    old, other = link.input_value(), page.context.new_page()
    other.on("dialog", lambda dialog: dialog.accept())
    other.goto(page.url)
    tab(other, "Players")
    press(other.locator("li", has=other.get_by_label("The link of Spectators")), "Replace")
    expect(link).not_to_have_value(old)


def test_the_first_load_is_small(screens, server):
    page = screens.open(server.gm.start(example("skirmish")).invite("north"), locale="ru-RU")
    expect(page.locator("[data-token]").first).to_be_attached()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 250_000


def test_the_accessibility_check_can_fail(screens, server):
    page = screens.open(server.gm)
    page.locator("main").evaluate("main => main.append(document.createElement('input'))")
    with pytest.raises(AssertionError, match="label"):
        check_accessibility(page)
