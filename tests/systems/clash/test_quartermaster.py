from dataclasses import replace

import pytest

from tests.kit.ledger import AT_HOME, enlist, fight, muster
from tests.support import play, refused, report
from tests.systems.clash.armies import state
from voevoda.core.quartermaster import Fate
from voevoda.core.schema import parse
from voevoda.systems.clash.campaign.quartermaster import ClashQuartermaster
from voevoda.systems.clash.rules import Rules

QM = ClashQuartermaster(Rules())
LINE = "Ополчение, 120 крестьяне, Move 2/4/6, ИП, АВ 0, ХД 1-1, Мораль -2, Melee: 2 копья 11+"


def units(**sheets):
    return enlist(QM, "unit", **sheets)


def characters(**sheets):
    return enlist(QM, "character", **sheets)


@pytest.mark.parametrize(
    ("sheet", "name", "men", "wage"),
    [
        ({"type": "heavy_cavalry"}, "u", 60, 3600),
        ({"line": LINE}, "Ополчение", 120, 360),
        ({"br": 2, "men": 100, "name": "Стража"}, "Стража", 100, 1440),
        # Typed for a map: 6 x 2 x 10 x 7 / 500 = 1.68, so a rating of 1.5.
        ({"move": "2/3/4", "hp": 6, "armour": 5, "melee": "2 sword 11+"}, "u", 120, 1080),
    ],
)
def test_a_sheet_gives_a_name_men_and_a_monthly_wage(sheet, name, men, wage):
    enlisted = QM.enlist("u", "unit", sheet, AT_HOME)
    assert (enlisted.name, enlisted.men) == (name, men)
    assert QM.upkeep(units(u=sheet)[0], AT_HOME) == wage
    assert set(sheet) <= set(QM.keys("unit"))


def test_a_character_is_one_unpaid_man():
    [oleg] = characters(oleg="{name: Олег, wit: 6}")
    assert (oleg.men, QM.upkeep(oleg, AT_HOME)) == (1, 0)


def test_a_unit_that_cannot_be_rated_is_refused():
    assert refused(units, mob="{men: 50}") == ["clash-fault-no-rating"]


def test_the_house_rules_set_the_wage():
    dear = ClashQuartermaster(parse(Rules, {"wage_per_br": 1000}))
    assert dear.upkeep(units(u="{br: 2}")[0], AT_HOME) == 2000


def test_a_thinned_unit_keeps_its_share_of_the_rating_and_the_wage():
    knights = replace(units(knights="{type: heavy_cavalry}")[0], men=20)
    assert QM.upkeep(knights, AT_HOME) == 1200
    game, _ = fight(QM, "{rules: clash, scale: Battalion}", a=[knights], b=units(x="{br: 1}"))
    mustered = state(game)["units"]["knights"]
    assert (mustered["men"], mustered["br"], mustered["wage"]) == (20, 2, 1200)


def test_the_gms_keys_lie_over_the_factions_and_the_ledgers():
    scenario = """
        rules: clash
        sides:
          a: {Stance: offensive, general: igor, units: {x: {Morale: 3}, allies: 2}}
          b: {units: {bandits: militia}}
    """
    army = [*units(x="{br: 1, morale: 1}"), *characters(oleg="{unit: x}", igor="{unit: gone}")]
    faction = "{name: Русь, stance: evasive, morale: 1, limit: 9, general: oleg}"
    now = state(play(muster(QM, scenario, faction, a=army)))
    side = now["sides"]["a"]
    assert [side[key] for key in ("name", "stance", "morale")] == ["Русь", "offensive", 1]
    assert side["general"] == "igor"
    assert {id_: u["morale"] for id_, u in now["units"].items()} == {
        "x": 3,
        "allies": 0,
        "bandits": -2,
    }
    assert [leader["unit"] for leader in now["leaders"].values()] == ["x", None]


@pytest.mark.parametrize(("faction", "general"), [("{}", "oleg"), ("{general: igor}", "igor")])
def test_the_general_is_the_factions_or_the_first_character(faction, general):
    army = [*units(x="{br: 1}"), *characters(oleg="{}", igor="{}")]
    assert muster(QM, "{rules: clash}", faction, a=army)["sides"]["a"]["general"] == general


