"""A newcomer who has read the page on architecture finds his way in any system's folder."""

import re
from pathlib import Path

import pytest

from tests.generic.games import SYSTEMS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
LISTED = set(re.findall(r"`(\w+)`", PAGE.split("## A system's folder")[1].split("\n## ")[0]))


def held_by(system):
    folder = ROOT / "src" / "voevoda" / "systems" / system
    return {path.stem for path in folder.glob("[a-z]*")}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_page_explains_all_that_a_folder_holds(system):
    assert held_by(system) - LISTED == set()


def test_the_page_lists_nothing_that_is_gone():
    assert LISTED.difference(*map(held_by, SYSTEMS)) == set()
