"""The quick tier's rule."""

from pathlib import Path
from types import SimpleNamespace

from tests.conftest import SLOW_FILES, mark_quick

TESTS = Path(__file__).parent
FILES = sorted(TESTS.rglob("test_*.py"))


def quick_among(cases):
    marked = []
    items = [
        SimpleNamespace(
            nodeid=name,
            path=TESTS / name.partition("::")[0],
            fixturenames=fixtures,
            add_marker=lambda _, name=name: marked.append(name),
        )
        for name, fixtures in cases.items()
    ]
    mark_quick(items)
    return marked


def test_only_first_cases_outside_the_browser_and_the_slow_files_are_quick():
    cases = {
        "core/test_dice.py::test_a[1]": [],
        "core/test_dice.py::test_a[2]": [],
        "core/test_dice.py::test_b": ["browser"],
        "trust/test_kills.py::test_a": [],
    }
    assert quick_among(cases) == ["core/test_dice.py::test_a[1]"]


def test_every_layer_and_system_keeps_a_quick_file():
    quick = quick_among({f"{file}::test": [] for file in FILES})
    left_out = {file.parent for file in FILES} - {Path(name).parent for name in quick}
    assert left_out == {TESTS / "trust"}


def test_every_pattern_of_slow_files_matches_one():
    assert [p for p in SLOW_FILES if not any(file.match(p) for file in FILES)] == []
