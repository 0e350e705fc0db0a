"""An export, as it reaches a player."""

from pathlib import Path

import pytest

from tests.trust.processes import run, succeed
from voevoda.referee.game import Game


def export_with(word):
    with Game.open("game") as game:
        game.submit("south", {"blue": {"attack": "red"}}, word=word)
        game.turn()
    succeed("show game --as public --format json -o export.json")
    return Path("export.json").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_no_word_can_make_an_honest_export_fail(folder, encoding):
    Path("export.json").write_text(export_with("за\u00a0мнои\u0306\u200b!"), encoding)
    assert "Everything agrees" in succeed("verify export.json")


def test_an_export_copied_from_a_forum_into_notepad(folder):
    text = export_with("щит").replace("\n ", "\r\n\u00a0")
    Path("export.json").write_bytes(text.encode("cp1251"))
    assert "Everything agrees" in succeed("verify export.json")


def test_an_export_that_was_cut_short_says_where(folder):
    Path("export.json").write_text("\n".join(export_with("щит").splitlines()[:40]), "utf-8")
    assert run("verify export.json").err.startswith("export.json:40: The export breaks off")
