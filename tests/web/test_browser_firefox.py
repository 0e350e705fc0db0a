"""Stock Firefox, which Playwright can't drive, through Mozilla's own Marionette."""

import shutil

import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette

from tests.web.browsing import install_package, state_of
from tests.web.servers import PATIENCE, eventually


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.fixture
def firefox(browser, tmp_path):  # `browser` has finished with the package manager
    if not (find_firefox() or install_package("firefox-esr")):
        pytest.skip("Firefox is not on the PATH")
    russian = {"intl.accept_languages": "ru"}
    driver = Marionette(
        bin=find_firefox(),
        port=0,
        headless=True,
        prefs=russian,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
    )
    driver.start_session()
    driver.timeout.implicit = PATIENCE / 2
    driver.set_window_rect(width=1360, height=900)
    yield driver
    driver.cleanup()


def test_a_battle_is_built_and_an_attack_is_tapped(firefox, server):
    def named(text, within=""):
        path = f"{within}//*[self::a or self::button][normalize-space()='{text}'][not(@disabled)]"
        return firefox.find_element(By.XPATH, path)

    def found(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def mouse_at(element):
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        return mouse.pointer_move(0, 0, origin=element)

    firefox.navigate(server.gm.link)
    named("Новая игра").click()
    named("С чистого листа", "//section[.//button[.='Волки у брода']]").click()
    for side, down in (("Синие", -50), ("Красные", 50)):
        named(side).click()
        held = mouse_at(named("Рыцари")).pointer_down()
        held.pointer_move(0, down, duration=100, origin=found(".map-window")).pointer_up().perform()
    found(".problems .good")
    named("Начать игру").click()
    mouse_at(found('[data-token="Рыцари"]')).click().perform()
    found("[data-chance]")
    mouse_at(found('[data-token="Рыцари 2"]')).click().perform()
    found(".arrow.strike.planned")
    named("Сдать приказ").click()
    found(".arrow.strike.given")
    gm = server.gm.at(firefox.execute_script("return decodeURIComponent(location.hash.slice(8))"))
    gm.change("/turn", draft=False)
    eventually(lambda: found(".stepper strong").text == "После хода 1")
    target = state_of(gm)["units"]["Рыцари 2"]
    assert target["hp"] < target["max_hp"]
