"""Whatever happens to a game or its backup, `restore` gives the last acknowledged change."""

import shutil
import signal
from pathlib import Path
from random import Random

import pytest

from tests.trust.files import file_of, records
from tests.trust.fuzzing import cases
from tests.trust.processes import Child, needs_fork, run, succeed
from tests.trust.test_kills import die, die_at_byte, on_each_statement
from voevoda.app import backups

COMMANDS = ["turn game", "campaign pass ledger"]


@pytest.mark.parametrize("command", COMMANDS)
def test_fuzz_a_flipped_bit_or_a_cut_anywhere_is_restored(folder, command):
    file, random = file_of(command), Random(command)
    succeed(command)
    clean, whole = file.read_bytes(), records(file)
    used = [at for at, byte in enumerate(clean) if byte]
    for number in range(cases(60)):
        content = bytearray(clean)
        at = random.choice(used if number % 3 else used[:400])  # the header and the schema too
        content[at] ^= 1 << random.randrange(8)
        file.write_bytes(content if number % 5 else clean[:at])
        succeed(f"restore {file}")
        assert records(file) == whole, at


@needs_fork
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("is_the_first", [False, True])
def test_a_kill_during_a_backup_spoils_neither_copy(folder, tmp_path, command, is_the_first):
    def killed_in_the_backup(how):
        def back_up(*arguments, **keywords):
            how()
            return real(*arguments, **keywords)

        real, backups.back_up = backups.back_up, back_up
        run(command)

    def at_statement(number):
        left = iter(range(number, -1000, -1))
        return lambda: on_each_statement(lambda _: next(left) == 0 and die())

    file, random = file_of(command), Random(command)
    if is_the_first:
        shutil.rmtree(".voevoda")
    clean, before, size = (
        shutil.copytree(folder, tmp_path / "clean"),
        records(file),
        file.stat().st_size,
    )
    ways = [lambda: die_at_byte(random.randrange(1, size))] * 8
    for way in ways + [at_statement(number) for number in range(0 if is_the_first else 13)]:
        shutil.rmtree(".voevoda", ignore_errors=True)
        shutil.copytree(clean, folder, dirs_exist_ok=True)
        random.random()  # a child's draws are not seen here
        (child := Child(lambda way=way: killed_in_the_backup(way))).finish()
        assert child.signal == signal.SIGKILL
        after = records(file)
        file.rename("unharmed")
        if not is_the_first:
            succeed(f"restore {file}")
            assert records(file) in (before, after)
        Path("unharmed").replace(file)
        succeed("campaign pass ledger" if file.name == "ledger" else "turn game --bots")
        acknowledged = records(file)
        file.unlink()
        succeed(f"restore {file}")
        assert records(file) == acknowledged
