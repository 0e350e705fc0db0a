"""An unseen unit is in nothing that its enemy is given."""

import json

import pytest

from tests.support import data, refused, report, result
from tests.systems.field.battles import Fight, turn
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of

RULES = """abilities: {
  forester: {if: {in: woods}, do: unseen},
  dread: {to: {enemies_within: 9}, do: {morale: -1}},
  scout: {to: {enemies_within: 3}, do: {cannot: hide}},
  ambush: {name: Ambush, when: attacks, if: {unseen: true}, do: {attack: +4}},
  curse: {when: ordered, target: enemy, do: {damage: 1}}}"""
WOODS = "{woods: [[4, 4], [4, 3], [4, 2], [8, 4]]}"
CAMP = ["camp: militia 0,0 s", "carts: militia 1,0 s", "mules: militia 2,0 s"]
HIDDEN = "woodsmen: bowmen 4,4 s traits: [forester, dread, ambush]"
FOOT = "foot: light_infantry 4,8 n traits: [curse]"


def ambush(*turns, north=(HIDDEN, *CAMP), south=FOOT, **more):
    return Fight(list(north), south, *turns, rules=RULES, terrain=WOODS, **more)


def shown(fight, viewer="south"):
    told, account = result(fight.game, viewer), build_report(fight.game, viewer)
    posts = [report(fight.game, viewer, language) for language in ("en", "ru")]
    stories = [
        [line for line in post.splitlines() if len(max(line.split() or [""], key=len)) < 30]
        for post in posts
    ]
    return (
        told["state"],
        told["events"],
        told["rolls"],
        stories,
        map_of(account, "en"),
        known_names(account),
    )


@pytest.mark.parametrize("viewer", ["south", "public"])
@pytest.mark.parametrize("order", ["stance: defend", "move: march, to: [4, 3]", "shoot: any"])
def test_the_battle_looks_as_it_would_without_it(viewer, order):
    given = turn(f"[{{unit: woodsmen, {order}, face: s}}]")
    twins = (
        ambush(given, south="foot: light_infantry 4,11 n"),
        ambush(turn(), north=CAMP, south="foot: light_infantry 4,11 n"),
    )
    assert shown(twins[0], viewer) == shown(twins[1], viewer)


def test_its_leader_and_its_place_in_a_division_are_hidden_too():
    posts = """{leaders: {robin: {unit: woodsmen}},
        divisions: {wing: {commander: robin, units: [woodsmen, camp, carts, mules]}}}"""
    fight = ambush(north=(HIDDEN, *CAMP, posts))
    assert not {"woodsmen", "robin"} & set(json.dumps(shown(fight)).replace('"', " ").split())
    fight.game.turn(bot=default_bot)


@pytest.mark.parametrize(
    "order",
    ["shoot: woodsmen", "move: march, towards: woodsmen", "use: {name: curse, target: woodsmen}"],
)
def test_an_order_that_names_it_is_refused_as_if_it_were_not_there(order):
    typed = data(f"[{{unit: foot, {order}}}]")
    twins = ambush(), ambush(north=CAMP)
    assert refused(twins[0].game.submit, "south", typed) == refused(
        twins[1].game.submit, "south", typed
    )


def test_the_enemys_odds_and_bots_play_without_it():
    def guess(fight):
        position = fight.game.position
        view = position.view(side_viewer("south"))
        return position.system.imagine(view, Sampled(0)), position.system.bot(
            view, "south", Sampled(0)
        )

    assert guess(ambush()) == guess(ambush(north=CAMP))


def test_the_nearest_enemy_is_the_nearest_that_is_seen():
    orders = "[{unit: foot, shoot: any}, {unit: riders, move: march, towards: any}]"
    south = ["foot: bowmen 4,8 n", "riders: light_cavalry 8,8 n"]
    fights = [
        ambush(turn(south=orders), north=north, south=south) for north in ((HIDDEN, *CAMP), CAMP)
    ]
    assert fights[0].lapses == {"foot": "no_target"}
    assert fights[0].all("activated", "path") == fights[1].all("activated", "path")


def test_a_move_into_its_cell_stops_short_and_finds_it():
    fight = ambush(
        turn(south="[{unit: foot, move: run, to: [4, 4]}]"), south="foot: light_cavalry 4,8 n"
    )
    assert fight["foot"]["at"] == [4, 5]
    assert fight.all("spotted", "unit", "south") == ["woodsmen"]


def test_the_enemy_sees_a_move_only_as_far_as_the_edge_of_the_woods():
    north = ("woodsmen: light_cavalry 4,6 n traits: [forester]", *CAMP)
    fight = ambush(
        turn("[{unit: woodsmen, move: run, to: [4, 2]}]"), north=north, south="foot: militia 9,9 n"
    )
    assert fight.all("activated", "path", "south") == [[[4, 6], [4, 5]]]
    assert fight.all("vanished", "unit", "south") == ["woodsmen"]
    assert fight.all("activated", "path", "north")[0][-1] == [4, 2]
    assert "[4, 2]" not in json.dumps(fight.all("activated", viewer="south"))
    assert map_of(build_report(fight.game, "south"), "en")


def test_an_order_against_one_that_has_just_hidden_lapses_and_does_not_stand():
    north = ("woodsmen: bowmen 4,5 n traits: [forester]", *CAMP)
    orders = "[{unit: foot, move: march, towards: woodsmen, repeat: true}]"
    fight = ambush(turn("[{unit: woodsmen, move: march, to: [4, 4]}]", orders), north=north)
    assert (fight.lapses, fight.game.position.standing) == ({"foot": "goal_unseen"}, {})


def test_it_strikes_from_hiding_and_a_scout_finds_it():
    fight = ambush(turn("[{unit: woodsmen, shoot: foot}]"))
    assert fight.all("attacked", "attack_terms", "south") == [[["Ambush", 4]]]
    assert not ambush(south="foot: militia 4,7 n traits: [scout]")["woodsmen"]["unseen"]


@pytest.mark.parametrize(
    "entry",
    [
        "{bring_in: woodsmen, side: north, unit: SHEET}",
        "{do: {bring_in: woodsmen, side: north, unit: SHEET}, why: Relief}",
    ],
)
def test_one_that_arrives_in_hiding_is_never_seen(entry):
    fight = ambush(north=CAMP)
    sheet = "{type: bowmen, at: [8, 4], facing: s, traits: [forester]}"
    fight.game.enter(data(entry.replace("SHEET", sheet)))
    assert fight["woodsmen"]["unseen"]
    told = [
        event for event in result(fight.game, "south")["events"] if event["kind"] != "rule_fired"
    ]
    assert "woodsmen" not in json.dumps([told, shown(fight)[0]])


def test_what_befalls_it_is_told_only_if_it_is_lost():
    fight = ambush()
    fight.game.enter({"unit": "woodsmen", "damage": 1, "now": True})
    fight.game.enter({"effect": "Luck", "target": "woodsmen", "figure": "armour", "by": 1})
    fight.game.enter({"do": {"damage": 1}, "to": "woodsmen"})
    fight.game.enter({"take_out": "woodsmen"})
    assert "woodsmen" not in json.dumps(shown(fight))
    fight = ambush()
    fight.game.enter({"unit": "woodsmen", "damage": 9, "now": True})
    assert fight.all("unit_lost", "unit", "south") == ["woodsmen"]


def test_an_army_that_is_all_unseen_is_not_beaten():
    fight = ambush(turn(), north=[HIDDEN])
    assert "woodsmen" not in json.dumps(shown(fight))
    fight.game.turn(bot=default_bot)
    assert fight.game.position.outcome is None
