"""The GM's own rules at the table, in Russian: ordering one, a ruling, and reading them."""

from playwright.sync_api import expect

from tests.support import data
from tests.web.browsing import (
    PHONE,
    at_game,
    check_accessibility,
    fits_the_screen,
    places,
    press,
    tab,
    tap,
    unfold,
)

SCENARIO = data("""
rules: skirmish
language: ru
house_rules:
  abilities:
    spit: {name: Плевок, when: ordered, target: enemy, do: {status: sick}, for: 2, uses: 2}
    fog: {name: Туман, when: ordered, target: place, range: 2, do: {zone: sick, radius: 1}, for: 3}
    sick: {name: Дурнота, do: {attack: -1}}
    fang: {name: Клыки, secret: true, when: hits, do: {harm: +1}}
sides:
  north:
    name: Север
    units:
      troll: {name: Тролль, template: giant, traits: [spit, fang], at: [5, 4], facing: s}
      witch: {name: Ведьма, template: infantry, traits: [fog], at: [3, 3], facing: s}
  south: {name: Юг, units: {guard: {name: Стража, template: pikemen, at: [5, 7], facing: n}}}
""")


def test_a_player_orders_abilities_by_tapping_the_map(screens, server):
    gm = server.gm.start(SCENARIO)
    page = screens.open(gm.invite("north"), PHONE, locale="ru-RU")
    page.locator(".orders button", has_text="Тролль").tap()
    press(page, "Плевок")
    expect(page.locator(".composer")).to_contain_text("он получает свойство «Дурнота» на 2 раунда")
    aim = page.locator("fieldset", has_text="На кого")
    aim.get_by_role("button", name="Стража").tap()
    expect(page.locator(".sending .told")).to_contain_text("применить «Плевок» → Стража")
    page.locator(".composer .main:enabled").tap()
    page.locator(".orders button", has_text="Ведьма").tap()
    press(page, "Туман")
    expect(page.locator("fieldset.owed")).to_have_count(1)
    tap(page, places(gm)["3,5"])
    expect(page.locator(".sending .told")).to_contain_text("применить «Туман» → 3,5")
    page.locator(".composer .main:enabled").tap()
    expect(page.locator(".composer")).to_have_count(0)
    gm.change("/turn", draft=False)
    post = page.locator(".post").first
    expect(post).to_contain_text("Тролль: «Плевок» (ещё 1 раз), «Клыки».")
    expect(post).to_contain_text("Стража: «Дурнота» (атака −1, ещё 1 раунд).")
    expect(post).to_contain_text("Зона «Дурнота» стороны «Север» в точке 3,5")
    assert fits_the_screen(page)


def test_the_gm_makes_a_ruling_from_lists(screens, server):
    page = at_game(screens, server.gm.start(SCENARIO), locale="ru-RU")
    tab(page, "Правки")
    page.get_by_role("combobox", name="Сделать запись").select_option(label="Применить эффекты")
    page.get_by_label("Кому", exact=True).select_option(label="Стража")
    page.get_by_label("Действие", exact=True).select_option(label="Урон…")
    page.get_by_label("Урон", exact=True).fill("1")
    for effect in ("Состояние…", "Защита…"):
        press(page, "Ещё одно действие")
        page.get_by_label("Действие", exact=True).select_option(label=effect)
    page.get_by_label("Состояние", exact=True).select_option(label="Дурнота")
    page.get_by_label("Защита", exact=True).fill("x1,7")
    page.get_by_label("Срок", exact=True).fill("3")
    page.get_by_label("Причина").first.fill("Дурная вода")
    expect(page.locator("p.told")).to_contain_text("Стража получает 1 урон")
    check_accessibility(page)
    press(page, "Внести")
    expect(page.locator(".toast")).to_be_visible()
    tab(page, "Сводка")
    post = page.locator(".post").first
    expect(post).to_contain_text("«Дурная вода». Стража получает 1 урон, а также")
    expect(post).to_contain_text(
        "Стража: «Дурнота» (атака −1, ещё 3 раунда), «Дурная вода» (защита +2, ещё 3 раунда)."
    )


def test_each_reads_the_rules_that_he_knows(screens, server):
    gm = server.gm.start(SCENARIO)
    for side, count in (("north", 1), ("south", 0)):
        page = screens.open(gm.invite(side), PHONE, locale="ru-RU")
        tab(page, "Сводка")
        unfold(page, "Правила")
        rules = page.locator("details .post").last
        expect(rules).to_contain_text("Дурнота. Обладатель получает −1 к атаке.")
        expect(rules.get_by_text("Клыки (тайное правило)")).to_have_count(count)
        assert fits_the_screen(page)


def test_a_rule_is_added_to_a_running_game(screens, server):
    page = at_game(screens, server.gm.start(SCENARIO), locale="ru-RU")
    tab(page, "Правки")
    entry = page.get_by_role("combobox", name="Сделать запись")
    entry.select_option(label="Изменить домашнее правило")
    page.get_by_role("combobox", name="Добавить поле").select_option(label="События")
    page.locator("input.short").last.fill("дождь")
    page.locator("input.short").last.press("Enter")
    page.get_by_label("Кому", exact=True).select_option(label="Все")
    page.get_by_label("Действие", exact=True).select_option(label="Атака…")
    page.get_by_label("Атака", exact=True).fill("-1")
    press(page, "Внести")
    expect(page.locator(".toast")).to_be_visible()
    tab(page, "Сводка")
    expect(page.locator(".post").first).to_contain_text("Каждый отряд получает −1 к атаке.")
