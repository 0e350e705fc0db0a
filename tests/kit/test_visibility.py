from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

import pytest

from voevoda.core.schema import dump
from voevoda.core.viewers import GM, PUBLIC, Seen, side_viewer
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import (
    GmOnly,
    Known,
    Own,
    Public,
    Record,
    clearance_of,
    imagined,
    visible,
)


@dataclass(frozen=True)
class Purse(Record):
    guesses: ClassVar = {"gold": 5}

    gold: Own[int]


@dataclass(frozen=True)
class Spy(Record):
    hidden_as = "null"

    side: Public[str]
    skill: Known[int | None]
    purses: Public[tuple[Purse, ...]]


@dataclass(frozen=True)
class War(Record):
    sides: Public[dict[str, Purse]]
    spies: Public[dict[str, Spy]]
    plot: GmOnly[str] = ""
    unmarked: dict[str, int] = field(default_factory=dict)


WAR = War({"a": Purse(1), "b": Purse(2)}, {"x": Spy("a", 7, (Purse(3),))}, "twist", {"n": 1})


def seen_by(viewer, knows=lambda side: False):
    return visible(WAR, clearance_of(viewer, WAR.sides, knows))


def test_a_side_sees_its_own_records_wherever_they_are_kept():
    assert dump(War, seen_by(side_viewer("a"))) == {
        "sides": {"a": {"gold": 1}, "b": {}},
        "spies": {"x": {"side": "a", "skill": 7, "purses": [{"gold": 3}]}},
    }


def test_known_figures_are_not_yet_own_secrets():
    spy = {"side": "a", "skill": None, "purses": [{}]}
    assert dump(War, seen_by(PUBLIC))["spies"]["x"] == spy
    assert dump(War, seen_by(PUBLIC, lambda side: True))["spies"]["x"] == spy | {"skill": 7}


def test_a_field_with_no_mark_is_hidden_even_from_the_gm():
    view = seen_by(GM)
    assert (view.plot, view.unmarked, view.hides("unmarked")) == ("twist", {}, True)
    assert "unmarked" not in dump(War, view)


def test_an_imagined_state_takes_the_guesses_for_the_truth():
    state = imagined(seen_by(side_viewer("b")))
    assert state == War({"a": Purse(5), "b": Purse(2)}, {"x": Spy("a", None, (Purse(5),))})
    assert dump(War, state)["sides"]["a"] == {"gold": 5}


def test_a_field_that_can_be_hidden_needs_a_guess():
    @dataclass
    class Careless(Record):
        secret: int

    with pytest.raises(TypeError, match=r"Careless\.secret"):
        visible(Careless(1), clearance_of(PUBLIC, ()))


@dataclass
class Merchant(Copyable, Record):
    side: Public[str]
    purse: Own[int] = 0

    @cached_property
    def is_rich(self):
        return self.purse > 10


def test_a_copyable_record_keeps_its_secrets_and_what_was_cached_from_them():
    merchant, clearance = Merchant("red", 50), {"red": Seen.ALL}
    assert visible(merchant, clearance, purse=70) == Merchant("red", 0)
    assert merchant.is_rich
    assert not visible(merchant, clearance).is_rich
    with pytest.raises(TypeError, match="prse"):
        visible(Merchant("red"), clearance, prse=1)


@dataclass(frozen=True)
class Chest:
    purse: Purse


@dataclass(frozen=True)
class Letter:
    text: Own[str]


@pytest.mark.parametrize("value", [Chest(Purse(1)), Letter("at dawn")])
def test_a_value_that_would_be_shown_with_its_secrets_is_an_error(value):
    @dataclass(frozen=True)
    class Camp(Record):
        things: Public[tuple[type(value), ...]]

    with pytest.raises(TypeError, match=f"{type(value).__name__} .* must inherit from Record"):
        visible(Camp((value,)), clearance_of(PUBLIC, ()))


@dataclass(frozen=True)
class Road:
    branches: tuple["Road", ...] = ()


@dataclass(frozen=True)
class Rider(Record):
    road: Public[Road]
    escort: Public[tuple["Rider", ...]] = ()
    errand: Own[str] = ""


def test_a_record_whose_type_is_in_quotes_keeps_its_secrets():
    rider = Rider(Road(), (Rider(Road(), errand="spy"),))
    assert visible(rider, clearance_of(PUBLIC, ())) == Rider(Road(), (Rider(Road()),))
