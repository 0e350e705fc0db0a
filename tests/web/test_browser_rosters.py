"""The builder's import of a spreadsheet, in real Chromium."""

from playwright.sync_api import expect

from tests.formats.rosters.workbooks import as_csv, as_xlsx
from tests.web.browsing import press, unfold
from tests.web.servers import upload
from tests.web.test_browser_gm import build, started

HEADER = ["Сторона", "Отряд", "Шаблон", "Гекс", "Направление"]
ARMIES = [
    HEADER,
    ["The North", "Копья", "пехота", "2;1", "юг"],
    ["", "Стража", "пехота", "3;1", "юг"],
    ["south", "Луки", "стрелки", "2;5", "север"],
]
ROUTE = "/systems/skirmish/roster"


def bring(page, content):
    page.locator(".fold .fold .fold").get_by_role("button", name="From a spreadsheet").first.click()
    file = {"name": "army.xlsx", "mimeType": "application/octet-stream", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def at_the_norths_units(screens, server):
    page = build(screens, server, "skirmish")
    unfold(page, "The North")
    unfold(page, "Units")
    return page


def sides_of(page, server):
    units = started(page, server).get("/export", **{"as": "gm"})["state"]["units"]
    return {id_: unit["side"] for id_, unit in units.items()}


def test_a_sheet_with_a_column_of_sides_fills_each_side(screens, server):
    page = at_the_norths_units(screens, server)
    book = as_xlsx(ARMIES, lambda book: setattr(book.active.row_dimensions[3], "hidden", True))
    for _ in range(2):  # the second time, the ids that it replaces are free again
        bring(page, book)
        expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".toast")).to_contain_text("The North. Rows read: 1.")
    expect(page.locator(".toast")).to_contain_text("“Стража” was left out")
    assert sides_of(page, server) == {"Копья": "north", "Луки": "south"}


def test_a_side_that_the_scenario_lacks_is_added(screens, server):
    page = at_the_norths_units(screens, server)
    bring(page, as_xlsx([*ARMIES, ["Орда", "Нукеры", "всадники", "0;5", "север"]]))
    expect(page.locator(".toast")).to_contain_text("Орда. Rows read: 1.")
    assert sides_of(page, server)["Нукеры"] == "Орда"


def test_one_army_under_another_name_goes_where_it_was_asked_for(screens, server):
    page = at_the_norths_units(screens, server)
    press(page.locator(".fold .fold .fold"), "From a spreadsheet")
    page.locator("dialog textarea").fill("\t".join(HEADER) + "\nОрда\tНукеры\tвсадники\t2;1\tюг")
    press(page, "Read the lines")
    expect(page.locator(".toast")).to_contain_text("Rows read: 1.")
    assert sides_of(page, server)["Нукеры"] == "north"


def test_the_route_parts_the_rows_by_side(server):
    file, sides = upload("a.csv", as_csv(ARMIES)), {"north": "The North", "south": "Юг"}
    answer = server.gm.post(ROUTE, file=file, sides=sides)
    assert {id_: list(rows) for id_, rows in answer["sides"].items()} == {
        "north": ["Копья", "Стража"],
        "south": ["Луки"],
    }
    assert (answer["new_sides"], answer["warnings"]) == ({}, [])
    unsided = server.gm.post(ROUTE, file=file)
    assert unsided["rows"] == answer["rows"]
    assert [remark["code"] for remark in unsided["warnings"]] == ["rosters-several-sides"]
