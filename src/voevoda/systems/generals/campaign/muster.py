"""From a campaign's troops to the scenario of their battle."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Refusal, faults_under, unknown
from voevoda.core.house_rules import overlay
from voevoda.core.quartermaster import Armies, Situation, Troop
from voevoda.core.schema import Id, Model, Name, parse
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import Traits
from voevoda.kit.muster import laid_over
from voevoda.systems.generals.mechanics.logistics import passengers
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import GROUPS, HeroSheet, SideSheet, UnitSheet, raise_unit
from voevoda.systems.generals.state import Unit
from voevoda.systems.generals.tables.numbers import LARGEST, Skill

HEALS_IN = "heals_in"  # in a character's condition: the days until his one wound is gone
_STAFF_SKILLS = ("intelligence", "administration")
_BATTLE_ONLY_KEYS = (*GROUPS, "casualties", "position", "at_base")


class CharacterSheet(Model):
    """Someone who may command in one battle, and be a hero in the next."""

    name: Name = ""
    strategy: Skill | None = None  # without it, he commands only if the GM names him
    leadership: Skill = 10
    intelligence: Skill | None = None
    administration: Skill | None = None
    skill: Skill = 10
    useful: bool = False
    leads: Id | None = None
    traits: Traits = ()


def unit_of(rules: Rules, troop: Troop) -> Unit:
    unit = raise_unit(rules, troop.id, "", parse(UnitSheet, dict(troop.sheet), rules=rules))
    return replace(unit, count=troop.men)


def terrain_of(rules: Rules, situation: Situation) -> str | None:
    """None if the place has no terrain, or another system's."""
    typed = situation.terrain or ""
    return next((name for name in (typed, canonical(typed)) if name in rules.terrain), None)


def side_keys(situation: Situation) -> dict[str, Any]:
    known = SideSheet.model_fields.keys() - _BATTLE_ONLY_KEYS
    return {key: value for key, value in _canonical(situation.side).items() if key in known}


def muster(rules: Rules, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
    typed = _canonical(scenario)
    sides = dict(typed.get("sides", {}))
    for id_, (troops, situation) in armies.items():
        with faults_under("sides", id_):
            sides[id_] = _side(rules, troops, situation, _canonical(sides.get(id_) or {}))
    return {**_ground(rules, armies.values()), **typed, "sides": sides}


def _canonical(typed: Mapping[str, Any]) -> dict[str, Any]:
    return {canonical(key): value for key, value in typed.items() if value is not None}


def _ground(rules: Rules, armies: Iterable[tuple[Sequence[Troop], Situation]]) -> dict[str, Any]:
    """Where the forces stand, or else a place where all of them can fight."""
    media, road, terrain = set(), False, None
    for troops, situation in armies:
        units = (unit_of(rules, troop) for troop in troops if troop.kind == "unit")
        media |= {rules.speeds[unit.mobility].medium for unit in units}
        road, terrain = road or situation.road, terrain or terrain_of(rules, situation)
    if terrain is None and "water" in media:
        terrain = "coast" if "land" in media else "sea"
    return {"terrain": terrain or ("space" if media == {"space"} else "plains"), "road": road}


def _side(
    rules: Rules, troops: Sequence[Troop], situation: Situation, typed: dict[str, Any]
) -> dict[str, Any]:
    units = _units(rules, [troop for troop in troops if troop.kind == "unit"])
    characters = {troop.id: troop for troop in troops if troop.kind == "character"}
    sheets = {id_: parse(CharacterSheet, dict(troop.sheet)) for id_, troop in characters.items()}
    side: dict[str, Any] = side_keys(situation) | {"at_base": situation.at_base}
    if situation.limit is not None:
        side.setdefault("limit", min(situation.limit, LARGEST))
    for skill in _STAFF_SKILLS:
        staff = (getattr(sheet, skill) for sheet in sheets.values())
        if (best := max((level for level in staff if level is not None), default=None)) is not None:
            side[skill] = best
    chief = _commander_id(sheets, typed)
    heroes = {
        id_: _hero(troop, sheets[id_], units) for id_, troop in characters.items() if id_ != chief
    }
    if chief is not None:
        changes = typed.get("commander")
        typed = typed | {"commander": changes if isinstance(changes, dict) else {}}
        side["commander"] = _commander(characters[chief], sheets[chief])
    elif "commander" in typed:
        side.pop("commander", None)
    whole: dict[str, Any] = overlay(side, typed)
    return whole | {
        "units": laid_over(units, typed, "units", UnitSheet),
        "heroes": laid_over(heroes, typed, "heroes", HeroSheet),
    }


def _units(rules: Rules, troops: Sequence[Troop]) -> dict[str, Any]:
    aboard = passengers({troop.id: unit_of(rules, troop) for troop in troops})
    return {
        troop.id: {
            **{k: v for k, v in troop.sheet.items() if k != "carried_by" or troop.id in aboard},
            "count": troop.men,
        }
        for troop in troops
    }


def _commander_id(sheets: Mapping[str, CharacterSheet], typed: Mapping[str, Any]) -> str | None:
    """The character whom the GM named, or else the best strategist, if there is either."""
    named = typed.get("commander")
    if isinstance(named, dict):
        keys = _canonical(named)
        if "id" in keys and str(keys["id"]) not in sheets:
            raise Refusal(
                unknown("fault-unknown-id", str(keys["id"]), [*sheets], "commander", "id")
            )
        named = keys.get("id", keys.get("name"))
    if named is not None:
        called = (id_ for id_, sheet in sheets.items() if sheet.name == named)
        return str(named) if str(named) in sheets else next(called, None)
    heroes = typed.get("heroes")
    able = {
        id_: sheet.strategy
        for id_, sheet in sheets.items()
        if sheet.strategy is not None and not (isinstance(heroes, dict) and id_ in heroes)
    }
    return max(able, key=able.__getitem__, default=None)


def _commander(troop: Troop, sheet: CharacterSheet) -> dict[str, Any]:
    skills = sheet.model_dump(include={"strategy", "leadership"}, exclude_none=True)
    return {"id": troop.id, **_person(troop, sheet), **skills}


def _hero(troop: Troop, sheet: CharacterSheet, units: Mapping[str, Any]) -> dict[str, Any]:
    leads = {"leads": sheet.leads} if sheet.leads in units else {}
    return {**_person(troop, sheet), "skill": sheet.skill, "useful": sheet.useful, **leads}


def _person(troop: Troop, sheet: CharacterSheet) -> dict[str, Any]:
    status = "wounded" if troop.condition.get(HEALS_IN) else "ok"
    traits = {"traits": list(sheet.traits)} if sheet.traits else {}
    return {"name": sheet.name or troop.id, "status": status, **traits}
