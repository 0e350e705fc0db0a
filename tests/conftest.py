from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

from voevoda.referee import lots

# The same examples on every run, and no time limit, so that no result depends on the machine.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def repeatable_seeds(request, monkeypatch):
    """A stored game draws fresh seeds. Here they follow from the test's name, and still differ."""
    random = Random(request.node.name)
    source = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(lots, "secrets", source)
