import io
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from voevoda.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, under an English locale, and checks its exit status."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*words, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        got = main(words[0].split() + list(words[1:]))
        out, err = capsys.readouterr()
        assert got == status, err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def game(run):
    """The starter scenario, begun as `game`."""
    run("example skirmish -o battle.yaml")
    run("new game battle.yaml")
    return Path("game")
