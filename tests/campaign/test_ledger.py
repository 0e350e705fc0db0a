import json
from contextlib import ExitStack

import pytest

from tests.campaign.wars import FILES, assert_balanced, begin, finish, game_of
from tests.support import data, refused, result
from voevoda.campaign.battle_sync import sync
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.view import CampaignView, view_of
from voevoda.core.schema import dump
from voevoda.referee.game import Game
from voevoda.render.posts.campaign import campaign_post
from voevoda.render.posts.dialects import render

HEXES = """
rules: skirmish
places: {town: {}, field: {}}
players: {masha: {side: north, commands: [host]}}
factions:
  north:
    money: 100
    side: {image: 10, technologies: [storehouse]}
    forces:
      host: {at: town, units: {giant: {template: giant}, bows: {template: bowmen}}}
      spies: {at: field, units: {marked: {template: infantry}}}
  south:
    forces:
      raid: {at: town, units: {foe: {template: infantry}}, characters: {ivan: {class: warrior}}}
"""
SPACE = """
rules: generals
places: {base: {base_of: [north]}, wilds: {terrain: jungle}}
factions:
  north:
    limit: 60
    forces:
      home: {at: base, units: {rifles: {type: riflemen, count: 10}}}
      away: {at: wilds, units: {tanks: {type: tank, count: 2}}}
  south: {forces: {gang: {at: wilds, units: {mob: {type: militia, count: 20}}}}}
"""
PLANET = """
rules: front
places: {plain: {}}
factions:
  north:
    reserves: 30
    forces: {corps: {at: plain, units: {first: {type: infantry, strength: 100}}}}
  south: {forces: {horde: {at: plain, units: {mob: {type: infantry, strength: 100}}}}}
"""


@pytest.fixture
def found(tmp_path):
    with ExitStack() as stack:
        yield lambda text: stack.enter_context(Ledger.create(tmp_path / "war", data(text)))


def shown(ledger, viewer, language="en"):
    view, conditions = view_of(ledger, viewer)
    parts = render(campaign_post(view, conditions, language), "bbcode", language)
    return json.dumps(dump(CampaignView, view)) + "".join(parts)


def test_forces_are_raised_split_moved_merged_and_disbanded(found):
    ledger = found(HEXES)
    ledger.enter(data("""
    - {raise: levy, faction: north, at: field, units: {pikes: {template: pikemen}}}
    - {split: host, into: wing, troops: [bows]}
    - {move: wing, to: field}
    - {merge: wing, into: levy}
    - {disband: host}
    """))  # fmt: skip
    state = ledger.state
    assert list(state.members("levy")) == ["bows", "pikes"]
    assert (state.living("north"), state.factions["north"].tally.discharged) == (3, 1)
    assert_balanced(state)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{merge: spies, into: host}", "campaign-fault-merge"),
        ("{merge: raid, into: host}", "campaign-fault-merge"),
        ("{split: host, into: spies, troops: [bows]}", "fault-id-taken"),
        ("{split: host, into: wing, troops: [foe]}", "fault-unknown-id"),
        ("{move: host, to: moon}", "fault-unknown-id"),
        ("{hire: host, units: {x: {template: giant, atack: 1}}}", "fault-unknown-key"),
        ("{hire: host, characters: {x: {class: mage, level: 9}}}", "campaign-fault-money"),
        ("{reinforce: giant}", "campaign-fault-room"),
        ("{pay: 101, from: north}", "campaign-fault-money"),
        ("{release: nobody}", "fault-unknown-id"),
        ("{mvoe: host}", "fault-unknown-entry"),
    ],
)
def test_one_bad_entry_refuses_the_whole_list(found, entry, fault):
    ledger = found(HEXES)
    before = ledger.state
    assert refused(ledger.enter, data(f"[{{siege: raid}}, {entry}]")) == [fault]
    assert ledger.state == before


def test_undo_goes_back_a_command_at_a_time_and_is_told(found):
    ledger = found(HEXES)
    first = ledger.state
    ledger.enter(data("[{move: host, to: field}, {pay: 40, from: north, to: south}]"))
    second = ledger.state
    ledger.pass_days(3)
    ledger.undo("A slip")
    assert ledger.state == second
    ledger.undo()
    assert ledger.state == first
    assert refused(ledger.undo) == ["fault-nothing-to-undo"]
    assert "A slip" in shown(ledger, "public", "ru")


