"""Installing the example system as a user would, but into a folder, and offline."""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "snowball"
# The example as it was released: a program that must keep working, so it is never edited.
RELEASED_EXAMPLE = Path(__file__).with_name("snowball-0.1")


def install_example(target, example=EXAMPLE):
    """Returns the environment of a process that has `snowball` beside the bundled systems."""
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", target, example]
    lenient = os.environ | {"PYTHONWARNINGS": ""}  # pip's own deprecations are not ours
    ran = subprocess.run(command, env=lenient, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    paths = filter(None, (str(target), os.environ.get("PYTHONPATH")))
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"}
