"""Run a command in the project's own environment, installing whatever it needs first.

python scripts/run.py voevoda demo
python scripts/run.py pytest
"""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def install(extras: str) -> None:
    """Install the project, unless this very pyproject.toml has been installed already."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing into .venv ...", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=True)
    # Where Python is told to keep no bytecode, every process would compile the source afresh.
    compileall.compile_dir(ROOT / "src", quiet=1)
    stamp.write_text(digest)


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    program, *rest = arguments
    install("" if program == "voevoda" else "[dev]")
    return subprocess.run([str(PROGRAMS / program), *rest], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
