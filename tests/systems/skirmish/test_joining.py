import pytest

from tests.support import refused, report
from tests.systems.skirmish.battles import (
    BLUE,
    CALM,
    FAR,
    RED,
    Fight,
    army,
    hero,
    offered,
    unit,
    warnings,
)

IVAN = hero("ivan", "warrior", (2, 1))
LED = army(RED, "ivan: {class: warrior, attached_to: red}")
JOIN, DETACH = "ivan: {join: red}", "red: {detach: ivan}"
FIGURES = "attack defence mobility"


def test_a_hero_who_has_joined_goes_with_the_unit_at_its_old_pace_until_the_next_round():
    march = "red: {move: [2, 11]}"
    assert Fight(army(RED, IVAN), FAR, f"{JOIN}, {march}")["ivan"]["at"] == [2, 4]
    assert Fight(army(RED, IVAN), FAR, f"{JOIN}, {march}", march)["ivan"]["at"] == [2, 7]


def test_a_hero_who_has_joined_is_out_of_reach():
    blue = unit("blue", (2, 0))
    fight = Fight(army(RED, IVAN), blue, f"{JOIN}, blue: {{attack: ivan}}")
    assert (fight.blows, fight.failures) == ([], [("blue", "no_target")])


def test_he_may_give_a_command_first():
    turn = "ivan: {join: red, command: {name: attack, target: red}}"
    assert Fight(army(RED, IVAN), FAR, turn).figures("red", FIGURES) == [6, 3, 3]


@pytest.mark.parametrize(("row", "host"), [(5, "red"), (6, None)])
def test_the_step_into_the_unit_costs_a_point(row, host):
    fight = Fight(army(RED, hero("ivan", "warrior", (2, row), "n")), FAR, JOIN)
    assert fight["ivan"]["attached_to"] == host
    assert fight.failures == ([] if host else [("ivan", "not_joined_yet")])


@pytest.mark.parametrize("way", ["", "move: [2, 7]"])
def test_the_order_can_stand(way):
    north = army(RED, hero("ivan", "warrior", (2, 9), "n"))
    fight = Fight(north, FAR, f"ivan: {{join: red, repeat: true, {way}}}", "", "")
    assert fight["ivan"]["attached_to"] == "red"


def test_of_two_heroes_the_first_gets_the_place():
    north = army(RED, IVAN, hero("oleg", "warrior", (2, 3)))
    turn = f"{JOIN}, oleg: {{join: red}}"
    assert Fight(north, FAR, turn).failures == [("oleg", "cannot_join")]
    fight = Fight(north, FAR, turn, DETACH, rules="{heroes_per_unit: 2}")
    assert (fight["oleg"]["attached_to"], fight.figures("red", FIGURES)) == ("red", [4, 3, 3])


def test_one_hero_relieves_another_in_a_round():
    north = army(LED, hero("king", "ruler", (2, 3)))
    fight = Fight(north, FAR, f"{DETACH}, king: {{join: red}}")
    assert fight.figures("red", FIGURES + " morale") == [3, 2, 4, 4]


def test_a_unit_that_has_died_cannot_be_joined():
    north = army(unit("red", (2, 2), extra="hp: 1"), IVAN)
    fight = Fight(north, unit("blue", (2, 3), "n", "mobility: 5"), f"{JOIN}, blue: {{attack: red}}")
    assert fight.failures == [("ivan", "cannot_join")]


def test_an_assassin_is_seen_once_he_joins_and_not_before():
    north = army(unit("red", (2, 2), extra="traits: [assassin]"), hero("ivan", "assassin", (2, 9)))
    assert "ivan" not in report(Fight(north, FAR, JOIN).game, "south")
    assert Fight(north, FAR, JOIN, JOIN, JOIN).seen_by("south")["ivan"]["attached_to"] == "red"


def test_the_bonus_is_gone_before_the_unit_acts():
    fight = Fight(LED, FAR, "red: {detach: {hero: ivan, to: [1, 1]}, move: [2, 11]}")
    assert (fight["red"]["at"], fight["ivan"]["at"]) == ([2, 4], [1, 1])


def test_a_hero_who_has_left_can_be_struck():
    """He faces as his unit did, so this is his rear: 3 + 6 against 4 - 1 + 1."""
    turn = f"{DETACH}, blue: {{attack: nearest}} | blue.attack: 6, ivan.defence: 1"
    assert Fight(LED, unit("blue", (2, 0)), turn, rules=CALM)["ivan"]["hp"] == 1


@pytest.mark.parametrize("more", ["", DETACH])
def test_the_hero_may_be_given_the_order_himself(more):
    fight = Fight(LED, FAR, f"ivan: {{detach: ivan}}, {more}")
    assert (fight["ivan"]["at"], fight["red"]["attack"], fight.failures) == ([2, 1], 3, [])


