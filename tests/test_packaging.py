"""The wheel holds all that the product needs."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_the_wheel_plays_and_draws_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    shipped = {file.relative_to(site) for file in (site / "voevoda").rglob("*.*")}
    source = (file for file in (ROOT / "src" / "voevoda").rglob("*.*") if file.suffix != ".pyc")
    assert shipped == {file.relative_to(ROOT / "src") for file in source}
    program = """
import voevoda
from voevoda.cli.main import main
from voevoda.registry import system_names
for command in ("example skirmish --lang ru -o s.yaml", "new game s.yaml", "map game -o map.png"):
    assert main(command.split()) == 0
for system in system_names():
    assert main(["demo", system, "--seed", "1", "--format", "html", "-o", f"{system}.html"]) == 0
print(voevoda.__file__)
"""
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
    run = subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    assert "Белые волки" in run.stdout
    assert str(site) in run.stdout
    assert len(list(tmp_path.glob("*.html"))) == 7
