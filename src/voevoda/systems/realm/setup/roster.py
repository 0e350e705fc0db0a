"""Armies and characters, from what the GM typed."""

from voevoda.systems.realm.mechanics.naming import army_name
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.scenario import ArmySpec, CharacterSpec
from voevoda.systems.realm.state import Army, Character, House


def new_army(id_: str, side: str, house: House, spec: ArmySpec) -> Army:
    name = spec.name or army_name(id_, side, house.name)
    return Army(name, side, spec.at or house.home, spec.strength, spec.commander)


def new_character(rules: Rules, id_: str, side: str, spec: CharacterSpec) -> Character:
    hits = (spec.hits or rules.hits) if spec.combatant else 1
    return Character(spec.name or id_, side, spec.combatant, spec.knight, hits, hits)
