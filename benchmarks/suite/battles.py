"""The scenarios that are timed."""

from collections.abc import Callable, Iterator
from math import ceil, sqrt
from typing import Any

from voevoda.formats.files.examples import example_text
from voevoda.formats.files.yaml import parse_yaml

Data = dict[str, Any]
SIDES = ("north", "south")


def bundled(system: str, name: str | None = None) -> Any:
    return parse_yaml(example_text(system, name, "en"), system).data


def fight_to_the_death(hp: int) -> Data:
    unit = {"defence": 3, "hp": hp, "mobility": 2}
    return {
        "rules": "skirmish",
        "house_rules": {"retaliation": False},
        "sides": {
            "north": {"units": {"red": {**unit, "attack": 5, "at": [2, 2], "facing": "s"}}},
            "south": {"units": {"blue": {**unit, "attack": 4, "at": [2, 3], "facing": "n"}}},
        },
    }


def even_clash(units: int) -> Data:
    sides = {side: {"units": {f"{side}{n}": 1 for n in range(units)}} for side in SIDES}
    return {"rules": "clash", "house_rules": {"morale": False}, "sides": sides}


def endless_fight() -> Data:
    """Five pairs that trade blows for a thousand turns, and all live."""
    scenario = crowd("skirmish", 10)
    for side in scenario["sides"].values():
        for unit in side["units"].values():
            unit |= {"hp": 1000, "attack": 1, "defence": 4}
    return scenario | {"house_rules": {"max_rounds": 1000, "min_damage": 0}}


def crowd(system: str, units: int) -> Data:
    """So many units in all, in pairs of foes that each have as much room whatever their number."""
    return {"rules": system, **_CROWDS[system](units // 2)}


def with_own_rules(units: int) -> Data:
    """A `skirmish` crowd in which all regenerate, and every tenth has an aura and can spit."""
    data = crowd("skirmish", units)
    abilities = {
        "regeneration": {"when": "round_end", "do": {"heal": 1}},
        "banner": {"to": {"friends_within": 2}, "do": {"attack": 1}},
        "spit": {"when": "ordered", "target": "enemy", "range": 3, "do": {"damage": 1}},
    }
    for side in data["sides"].values():
        for number, unit in enumerate(side["units"].values()):
            unit["traits"] = ["regeneration"] if number % 10 else list(abilities)
    return data | {"house_rules": {"abilities": abilities}}


def _across(pairs: int) -> int:
    return ceil(sqrt(pairs))


def _cells(pairs: int, side: str) -> Iterator[tuple[str, list[int]]]:
    for number in range(pairs):
        row, column = divmod(number, _across(pairs))
        yield f"{side}{number}", [2 * column, 6 * row + 2 * SIDES.index(side)]


def _lines(pairs: int, unit: Callable[[list[int], str], Any]) -> Data:
    return {
        side: {"units": {id_: unit(at, facing) for id_, at in _cells(pairs, side)}}
        for side, facing in zip(SIDES, "sn", strict=True)
    }


def _skirmish(pairs: int) -> Data:
    sides = _lines(pairs, lambda at, facing: {"template": "infantry", "at": at, "facing": facing})
    return {"map": {"size": [2 * _across(pairs), 6 * _across(pairs)]}, "sides": sides}


def _field(pairs: int) -> Data:
    sides = _lines(pairs, lambda at, to: {"type": "heavy_infantry", "at": at, "facing": to})
    for id_, side in sides.items():
        units, tag = list(side["units"]), f"{id_}_leader"
        groups = [units[first : first + 5] for first in range(0, pairs, 5)]
        side["leaders"] = {f"{tag}{n}": {"unit": group[2]} for n, group in enumerate(groups)}
        side["divisions"] = {
            f"{id_}_division{n}": {"units": group, "commander": f"{tag}{n}"}
            for n, group in enumerate(groups)
        }
    size = {"width": 2 * _across(pairs), "height": 6 * _across(pairs)}
    return {"map": {"grid": "square", **size}, "sides": sides}


def _front(pairs: int) -> Data:
    def unit(at: list[int], facing: str) -> Data:
        return {"type": "infantry", "strength": 60, "at": [2 * at[0], at[1]]}

    return {"sides": _lines(pairs, unit)}


def _clash(pairs: int) -> Data:
    return {"sides": _lines(pairs, lambda *_: "heavy_infantry")}


def _generals(pairs: int) -> Data:
    sides = _lines(pairs, lambda *_: {"type": "riflemen", "count": 2})
    commander = {"commander": {"strategy": 12, "leadership": 12}}
    return {"sides": {id_: commander | side for id_, side in sides.items()}}


def _duel(pairs: int) -> Data:
    def fighter(number: int) -> Data:
        return {"school": 7, "weapon": "arming_sword", "position": 10 * number}

    sides = {side: {"fighters": {f"{side}{n}": fighter(n) for n in range(pairs)}} for side in SIDES}
    return {"sides": sides}


def _realm(pairs: int) -> Data:
    """A ring of houses, each with five provinces and ten armies, and at war with the next."""
    houses, provinces, sides = pairs // 5, {}, {}
    for house in range(houses):
        for own in range(5 * house, 5 * house + 5):
            onward = [f"land{(own + step) % pairs}" for step in (1, 2)]
            provinces[f"land{own}"] = {"owner": f"house{house}", "wealth": 5, "neighbours": onward}
        armies = {
            f"army{n}": {"strength": 1, "at": f"land{n // 2}"}
            for n in range(10 * house, 10 * house + 10)
        }
        sides[f"house{house}"] = {
            "rank": "great_lord",
            "home": f"land{5 * house}",
            "armies": armies,
        }
    wars = [[f"house{house}", f"house{(house + 1) % houses}"] for house in range(houses)]
    rules = {"muster_limits": False, "army_limits": {"great_lord": 10}}
    return {"house_rules": rules, "provinces": provinces, "sides": sides, "wars": wars}


_CROWDS = {
    "clash": _clash,
    "duel": _duel,
    "field": _field,
    "front": _front,
    "generals": _generals,
    "realm": _realm,
    "skirmish": _skirmish,
}