def test_an_edit_is_booked_so_that_the_sums_hold(found):
    ledger = found(HEXES)
    ledger.edit({"factions.north.money": 70, "troops.bows.men": 0}, "Plague")
    assert ledger.state.factions["north"].accounts == {"start": 100, "gm": -30}
    assert_balanced(ledger.state)
    assert "Plague" in shown(ledger, "public")
    assert "troops.bows" not in shown(ledger, "south")
    assert refused(ledger.edit, {"troops.bows.men": 5}, "x") == ["campaign-fault-men"]
    assert refused(ledger.edit, {"forces.host.place": "moon"}, "x") == ["fault-unknown-id"]
    assert refused(ledger.edit, {"day": 5}, "x") == ["fault-unknown-key"]


def test_a_force_is_known_only_to_its_faction_and_the_seat_that_commands_it(found):
    ledger = found(HEXES)
    before = {viewer: shown(ledger, viewer) for viewer in ("south", "public")}
    ledger.enter(
        data("[{move: spies, to: town}, {hire: spies, units: {marked2: {template: giant}}}]")
    )
    assert {viewer: shown(ledger, viewer) for viewer in before} == before
    assert ["marked" in shown(ledger, viewer) for viewer in ("gm", "north", "masha")] == [
        True,
        True,
        False,
    ]
    assert "giant" in shown(ledger, "masha")


def test_a_ledger_and_a_game_are_not_taken_for_each_other(found, tmp_path):
    ledger = found(HEXES)
    begin(
        ledger, "game", "{rules: skirmish, sides: {north: {forces: host}, south: {forces: raid}}}"
    )
    assert refused(Game.open, tmp_path / "war") == ["fault-not-a-game"]
    assert refused(Ledger.open, tmp_path / "game") == ["fault-not-a-ledger"]
    assert refused(found, HEXES) == ["fault-file-exists"]


def test_upkeep_is_totalled_over_all_forces_and_is_the_same_day_by_day(found):
    ledger = found(FILES["campaign.yaml"])
    wage = "{{type: bowmen, wage: {}}}".format
    ledger.enter(data(f"""
    - {{disband: host}}
    - {{raise: a, faction: duchy, at: keep, units: {{one: {wage(100)}}}}}
    - {{raise: b, faction: duchy, at: ford, units: {{two: {wage(250)}}}}}
    """))  # fmt: skip
    ledger.pass_days(30)
    assert ledger.state.factions["duchy"].accounts == {
        "start": 12000,
        "upkeep": -350,
        "income": 6000,
    }
    ledger.undo()
    for _ in range(30):
        ledger.pass_days(1)
    assert ledger.state.factions["duchy"].money == 12000 - 350 + 6000


def test_hex_wounds_last_until_the_strategic_turn_ends(found):
    ledger, scenario = (
        found(HEXES),
        "{rules: skirmish, sides: {north: {forces: host}, south: {forces: raid}}}",
    )

    def hp_in(name):
        begin(ledger, name, scenario)
        with game_of(ledger, name) as game:
            hp = game.position.state.units["giant"].hp
            game.edit({"units.giant.hp": 3}, "a test")
            game.enter({"result": "draw"})
        sync(ledger)
        return hp

    assert hp_in("first") == 8
    ledger.pass_days(6)
    assert "5 hp lost" in shown(ledger, "north")
    assert hp_in("second") == 3
    ledger.pass_days(1)
    assert hp_in("third") == 8


def test_the_besieged_starve_once_the_storehouse_is_empty(found):
    ledger = found(HEXES)
    ledger.enter({"siege": "host"})
    assert refused(ledger.enter, {"move": "host", "to": "field"}) == ["campaign-fault-besieged"]
    ledger.pass_days(21)
    assert ledger.state.troops["bows"].men == 1
    ledger.pass_days(7)
    assert (ledger.state.troops["bows"].men, ledger.state.factions["north"].tally.dead) == (0, 1)
    begin(
        ledger, "storm", "{rules: skirmish, sides: {north: {forces: host}, south: {forces: raid}}}"
    )
    with game_of(ledger, "storm") as game:
        assert result(game)["state"]["units"]["giant"]["max_hp"] == 6


def test_a_hero_is_hired_at_his_price_and_gains_levels(found):
    ledger = found(HEXES)
    ledger.enter(data("{hire: host, characters: {sage: {class: mage}}}"))
    assert ledger.state.factions["north"].money == 50  # pride 15 against image 10
    ledger.enter(data("{change: sage, sheet: {level: 2, level_ups: [[spells]]}}"))
    begin(
        ledger, "next", "{rules: skirmish, sides: {north: {forces: host}, south: {forces: raid}}}"
    )
    with game_of(ledger, "next") as game:
        assert result(game)["state"]["units"]["sage"]["spells"] == 5


