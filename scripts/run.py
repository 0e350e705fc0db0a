"""Run a command in the project's own environment, installing whatever it needs first.

python scripts/run.py voevoda demo
python scripts/run.py pytest
"""

import compileall
import hashlib
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = ROOT / "pyproject.toml"
CONSTRAINTS = ROOT / "constraints.txt"
ENVIRONMENT = ROOT / ".venv"


def program_in(environment: Path, name: str) -> str:
    return str(environment / ("Scripts" if os.name == "nt" else "bin") / name)


def pip_install(environment: Path, *arguments: str) -> None:
    """Makes the environment first, if there is none."""
    if not any(Path(program_in(environment, name)).exists() for name in ("pip", "pip.exe")):
        venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    pip = [program_in(environment, "python"), "-m", "pip", "install", "--quiet"]
    if subprocess.run([*pip, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(f"Could not install into {environment}: see pip's message above.")


def build_requirements() -> list[str]:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))
    return [*project["build-system"]["requires"], *project["dependency-groups"]["build"]]


def install(environment: Path, constraints: Path, extras: str) -> None:
    """Install the project at the listed versions, unless that has been done already."""
    digest = hashlib.sha256(PYPROJECT.read_bytes() + constraints.read_bytes()).hexdigest()
    stamp = environment / "installed"
    if stamp.exists() and stamp.read_text() in (digest + extras, digest + "[dev]"):
        return
    print(f"Installing into {environment.name} ...", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    pinned = ("--constraint", str(constraints))
    # pip's isolated builds ignore constraints, so the build tools go into the environment.
    pip_install(environment, *pinned, *build_requirements())
    pip_install(environment, *pinned, "--no-build-isolation", "--editable", f".{extras}")
    # Where Python is told to keep no bytecode, every process would compile the source afresh.
    compileall.compile_dir(ROOT / "src", quiet=1)
    stamp.write_text(digest + extras)


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    program, *rest = arguments
    install(ENVIRONMENT, CONSTRAINTS, "" if program == "voevoda" else "[dev]")
    return subprocess.run([program_in(ENVIRONMENT, program), *rest], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
