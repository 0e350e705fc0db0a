import shutil
from contextlib import chdir
from random import Random
from types import SimpleNamespace

import pytest

from tests.trust.files import make_files
from voevoda.referee import turn_seeds
from voevoda.storage import journal


@pytest.fixture(scope="session")
def _made(tmp_path_factory):
    random = Random(0)
    source = SimpleNamespace(
        token_bytes=random.randbytes, token_hex=lambda n: random.randbytes(n).hex()
    )
    with chdir(folder := tmp_path_factory.mktemp("made")), pytest.MonkeyPatch.context() as patch:
        patch.setattr(turn_seeds, "secrets", source)
        patch.setattr(journal, "secrets", source)
        make_files()
    return folder


@pytest.fixture
def folder(_made, tmp_path, monkeypatch):
    """The current folder, with `game` at turn 3 and `ledger` at day 7 in it."""
    monkeypatch.chdir(shutil.copytree(_made, tmp_path / "table"))
    return tmp_path / "table"
