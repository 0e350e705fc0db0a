"""The pages that keep a GM from losing or leaking something, in Russian."""

from playwright.sync_api import expect

from tests.app.battles import TWO_UNITS
from tests.app.test_recovery import flip_a_bit
from tests.support import data, example
from tests.web.browsing import DESKTOP, at_game, press, state_of, tab, unfold
from tests.web.servers import eventually, in_thread


def test_a_battle_is_played_from_the_home_page_to_its_posted_end(screens, server):
    gm = server.gm.start(example("clash", language="ru"))
    page = at_game(screens, gm, locale="ru-RU", permissions=["clipboard-read", "clipboard-write"])
    while not (board := gm.board)["verdict"]:
        expect(
            page.get_by_role("heading", name=f"Ход {board['last_turn'] + 1}", exact=True)
        ).to_be_visible()
        page.get_by_label("Где приказа нет").select_option(index=1)
        press(page, "Сразу опубликовать")
        eventually(lambda turn=board["last_turn"]: gm.board["last_turn"] > turn)
    verdict = gm.get("/board", headers={"Accept-Language": "ru"})["verdict"]
    expect(page.locator(".verdict")).to_have_text(verdict)
    tab(page, "Правки")
    unfold(page, "Закрыть игру")
    press(page, "Закрыть игру")
    eventually(lambda: gm.board["closed"])
    page.reload()
    press(page, "Копировать пост")
    expect(page.get_by_text("Скопировано")).to_be_visible()
    post = page.evaluate("navigator.clipboard.readText()")
    assert verdict in post and "Игра закрыта" in post and "Только для мастера" not in post
    assert gm.post("/check", hashes=post.splitlines())["passed"]


def test_a_damaged_and_a_deleted_game_come_back_at_the_press_of_a_button(screens, tmp_path):
    with in_thread(tmp_path) as server:
        damaged, deleted = (server.gm.start(data(TWO_UNITS)) for _ in range(2))
        damaged.post("/orders", seat="north", turn=1, text="Reds: attack Blues")
        flip_a_bit(tmp_path / damaged.game)
        (tmp_path / deleted.game).unlink()
        page = screens.open(server.gm, DESKTOP, "ru-RU")
        page.locator(".at-fault").get_by_role("button", name="Восстановить").click()
        expect(page.locator(".shelved a")).to_have_count(1)
        unfold(page, "Удалённые игры")
        press(page, "Восстановить")
        expect(page.locator(".shelved a")).to_have_count(2)
        assert damaged.board["orders"][0]["status"] == "given"


def test_the_tick_for_forum_dice_is_the_games_and_a_face_can_be_corrected(screens, server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.post("/orders", seat="north", turn=1, text="Reds: attack Blues")
    page = at_game(screens, gm, locale="ru-RU")
    page.get_by_label("Кубики бросают").check()
    eventually(lambda: gm.board["backstage"]["forum_dice"])
    press(page, "Посчитать черновик")
    page.get_by_label("Что выпало").fill("6")
    press(page, "Внести")
    page.get_by_label("Reds — атака").fill("3")
    press(page, "Исправить")
    eventually(lambda: gm.board["backstage"]["entered_dice"][0]["faces"] == [3])


def test_a_second_page_does_not_overwrite_the_narration_unawares(screens, server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.change("/turn", bot="default")
    page = at_game(screens, gm, locale="ru-RU")
    page.get_by_label("Ваш рассказ").fill("Со второй страницы")
    gm.change("/narration", text="С первой страницы")
    expect(page.get_by_text("С первой страницы").first).to_be_visible()
    press(page, "Опубликовать")
    expect(page.get_by_text("Текст изменили на другой странице")).to_be_visible()
    press(page, "Оставить мой")
    press(page, "Опубликовать")
    eventually(lambda: "Со второй страницы" in gm.get("/board", **{"as": "public"})["html"])


def test_publishing_as_a_side_warns_of_the_others_missing_orders(screens, server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.post("/orders", seat="north", turn=1, rest_hold=True)
    page, asked = at_game(screens, gm, locale="ru-RU"), []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.locator(".bar select").select_option(index=1)
    expect(page.locator(".orders")).to_have_count(1)
    press(page, "Сразу опубликовать")
    expect(page.get_by_text("После хода 1")).to_be_visible()
    assert ["south" in question for question in asked] == [True]


def test_the_ledger_is_not_offered_inside_a_factions_post(screens, server):
    name = server.gm.post("/campaigns", data=server.gm.get("/campaigns/example")["data"])["name"]
    page = screens.open(server.gm)
    page.locator(f'a[href="#/campaigns/{name}"]').click()
    page.locator(".bar select").select_option(index=1)
    expect(page.locator("section", has_text="Private").get_by_role("button")).to_have_text(
        ["Copy the post"]
    )
    unfold(page, "(secret)")
    expect(page.get_by_text("it holds every faction's secrets")).to_be_visible()


def test_undone_entries_are_offered_back(screens, server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.change("/edit", values={"units.reds.hp": 7}, why="Ливень")
    gm.change("/undo")
    page = at_game(screens, gm, locale="ru-RU")
    unfold(page, "Отменённые записи")
    expect(page.locator(".fold", has_text="Отменённые записи")).to_contain_text("Ливень")
    press(page, "Повторить их")
    expect(page.get_by_text("Отменённые записи")).to_have_count(0)
    assert state_of(gm)["units"]["reds"]["hp"] == 7
