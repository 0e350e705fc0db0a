"""Taps on a map that has no cells."""

from math import atan2, degrees, dist

import pytest
from playwright.sync_api import expect

from tests.generic.games import unscripted
from tests.support import play, result
from tests.web.browsing import PHONE
from voevoda.referee.forms import order_form
from voevoda.referee.player_report import build_report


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
    start = gm.get("/state")["units"][order["actor"]]["at"]
    player = gm.invite(order["holder"])
    page = screens.open(player, PHONE)
    page.locator(".orders button:has(.missing)").first.tap()
    page.get_by_role("button", name="cautious").tap()
    ground = page.locator(".ground")
    box = ground.bounding_box()
    across, down = 0.95, 0.15
    ground.tap(position={"x": box["width"] * across, "y": box["height"] * down})
    expect(page.locator(".pin")).to_be_attached()
    page.locator(".composer .main:enabled").tap()
    expect(page.locator(".pin")).to_have_count(0)
    scene = player.get("/scene")
    (west, north), (east_step, south_step) = scene["frame"]["origin"], scene["frame"]["step"]
    tapped = (
        west + east_step * scene["width"] * across,
        north + south_step * scene["height"] * down,
    )
    gm.change("/turn", draft=False)
    end = gm.get("/state")["units"][order["actor"]]["at"]
    assert 0 < dist(start, end) < dist(start, tapped) / 2
    assert course(start, end) == pytest.approx(course(start, tapped), abs=1)
