import json
import re
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from tests.referee.conftest import SCENARIO
from tests.support import play, refused, report, result
from voevoda.core.dice import proof
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_export, verify_game


@pytest.fixture
def played(game):
    game.submit("south", {}, word='щит "и" меч')
    game.supply_faces({"red.attack": (6,)})
    for _ in range(3):
        game.turn(bot=default_bot)
    return game


def failures(verified):
    return [(failure.key, failure.args.get("turn")) for failure in verified.failures]


def test_each_post_commits_to_the_seed_that_the_next_reveals(game):
    first = report(game, "public")
    game.turn()
    turn = result(game, "public")["turns"][1]
    assert turn["commitment"] in first
    assert turn["seed"] not in first
    assert turn["seed"] in report(game, "public")


def test_the_seed_of_the_starting_rolls_waits_for_the_close(played):
    assert result(played, "public")["turns"][0]["seed"] is None
    played.close()
    assert result(played, "public")["turns"][0]["seed"]


def test_the_coming_seed_is_in_no_report_even_after_the_close(played):
    played.close()
    with played.reading() as log:
        assert log.turn_seed(4).seed not in str(result(played)) + report(played)


def test_an_honest_game_and_its_export_pass(played):
    export = result(played, "public")
    verified = verify_export(
        export, [export["turns"][1]["chain"], export["turns"][2]["commitment"]]
    )
    assert (verified.failures, verified.unproven) == ([], 1)
    assert verified.proven == len(export["rolls"]) - 1
    assert verify_game(played, [export["turns"][1]["chain"]]).failures == []


def tampered(played, how):
    export = result(played, "public")
    roll = next(roll for roll in export["rolls"] if roll["turn"] == 2)
    event = next(event for event in export["events"] if event["turn"] == 2 and event["faces"])
    if how == "face":
        roll["faces"] = [roll["faces"][0] % 6 + 1]
    elif how == "event":
        event["faces"][0] = [event["faces"][0][0] % 6 + 1]
    elif how == "seed":
        export["turns"][2]["seed"] = "0" * 64
    elif how == "skip":
        turn = export["turns"][2]
        faces = (
            proof.face(bytes.fromhex(turn["seed"]), 2, turn["words"], roll["name"], k, 6)
            for k in range(1, 999)
        )
        roll["first"], face = next((k, f) for k, f in enumerate(faces, 1) if [f] != roll["faces"])
        roll["faces"] = event["faces"][0] = [face]
    elif how == "amended":
        export["turns"][2]["earlier_chains"] = ["1" * 64]
        event["faces"][0] = [event["faces"][0][0] % 6 + 1]
    elif how == "turn":
        del export["turns"][2]
    return export


@pytest.mark.parametrize(
    ("how", "failure"),
    [
        ("face", ("verify-wrong-face", 2)),
        ("event", ("verify-wrong-event", 2)),
        ("amended", ("verify-wrong-event", 2)),
        ("seed", ("verify-wrong-seed", 2)),
        ("turn", ("verify-turns-missing", None)),
    ],
)
def test_a_tampered_export_fails(played, how, failure):
    assert failure in failures(verify_export(tampered(played, how)))


def test_a_face_found_by_skipping_dice_is_unproven(played):
    honest, forged = (verify_export(tampered(played, how)) for how in (None, "skip"))
    assert (honest.out_of_sequence, forged.out_of_sequence[0][0]) == ([], 2)
    assert forged.proven < honest.proven


def test_an_export_cannot_pass_a_posted_hash_off_as_checked(played):
    export = result(played, "public")
    posted = [export["turns"][1][key] for key in ("commitment", "chain")]
    found = [message.key for message in verify_export(export, posted).found]
    assert found == ["verify-posted-commitment", "verify-posted-seal-unchecked"]


@pytest.mark.parametrize("how", ["withdrawn", "added", "withdrawn while asking"])
def test_faces_changed_with_hindsight_are_told(game, how):
    seed = bytes.fromhex(game.log.turn_seed(1).seed)
    other = proof.face(seed, 1, {}, "red.attack", 0, 6) % 6 + 1  # than the seed gives
    if how == "withdrawn while asking":
        game.turn(ask=True)
        game.answer((other,))
    else:
        game.supply_faces({"red.attack": (other,) if how == "withdrawn" else ()})
        game.turn()
        assert not result(game)["turns"][1]["resupplied"]
    game.undo()
    game.supply_faces({"red.attack": (other,) if how == "added" else ()})
    game.turn()
    assert "changed the dice" in report(game, "public")
    assert verify_game(game).resupplied == verify_export(result(game, "public")).resupplied == {1}


def test_the_checker_in_the_docs(played, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
    checker = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(checker.splitlines()) <= 10

    def check(how):
        (file := tmp_path / "export.json").write_text(json.dumps(tampered(played, how)), "utf-8")
        return subprocess.run(
            [sys.executable, "-I", "-c", checker, file], capture_output=True, text=True
        )

    assert (check(None).returncode, check(None).stdout.count("must show")) == (0, 3)
    assert check("skip").stdout.count("unproven") > check(None).stdout.count("unproven")
    assert check("face").returncode == check("seed").returncode == 1


def test_the_journal_refuses_to_be_changed(played, path):
    with closing(sqlite3.connect(path)) as db:
        for statement in ("DELETE FROM journal", "UPDATE journal SET turn = 0"):
            with pytest.raises(sqlite3.IntegrityError):
                db.execute(statement)


def rewrite(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("DROP TRIGGER no_update; DROP TRIGGER no_delete")
        db.execute(statement, values)


@pytest.mark.parametrize("kind", ["turn", "position", "desk"])
def test_a_changed_record_fails_and_names_the_turn(played, path, kind):
    rewrite(
        path, "UPDATE journal SET body = ? WHERE kind = ? AND turn = 2", zlib.compress(b"{}"), kind
    )
    assert failures(verify_game(played)) == [("verify-broken-chain", 2)]


def test_a_dropped_record_fails(played, path):
    rewrite(path, "DELETE FROM journal WHERE kind = 'position' AND turn = 2")
    assert failures(verify_game(played)) == [("verify-broken-chain", 2)]


def test_a_shortened_journal_fails_against_a_posted_seal(played, path):
    seal = result(played, "public")["turns"][3]["chain"]
    rewrite(
        path,
        "DELETE FROM journal WHERE number > "
        "(SELECT max(number) FROM journal WHERE kind = 'desk' AND turn = 2)",
    )
    assert failures(verify_game(played)) == []
    assert failures(verify_game(played, [seal])) == [("verify-not-posted", None)]


def test_seeded_turns_are_unproven_and_a_save_draws_fresh_seeds(tmp_path):
    commitments = set()
    for name in ("first", "second"):
        play(SCENARIO + "turns: [{}]", seed=7).save_as(tmp_path / name)
        with Game.open(tmp_path / name) as game:
            game.turn()
            turns = result(game, "public")["turns"]
            assert [turn["proven"] for turn in turns] == [False, False, True]
            assert verify_game(game).failures == []
            commitments.add(turns[2]["commitment"])
    assert len(commitments) == 2


def test_what_is_not_an_export_is_refused():
    assert refused(verify_export, {"rules": "skirmish"}) == ["fault-not-an-export"]
