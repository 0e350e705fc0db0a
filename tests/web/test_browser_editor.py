"""The editor, in Russian."""

import re

import pytest
from playwright.sync_api import expect

from tests.formats.maps.test_tiled import as_json
from tests.render.test_art import picture
from tests.support import example
from tests.web.browsing import (
    PHONE,
    check_accessibility,
    drag,
    fits_the_screen,
    on_screen,
    press,
    state_of,
    tab,
    tap,
    unfold,
)
from tests.web.building import at_draft, cells_of, draft_of, drop, palette, paste, saved, started
from tests.web.servers import eventually, upload
from voevoda.formats.files.examples import example_text
from voevoda.registry import system_class, system_names

FORD = {"system": "skirmish", "example": "ford"}


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_a_map_is_drawn_and_mended_while_the_scenario_is_wrong(screens, server):
    page = at_draft(screens, server, **FORD)
    cells = cells_of(page, server)
    hits = page.get_by_label("Дружина: Хиты")
    hits.fill("много")
    expect(page.locator(".sheet-grid [role=alert]")).to_contain_text("Дружина · Хиты")
    expect(page.locator('[data-piece="Дружина"] .fault')).to_be_visible()
    check_accessibility(page)
    drag(page, on_screen(page, cells["2,1"]), on_screen(page, cells["0,0"]))
    palette(page, "Местность").click()
    palette(page, "Холм").click()
    drag(page, on_screen(page, cells["0,8"]), on_screen(page, cells["0,6"]))
    palette(page, "Болото").click()
    tap(page, cells["0,7"])
    press(page, "Отменить изменение")
    press(page, "Отменить изменение")
    press(page, "Вернуть изменение")
    palette(page, "Укрепления").click()
    page.locator(".palette .items button").first.click()
    drag(page, on_screen(page, cells["10,0"]), on_screen(page, cells["10,1"]))
    hits.fill("9")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Дружина: Название").fill("Гриди")
    state = state_of(started(page, server))
    guard = state["units"]["guard"]
    assert (state["units"]["wolves"]["at"], guard["hp"], guard["name"]) == ([0, 0], 9, "Гриди")
    assert all(cell in state["map"]["terrain"]["hill"] for cell in ([0, 6], [0, 7], [0, 8]))
    assert sorted(wall["at"] for wall in state["walls"].values()) == [[10, 0], [10, 1]]


def test_a_tables_figure_is_replaced_and_an_own_template_can_be_chosen(screens, server):
    page = at_draft(screens, server, **FORD)
    tab(page, "Правила")
    unfold(page, "Таблицы системы")
    unfold(page, "Шаблоны")
    unfold(page, "Пехота")
    attack = page.get_by_label("Атака", exact=True)
    for figure in "35":
        attack.press("Backspace")
        attack.press(figure)
    unfold(page, "Пикинёры")
    page.get_by_role("button", name="Убрать: Бьёт первым").click()
    page.get_by_label("Новое название").last.fill("Тролль")
    page.get_by_label("Новое название").last.press("Enter")
    troll = page.locator("details details details", has_text="Тролль")
    for label in ("Атака", "Защита", "Хиты", "Мобильность"):
        troll.get_by_label(label, exact=True).fill("4")
    check_accessibility(page)
    drop(page, "Тролль", cells_of(page, server)["0,0"])
    units = state_of(started(page, server))["units"]
    assert (units["infantry"]["attack"], units["Тролль"]["hp"]) == (5, 4)
    assert [unit["traits"] for unit in units.values() if unit["template"] == "pikemen"] == [[]]


def test_cells_from_excel_become_an_army_that_is_lined_up(screens, server):
    page = at_draft(screens, server, system="skirmish")
    paste(page.get_by_label("Добавить: Отряды"), [[f"Сотня {n}", "пехота", "3"] for n in range(12)])
    palette(page, "Красные").click()
    rows = [["Отряд", "Хиты", "Шаблон"], ["Нукеры", "7", "всадники"]]
    paste(page.get_by_label("Добавить: Отряды"), rows)
    expect(page.locator("[data-piece]")).to_have_count(13)
    units = state_of(started(page, server))["units"]
    assert (units["Сотня 11"]["attack"], units["Нукеры"]["hp"]) == (3, 7)
    assert units["Нукеры"]["at"][1] > max(u["at"][1] for n, u in units.items() if n != "Нукеры")


def test_a_rule_is_composed_from_menus_and_shown_as_its_sentence(screens, server):
    page = at_draft(screens, server, **FORD)
    tab(page, "Правила")
    press(page, "Добавить способность")
    rule = page.locator(".own-rule")
    rule.get_by_label("Название", exact=True).fill("Ярость")
    rule.get_by_label("Действие", exact=True).select_option(label="Атака…")
    rule.get_by_label("Атака", exact=True).fill("+2")
    expect(rule.locator(".told")).to_contain_text("получает +2 к атаке")
    check_accessibility(page)
    tab(page, "Войска")
    press(page, "Все параметры: Дружина")
    page.get_by_label("Черты", exact=True).select_option(label="Ярость")
    check_accessibility(page)
    assert "Ярость" in started(page, server).board["html"]


