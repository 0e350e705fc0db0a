"""The editor's import of a spreadsheet, in real Chromium."""

from playwright.sync_api import expect

from tests.formats.rosters.workbooks import as_xlsx
from tests.web.browsing import check_accessibility, press, tab
from tests.web.building import at_draft, started

HEADER = ["Сторона", "Отряд", "Шаблон", "Гекс", "Направление"]
ARMIES = [
    HEADER,
    ["The North", "Копья", "пехота", "2;1", "юг"],
    ["", "Стража", "пехота", "3;1", "юг"],
    ["south", "Луки", "стрелки", "2;5", "север"],
]


def bring(page, content):
    press(page, "From a spreadsheet")
    page.get_by_label("Replace those that are here").check()
    file = {"name": "army.xlsx", "mimeType": "application/octet-stream", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def at_the_norths_units(screens, server):
    return at_draft(screens, server, locale="en-GB", system="skirmish", example="ford")


def sides_of(page, server):
    units = started(page, server).get("/export", **{"as": "gm"})["state"]["units"]
    return {id_: unit["side"] for id_, unit in units.items()}


def test_a_sheet_with_a_column_of_sides_fills_each_side(screens, server):
    page = at_the_norths_units(screens, server)
    book = as_xlsx(ARMIES, lambda book: setattr(book.active.row_dimensions[3], "hidden", True))
    for _ in range(2):  # the second time, the ids that it replaces are free again
        bring(page, book)
        expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".toast")).to_contain_text("Rows read: 2.")
    expect(page.locator(".toast")).to_contain_text("“Стража” was left out")
    assert sides_of(page, server) == {"Копья": "north", "Луки": "south"}


def test_a_side_that_the_scenario_lacks_is_added(screens, server):
    page = at_the_norths_units(screens, server)
    bring(page, as_xlsx([*ARMIES, ["Орда", "Нукеры", "всадники", "0;5", "север"]]))
    expect(page.locator(".toast")).to_contain_text("Rows read: 4.")
    assert sides_of(page, server)["Нукеры"] == "Орда"


def test_one_army_under_another_name_goes_where_it_was_asked_for(screens, server):
    page = at_the_norths_units(screens, server)
    press(page, "From a spreadsheet")
    check_accessibility(page)
    page.get_by_label("Replace those that are here").check()
    page.locator("dialog textarea").fill("\t".join(HEADER) + "\nОрда\tНукеры\tвсадники\t2;1\tюг")
    press(page, "Read the lines")
    expect(page.locator(".toast")).to_contain_text("Rows read: 1.")
    assert sides_of(page, server)["Нукеры"] == "north"


def test_the_odds_follow_an_imported_army(screens, server):
    page = at_draft(screens, server, locale="en-GB", system="clash", example="steppe")
    press(page, "From a spreadsheet")
    roster = "Название;Тип\nВатага;heavy_infantry\n".encode("cp1251")
    file = {"name": "army.csv", "mimeType": "text/csv", "buffer": roster}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator('[data-piece="Ватага"]')).to_be_visible()
    tab(page, "Odds")
    expect(page.locator(".panel .post")).to_contain_text("Ватага")
    check_accessibility(page)
