"""Run every fuzz test at length, and play random games of each system.

python scripts/run.py python scripts/fuzz.py [--cases N] [--games N] [pytest's own arguments]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--cases", type=int, default=5000, help="for each fuzz test")
    parser.add_argument("--games", type=int, default=1000, help="for each system")
    values, for_pytest = parser.parse_known_args()
    sizes = {"VOEVODA_FUZZ": str(values.cases), "VOEVODA_FUZZ_GAMES": str(values.games)}
    command = [sys.executable, "-m", "pytest", "-k", "fuzz or random_legal_games", *for_pytest]
    return subprocess.run(command, cwd=ROOT, env=os.environ | sizes, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
