"""Every key that the code can build from parts is in its catalogue."""

import pytest

from tests.generic.built_keys import faults, find_sites
from tests.generic.catalogues import PACKAGE, all_keys
from tests.generic.open_keys import open_keys


def test_every_key_that_the_code_builds_is_in_the_catalogue():
    sites, open_shapes = find_sites(PACKAGE, PACKAGE.parent), open_keys()
    assert open_shapes.keys() <= {site.shape for site in sites if None in site.values}, "unused"
    found = list(faults(sites, all_keys(), open_shapes))
    if found:
        pytest.fail("\n".join(found), pytrace=False)


# Each line says what must be found wrong with it, when the catalogue has only these keys.
KNOWN = {"duel-a", "duel-a-a", "duel-True", "duel-at_once", "duel-row-a", "duel-note-a"}
PLANTED = """\
from typing import Literal

from voevoda.core.messages import Msg, Term
from voevoda.core.quartermaster import News
from voevoda.core.turns import Reveal

ROWS = {"a": 1, "b": 2}


def typed(part: Literal["a", "b"], maybe: Literal["a"] | None, flag: bool, when: Reveal) -> None:
    Msg(f"duel-{part}")  # duel-b
    key = f"duel-{maybe}" if flag else "duel-a"  # duel-None
    print(f"duel-{flag}")  # duel-False
    Msg(f"duel-{when}")  # duel-at_close duel-next_turn
    Msg(f"duel-{part}-{part}")  # duel-a-b duel-b-a duel-b-b
    Msg(f"duel-{part!r}")  # unlisted
    Term(f"duel-{'row' if flag else 'b'}", "x")  # duel-b-
    Msg(f"duel-{'row'}")  # duel-row
    News(part)  # duel-note-b
    if part != "b" and when is Reveal.AT_ONCE:
        Msg(f"duel-{part}", when=Msg(f"duel-{when}"))


def untyped(text: str, count: int, rows: list[str]) -> None:
    Msg(f"duel-{text}")  # unlisted
    Msg(f"duel-{count}")  # unlisted
    Msg(f"{text}-{count}")  # unlisted
    print(f"{text}-name")  # unlisted
    print(f"{text}-{count}", f"font-size={count}")
    Msg(f"{text}-title")  # duel-title
    [Msg(f"duel-{row}") for row in rows]  # unlisted


def written(text: str) -> None:
    [Msg(f"duel-{row}") for row, number in ROWS.items()]  # duel-b
    chosen = "a" if text else "c"
    Msg(f"duel-{chosen}")  # duel-c
    replaced = "a"
    replaced = text
    Msg(f"duel-{replaced}")  # unlisted
    grown, filled = ["a"], {"a": 1}
    grown.append(text)
    filled[text] = 2
    [Msg(f"duel-{row}") for row in grown]  # unlisted
    [Msg(f"duel-{row}") for row in filled]  # unlisted
    _columns("a"), _columns("a", "d"), _label("a"), _label(text), _mapped("a"), map(_mapped, text)


def _columns(*names: str) -> object:
    return [Msg(f"duel-{name}") for name in names]  # duel-d


def _label(name: str) -> Msg:
    return Msg(f"duel-{name}")  # unlisted


def _mapped(name: str) -> Msg:
    return Msg(f"duel-{name}")  # unlisted
"""


def test_a_missing_key_and_a_part_that_cannot_be_listed_are_found(tmp_path):
    (folder := tmp_path / "duel").mkdir()
    (folder / "planted.py").write_text(PLANTED)
    found = faults(find_sites(folder, tmp_path), KNOWN, {"{}-title": {"duel-title"}})
    told = [
        (fault.partition(": ")[0], "unlisted" if "can't list" in fault else fault.split()[-1])
        for fault in found
    ]
    assert told == [
        (f"duel/planted.py:{number}", fault)
        for number, line in enumerate(PLANTED.splitlines(), 1)
        for fault in line.partition("#")[2].split()
    ]
