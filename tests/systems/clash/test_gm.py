"""The GM's entries and edits, choices, and odds."""

import pytest

from tests.support import events, refused, report, result
from tests.systems.clash.armies import army, clash, having, state
from voevoda.core import limits
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import GM, side_viewer
from voevoda.odds import api

LED = "{general: oleg, leaders: {oleg: {unit: a}}}"


def fresh():
    return clash(army(LED, a=30, b=30, c=30), army(blue=90), rules="{hit_on: 20}")


def test_a_reinforcement_moves_the_break_point_and_stays_secret():
    game = fresh()
    game.enter([{"bring_in": "help", "side": "north", "unit": "heavy_cavalry"}])
    assert state(game)["sides"]["north"]["break_point"] == 2
    assert events(game, "brought_in", "south") == []
    game.turn()
    assert state(game)["sides"]["north"]["dice"] == 96


def test_an_army_that_the_gm_empties_loses_without_a_fight():
    game = fresh()
    game.enter([{"take_out": "blue"}, {"take_out": "oleg"}])
    game.turn()
    assert (result(game)["winner"], result(game)["rolls"]) == ("north", [])
    assert state(game)["leaders"]["oleg"]["status"] == "out"


@pytest.mark.parametrize(
    ("target", "figure", "by", "attacks"),
    [
        ("a", "br", 5, [(95, 20), (90, 20)]),
        ("a", "br", -99, [(60, 20), (90, 20)]),
        ("north", "modifier", 2, [(90, 18), (90, 20)]),
    ],
)
def test_a_modifier_lasts_its_turns(target, figure, by, attacks):
    game = fresh()
    game.enter([{"effect": "Rain", "target": target, "figure": figure, "by": by, "turns": 1}])
    game.turn()
    game.turn()
    assert [(e["dice"], e["need"]) for e in events(game, "attacked")[::2]] == attacks
    assert "Rain" in report(game, language="ru")


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"side": "west", "hits": 1}, "fault-unknown-side"),
        ({"side": "north", "hits": -1}, "fault-want-at-least"),
        ({"leader": "igor", "status": "out"}, "fault-unknown-id"),
        ({"take_out": "north"}, "fault-unknown-id"),
        ({"bring_in": "help", "side": "north", "unit": {}}, "clash-fault-no-rating"),
        ({"effect": "x", "target": "a", "figure": "hp", "by": 1}, "fault-unknown-figure"),
        ({"effect": "x", "target": "z", "figure": "br", "by": 1}, "fault-unknown-id"),
    ],
)
def test_a_bad_entry(entry, fault):
    assert refused(fresh().enter, [entry]) == [fault]


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("units.a.br", 0.3, "army-fault-quarters"),
        ("units.b.side", "west", "fault-unknown-side"),
        ("leaders.oleg.unit", "blue", "army-fault-unknown-unit"),
        ("sides.south.general", "oleg", "army-fault-unknown-leader"),
        ("sides.north.pending", -1, "fault-want-at-least"),
        ("winner", "west", "fault-unknown-side"),
    ],
)
def test_a_bad_edit(path, value, fault):
    assert refused(fresh().edit, {path: value}, "test") == [fault]


def test_a_leader_goes_with_a_unit_struck_off_and_can_be_brought_back():
    game = fresh()
    game.edit({"units.a.status": "destroyed"}, "test")
    assert state(game, "south")["leaders"]["oleg"]["status"] == "out"
    game.enter([{"leader": "oleg", "status": "active"}])
    game.edit({"units.b.class": "flyer"}, "test")
    oleg = state(game)["leaders"]["oleg"]
    assert (oleg["status"], oleg["unit"], having(game, "destroyed")) == ("active", None, ["a"])


def test_choices_offer_only_what_is_legal():
    north = army("{trapped: true, walls: {capacity: 2}, leaders: {oleg: {}}}", a=1, b=1, c=1)
    position = clash(north, army(blue=1)).position
    view, draft, asked = position.view(side_viewer("north")), {}, {}
    while choice := position.system.choices(view, "north", "north", draft):
        asked[choice.key] = [option.value for option in choice.options]
        draft[choice.key] = None if choice.key.startswith("losses") else choice.options[0].value
    assert asked == {
        "commit.0": ["a", "b", "c"],
        "commit.1": ["b", "c"],
        "checks.oleg": ["oratory", "tactics"],
        "losses.0": ["a", "b", "c"],
        "pursue": [True, False],
    }


def test_the_gms_view_holds_the_whole_state():
    game = fresh()
    game.turn()
    position = game.position
    assert position.system.imagine(position.view(GM), Sampled(1)) == position.state


def test_an_unseen_enemy_is_imagined_as_a_match():
    position = fresh().position
    guess = position.system.imagine(position.view(side_viewer("north")), Sampled(1))
    assert position.system.score(guess, "north") == 0


@pytest.mark.parametrize(
    ("north", "win", "draw"),
    [
        (army(red=1), 3 / 7, 1 / 7),  # 3/16, 3/16 and 1/16 of the 7/16 that end it
        (army("{modifier: 5}", red=1), 3 / 5, 1 / 5),
    ],
)
def test_exact_odds_solve_the_round_that_changes_nothing(north, win, draw):
    sides = {"north": north, "south": army(blue=1)}
    odds = api.battle_odds(api.ScenarioSubject({"rules": "clash", "sides": sides}))
    assert (odds.win["north"], odds.draw) == pytest.approx((win, draw), abs=1e-12)


def test_scouts_know_nothing_of_a_later_reinforcement():
    game = clash(army("{aware: roll}", red=1), army(blue=1), dice={"north.recon": [6, 6]})
    game.enter([{"bring_in": "help", "side": "south", "unit": "heavy_cavalry"}])
    assert list(state(game, "north")["units"]) == ["red", "blue"]
    assert events(game, "brought_in", "north") == []


@pytest.mark.parametrize(
    ("sheet", "unit"), [({"Willpower": 8}, None), ({"unit": "b", "grit": 4}, "b")]
)
def test_a_leader_joins_a_battle_under_way(sheet, unit):
    game = fresh()
    game.enter([{"bring_in": "igor", "side": "north", "unit": sheet}])
    igor = state(game)["leaders"]["igor"]
    assert (igor["unit"], igor["grit"]) == (unit, 4)
    game.submit("north", {"checks": {"igor": "tactics"}})
    game.turn()
    assert [event["leader"] for event in events(game, "checked")] == ["igor"]


def test_a_lost_unit_is_neither_taken_out_nor_joined():
    game = fresh()
    game.edit({"units.b.status": "destroyed"}, "test")
    assert refused(game.enter, [{"take_out": "b"}]) == ["clash-fault-lost-already"]
    for unit in ("b", "blue"):
        arrival = {"bring_in": "igor", "side": "north", "unit": {"unit": unit}}
        assert refused(game.enter, [arrival]) == ["army-fault-unknown-unit"]


def test_no_modifier_lifts_a_rating_past_the_highest():
    game = clash(army(red=1), army(blue=1))
    game.edit({"units.red.br_bonus": 10**7}, "test")
    game.turn()
    assert state(game)["sides"]["north"]["dice"] == 1000


def test_a_late_leader_counts_towards_the_limit(monkeypatch):
    position = fresh().position
    monkeypatch.setattr(limits, "MAX_UNITS", 1)
    arrival = position.state, "north", "igor", {"wit": 5}
    assert refused(position.system.bring_in, *arrival) == ["limits-units"]
