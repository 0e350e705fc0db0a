"""A battle of every system is built from a blank and played, in Russian."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    PHONE,
    check_accessibility,
    drag,
    press,
)
from tests.web.building import centre, palette, started
from tests.web.servers import eventually
from tests.web.test_browser_turns import fill_in_the_form, missing
from voevoda.registry import system_names

SIDES = ("Синие", "Красные")
TROOPS = {
    "clash": "Тяжёлая пехота",
    "duel": "Рыцарский меч",
    "field": "Лучники",
    "front": "Пехота",
    "generals": "Танк",
    "skirmish": "Рыцари",
}


def open_a_blank(page, server, system):
    cards = [card["name"] for card in server.gm.get("/systems")]
    page.get_by_role("link", name="Новая игра").click()
    press(page.locator(".system").nth(cards.index(system)), "С чистого листа")
    expect(page.locator(".problems")).to_contain_text("Пока пусто")


def in_the_window(page, across, down):
    box = page.locator(".map-window").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def draw_a_realm(page):
    seats = [in_the_window(page, across, 0.5) for across in (0.35, 0.65)]
    for side, seat in zip(SIDES, seats, strict=True):
        palette(page, side).click()
        drag(page, centre(palette(page, "Лен")), seat)
    palette(page, "Граница").click()
    drag(page, *seats)
    expect(page.locator(".layers .border")).to_have_count(1)
    palette(page, "Отряды").click()
    for side, seat in zip(SIDES, seats, strict=True):
        palette(page, side).click()
        drag(page, centre(palette(page, "Отряд")), seat)


def raise_armies(page, system):
    for side, down in zip(SIDES, (0.4, 0.55), strict=True):
        palette(page, side).click()
        if system in ("clash", "duel", "generals"):
            palette(page, TROOPS[system]).click()
        else:
            drag(page, centre(palette(page, TROOPS[system])), in_the_window(page, 0.5, down))
    expect(page.locator("[data-piece]")).to_have_count(2)


@pytest.mark.parametrize("system", system_names())
def test_a_battle_is_built_from_a_blank_and_played(screens, server, system):
    head = screens.open(server.gm, locale="ru-RU")
    open_a_blank(head, server, system)
    if system == "realm":
        draw_a_realm(head)
    else:
        raise_armies(head, system)
    expect(head.locator(".problems .good")).to_be_visible()
    check_accessibility(head)
    gm = started(head, server)
    player = gm.invite(missing(gm)[0]["holder"])
    page = screens.open(player, PHONE, "ru-RU")
    page.locator(".orders button:has(.missing)").first.tap()
    before = missing(player)
    fill_in_the_form(page)
    eventually(lambda: missing(player) != before)
    head.get_by_label("Где приказа нет").select_option(label="Обычный бот")
    press(head, "Сразу опубликовать")
    expect(head.get_by_text("После хода 1")).to_be_visible()
    expect(page.locator(".briefing")).to_contain_text("Сыгран ход 1")
    expect(page.locator(".post").first).to_contain_text("Синие")
    check_accessibility(page)
    check_accessibility(head)
