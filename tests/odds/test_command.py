import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.odds.fights import skirmish

ASKED = [
    "odds 3d6",
    "odds battle.json",
    "odds battle.json --runs 5 --bot south=random",
    "odds game --as south",
    "odds battle.json --vary red.hp=4..8 --want 60",
    "odds battle.json --vary retaliation=true,false --runs 5",
    "odds game --as north --order order.yaml",
    "luck game",
]


@pytest.fixture(autouse=True)
def files(run):
    scenario = skirmish("{name: '<b>Red & co'}") | {
        "turns": [{"orders": {"north": {"red": {"attack": "blue"}}}, "dice": {"red.attack": [1]}}]
    }
    Path("battle.json").write_text(json.dumps(scenario))
    Path("order.yaml").write_text("red: {attack: blue}\n")
    run("play battle.json --seed 1 --save game")


@pytest.mark.parametrize("command", ASKED)
def test_every_answer_has_a_table_json_and_a_chart_in_both_languages(run, command):
    assert json.loads(run(f"{command} --format json").out)
    texts = set()
    for language in ("en", "ru"):
        assert "│" in run(f"{command} --lang {language} -o chart.svg").out
        texts.add("".join(ElementTree.parse("chart.svg").getroot().itertext()))
    assert len(texts) == 2


def test_the_json_of_a_battle(run):
    exact = json.loads(run("odds battle.json --format json").out)
    assert set(exact) == {"method", "win", "draw", "turns", "survival", "viewer"}
    sampled = json.loads(run("odds battle.json --format json --runs 9").out)
    assert (sampled["method"], sampled["runs"]) == ("sampled", 9)
    assert 0.2 < sampled["error"] < 0.4


def test_an_order_in_words(run):
    words, file = (
        run("odds game --as north --format json --order", order).out
        for order in ("red: attack blue", "order.yaml")
    )
    assert words == file


def test_what_gets_posted_of_a_game_is_public_unless_asked(run):
    assert "--as gm" in run("odds game -o chart.png").err
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")
    assert "From what is public" in run("luck game -o chart.svg").out
    assert "From what is public" in run("odds game --format bbcode").out
    assert "For the GM only" in run("odds game -o chart.svg --as gm").out


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("odds 3d6 --vary a=1..2", "not for a roll"),
        ("odds battle.json --exact --runs 5", "either --exact or --runs"),
        ("odds battle.json --runs 99999999999", "from 1 to"),
        ("odds battle.json --want 50", "needs --vary"),
        ("odds battle.json --as east", "east"),
        ("odds battle.json --bot clever", "clever"),
        ("odds battle.json --vary red.hp=-1..2", "red.hp"),
        ("odds game --vary red.hp=1..2", "takes a scenario"),
        ("odds game --order order.yaml", "--as SIDE"),
        ("odds game --as south --order order.yaml", "order.yaml:1"),
        ("odds game --as south --order missing.yaml", "missing.yaml"),
        ("odds missing.yaml", "missing.yaml"),
        ("odds game -o game", "game"),
    ],
)
def test_bad_input(run, command, told):
    assert told in run(command, status=2).err
