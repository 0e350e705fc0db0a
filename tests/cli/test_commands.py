import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from voevoda.cli.arguments import COMMANDS

DUEL = """
rules: skirmish
house_rules: {retaliation: false}
sides:
  north: {units: {red: {attack: 9, defence: 0, hp: 1, mobility: 2, at: [2, 2], facing: s}}}
  south: {units: {blue: {attack: 0, defence: 9, hp: 2, mobility: 1, at: [2, 3], facing: n}}}
"""


def shown(run, *words):
    return json.loads(run("show game --format json", *words).out)


def test_the_main_job(run, game):
    Path("north.yaml").write_text("wolves: {attack: infantry}\nword: щит", "utf-8")
    echo = run("order game north north.yaml").out
    assert "White Wolves: attack → Infantry" in echo
    assert "“щит”" in echo
    run("order game south -", stdin="pikes: {move: [5, 5]}")
    turn = run("turn game --format bbcode --lang ru")
    assert "[b]Ход 1[/b]" in turn.out
    assert "north «щит»" in turn.out
    assert "Без приказов" in turn.err
    run("map game -o turn1.png")
    assert Path("turn1.png").read_bytes().startswith(b"\x89PNG")
    assert shown(run)["state"]["units"]["pikes"]["at"] == [5, 5]
    run("show game --as public --format json -o export.json")
    assert "Nothing wrong was found" in run("verify export.json").out
    assert "FAILED" in run("verify game --posted", "0" * 64, status=1).out


@pytest.mark.parametrize(
    ("flags", "sees"),
    [("", True), ("--format json", True), ("--format bbcode", False), ("--format markdown", False),
     ("--format bbcode --as dead", True), ("--as elves", False)],
)  # fmt: skip
def test_what_gets_posted_is_public_by_default(run, flags, sees):
    run("example skirmish barrow -o battle.yaml")
    run("new game battle.yaml")
    assert ("Shade" in run(f"show game {flags}").out) == sees
    run("map game -o map.svg")
    assert "Shade" not in Path("map.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flag", "scenario", "locale", "word"),
    [
        ("--lang en", "ru", "ru_RU", "Turn"),
        ("", "ru", "en_GB", "Ход"),
        ("", None, "ru_RU.CP1251", "Ход"),
        ("", None, "de_DE", "Turn"),
    ],
)
def test_the_language(run, monkeypatch, flag, scenario, locale, word):
    monkeypatch.setenv("LANGUAGE", locale)
    text = DUEL + (f"language: {scenario}" if scenario else "")
    assert f"{word} 1" in run(f"play - {flag}", stdin=text).out


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_in_both_languages(run, command):
    english, russian = (run(f"{command} --help --lang {lang}").out for lang in ("en", "ru"))
    assert not any("а" <= letter <= "я" for letter in english)
    assert any("а" <= letter <= "я" for letter in russian)


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("trun game", "Did you mean “turn”?"),
        ("trun game --lang ru", "Может быть, «turn»?"),
        ("turn game --botss", "Did you mean “--bots”?"),
        ("turn", "Missing: GAME"),
        ("turn game extra", "Too many arguments"),
        ("turn game --dice", "--dice needs a value"),
        ("turn game --format bbcod", "Did you mean “bbcode”?"),
        ("turn game --as nort", "Did you mean “north”?"),
        ("turn game -o game", "will not be overwritten"),
        ("turn game -o nowhere/post.txt", "no such file or folder"),
        ("show game -o battle.yaml", "already exists"),
        ("turn battle.yaml", "battle.yaml: This is not a Voevoda game"),
        ("show game --turn 5", "There is no turn 5"),
        ("show game --turn x", "whole number"),
        ("new game battle.yaml", "already exists"),
        ("new other battle.yaml --as nobody", "Unknown side"),
        ("play battle.yaml --save other -o nowhere/post.txt", "no such file or folder"),
        ("new other game", "not a text file"),
        ("play battle.yaml --save game", "already exists"),
        ("example skirmish -o battle.yaml", "already exists"),
        ("example skirmish seige", "Did you mean “siege”?"),
        ("order game nort battle.yaml", "Did you mean “north”?"),
        ("order game north -", "There is nothing here"),
        ("order game north none.yaml", "none.yaml: There is no such file"),
        ("map game -o map.jpg", ".png or .svg"),
        ("edit game units.wolves.hp=1", "Missing: --why"),
        ("edit game units.wolfs.hp=1 --why x", "Did you mean “wolves”?"),
        ("verify battle.yaml", "neither a game nor its export"),
        ("choices game north", "Name whom to order: wolves, guard"),
        ("undo game", "nothing to undo"),
        ("roll 3d", "not dice notation"),
        ("odds battle.yaml --exact", "too many outcomes"),
    ],
)
def test_bad_input_exits_with_2_and_changes_nothing(run, game, command, told):
    before = game.read_bytes()
    assert told in run(command, status=2).err
    assert game.read_bytes() == before
    assert sorted(file.name for file in Path().iterdir()) == [".voevoda", "battle.yaml", "game"]


