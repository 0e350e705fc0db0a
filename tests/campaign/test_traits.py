"""Traits stay on the sheets of a campaign whose battles are fought in several systems."""

from tests.campaign.wars import begin, game_of
from tests.support import data, refused
from voevoda.campaign.battle_sync import sync
from voevoda.campaign.ledger import Ledger

WAR = """
rules: [clash, field]
house_rules:
  clash: {abilities: {fury: {do: {br: +1}}, zeal: {do: {morale: +1}}}}
  field: {abilities: {stakes: {do: {armour: +1}}, zeal: {do: {morale: +2}}}}
places: {ford: {}}
factions:
  north:
    side: {traits: [fury]}
    forces:
      host:
        at: ford
        units: {red: {type: heavy_infantry, traits: [TRAIT, stakes, zeal]}}
        characters: {oleg: {traits: [fury]}}
  south:
    forces: {van: {at: ford, units: {blue: {type: heavy_infantry}}, characters: {batu: {}}}}
"""


def ledger_in(folder, trait="fury"):
    return Ledger.create(folder / "war", data(WAR.replace("TRAIT", trait)))


def fight(ledger, name, system):
    """The state as the battle begins. It ends in a bloodless draw."""
    sides = {"north": {"forces": ["host"]}, "south": {"forces": ["van"]}}
    begin(ledger, name, {"rules": system, "sides": sides})
    with game_of(ledger, name) as game:
        state = game.position.state
        game.enter({"do": {"morale": 5}, "to": "red"})
        game.enter({"result": "draw"})
    sync(ledger)
    return state


def test_a_trait_works_where_it_is_defined_and_outlasts_the_other_battles(tmp_path):
    ledger = ledger_in(tmp_path)
    first, between, last = (
        fight(ledger, name, system)
        for name, system in (("one", "clash"), ("two", "field"), ("three", "clash"))
    )
    assert (between.units["red"].traits, between.units["red"].morale) == (("stakes", "zeal"), 2)
    assert between.leaders["oleg"].traits == ()
    for state in (first, last):
        red = state.units["red"]
        assert (red.traits, red.br_bonus, red.morale) == (("fury", "zeal"), 1, 1)
        assert state.leaders["oleg"].traits == state.sides["north"].traits == ("fury",)


def test_a_trait_that_no_system_knows_is_refused(tmp_path):
    assert refused(ledger_in, tmp_path, "furry") == ["ability-fault-unknown"]
