"""A damaged or newer file gets a message that says so, and is left as it is."""

import zlib
from pathlib import Path
from random import Random

import pytest

from tests.trust.files import CHANGES, file_of, look_at, records, sql
from tests.trust.fuzzing import cases
from tests.trust.processes import run, succeed

HARMS = {
    "cut in half": lambda good: good[: len(good) // 2],
    "cut in a page": lambda good: good[:-3000],
    "cut after the header": lambda good: good[:100],
    "zeroed after a page": lambda good: good[:4096].ljust(len(good), b"\0"),
    "a bad signature": lambda good: b"X" + good[1:],
    "a bad schema": lambda good: good.replace(b"CREATE TABLE salt", b"CREATE \xff\xfeBLE salt"),
    "sent as text": lambda good: good.replace(b"\n", b"\r\n"),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("command", ["turn game", "campaign pass ledger"])
def test_a_damaged_file_is_named_and_left_alone(folder, command, harm):
    file = file_of(command)
    file.write_bytes(content := HARMS[harm](file.read_bytes()))
    for ran in map(run, (command, look_at(file))):
        assert (ran.status, ran.out) == (2, "")
        assert ran.err.startswith(f"{file}: ")
        assert "damaged" in ran.err
    assert run(f"example skirmish -o {file}").status == 2
    assert file.read_bytes() == content


@pytest.mark.parametrize("command", CHANGES)
def test_a_newer_file_is_named_and_left_alone(folder, command):
    sql(file := file_of(command), "PRAGMA user_version = 1000")
    content = file.read_bytes()
    for ran in map(run, (command, look_at(file))):
        assert ran.status == 2
        assert "newer Voevoda" in ran.err
    assert file.read_bytes() == content


def test_damage_to_an_old_record_stops_writing_but_not_reading(folder):
    shown = succeed("show game")
    sql(
        "game",
        "UPDATE journal SET body = ? WHERE kind = 'position' AND turn = 1",
        zlib.compress(b""),
    )
    content = Path("game").read_bytes()
    assert "damaged" in run("turn game").err
    assert succeed("show game") == shown
    assert "Turn 1:" in run("verify game").out
    assert Path("game").read_bytes() == content


@pytest.mark.parametrize("column", ["kind", "turn", "hash", "body"])
@pytest.mark.parametrize("value", [None, -7.5, b"-7"])
@pytest.mark.parametrize("command", ["turn game", "campaign pass ledger"])
def test_a_value_of_the_wrong_type_is_damage(folder, command, value, column):
    file = file_of(command)
    sql(file, "CREATE TABLE loose AS SELECT * FROM journal")  # without NOT NULL
    sql(file, "DROP TABLE journal")
    sql(file, "ALTER TABLE loose RENAME TO journal")
    clean = file.read_bytes()
    for (number,) in sql(file, "SELECT max(number) FROM journal GROUP BY kind"):
        file.write_bytes(clean)
        sql(file, f"UPDATE journal SET {column} = ? WHERE number = ?", value, number)
        content = file.read_bytes()
        assert "damaged" in run(command).err
        if file.name == "game":
            assert run("verify game").status in (1, 2)
        assert file.read_bytes() == content


@pytest.mark.parametrize("command", ["turn game", "campaign pass ledger"])
def test_the_chain_goes_on_from_a_hash_whose_text_became_bytes(folder, command):
    sql(file := file_of(command), "UPDATE journal SET hash = CAST(hash AS BLOB)")
    before = records(file)
    succeed(command)
    assert len(records(file)) > len(before)  # which also follows the chain


@pytest.mark.parametrize("command", ["order game south south.yaml", "campaign pass ledger"])
def test_fuzz_a_flipped_bit_is_noticed_or_harmless(folder, command):
    file, random = file_of(command), Random(command)
    clean = file.read_bytes()
    succeed(command)
    after, noticed = records(file), 0
    used = [at for at, byte in enumerate(clean) if byte]
    for _ in range(cases(80)):
        content = bytearray(clean)
        content[at := random.choice(used)] ^= 1 << random.randrange(8)
        file.write_bytes(content)
        if (ran := run(command)).status == 0:
            assert records(file) == after, at
        else:
            noticed += 1
            assert (ran.status, file.read_bytes()) == (2, content), at
            assert run(look_at(file)).status in (0, 2)
            if file.name == "game":
                assert run("verify game").status != 0 or "read-only" in ran.err, at
    assert noticed


def test_a_ledger_names_its_damaged_battle_and_goes_on(folder):
    succeed("campaign enter ledger war/1-march.yaml")
    succeed("campaign battle ledger ford war/2-ford.yaml")
    Path("ford").write_bytes(Path("ford").read_bytes()[:5000])
    ran = run("campaign pass ledger")
    assert (ran.status, ran.err.partition(".")[0]) == (0, "ford: warning: The game file is damaged")
