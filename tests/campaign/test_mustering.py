"""What the GM types for a side is laid over the ledger's troops, alike in every system."""

import pytest

from tests.kit.ledger import enlist, muster
from tests.support import play
from voevoda.core.faults import Refusal
from voevoda.registry import quartermaster_class, system_class

UNITS = {
    "clash": "{type: militia}",
    "field": "{type: militia}",
    "front": "{type: infantry, strength: 10}",
    "generals": "{type: riflemen, count: 3}",
    "skirmish": "{template: infantry}",
}


def start(system, north="{}", more=""):
    quartermaster = quartermaster_class(system)(system_class(system).rules_type())
    armies = {
        side: enlist(quartermaster, "unit", **{id_: UNITS[system]})
        for side, id_ in (("north", "red"), ("south", "blue"))
    }
    scenario = f"{{rules: {system}, sides: {{north: {north}, south: {{}}}}, {more}}}"
    return play(muster(quartermaster, scenario, **armies)).position.state


def places_of_faults(*arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        start(*arguments, **keywords)
    return [fault.path for fault in caught.value.faults]


@pytest.mark.parametrize("system", UNITS)
@pytest.mark.parametrize("north", ["{units: null}", "{units: {red: null}}"])
def test_a_key_left_empty_changes_no_troop(system, north):
    assert start(system, north) == start(system)


@pytest.mark.parametrize("system", UNITS)
def test_a_fault_is_placed_where_it_was_typed(system):
    misspelt = places_of_faults(system, "{units: {red: {nmae: Reds}}}")
    assert misspelt == [("sides", "north", "units", "red", "nmae")]
    assert places_of_faults(system, more="map: 5") == [("map",)]