@pytest.mark.parametrize("side", ["5", "{units: [x]}", "{leaders: {oleg: 5}}"])
def test_a_misshapen_side_is_refused(side):
    scenario = f"{{rules: clash, sides: {{a: {side}}}}}"
    assert refused(muster, QM, scenario, a=units(x="{br: 1}")) == ["fault-want-mapping"]


ROUT = """
rules: clash
house_rules: {ransom: 55}
turns:
  - orders: {a: {pursue: false}}
    dice:
      a.attack: [20, 1, 1, 1, 1, 1, 1]
      b.attack: [20, 1, 1]
      fled.morale: [1, 1]
      guard.morale: [6, 6]
"""


def test_every_man_and_coin_of_a_battle_is_accounted_for():
    a = [*units(van="{br: 1}", guard="{br: 6}"), *characters(oleg="{unit: van}", igor="{}")]
    b = [
        *units(slain="{br: 1}", fled="{br: 2}"),
        *characters(khan="{unit: slain}", bey="{unit: fled}"),
    ]
    _, aftermath = fight(QM, ROUT, a=a, b=b)
    assert aftermath.spoils == {"a": 3 * 720}
    assert aftermath.fates == {
        "van": Fate(dead=60, wounded=60, days_to_heal=7),
        "guard": Fate(),
        "oleg": Fate(wounded=1),
        "igor": Fate(),
        "slain": Fate(dead=60, captured=60, captor="a", ransom=55),
        "fled": Fate(dead=30, captured=15, deserted=15, captor="a", ransom=55),
        "khan": Fate(captured=1, captor="a", ransom=55),
        "bey": Fate(),
    }


def test_losses_never_exceed_the_ledgers_men_though_the_gm_typed_more():
    scenario = """
        rules: clash
        sides: {a: {}, b: {units: {y: {men: 1000}}}}
        turns: [{dice: {a.attack: [20], b.attack: [1]}}]
    """
    _, aftermath = fight(QM, scenario, a=units(x="{br: 1}"), b=units(y="{br: 1, men: 75}"))
    assert aftermath.fates["y"] == Fate(dead=37, captured=38, captor="a", ransom=40)


def test_an_episode_wounds_a_leader_and_one_who_is_called_away_is_unhurt():
    armies = {
        "a": [*units(x="{br: 1}"), *characters(oleg="{}", igor="{}")],
        "b": units(y="{br: 1}"),
    }
    before = fight(QM, "{rules: clash}", **armies)[0].position.state
    entries = [*QM.fallen_leader(before, "oleg"), {"take_out": "igor"}, {"result": "b"}]
    game, aftermath = fight(QM, {"rules": "clash", "turns": [{"gm": entries}]}, **armies)
    assert QM.fallen_leader(game.position.state, "oleg") == []
    assert (aftermath.fates["oleg"], aftermath.fates["igor"]) == (Fate(wounded=1), Fate())


def test_a_general_with_no_unit_is_taken_when_his_whole_army_is_destroyed():
    scenario = "{rules: clash, turns: [{dice: {a.attack: [20], b.attack: [1]}}]}"
    b = [*units(y="{br: 1}"), *characters(khan="{}")]
    _, aftermath = fight(QM, scenario, a=units(x="{br: 1}"), b=b)
    assert aftermath.fates["khan"] == Fate(captured=1, captor="a", ransom=40)


def test_healers_bring_a_sides_wounded_back_sooner():
    scenario = """
        rules: clash
        house_rules: {morale: false}
        sides: {a: {healing_days: 3}, b: {}}
        turns: [{dice: {a.attack: [20, 1], b.attack: [20]}}]
    """
    game, after = fight(QM, scenario, a=units(x="{br: 1}", y="{br: 1}"), b=units(z="{br: 1}"))
    assert after.fates["x"] == Fate(dead=60, wounded=60, days_to_heal=3)
    assert "через 3 дня вернутся в строй: 60" in report(game, "public", "ru")