def test_a_draft_and_its_picture_outlive_a_reload_a_second_tab_and_the_start(screens, server):
    page = at_draft(screens, server, **FORD)
    tab(page, "Карта")
    page.get_by_label("Выбрать картинку").set_input_files(file("фон.png", picture((9, 99, 199))))
    expect(page.locator(".thumbnail")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Название стороны").fill("Полночь")
    saved(other)
    page.bring_to_front()
    tab(page, "Сценарий")
    page.get_by_label("Заголовок").fill("Две вкладки")
    saved(page)
    page.reload()
    expect(page.get_by_label("Название стороны")).to_have_value("Полночь")
    tab(page, "Карта")
    expect(page.locator(".thumbnail")).to_be_visible()
    check_accessibility(page)
    gm = started(page, server)
    assert "picture" in [shape["kind"] for shape in gm.get("/scene")["ground"]]
    page.goto(f"{gm.url}/#/new")
    expect(page.get_by_role("link", name="Две вкладки")).to_be_visible()
    check_accessibility(page)


def test_a_deleted_side_comes_back(screens, server):
    page = at_draft(screens, server, **FORD)
    unfold(page, "Ещё о стороне")
    press(page, "Удалить сторону")
    expect(page.locator('[data-piece="Дружина"]')).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(page.locator('[data-piece="Дружина"]')).to_have_count(1)


def test_an_uploaded_file_names_its_bad_line_and_is_mended_in_place(screens, server):
    page = screens.open(server.gm, locale="ru-RU")
    page.get_by_role("link", name="Новая игра").click()
    text = example_text("duel", None, "ru").replace("school: 8", "shcool: 8")
    page.locator("input[type=file]").set_input_files(file("бой.yaml", text.encode("utf-16")))
    line = text[: text.index("shcool")].count("\n") + 1
    press(page, "ещё 1")
    expect(page.locator(".problems")).to_contain_text(f"Строка {line}:")
    tab(page, "Файл")
    page.get_by_role("textbox", name="Файл").fill(mended := text.replace("shcool", "school"))
    saved(page)
    page.reload()
    tab(page, "Файл")
    expect(page.get_by_role("textbox", name="Файл")).to_have_value(mended)
    assert started(page, server).board["title"] == "У моста"


def test_a_tiled_map_is_read_with_a_legend(screens, server):
    page = at_draft(screens, server, system="skirmish")
    tab(page, "Карта")
    page.get_by_label("Карта из Tiled").set_input_files(file("остров.tmj", as_json()))
    page.locator("dialog select").first.select_option(label="Лес")
    check_accessibility(page)
    press(page, "Взять эту карту")
    saved(page)
    drawn = eventually(lambda: server.gm.get(draft_of(page))["data"]["map"].get("terrain"))
    assert len(drawn["forest"]) == 1


@pytest.mark.parametrize("system", system_names())
def test_every_form_of_every_system_opens_on_a_phone(screens, server, system):
    page = at_draft(screens, server, PHONE, system=system, example=system_class(system).examples[0])
    # The first shut folds at each depth, so that every kind of field is drawn.
    unfolding = """async () => {
        for (let depth = 0; depth < 5; depth++) {
            const shut = [...document.querySelectorAll("details.fold:not([open])")];
            for (const fold of shut.slice(0, 12)) fold.open = true;
            await new Promise((drawn) => setTimeout(drawn, 30));
        }
    }"""
    page.get_by_role("button", name="Все параметры").first.tap()
    for name in ("Войска", "Сценарий", "Правила"):
        page.evaluate(unfolding)
        assert fits_the_screen(page)
        tab(page, name)
    page.evaluate(unfolding)
    assert page.locator(".field").count() > 3
    assert fits_the_screen(page)
    gm = started(page, server)
    assert gm.board["title"] == example(system, language="ru")["title"]
    tab(page, "Правки")
    for form in gm.get("/entries", headers={"Accept-Language": "ru"})["forms"]:
        page.get_by_role("combobox", name="Сделать запись").select_option(label=form["title"])
        expect(page.get_by_role("button", name="Внести", exact=True)).to_be_visible()
        assert fits_the_screen(page), form["key"]
    unfold(page, "Исправить любое значение")
    page.get_by_label("Что исправить").select_option(index=2)
    words = page.locator(".panel .field > span, .panel summary").all_inner_texts()
    assert [word for word in words if re.search("[a-z]{3}", word)] == []


def test_a_scenario_that_the_first_release_kept_in_the_browser_is_opened(screens, server):
    scenario = example("duel", language="ru") | {"title": "Недоделанный"}
    kept = {"rules": "duel", "text": None, "data": scenario, "isChanged": True}
    page = screens.open(server.gm, locale="ru-RU")
    for key, value in {"draft": kept, "draft-files": [upload("a.txt", b"a")]}.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(`voevoda:${k}`, JSON.stringify(v))", [key, value]
        )
    page.get_by_role("link", name="Новая игра").click()
    expect(page.get_by_role("link", name="Недоделанный")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Недоделанный").click()  # there is still only one
    expect(page.locator("[data-piece]")).to_have_count(2)
    assert server.gm.get(draft_of(page))["files"] == ["a.txt"]
