"""The rest of the GM's work in real Chromium: building, changing, posting and campaigns."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import example
from tests.web.browsing import PHONE, at_game, fits_the_screen, press, spot, tab, unfold
from tests.web.servers import eventually
from voevoda.formats.files.examples import example_text
from voevoda.registry import system_names


def build(screens, server, system, size=None):
    page = screens.open(server.gm, *filter(None, [size]))
    page.get_by_role("link", name="New game").click()
    press(page, re.compile(f"^{example(system)['title']}"))
    expect(page.get_by_role("img", name="The map")).to_be_visible()
    return page


def started(page, server):
    press(page, "Start the game")
    expect(page.get_by_role("tab", name="Turn")).to_be_visible()
    return server.gm.at(page.evaluate("decodeURIComponent(location.hash.split('/')[2])"))


def test_a_scenario_is_built_by_forms_and_clicks(screens, server):
    page = build(screens, server, "skirmish")
    spot(page, "wolves").click()
    spot(page, "0,0").click()
    press(page, "Hill")
    spot(page, "1,1").click()  # it was forest
    unfold(page, "The North")
    unfold(page, "Units")
    unfold(page, "House Guard")
    hits = page.locator(".field", has=page.get_by_label("Hit points", exact=True))
    hits.locator("input").fill("many")
    expect(hits.get_by_role("alert")).to_contain_text("many")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    hits.locator("input").fill("9")
    tab(page, "House rules")
    rule = page.locator(".rule", has=page.get_by_label("Retaliation", exact=True))
    expect(rule.locator(".tag")).not_to_have_text("yours")
    rule.locator("select").select_option(label="no")
    expect(rule.locator(".tag")).to_have_text("yours")
    tab(page, "File")
    expect(page.get_by_role("textbox", name="File")).to_have_value(re.compile("retaliation: false"))
    state = started(page, server).get("/export", **{"as": "gm"})["state"]
    assert (state["units"]["wolves"]["at"], state["units"]["guard"]["hp"]) == ([0, 0], 9)
    assert state["map"]["terrain"]["hill"].count([1, 1]) == 1
    assert [1, 1] not in state["map"]["terrain"]["forest"]


def test_an_army_comes_from_a_spreadsheet_and_the_odds_follow(screens, server):
    page = build(screens, server, "clash")
    unfold(page, "The Principality")
    unfold(page, "Units")
    page.locator(".fold .fold .fold").get_by_role("button", name="From a spreadsheet").first.click()
    page.get_by_label("Replace those that are here").uncheck()
    roster = "Название;Тип\nВатага;heavy_infantry\n".encode("cp1251")
    file = {"name": "army.csv", "mimeType": "text/csv", "buffer": roster}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator("summary", has_text="Ватага")).to_be_visible()
    tab(page, "Odds")
    expect(page.locator(".panel .post")).to_contain_text("Ватага")
    assert "Ватага" in started(page, server).board["html"]


def test_an_uploaded_file_names_its_bad_line_and_is_mended_in_place(screens, server):
    page = screens.open(server.gm)
    page.get_by_role("link", name="New game").click()
    text = example_text("duel", None, "ru").replace("school: 8", "shcool: 8")
    file = {"name": "бой.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    tab(page, "File")
    line = text[: text.index("shcool")].count("\n") + 1
    expect(page.get_by_role("alert")).to_contain_text(f"Line {line}:")
    page.get_by_role("textbox", name="File").fill(text.replace("shcool", "school"))
    assert started(page, server).board["title"] == "У моста"


@pytest.mark.parametrize("system", system_names())
def test_every_form_of_every_system_opens_on_a_phone(screens, server, system):
    page = build(screens, server, system, PHONE)
    # The first shut fold at each depth, so that every kind of field is drawn.
    unfolding = """async () => {
        for (let depth = 0; depth < 5; depth++) {
            const shut = [...document.querySelectorAll("details.fold:not([open])")];
            for (const fold of shut.slice(0, 12)) fold.open = true;
            await new Promise((drawn) => setTimeout(drawn, 30));
        }
    }"""
    for name in ("Scenario", "House rules"):
        tab(page, name)
        page.evaluate(unfolding)
        assert page.locator(".field").count() > 3
        assert fits_the_screen(page)
    gm = started(page, server)
    tab(page, "Changes")
    for form in gm.get("/entries")["forms"]:
        page.get_by_role("combobox", name="Make an entry").select_option(label=form["title"])
        expect(page.get_by_role("button", name="Enter")).to_be_visible()
        assert fits_the_screen(page), form["key"]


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
    page.get_by_label("Find by a name or a key").fill("white wolves .hp")
    page.get_by_label("units.wolves.hp").fill("1")
    page.get_by_label("Why").fill("A pit")
    press(page, "Make the edit")
    eventually(lambda: gm.get("/state")["units"]["wolves"]["hp"] == 1)
    expect(page.get_by_label("Why")).to_have_value("")
    page.get_by_label("Whose view").select_option(label="View: masha")
    tab(page, "Story")
    expect(page.locator(".post")).to_contain_text("A pit")
    tab(page, "Changes")
    unfold(page, "Undo")
    press(page, "Undo the last step")
    eventually(lambda: gm.get("/state")["units"]["wolves"]["hp"] > 1)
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
    money.locator("input").fill("777")
    press(page, "Begin the campaign")
    expect(page.locator(".post")).to_contain_text("Treasury: 777.")
    page.get_by_role("combobox", name="Make an entry").select_option(label="Move a force")
    page.locator(".field select").nth(0).select_option(label="The Duke's Host")
    page.locator(".field select").nth(1).select_option(label="Salt Ford")
    press(page, "Enter")
    expect(page.locator(".toast")).to_contain_text("Salt Ford")
    unfold(page, "Begin a battle")
    page.get_by_label("Title").fill("At the ford")
    for force in ("The Duke's Host", "The Vanguard"):
        page.get_by_role("checkbox", name=force).check()
    started(page, server).change("/entries", entry={"result": "duchy"})
    page.go_back()
    press(page, "Write the results in")
    expect(page.get_by_text("written in", exact=True)).to_be_visible()
    press(page, "Let time pass")
    expect(page.locator(".post")).to_contain_text(re.compile("day 7", re.IGNORECASE))
