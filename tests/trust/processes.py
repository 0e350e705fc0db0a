"""Commands run in this process, or in a forked one that a test can harm."""

import io
import json
import os
import traceback
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from voevoda.cli.main import main
from voevoda.storage.journal import VERIFIED_FILES

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX processes")


@dataclass
class Ran:
    status: int
    out: str
    err: str


def run(command):
    VERIFIED_FILES.clear()  # as in a new process
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([*command.split(), "--lang", "en"])
    return Ran(status, out.getvalue(), err.getvalue())


def succeed(command):
    ran = run(command)
    assert ran.status == 0, (command, ran.err or ran.out)
    return ran.out


class Child:
    """Calls `work` in a forked process. Its result must be JSON data."""

    def __init__(self, work):
        self._pipe, writing = os.pipe()
        self.pid = os.fork()
        if self.pid:
            os.close(writing)
            return
        try:
            try:
                answer = {"result": work()}
            except BaseException:
                answer = {"error": traceback.format_exc()}
            with os.fdopen(writing, "w") as pipe:
                json.dump(answer, pipe)
        finally:
            os._exit(0)

    def finish(self):
        """The result; or None, with `signal` set, if the process was killed."""
        with os.fdopen(self._pipe) as pipe:
            text = pipe.read()
        status = os.waitpid(self.pid, 0)[1]
        self.signal = os.WTERMSIG(status) if os.WIFSIGNALED(status) else None
        if self.signal:
            return None
        answer = json.loads(text)
        assert "error" not in answer, answer["error"]
        return answer["result"]


def run_forked(command, prepare):
    def work():
        prepare()
        return vars(run(command))

    return Ran(**Child(work).finish())
