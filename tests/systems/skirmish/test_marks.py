from tests.systems.skirmish.battles import BLUE, CALM, RED, hero, scenario, unit
from voevoda.language.translator import Translator
from voevoda.odds import api


def chances(north, south, order, **keys):
    subject = api.ScenarioSubject(scenario(north, south, **keys), "north")
    marks = api.order_odds(subject, {"red": order}).actors["red"].marks
    return {Translator("en")(mark): round(chance * 36, 6) for mark, chance in marks}


def test_a_blow_kills_or_is_answered():
    frail = unit("blue", (2, 3), "n", "hp: 3")
    assert chances(RED, frail, {"attack": "blue"}) == {
        "blue: damaged": 36,
        "blue: more than the least damage": 15,
        "blue: killed": 10,
        "Is itself wounded": 26,
    }


def test_a_blow_in_the_flank_routs():
    shaken = unit("blue", (2, 3), "se", "morale: 0")
    assert chances(RED, shaken, {"attack": "blue"}, rules=CALM)["blue: routed"] == 36


def test_a_spell_can_be_saved_against():
    order = {"cast": {"name": "fire_bolt", "target": "blue"}}
    assert chances(hero("red", "mage", (2, 0)), BLUE, order) == {"blue: struck by a spell": 30}
