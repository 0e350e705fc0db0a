"""A post's small print pasted into the page's check."""

from playwright.sync_api import expect

from tests.generic.games import unscripted
from tests.web.browsing import PHONE, fits_the_screen, press, tab


def test_the_page_checks_the_small_print_of_its_own_post(screens, server):
    gm = server.gm.start(unscripted("skirmish", language="ru"))
    gm.change("/turn", draft=False, bot="default")
    page = screens.open(gm.invite(role="spectator"), PHONE, locale="ru-RU")
    small_print = page.locator(".small-print").last
    small_print.locator("summary").tap()
    pasted = small_print.inner_text()
    tab(page, "Кубики")
    page.locator("textarea.code").fill(pasted)
    press(page, "Проверить кубики")
    expect(page.get_by_text("Это хеш зерна хода 2")).to_be_visible()
    expect(page.get_by_text("Это зерно хода 1")).to_be_visible()
    assert fits_the_screen(page)
    page.locator("textarea.code").fill(pasted.replace("хода 2", "хода 1"))
    press(page, "Проверить кубики")
    expect(page.get_by_text("а в игре другой")).to_be_visible()
