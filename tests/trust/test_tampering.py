"""What someone with an SQLite editor, or with the salt and a script, can and can't hide."""

import json
import re
import zlib
from pathlib import Path

import pytest

from tests.trust.files import rechain, sql
from tests.trust.processes import run, succeed


def change(kind, turn, alter):
    """Alter the last record of that kind and turn."""
    query = "SELECT number, body FROM journal WHERE kind = ? AND turn = ? ORDER BY number"
    number, packed = sql("game", query, kind, turn)[-1]
    alter(body := json.loads(zlib.decompress(packed)))
    assert body != json.loads(zlib.decompress(packed))
    packed = zlib.compress(json.dumps(body).encode())
    sql("game", "UPDATE journal SET body = ? WHERE number = ?", packed, number)


def seal_of(turn):
    """As the public post of that turn gives it."""
    seal = json.loads(succeed("show game --as public --format json"))["turns"][turn]["chain"]
    assert seal in succeed(f"show game --turn {turn} --format bbcode")
    return seal


def turns_blamed(command="verify game"):
    ran = run(command)
    assert ran.status == 1, ran.out + ran.err
    assert ran.out.startswith("The check FAILED")
    return {int(turn) for turn in re.findall(r"^Turn (\d+):", ran.out, re.MULTILINE)}


def another_face(operation):
    faces = operation["rolls"][0]["faces"]
    faces[0] = faces[0] % 6 + 1


def another_face_told(operation):
    faces = next(event["faces"][0] for event in operation["events"] if event["faces"])
    faces[0] = faces[0] % 6 + 1


CHANGES = {
    "a roll": lambda: change("turn", 2, another_face),
    "an event": lambda: change("turn", 2, another_face_told),
    "a seed": lambda: change("lot", 2, lambda turn_seed: turn_seed.update(seed="0" * 64)),
    "an order that was played": lambda: change(
        "turn", 2, lambda operation: operation["orders"].pop("south")
    ),
    "an order that was handed in": lambda: change("desk", 1, lambda d: d["orders"].pop("south")),
    "the state": lambda: change("position", 2, lambda p: p["state"]["units"]["red"].update(hp=1)),
}


@pytest.mark.parametrize("what", CHANGES)
def test_a_change_fails_and_names_the_turn(folder, what):
    CHANGES[what]()
    assert turns_blamed() == {2}


@pytest.mark.parametrize("what", ["a roll", "an event", "a seed"])
def test_changed_dice_name_the_turn_even_under_a_new_chain(folder, what):
    CHANGES[what]()
    rechain()
    assert turns_blamed() == {2}


@pytest.mark.parametrize("what", CHANGES)
def test_a_rewritten_journal_fails_against_that_post_and_all_later_ones(folder, what):
    seals = [seal_of(turn) for turn in range(4)]
    rechain()
    succeed(f"verify game --posted {seals[3]}")
    CHANGES[what]()
    rechain()
    for turn, seal in enumerate(seals):
        assert (f"was posted: {seal}" in run(f"verify game --posted {seal}").out) == (turn >= 2)
    turns_blamed(f"verify game --posted {seals[3]}")


def turn_of_each_record():
    """A turn's records run from the first order for it to the head that it leaves."""
    turns, playing = {}, 0
    for number, kind, turn in sql("game", "SELECT number, kind, turn FROM journal ORDER BY 1"):
        turns[number] = playing
        playing += kind == "desk" and turn == playing
    return turns


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM journal",
        "UPDATE journal SET body = 'text'",
        "UPDATE journal SET hash = 'other'",
        "UPDATE journal SET turn = turn + 7",
    ],
)
def test_any_record_dropped_or_relabelled_names_its_turn(folder, statement):
    clean, turns = Path("game").read_bytes(), turn_of_each_record()
    del turns[max(turns)]  # without its last record, a journal is only shorter
    for number, turn in turns.items():
        Path("game").write_bytes(clean)
        sql("game", f"{statement} WHERE number = ?", number)
        assert turns_blamed() == {turn}, number


def test_a_journal_cut_anywhere_before_a_post_fails_against_it(folder):
    seal, turns = seal_of(3), turn_of_each_record()
    for number in reversed([number for number, turn in turns.items() if turn <= 3]):
        sql("game", "DELETE FROM journal WHERE number >= ?", number)
        turns_blamed(f"verify game --posted {seal}")
    assert turns_blamed() == {0}  # nothing is left


def test_an_older_copy_played_again_fails_against_the_post(folder):
    older = Path("game").read_bytes()
    succeed("turn game")
    seal = seal_of(4)
    Path("game").write_bytes(older)
    succeed("order game south south.yaml")
    succeed("turn game")
    succeed("verify game")
    turns_blamed(f"verify game --posted {seal}")


def test_an_honest_undo_keeps_every_seal(folder):
    seal = seal_of(3)
    succeed("undo game")
    succeed("turn game")
    assert "undone and played again: 3" in succeed(f"verify game --posted {seal}")