def test_forces_share_a_limit_and_hires_arrive_next_turn(found):
    ledger = found(SPACE)
    assert view_of(ledger, "north")[0].upkeep["north"].limit == 20 / 2 + 20 * 2
    hire = "{{hire: home, units: {{fresh: {{type: tank, count: {}}}}}}}".format
    assert refused(ledger.enter, data(hire(3))) == ["campaign-fault-limit"]
    ledger.enter(data(hire(2)))
    assert "fresh" not in ledger.state.present("home")
    assert "arrived" in [note.what for note in ledger.pass_days(7)]
    ledger.enter([{"disband": "away"}, {"disband": "rifles"}])
    tally = ledger.state.factions["north"].tally
    assert (tally.deserted, tally.discharged) == (2, 10)


def test_regiments_are_replenished_from_the_reserves(found):
    ledger = found(PLANET)
    ledger.edit({"troops.first.men": 50}, "a test")
    ledger.pass_days(30)
    assert (ledger.state.troops["first"].men, ledger.state.factions["north"].reserves) == (80, 0)
    assert_balanced(ledger.state)


@pytest.mark.parametrize(
    ("campaign", "north", "south"),
    [(HEXES, "host", "raid"), (SPACE, "away", "gang"), (PLANET, "corps", "horde")],
)
def test_the_barest_battle_is_played_and_written_back(found, campaign, north, south):
    ledger = found(campaign)
    sides = {"north": {"forces": north}, "south": {"forces": south}}
    begin(ledger, "battle", {"rules": ledger.state.systems[0], "sides": sides})
    finish(ledger, "battle")
    assert sync(ledger).warnings == []
    assert sum(faction.tally.dead for faction in ledger.state.factions.values()) > 0
    assert_balanced(ledger.state)
    assert shown(ledger, "gm", "ru") != shown(ledger, "gm")


def test_a_key_of_any_of_the_systems_is_checked_when_the_troop_is_raised(found):
    ledger = found(FILES["campaign.yaml"])
    hire = "{{hire: host, characters: {{ivan: {{weapon: {}}}}}, units: {{mob: {{br: 1}}}}}}".format
    assert refused(ledger.enter, data(hire("swrod"))) == ["fault-unknown-value"]
    assert len(ledger.enter(data(hire("spear")))) == 2


@pytest.mark.parametrize("forces", [["host", "spies"], ["spies", "host"]])
def test_a_relief_force_does_not_share_the_garrisons_hunger(found, forces):
    ledger = found(HEXES)
    ledger.enter({"siege": "host"})
    ledger.pass_days(21)
    ledger.enter({"move": "spies", "to": "town"})
    assert refused(ledger.enter, {"merge": "host", "into": "spies"}) == ["campaign-fault-besieged"]
    sides = {"north": {"forces": forces}, "south": {"forces": "raid"}}
    begin(ledger, "relief", {"rules": "skirmish", "sides": sides})
    with game_of(ledger, "relief") as game:
        units = result(game)["state"]["units"]
        assert (units["giant"]["max_hp"], units["marked"]["max_hp"]) == (7, 3)
        assert {order["actor"] for order in result(game, "masha")["orders"]} == {"giant", "bows"}


def test_a_seat_keeps_its_troops_through_a_merge(found):
    ledger = found(HEXES)
    ledger.enter([{"move": "host", "to": "field"}, {"merge": "host", "into": "spies"}])
    assert "giant" in view_of(ledger, "masha")[0].troops


def test_a_change_of_sheet_is_held_to_the_limit(found):
    entry = {"change": "rifles", "sheet": {"type": "tank"}}
    assert refused(found(SPACE).enter, entry) == ["campaign-fault-limit"]


def test_reserves_that_have_gone_to_a_battle_serve_nobody_else(found):
    ledger = found(PLANET)
    ledger.enter(
        data(
            "{raise: rear, faction: north, at: plain, units: {second: {type: tanks, strength: 90}}}"
        )
    )
    ledger.edit({"troops.second.men": 10}, "a test")
    begin(
        ledger, "battle", "{rules: front, sides: {north: {forces: corps}, south: {forces: horde}}}"
    )
    ledger.pass_days(7)
    assert (ledger.state.troops["second"].men, ledger.state.factions["north"].reserves) == (10, 30)


def test_a_hire_is_told_with_its_price_and_its_wait(found):
    ledger = found(SPACE)
    ledger.enter(data("{hire: home, units: {fresh: {type: tank}}}"))
    assert "home: fresh joins, 1 strong. Days until they arrive: 7." in shown(ledger, "north")
