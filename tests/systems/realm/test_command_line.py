"""A live game on the GM's own picture, run as he would run it."""

import json

from PIL import Image

from tests.cli.conftest import run  # noqa: F401  (a fixture)

SCENARIO = """
rules: realm
house_rules: {battle: live}
map: {picture: map.jpg, size: [900, 600]}
provinces:
  ash: {population: 4, wealth: 4, pos: [200, 300], neighbours: [birch]}
  birch: {population: 4, wealth: 4, pos: [700, 300]}
sides:
  red: {home: ash, armies: {red1: {strength: 4}}}
  blue: {home: birch, armies: {blue1: {strength: 3}}}
wars: [[red, blue]]
"""


def test_a_turn_waits_for_a_live_battle(run, tmp_path):  # noqa: F811
    (tmp_path / "realm.yaml").write_text(SCENARIO)
    Image.new("RGB", (900, 600), "green").save(tmp_path / "map.jpg")
    run("new game realm.yaml")
    run("order game red -", stdin="red1: {attack: blue1}")
    assert "Captain — hits: 6" in run("turn game").out
    run("map game -o waiting.svg")
    drawn = (tmp_path / "waiting.svg").read_text("utf-8")
    assert "data:image/jpeg" in drawn
    assert "battle under way" in drawn
    wrong = run("order game gm -", stdin="{battle: birch, winner: bleu}", status=2)
    assert "blue" in wrong.err
    run("order game gm -", stdin="{battle: birch, winner: blue}")
    shown = json.loads(run("turn game --format json").out)
    assert (shown["turn"], shown["state"]["armies"]["red1"]["strength"]) == (1, 2)
