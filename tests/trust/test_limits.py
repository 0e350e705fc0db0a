"""The limits in docs/game-file.md hold, and nothing beyond them is read into memory."""

import json
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.referee.conftest import SCENARIO
from tests.support import play, refused
from tests.trust.files import rechain, sql
from tests.trust.processes import run, succeed
from voevoda.campaign.ledger import Ledger
from voevoda.referee import gm_actions
from voevoda.referee.game import Game
from voevoda.referee.turn_seeds import SeedSource
from voevoda.storage import limits

UNDER_A_GIGABYTE = """
import resource, sys
from voevoda.cli.main import main
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
print([main([*command.split(), "--lang", "en"]) for command in sys.argv[1:]])
"""


@pytest.fixture
def game():
    return play(SCENARIO)


def test_the_manual_states_each_limit():
    page = (Path(__file__).parents[2] / "docs" / "game-file.md").read_text("utf-8")
    for name, limit in vars(limits).items():
        if name.startswith("MAX_"):
            assert (f"{limit // 10**6} MB" if "BYTES" in name else f"{limit:,}") in page, name


def test_the_last_turn_is_played_and_the_next_refused(game):
    with game.atomically():
        game.log.put("lot", limits.MAX_TURNS, SeedSource(1).turn_seed(limits.MAX_TURNS))
        game.log.put_head(replace(game.head, turn=limits.MAX_TURNS - 1))
    game.turn()
    assert refused(game.turn) == refused(game.turn, draft=True) == ["storage-turns"]
    game.enter({"result": "draw"})
    assert (game.head.turn, game.position.outcome.winners) == (limits.MAX_TURNS, ())


def test_entries_between_turns(game, monkeypatch):
    monkeypatch.setattr(gm_actions, "MAX_ENTRIES", 5)
    entry = {"player": "vera", "side": "south"}
    assert refused(game.enter, [entry] * 6) == ["storage-entries"]
    game.enter([entry] * 5)
    assert refused(game.edit, {"units.red.hp": 1}, "why") == ["storage-entries"]
    game.turn()
    game.enter(entry)


@pytest.mark.parametrize("coming_turn", [False, True])
def test_narration(game, coming_turn):
    game.narrate(longest := "я" * limits.MAX_NARRATION, coming_turn=coming_turn)
    assert refused(game.narrate, longest + "я", coming_turn=coming_turn) == ["fault-text-too-long"]
    assert game.head.narration + game.head.draft_narration == longest


@pytest.mark.parametrize(
    ("why", "fault"),
    [("я" * (limits.MAX_REASON + 1), "fault-text-too-long"), ("\udcff", "storage-bad-text")],
    ids=["too long", "bytes of another encoding"],
)
def test_reasons(folder, why, fault):
    with Game.open("game") as game, Ledger.open("ledger") as ledger:
        assert refused(game.undo, why) == refused(ledger.undo, why) == [fault]
        assert refused(game.edit, {"units.red.hp": 1}, why) == [fault]
        assert refused(ledger.edit, {"factions.duchy.money": 1}, why) == [fault]
        assert (game.head.turn, ledger.state.day) == (3, 7)


@pytest.mark.parametrize("number", [limits.MAX_NUMBER + 1, -(10**400), float("nan")], ids=type)
def test_numbers(folder, number):
    curse = {"effect": "Curse", "target": "red", "figure": "attack", "by": 1, "turns": number}
    with Game.open("game") as game, Ledger.open("ledger") as ledger:
        assert refused(game.enter, curse) == ["storage-number"]
        assert refused(game.edit, {"units.red.at": [1, number]}, "why") == ["storage-number"]
        assert refused(ledger.enter, {"pay": number, "to": "duchy"}) == ["storage-number"]
        assert refused(ledger.edit, {"factions.duchy.money": number}, "why") == ["storage-number"]


def test_a_record_that_could_not_be_read_back_is_not_written(game):
    with game.atomically():
        text = "x" * (limits.MAX_RECORD_BYTES - len('""'))
        assert game.log.journal.get(game.log.journal.append("test", 0, text)).body == text
        assert refused(game.log.journal.append, "test", 0, text + "x") == ["storage-large"]


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
def test_what_would_swell_in_memory_is_refused_under_a_cap(folder):
    export = json.loads(succeed("show game --as public --format json"))
    Path("faults.json").write_text(json.dumps(export | {"rolls": [0] * 3_000_000}))
    Path("values.json").write_text("[" + "[]," * 16_000_000 + "[]]")
    Path("deep.json").write_text("[" * 100_000)
    with Path("large.json").open("wb") as file:
        file.truncate(2**31)
    packer = zlib.compressobj()
    start, block = (packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    sql("game", "UPDATE journal SET body = ? WHERE kind = 'heading'", start + block * 2000)
    rechain()
    commands = [f"verify {name}.json" for name in ("faults", "values", "deep", "large")]
    program = [sys.executable, "-c", UNDER_A_GIGABYTE, *commands, "show game"]
    ran = subprocess.run(program, capture_output=True, text=True)
    assert ran.stdout.strip() == "[2, 2, 2, 2, 2]", ran.stderr
    causes = ("rolls.0", "too large", "neither a game", "larger than 50 MB", "damaged")
    for cause, line in zip(causes, ran.stderr.splitlines(), strict=True):
        assert cause in line


def test_a_script_with_too_many_turns_is_not_begun(folder):
    Path("long.yaml").write_text(SCENARIO + f"turns: [{'{}, ' * (limits.MAX_TURNS + 1)}]")
    assert "long.yaml:13: turns: A game can't be longer" in run("play long.yaml").err
