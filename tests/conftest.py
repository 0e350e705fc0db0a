import gc
import os
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.web.browsing import ROOT, find_chromium, install_browser
from voevoda.referee import turn_seeds

# The same examples on every run, and no time limit, so that no result depends on the machine.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

# pyproject.toml does this for the tests' own process, and this for those that they start.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning"

# Left out of the quick tier.
SLOW_FILES = (
    "trust/*",
    "test_*fuzz*.py",
    "test_forecast.py",
    "generic/test_forms.py",
    "test_limits.py",
    "test_manual.py",
    "test_packaging.py",
    "app/test_deadlines.py",
    "app/test_recovery.py",
    "campaign/test_battles.py",
    "generic/test_built_keys.py",
    "generic/test_leaks.py",
    "generic/test_play.py",
    "generic/test_telling.py",
    "realm/test_shuffling.py",
    "web/test_access.py",
    "web/test_guard.py",
    "web/test_turns.py",
    "web/test_process.py",
)


def mark_quick(items):
    """The first case of each test, unless it uses the browser or stands in a slow file."""
    first_cases = {item.nodeid.partition("[")[0]: item for item in reversed(items)}
    for item in first_cases.values():
        if "browser" not in item.fixturenames and not any(map(item.path.match, SLOW_FILES)):
            item.add_marker(pytest.mark.quick)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    mark_quick(items)
    # One worker starts on the browser, and may install it, while the others have work to do.
    items.sort(key=lambda item: "browser" not in item.fixturenames)
    gc.freeze()  # the collected tests stay to the end, so no sweep need walk them


@pytest.fixture(autouse=True)
def repeatable_seeds(request, monkeypatch):
    """A stored game draws fresh seeds. Here they follow from the test's name, and still differ."""
    random = Random(request.node.name)
    source = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(turn_seeds, "secrets", source)


@pytest.fixture(scope="session", autouse=True)
def _shared_home(tmp_path_factory):
    """Not even a fixture that outlives a test may write to the developer's own folder."""
    os.environ["VOEVODA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Voevoda's folder for this user, as on a computer that has never run it."""
    monkeypatch.setenv("VOEVODA_HOME", str(folder := tmp_path_factory.mktemp("home")))
    return folder


@pytest.fixture(scope="module")  # no longer, as it keeps an event loop running in this thread
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright, tmp_path_factory):
    with FileLock(tmp_path_factory.getbasetemp().parent / "chromium.lock"):
        if find_chromium(playwright) is None:
            install_browser("chromium", "chromium")
        if not (ROOT / "frontend/node_modules/installed").exists():  # for axe-core
            subprocess.run([sys.executable, ROOT / "scripts/frontend.py", "install"], check=True)
    launched = playwright.chromium.launch(executable_path=find_chromium(playwright))
    yield launched
    launched.close()
