"""constraints.txt agrees with pyproject.toml, and scripts/run.py installs from it."""

import re
import subprocess
import sys
import tomllib
import warnings

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import run

REWRITE = "run: python scripts/versions.py pin"


def pins():
    """Those that pyproject.toml names, and those that they need."""
    parts = run.CONSTRAINTS.read_text("utf-8").split("\n\n")
    return [[line for line in part.splitlines() if not line.startswith("#")] for part in parts]


def test_the_list_holds_one_version_for_each_name_and_nothing_else():
    direct, indirect = pins()
    lines = direct + indirect
    assert [line for line in lines if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == []
    assert len({line.partition("==")[0] for line in lines}) == len(lines)


def test_the_list_agrees_with_pyproject():
    project = tomllib.loads(run.PYPROJECT.read_text("utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    wanted = list(map(Requirement, [*project["dependencies"], *extras, *run.build_requirements()]))
    listed = dict(line.split("==") for line in pins()[0])
    assert set(listed) == {canonicalize_name(each.name) for each in wanted}, REWRITE
    for each in wanted:
        assert listed[canonicalize_name(each.name)] in each.specifier, REWRITE


@pytest.fixture
def pip_calls(monkeypatch):
    calls = []
    monkeypatch.setattr(run, "pip_install", lambda _, *words: calls.append(" ".join(words)))
    monkeypatch.setattr(run.compileall, "compile_dir", lambda *_, **__: None)
    return calls


def test_the_backend_and_the_libraries_are_installed_from_the_list(tmp_path, pip_calls):
    run.install(tmp_path, run.CONSTRAINTS, "")
    tools, project = pip_calls
    assert all(f"--constraint {run.CONSTRAINTS}" in call for call in pip_calls)
    assert "hatchling" in tools
    assert "--no-build-isolation" in project


def test_it_installs_again_only_when_the_list_changes_or_more_is_needed(tmp_path, pip_calls):
    def installs(listed, extras):
        pip_calls.clear()
        (tmp_path / "list.txt").write_text(listed)
        run.install(tmp_path, tmp_path / "list.txt", extras)
        return bool(pip_calls)

    assert installs("rich==14", "")
    assert not installs("rich==14", "")
    assert installs("rich==14", "[dev]")
    assert not installs("rich==14", "")
    assert installs("rich==15", "")
    assert installs("rich==14", "[dev]")


@pytest.mark.parametrize("category", [DeprecationWarning, FutureWarning, UserWarning])
def test_a_deprecation_fails_a_test(category):
    with pytest.raises(category):
        warnings.warn("`old` is deprecated", category, stacklevel=1)


def test_a_deprecation_fails_a_process_that_a_test_starts():
    program = "import warnings; warnings.warn('old', DeprecationWarning)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 1
