"""The systems' own entries, made through the page's forms in Russian."""

from playwright.sync_api import expect

from tests.support import example
from tests.web.browsing import at_game, press, tab, unfold


def enter(page, title, **fields):
    page.get_by_role("combobox", name="Сделать запись").select_option(label=title)
    for label, value in fields.items():
        field = page.get_by_label(label.replace("_", " ")).last
        if field.evaluate("element => element.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)
    press(page, "Внести")


def test_a_force_changes_its_stance_and_a_character_trains(screens, server):
    page = screens.open(server.gm, locale="ru-RU")
    page.get_by_role("link", name="Новая кампания").click()
    press(page, "Начать кампанию")
    post = page.locator(".post").first
    enter(
        page,
        "Сменить походный порядок",
        Войско="Княжье войско",
        Походный_порядок="уклоняющийся порядок",
    )
    expect(post).to_contain_text("с завтрашнего утра — уклоняющийся порядок")
    enter(page, "Наградить Драмой или опытом", Наградить="Олег", Опыт="4")
    expect(post).to_contain_text("Олег: опыт +4.")
    enter(page, "Потратить опыт", Кто_тренируется="Олег", Что_повысить="Тактика")
    expect(post).to_contain_text("Олег: Тактика теперь 4")


def test_a_scene_is_ended_after_the_fight(screens, server):
    gm = server.gm.start(example("duel", "tavern", "ru"))
    gm.change("/entries", entry={"result": "guest"})
    page = at_game(screens, gm, locale="ru-RU")
    tab(page, "Правки")
    enter(page, "Закончить сцену: перевязка и награды", Название_сцены="Корчма")
    expect(page.locator(".toast")).to_be_visible()
    tab(page, "Сводка")
    expect(page.locator(".post").first).to_contain_text("Конец сцены: Корчма")


def test_a_check_is_made_with_an_effect(screens, server):
    page = at_game(screens, server.gm.start(example("skirmish", "ford", "ru")), locale="ru-RU")
    tab(page, "Правки")
    page.get_by_role("combobox", name="Сделать запись").select_option(label="Назначить проверку")
    page.get_by_label("Кто проходит проверку").select_option(label="Белые волки")
    page.get_by_label("Навык").select_option(label="спасы")
    page.get_by_label("Что делает").fill("лезут на стену")
    page.get_by_label("Цель").fill("20")
    failure = page.locator("details", has_text="При неудаче").last
    failure.get_by_text("При неудаче").click()
    failure.get_by_role("button", name="Добавить").click()
    failure.get_by_role("combobox", name="№ 1").select_option(label="Вывести отряд или игрока")
    failure.get_by_role("combobox", name="Убрать").select_option(label="Белые волки")
    press(page, "Внести")
    expect(page.locator(".toast")).to_be_visible()
    tab(page, "Сводка")
    post = page.locator(".post").first
    expect(post).to_contain_text("Белые волки — проверка «лезут на стену» (спасы): неудача.")
    expect(post).to_contain_text("Мастер выводит из игры: Белые волки.")


def test_a_campaigns_treasury_is_edited_by_its_name(screens, server):
    page = screens.open(server.gm, locale="ru-RU")
    page.get_by_role("link", name="Новая кампания").click()
    press(page, "Начать кампанию")
    unfold(page, "Исправить любое значение")
    page.get_by_label("Что исправить").select_option(label="Дружина")
    page.get_by_label("Численность", exact=True).fill("41")
    page.get_by_label("Что исправить").select_option(label="Княжество")
    page.get_by_label("Казна").fill("5")
    page.get_by_label("Причина").fill("Вор")
    press(page, "Внести правку")
    post = page.locator(".post").first
    expect(post).to_contain_text("Казна: 5.")
    expect(post).to_contain_text("41/60")
    expect(post).not_to_contain_text("money")
