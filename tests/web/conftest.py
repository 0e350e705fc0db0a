import pytest

from tests.web.browsing import Screens
from tests.web.servers import in_thread


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for many tests, each with games of its own."""
    with in_thread(tmp_path_factory.mktemp("table")) as served:
        yield served


@pytest.fixture
def screens(browser):
    opened = Screens(browser)
    yield opened
    opened.close()
    assert opened.errors == []
