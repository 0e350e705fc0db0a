"""Voevoda beside its peers. See docs/benchmarks.md.

Any Python starts it. It keeps an environment of its own in benchmarks/.venv, and runs there.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEEDS = (HERE / "requirements.txt", HERE.parent / "pyproject.toml")


def candidates() -> Iterator[str | None]:
    yield os.environ.get("BENCHMARK_PYTHON")
    yield sys.executable
    yield shutil.which("python3.12")
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from map(str, sorted(pyenv.glob("versions/3.12*/bin/python"), reverse=True))
    yield from map(shutil.which, ("python3.13", "python3.14", "python3"))


def is_new_enough(python: str) -> bool:
    test = [python, "-c", "import sys; sys.exit(sys.version_info < (3, 12))"]
    return subprocess.run(test, capture_output=True).returncode == 0


def prepare() -> None:
    stamp = ENVIRONMENT / "installed"
    needs = hashlib.sha256(b"".join(file.read_bytes() for file in NEEDS)).hexdigest()
    if stamp.exists() and stamp.read_text() == needs:
        return
    print(f"Installing the peers in {ENVIRONMENT}", file=sys.stderr)
    if not PYTHON.exists():
        python = next(filter(is_new_enough, filter(None, candidates())), None)
        if python is None:
            sys.exit("The peers need Python 3.12 or later. Set BENCHMARK_PYTHON to its path.")
        subprocess.run([python, "-m", "venv", ENVIRONMENT], check=True)
    wanted = ["-e", str(HERE.parent), "-r", str(NEEDS[0])]
    subprocess.run([PYTHON, "-m", "pip", "install", "-qq", *wanted], check=True)
    stamp.write_text(needs)


if __name__ == "__main__":
    prepare()
    # Idle threads of NumPy's would be counted in the process's CPU time.
    quiet = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    try:
        sys.exit(subprocess.call([PYTHON, "-m", "suite", *sys.argv[1:]], cwd=HERE, env=quiet))
    except KeyboardInterrupt:
        sys.exit(130)
