"""A turn of every system in real Chromium: two players on phones, and the GM."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import example
from tests.trust.installing import install_example
from tests.web.browsing import (
    PHONE,
    check_accessibility,
    fits_the_screen,
    places,
    press,
    state_of,
    tab,
    tap,
    unfold,
)
from tests.web.servers import as_command, eventually
from voevoda.registry import system_names


def fill_in_the_form(page):
    """Answer what must be answered, with the first thing on offer, and hand the order in."""
    submit_button, owed = page.locator(".composer .main:enabled"), page.locator("fieldset.owed")
    while True:
        expect(page.locator('.composer [aria-busy="false"] fieldset').first).to_be_visible()
        if not owed.count():
            break
        question = owed.locator("legend").inner_text()
        if owed.locator("select").count():
            owed.locator("select").select_option(index=1)
        elif owed.get_by_role("slider").count():
            owed.get_by_role("slider").tap()
        else:
            owed.locator("button").first.tap()
        expect(owed.filter(has_text=question)).to_have_count(0)
    expect(page.locator(".composer .odds")).to_be_attached()
    check_accessibility(page)
    submit_button.tap()


def missing(visitor):
    return [order for order in visitor.board["orders"] if order["status"] == "missing"]


def play_a_turn(screens, server, title):
    head = screens.open(server.gm)
    head.get_by_role("link", name="New game").click()
    press(head, re.compile(f"^{title}"))
    expect(head.locator(".problems .good")).to_be_visible()
    press(head, "Start the game")
    tab(head, "Players")
    press(head, "Make links for everyone")
    expect(head.get_by_label("The link of Spectators")).to_be_visible()
    gm = server.gm.at(head.evaluate("decodeURIComponent(location.hash.split('/')[2])"))
    seats = list(dict.fromkeys((o["holder"], o["holder_name"]) for o in gm.board["orders"]))[:2]
    tapping, typing = (
        gm.holding(head.get_by_label(f"The link of {name}", exact=True).input_value())
        for _, name in seats
    )
    first, second = screens.open(tapping, PHONE), screens.open(typing, PHONE)

    before = missing(tapping)
    first.locator(".orders button:has(.missing)").first.tap()
    fill_in_the_form(first)
    eventually(lambda: missing(tapping) != before)

    before = missing(typing)
    press(second, "Write in words")
    words = gm.post("/draft", seat=seats[1][0])["text"]
    second.get_by_label("Orders, or the whole post as it is").fill(words)
    expect(second.locator(".echoes li").first).to_be_visible()
    press(second, "Hand in")
    eventually(lambda: missing(typing) != before)

    tab(head, "Turn")
    given = sum(order["status"] != "missing" for order in gm.board["orders"])
    expect(head.locator(".orders .dot:not(.missing, .optional)")).to_have_count(given)
    if missing(gm):
        head.get_by_label("Where an order is missing").select_option(label="The ordinary bot")
    head.get_by_role("button", name="Resolve in private").dblclick()
    head.get_by_label("Your narration").fill("<i>Mist</i> lay low.")
    expect(first.get_by_text("The GM is resolving the turn").first).to_be_attached()
    assert tapping.board["turn"] == 0
    press(head, "Publish")
    for page in (first, second):
        expect(page.get_by_text("<i>Mist</i> lay low.")).to_be_visible()
        assert fits_the_screen(page)
    assert gm.board["last_turn"] == 1
    tab(second, "Dice")
    press(second, "Check the dice")
    expect(
        second.get_by_text(re.compile("Everything agrees|Nothing wrong was found"))
    ).to_be_visible()


@pytest.mark.parametrize("system", system_names())
def test_a_turn_is_played_from_three_pages(screens, server, system):
    play_a_turn(screens, server, example(system)["title"])


def test_a_system_from_another_package_gets_the_web_page_too(screens, tmp_path):
    with as_command(tmp_path / "games", env=install_example(tmp_path / "site")) as server:
        card = next(card for card in server.gm.get("/systems") if card["name"] == "snowball")
        play_a_turn(screens, server, card["examples"][0]["label"])


def test_a_russian_player_orders_by_tapping_the_map_and_changes_his_mind(screens, server):
    gm = server.gm.start(example("skirmish", language="ru"))
    gm.put("/deadline", at=4e9)
    page = screens.open(north := gm.invite("north"), PHONE, "ru-RU")
    expect(page.get_by_role("timer")).to_contain_text("Осталось")
    at = places(north)
    for cell in ("2,3", "1,2"):
        tap(page, at["wolves"])
        expect(page.locator(f'.mark[data-pick="{cell}"]')).to_be_attached()
        expect(page.locator('.mark[data-pick="10,8"]')).to_have_count(0)  # out of reach
        tap(page, at[cell])
        expect(page.locator("p.told")).to_contain_text(cell)
        press(page, "Сдать приказ")
        expect(page.locator(".orders .told")).to_contain_text(cell)
        assert cell in north.board["orders"][0]["told"]


def test_an_order_can_be_given_by_keyboard_alone(screens, server):
    north = server.gm.start(example("generals")).invite("rebels")
    page = screens.open(north)

    def reach(target):
        expect(target).to_be_visible()
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail("Tab never got there")

    reach(page.locator(".orders button"))
    reach(page.locator("fieldset.owed button").first)
    reach(page.locator(".composer .main:enabled"))
    eventually(lambda: not missing(north))


def test_a_player_spends_drama_after_the_roll(screens, server):
    scenario = example("duel") | {"house_rules": {"drama_after_roll": True}}
    gm = server.gm.start(scenario)
    orders = {"north": "Ivan: red, cut at the head, 3 dice", "south": "Oleg: blue"}
    for seat, text in orders.items():
        gm.post("/orders", seat=seat, turn=1, text=text)
    gm.change("/turn", draft=False, bot="default")
    page = screens.open(gm.invite("north"), PHONE)
    unfold(page, "Ivan")
    page.locator(".fold select").first.select_option(index=1)
    expect(page.locator(".prices li").first).to_contain_text("Drama")
    check_accessibility(page)
    press(page, "Spend")
    expect(page.get_by_text("The turn has been played again.")).to_be_visible()
    assert state_of(gm)["fighters"]["ivan"]["drama"] == 0


def test_an_assistant_enters_a_live_battle_and_the_projector_follows(screens, server):
    gm = server.gm.start(example("realm") | {"house_rules": {"battle": "live"}})
    while not gm.board["backstage"]["waiting"]:
        gm.change("/turn", draft=False, bot="default")
    turn = gm.board["last_turn"] + 1
    head, projector = screens.open(gm), screens.open(gm.invite(role="spectator"))
    head.goto(f"{gm.url}/#/games/{gm.game}/cards")
    expect(head.locator(".cutout").first).to_contain_text("Winner")
    expect(projector.locator(".fights")).to_be_in_viewport()
    check_accessibility(projector)
    check_accessibility(head)
    page = screens.open(gm.invite(role="assistant"), PHONE)
    while awaited := [form for form in gm.get("/entries")["forms"] if form["awaited"]]:
        fight = page.locator(".fold", has_text=awaited[0]["title"]).first
        if len(awaited) > 1:
            fight.locator("summary").first.tap()
        fight.get_by_label("Winner").select_option(index=1)
        fight.get_by_role("button", name="Enter").tap()
        expect(fight).to_have_count(0)
    check_accessibility(page)
    page.get_by_role("button", name="Mend").first.tap()
    page.get_by_label("Winner").select_option(index=2)
    page.get_by_role("button", name="Enter").tap()
    head.get_by_role("link", name="Back to the game").click()
    expect(head.get_by_text("All the results are in")).to_be_visible()
    press(head, "Go on with the turn")
    expect(projector.get_by_text(f"After turn {turn}")).to_be_visible()


def test_a_page_without_a_live_link_says_so_and_shows_no_game(screens, server):
    gm = server.gm.start(example("skirmish"))
    page = screens.open(gm.invite("north"), PHONE)
    expect(page.get_by_text("White Wolves").first).to_be_visible()
    gm.post("/links/revoke", role="player", seat="north")
    expect(page.get_by_text("This link does not open anything")).to_be_visible()
    expect(page.get_by_text("White Wolves")).to_have_count(0)
    page.goto(gm.url)
    expect(page.get_by_text("You need a link")).to_be_visible()


def test_a_leader_who_owes_no_order_changes_his_post_by_the_form(screens, server):
    gm = server.gm.start(example("field", "siege", "ru"))
    page = screens.open(town := gm.invite("town"), PHONE, "ru-RU")
    expect(page.get_by_text("0 из 5")).to_be_visible()
    page.locator(".orders button", has_text="Марфа").tap()
    press(page, "стать офицером")
    expect(page.locator("p.told")).to_have_text("Марфа: стать офицером")
    press(page, "Сдать приказ")
    eventually(
        lambda: [o["actor"] for o in town.board["orders"] if o["status"] == "given"] == ["marfa"]
    )
