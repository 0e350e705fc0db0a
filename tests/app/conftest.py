from pathlib import Path

import pytest

from tests.app.battles import TWO_UNITS
from tests.cli.conftest import run  # noqa: F401
from tests.web.servers import in_thread


@pytest.fixture
def fight(run):  # noqa: F811
    """`game` in the current folder, with Reds ordered to attack."""
    Path("battle.yaml").write_text(TWO_UNITS, "utf-8")
    run("new game battle.yaml")
    run("order game north -", stdin="Reds: attack Blues")
    return Path("game")


@pytest.fixture
def server(tmp_path):
    """One of the test's own, since these tests harm its files."""
    with in_thread(tmp_path / "games") as served:
        yield served
