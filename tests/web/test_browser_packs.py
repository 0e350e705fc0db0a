"""Packs of house rules, uploaded in real Chromium."""

from playwright.sync_api import expect

from tests.formats.packs.test_packs import ARMIES, BATTLE, MARSH, WAR
from tests.support import example
from tests.web.browsing import at_game, tab
from tests.web.building import started
from tests.web.servers import upload


def choose(page, **texts):
    files = [
        {"name": f"{name}.yaml", "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in texts.items()
    ]
    page.locator("input[type=file]").first.set_input_files(files)


def test_a_scenario_is_opened_with_its_pack(screens, server):
    page = screens.open(server.gm)
    page.get_by_role("link", name="New game").click()
    choose(page, a=MARSH, battle=BATTLE % "troll" + "packs: [a.yaml]")
    tab(page, "Scenario")
    expect(page.get_by_text("a.yaml ✕").last).to_be_visible()
    assert started(page, server).get("/export", **{"as": "gm"})["state"]["units"]["a"]["hp"] == 7


def test_a_campaign_is_opened_with_its_pack(screens, server):
    page = screens.open(server.gm)
    page.get_by_role("link", name="New campaign").click()
    choose(page, armies=ARMIES, war=WAR + "packs: [armies.yaml]")
    expect(page.locator(".post").first).to_contain_text("ogres")


def test_a_pack_is_added_to_a_running_game(screens, server):
    gm = server.gm.start(example("skirmish"))
    page = at_game(screens, gm, locale="ru-RU")
    tab(page, "Правки")
    choose(page, marsh=MARSH)
    expect(page.locator(".toast")).to_be_visible()
    assert gm.get("/export")["house_rules"]["terrain"] == {"quagmire": {"cost": 3}}


def test_a_roster_may_name_a_packs_template(server):
    files = [upload("marsh.yaml", MARSH.encode())]
    files.append(upload("battle.yaml", (BATTLE % "troll" + "packs: [marsh.yaml]").encode()))
    draft = server.gm.post("/drafts", files=files)["id"]
    roster = upload("army.csv", b"name,template\nBrutes,troll\n")
    answer = server.gm.post(f"/drafts/{draft}/roster", file=roster, of="units")
    assert [row["template"] for row in answer["read"]["rows"].values()] == ["troll"]
