"""The live map: taps, gestures, the keyboard and the replay."""

import re
from math import atan2, degrees, dist

import pytest
from playwright.sync_api import expect

from tests.generic.games import unscripted
from tests.support import data, example, play, result
from tests.web.browsing import (
    PHONE,
    check_accessibility,
    drag,
    on_screen,
    places,
    press,
    state_of,
    tap,
)
from tests.web.servers import eventually
from voevoda.referee.forms import order_form
from voevoda.referee.player_report import build_report

FACE_TO_FACE = data("""
rules: skirmish
language: ru
sides:
  north:
    name: Север
    units:
      wolves: {name: Волки, template: knights, at: [5, 3], facing: s}
      bows: {name: Луки, template: archers, at: [0, 0], facing: s}
  south: {name: Юг, units: {guard: {name: Стража, template: pikemen, at: [5, 5], facing: n}}}
""")


def course(start, end):
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def test_a_point_beyond_the_move_gives_the_course():
    game = play(unscripted("front"))
    id_, unit = next(iter(result(game)["state"]["units"].items()))
    (x, y), report = unit["at"], build_report(game, unit["side"])
    goal = [x + 100, y + 30]
    form = order_form(report, unit["side"], id_, {"order": "move", "to": goal})
    game.submit(unit["side"], {id_: form.order})
    game.turn()
    end = result(game)["state"]["units"][id_]["at"]
    assert 0 < dist((x, y), end) < 100
    assert course((x, y), end) == pytest.approx(course((x, y), goal), abs=0.1)
    for wrong in ([float("nan"), 0], [0, None], [True, 1]):
        assert order_form(report, unit["side"], id_, {"order": "move", "to": wrong}).order is None


def test_a_unit_marches_toward_a_far_tap(screens, server):
    gm = server.gm.start(unscripted("front"))
    order = gm.board["orders"][0]
    start = state_of(gm)["units"][order["actor"]]["at"]
    player = gm.invite(order["holder"])
    page = screens.open(player, PHONE)
    page.locator(".orders button:has(.missing)").first.tap()
    page.get_by_role("button", name="cautious").tap()
    scene, across, down = player.get("/scene"), 0.9, 0.15
    tap(page, (scene["width"] * across, scene["height"] * down))
    expect(page.locator(".arrow.planned")).to_be_attached()
    page.locator(".composer .main:enabled").tap()
    expect(page.locator(".arrow.given")).to_be_attached()
    (west, north), (east_step, south_step) = scene["frame"]["origin"], scene["frame"]["step"]
    tapped = (
        west + east_step * scene["width"] * across,
        north + south_step * scene["height"] * down,
    )
    gm.change("/turn", draft=False)
    end = state_of(gm)["units"][order["actor"]]["at"]
    assert 0 < dist(start, end) < dist(start, tapped) / 2
    assert course(start, end) == pytest.approx(course(start, tapped), abs=1)


def test_an_attack_takes_two_taps_and_a_confirmation(screens, server):
    gm = server.gm.start(FACE_TO_FACE)
    page, at = screens.open(north := gm.invite("north"), PHONE, "ru-RU"), places(gm)
    tap(page, at["wolves"])
    expect(page.locator('[data-chance="guard"]')).to_have_text(re.compile(r"^\d+%$"))
    tap(page, at["guard"])
    expect(page.locator(".sending .told")).to_contain_text("Стража")
    expect(page.locator(".sending .main")).to_be_in_viewport()
    check_accessibility(page)
    page.locator(".sending .main:enabled").dblclick()  # the second click orders nobody else
    expect(page.locator(".arrow.strike.given")).to_be_attached()
    assert [(o["status"], o["aims"]) for o in north.board["orders"]] == [
        ("given", ["guard"]),
        ("missing", []),
    ]


def test_a_reopened_order_keeps_what_is_not_changed(screens, server):
    gm = server.gm.start(FACE_TO_FACE)
    gm.post("/orders", seat="north", turn=1, orders={"wolves": {"move": [5, 4], "attack": "guard"}})
    page, at = screens.open(north := gm.invite("north"), PHONE, "ru-RU"), places(gm)
    tap(page, at["wolves"])
    expect(page.locator(".sending .told")).to_contain_text("Стража")
    tap(page, at["4,5"])
    expect(page.locator(".sending .told")).to_contain_text("4,5")
    tap(page, at["bows"])  # a friend: his card, and the order stays
    expect(page.locator(".card.inspected")).to_contain_text("Луки")
    press(page, "Сдать приказ")
    eventually(lambda: north.board["orders"][0]["told"].count("4,5"))
    assert "guard" in north.board["orders"][0]["aims"]