def test_faults_in_orders_come_with_file_line_and_a_guess(run, game):
    Path("north.yaml").write_text("wolves:\n  atack: pikes\nguard: {attack: Pikemn}\n", "utf-8")
    assert run("order game north north.yaml", status=2).err.splitlines() == [
        "north.yaml:2: wolves.atack: Unknown key “atack”. Did you mean “attack”?",
        "north.yaml:3: guard.attack: Unknown id “Pikemn”. Did you mean “pikes”?",
    ]


def test_draft_narrate_publish_edit_undo_close(run, game):
    assert "Draft" in run("turn game --draft --bots --format bbcode").out
    assert shown(run, "--as", "public")["turn"] == 0
    run("narrate game -", stdin="Mist lay on the river.")
    assert "Mist lay on the river." in run("publish game --format markdown").out
    assert "was 3, now 1" in run("edit game units.wolves.hp=1 --why", "A trap").out
    assert "undid an edit" in run("undo game").out
    assert (
        "Rain"
        in run("order game gm -", stdin="{effect: Rain, target: bows, figure: missile, by: -1}").out
    )
    run("close game")
    assert shown(run)["closed"]


def test_dice_from_a_file_and_from_the_keyboard(run):
    run("new game -", stdin=DUEL)
    run("order game north -", stdin="red: {attack: blue}")
    Path("dice.yaml").write_text("red.attack: 7\n")
    assert "dice.yaml:1: red.attack" in run("turn game --dice dice.yaml", status=2).err
    assert "(blue.defence), 1d6" in run("turn game --ask", stdin="3\n").err
    assert shown(run)["waiting"]
    run("turn game --ask", stdin="2\n")
    assert [roll["faces"] for roll in shown(run)["rolls"]] == [[3], [2]]


def test_play_runs_the_script_and_finishes_only_when_asked(run):
    script = DUEL + "turns: [{dice: {red.attack: 1}}]"
    played = run("play - --format json", stdin=script)
    assert (json.loads(played.out)["turn"], json.loads(played.out)["over"]) == (1, False)
    assert "-:7: warning: turns.0.dice.red.attack" in played.err
    run("play - --finish --save game", stdin=script)
    assert shown(run)["over"]


def test_choices(run, game):
    assert "pikes — Pikemen" in run("choices game north wolves").out
    assert (
        "{attack: [pikes], repeat: true}"
        in run("choices game north wolves attack=pikes repeat=true").out
    )
    assert "Unknown id" in run("choices game north pikes", status=2).err


def test_odds(run, game):
    def odds(*words, **keywords):
        return json.loads(run("odds --format json", *words, **keywords).out)

    assert odds("2к6")["distribution"]["7"] == pytest.approx(1 / 6)
    # North wins only by 2 damage in its first blow: 10 of the 36 throws.
    Path("duel.yaml").write_text(DUEL)
    exact = odds("duel.yaml")
    assert (exact["method"], exact["win"]["north"]) == ("exact", pytest.approx(10 / 36))
    estimate = odds("game", "--runs", "3", "--seed", "1", "--as", "north")
    assert estimate == odds("game", "--runs", "3", "--seed", "1", "--as", "north")
    assert (estimate["method"], estimate["runs"]) == ("sampled", 3)
    assert "27.78%" in run("odds duel.yaml").out


def test_roll(run):
    assert run("roll 3d1 + 2").out == "3d1 + 2: (1 1 1) + 2 = 5\n"
    assert run("roll 9d20 --seed 1").out == run("roll 9d20 --seed 1").out


def test_rules_show_origins(run):
    listed = json.loads(run("rules skirmish --format json").out)
    assert listed["options"]["shooters_per_hex"]["origin"] == "rulebook"
    assert listed["options"]["rounding"]["values"] == ["up", "down"]
    assert "defence: 2*" in run("rules skirmish").out


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "cp866", "ascii"])
def test_piped_output_is_utf8_under_any_code_page(encoding):
    def output(*words):
        command = [sys.executable, "-m", "voevoda", "demo", "--lang", "ru", "--seed", "1", *words]
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    assert json.loads(output("--format", "json"))["title"] == "Волки у брода"
    assert "У Рыцарей мобильность 4 → " in output().decode()
