"""The referee's part in amendments and in a system's own entries, tried with `front`."""

from tests.support import data, play, refused, result

SCENARIO = """
rules: front
players: {masha: {side: north}}
sides:
  north:
    units: {first: {type: infantry, strength: 100, at: [0, 0]}}
    officers: {ivan: {unit: first}}
  south: {units: {rebels: {type: infantry, strength: 100, at: [1, 0]}}}
turns: [{dice: {first.damage.rebels: [1, 1, 1, 9], rebels.damage.first: [1, 1, 1, 1]}}]
"""
HOT_SPOT = "{officer: ivan, kind: light, dice: [{roll: first.damage.rebels, die: 1, face: 5}]}"


def test_an_edit_made_after_the_turn_is_applied_again_over_the_replay():
    game = play(SCENARIO)
    game.edit({"units.first.strength": 77}, "A storm")
    game.amend("masha", data(HOT_SPOT))
    units = result(game)["state"]["units"]
    assert (units["first"]["strength"], units["rebels"]["strength"]) == (77, 88)


def test_an_edit_that_the_replay_would_forbid_blocks_it_without_being_shown():
    game = play(SCENARIO.replace("strength: 100, at: [1, 0]", "strength: 10, at: [1, 0]"))
    game.edit({"units.rebels.morale": 0}, "Panic")
    game.edit({"units.rebels.morale": 50, "units.rebels.status": "active"}, "A rally")
    assert refused(game.amend, "masha", data(HOT_SPOT)) == ["fault-amend-blocked"]


def test_a_systems_own_entry_cannot_take_a_seats_id():
    entry = {"officer": "masha", "unit": "first"}
    assert refused(play(SCENARIO).enter, entry) == ["fault-id-taken"]
