"""The page asks for no words that the catalogue lacks, and the catalogue holds none to spare."""

import re

import pytest

from tests.web.browsing import ROOT
from voevoda.render.posts.dialects import MARKUPS

SCRIPTS = "".join(file.read_text("utf-8") for file in ROOT.glob("frontend/src/**/*.ts*"))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_page_and_its_catalogue_agree(server, language):
    strings = server.gm.request("GET", "/strings", headers={"Accept-Language": language}).json()
    assert set(re.findall(r'\bt\("([\w-]+)"', SCRIPTS)) - strings.keys() == set()
    families = tuple(re.findall(r"\bt\(`([\w-]+)\$", SCRIPTS))
    assert [k for k in strings if f'"{k}"' not in SCRIPTS and not k.startswith(families)] == []
    assert {f"format-{name}" for name in MARKUPS} <= strings.keys()
