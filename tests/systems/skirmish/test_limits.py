import pytest

from tests.support import play, refused
from tests.systems.skirmish.battles import BLUE, RED, Fight, scenario
from voevoda.core import limits


@pytest.mark.parametrize("system", ["skirmish", "clash"])
def test_too_many_units_are_refused_before_any_is_read(system):
    host = {"units": {f"unit{number}": "unreadable" for number in range(limits.MAX_UNITS + 1)}}
    typed = {"rules": system, "sides": {"north": host, "south": {"units": {"blue": "unreadable"}}}}
    assert refused(play, typed)[0] == "limits-units"


def test_a_newcomer_counts_towards_the_limit(monkeypatch):
    position = Fight(RED, BLUE).game.position
    monkeypatch.setattr(limits, "MAX_UNITS", 1)
    sheet = {"template": "infantry", "at": [0, 0], "facing": "s"}
    assert refused(position.system.bring_in, position.state, "north", "late", sheet) == [
        "limits-units"
    ]


def test_the_largest_map_is_played_and_a_larger_refused():
    far = "blue: {template: infantry, at: [199, 199], facing: n}"
    fight = Fight(RED, far, "red: {attack: blue}", more="{map: {size: [200, 200]}}")
    assert fight["red"]["at"] != [2, 2]
    too_wide = scenario(RED, BLUE, more="{map: {size: [201, 10]}}")
    assert refused(play, too_wide) == ["fault-want-at-most"]
