"""The orders in docs/add-an-order.md work, with no change but the files that the page shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "add-an-order.md").read_text("utf-8")
PROGRAM = """
import sys
from voevoda import api
system, side, order, roll, face = sys.argv[1:]
with api.Game.start(api.example(system, language="ru")) as game:
    game.order(side, order)
    game.turn(dice={roll: [int(face)]})
    print(*game.post("dm", side, "ru"))
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "src", copy / "src")
    for name, text in re.findall(r"^`(src/\S+)`.*:\n\n```\w+\n((?s:.*?))```", PAGE, re.MULTILINE):
        old = (copy / name).read_text("utf-8") if not name.endswith(".py") else ""
        new = old.replace("[names]\n", f"[names]\n{text}") if name.endswith(".toml") else old + text
        (copy / name).write_text(new, "utf-8")
    return copy / "src"


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (
            ("skirmish", "north", "Секирщики: подбодрить дружину", "axemen.cheer", "3"),
            "ободряющий клич",
        ),
        (("skirmish", "north", "Секирщики подбадривают дружину", "axemen.cheer", "2"), "кубик 2"),
        (
            ("front", "league", "Ополчение: отдыхать", "militia.test", "1"),
            "люди устраиваются на привал",
        ),
    ],
)
def test_the_order_is_read_played_and_told(source, arguments, told):
    env = os.environ | {"PYTHONPATH": str(source), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", PROGRAM, *arguments]
    ran = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert told in ran.stdout, ran.stderr