@pytest.mark.parametrize(
    ("words", "at"),
    [
        ("ivan: выйти из отряда", [2, 1]), ("ivan выходит из отряда на 1,1", [1, 1]),
        ("ivan: leave the unit", [2, 1]), ("red: отпустить ivan на 3,1", [3, 1]),
        ("red: detach ivan", [2, 1]),
    ],
)  # fmt: skip
def test_leaving_and_joining_in_words(words, at):
    fight = Fight(LED, FAR)
    for text, place in ((words, at), ("ivan: присоединиться к red", [2, 2])):
        fight.game.submit("north", text)
        fight.game.turn()
        assert fight["ivan"]["at"] == place


def test_he_can_think_better_of_it():
    fight = Fight(LED, FAR)
    assert offered(fight, "ivan", {}) == {"detach.hero": ["ivan"]}
    for order in ("ivan: leave the unit", "ivan: hold"):
        fight.game.submit("north", order)
    fight.game.turn()
    assert fight["ivan"]["attached_to"] == "red"


@pytest.mark.parametrize(("may_leave", "actors"), [(True, ["red", "ivan"]), (False, ["red"])])
def test_he_can_be_given_an_order_and_owes_none(may_leave, actors):
    position = Fight(LED, FAR, rules=f"{{join_in_battle: {may_leave}}}").game.position
    system, state = position.system, position.state
    assert list(system.actors(state)) == [*actors, "far"]
    assert [due.actor for due in system.awaiting(state, {})] == ["red", "far"]


def test_he_needs_a_free_hex():
    fight = Fight(LED, BLUE, "red: {detach: {hero: ivan, to: [2, 3]}}")
    assert (fight["ivan"]["attached_to"], fight.failures) == ("red", [("red", "cannot_detach")])


def test_a_taken_hex_is_not_offered_and_is_warned_of():
    fight = Fight(LED, BLUE)
    exits = offered(fight, "red", {"detach.hero": "ivan"})["detach.to"]
    assert len(exits) == 5 and [2, 3] not in exits
    assert warnings(fight, "red: {detach: {hero: ivan, to: [2, 3]}}") == ["skirmish-fault-taken"]


@pytest.mark.parametrize("order", [DETACH, "ivan: {detach: ivan}"])
@pytest.mark.parametrize(("morale", "told"), [(2, ["skirmish-fault-will-flee"]), (3, [])])
def test_a_player_is_warned_that_the_unit_will_flee(order, morale, told):
    red = unit("red", (2, 2), extra=f"morale: {morale}")
    fight = Fight(army(red, "ivan: {class: paladin, attached_to: red}"), FAR, "red: {boost: hp}")
    assert warnings(fight, order) == told


def test_a_unit_that_has_spent_his_morale_flees_when_he_leaves():
    north = army(unit("red", (2, 2), extra="morale: 1"), "ivan: {class: paladin, attached_to: red}")
    fight = Fight(north, FAR, "red: {boost: attack}", DETACH)
    assert (fight["red"]["status"], fight["ivan"]["status"]) == ("fled", "active")


def test_leaving_a_paladins_unit_keeps_the_edge_of_a_command():
    north = army(unit("red", (2, 2), extra="traits: [paladin]"), hero("ivan", "paladin", (2, 1)))
    turn = "ivan: {join: red, command: {name: smite, target: red}}"
    edges = Fight(north, FAR, turn, DETACH)["red"]["edges"]
    assert [(edge["attack"], edge["defence"]) for edge in edges] == [(2, 0)]


@pytest.mark.parametrize(
    ("north", "turn", "fault"),
    [
        (army(RED, IVAN), "red: {join: ivan}", "skirmish-fault-not-hero"),
        (IVAN, "ivan: {join: blue}", "skirmish-fault-enemy"),
        (IVAN, "ivan: {join: ivan}", "skirmish-fault-attachment"),
        (IVAN, JOIN, "fault-unknown-id"),
        (
            army(unit("red", (2, 2), extra="missile: 2, range: 3"), IVAN),
            JOIN,
            "skirmish-fault-attachment",
        ),
        (army(RED, IVAN), "ivan: {join: red, attack: blue}", "skirmish-fault-either"),
        (army(RED, IVAN), DETACH, "skirmish-fault-not-leader"),
        (LED, "red: {detach: {hero: ivan, to: [5, 5]}}", "skirmish-fault-detach-to"),
        (IVAN, "ivan: {detach: ivan}", "skirmish-fault-not-attached"),
        (LED, "ivan: {detach: ivan, attack: blue}", "skirmish-fault-detach-first"),
        (LED, "ivan: {move: [2, 1]}", "skirmish-fault-detach-first"),
    ],
)
def test_refusals(north, turn, fault):
    assert refused(Fight, north, BLUE, turn) == [fault]


@pytest.mark.parametrize(
    ("north", "turn", "id_", "field", "value"),
    [(army(RED, IVAN), JOIN, "ivan", "join", "red"), (LED, DETACH, "red", "detach.hero", "ivan")],
)
def test_join_in_battle_decides_the_form_and_the_check(north, turn, id_, field, value):
    off = "{join_in_battle: false}"
    assert offered(Fight(north, FAR), id_, {})[field] == [value]
    assert field not in offered(Fight(north, FAR, rules=off), id_, {})
    assert refused(Fight, north, FAR, turn, rules=off) == ["skirmish-fault-no-joining"]
