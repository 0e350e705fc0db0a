"""A system in a package of its own gets everything, with no change to the core."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import voevoda
from tests.trust.installing import EXAMPLE, RELEASED_EXAMPLE, install_example
from voevoda.registry import system_names

# One process for all, since each start takes as long as the commands do.
PROGRAM = """
import contextlib, io, json, sys
from voevoda.cli.main import main
ran = {}
for name, words in json.load(sys.stdin).items():
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main(words if "--lang" in words else [*words, "--lang", "en"])
    ran[name] = status, (err if status else out).getvalue()
print(json.dumps(ran))
"""
FILES = {
    "fort.txt": "Аня: бросить в Веру\nБоря: пригнуться",
    "story.txt": "Привет! Аня лепит снежок покрепче и кидает его в Веру.",
    "hill.yaml": "vera: {}",
    "empty-handed.txt": "Gleb: throw at Anna",
    "dice.yaml": "anna.throw: [5]",
    "leave.yaml": "take_out: gleb",
    "check.yaml": "{проверка: gleb, кубики: 2к6+1, цель: 3, причина: лезет на забор}",
    "skill.yaml": "{check: gleb, skill: climbing}",
    "pair.yaml": "rules: snowball\n"
    "sides: {a: {units: {x: {warmth: 1}}}, b: {units: {y: {тепло: 1}}}}",
}
COMMANDS = {
    "example": "example snowball --lang ru -o y.yaml",
    "new": "new game y.yaml",
    "story": "order game fort story.txt --reading 1",
    "words": "order game fort fort.txt",
    "data": "order game hill hill.yaml",
    "illegal": "order game hill empty-handed.txt",
    "lacking": "order game gm leave.yaml",
    "check": "order game gm check.yaml",
    "skill": "order game gm skill.yaml",
    "post": "turn game --dice dice.yaml --format bbcode --details --lang ru",
    "fort": "show game --as fort --format json",
    "bots": "turn game --bot hill=strong --bot fort=random",
    "undo": "undo game",
    "edit": "edit game units.gleb.warmth=1 --why Wet",
    "bad edit": "edit game units.gleb.warmth=-1 --why Wet",
    "verify": "verify game",
    "map": "map game -o map.svg",
    "packet": "packet game packet",
    "chronicle": "chronicle game -o chronicle.html",
    "odds": "odds pair.yaml --exact --format json",
    "odds of an order": "odds game --as fort --order fort.txt",
    "luck": "luck game",
    "phrases": "words snowball",
    "schema": "schema snowball",
    "demo": "demo snowball --seed 1 --format json",
}
REFUSED = {
    "illegal": "no snowballs left",
    "lacking": "has no “take_out”",
    "bad edit": "warmth",
    "skill": "has no skills",
}


def commands_in_the_manual():
    page = (EXAMPLE.parents[1] / "docs" / "add-a-system.md").read_text("utf-8")
    return re.findall(r"^voevoda (.*)", page, re.MULTILINE)


@pytest.fixture(scope="module", params=[EXAMPLE, RELEASED_EXAMPLE], ids=lambda path: path.name)
def example(request):
    return request.param


@pytest.fixture(scope="module")
def table(tmp_path_factory, example):
    return tmp_path_factory.mktemp(example.name)


@pytest.fixture(scope="module")
def ran(table, example):
    """Each command's exit status and output."""
    for name, text in FILES.items():
        (table / name).write_text(text, "utf-8")
    commands = COMMANDS | {command: command for command in commands_in_the_manual()}
    process = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        input=json.dumps({name: shlex.split(command) for name, command in commands.items()}),
        cwd=table,
        env=install_example(table / "site", example),
        capture_output=True,
        encoding="utf-8",
    )
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_the_core_does_not_know_it():
    assert "snowball" not in system_names()
    sources = Path(voevoda.__file__).parent.rglob("*.py")
    assert [file for file in sources if re.search(r"snowball\b", file.read_text("utf-8"))] == []


def test_every_command_serves_it(ran):
    assert len(ran) > len(COMMANDS)
    assert {name for name, (status, _) in ran.items() if status} == REFUSED.keys(), ran
    for name, cause in REFUSED.items():
        assert cause in ran[name][1]


def test_orders_in_words_lead_to_a_post_and_a_map(ran, table):
    assert ran["story"][0] == 0
    assert re.search("Аня: .*Вер", ran["story"][1])
    assert "Аня → Вера: попадание" in ran["post"][1]
    assert "Глеб — проверка «лезет на забор»: успех." in ran["post"][1]
    assert "кубик 5, нужно 5" in ran["post"][1]
    assert "Глеб" in (table / "map.svg").read_text("utf-8")


def test_a_team_sees_only_its_own_snowballs(ran):
    units = json.loads(ran["fort"][1])["state"]["units"]
    seen = {id_: (kid["warmth"], kid["snowballs"]) for id_, kid in units.items()}
    assert seen == {"anna": (2, 1), "boris": (2, 2), "vera": (2, None), "gleb": (2, None)}


def test_the_odds_are_exact(ran):
    # Each throw hits 2 times in 3: of 9 exchanges, 4 fell both, 2 + 2 fell one, and 1 is repeated.
    odds = json.loads(ran["odds"][1])
    assert (odds["win"], odds["draw"]) == (
        pytest.approx({"a": 0.25, "b": 0.25}),
        pytest.approx(0.5),
    )


def test_bots_play_it_out(ran):
    assert json.loads(ran["demo"][1])["over"]
