"""Build or check the web client. It needs Node.js; running Voevoda does not.

python scripts/run.py python scripts/frontend.py build    # into src/voevoda/web/static
python scripts/run.py python scripts/frontend.py check    # types, linter, tests, a fresh build
"""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from voevoda.web.app import build_api

ROOT = Path(__file__).resolve().parent.parent
FRONTEND = ROOT / "frontend"
BUILT = ROOT / "src" / "voevoda" / "web" / "static"


def npm(*arguments: str) -> None:
    if (program := shutil.which("npm")) is None:
        sys.exit("The web client needs Node.js 20.19 or newer, with npm.")
    if subprocess.run([program, *arguments], cwd=FRONTEND, check=False).returncode:
        sys.exit(f"npm {' '.join(arguments)} failed.")


def install() -> None:
    """The locked packages, unless they are there already."""
    digest = hashlib.sha256((FRONTEND / "package-lock.json").read_bytes()).hexdigest()
    stamp = FRONTEND / "node_modules" / "installed"
    if not stamp.exists() or stamp.read_text() != digest:
        npm("ci", "--no-audit", "--no-fund")
        stamp.write_text(digest)


def write_types() -> None:
    (FRONTEND / "openapi.json").write_text(json.dumps(build_api().openapi()), "utf-8")
    npm("run", "--silent", "api")


def build(folder: Path = BUILT) -> None:
    npm("run", "--silent", "build", "--", "--outDir", str(folder))


def files_in(folder: Path) -> dict[str, str]:
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


def check() -> None:
    for script in ("types", "lint", "test"):
        npm("run", "--silent", script)
    with TemporaryDirectory() as folder:
        build(Path(folder))
        if files_in(Path(folder)) != files_in(BUILT):
            sys.exit("web/static is not the build of frontend/. Build it, and commit it.")


def main(arguments: list[str]) -> int:
    if arguments not in (["install"], ["build"], ["check"]):
        print(__doc__, file=sys.stderr)
        return 2
    install()
    if arguments != ["install"]:
        write_types()
        (build if arguments == ["build"] else check)()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