def test_the_map_is_worked_by_keyboard(screens, server):
    north = server.gm.start(FACE_TO_FACE).invite("north")
    page = screens.open(north, locale="ru-RU")
    note = page.locator(".map-note[role=status]")
    page.get_by_role("application").press("ArrowUp")
    page.keyboard.press("ArrowUp")
    expect(note).to_have_text("Волки")
    page.keyboard.press("Enter")
    expect(page.locator("[data-chance]")).to_be_attached()
    for name in ("5,4", "Стража"):
        page.keyboard.press("ArrowDown")
        expect(note).to_contain_text(name)
    page.keyboard.press("Enter")
    expect(page.locator(".sending .told")).to_contain_text("Стража")


def test_the_map_pans_zooms_and_pinches(screens, server):
    spectator = server.gm.start(FACE_TO_FACE).invite(role="spectator")
    page, at = screens.open(spectator, PHONE), places(spectator)

    def gap():
        return dist(on_screen(page, at["wolves"]), on_screen(page, at["guard"]))

    (x, y), fitted = on_screen(page, at["wolves"]), gap()
    drag(page, (x, y), (x + 50, y + 20))
    assert on_screen(page, at["wolves"]) == pytest.approx([x + 50, y + 20], abs=1)
    expect(page.locator(".card.inspected")).to_have_count(0)  # a drag is no tap
    fingers = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        points = [{"x": x - spread, "y": y}, {"x": x + spread, "y": y}]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    eventually(lambda: gap() == pytest.approx(2 * fitted, abs=1))
    press(page, "Show the whole map")
    eventually(lambda: gap() == pytest.approx(fitted, abs=1))


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_published_turn_is_replayed_beside_its_story(screens, server, motion):
    gm = server.gm.start(FACE_TO_FACE)
    gm.post("/orders", seat="north", turn=1, orders={"wolves": {"attack": "guard"}})
    gm.change("/turn", draft=False)
    page = screens.open(gm.invite("south"), locale="ru-RU", reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moves = 0;
        Element.prototype.animate = function (...how) { moves++; return animate.apply(this, how); };
    }""")
    press(page.locator(".briefing"), "Посмотреть ход")
    expect(page.locator(".replay li").first).to_be_visible()
    while motion == "reduce" and not page.locator(".blow").count():
        press(page, "Шаг вперёд")
    expect(page.locator(".blow").first).to_be_attached()
    expect(page.locator(".replay ol")).to_contain_text("Волки бьют Стражу")
    assert (page.evaluate("moves") > 0) == (motion != "reduce")
    if motion == "reduce":
        check_accessibility(page)


def test_a_player_is_told_of_an_undo_and_only_once(screens, server):
    gm = server.gm.start(FACE_TO_FACE)
    gm.change("/turn", draft=False, no_orders=True)
    page = screens.open(gm.invite("north"), PHONE, "ru-RU")
    expect(page.locator(".briefing")).to_contain_text("Ждём ваших приказов: Волки, Луки.")
    press(page, "Понятно")
    gm.change("/undo", why="Описка")
    expect(page.locator(".briefing")).to_contain_text("Описка")
    expect(page.locator(".briefing")).to_be_in_viewport()
    press(page, "Понятно")
    page.reload()
    expect(page.locator(".orders")).to_be_visible()
    expect(page.locator(".briefing")).to_have_count(0)


def test_a_duellist_sees_the_attack_and_picks_the_zone_and_the_dice(screens, server):
    gm = server.gm.start(example("duel", language="ru"))
    for seat, text in {"north": "Иван: красный", "south": "Олег: синий"}.items():
        gm.post("/orders", seat=seat, turn=1, text=text)
    page = screens.open(gm.invite("north"), PHONE, "ru-RU")
    page.locator(".orders button").tap()
    page.get_by_label("Какой манёвр?").select_option(index=1)
    page.locator('.diagram [data-pick="head"]').first.tap()
    page.get_by_role("slider").first.fill("4")
    expect(page.locator("fieldset .odds")).to_contain_text("%")
    expect(page.locator(".sending .told")).to_contain_text(re.compile("голов.*4|4.*голов"))
    check_accessibility(page)
    press(page, "Сдать приказ")
    expect(page.locator(".composer")).to_have_count(0)
    defender = screens.open(gm.invite("south"), PHONE, "ru-RU")
    defender.locator(".orders button").tap()
    expect(defender.locator(".composer .banner")).to_contain_text(re.compile("Иван.*голов.*4"))
    check_accessibility(defender)
