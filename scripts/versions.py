"""Pin the libraries' versions, or test the ends of the ranges that pyproject.toml allows.

python scripts/versions.py pin [--upgrade | --upgrade-package NAME]
python scripts/versions.py test [lowest | newest] [PYTEST ARGUMENTS]
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from run import CONSTRAINTS, PYPROJECT, ROOT, build_requirements, install, pip_install, program_in

ENVIRONMENTS = ROOT / ".venvs"
UV = "uv>=0.14,<1"
RESOLUTIONS = {"lowest": "lowest-direct", "newest": "highest"}
# An old release may have no wheel for a new Python. odfpy has none for any.
WHEELS = ("--only-binary", ":all:", "--no-binary", "odfpy")


def requirements() -> list[str]:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    return [*project["dependencies"], *extras, *build_requirements()]


def name_of(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def resolve(output: Path, *options: str) -> list[str]:
    """uv only chooses the versions. It lives apart, so that it works when the list is stale."""
    tools = ENVIRONMENTS / "uv"
    pip_install(tools, UV)
    command = [program_in(tools, "uv"), "pip", "compile", "-", "--output-file", str(output)]
    command += ["--quiet", "--no-header", "--no-annotate", "--python", sys.executable, *options]
    if subprocess.run(command, input="\n".join(requirements()), text=True, check=False).returncode:
        sys.exit("Could not choose the versions: see uv's message above.")
    return output.read_text("utf-8").splitlines()


def pin(options: list[str]) -> int:
    """One version of each library for every system and Python. Those listed stay if they can."""
    oldest = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]["requires-python"]
    everywhere = ["--universal", "--python-version", oldest.removeprefix(">=")]
    lines = resolve(CONSTRAINTS, *everywhere, "--fork-strategy", "fewest", *options)
    pins = [line.partition(" ;")[0] for line in lines]  # a constraint installs nothing by itself
    direct = set(map(name_of, requirements()))
    text = [
        "# The tested versions. Written by `python scripts/versions.py pin`.",
        *(line for line in pins if name_of(line) in direct),
        "",
        "# What those need, on any system.",
        *(line for line in pins if name_of(line) not in direct),
    ]
    CONSTRAINTS.write_text("\n".join(text) + "\n", "utf-8", newline="\n")
    return 0


def test(arguments: list[str]) -> int:
    ends = list(RESOLUTIONS)
    if arguments and arguments[0] in ends:
        ends, arguments = arguments[:1], arguments[1:]
    statuses = {end: _test_on(end, arguments) for end in ends}
    for end, status in statuses.items():
        print(f"The {end} versions: {'FAILED' if status else 'passed'}")
    return int(any(statuses.values()))


def _test_on(end: str, arguments: list[str]) -> int:
    environment, versions = ENVIRONMENTS / end, ENVIRONMENTS / f"{end}.txt"
    resolve(versions, "--upgrade", "--resolution", RESOLUTIONS[end], *WHEELS)
    install(environment, versions, "[dev]")
    return subprocess.run([program_in(environment, "pytest"), *arguments], check=False).returncode


def main(arguments: list[str]) -> int:
    commands = {"pin": pin, "test": test}
    if not arguments or arguments[0] not in commands:
        print(__doc__, file=sys.stderr)
        return 2
    return commands[arguments[0]](arguments[1:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
