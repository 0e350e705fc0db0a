"""Installing the example system as a user would, but into a folder, and offline."""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "snowball"


def install_example(target):
    """Returns the environment of a process that has `snowball` beside the bundled systems."""
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", target, EXAMPLE]
    lenient = os.environ | {"PYTHONWARNINGS": ""}  # pip's own deprecations are not ours
    ran = subprocess.run(command, env=lenient, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return os.environ | {"PYTHONPATH": str(target), "PYTHONUTF8": "1"}
