import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.web.browsing import Screens, find_chromium, install_chromium
from tests.web.tables import in_thread


@pytest.fixture(scope="session")
def table(tmp_path_factory):
    """One table for many tests, each with games of its own."""
    with in_thread(tmp_path_factory.mktemp("table")) as served:
        yield served


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with sync_playwright() as playwright:
        with FileLock(tmp_path_factory.getbasetemp().parent / "chromium.lock"):
            if find_chromium(playwright) is None:
                install_chromium()
        launched = playwright.chromium.launch(executable_path=find_chromium(playwright))
        yield launched
        launched.close()


@pytest.fixture
def screens(browser):
    opened = Screens(browser)
    yield opened
    opened.close()
    assert opened.errors == []
