import re

from PIL import Image

from tests.generic.games import bots_game, play_turns, unscripted
from tests.support import play
from voevoda.referee.game import Game
from voevoda.render.chronicle import chronicle
from voevoda.render.posts.document import BlockWriter


def test_it_holds_every_turn_and_needs_no_other_file():
    game = bots_game("duel", None)
    page = chronicle(game, "public", BlockWriter("ru"))
    turns = re.findall(r'<section class="turn" id="turn-(\d+)"', page)
    assert turns == [str(turn) for turn in range(game.head.turn + 1)]
    assert page.count('<figure class="map"') == len(turns) and "Победа: " in page
    assert re.findall(r'(?:src|href)="(?!#|data:)|url\(|@import', page) == []


def test_the_picture_under_the_map_is_kept_once(tmp_path):
    Image.new("RGB", (180, 110), "olive").save(tmp_path / "land.png")
    scenario = unscripted("front")
    scenario["map"] = {**scenario["map"], "picture": "land.png"}
    game = play_turns(Game.start(scenario, folder=tmp_path)[0], 2)
    page = chronicle(game, "public", BlockWriter("en"))
    assert (page.count("data:image/png"), page.count('<use href="#picture-0"/>')) == (1, 3)


def test_a_closed_game_does_not_go_on():
    game = play_turns(play(unscripted("skirmish")), 1)
    assert "The game goes on" in chronicle(game, "public", BlockWriter("en"))
    game.close()
    page = chronicle(game, "public", BlockWriter("en"))
    assert "closed without a result" in page and "goes on" not in page


def test_a_player_who_came_late_reads_it_from_the_start():
    game = play_turns(play(unscripted("skirmish")), 1)
    game.enter({"player": "masha", "side": "north"})
    assert "Private: masha" in chronicle(game, "masha", BlockWriter("en"))


def test_the_replay_in_a_browser(browser, tmp_path):
    game = bots_game("duel", None)
    (file := tmp_path / "page.html").write_text(
        chronicle(game, "public", BlockWriter("en")), "utf-8"
    )
    page, complaints = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(f"{file.as_uri()}#turn-2")

    def visible():
        return [turn.get_attribute("id") for turn in page.locator(".turn:visible").all()]

    assert visible() == ["turn-2"]
    page.click("#back")
    assert visible() == ["turn-1"] and page.locator(".detail:visible").count() == 0
    page.check("#arithmetic")
    assert page.locator(".detail:visible").count() > 0
    page.keyboard.press("ArrowRight")
    assert visible() == ["turn-2"]
    page.click("#play")
    page.clock.run_for(600_000)
    assert visible() == [f"turn-{game.head.turn}"]
    page.check("#all")
    assert len(visible()) == game.head.turn + 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert complaints == []
