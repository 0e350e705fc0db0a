"""The manual's commands run, its links lead somewhere, and its tables are those of the rules."""

import io
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from scripts.write_tables import pages
from voevoda.cli.main import main
from voevoda.cli.parser import parse

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, *kinds):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [text for kind, text in found if kind in kinds]


def shell(command):
    return subprocess.run(["sh", "-ec", command], capture_output=True, check=True).stdout


def run(block, monkeypatch):
    """Our own commands run in this process, which is quicker, and the rest in a shell."""
    for command in re.findall(r".*<<'END'\n(?:.*\n)*?END\n|.+", block):
        if ours := re.fullmatch(r"(?:(.*) \| )?voevoda (.*)", command):
            piped = io.BytesIO(shell(ours[1]) if ours[1] else b"")
            monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, "utf-8"))
            assert main(shlex.split(ours[2], comments=True)) == 0, command
        else:
            shell(command)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh")], ids=lambda p: str(p.relative_to(ROOT))
)
def test_a_pages_commands_run_in_an_empty_folder(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "sh"):
        run(block, monkeypatch)


@each_page
def test_a_command_that_is_only_shown_is_still_one_of_ours(page):
    assert not blocks(page, ""), "say whether the block is sh, which runs, or text"
    for line in re.findall(r"^voevoda (.*)", "".join(blocks(page, "text")), re.MULTILINE):
        words = shlex.split(line, comments=True)
        length = 2 if words[0] == "campaign" else 1
        assert parse(" ".join(words[:length]), words[length:])


@pytest.mark.parametrize(("name", "language"), [("README.md", "en"), ("README.ru.md", "ru")])
def test_the_post_on_the_first_screen_is_a_real_one(name, language, capsys):
    main(["demo", "skirmish", "--seed", "1", "--lang", language])
    excerpt = blocks(ROOT / name, "text")[1]
    assert " ".join(excerpt.split()) in " ".join(capsys.readouterr().out.split())


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(*blocks(ROOT / "docs" / "api.md", "python"), {})
    assert "White Wolves" in capsys.readouterr().out


@each_page
def test_links_lead_to_files_and_headings_that_exist(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        file, _, heading = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles], target


def test_the_tables_on_the_systems_pages_are_current():
    stale = [page for page, text in pages() if page.read_text("utf-8") != text]
    assert stale == [], "run scripts/write_tables.py"
