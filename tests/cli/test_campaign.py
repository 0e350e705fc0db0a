import json
import re
from pathlib import Path

import pytest

from voevoda.registry import system_names


def play_out(run, game):
    while not json.loads(run(f"turn {game} --bots --format json").out)["over"]:
        pass


def test_the_bundled_campaign_as_its_first_lines_tell(run, monkeypatch):
    run("campaign example war --lang ru")
    monkeypatch.chdir("war")
    commands = re.findall(r"#   voevoda (.*)", Path("campaign.yaml").read_text("utf-8"))
    for command in commands[:4]:
        run(command)
    play_out(run, "champions.voevoda")
    assert "campaign sync" in run("campaign show war.ledger").err
    assert "окончено" in run(commands[4]).out
    play_out(run, "ford.voevoda")
    assert "Проходит 7 дней" in run(commands[5]).out  # it writes the battle back first
    assert "Казна" in run(commands[6]).out
    post = run("campaign show war.ledger --format bbcode").out
    assert "Битва у Соляного брода" in post
    assert "Казна" not in post
    run("campaign edit war.ledger factions.duchy.money=1 --why", "Пожар")
    run("campaign undo war.ledger")
    view = json.loads(run("campaign show war.ledger --as duchy --format json").out)
    assert (view["day"], list(view["factions"])) == (7, ["duchy"])
    assert view["factions"]["duchy"]["money"] != 1


def test_a_fault_in_a_campaign_names_its_line(run):
    text = (
        "rules: skirmish\nplaces: {town: {}}\nfactions:\n  north:\n    forces: {host: {at: twon}}"
    )
    told = run("campaign new war -", stdin=text, status=2).err
    assert told == "-:5: factions.north.forces.host.at: Unknown id “twon”. Did you mean “town”?\n"
    assert not Path("war").exists()
    assert "Did you mean “campaign show”?" in run("campaign shwo", status=2).err


@pytest.mark.parametrize("system", [name for name in system_names() if name != "realm"])
def test_survivors_make_a_scenario_that_plays(run, system):
    run(f"example {system} --lang ru -o first.yaml")
    run("new game first.yaml")
    assert "не окончено" in run("survivors game", status=2).err
    run("order game gm -", stdin="result: draw")
    run("survivors game -o second.yaml")
    assert json.loads(run("play second.yaml --seed 1 --format json").out)["turn"] > 0


def test_survivors_keep_their_wounds_but_not_the_gms_modifiers(run, game):
    run("edit game units.guard.hp=2 --why", "a test")
    run(
        "order game gm -",
        stdin="[{effect: Ale, target: guard, figure: hp, by: 9}, {result: north}]",
    )
    run("survivors game -o next.yaml")
    guard = json.loads(run("new second next.yaml --format json").out)["state"]["units"]["guard"]
    assert (guard["hp"], guard["max_hp"]) == (2, 5)
