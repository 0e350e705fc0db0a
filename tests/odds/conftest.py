import pytest

from tests.cli.conftest import run  # noqa: F401
from voevoda.registry import system_class


@pytest.fixture(params=["fast path", "enumerated"])
def each_way(request, monkeypatch):
    """Runs a test with the systems' fast paths, and again without."""
    if request.param == "enumerated":
        for name in ("skirmish", "clash"):
            monkeypatch.setattr(system_class(name), "solve", lambda self, state: None)
