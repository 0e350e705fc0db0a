"""Small battles whose odds can be worked out by hand."""

from tests.support import data
from voevoda.odds import api

EXACT = api.Effort(api.EXACT_WORK, "exact")


def skirmish(red="{}", blue="{}", rules="{retaliation: false}"):
    """Two lone units face to face. Attack 5 against attack 4, defence 3 and 6 hp each."""
    unit = {"defence": 3, "hp": 6, "mobility": 2}
    red = unit | {"attack": 5, "at": [2, 2], "facing": "s"} | data(red)
    blue = unit | {"attack": 4, "at": [2, 3], "facing": "n"} | data(blue)
    sides = {"north": {"units": {"red": red}}, "south": {"units": {"blue": blue}}}
    return {"rules": "skirmish", "house_rules": data(rules), "sides": sides}


def clash(north, south, rules="{morale: false}"):
    """So many units of BR 1 a side."""
    counts = {"north": north, "south": south}
    sides = {s: {"units": {f"{s}{n}": 1 for n in range(count)}} for s, count in counts.items()}
    return {"rules": "clash", "house_rules": data(rules), "sides": sides}


def odds(scenario, effort=EXACT, viewer="gm"):
    return api.battle_odds(api.ScenarioSubject(scenario, viewer), effort)


def runs(count, **keywords):
    return api.Effort(api.MAX_WORK, runs=count, **keywords)
